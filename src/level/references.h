/* The ids by which one level of an adventure may speak of another's things. */
#ifndef LEVEL_REFERENCES_H
#define LEVEL_REFERENCES_H

#include "level/adventure.h"

/*
 * Reports the levels' references that mean nothing, and marks the monsters that have a role in
 * events. The references are then freed, so an adventure is checked only once.
 */
void references_check(struct adventure *adventure, gr_diagnostics *diagnostics);

#endif
