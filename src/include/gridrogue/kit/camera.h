/*
 * Where the cells of a map stand on a screen or a page: which part is in view, how wide a cell is,
 * and whether rows are staggered for hexagons or the map is shrunk to fit.
 *
 * With two columns to a cell, and each row one column to the right of the last, the six cells that
 * touch are those of GR_MOVES_HEX:
 *
 *      N NE
 *     W . E
 *      SW S
 */
#ifndef GRIDROGUE_KIT_CAMERA_H
#define GRIDROGUE_KIT_CAMERA_H

#include "gridrogue/kit/canvas.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct gr_map_shape {
    int32_t width, height; /* in cells */
    int32_t pitch;         /* columns for a cell, from 1 to 16: 2 makes cells square */
    bool staggered;        /* for hexagons, with a pitch of 2 */
    bool shrunk;           /* to fit its area, so that one place stands for a block of cells */
} gr_map_shape;

/* It starts as all zero, and remembers how far it has scrolled from one frame to the next. */
typedef struct gr_camera {
    gr_map_shape shape;
    gr_rect area;    /* on the screen */
    gr_point scale;  /* the columns and rows of cells that one place stands for */
    gr_point origin; /* the place at the area's top left; negative where a small map is centred */
} gr_camera;

/* Lays a map out in `area`, without scrolling. */
void gr_camera_arrange(gr_camera *camera, gr_map_shape shape, gr_rect area);

/*
 * Scrolls to keep `focus` in view. A map that fits is centred. A larger one stays still until the
 * focus comes within `margin` places of an edge, and then jumps to centre it, since scrolling at
 * each step would send the whole screen each time.
 */
void gr_camera_follow(gr_camera *camera, gr_point focus, int32_t margin);

/* A camera for printing: at most `most` columns and rows from 0,0, with `focus` near the middle. */
gr_camera gr_camera_page(gr_map_shape shape, gr_point most, gr_point focus);

/* Each converts a position, and says whether it is both in view and on the map. */
bool gr_camera_to_screen(const gr_camera *camera, gr_point cell, gr_point *screen);
bool gr_camera_to_cell(const gr_camera *camera, gr_point screen, gr_point *cell);

/* A rectangle of the map that holds every cell in view. */
gr_rect gr_camera_cells(const gr_camera *camera);

/*
 * Draws a character on a cell of the map, if that is in view. The background fills the cell's other
 * columns too. A wide character needs a pitch of 2.
 */
void gr_camera_put(const gr_camera *camera, gr_canvas *canvas, gr_point cell, gr_style style,
                   uint32_t character);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
