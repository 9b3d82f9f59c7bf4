/* Warns of what the player can never come to. */
#ifndef CHECK_UNREACHED_H
#define CHECK_UNREACHED_H

#include "check/reach.h"

/* Whether any region, lock or room may never be reached. */
bool has_unreached(const struct lock_analysis *analysis);

/* Warns of the items, rooms and floor that can never be reached. */
void warn_of_unreached(const struct explain_context *context, struct reach reach);

#endif
