/* Draws a map for watching: square, staggered for hexagons, or shrunk to fit. */
#ifndef UI_WATCH_MAP_DRAWING_H
#define UI_WATCH_MAP_DRAWING_H

#include "level/floor.h"
#include "term/canvas.h"
#include "term/viewport.h"

struct tile {
    uint32_t glyph;
    struct style style;
};

/* It starts as all zero but for `floor`. */
struct board {
    const struct floor *floor;
    struct canvas *canvas;
    struct viewport view; /* onto the plane in which cells are laid out */
    int32_t pitch;        /* columns for a cell: 1 or 2 */
    bool staggered;       /* each row lies half a cell to the right of the one above */
    gr_point scale;       /* the columns and rows of cells that one place stands for */
};

/* Chooses how cells are laid out in `area`. An overview is shrunk until it fits. */
void board_arrange(struct board *board, struct canvas *canvas, gr_rect area, bool hexagonal,
                   bool overview);

/* Scrolls, if need be, to keep a cell at least `margin` places inside the view. */
void board_follow(struct board *board, gr_point cell, int32_t margin);

/* Each converts a position, and says whether it is both in view and on the map. */
bool board_to_screen(const struct board *board, gr_point cell, gr_point *screen);
bool board_to_cell(const struct board *board, gr_point screen, gr_point *cell);

/* The least rectangle round the cells in view, on a board that is not staggered. */
gr_rect board_cells(const struct board *board);

/* Draws every cell in view, as `paint` changes it from the look of its terrain. */
typedef struct tile painter(const void *context, gr_point cell, struct tile terrain);
void board_paint(const struct board *board, painter *paint, const void *context);

void board_mark(const struct board *board, gr_point cell, struct tile tile);

/* Draws on a rectangle's outermost cells, with `lines` such as U"─│┌┐└┘". */
void board_outline(const struct board *board, gr_rect rect, const uint32_t *lines,
                   struct style style);

#endif
