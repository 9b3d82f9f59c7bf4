/* How the game is being looked at: the scrolling, the cursor and the overlays. */
#ifndef UI_PLAY_VIEW_STATE_H
#define UI_PLAY_VIEW_STATE_H

#include "gridrogue/kit.h"
#include "level/kinds.h"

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
    gr_camera camera;
    enum cursor_mode cursor_mode;
    gr_point cursor;
    const struct item_kind *aimed; /* while aiming */
    bool threats;                  /* the overlay of strikes and routes */
    bool flashes;                  /* the last command's blows and flights */
    struct authoring authoring;
};

#endif
