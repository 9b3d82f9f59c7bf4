/* The places worth travelling to, of which the player knows. */
#ifndef ASSIST_DESTINATIONS_H
#define ASSIST_DESTINATIONS_H

#include "assist/navigator.h"

struct destination {
    gr_point at;
    const struct kind_info *what;
    const struct terrain_kind *exit; /* or NULL, for an item */
    int32_t count;
    int32_t turns; /* to walk there with care, or GR_UNREACHED */
};

typedef GR_LIST(struct destination) destination_list;

/* Exits and then items, each nearest first. The caller frees the list's `at`. */
destination_list list_destinations(struct navigator *navigator);

#endif
