/*
 * Two ways to choose: from a menu, and with a cursor on the map.
 *
 * Neither has a loop of its own. The caller draws it over any screen, and hands it each input.
 */
#ifndef GRIDROGUE_KIT_CHOOSING_H
#define GRIDROGUE_KIT_CHOOSING_H

#include "gridrogue/kit/camera.h"
#include "gridrogue/kit/input.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef enum { GR_CHOOSING, GR_CHOSEN, GR_CANCELLED } gr_choice;

/* ---- A menu ---------------------------------------------------------------------------------- */

typedef struct gr_menu_entry {
    const char *name;
    const char *description; /* or NULL */
    uint32_t glyph;          /* drawn before the name, in `colour`, unless it is 0 */
    gr_colour colour;
    int32_t count; /* drawn after the name, as in "dart x3", if it is more than 1 */
} gr_menu_entry;

/* Whatever is not needed may be left 0. */
typedef struct gr_menu {
    const char *title;
    const char *preamble; /* text above the entries; without any, the menu is a box of text */
    const gr_menu_entry *entries;
    size_t count;
    const char *letters; /* the entries' keys in order, in ASCII; NULL is a to z */
    bool deliberate;     /* a letter only selects, since a stray key must not choose */
    size_t selected;

    /* Drawing sets these, even on an empty canvas, which is the way to measure a menu. */
    gr_rect box, rows; /* all of it, and its entries */
    size_t first;      /* the first entry in view */
    int32_t indent;    /* of the descriptions */
    bool wraps;        /* a description may take several rows */
} gr_menu;

/* Draws it in a box that fits its text, in the middle of `area`, a page at a time if need be. */
void gr_menu_draw(gr_menu *menu, gr_canvas *canvas, gr_rect area);

/* Up, Down and the mouse select; Enter, a letter or a click chooses; Esc or quitting cancels. */
gr_choice gr_menu_respond(gr_menu *menu, gr_input input);

/* ---- A cursor, which is a cell of the map ---------------------------------------------------- */

/* Reverses the cell, and rests the terminal's cursor on it, if it is in view. */
void gr_cursor_draw(gr_point cursor, gr_canvas *canvas, const gr_camera *camera);

/*
 * The keys of gr_key_direction move it, and further with Shift; Tab takes it to the next target;
 * and it follows the mouse. Enter or a click chooses; Esc or quitting cancels. Among hexagons, each
 * diagonal key takes it to the neighbour that is drawn that way.
 */
gr_choice gr_cursor_respond(gr_point *cursor, gr_input input, const gr_camera *camera,
                            const gr_point *targets, size_t count);

/* For a game with keys of its own: a step or a leap, which stops at the edge of `bounds`. */
gr_point gr_cursor_move(gr_point cursor, gr_direction direction, bool leaps, gr_rect bounds);

/* The target after the one that it is on, or else the first. Without targets, it stays. */
gr_point gr_cursor_next(gr_point cursor, const gr_point *targets, size_t count);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
