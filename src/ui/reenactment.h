/* A recorded run, played again by the rules, so that it can be drawn at any size. */
#ifndef UI_REENACTMENT_H
#define UI_REENACTMENT_H

#include "save/recording_read.h"
#include "ui/session.h"

/* All zero is a fresh one. */
struct reenactment {
    struct session session; /* whose game is NULL until it has begun */
    struct adventure *adventure;
    size_t done;  /* how many frames lead up to the game as it is */
    bool limited; /* it has been found to part from the recording, */
    size_t limit; /* at this frame */
};

/* Brings the game to a frame. False if that is far off, or if the rules do not lead there. */
bool reenactment_seek(struct reenactment *reenactment, const struct recording *recording,
                      size_t frame);
void reenactment_free(struct reenactment *reenactment);

#endif
