/* The stored part of a game, as records. To store another member, add a row in schema.c. */
#ifndef SAVE_SCHEMA_H
#define SAVE_SCHEMA_H

#include "save/fields.h"

/* Of struct game: what needs no floor, and then what does. */
extern const struct record game_record, player_record;

extern const struct record floor_record, room_record, monster_record;

/* One of the game's lists, with a line for each element. */
struct stored_list {
    struct record record;
    size_t offset, size; /* of the list in struct game, and of an element */
    bool is_long;        /* it may grow with the floor or the run, so state_hash leaves it out */
};

/* They end with one whose size is 0. */
extern const struct stored_list stored_lists[];

/* An element of a list, or NULL past its end. */
const void *stored_element(const struct stored_list *list, const struct game *game, size_t number);

#endif
