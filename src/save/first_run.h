/* Remembers which games the player has been given the tutorial of. */
#ifndef SAVE_FIRST_RUN_H
#define SAVE_FIRST_RUN_H

#include "level/adventure.h"

/* True only the first time that it is asked of a game that has a tutorial. */
bool claim_tutorial(const struct adventure *adventure);

#endif
