/* Every screen of the program, and how to reach it. checklist_test.c tries each of them. */
#ifndef TESTS_PTY_SCREENS_H
#define TESTS_PTY_SCREENS_H

#include "pty/pty.h"
#include "support/program.h"

struct screen {
    const char *arguments[6]; /* "level.ini" is the level below */
    const char *keys; /* typed once the program has started; the screen must then be still */
    const char *text; /* that only this screen shows, in ASCII */
    bool escape_leaves;
    const char *level;     /* NULL for the usual one */
    void (*prepare)(void); /* NULL, or makes whatever else it needs */
};

static const char usual_level[] = "[level]\n"
                                  "name = Cafe\u0301 地下牢\n"
                                  "[map]\n"
                                  "rows =\n"
                                  "  |#########|\n"
                                  "  |#@..#...#|\n"
                                  "  |#...+..>#|\n"
                                  "  |#########|\n"
                                  "[room hall]\n"
                                  "name = 大広間\n"
                                  "rect = 1, 1, 3, 2\n";

static const char armed_level[] = "[player]\nitems = blink\n[map]\nrows =\n|@...>|\n";

static const char deadly_level[] = "[player]\nhp = 1\n[map]\nrows =\n|>@^|\n";

static void save_a_run(void)
{
    gridrogue("e", "play", "--text", "level.ini", "--save", "slot");
}

#define RECORDING SOURCE_DIR "/tests/data/recording-1.rec"

#define PLAY "play", "level.ini", "--seed", "1"

static const struct screen screens[] = {
    {{PLAY}, "l", .text = "Turn 1"},
    {{PLAY}, "xl", "Enter travel", .escape_leaves = true},
    {{PLAY}, "?", "try one of the puzzles", .escape_leaves = true},
    {{PLAY}, "?a", "Every blow hits", .escape_leaves = true},
    {{PLAY}, "m", "Messages, by turn", .escape_leaves = true},
    {{PLAY}, "+", "Choose an upgrade", .escape_leaves = true},
    {{PLAY}, "i", "Inventory", true, .level = armed_level},
    {{PLAY}, "ial", "Aim the blink stone", true, .level = armed_level},
    {{PLAY}, "llll>", "Victory", .level = armed_level},
    {{PLAY}, "llll>h", "Turn 5", .level = armed_level, .escape_leaves = true},
    {{PLAY}, "l", "would kill you", .level = deadly_level},
    {{PLAY}, "ly", "You died", .level = deadly_level},
    {{PLAY}, "?b", .text = "The Doorway"},
    {{PLAY, "--reload"}, "v", .text = "At 1,1"},
    {{"level.ini", "--save", "slot", "--new"}, "", "Give up", true, .prepare = save_a_run},
    {{"replay", RECORDING}, "e", "finished", .escape_leaves = true},
    {{"replay", RECORDING}, "e?", "The keys of a replay", .escape_leaves = true},
    {{"watch", "wave", "level.ini"}, "e", "A shortest route", .escape_leaves = true},
    {{"watch", "walk", "level.ini"}, "e", "At the goal", .escape_leaves = true},
    {{"watch", "explore", "level.ini"}, "e", "All that can be reached", .escape_leaves = true},
    {{"watch", "rooms", "level.ini"}, "e", "tested 1 of 1", .escape_leaves = true},
    {{"watch", "wave", "level.ini"}, "e?", "breadth-first", .escape_leaves = true},
};

#endif
