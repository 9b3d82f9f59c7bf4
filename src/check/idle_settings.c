/* Warns of settings and definitions that have no effect. */
#include "check/idle_settings.h"

#include "level/definitions.h"
#include "level/door_forms.h"
#include "level/generate/weighted_draw.h"
#include "level/glyph_map.h"

/* What can appear on a level's floors. */
struct usage {
    const struct level *level;
    int32_t depth;
    gr_diagnostics *diagnostics;
    bool *appears[SYMBOL_TYPE_COUNT]; /* for each type of symbol, by index */
};

/* Definitions in other files may be there for other levels. */
static bool is_own(const struct level *level, const struct kind_info *info)
{
    return info->where.source == level->info.where.source;
}

static void note_list(struct usage *usage, const weighted_list *list);

static void note_symbol(struct usage *usage, struct symbol symbol)
{
    if (symbol.type == SYMBOL_START || usage->appears[symbol.type][symbol.index])
        return;
    usage->appears[symbol.type][symbol.index] = true;
    if (symbol.type == SYMBOL_CHOICE) {
        note_list(usage, &usage->level->choices.at[symbol.index].of);
        note_list(usage, &usage->level->choices.at[symbol.index].deal);
    } else if (symbol.type == SYMBOL_STACK) {
        note_list(usage, &usage->level->stacks.at[symbol.index].of);
    }
}

static void note_list(struct usage *usage, const weighted_list *list)
{
    GR_LIST_EACH (listed, *list)
        note_symbol(usage, listed->symbol);
}

static void note_map(struct usage *usage, const struct glyph_map *map)
{
    for (size_t code = 0; code < usage->level->legend.count; code++)
        if (glyph_map_has_code(map, code))
            note_symbol(usage, usage->level->legend.at[code]);
}

static void note_id(struct usage *usage, enum symbol_type type, const char *id)
{
    struct symbol symbol = {.type = type};

    if (definition_number(usage->level, symbol_section(type), id, &symbol.index))
        note_symbol(usage, symbol);
}

/* Notes what events and monsters bring, and what is strewn. */
static void note_latecomers(struct usage *usage)
{
    const struct level *level = usage->level;

    note_list(usage, &level->nemesis);
    GR_LIST_EACH (spawn, level->strewn)
        note_symbol(usage, spawn->what);
    GR_LIST_EACH (kind, level->monsters) {
        note_list(usage, &kind->drops);
        note_list(usage, &kind->becomes);
    }
    GR_LIST_EACH (event, level->events) {
        GR_LIST_EACH (amount, event->give)
            note_id(usage, SYMBOL_ITEM, amount->id);
        GR_LIST_EACH (spawn, event->spawns)
            note_symbol(usage, spawn->what);
        GR_LIST_EACH (change, event->changes)
            if (!change->removes)
                note_symbol(usage, change->to);
    }
}

/* A choice of `any` may give whatever has a depth. */
static void note_any(struct usage *usage, const struct choice *choice)
{
    const struct level *level = usage->level;

    for (size_t i = 0; choice->any == ANY_MONSTER && i < level->monsters.count; i++)
        usage->appears[SYMBOL_MONSTER][i] |= level->monsters.at[i].rarity.depth.high > 0;
    for (size_t i = 0; choice->any == ANY_ITEM && i < level->items.count; i++)
        usage->appears[SYMBOL_ITEM][i] |= level->items.at[i].rarity.depth.high > 0;
}

static void note_generated(struct usage *usage)
{
    const struct level *level = usage->level;

    note_list(usage, &level->recipe.supplies);
    note_list(usage, &level->recipe.scatter);
    note_list(usage, &level->recipe.exits);
    note_list(usage, &level->recipe.breaches);
    note_id(usage, SYMBOL_TERRAIN, "bridge");
    GR_LIST_EACH (place, level->places) {
        note_list(usage, &place->fill);
        if (place->doors != NO_TERRAIN)
            note_symbol(usage, (struct symbol){SYMBOL_TERRAIN, (uint32_t)place->doors});
    }
    GR_LIST_EACH (vault, level->vaults)
        if (rarity_suits(vault->rarity, usage->depth))
            note_map(usage, &vault->glyph_map);
    for (size_t i = 0; i < level->monsters.count; i++)
        usage->appears[SYMBOL_MONSTER][i] |=
            rarity_suits(level->monsters.at[i].rarity, usage->depth);
    for (size_t i = 0; i < level->items.count; i++)
        usage->appears[SYMBOL_ITEM][i] |= rarity_suits(level->items.at[i].rarity, usage->depth);
}

/* ---- The warnings ---------------------------------------------------------------------------- */

/* Monsters and items have no depth unless they are given one, which is easy to forget. */
static void warn_of_empty_draws(const struct usage *usage)
{
    const struct level *level = usage->level;
    bool no_monster = level->recipe.monsters > 0, no_item = level->recipe.items > 0;

    GR_LIST_EACH (kind, level->monsters)
        no_monster &= !rarity_suits(kind->rarity, usage->depth);
    GR_LIST_EACH (kind, level->items)
        no_item &= !rarity_suits(kind->rarity, usage->depth);
    if (!level_is_generated(level) || !(no_monster || no_item))
        return;
    gr_report_warning(usage->diagnostics, level->info.where,
                      "%s no effect, as none is found at depth %d",
                      !no_item     ? "monsters has"
                      : no_monster ? "monsters and items have"
                                   : "items has",
                      usage->depth);
    gr_report_note(usage->diagnostics, "Give one \"depth = %d\", or name it in \"supplies\".",
                   usage->depth);
}

