/*
 * A libFuzzer target for bare rows, Moving AI maps and XML mazes. Each input is read as all three,
 * and whatever loads must convert to a level file with the same cells. Put a map of each format in
 * the corpus.
 */
#include <string.h>

#include "level/formats/ends.h"
#include "level/load.h"
#include "level/write.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static void require_same_when_converted(const struct level *level)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);

    level_write(level, WRITE_TIDY, out);
    fclose(out);

    const struct plan *plan = &level->plan;
    struct level *again =
        level_load_text("again.ini", text, size, NEED_FLOOR, &(struct report){.out = stderr});
    if (!again || again->moves != level->moves || again->frame_ms != level->frame_ms ||
        again->plan.width != plan->width || again->plan.height != plan->height ||
        memcmp(again->plan.cells, plan->cells, (size_t)plan->width * (size_t)plan->height) != 0)
        abort();
    level_free(again);
    free(text);
}

static void read_as(const char *name, const char *text, size_t size)
{
    char *messages;
    size_t length;
    struct report report = {.out = open_memstream(&messages, &length)};
    struct level *level = level_load_text(name, text, size, NEED_FLOOR, &report);

    fclose(report.out);
    if (strchr(messages, '\033') || (!level && length == 0))
        abort();
    if (level) {
        supply_ends(level);
        require_same_when_converted(level);
    }
    free(messages);
    level_free(level);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char *const names[] = {"fuzz.txt", "fuzz.map", "fuzz.xml"};

    for (size_t i = 0; i < COUNT_OF(names); i++)
        read_as(names[i], (const char *)bytes, size);
    return 0;
}
