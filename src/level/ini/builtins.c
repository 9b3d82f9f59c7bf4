/* The definitions that every level starts with. */
#include "level/ini/builtins.h"

const char builtin_definitions[] =
    "[terrain rock]\n"
    "glyph = \" \"\n"
    "cost = 0\n"
    "opaque = yes\n"
    "description = Solid rock, which nothing passes.\n"

    "[terrain wall]\n"
    "glyph = #\n"
    "cost = 0\n"
    "opaque = yes\n"
    "description = It stops steps and sight.\n"

    "[terrain floor]\n"
    "glyph = .\n"
    "description = Plain ground: a step takes one turn.\n"

    "[terrain exit]\n"
    "glyph = >\n"
    "colour = yellow\n"
    "description = Stand here and descend to leave this floor.\n"

    "[terrain door]\n"
    "glyph = +\n"
    "colour = brown\n"
    "opaque = yes\n"
    "description = It blocks sight until it is opened, which not every monster can do.\n"

    "[terrain open_door]\n"
    "glyph = '\n"
    "colour = brown\n"
    "description = Close it to block sight and muffle noise.\n"

    "[terrain locked_door]\n"
    "glyph = =\n"
    "colour = yellow\n"
    "cost = 0\n"
    "opaque = yes\n"
    "key = key\n"
    "description = Opening it uses up a key that fits.\n"

    "[terrain spiked_door]\n"
    "shown = +\n"
    "colour = red\n"
    "cost = 0\n"
    "opaque = yes\n"
    "description = It is jammed shut, and holds against all that cannot break doors.\n"

    "[terrain water]\n"
    "glyph = ~\n"
    "colour = blue\n"
    "cost = 2\n"
    "noise = 4\n"
    "patch = 14\n"
    "description = Wading is slow and noisy, but leaves no scent.\n"

    "[terrain grass]\n"
    "name = tall grass\n"
    "glyph = \"\n"
    "colour = green\n"
    "opaque = yes\n"
    "patch = 12\n"
    "description = It blocks sight, and hides whoever stands in it.\n"

    "[terrain trap]\n"
    "glyph = ^\n"
    "colour = red\n"
    "harm = 4\n"
    "patch = 1\n"
    "description = It hurts the first to step on it, monster or not.\n"

    "[item key]\n"
    "glyph = (\n"
    "colour = yellow\n"
    "effect = key\n"
    "description = It opens one locked door, and is used up.\n";
