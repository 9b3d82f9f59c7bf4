/* Reports definitions whose keys do not fit together. */
#include "level/ini/check_definition.h"

#include "level/glyph_map.h"
#include "level/sentences.h"

static void check_stack(const gr_ini_section *section, const struct stack *stack,
                        gr_diagnostics *diagnostics)
{
    int terrains = 0, items = 0, standing = 0;

    GR_LIST_EACH (listed, stack->of) {
        const enum symbol_type type = listed->symbol.type;
        ++*(type == SYMBOL_TERRAIN ? &terrains : type == SYMBOL_ITEM ? &items : &standing);
    }
    if (terrains > 1 || items > 1 || standing > 1) {
        gr_report_error(diagnostics, gr_section_entry(section, "of")->at,
                        "a cell has no room for two %s",
                        terrains > 1 ? "terrains"
                        : items > 1  ? "items"
                                     : "creatures or objects");
        gr_report_note(diagnostics,
                       "A stack is one terrain, one item, and one monster, object or start.");
    }
}

static void check_choice(const gr_ini_section *section, const struct choice *choice,
                         gr_diagnostics *diagnostics)
{
    const gr_ini_entry *of = gr_section_entry(section, "of"),
                       *deal = gr_section_entry(section, "deal");
    const int ways = (of != NULL) + (deal != NULL) + (choice->any != ANY_NONE);
    const gr_ini_entry *list = of ? of : deal;

    if (ways == 0) {
        gr_report_error(diagnostics, section->at, "[choice %s] lacks the key \"of\"", section->id);
        gr_report_note(diagnostics,
                       "Add \"of =\", \"deal =\" or \"any =\", to say what its glyph may become.");
    } else if (ways > 1) {
        gr_report_error(diagnostics, section->at,
                        "a choice has only one of \"of\", \"deal\" and \"any\"");
    } else if (deal && choice->roll == ROLL_ONCE) {
        gr_report_error(diagnostics, section->at, "what is dealt cannot also be rolled once");
    } else if (list && !gr_entry_next_part(list, &(gr_entry_part){0})) {
        gr_report_error(diagnostics, list->at, "%s must be a list of ids", entry_key(list)->name);
    }
}

/* Some talents are applied once, or are built into the grids for routes, so they cannot lapse. */
static void check_upgrade(const gr_ini_section *section, const struct upgrade_kind *upgrade,
                          gr_diagnostics *diagnostics)
{
    static const unsigned constant = 1 << TALENT_HEALTH | 1 << TALENT_DAMAGE | 1 << TALENT_BREATH |
                                     1 << TALENT_WADING | 1 << TALENT_LIGHT_FEET;

    if (upgrade->conditions.count > 0 && constant >> upgrade->talent & 1)
        gr_report_error(diagnostics, section->at,
                        "that talent always works, so it can have no \"if\"");
}

void check_definition(const gr_ini_section *section, const union definition *made,
                      gr_diagnostics *diagnostics)
{
    if (section->type == SECTION_UPGRADE)
        check_upgrade(section, &made->upgrade, diagnostics);
    else if (section->type == SECTION_STACK)
        check_stack(section, &made->stack, diagnostics);
    else if (section->type == SECTION_CHOICE)
        check_choice(section, &made->choice, diagnostics);
    else if (section->type == SECTION_MESSAGE)
        check_message(&made->message, diagnostics);
}

static void check_footing(const struct level *level, const struct stack *stack,
                          gr_diagnostics *diagnostics)
{
    GR_LIST_EACH (listed, stack->of) {
        if (listed->symbol.type != SYMBOL_TERRAIN || stack->of.count == 1)
            continue;
        const struct terrain_kind *terrain = &level->terrains.at[listed->symbol.index];
        if (!terrain_is_open(terrain))
            gr_report_error(diagnostics, stack->info.where, "nothing can be put on %s, as it is %s",
                            terrain->info.id, terrain->cost == 0 ? "solid" : "a shut door");
    }
}

/* A generated floor must stay whole, whatever its places are. */
static void check_place(const struct level *level, const struct place *place,
                        gr_diagnostics *diagnostics)
{
    const struct terrain_kind *doors =
        place->doors == NO_TERRAIN ? NULL : &level->terrains.at[place->doors];

    GR_LIST_EACH (listed, place->fill) {
        const struct terrain_kind *terrain = &level->terrains.at[listed->symbol.index];
        if (!terrain_is_safe_ground(terrain))
            gr_report_error(diagnostics, place->info.where,
                            "%s is not harmless open ground, so it cannot fill a place",
                            terrain->info.id);
    }
    if (doors && !terrain_is_harmless(doors))
        gr_report_error(diagnostics, place->info.where, "%s would block the doorways of a place",
                        doors->info.id);
}

void check_definition_links(const struct level *level, gr_diagnostics *diagnostics)
{
    GR_LIST_EACH (place, level->places)
        check_place(level, place, diagnostics);
    GR_LIST_EACH (stack, level->stacks)
        check_footing(level, stack, diagnostics);
    for (uint32_t i = 0; i < level->choices.count; i++)
        if (symbol_may_give(level, (struct symbol){SYMBOL_CHOICE, i}, SYMBOL_START))
            gr_report_error(diagnostics, level->choices.at[i].info.where,
                            "a choice cannot hold the start");
}

void check_deals(const struct level *level, const struct glyph_map *map,
                 gr_diagnostics *diagnostics)
{
    const size_t area = glyph_map_area(map);

    GR_LIST_EACH (symbol, level->legend) {
        const struct choice *choice =
            symbol->type == SYMBOL_CHOICE ? &level->choices.at[symbol->index] : NULL;
        int32_t cells = 0;
        for (size_t i = 0; choice && choice->deal.count > 0 && i < area; i++)
            cells += map->cells[i] == symbol - level->legend.at;
        if (cells > 0 && cells < weighted_total(choice->deal)) {
            gr_report_error(diagnostics, choice->info.where,
                            "%s has %d things to deal, but too few cells: %d", choice->info.id,
                            weighted_total(choice->deal), cells);
            gr_report_note(diagnostics, "Draw more of its glyph, or deal less.");
        }
    }
}
