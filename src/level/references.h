/* The ids by which one level of an adventure may speak of another's things. */
#ifndef LEVEL_REFERENCES_H
#define LEVEL_REFERENCES_H

#include "level/adventure.h"

/* Reports those that mean nothing, and marks the monsters that have a role in events. */
void references_check(struct adventure *adventure, gr_diagnostics *diagnostics);

#endif
