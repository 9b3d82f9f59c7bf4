/* What the player is told of a monster or an item whose author wrote nothing that still holds. */
#ifndef LEVEL_INI_DESCRIPTIONS_H
#define LEVEL_INI_DESCRIPTIONS_H

#include "level/catalogue.h"

extern const char *const behaviour_habits[BEHAVIOUR_COUNT];

/* The description of a definition that was read from `start`, if its section gives none. */
const char *default_description(enum section_type type, const struct identity *is,
                                const union definition *start);

#endif
