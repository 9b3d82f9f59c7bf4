/* Finds a floor's rooms by id. A generated floor may have several of one id, or none. */
#ifndef RULES_ROOM_INDEX_H
#define RULES_ROOM_INDEX_H

#include "level/floor.h"

/* The rooms of one id form a chain, in the floor's order. A number is an index plus 1, or else 0.
 */
struct room_index {
    gr_table first;
    uint32_t *next;
};

struct room_index room_index_new(const struct floor *floor);
void room_index_free(struct room_index *index);

/* These give NULL when there are no more. */
const struct room *first_room_named(const struct room_index *index, const struct floor *floor,
                                    const char *id);
const struct room *next_room_named(const struct room_index *index, const struct floor *floor,
                                   const struct room *room);

/* Loops over the rooms of a game's floor that have an id. */
#define ROOMS_NAMED_EACH(each, game, id)                                                           \
    for (const struct room *(each) = first_room_named(&(game)->room_index, (game)->floor, id);     \
         (each); (each) = next_room_named(&(game)->room_index, (game)->floor, each))

#endif
