/* Reports terrain that the rules could not follow. */
#include "level/ini/check_terrain.h"

/* Generated floors and the edge of the map are built-in terrain, and count on what it does. */
static void check_builtin(const gr_ini_section *section, const struct terrain_kind *terrain,
                          const struct terrain_kind *before, gr_diagnostics *diagnostics)
{
    const char *changed = NULL;

    if (terrain->traits != before->traits)
        changed = "traits";
    else if (terrain_is_shut(terrain) != terrain_is_shut(before))
        changed = "opens_to";
    else if (terrain_is_wall(terrain) && terrain_changes(terrain, WHEN_BROKEN))
        changed = "breaks_to";
    else if (terrain_is_secret(terrain))
        changed = "hides";
    if (!changed || !gr_section_entry(section, changed))
        return;
    gr_report_error(diagnostics, gr_entry_key_at(gr_section_entry(section, changed)),
                    "%s is built in, and cannot have that value of %s", terrain->info.id, changed);
    gr_report_note(diagnostics, "Define a terrain of your own, with \"like = %s\".",
                   terrain->info.id);
}

void check_terrain(const struct level *level, const gr_ini_section *section, uint32_t number,
                   const struct terrain_kind *terrain, gr_diagnostics *diagnostics)
{
    const struct terrain_kind *base = &level->terrains.at[terrain->base];
    const gr_ini_entry *cost = gr_section_entry(section, "cost");
    const bool builtin = number < BUILTIN_TERRAIN_COUNT;
    const bool keeps_solidity = builtin || terrain_is_door(base) || terrain_is_exit(base);

    if (builtin)
        check_builtin(section, terrain, base, diagnostics);
    if (cost && keeps_solidity && (terrain->cost == 0) != (base->cost == 0)) {
        gr_report_error(diagnostics, cost->at, "what is like %s must have a cost %s 0",
                        base->info.id, base->cost ? "above" : "of");
    } else if (terrain->key && !terrain_is_fastened(terrain)) {
        const gr_ini_entry *key = gr_section_entry(section, "key");
        gr_report_error(diagnostics, key ? gr_entry_key_at(key) : section->at,
                        "only a locked door has a key");
        gr_report_note(diagnostics, "Add \"like = locked_door\".");
    } else if (terrain_is_exit(terrain) && !terrain_is_open(terrain)) {
        gr_report_error(diagnostics, section->at, "an exit cannot be solid, nor a door");
    } else if (terrain_is_secret(terrain) && !terrain_is_wall(terrain)) {
        gr_report_error(diagnostics, section->at,
                        "only solid terrain that is no door can hide another");
        gr_report_note(diagnostics, "Add \"like = wall\".");
    } else if ((terrain->to || terrain->way || terrain->arrive || terrain->conditions.count > 0) &&
               !terrain_is_exit(terrain)) {
        gr_report_error(diagnostics, section->at,
                        "only an exit has \"to\", \"way\", \"arrive\" or \"if\"");
        gr_report_note(diagnostics, "Add \"like = exit\".");
    }
}

/* A built-in definition is in no file, so the other of the two is blamed. */
static gr_location first_location(const struct kind_info *first, const struct kind_info *second)
{
    return first->where.source ? first->where : second->where;
}

static void check_key(const struct terrain_kind *terrain, gr_diagnostics *diagnostics)
{
    const struct item_kind *key = terrain->key;
    if (!key || key->effect == EFFECT_KEY)
        return;
    gr_report_error(diagnostics, first_location(&terrain->info, &key->info),
                    "%s cannot open %s, since it is not a key", key->info.id, terrain->info.id);
    gr_report_note(diagnostics, "Give [item %s] \"effect = key\" or \"like = key\".", key->info.id);
}

static void check_disguise(const struct level *level, const struct terrain_kind *terrain,
                           gr_diagnostics *diagnostics)
{
    const struct terrain_kind *disguise = &level->terrains.at[terrain->passes_for];

    if (terrain_is_secret(terrain) && terrain_is_wall(terrain) &&
        (!terrain_is_wall(disguise) || terrain_is_secret(disguise) ||
         disguise->opaque != terrain->opaque))
        gr_report_error(diagnostics, terrain->info.where,
                        "%s cannot pass for %s, which would stop steps or sight otherwise",
                        terrain->info.id, disguise->info.id);
}

void check_terrain_links(const struct level *level, gr_diagnostics *diagnostics)
{
    /* Somebody may be standing on the cell when one of these changes it. */
    static const enum terrain_change underfoot[] = {WHEN_OPENED, WHEN_BROKEN, WHEN_SPRUNG,
                                                    WHEN_FLOODED, WHEN_BURNT};

    GR_LIST_EACH (terrain, level->terrains) {
        check_key(terrain, diagnostics);
        check_disguise(level, terrain, diagnostics);
        for (size_t i = 0; i < GR_COUNT_OF(underfoot); i++) {
            if (!terrain_changes(terrain, underfoot[i]))
                continue;
            const struct terrain_kind *result = &level->terrains.at[terrain->becomes[underfoot[i]]];
            if (terrain_is_open(result))
                continue;
            gr_report_error(diagnostics, first_location(&terrain->info, &result->info),
                            "%s cannot turn into %s, since nobody could stand on that",
                            terrain->info.id, result->info.id);
            gr_report_note(diagnostics, "What changes under a creature must become open ground.");
        }
    }
}
