/* Tests the schedule of turns. */
#include <string.h>

#include "support/allocation.h"
#include "support/test.h"

enum { OPERATIONS = 2000 };

/* The reference: a list that is kept in order. */
struct queue {
    gr_turn turns[OPERATIONS];
    size_t count;
};

static void add_to_both(gr_schedule *schedule, struct queue *queue, gr_turn turn)
{
    size_t i = queue->count++;

    for (; i > 0 && queue->turns[i - 1].delay > turn.delay; i--)
        queue->turns[i] = queue->turns[i - 1];
    queue->turns[i] = turn;
    require(gr_schedule_add(schedule, turn.id, turn.delay) == GR_OK, "not added");
}

static void take_from_both(gr_schedule *schedule, struct queue *queue)
{
    gr_turn turn;

    require(gr_schedule_next(schedule, &turn) == (queue->count ? GR_OK : GR_NOT_FOUND), "status");
    if (queue->count == 0)
        return;
    require(memcmp(&turn, queue->turns, sizeof turn) == 0, "%u came out of turn", turn.id);
    queue->count--;
    for (size_t i = 0; i < queue->count; i++)
        queue->turns[i] = (gr_turn){queue->turns[i + 1].id, queue->turns[i + 1].delay - turn.delay};
}

static void remove_from_both(gr_schedule *schedule, struct queue *queue, uint32_t id)
{
    size_t kept = 0;

    for (size_t i = 0; i < queue->count; i++)
        if (queue->turns[i].id != id)
            queue->turns[kept++] = queue->turns[i];
    require(gr_schedule_remove(schedule, id) == (kept < queue->count ? GR_OK : GR_NOT_FOUND), "id");
    queue->count = kept;
}

/* Frees the schedule, and returns one made from its list. */
static gr_schedule *saved_and_restored(gr_schedule *schedule)
{
    gr_turn turns[OPERATIONS];
    const size_t count = gr_schedule_list(schedule, turns, OPERATIONS);
    gr_schedule *restored = gr_schedule_new();

    for (size_t i = 0; i < count; i++)
        require(gr_schedule_add(restored, turns[i].id, turns[i].delay) == GR_OK, "not restored");
    gr_schedule_free(schedule);
    return restored;
}

TEST_EACH(turns_come_as_from_a_sorted_list_even_across_saves, 12)
{
    const int32_t longest = _i % 2 ? 5 : INT32_MAX;
    gr_rng rng = gr_rng_seed(_i, 0);
    gr_schedule *schedule = gr_schedule_new();
    struct queue queue = {0};

    for (int i = 0; i < OPERATIONS; i++) {
        const uint32_t choice = gr_rng_below(&rng, 100), id = gr_rng_below(&rng, 40);
        gr_turn first;
        if (choice < 52)
            add_to_both(schedule, &queue, (gr_turn){id, gr_rng_between(&rng, 0, longest)});
        else if (choice < 92)
            take_from_both(schedule, &queue);
        else if (choice < 97)
            remove_from_both(schedule, &queue, id);
        else if (choice < 99)
            require(gr_schedule_list(schedule, &first, 1) == queue.count, "the count is wrong");
        else
            schedule = saved_and_restored(schedule);
    }
    gr_schedule_free(schedule);
}

TEST(a_refused_turn_is_not_added)
{
    gr_schedule *schedule = gr_schedule_new();

    ck_assert_int_eq(gr_schedule_add(schedule, 1, -1), GR_INVALID);
    fail_allocation_after(0);
    const gr_status status = gr_schedule_add(schedule, 1, 1);
    ck_assert(allocation_failed() && status == GR_NO_MEMORY);
    ck_assert_uint_eq(gr_schedule_list(schedule, NULL, 0), 0);
    gr_schedule_free(schedule);
    gr_schedule_free(NULL);
}
