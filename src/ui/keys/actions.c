/* The table of actions. Where two in one context share a key, the earlier has it. */
#include "ui/keys/actions.h"

enum {
    PLAY = CONTEXT_PLAY,
    WATCH = CONTEXT_WATCH,
    PAGER = CONTEXT_PAGER,
    MAP = PLAY | WATCH,
    PLAYBACK = CONTEXT_REPLAY | WATCH,
    ALL = PLAY | PLAYBACK | PAGER
};

const struct action_row action_table[ACTION_COUNT] = {
    [ACTION_MOVE + GR_EAST] = {MAP, "east", "l Right 6", "east"},
    [ACTION_MOVE + GR_SOUTH] = {MAP, "south", "j Down 2", "south"},
    [ACTION_MOVE + GR_WEST] = {MAP, "west", "h Left 4", "west"},
    [ACTION_MOVE + GR_NORTH] = {MAP, "north", "k Up 8", "north"},
    [ACTION_MOVE + GR_SOUTH_EAST] = {MAP, "south_east", "n PgDn 3", "south-east"},
    [ACTION_MOVE + GR_SOUTH_WEST] = {MAP, "south_west", "b End 1", "south-west"},
    [ACTION_MOVE + GR_NORTH_WEST] = {MAP, "north_west", "y Home 7", "north-west"},
    [ACTION_MOVE + GR_NORTH_EAST] = {MAP, "north_east", "u PgUp 9", "north-east"},

    [ACTION_RUN + GR_EAST] = {MAP, "run_east", "L Shift-Right", "run east"},
    [ACTION_RUN + GR_SOUTH] = {MAP, "run_south", "J Shift-Down", "run south"},
    [ACTION_RUN + GR_WEST] = {MAP, "run_west", "H Shift-Left", "run west"},
    [ACTION_RUN + GR_NORTH] = {MAP, "run_north", "K Shift-Up", "run north"},
    [ACTION_RUN + GR_SOUTH_EAST] = {MAP, "run_south_east", "N Shift-PgDn", "run south-east"},
    [ACTION_RUN + GR_SOUTH_WEST] = {MAP, "run_south_west", "B Shift-End", "run south-west"},
    [ACTION_RUN + GR_NORTH_WEST] = {MAP, "run_north_west", "Y Shift-Home", "run north-west"},
    [ACTION_RUN + GR_NORTH_EAST] = {MAP, "run_north_east", "U Shift-PgUp", "run north-east"},

    [ACTION_WAIT] = {PLAY, "wait", ". 5 Centre", "wait a turn"},
    [ACTION_REST] = {PLAY, "rest", "z", "rest until something happens"},
    [ACTION_DESCEND] = {PLAY, "descend", ">", "descend, or travel to a known exit"},
    [ACTION_EXPLORE] = {PLAY, "explore", "o", "explore until something turns up"},
    [ACTION_LOOK] = {PLAY, "look", "x", "look around with a cursor"},
    [ACTION_NEXT_TARGET] = {PLAY, "next_target", "Tab", "move the cursor to the next target"},
    [ACTION_CLOSE] = {PLAY, "close", "c", "close a door"},
    [ACTION_INVENTORY] = {PLAY, "inventory", "i", "list and use items"},
    [ACTION_THREATS] = {PLAY, "threats", "t", "show or hide where monsters can strike"},
    [ACTION_UPGRADES] = {PLAY, "upgrades", "+", "choose an upgrade"},
    [ACTION_MESSAGES] = {PLAY, "messages", "m", "read past messages"},
    [ACTION_AGAIN] = {PLAY, "again", "r", "play again"},
    [ACTION_REVEAL] = {PLAY, "reveal", "v", "reveal the map, when trying out a level"},
    [ACTION_MARK] = {PLAY, "mark", "Space", "mark the cell under the cursor"},

    [ACTION_PAUSE] = {PLAYBACK, "pause", "Space", "pause, or go on"},
    [ACTION_STEP_FORWARD] = {PLAYBACK, "step_forward", ". Right", "step forward"},
    [ACTION_STEP_BACK] = {PLAYBACK, "step_back", ", Left", "step back"},
    [ACTION_FASTER] = {PLAYBACK, "faster", "+ = Up", "double the speed"},
    [ACTION_SLOWER] = {PLAYBACK, "slower", "- Down", "halve the speed"},
    [ACTION_RESTART] = {PLAYBACK, "restart", "r Home", "go back to the beginning"},
    [ACTION_FINISH] = {PLAYBACK, "finish", "e End", "skip to the end"},

    [ACTION_SET_START] = {WATCH, "set_start", "s", "move the start to the cursor"},
    [ACTION_SET_GOAL] = {WATCH, "set_goal", "g", "move the goal to the cursor"},
    [ACTION_TOGGLE_WALL] = {WATCH, "toggle_wall", "w #", "build or remove a wall at the cursor"},
    [ACTION_VARIANT] = {WATCH, "variant", "Tab v", "switch the route's preference, or the view"},
    [ACTION_MOVE_RULE] = {WATCH, "move_rule", "m", "switch the move rule"},
    [ACTION_FOLLOW] = {WATCH, "follow", "f", "scroll with the search, or with the cursor"},
    [ACTION_OVERVIEW] = {WATCH, "overview", "z", "shrink the map to fit, or show every cell"},

    [ACTION_LINE_UP] = {PAGER, "line_up", "Up k 8", "scroll up"},
    [ACTION_LINE_DOWN] = {PAGER, "line_down", "Down j 2", "scroll down"},
    [ACTION_PAGE_UP] = {PAGER, "page_up", "PgUp b 9", "previous page"},
    [ACTION_PAGE_DOWN] = {PAGER, "page_down", "Space PgDn 3", "next page"},
    [ACTION_TOP] = {PAGER, "top", "Home g 7", "first page"},
    [ACTION_BOTTOM] = {PAGER, "bottom", "End G 1", "last page"},

    [ACTION_CONFIRM] = {PLAY | PAGER, "confirm", "Enter", "confirm, or travel to the cursor"},
    [ACTION_CANCEL] = {ALL, "cancel", "Esc", "cancel, or go back"},
    [ACTION_HELP] = {PLAY | PLAYBACK, "help", "?", "show the keys"},
    [ACTION_QUIT] = {ALL, "quit", "q", "quit, saving a run in progress"},
};
