/* The table of actions. Where two in one context share a key, the earlier has it. */
#include "ui/keys/keymap.h"

enum {
    PLAY = CONTEXT_PLAY,
    WATCH = CONTEXT_WATCH,
    PAGER = CONTEXT_PAGER,
    MAP = PLAY | WATCH,
    PLAYBACK = CONTEXT_REPLAY | WATCH,
    ALL = PLAY | PLAYBACK | PAGER
};

const gr_action action_table[ACTION_COUNT] = {
    [ACTION_MOVE + GR_EAST] = {"east", "l Right 6", "east", MAP},
    [ACTION_MOVE + GR_SOUTH] = {"south", "j Down 2", "south", MAP},
    [ACTION_MOVE + GR_WEST] = {"west", "h Left 4", "west", MAP},
    [ACTION_MOVE + GR_NORTH] = {"north", "k Up 8", "north", MAP},
    [ACTION_MOVE + GR_SOUTH_EAST] = {"south_east", "n PgDn 3", "south-east", MAP},
    [ACTION_MOVE + GR_SOUTH_WEST] = {"south_west", "b End 1", "south-west", MAP},
    [ACTION_MOVE + GR_NORTH_WEST] = {"north_west", "y Home 7", "north-west", MAP},
    [ACTION_MOVE + GR_NORTH_EAST] = {"north_east", "u PgUp 9", "north-east", MAP},

    [ACTION_RUN + GR_EAST] = {"run_east", "L Shift-Right", "run east", MAP},
    [ACTION_RUN + GR_SOUTH] = {"run_south", "J Shift-Down", "run south", MAP},
    [ACTION_RUN + GR_WEST] = {"run_west", "H Shift-Left", "run west", MAP},
    [ACTION_RUN + GR_NORTH] = {"run_north", "K Shift-Up", "run north", MAP},
    [ACTION_RUN + GR_SOUTH_EAST] = {"run_south_east", "N Shift-PgDn", "run south-east", MAP},
    [ACTION_RUN + GR_SOUTH_WEST] = {"run_south_west", "B Shift-End", "run south-west", MAP},
    [ACTION_RUN + GR_NORTH_WEST] = {"run_north_west", "Y Shift-Home", "run north-west", MAP},
    [ACTION_RUN + GR_NORTH_EAST] = {"run_north_east", "U Shift-PgUp", "run north-east", MAP},

    [ACTION_WAIT] = {"wait", ". 5 Centre", "wait a turn", PLAY},
    [ACTION_REST] = {"rest", "z", "rest until something happens", PLAY},
    [ACTION_DESCEND] = {"descend", ">", "descend, or travel to a known exit", PLAY},
    [ACTION_EXPLORE] = {"explore", "o", "explore until something turns up", PLAY},
    [ACTION_LOOK] = {"look", "x", "look around with a cursor", PLAY},
    [ACTION_NEXT_TARGET] = {"next_target", "Tab", "move the cursor to the next target", PLAY},
    [ACTION_CLOSE] = {"close", "c", "close a door", PLAY},
    [ACTION_INVENTORY] = {"inventory", "i", "list and use items", PLAY},
    [ACTION_THREATS] = {"threats", "t", "show or hide where monsters can strike", PLAY},
    [ACTION_UPGRADES] = {"upgrades", "+", "choose an upgrade", PLAY},
    [ACTION_MESSAGES] = {"messages", "m", "read past messages", PLAY},
    [ACTION_UNDO] = {"undo", "Backspace -", "take a move back, where a level allows", PLAY},
    [ACTION_START_OVER] = {"start_over", "R", "start such a level again", PLAY},
    [ACTION_AGAIN] = {"again", "r", "play again", PLAY},
    [ACTION_REVEAL] = {"reveal", "v", "reveal the map, when trying out a level", PLAY},
    [ACTION_MARK] = {"mark", "Space", "mark the cell under the cursor", PLAY},

    [ACTION_PAUSE] = {"pause", "Space", "pause, or go on", PLAYBACK},
    [ACTION_STEP_FORWARD] = {"step_forward", ". Right", "step forward", PLAYBACK},
    [ACTION_STEP_BACK] = {"step_back", ", Left", "step back", PLAYBACK},
    [ACTION_FASTER] = {"faster", "+ = Up", "double the speed", PLAYBACK},
    [ACTION_SLOWER] = {"slower", "- Down", "halve the speed", PLAYBACK},
    [ACTION_RESTART] = {"restart", "r Home", "go back to the beginning", PLAYBACK},
    [ACTION_FINISH] = {"finish", "e End", "skip to the end", PLAYBACK},

    [ACTION_SET_START] = {"set_start", "s", "move the start to the cursor", WATCH},
    [ACTION_SET_GOAL] = {"set_goal", "g", "move the goal to the cursor", WATCH},
    [ACTION_TOGGLE_WALL] = {"toggle_wall", "w #", "build or remove a wall at the cursor", WATCH},
    [ACTION_VARIANT] = {"variant", "Tab v", "switch the route's preference, or the view", WATCH},
    [ACTION_MOVE_RULE] = {"move_rule", "m", "switch the move rule", WATCH},
    [ACTION_FOLLOW] = {"follow", "f", "scroll with the search, or with the cursor", WATCH},
    [ACTION_OVERVIEW] = {"overview", "z", "shrink the map to fit, or show every cell", WATCH},

    [ACTION_LINE_UP] = {"line_up", "Up k 8", "scroll up", PAGER},
    [ACTION_LINE_DOWN] = {"line_down", "Down j 2", "scroll down", PAGER},
    [ACTION_PAGE_UP] = {"page_up", "PgUp b 9", "previous page", PAGER},
    [ACTION_PAGE_DOWN] = {"page_down", "Space PgDn 3", "next page", PAGER},
    [ACTION_TOP] = {"top", "Home g 7", "first page", PAGER},
    [ACTION_BOTTOM] = {"bottom", "End G 1", "last page", PAGER},

    [ACTION_CONFIRM] = {"confirm", "Enter", "confirm, or travel to the cursor", PLAY | PAGER},
    [ACTION_CANCEL] = {"cancel", "Esc", "cancel, or go back", ALL},
    [ACTION_HELP] = {"help", "?", "show the keys", PLAY | PLAYBACK},
    [ACTION_QUIT] = {"quit", "q", "quit, saving a run in progress", ALL},
};
