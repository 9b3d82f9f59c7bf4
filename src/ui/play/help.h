/* The help screen: the keys in force, the rules in brief, and the puzzles. */
#ifndef UI_PLAY_HELP_H
#define UI_PLAY_HELP_H

#include "ui/play/controls.h"

void show_help(struct play *play);

#endif
