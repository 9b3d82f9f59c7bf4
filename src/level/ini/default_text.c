/* What the player is told of a kind that has no description, or would inherit a false one. */
#include "level/ini/default_text.h"

#include "level/ini/value_write.h"

const char *const behaviour_habits[BEHAVIOUR_COUNT] = {
    [BEHAVIOUR_CHASE] = "It takes the shortest way to you.",
    [BEHAVIOUR_PACK] = "Its pack splits up to come at you by different ways.",
    [BEHAVIOUR_PATROL] = "It walks the rooms, and searches from where it last saw you.",
    [BEHAVIOUR_SHOOT] = "It keeps its distance, aims for a turn, and shoots.",
    [BEHAVIOUR_STEAL] = "It takes an item and flees.",
    [BEHAVIOUR_CHARGE] = "It signals, then rushes in a line.",
    [BEHAVIOUR_ALARM] = "It cries out to wake others, and keeps away.",
    [BEHAVIOUR_STALK] = "It moves only while you cannot see it.",
};

static const char *const effect_uses[EFFECT_COUNT] = {
    [EFFECT_KEY] = "It opens one lock that it fits, and is used up.",
    [EFFECT_PRIZE] = "The exit is shut until you take it, and taking it wakes everything.",
    [EFFECT_HEAL] = "It heals you.",
    [EFFECT_HASTE] = "For a while, you act twice in each turn.",
    [EFFECT_MAP] = "It shows the whole of this floor.",
    [EFFECT_SPIKE] = "It jams the doors beside you.",
    [EFFECT_SMOKE] = "It hides you in smoke.",
    [EFFECT_GUST] = "It hurls away the monsters beside you.",
    [EFFECT_BLINK] = "It takes you at once to a place in sight.",
    [EFFECT_SWAP] = "You and a monster in sight change places.",
    [EFFECT_DART] = "Throw it to hurt a monster.",
    [EFFECT_DECOY] = "Throw it, and its noise draws the monsters that are not beside you.",
    [EFFECT_SLEEP] = "It puts a monster and those beside it to sleep.",
    [EFFECT_TRAP] = "It sets a trap.",
    [EFFECT_FLOOD] = "It makes a pool of water.",
    [EFFECT_NONE] = "",
    [EFFECT_CLOUD] = "Throw it, and it bursts.",
    [EFFECT_UPGRADE] = "Take it to choose an upgrade.",
};

static const char *const talent_gains[TALENT_COUNT] = {
    [TALENT_HEALTH] = "You have more health.",
    [TALENT_DAMAGE] = "Your blows do more damage.",
    [TALENT_ARMOUR] = "Blows and arrows do less damage to you.",
    [TALENT_AMBUSH] = "Sleepers take more damage.",
    [TALENT_QUIET] = "Your steps and fights are heard less far.",
    [TALENT_WADING] = "Water slows you less.",
    [TALENT_SCENTLESS] = "You leave no scent.",
    [TALENT_LIGHT_FEET] = "Traps do not spring under you.",
    [TALENT_THROWING] = "Darts do more damage.",
    [TALENT_HEALING] = "Each descent heals you.",
    [TALENT_BREATH] = "You have more breath.",
    [TALENT_HEARING] = "You hear foes from further off.",
    [TALENT_NIGHT_EYES] = "You see further in the dark.",
    [TALENT_HIDDEN] = "Only those beside you can see you.",
    [TALENT_SURPRISE] = "A blow is an ambush if the foe is dazed, or is not hunting you.",
    [TALENT_IMMUNE] = "Fire and gas do you no harm.",
    [TALENT_SNARING] = "A foe that the ground hurts is dazed.",
    [TALENT_CLOSING] = "Doors close behind you.",
    [TALENT_NONE] = "",
};

const char *default_description(enum section_type type, const struct kind_info *info,
                                const union definition *start)
{
    bool holds = start->info.description && *start->info.description;
    for (const gr_ini_key *key = level_keys; holds && key < level_keys + level_key_count; key++)
        holds = !(key->tags & DESCRIBED) || !gr_key_is_in(key, type) ||
                value_is_equal(key, info, start);
    if (holds)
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
