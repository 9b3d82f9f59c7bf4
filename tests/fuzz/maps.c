/*
 * A libFuzzer target for bare rows, Moving AI maps and XML mazes. Each input is read as all three,
 * and with a list of walls. Whatever loads must convert to a level file with the same cells.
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

static void read_with_listed_walls(const uint8_t *bytes, size_t size)
{
    gr_strbuf buffer;
    struct level *level = level_load_with_walls(write_part("fuzz.txt", (gr_bytes){bytes, size}),
                                                size % 2 ? "#X█" : "1|-+ ", NEED_FLOOR,
                                                &(gr_diagnostics){.out = gr_strbuf_open(&buffer)});

    require_printable(&buffer);
    if (level) {
        supply_endpoints(level);
        require_same_when_converted(level);
    }
    level_free(level);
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
    read_with_listed_walls(bytes, size);
    return 0;
}