static void warn_of_items(const struct usage *usage)
{
    const struct level *level = usage->level;
    bool has_prize = false;

    GR_LIST_EACH (kind, level->items) {
        const bool appears = usage->appears[SYMBOL_ITEM][kind - level->items.at];
        has_prize |= appears && kind->effect == EFFECT_PRIZE;
        if (kind->has_effect || !(appears || is_own(level, &kind->info)))
            continue;
        gr_report_warning(usage->diagnostics, kind->info.where,
                          "[item %s] has no \"effect\", so it heals", kind->info.id);
        gr_report_note(
            usage->diagnostics,
            "Add \"effect = heal\" if that is meant, or else another effect, or \"like\".");
    }
    if (level->pursuers.count > 0 && !has_prize) {
        gr_report_warning(usage->diagnostics, level->pursuers_at,
                          "pursuers has no effect, as the level has no prize");
        gr_report_note(usage->diagnostics,
                       "They come in when a prize is taken. Put a $ in the map.");
    }
}

/*
 * Whether another definition needs this one: as what it is like, as its key, or as what it becomes.
 */
static bool is_named_elsewhere(const struct level *level, struct symbol symbol)
{
    GR_LIST_EACH (terrain, level->terrains) {
        if (symbol.type == SYMBOL_ITEM && terrain->key == &level->items.at[symbol.index])
            return true;
        for (enum terrain_change change = 0; change < TERRAIN_CHANGE_COUNT; change++)
            if (symbol.type == SYMBOL_TERRAIN && terrain->becomes[change] == (int32_t)symbol.index)
                return true;
        if (symbol.type == SYMBOL_TERRAIN && terrain_is_secret(terrain) &&
            terrain->passes_for == (int32_t)symbol.index)
            return true;
    }
    return symbol_definition(level, symbol)->has_likeness ||
           (symbol.type == SYMBOL_TERRAIN && is_door_form(level, symbol.index));
}

static void warn_of_glyphless(const struct usage *usage, enum symbol_type type)
{
    const enum section_type section = symbol_section(type);

    for (struct symbol symbol = {type, 0}; symbol.index < definition_count(usage->level, section);
         symbol.index++) {
        const struct kind_info *info = symbol_definition(usage->level, symbol);
        if (info->glyph || usage->appears[type][symbol.index] || !is_own(usage->level, info) ||
            gr_report_has_stopped(info->where.source) || is_named_elsewhere(usage->level, symbol))
            continue;
        gr_report_warning(usage->diagnostics, info->where,
                          "[%s %s] can never appear, as it has no glyph",
                          level_sections[section].name, info->id);
        gr_report_note(
            usage->diagnostics,
            "Give it \"glyph =\", and draw that in the map. \"shown\" is only how it looks.");
    }
}

static void warn_of_own(const struct usage *usage, enum section_type type, const char *reason)
{
    for (size_t i = 0; i < definition_count(usage->level, type); i++) {
        const struct kind_info *info = definition_at(usage->level, type, i);
        if (is_own(usage->level, info))
            gr_report_warning(usage->diagnostics, info->where, "[%s %s] has no effect without %s",
                              level_sections[type].name, info->id, reason);
    }
}

static void warn_of_sections(const struct usage *usage)
{
    const struct level *level = usage->level;

    if (!level_is_generated(level)) {
        warn_of_own(usage, SECTION_VAULT, "\"generate\"");
        warn_of_own(usage, SECTION_PLACE, "\"generate\"");
    }
    GR_LIST_EACH (kind, level->items)
        if (kind->effect == EFFECT_UPGRADE)
            return;
    if (level->offers == 0)
        warn_of_own(usage, SECTION_UPGRADE, "\"offers\"");
    else if (level->upgrades.count == 0)
        gr_report_warning(usage->diagnostics, level->info.where,
                          "offers has no effect, as the level has no [upgrade]");
}

void warn_of_idle_settings(const struct level *level, int32_t depth, gr_diagnostics *diagnostics)
{
    static const enum symbol_type types[] = {SYMBOL_TERRAIN, SYMBOL_MONSTER, SYMBOL_ITEM,
                                             SYMBOL_OBJECT,  SYMBOL_STACK,   SYMBOL_CHOICE};
    struct usage usage = {level, recipe_depth(&level->recipe, depth), diagnostics,
                          .appears = {NULL}};

    for (enum symbol_type type = 0; type < SYMBOL_TYPE_COUNT; type++)
        if (type != SYMBOL_START)
            usage.appears[type] =
                gr_allocate(definition_count(level, symbol_section(type)), sizeof(bool));
    note_latecomers(&usage);
    note_map(&usage, &level->glyph_map);
    if (level_is_generated(level))
        note_generated(&usage);
    warn_of_empty_draws(&usage);
    warn_of_items(&usage);
    warn_of_sections(&usage);

    note_list(&usage, &level->pursuers);
    note_list(&usage, &level->player.items);
    GR_LIST_EACH (choice, level->choices) {
        note_list(&usage, &choice->of);
        note_list(&usage, &choice->deal);
        note_any(&usage, choice);
    }
    GR_LIST_EACH (stack, level->stacks)
        note_list(&usage, &stack->of);
    for (size_t i = 0; i < GR_COUNT_OF(types); i++)
        warn_of_glyphless(&usage, types[i]);
    for (enum symbol_type type = 0; type < SYMBOL_TYPE_COUNT; type++)
        free(usage.appears[type]);
}
