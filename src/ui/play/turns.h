/* Taking turns on the terminal: one command, or all those of an errand. */
#ifndef UI_PLAY_TURNS_H
#define UI_PLAY_TURNS_H

#include "assist/errand.h"
#include "ui/play/controls.h"

/* Gives a command as the player's, after asking if it is a move that would kill. */
void play_give(struct play *play, struct command command);

/* Each lets an autopilot steer, in view, until it stops or a key is pressed. */
void play_errand(struct play *play, struct errand errand);
void play_autopilot(struct play *play, struct autopilot autopilot);

#endif
