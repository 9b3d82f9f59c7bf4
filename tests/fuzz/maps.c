/*
 * A libFuzzer target for bare rows, Moving AI maps and XML mazes. Each input is read as all three,
 * and whatever loads must convert to a level file with the same cells. Put a map of each format in
 * the corpus.
 */
#include "level/import/default_endpoints.h"
#include "loaded.h"

static void require_same_when_converted(const struct level *level)
{
    const struct glyph_map *glyph_map = &level->glyph_map;
    struct level *again = reloaded(level, WRITE_TIDY);

    if (again->moves != level->moves || again->frame_ms != level->frame_ms ||
        again->glyph_map.width != glyph_map->width ||
        again->glyph_map.height != glyph_map->height ||
        memcmp(again->glyph_map.cells, glyph_map->cells,
               (size_t)glyph_map->width * (size_t)glyph_map->height) != 0)
        abort();
    level_free(again);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    static const char *const names[] = {"fuzz.txt", "fuzz.map", "fuzz.xml"};

    for (size_t i = 0; i < GR_COUNT_OF(names); i++) {
        struct level *level = load_input(names[i], bytes, size, NEED_FLOOR);
        if (level) {
            supply_endpoints(level);
            require_same_when_converted(level);
            require_savable(names[i], bytes, size);
        }
        level_free(level);
    }
    return 0;
}
