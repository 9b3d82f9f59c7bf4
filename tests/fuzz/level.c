/* A libFuzzer target for level files. Whatever loads must read back as it is written or saved. */
#include "loaded.h"

static void require_round_trip(const struct level *level, enum write_style style)
{
    struct level *again = reloaded(level, style);
    char *whole = written(level, WRITE_SELF_CONTAINED);
    char *whole_again = written(again, WRITE_SELF_CONTAINED);

    if (strcmp(whole, whole_again) != 0)
        abort();
    free(whole);
    free(whole_again);
    level_free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    struct level *level = load_input("fuzz.ini", bytes, size, NEED_NOTHING);

    if (level) {
        require_round_trip(level, WRITE_TIDY);
        require_round_trip(level, WRITE_SELF_CONTAINED);
        require_savable("fuzz.ini", bytes, size);
    }
    level_free(level);
    return 0;
}
