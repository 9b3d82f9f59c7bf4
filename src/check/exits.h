/* Shows that each exit of a generated floor can be reached, whether or not a win needs it. */
#ifndef CHECK_EXITS_H
#define CHECK_EXITS_H

#include "check/explain.h"

/* The game has just begun on the context's floor, and is left as it is. */
void warn_of_blocked_exits(const struct explain_context *context, const struct game *game);

#endif
