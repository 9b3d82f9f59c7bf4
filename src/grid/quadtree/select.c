/*
 * Hoare's quickselect, with no branch that depends on a single item.
 *
 * A comparison with a good pivot is a coin toss, and a wrong guess costs the processor as much as
 * moving several items. So every item is moved, and the comparison only decides where to.
 */
#include "grid/quadtree/select.h"

#include <string.h>

enum {
    MAX_SAMPLE = 63,
    SLACK_PARTS = 256, /* a split is near enough within one such part of the items */
};

/* Items are compared by a field, which is the offset of a measure or of the id. */
static inline uint32_t field_of(const struct measured *item, size_t field)
{
    uint32_t value;
    memcpy(&value, (const char *)item + field, sizeof value);
    return value;
}

/* Lomuto's partition. It moves the items below `pivot` to the front, and returns their number. */
static uint32_t partition(struct measured *items, uint32_t count, size_t field, uint64_t pivot)
{
    struct measured *front = items;

    for (struct measured *each = items; each < items + count; each++) {
        const bool is_below = field_of(each, field) < pivot;
        const struct measured item = *each;
        *each = *front;
        *front = item;
        front += is_below;
    }
    return (uint32_t)(front - items);
}

/*
 * Returns a value that is likely to have about `wanted` others below it. It ranks a sample by
 * comparing every pair, so the sample is kept to about the square root of the count.
 */
static uint32_t guess_pivot(const struct measured *items, uint32_t count, size_t field,
                            uint32_t wanted)
{
    const int32_t root = 1 << (32 - __builtin_clz(count)) / 2;
    const uint32_t size = (uint32_t)min_i32(root - 1, MAX_SAMPLE) | 1, step = count / size;
    const uint32_t rank = (uint32_t)((uint64_t)wanted * size / count);
    const struct measured *first = items + (count - step * (size - 1)) / 2;
    uint32_t sample[MAX_SAMPLE], pivot = 0;

    for (size_t i = 0; i < size; i++)
        sample[i] = field_of(&first[i * step], field);
    for (uint32_t i = 0; i < size; i++) {
        uint32_t below = 0;
        for (uint32_t j = 0; j < size; j++)
            below += sample[j] < sample[i];
        const uint32_t candidate = sample[i] & -(uint32_t)(below <= rank);
        pivot = candidate > pivot ? candidate : pivot;
    }
    return pivot;
}

/* Just the items before `first` are less than `value`, and those from there to `end` equal it. */
struct run {
    uint32_t value, first, end;
};

/*
 * Returns an empty run within `slack` of `wanted`, or else the whole run of equals that holds it.
 * Invariant: it is from `low` to just before `high`, and no run crosses either of those.
 */
static struct run find_run(struct measured *items, uint32_t count, size_t field, uint32_t wanted,
                           uint32_t slack)
{
    for (uint32_t low = 0, high = count;;) {
        const uint32_t pivot = guess_pivot(items + low, high - low, field, wanted - low);
        uint32_t place = low + partition(items + low, high - low, field, pivot);

        if (place - (wanted - slack) <= 2 * slack)
            return (struct run){pivot, place, place};
        if (place == low) {
            /* The pivot is the least value. To make headway, set aside all that equal it. */
            place += partition(items + low, high - low, field, (uint64_t)pivot + 1);
            if (place > wanted)
                return (struct run){pivot, low, place};
        }
        low = place <= wanted ? place : low;
        high = place <= wanted ? high : place;
    }
}

uint32_t gr_select_id(struct measured *items, uint32_t count, uint32_t wanted)
{
    /* Ids are often handed out in order. */
    for (uint32_t i = 1; i < count; i++)
        if (items[i].id < items[i - 1].id)
            return find_run(items, count, offsetof(struct measured, id), wanted, 0).value;
    return items[wanted].id;
}

struct split gr_select(struct measured *items, uint32_t count, enum measure measure,
                       uint32_t wanted, uint32_t leeway)
{
    const uint32_t slack = leeway > 0 ? count / SLACK_PARTS : 0;
    const struct run run = find_run(
        items, count, offsetof(struct measured, of) + measure * sizeof(uint32_t), wanted, slack);
    const uint64_t least_key = (uint64_t)run.value << 32;
    const uint32_t before = wanted - run.first, after = run.end - wanted;

    if (run.first == run.end || (before <= after && before <= leeway))
        return (struct split){least_key, run.first};
    if (after <= leeway)
        return (struct split){least_key + (UINT64_C(1) << 32), run.end};

    return (struct split){least_key | gr_select_id(items + run.first, run.end - run.first, before),
                          wanted};
}
