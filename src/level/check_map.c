/* Checks what a drawn map must have. */
#include "level/check_map.h"

#include "level/glyph_map.h"

/* Goes through the cells that may give one type of symbol, glyph by glyph. */
struct cell_search {
    const struct level *level;
    const struct glyph_map *map;
    enum symbol_type type;
    size_t code;
    const uint8_t *cell; /* the last that was found, or NULL */
};

static bool find_next(struct cell_search *search)
{
    const struct glyph_map *map = search->map;
    const size_t area = glyph_map_area(map);

    for (; map->cells && search->code < search->level->legend.count; search->code++) {
        if (!search->cell &&
            !symbol_may_give(search->level, search->level->legend.at[search->code], search->type))
            continue;
        const uint8_t *from = search->cell ? search->cell + 1 : map->cells;
        search->cell = memchr(from, (int)search->code, area - (size_t)(from - map->cells));
        if (search->cell)
            return true;
    }
    return false;
}

static gr_location locate_cell(const struct level *level, const struct glyph_map *map,
                               const uint8_t *cell)
{
    const gr_location at = glyph_map_locate(map, glyph_map_point(map, cell));

    return at.source ? at : level->info.where;
}

bool glyph_map_has_start(const struct level *level, const struct glyph_map *map)
{
    return find_next(&(struct cell_search){level, map, .type = SYMBOL_START});
}

void check_has_start(const struct level *level, gr_diagnostics *diagnostics)
{
    const struct glyph_map *map = &level->glyph_map;

    if (glyph_map_has_start(level, map))
        return;
    gr_report_error(diagnostics, locate_cell(level, map, map->cells), "the map has no start");
    gr_report_note(diagnostics, "Put an @ where the player begins.");
}

void check_one_start(const struct level *level, const struct glyph_map *map,
                     gr_diagnostics *diagnostics)
{
    struct cell_search search = {level, map, .type = SYMBOL_START};
    const uint8_t *first = find_next(&search) ? search.cell : NULL;

    while (first && find_next(&search)) {
        const gr_location at = locate_cell(level, map, search.cell);
        gr_report_error(diagnostics, at, "the map has two starts; the first is on line %d",
                        locate_cell(level, map, first).line);
        gr_report_note(diagnostics, "Keep one @.");
        if (gr_report_has_stopped(at.source))
            break;
    }
}

void check_has_exit(const struct level *level, gr_diagnostics *diagnostics)
{
    bool may_appear[MAX_TERRAINS];

    level_find_terrains(level, may_appear);
    for (size_t i = 0; i < level->terrains.count; i++)
        if (may_appear[i] && terrain_is_exit(&level->terrains.at[i]))
            return;
    GR_LIST_EACH (event, level->events)
        if (event->ending == ENDING_WON)
            return;
    gr_report_error(diagnostics, locate_cell(level, &level->glyph_map, level->glyph_map.cells),
                    "the map has no exit");
    gr_report_note(diagnostics, "Put a > where the player leaves.");
}

void check_monster_count(const struct level *level, gr_diagnostics *diagnostics)
{
    struct cell_search search = {level, &level->glyph_map, .type = SYMBOL_MONSTER};

    for (size_t count = 1; find_next(&search); count++) {
        if (count > MAX_MONSTERS) {
            gr_report_error(diagnostics, locate_cell(level, search.map, search.cell),
                            "too many monsters: the limit is %d", MAX_MONSTERS);
            return;
        }
    }
}
