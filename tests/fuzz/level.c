/*
 * A libFuzzer target for level files. Whatever loads must also read back as it is written.
 */
#include <string.h>

#include "level/load.h"
#include "level/write.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static char *written(const struct level *level, enum write_style style)
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);

    level_write(level, style, out);
    fclose(out);
    return text;
}

static void require_round_trip(const struct level *level, enum write_style style)
{
    char *text = written(level, style);
    struct level *again = level_load_text("again.ini", text, strlen(text), NEED_NOTHING,
                                          &(struct report){.out = stderr});
    if (!again)
        abort();

    char *whole = written(level, WRITE_SELF_CONTAINED);
    char *whole_again = written(again, WRITE_SELF_CONTAINED);
    if (strcmp(whole, whole_again) != 0)
        abort();
    free(text);
    free(whole);
    free(whole_again);
    level_free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    char *messages;
    size_t length;
    struct report report = {.out = open_memstream(&messages, &length)};
    struct level *level =
        level_load_text("fuzz.ini", (const char *)bytes, size, NEED_NOTHING, &report);

    fclose(report.out);
    if (strchr(messages, '\033') || (!level && length == 0))
        abort();
    if (level) {
        require_round_trip(level, WRITE_TIDY);
        require_round_trip(level, WRITE_SELF_CONTAINED);
    }
    free(messages);
    level_free(level);
    return 0;
}
