/* The menu of commands, by which the mouse reaches every key. */
#ifndef UI_PLAY_COMMAND_MENU_H
#define UI_PLAY_COMMAND_MENU_H

#include "ui/play/controls.h"

/* Returns the one that is chosen, or ACTION_NONE. */
enum action choose_command(struct play *play);

#endif
