/* Says who acts next. The turns are in a binary heap, by time and then by the order of adding. */
#include "grid/array.h"

struct entry {
    uint64_t time, serial;
    uint32_t id;
};

struct gr_schedule {
    struct entry *heap; /* entry i comes before entries 2i + 1 and 2i + 2 */
    size_t count, capacity;
    uint64_t now, next_serial;
};

/* The clock may wrap, as no two waiting turns are more than INT32_MAX apart. */
static bool comes_before(const struct entry *a, const struct entry *b)
{
    return a->time == b->time ? a->serial < b->serial : b->time - a->time <= INT32_MAX;
}

static int compare_entries(const void *a, const void *b)
{
    return comes_before(b, a) - comes_before(a, b);
}

static gr_turn turn_of(const gr_schedule *schedule, const struct entry *entry)
{
    return (gr_turn){entry->id, (int32_t)(entry->time - schedule->now)};
}

/* Puts `entry` in the gap at `index`, or as far above it as it belongs. */
static void sift_up(gr_schedule *schedule, size_t index, struct entry entry)
{
    struct entry *heap = schedule->heap;

    for (; index > 0 && comes_before(&entry, &heap[(index - 1) / 2]); index = (index - 1) / 2)
        heap[index] = heap[(index - 1) / 2];
    heap[index] = entry;
}

/* Puts `entry` in the gap at `index`, or as far below it as it belongs. */
static void sift_down(gr_schedule *schedule, size_t index, struct entry entry)
{
    struct entry *heap = schedule->heap;

    for (size_t child = 2 * index + 1; child < schedule->count; child = 2 * index + 1) {
        if (child + 1 < schedule->count && comes_before(&heap[child + 1], &heap[child]))
            child++;
        if (comes_before(&entry, &heap[child]))
            break;
        heap[index] = heap[child];
        index = child;
    }
    heap[index] = entry;
}

gr_schedule *gr_schedule_new(void)
{
    return calloc(1, sizeof(gr_schedule));
}

void gr_schedule_free(gr_schedule *schedule)
{
    if (schedule)
        free(schedule->heap);
    free(schedule);
}

gr_status gr_schedule_add(gr_schedule *schedule, uint32_t id, int32_t delay)
{
    if (delay < 0)
        return GR_INVALID;

    struct entry *heap =
        gr_array_reserve(schedule->heap, &schedule->capacity, schedule->count + 1, sizeof *heap);
    if (!heap)
        return GR_NO_MEMORY;
    schedule->heap = heap;
    sift_up(schedule, schedule->count++,
            (struct entry){schedule->now + (uint64_t)delay, schedule->next_serial++, id});
    return GR_OK;
}

gr_status gr_schedule_next(gr_schedule *schedule, gr_turn *turn)
{
    if (schedule->count == 0)
        return GR_NOT_FOUND;
    *turn = turn_of(schedule, &schedule->heap[0]);
    schedule->now = schedule->heap[0].time;
    schedule->count--;
    sift_down(schedule, 0, schedule->heap[schedule->count]);
    return GR_OK;
}

/* It builds the heap again from the turns that stay, in the front of the same array. */
gr_status gr_schedule_remove(gr_schedule *schedule, uint32_t id)
{
    const size_t before = schedule->count;

    schedule->count = 0;
    for (size_t i = 0; i < before; i++)
        if (schedule->heap[i].id != id)
            sift_up(schedule, schedule->count++, schedule->heap[i]);
    return schedule->count < before ? GR_OK : GR_NOT_FOUND;
}

/* It sorts the heap in place, as a sorted array is still a heap. */
size_t gr_schedule_list(gr_schedule *schedule, gr_turn *turns, size_t capacity)
{
    if (capacity > 0 && schedule->count > 0)
        qsort(schedule->heap, schedule->count, sizeof *schedule->heap, compare_entries);
    for (size_t i = 0; i < capacity && i < schedule->count; i++)
        turns[i] = turn_of(schedule, &schedule->heap[i]);
    return schedule->count;
}
