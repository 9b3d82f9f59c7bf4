/* What the player is told of a kind that has no description, or would inherit a false one. */
#ifndef LEVEL_INI_DEFAULT_TEXT_H
#define LEVEL_INI_DEFAULT_TEXT_H

#include "level/definitions.h"

extern const char *const behaviour_habits[BEHAVIOUR_COUNT];

/* The description of a definition that was read from `start`, if its section gives none. */
const char *default_description(enum section_type type, const struct kind_info *info,
                                const union definition *start);

#endif
