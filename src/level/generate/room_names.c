/* Names the rooms and districts of a generated floor. */
#include "gridrogue/kit.h"
#include "level/generate/generator.h"
#include "level/generate/weighted_draw.h"

enum { FEWEST_CELLS = 6 };

struct extent {
    int32_t cells;
    gr_rect rect; /* the least that holds them */
};

typedef bool cell_test(const struct generator *generator, gr_point cell);

static bool is_in_vault(const struct generator *generator, gr_point cell)
{
    return *generator_flags(generator, cell) & CELL_VAULT;
}

static struct extent measure(const struct generator *generator, gr_rect area, cell_test *counts)
{
    gr_point low = {INT32_MAX, INT32_MAX};
    gr_point high = {0, 0};
    int32_t cells = 0;
    for (gr_point cell = {0, area.y}; cell.y < area.y + area.h; cell.y++) {
        for (cell.x = area.x; cell.x < area.x + area.w; cell.x++) {
            if (!counts(generator, cell))
                continue;
            low = (gr_point){GR_MIN(low.x, cell.x), GR_MIN(low.y, cell.y)};
            high = (gr_point){GR_MAX(high.x, cell.x), cell.y};
            cells++;
        }
    }
    return (struct extent){cells, {low.x, low.y, high.x - low.x + 1, high.y - low.y + 1}};
}

/* The largest part of an area that lies wholly to one side of its vaults. */
static gr_rect clear_of_vaults(const struct generator *generator, gr_rect area)
{
    const struct extent vaults = measure(generator, area, is_in_vault);
    if (vaults.cells == 0)
        return area;
    const gr_rect hole = vaults.rect;
    const gr_rect parts[] = {
        {area.x, area.y, hole.x - area.x, area.h},
        {area.x, area.y, area.w, hole.y - area.y},
        {hole.x + hole.w, area.y, area.x + area.w - hole.x - hole.w, area.h},
        {area.x, hole.y + hole.h, area.w, area.y + area.h - hole.y - hole.h},
    };
    gr_rect largest = parts[0];
    for (size_t i = 1; i < GR_COUNT_OF(parts); i++)
        if (parts[i].w * parts[i].h > largest.w * largest.h)
            largest = parts[i];
    return largest;
}

void name_areas(struct generator *generator)
{
    struct floor *floor = generator->floor;
    const struct level *level = floor->level;
    const enum layout layout = generator->recipe->layout;
    struct weighted_draw places = {0};
    for (size_t i = 0; i < level->places.count; i++)
        if (level->places.at[i].layout == LAYOUT_DRAWN || level->places.at[i].layout == layout)
            weighted_draw_add(&places, i, level->places.at[i].rarity, generator->depth);

    size_t plain = gr_rng_below(generator->rng, PLAIN_NAMES);
    for (size_t i = 0; i < generator->areas.count; i++) {
        /*
         * Where there are more areas than a level may have rooms, those left out are spread evenly.
         */
        if (gr_rng_below(generator->rng, (uint32_t)(generator->areas.count - i)) >=
            MAX_ROOMS - floor->rooms.count)
            continue;
        const struct extent open = measure(
            generator, clear_of_vaults(generator, generator->areas.at[i]), generator_is_open);
        if (open.cells < FEWEST_CELLS)
            continue;
        plain = (plain + 1) % PLAIN_NAMES;
        struct kind_info info = {.id = styles[layout].names[plain].id,
                                 .name = styles[layout].names[plain].name,
                                 .description = ""};
        if (places.count > 0) {
            const struct place *place =
                &level->places.at[weighted_draw_deal(&places, generator->rng)];
            info = place->info;
            GR_LIST_ADD(generator->furnishings, (struct furnishing){place, open.rect});
        }
        GR_LIST_ADD(floor->rooms, (struct room){info, open.rect});
    }
    weighted_draw_free(&places);
}
