/* How the game is being looked at: the scrolling, the cursor and the overlays. */
#ifndef UI_PLAY_VIEW_STATE_H
#define UI_PLAY_VIEW_STATE_H

#include "gridrogue/kit.h"
#include "level/kinds.h"
#include "rules/command_type.h"

/* What the cursor is doing. */
enum cursor_mode { CURSOR_NONE, CURSOR_MOUSE, CURSOR_LOOK, CURSOR_FLEE, CURSOR_AIM };

/* The aids of `play --reload`. */
struct authoring {
    bool on, revealed, marked;
    gr_point corner;    /* once one is marked */
    const char *faults; /* of the last edit, if it is broken */
    bool faults_shown;
};

enum { MENU_LETTERS = 'z' - 'a' + 1, MOST_PANEL_ENTRIES = 64 };

/* An item or a monster in the panel, for the mouse to pick. */
struct panel_entry {
    gr_rect area;
    bool is_item;
    size_t slot;   /* of an item */
    gr_point cell; /* of a monster */
};

/* How the game is being looked at. All zero is the plain view. */
struct view_state {
    const gr_keymap *keys; /* for the panel to name, or NULL */
    gr_camera camera;
    enum cursor_mode cursor_mode;
    gr_point cursor;
    bool follows_mouse;             /* the mouse, and not a key, last moved the cursor */
    const struct item_kind *aimed;  /* while aiming */
    enum command_type breath_move;  /* whose direction is being asked, or else a step */
    bool threats;                   /* the overlay of strikes and routes */
    int32_t effect_frame;           /* of the last command's effects, from 1; or 0 for none */
    char letters[MENU_LETTERS + 1]; /* by which every menu knows its entries */
    struct panel_entry entries[MOST_PANEL_ENTRIES]; /* as last drawn */
    size_t entry_count;
    gr_rect log; /* likewise */
    bool unread; /* some of the latest messages did not fit there */
    struct authoring authoring;
};

/* Whether the player has called up the cursor, which the keys that move then steer. */
static inline bool keys_steer_cursor(const struct view_state *view)
{
    return view->cursor_mode != CURSOR_NONE && view->cursor_mode != CURSOR_MOUSE;
}

/* Whether the cursor is choosing the cell for a throw or a flight. */
static inline bool cursor_picks_target(const struct view_state *view)
{
    return view->cursor_mode == CURSOR_AIM || view->cursor_mode == CURSOR_FLEE;
}

#endif
