/*
 * A libFuzzer target for bare rows, Moving AI maps and XML mazes. Each input is read as all three,
 * and whatever loads must convert to a level file with the same cells. Put a map of each format in
 * the corpus.
 */
#include "level/formats/ends.h"
#include "loaded.h"

static void require_same_when_converted(const struct level *level)
{
    const struct plan *plan = &level->plan;
    struct level *again = reloaded(level, WRITE_TIDY);

    if (again->moves != level->moves || again->frame_ms != level->frame_ms ||
        again->plan.width != plan->width || again->plan.height != plan->height ||
        memcmp(again->plan.cells, plan->cells, (size_t)plan->width * (size_t)plan->height) != 0)
        abort();
    level_free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char *const names[] = {"fuzz.txt", "fuzz.map", "fuzz.xml"};

    for (size_t i = 0; i < COUNT_OF(names); i++) {
        struct level *level = load_input(names[i], bytes, size, NEED_FLOOR);
        if (level) {
            supply_ends(level);
            require_same_when_converted(level);
            require_savable(names[i], bytes, size);
        }
        level_free(level);
    }
    return 0;
}
