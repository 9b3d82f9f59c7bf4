/* Draws a floor as text. */
#include "cli/picture.h"

static const struct figure overlays[OVERLAY_COUNT] = {
    [OVERLAY_START] = {{"@"}, {.colour = COLOUR_PLAIN, .emphasis = BOLD}, "start"},
    [OVERLAY_GOAL] = {{">"}, {.colour = COLOUR_YELLOW, .emphasis = BOLD}, "goal"},
    [OVERLAY_ROUTE] = {{"*"}, {.colour = COLOUR_CYAN, .emphasis = BOLD}, "route"},
    [OVERLAY_DEAD_END] = {{":"}, {.colour = COLOUR_RED}, "dead end"},
};

/* These pictures are for a level's author, who knows a thing by the glyph in its rows. */
static void add_figure(struct picture *picture, const struct identity *is)
{
    const uint32_t glyph = is->glyph ? is->glyph : is->shown;

    LIST_ADD(picture->figures,
             (struct figure){text_encode(glyph ? glyph : '?'), STYLE(is->colour, 0), is->name});
}

static void draw_things(struct picture *picture)
{
    const struct level *level = picture->floor->level;

    const uint32_t first_item = (uint32_t)picture->figures.count;
    LIST_EACH (kind, level->items)
        add_figure(picture, &kind->is);
    LIST_EACH (item, picture->floor->items)
        picture_put(picture, item->at, first_item + (uint32_t)(item->kind - level->items.at));

    const uint32_t first_monster = (uint32_t)picture->figures.count;
    LIST_EACH (kind, level->monsters)
        add_figure(picture, &kind->is);
    LIST_EACH (monster, picture->floor->monsters)
        picture_put(picture, monster->at,
                    first_monster + (uint32_t)(monster->kind - level->monsters.at));
}

struct picture picture_of(const struct floor *floor)
{
    const size_t area = floor_area(floor);
    struct picture picture = {
        .floor = floor, .cells = allocate(area, sizeof *picture.cells), .pen = pen_start()};

    for (enum overlay overlay = 0; overlay < OVERLAY_COUNT; overlay++)
        LIST_ADD(picture.figures, overlays[overlay]);
    LIST_EACH (kind, floor->level->terrains)
        add_figure(&picture, &kind->is);
    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++)
        for (cell.x = 0; cell.x < floor->width; cell.x++)
            picture_put_terrain(&picture, cell);
    draw_things(&picture);
    return picture;
}

void picture_free(struct picture *picture)
{
    free(picture->figures.at);
    free(picture->cells);
}

void picture_put(struct picture *picture, gr_point cell, uint32_t figure)
{
    picture->cells[floor_index(picture->floor, cell)] = figure;
}

void picture_put_terrain(struct picture *picture, gr_point cell)
{
    const struct floor *floor = picture->floor;

    picture_put(picture, cell, (uint32_t)OVERLAY_COUNT + floor->terrain[floor_index(floor, cell)]);
}

void picture_put_ends(struct picture *picture, const struct subject *subject)
{
    if (subject->has_to)
        picture_put(picture, subject->to, OVERLAY_GOAL);
    if (subject->has_from)
        picture_put(picture, subject->from, OVERLAY_START);
}

void picture_print_figure(struct picture *picture, uint32_t figure)
{
    const struct figure *drawn = &picture->figures.at[figure];

    if (picture->pen.colours)
        pen_set(&picture->pen, drawn->style);
    for (const char *byte = drawn->glyph.bytes; *byte; byte++)
        putchar_unlocked(*byte);
}

void picture_print_row(struct picture *picture, int32_t y)
{
    const uint32_t *cells = &picture->cells[floor_index(picture->floor, (gr_point){0, y})];

    for (int32_t x = 0; x < picture->floor->width; x++)
        picture_print_figure(picture, cells[x]);
    pen_end_line(&picture->pen);
}

void picture_print(struct picture *picture)
{
    for (int32_t y = 0; y < picture->floor->height; y++)
        picture_print_row(picture, y);
}
