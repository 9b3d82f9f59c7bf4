/* The keys that take the player somewhere: to an exit, and to a place chosen from a list. */
#ifndef UI_PLAY_TRAVEL_H
#define UI_PLAY_TRAVEL_H

#include "ui/play/controls.h"

/* Descends if the player is on an exit, and otherwise travels to one. */
void descend_or_travel(struct play *play);

/* Travels to an exit, and descends. */
void leave_floor(struct play *play);

void choose_destination(struct play *play);

/* The place last chosen from the list, if it is still there, or else an exit. */
bool find_place_sought(const struct play *play, struct destination *place);

#endif
