/*
 * Draws a map for watching. Cells are laid out in a plane, of which the viewport shows a part.
 *
 * The hexagonal rule adds north-east and south-west to the four steps. With two columns to a cell,
 * and each row one column to the right of the last, those six are the cells that touch:
 *
 *      N NE
 *     W . E
 *      SW S
 */
#include "ui/watch/map_drawing.h"

static int32_t least(int32_t a, int32_t b)
{
    return a < b ? a : b;
}

static int32_t most(int32_t a, int32_t b)
{
    return a > b ? a : b;
}

static int32_t scale_to_fit(int32_t cells, int32_t places)
{
    return (cells - 1) / most(places, 1) + 1;
}

void board_arrange(struct board *board, struct canvas *canvas, gr_rect area, bool hexagonal,
                   bool overview)
{
    const struct floor *floor = board->floor;

    board->canvas = canvas;
    board->view.area = area;
    board->staggered = hexagonal && !overview;
    board->scale = overview ? (gr_point){scale_to_fit(floor->width, area.w),
                                         scale_to_fit(floor->height, area.h)}
                            : (gr_point){1, 1};
    board->pitch = board->staggered || floor->width * 2 <= area.w ? 2 : 1;
}

static gr_point to_plane(const struct board *board, gr_point cell)
{
    const int32_t y = cell.y / board->scale.y;

    return (gr_point){cell.x / board->scale.x * board->pitch + (board->staggered ? y : 0), y};
}

void board_follow(struct board *board, gr_point cell, int32_t margin)
{
    const gr_point last =
        to_plane(board, (gr_point){board->floor->width - 1, board->floor->height - 1});

    viewport_follow(&board->view, board->view.area,
                    (gr_rect){0, 0, last.x + board->pitch, last.y + 1}, to_plane(board, cell),
                    margin);
}

bool board_to_screen(const struct board *board, gr_point cell, gr_point *screen)
{
    return viewport_to_screen(&board->view, to_plane(board, cell), screen) &&
           floor_contains(board->floor, cell);
}

bool board_to_cell(const struct board *board, gr_point screen, gr_point *cell)
{
    gr_point place;
    const bool in_view = viewport_to_cell(&board->view, screen, &place);
    const int32_t x = place.x - (board->staggered ? place.y : 0);

    *cell = (gr_point){x / board->pitch * board->scale.x, place.y * board->scale.y};
    return in_view && x >= 0 && floor_contains(board->floor, *cell);
}

gr_rect board_cells(const struct board *board)
{
    const gr_rect places = viewport_cells(&board->view);

    return (gr_rect){most(places.x, 0) / board->pitch * board->scale.x,
                     most(places.y, 0) * board->scale.y,
                     (places.w / board->pitch + 1) * board->scale.x, places.h * board->scale.y};
}

/* The cell that stands for a shrunken block: an open one near its corner, or mazes would vanish. */
static gr_point sample(const struct board *board, gr_point corner)
{
    for (int32_t y = 0; y < least(board->scale.y, 2); y++)
        for (int32_t x = 0; x < least(board->scale.x, 2); x++)
            if (floor_terrain(board->floor, (gr_point){corner.x + x, corner.y + y})->cost > 0)
                return (gr_point){corner.x + x, corner.y + y};
    return corner;
}

static struct tile terrain_tile(const struct terrain_kind *terrain)
{
    const bool bare = terrain->base == TERRAIN_FLOOR || terrain->base == TERRAIN_WALL;

    return (struct tile){terrain->info.shown, STYLE(bare ? COLOUR_GREY : terrain->info.colour, 0)};
}

static void put(const struct board *board, gr_point screen, struct tile tile)
{
    const gr_point beside = {screen.x + 1, screen.y};

    if (board->pitch == 2 && gr_rect_contains(board->view.area, beside))
        canvas_put(board->canvas, beside, (struct style){.tint = tile.style.tint}, ' ');
    canvas_put(board->canvas, screen, tile.style, tile.glyph);
}

void board_paint(const struct board *board, painter *paint, const void *context)
{
    const gr_rect area = board->view.area;
    gr_point cell, first_column;

    for (gr_point screen = {0, area.y}; screen.y < area.y + area.h; screen.y++) {
        for (screen.x = area.x; screen.x < area.x + area.w; screen.x++) {
            if (board_to_cell(board, screen, &cell) &&
                board_to_screen(board, cell, &first_column) && first_column.x == screen.x) {
                cell = sample(board, cell);
                put(board, screen,
                    paint(context, cell, terrain_tile(floor_terrain(board->floor, cell))));
            }
        }
    }
}

void board_mark(const struct board *board, gr_point cell, struct tile tile)
{
    gr_point screen;

    if (board_to_screen(board, cell, &screen))
        put(board, screen, tile);
}

/* Draws a straight line of one character between two screen positions, keeping the tints. */
static void stroke(const struct board *board, gr_point from, gr_point to, struct style style,
                   uint32_t character)
{
    const gr_rect area = board->view.area;

    for (int32_t y = most(from.y, area.y); y <= least(to.y, area.y + area.h - 1); y++) {
        for (int32_t x = most(from.x, area.x); x <= least(to.x, area.x + area.w - 1); x++) {
            style.tint = canvas_cell(board->canvas, (gr_point){x, y})->style.tint;
            canvas_put(board->canvas, (gr_point){x, y}, style, character);
        }
    }
}

void board_outline(const struct board *board, gr_rect rect, const uint32_t *lines,
                   struct style style)
{
    gr_point first, last;

    board_to_screen(board, (gr_point){rect.x, rect.y}, &first);
    board_to_screen(board, (gr_point){rect.x + rect.w - 1, rect.y + rect.h - 1}, &last);
    const gr_point corners[] = {first, {last.x, first.y}, {first.x, last.y}, last};

    stroke(board, corners[0], corners[1], style, lines[0]);
    stroke(board, corners[2], corners[3], style, lines[0]);
    stroke(board, corners[0], corners[2], style, lines[1]);
    stroke(board, corners[1], corners[3], style, lines[1]);
    for (size_t i = 0; i < COUNT_OF(corners); i++)
        stroke(board, corners[i], corners[i], style, lines[2 + i]);
}
