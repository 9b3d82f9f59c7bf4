/* The places worth travelling to, which the player has seen or heard of. */
#ifndef ASSIST_DESTINATIONS_H
#define ASSIST_DESTINATIONS_H

#include "assist/navigator.h"

struct destination {
    gr_point at;
    const struct kind_info *what;
    const struct terrain_kind *exit; /* or NULL, for an item */
    int32_t count;
    int32_t turns; /* to walk there with care, or GR_UNREACHED; for a rumour, as the crow flies */
    bool rumoured; /* it is yet to be seen, and lies somewhere near `at` */
};

typedef GR_LIST(struct destination) destination_list;

/* Exits and then items, each nearest first. The caller frees the list's `at`. */
destination_list list_destinations(struct navigator *navigator);

/* Finds the exit that find_exit would, or else the nearest that is rumoured. */
bool find_way_out(struct navigator *navigator, struct destination *exit);

/* Whether the exits that the player knows or has heard of lead to different levels. */
bool has_choice_of_ways(struct navigator *navigator);

/* The nearest rumour, of `what` or with NULL of anything, that may yet be true of a cell. */
const struct rumour *find_rumour(const struct game *game, const struct kind_info *what,
                                 gr_point cell);

/* Moves `cell`, the place of a rumour, onto the thing itself, if the player has seen it there. */
void find_rumoured_thing(const struct game *game, const struct kind_info *what, gr_point *cell);

#endif
