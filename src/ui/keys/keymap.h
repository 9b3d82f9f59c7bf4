/* The actions that keys stand for. One table feeds look-up, hints, help and the manual. */
#ifndef UI_KEYS_KEYMAP_H
#define UI_KEYS_KEYMAP_H

#include <stdio.h>

#include "gridrogue/kit.h"

/* A kind of screen. A key may mean something else in each. */
enum context { CONTEXT_PLAY = 1, CONTEXT_REPLAY = 2, CONTEXT_WATCH = 4, CONTEXT_PAGER = 8 };

enum action {
    ACTION_NONE,

    /* Play and watch. Each is followed by seven more, in the order of gr_direction. */
    ACTION_MOVE,
    ACTION_RUN = ACTION_MOVE + GR_DIRECTIONS,

    /* Play. */
    ACTION_WAIT = ACTION_RUN + GR_DIRECTIONS,
    ACTION_REST,
    ACTION_DESCEND,
    ACTION_LEAVE,
    ACTION_EXPLORE,
    ACTION_PLACES,
    ACTION_FIGHT,
    ACTION_THROW,
    ACTION_FLEE,
    ACTION_SPRINT,
    ACTION_VAULT,
    ACTION_SHOVE,
    ACTION_SLAM,
    ACTION_LOOK,
    ACTION_NEXT_TARGET,
    ACTION_CLOSE,
    ACTION_INVENTORY,
    ACTION_THREATS,
    ACTION_UPGRADES,
    ACTION_MESSAGES,
    ACTION_UNDO,
    ACTION_START_OVER,
    ACTION_EFFECTS,
    ACTION_COMMANDS,
    ACTION_AGAIN,
    ACTION_SAVE_STORY,
    ACTION_REVEAL,
    ACTION_MARK,

    /* Replay and watch. */
    ACTION_PAUSE,
    ACTION_STEP_FORWARD,
    ACTION_STEP_BACK,
    ACTION_FASTER,
    ACTION_SLOWER,
    ACTION_RESTART,
    ACTION_FINISH,
    ACTION_NEXT_FLOOR,
    ACTION_PREVIOUS_FLOOR,

    /* Watch. */
    ACTION_SET_START,
    ACTION_SET_GOAL,
    ACTION_TOGGLE_WALL,
    ACTION_VARIANT,
    ACTION_MOVE_RULE,
    ACTION_FOLLOW,
    ACTION_OVERVIEW,

    /* The pager. */
    ACTION_LINE_UP,
    ACTION_LINE_DOWN,
    ACTION_PAGE_UP,
    ACTION_PAGE_DOWN,
    ACTION_TOP,
    ACTION_BOTTOM,

    /* Confirm is for play and the pager, help for all but the pager, and the others for all. */
    ACTION_CONFIRM,
    ACTION_CANCEL,
    ACTION_HELP,
    ACTION_QUIT,
    ACTION_COUNT
};

extern const gr_action action_table[ACTION_COUNT];

gr_keymap *keymap_default(void);

/* The defaults, as changed by config.ini. Returns NULL after printing that file's faults. */
gr_keymap *keymap_load(void);

/* What an input means in a context: ACTION_NONE unless it is a key that is bound there. */
enum action keymap_action(const gr_keymap *keys, enum context context, gr_input input);

/*
 * Whether no screen may act on an input, even as "any key": a mouse button other than the first, or
 * an unbound key of the kinds that window managers use, such as F1, Alt-q and Ctrl-Right.
 */
bool is_stray_input(const gr_keymap *keys, gr_input input);

/* Whether the action is one of the eight from `first`, ACTION_MOVE or ACTION_RUN, and which. */
bool action_direction(enum action action, enum action first, gr_direction *direction);

/* The name of an action's first key, such as "Tab", or "unbound". It lasts as long as `keys`. */
const char *keymap_key_name(const gr_keymap *keys, enum context context, enum action action);

/* Whether the arrows still move the player. */
bool arrows_move(const gr_keymap *keys);

/* Text for the pager: a line for each action of a context, with its keys. The caller frees it. */
char *keymap_help(const gr_keymap *keys, enum context context);

/* Writes the default bindings in mdoc, as the manual has them. */
void keymap_write_manual(FILE *out);

#endif
