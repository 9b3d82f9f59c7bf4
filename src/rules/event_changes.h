/* The `change` of an event. */
#ifndef RULES_EVENT_CHANGES_H
#define RULES_EVENT_CHANGES_H

#include "rules/game.h"

/* Each cell and each monster is changed by the first clause that fits it as it was before any. */
void apply_changes(struct game *game, const struct event *event, gr_point here);

#endif
