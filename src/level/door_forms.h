/*
 * Lets a level's own doors keep their nature. A portcullis that opened to the built-in open door
 * would close to a plain one. So it gets an open form of its own, which closes to a portcullis:
 *
 *     locked portcullis  --opens-->  open door  <--opens, closes-->  unlocked portcullis
 */
#ifndef LEVEL_DOOR_FORMS_H
#define LEVEL_DOOR_FORMS_H

#include "level/level.h"

/* Adds the forms after the terrains that files define, for as long as there is room. */
void add_door_forms(struct level *level);

/* Undoes that, so that another terrain can be defined. */
void remove_door_forms(struct level *level);

/* Whether a terrain is one of those forms, which no file names. */
static inline bool is_door_form(const struct level *level, size_t terrain)
{
    return terrain >= level->terrains.count - level->door_forms;
}

#endif
