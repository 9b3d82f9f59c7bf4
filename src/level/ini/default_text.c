/* What the player is told of a kind that has no description, or would inherit a false one. */
#include "level/ini/default_text.h"

#include "level/ini/value_write.h"

const char *const behaviour_habits[BEHAVIOUR_COUNT] = {
#define BEHAVIOUR(name, keyword, description) description,
#include "level/behaviour_list.h"
#undef BEHAVIOUR
};

static const char *const effect_uses[EFFECT_COUNT] = {
#define EFFECT(name, keyword, description) description,
#include "level/effect_list.h"
#undef EFFECT
};

static const char *const talent_gains[TALENT_COUNT] = {
#define TALENT(name, keyword, description) description,
#include "level/talent_list.h"
#undef TALENT
};

const char *default_description(enum section_type type, const struct kind_info *info,
                                const union definition *start)
{
    bool still_true = start->info.description && *start->info.description;
    for (const gr_ini_key *key = level_keys; still_true && key < level_keys + level_key_count;
         key++)
        still_true = !(key->tags & DESCRIBED) || !gr_key_is_in(key, type) ||
                     value_is_equal(key, info, start);
    if (still_true)
        return start->info.description;
    if (type == SECTION_UPGRADE)
        return talent_gains[((const struct upgrade_kind *)info)->talent];
    if (type == SECTION_ITEM)
        return effect_uses[((const struct item_kind *)info)->effect];
    if (type == SECTION_OBJECT)
        return "Walk into it to push it.";
    if (type != SECTION_MONSTER)
        return ""; /* looking at terrain without one tells what the rules make of it */

    const struct monster_kind *kind = (const struct monster_kind *)info;
    if (kind->side != SIDE_FOE)
        return kind->follows ? "It goes where you go." : "It means you no harm.";
    return kind->speed > 0 ? behaviour_habits[kind->behaviour] : "It never moves or strikes.";
}
