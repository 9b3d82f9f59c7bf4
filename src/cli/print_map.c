/* Draws a floor as text. */
#include "cli/print_map.h"

#include "rules/geometry.h"

static const struct map_sign annotations[ANNOTATION_COUNT] = {
    [ANNOTATION_START] = {{"@"}, {.colour = GR_COLOUR_PLAIN, .emphasis = GR_BOLD}, "start"},
    [ANNOTATION_GOAL] = {{">"}, {.colour = GR_COLOUR_YELLOW, .emphasis = GR_BOLD}, "goal"},
    [ANNOTATION_ROUTE] = {{"*"}, {.colour = GR_COLOUR_CYAN, .emphasis = GR_BOLD}, "route"},
    [ANNOTATION_DEAD_END] = {{":"}, {.colour = GR_COLOUR_RED}, "dead end"},
};

/* These maps are for a level's author, who knows a thing by the glyph in its rows. */
static void add_sign(struct printed_map *map, const struct kind_info *info)
{
    const uint32_t glyph = author_glyph(info);

    GR_LIST_ADD(map->signs, (struct map_sign){gr_utf8_encode(glyph ? glyph : '?'),
                                              GR_STYLE(info->colour, 0), info->name});
}

static void draw_things(struct printed_map *map)
{
    const struct level *level = map->floor->level;

    const uint32_t first_item = (uint32_t)map->signs.count;
    GR_LIST_EACH (kind, level->items)
        add_sign(map, &kind->info);
    GR_LIST_EACH (item, map->floor->items)
        printed_map_put(map, item->at, first_item + (uint32_t)(item->kind - level->items.at));

    const uint32_t first_object = (uint32_t)map->signs.count;
    GR_LIST_EACH (kind, level->objects)
        add_sign(map, &kind->info);
    GR_LIST_EACH (object, map->floor->objects)
        printed_map_put(map, object->at,
                        first_object + (uint32_t)(object->kind - level->objects.at));

    const uint32_t first_monster = (uint32_t)map->signs.count;
    GR_LIST_EACH (kind, level->monsters)
        add_sign(map, &kind->info);
    GR_LIST_EACH (monster, map->floor->monsters)
        printed_map_put(map, monster->at,
                        first_monster + (uint32_t)(monster->kind - level->monsters.at));
}

struct printed_map printed_map_of(const struct floor *floor)
{
    const size_t area = floor_area(floor);
    struct printed_map map = {
        .floor = floor, .cells = gr_allocate(area, sizeof *map.cells), .writer = gr_ansi_start()};

    for (enum annotation annotation = 0; annotation < ANNOTATION_COUNT; annotation++)
        GR_LIST_ADD(map.signs, annotations[annotation]);
    GR_LIST_EACH (kind, floor->level->terrains)
        add_sign(&map, &kind->info);
    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++)
        for (cell.x = 0; cell.x < floor->width; cell.x++)
            printed_map_put_terrain(&map, cell);
    draw_things(&map);
    return map;
}

void printed_map_free(struct printed_map *map)
{
    free(map->signs.at);
    free(map->cells);
}

void printed_map_put(struct printed_map *map, gr_point cell, uint32_t sign)
{
    map->cells[floor_index(map->floor, cell)] = sign;
}

void printed_map_put_terrain(struct printed_map *map, gr_point cell)
{
    const struct floor *floor = map->floor;

    printed_map_put(map, cell,
                    (uint32_t)ANNOTATION_COUNT + floor->terrain[floor_index(floor, cell)]);
}

void printed_map_put_ends(struct printed_map *map, const struct opened_map *opened)
{
    if (opened->has_to)
        printed_map_put(map, opened->to, ANNOTATION_GOAL);
    if (opened->has_from)
        printed_map_put(map, opened->from, ANNOTATION_START);
}

void print_sign(struct printed_map *map, uint32_t sign)
{
    const struct map_sign *drawn = &map->signs.at[sign];

    if (map->writer.colours)
        gr_ansi_set_style(&map->writer, drawn->style);
    for (const char *byte = drawn->glyph.bytes; *byte; byte++)
        putchar_unlocked(*byte);
}

void print_map_row(struct printed_map *map, int32_t y)
{
    const uint32_t *cells = &map->cells[floor_index(map->floor, (gr_point){0, y})];

    for (int32_t x = 0; x < map->floor->width; x++) {
        if (is_hexagonal(map->floor))
            printf("%*s", x == 0 ? y : 1, "");
        print_sign(map, cells[x]);
    }
    gr_ansi_end_line(&map->writer);
}

void print_map(struct printed_map *map)
{
    for (int32_t y = 0; y < map->floor->height; y++)
        print_map_row(map, y);
}
