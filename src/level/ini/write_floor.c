/* Writes a floor as a level file, by drawing it into a copy of its level. */
#include <string.h>

#include "gridrogue/kit.h"
#include "level/definitions.h"
#include "level/glyph_map.h"
#include "level/ini/write.h"

struct drawing {
    struct level level; /* it owns its map, its legend, its rooms, its kinds and its stacks */
    size_t own_stacks;  /* the index of the first stack that was made for the drawing */
    uint32_t spare;     /* the last glyph that was lent */
};

static bool is_spare(const struct level *level, uint32_t glyph)
{
    return gr_character_width(glyph) == 1 && !glyph_owner(level, glyph) && glyph != START_GLYPH &&
           glyph != '|' && glyph != ';';
}

/* A kind that has no glyph is lent one. Past the legend's limit, a cell is drawn as floor. */
static uint8_t code_of(struct drawing *drawing, struct symbol symbol)
{
    struct kind_info *info = symbol_definition(&drawing->level, symbol);
    const int code = legend_code(&drawing->level, symbol);
    if (code == NO_CODE)
        return TERRAIN_FLOOR;

    while (!info->glyph)
        if (is_spare(&drawing->level, ++drawing->spare))
            info->glyph = drawing->spare;
    return (uint8_t)code;
}

static bool is_same_list(weighted_list a, weighted_list b)
{
    if (a.count != b.count)
        return false;
    for (size_t i = 0; i < a.count; i++)
        if (a.at[i].symbol.type != b.at[i].symbol.type ||
            a.at[i].symbol.index != b.at[i].symbol.index)
            return false;
    return true;
}

/* The stack of those parts, which is made if the drawing has none. It takes the list. */
static struct symbol stack_of(struct drawing *drawing, weighted_list parts)
{
    struct level *level = &drawing->level;

    for (size_t i = drawing->own_stacks; i < level->stacks.count; i++) {
        if (is_same_list(level->stacks.at[i].of, parts)) {
            free(parts.at);
            return (struct symbol){SYMBOL_STACK, (uint32_t)i};
        }
    }

    char *id = NULL;
    for (size_t number = level->stacks.count + 1; !id || definition_find(level, SECTION_STACK, id);
         number += MAX_SYMBOLS) {
        free(id);
        id = gr_format_text("stack%zu", number);
    }
    GR_LIST_ADD(level->stacks, (struct stack){{id, id, .description = ""}, parts});
    return (struct symbol){SYMBOL_STACK, (uint32_t)level->stacks.count - 1};
}

/* Draws a thing on top of what a cell has. Unless that is plain floor, the two make a stack. */
static void draw_over(struct drawing *drawing, uint8_t *cell, enum symbol_type type,
                      ptrdiff_t number)
{
    const struct symbol under = drawing->level.legend.at[*cell], over = {type, (uint32_t)number};
    weighted_list parts = {0};

    if (*cell == TERRAIN_FLOOR) {
        *cell = type == SYMBOL_START ? CODE_START : code_of(drawing, over);
        return;
    }
    if (under.type == SYMBOL_STACK)
        GR_LIST_EACH (part, drawing->level.stacks.at[under.index].of)
            GR_LIST_ADD(parts, *part);
    else
        GR_LIST_ADD(parts, (struct weighted_id){under, 1, 1});

    const int32_t total = weighted_total(parts) + 1;
    GR_LIST_ADD(parts, (struct weighted_id){over, 1, total});
    *cell = code_of(drawing, stack_of(drawing, parts));
}

static void draw(struct drawing *drawing, const struct floor *floor)
{
    const struct level *level = floor->level;
    uint8_t *cells = drawing->level.glyph_map.cells;
    uint8_t codes[MAX_TERRAINS] = {0};

    for (size_t i = 0; i < floor_area(floor); i++) {
        const uint8_t terrain = floor->terrain[i];
        if (!codes[terrain] && terrain != TERRAIN_ROCK)
            codes[terrain] = code_of(drawing, (struct symbol){SYMBOL_TERRAIN, terrain});
        cells[i] = codes[terrain];
    }
    GR_LIST_EACH (item, floor->items)
        draw_over(drawing, &cells[floor_index(floor, item->at)], SYMBOL_ITEM,
                  item->kind - level->items.at);
    GR_LIST_EACH (monster, floor->monsters)
        draw_over(drawing, &cells[floor_index(floor, monster->at)], SYMBOL_MONSTER,
                  monster->kind - level->monsters.at);
    GR_LIST_EACH (object, floor->objects)
        draw_over(drawing, &cells[floor_index(floor, object->at)], SYMBOL_OBJECT,
                  object->kind - level->objects.at);
    if (floor->has_start)
        draw_over(drawing, &cells[floor_index(floor, floor->start)], SYMBOL_START, 0);
}

/*
 * Generated rooms may be named after the same place, but in a file each needs an id of its own.
 * Events know a room by its id, so on their levels the first room to have one keeps it.
 */
static void number_rooms(struct level *level, const struct floor *floor)
{
    gr_table uses = {0};

    level->rooms.count = floor->rooms.count;
    level->rooms.at = gr_copy_array(floor->rooms.at, floor->rooms.count, sizeof *floor->rooms.at);
    GR_LIST_EACH (room, level->rooms) {
        const bool first = ++*gr_table_entry(&uses, gr_text_key(room->info.id)) == 1;
        room->info.id = first && level_has_events(level)
                            ? gr_copy_text(room->info.id)
                            : gr_format_text("%s_%td", room->info.id, room - level->rooms.at + 1);
    }
    gr_table_free(&uses);
}

static void drawing_free(struct drawing *drawing)
{
    struct level *level = &drawing->level;

    glyph_map_free(&level->glyph_map);
    GR_LIST_EACH (room, level->rooms)
        free((char *)room->info.id);
    free(level->rooms.at);
    free(level->legend.at);
    free(level->terrains.at);
    free(level->monsters.at);
    free(level->items.at);
    free(level->objects.at);
    for (size_t i = drawing->own_stacks; i < level->stacks.count; i++) {
        free((char *)level->stacks.at[i].info.id);
        free(level->stacks.at[i].of.at);
    }
    free(level->stacks.at);
}

void floor_write(const struct floor *floor, FILE *out)
{
    struct drawing drawing = {*floor->level, floor->level->stacks.count, .spare = '0' - 1};
    struct level *level = &drawing.level;

    GR_LIST_UNSHARE(level->terrains);
    GR_LIST_UNSHARE(level->monsters);
    GR_LIST_UNSHARE(level->items);
    GR_LIST_UNSHARE(level->objects);
    GR_LIST_UNSHARE(level->stacks);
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
    drawing_free(&drawing);
}
