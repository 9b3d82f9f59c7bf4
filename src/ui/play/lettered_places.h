/* The places in the travel menu. Each keeps its letter for as long as it is known. */
#ifndef UI_PLAY_LETTERED_PLACES_H
#define UI_PLAY_LETTERED_PLACES_H

#include "assist/destinations.h"

/*
 * Brings `lettered` up to date with the places that are `known`, which it takes. A place's index
 * there is that of its letter. One that has gone leaves a gap, whose `what` is NULL, and new ones
 * fill the gaps. A rumour hands its letter on to the thing itself.
 */
void letter_places(destination_list *lettered, destination_list known);

/* Whether `now` is the place that was known as `before`, perhaps then only by rumour. */
bool is_same_place(const struct destination *before, const struct destination *now);

#endif
