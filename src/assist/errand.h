/* An autopilot with more resolve: it can flee, leave by an exit, and explore past idle danger. */
#ifndef ASSIST_ERRAND_H
#define ASSIST_ERRAND_H

#include "assist/autopilot.h"
#include "assist/destinations.h"

/*
 * Start with the autopilot as usual. Exploring goes on past a foe that cannot come for the player,
 * and away from one that is slower and cannot strike from afar. Any errand stops short of a foe
 * that is only heard, and once it has cost a third of the lead.
 */
struct errand {
    struct autopilot autopilot;
    bool flees;  /* it travels on whatever is near, for as long as no blow can land */
    bool leaves; /* it descends on arriving */
    bool done;
    int32_t first_lead; /* that the player had on setting out */
};

static inline struct errand errand_to(const struct destination *place, bool leaves)
{
    return (struct errand){
        {TASK_TRAVEL, .target = place->at, .sought = place->rumoured ? place->what : NULL},
        .leaves = leaves};
}

/* Chooses the next command. False when it stops, with a reason in the autopilot unless `done`. */
bool errand_next(struct errand *errand, struct navigator *navigator, struct command *command);

#endif
