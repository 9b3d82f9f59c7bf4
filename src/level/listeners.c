/* A sorted index of a level's triggers. */
#include "level/listeners.h"

#include "level/definitions.h"

static uint64_t trigger_key(enum trigger_type type, const char *subject, const char *object)
{
    return gr_hash_step(gr_hash_step(gr_hash_text(subject), type), gr_hash_text(object));
}

static int compare_listeners(const void *left, const void *right)
{
    const struct listener *a = left, *b = right;

    if (a->key != b->key)
        return a->key < b->key ? -1 : 1;
    return a->turns != b->turns ? a->turns - b->turns : (int)a->event - (int)b->event;
}

/* `known` holds the plates so far. */
static void add_plate(struct level *level, const struct trigger *trigger, gr_table *known)
{
    struct plate plate = {trigger->subject, trigger->object,
                          .object = (const struct object_kind *)definition_find(
                              level, SECTION_OBJECT, trigger->object)};
    const uint64_t key = trigger_key(TRIGGER_COVER, trigger->subject, trigger->object);

    if (!definition_number(level, SECTION_TERRAIN, trigger->subject, &plate.terrain) ||
        (*gr_table_entry(known, gr_hash_key(key)))++ > 0)
        return;
    level->listeners.is_plate[plate.terrain] = true;
    GR_LIST_ADD(level->listeners.plates, plate);
}

void listeners_build(struct level *level)
{
    struct listeners *listeners = &level->listeners;
    gr_table plates = {0};

    GR_LIST_EACH (event, level->events) {
        GR_LIST_EACH (trigger, event->when) {
            GR_LIST_ADD(
                listeners->list,
                (struct listener){trigger_key(trigger->type, trigger->subject, trigger->object),
                                  trigger->turns, (uint32_t)(event - level->events.at)});
            listeners->types |= 1U << trigger->type;
            if (waits_on_plate(trigger))
                add_plate(level, trigger, &plates);
        }
    }
    if (listeners->list.count > 1)
        qsort(listeners->list.at, listeners->list.count, sizeof(struct listener),
              compare_listeners);
    gr_table_free(&plates);
}

void listeners_free(struct listeners *listeners)
{
    free(listeners->list.at);
    free(listeners->plates.at);
}

/* How many listeners have a key below `key`, or with `inclusive` no more than it. */
static size_t count_before(const struct listeners *listeners, uint64_t key, bool inclusive)
{
    size_t low = 0, high = listeners->list.count;

    while (low < high) {
        const size_t middle = (low + high) / 2;
        if (listeners->list.at[middle].key < key ||
            (inclusive && listeners->list.at[middle].key == key))
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

struct listener_range listeners_find(const struct listeners *listeners, enum trigger_type type,
                                     const char *subject, const char *object)
{
    if (!(listeners->types >> type & 1))
        return (struct listener_range){0};

    const uint64_t key = trigger_key(type, subject, object);
    const size_t first = count_before(listeners, key, false);
    return (struct listener_range){listeners->list.at + first,
                                   count_before(listeners, key, true) - first};
}
