/* Chains together the rooms of each id. */
#include "rules/room_index.h"

struct room_index room_index_new(const struct floor *floor)
{
    struct room_index index = {.next = gr_allocate(floor->rooms.count, sizeof(uint32_t))};

    for (size_t number = floor->rooms.count; number > 0; number--) {
        uint32_t *first =
            gr_table_entry(&index.first, gr_text_key(floor->rooms.at[number - 1].info.id));

        index.next[number - 1] = *first;
        *first = (uint32_t)number;
    }
    return index;
}

void room_index_free(struct room_index *index)
{
    gr_table_free(&index->first);
    free(index->next);
    *index = (struct room_index){0};
}

static const struct room *numbered_room(const struct floor *floor, uint32_t number)
{
    return number > 0 ? &floor->rooms.at[number - 1] : NULL;
}

const struct room *first_room_named(const struct room_index *index, const struct floor *floor,
                                    const char *id)
{
    uint32_t number;
    return gr_table_find(&index->first, gr_text_key(id), &number) ? numbered_room(floor, number)
                                                                  : NULL;
}

const struct room *next_room_named(const struct room_index *index, const struct floor *floor,
                                   const struct room *room)
{
    return numbered_room(floor, index->next[room - floor->rooms.at]);
}
