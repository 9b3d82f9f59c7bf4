/* The play screen: the map, the side panel, the log and the hints. It draws on any canvas. */
#ifndef UI_PLAY_SCREEN_H
#define UI_PLAY_SCREEN_H

#include "term/viewport.h"
#include "ui/keys/keymap.h"
#include "ui/session.h"

enum { STANDARD_WIDTH = 80, STANDARD_HEIGHT = 24 };

/* What the cursor is doing. */
enum cursor_mode { CURSOR_NONE, CURSOR_MOUSE, CURSOR_LOOK, CURSOR_AIM };

/* The aids of `play --reload`. */
struct authoring {
    bool on, revealed, marked;
    gr_point corner;    /* once one is marked */
    const char *faults; /* of the last edit, if it is broken */
    bool faults_shown;
};

/* How the game is being looked at. All zero is the plain view. */
struct view_state {
    struct viewport viewport;
    enum cursor_mode cursor_mode;
    gr_point cursor;
    const struct item_kind *aimed; /* while aiming */
    bool threats;                  /* the overlay of strikes and routes */
    bool effects;                  /* the last command's blows and flights */
    struct authoring authoring;
};

/* Draws on a blank canvas. Without `keys`, the row of hints stays blank. */
void screen_draw(struct canvas *canvas, const struct session *session, struct view_state *view,
                 const struct keymap *keys);

/* The rectangle of which two cells are opposite corners. */
gr_rect rect_between(gr_point a, gr_point b);

#endif
