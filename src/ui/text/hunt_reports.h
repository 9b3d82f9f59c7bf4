/* What text mode tells of the hunt: on asking, and unasked when it has changed enough to matter. */
#ifndef UI_TEXT_HUNT_REPORTS_H
#define UI_TEXT_HUNT_REPORTS_H

#include <stdio.h>

#include "assist/destinations.h"

/* The lead, breath, footsteps, and the places where the two sides last saw each other. */
void report_hunt(FILE *out, struct navigator *navigator);

/* The steps that are watched or loud, and the moves that a breath would pay for. */
void report_moves(FILE *out, struct navigator *navigator);

/* A line for each kind of cloud in view. */
void report_clouds(FILE *out, const struct game *game);

/* A numbered line for each place. */
void report_places(FILE *out, const struct game *game, destination_list places);

/* What the player was last told. All zero is nothing. */
struct hunt_told {
    int32_t level_number, lead, breath;
    bool hidden;
};

/* Tells what has changed since `told`, which it updates, and what is heard or breathed now. */
void report_hunt_news(FILE *out, const struct game *game, struct hunt_told *told);

#endif
