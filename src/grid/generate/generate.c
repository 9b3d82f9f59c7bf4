/* Runs a generator on a draft, and hands the result to the grid and the caller. */
#include <stdlib.h>

#include "grid/generate/draft.h"

enum { MIN_SIDE = 7, MIN_ROOM_WIDTH = 8, MIN_ROOM_HEIGHT = 6 };

/* Seeds are shared and saved, so what these defaults draw must not change between releases. */
static const struct {
    void (*draw)(struct draft *draft);
    gr_map_options defaults;
} kinds[] = {
    {gr_draw_rooms, {GR_MAP_ROOMS, 22, 8, .loops = 20}},
    {gr_draw_caves, {GR_MAP_CAVES, 18, 8, .pillars = 20}},
    {gr_draw_maze, {GR_MAP_MAZE, MIN_ROOM_WIDTH, MIN_ROOM_HEIGHT, .loops = 0}},
    {gr_draw_halls, {GR_MAP_HALLS, 30, 15, .loops = 40, .pillars = 95}},
    {gr_draw_town, {GR_MAP_TOWN, 14, 7, .loops = 70, .pillars = 80, .water = 50}},
    {gr_draw_cavern, {GR_MAP_CAVERN, 28, 12, .pillars = 20, .water = 28}},
};

enum { KINDS = sizeof kinds / sizeof *kinds };

gr_map_options gr_map_defaults(gr_map_kind kind)
{
    return (unsigned)kind < KINDS ? kinds[kind].defaults : (gr_map_options){.kind = kind};
}

static bool is_within(int32_t number, int32_t low, int32_t high)
{
    return low <= number && number <= high;
}

static bool are_valid(gr_map_options options)
{
    return (unsigned)options.kind < KINDS &&
           is_within(options.room_width, MIN_ROOM_WIDTH, GR_MAX_SIDE) &&
           is_within(options.room_height, MIN_ROOM_HEIGHT, GR_MAX_SIDE) &&
           is_within(options.loops, 0, 100) && is_within(options.pillars, 0, 100) &&
           is_within(options.water, 0, 100);
}

static gr_status load_into(gr_grid *grid, struct draft *draft)
{
    const size_t area = draft_area(draft);
    uint8_t *costs = gr_draft_allocate(draft, area, sizeof *costs);
    bool *transparent = gr_draft_allocate(draft, area, sizeof *transparent);
    gr_status status = GR_NO_MEMORY;

    if (!draft->out_of_memory) {
        for (size_t i = 0; i < area; i++) {
            transparent[i] = draft->cells[i] != DRAFT_ROCK;
            costs[i] = transparent[i] && draft->cells[i] != DRAFT_WATER;
        }
        status = gr_grid_load(grid, costs, transparent);
    }
    free(costs);
    free(transparent);
    return status;
}

/* Counts the cells that have `value`, from x,y eastwards, up to `most`. */
static int32_t run_length(const struct draft *draft, int32_t x, int32_t y, uint8_t value,
                          int32_t most)
{
    int32_t count = 0;
    while (count < most && *draft_at(draft, x + count, y) == value)
        count++;
    return count;
}

/* Erases and returns a rectangle of like cells from x,y: as wide as can be, and then as tall. */
static gr_rect take_rect(struct draft *draft, int32_t x, int32_t y)
{
    const uint8_t value = *draft_at(draft, x, y);
    gr_rect rect = {x, y, run_length(draft, x, y, value, draft->width - x), 1};

    while (run_length(draft, x, y + rect.h, value, rect.w) == rect.w)
        rect.h++;
    gr_draft_fill(draft, rect, DRAFT_ROCK);
    return rect;
}

static void report_features(struct draft *draft, gr_feature_visitor *visit, void *context)
{
    static const gr_feature features[] = {[DRAFT_DOOR] = GR_FEATURE_DOOR,
                                          [DRAFT_CORRIDOR] = GR_FEATURE_CORRIDOR,
                                          [DRAFT_WATER] = GR_FEATURE_WATER,
                                          [DRAFT_BRIDGE] = GR_FEATURE_BRIDGE};

    for (size_t i = 0; i < draft->room_count; i++)
        visit(context, GR_FEATURE_ROOM, draft->rooms[i]);
    for (int32_t y = 1; y < draft->height - 1; y++)
        for (int32_t x = 1; x < draft->width - 1; x++) {
            const uint8_t value = *draft_at(draft, x, y);
            if (value > DRAFT_FLOOR)
                visit(context, features[value], take_rect(draft, x, y));
        }
}

gr_status gr_generate(gr_grid *grid, gr_rng *rng, gr_map_options options, gr_feature_visitor *visit,
                      void *context)
{
    const gr_rect bounds = gr_grid_bounds(grid);
    gr_rng fork = *rng;
    struct draft draft = {.width = bounds.w, .height = bounds.h, .options = options, .rng = &fork};

    if (bounds.w < MIN_SIDE || bounds.h < MIN_SIDE || !are_valid(options))
        return GR_INVALID;
    draft.cells = gr_draft_allocate(&draft, draft_area(&draft), sizeof *draft.cells);
    if (!draft.cells)
        return GR_NO_MEMORY;

    kinds[options.kind].draw(&draft);
    const gr_status status = load_into(grid, &draft);
    if (status == GR_OK) {
        *rng = fork;
        if (visit)
            report_features(&draft, visit, context);
    }
    free(draft.cells);
    free(draft.rooms);
    return status;
}

struct room_listener {
    gr_room_visitor *visit;
    void *context;
};

static void pass_on_room(void *context, gr_feature feature, gr_rect area)
{
    const struct room_listener *listener = context;
    if (feature == GR_FEATURE_ROOM)
        listener->visit(listener->context, area);
}

gr_status gr_generate_rooms(gr_grid *grid, gr_rng *rng, gr_room_visitor *visit, void *context)
{
    return gr_generate(grid, rng, gr_map_defaults(GR_MAP_ROOMS), visit ? pass_on_room : NULL,
                       &(struct room_listener){visit, context});
}

gr_status gr_generate_caves(gr_grid *grid, gr_rng *rng)
{
    return gr_generate(grid, rng, gr_map_defaults(GR_MAP_CAVES), NULL, NULL);
}

gr_status gr_generate_maze(gr_grid *grid, gr_rng *rng)
{
    return gr_generate(grid, rng, gr_map_defaults(GR_MAP_MAZE), NULL, NULL);
}
