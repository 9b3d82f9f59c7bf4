/* Writes a floor as a level file, by drawing it into a copy of its level. */
#include <string.h>

#include "gridrogue/kit.h"
#include "level/definitions.h"
#include "level/glyph_map.h"
#include "level/ini/write.h"

struct drawing {
    struct level level; /* it owns its map, its legend, its rooms and its four lists of kinds */
    uint32_t spare;     /* the last glyph that was lent */
};

static bool is_spare(const struct level *level, uint32_t glyph)
{
    return gr_character_width(glyph) == 1 && !glyph_owner(level, glyph) && glyph != START_GLYPH &&
           glyph != '|' && glyph != ';';
}

/* A kind that has no glyph is lent one. Past the legend's limit, a cell is drawn as floor. */
static uint8_t code_of(struct drawing *drawing, enum symbol_type type, ptrdiff_t number)
{
    const struct symbol symbol = {type, (uint32_t)number};
    struct kind_info *info = symbol_definition(&drawing->level, symbol);
    const int code = legend_code(&drawing->level, symbol);
    if (code == NO_CODE)
        return TERRAIN_FLOOR;

    while (!info->glyph)
        if (is_spare(&drawing->level, ++drawing->spare))
            info->glyph = drawing->spare;
    return (uint8_t)code;
}

static void draw(struct drawing *drawing, const struct floor *floor)
{
    const struct level *level = floor->level;
    uint8_t *cells = drawing->level.glyph_map.cells;
    uint8_t codes[MAX_TERRAINS] = {0};

    for (size_t i = 0; i < floor_area(floor); i++) {
        const uint8_t terrain = floor->terrain[i];
        if (!codes[terrain] && terrain != TERRAIN_ROCK)
            codes[terrain] = code_of(drawing, SYMBOL_TERRAIN, terrain);
        cells[i] = codes[terrain];
    }
    GR_LIST_EACH (item, floor->items)
        cells[floor_index(floor, item->at)] =
            code_of(drawing, SYMBOL_ITEM, item->kind - level->items.at);
    GR_LIST_EACH (monster, floor->monsters)
        cells[floor_index(floor, monster->at)] =
            code_of(drawing, SYMBOL_MONSTER, monster->kind - level->monsters.at);
    GR_LIST_EACH (object, floor->objects)
        cells[floor_index(floor, object->at)] =
            code_of(drawing, SYMBOL_OBJECT, object->kind - level->objects.at);
    if (floor->has_start)
        cells[floor_index(floor, floor->start)] = CODE_START;
}

/* Generated rooms may be named after the same place, but in a file each needs an id of its own. */
static void number_rooms(struct level *level, const struct floor *floor)
{
    level->rooms.count = floor->rooms.count;
    level->rooms.at = gr_copy_array(floor->rooms.at, floor->rooms.count, sizeof *floor->rooms.at);
    GR_LIST_EACH (room, level->rooms)
        room->info.id = gr_format_text("%s_%td", room->info.id, room - level->rooms.at + 1);
}

void floor_write(const struct floor *floor, FILE *out)
{
    struct drawing drawing = {.level = *floor->level, .spare = '0' - 1};
    struct level *level = &drawing.level;

    GR_LIST_UNSHARE(level->terrains);
    GR_LIST_UNSHARE(level->monsters);
    GR_LIST_UNSHARE(level->items);
    GR_LIST_UNSHARE(level->objects);
    level->strewn = (spawn_list){0};
    level->legend.count = CODE_START + 1;
    GR_LIST_UNSHARE(level->legend);
    level->recipe.layout = LAYOUT_DRAWN;
    number_rooms(level, floor);
    /* A drawn level has no use for these, and the cells of vaults are codes of the old legend. */
    level->vaults.count = level->places.count = level->tests.count = 0;
    glyph_map_start(&level->glyph_map, floor->width, floor->height);
    draw(&drawing, floor);

    level_write(level, WRITE_TIDY, out);
    glyph_map_free(&level->glyph_map);
    GR_LIST_EACH (room, level->rooms)
        free((char *)room->info.id);
    free(level->rooms.at);
    free(level->legend.at);
    free(level->terrains.at);
    free(level->monsters.at);
    free(level->items.at);
    free(level->objects.at);
}
