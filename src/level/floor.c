/* Builds a floor from its level, and the grid and the quadtree that go with it. */
#include "level/floor.h"

#include "level/generate/generator.h"
#include "level/place_symbol.h"
#include "level/strew.h"

struct floor *floor_new(const struct level *level, int32_t width, int32_t height)
{
    struct floor *floor = gr_allocate(1, sizeof *floor);
    *floor = (struct floor){.level = level, .width = width, .height = height};
    floor->terrain = gr_allocate(floor_area(floor), sizeof *floor->terrain);
    return floor;
}

struct floor *floor_copy(const struct floor *floor)
{
    struct floor *copy = gr_copy_array(floor, 1, sizeof *floor);

    copy->terrain = gr_copy_array(floor->terrain, floor_area(floor), sizeof *floor->terrain);
    GR_LIST_UNSHARE(copy->monsters);
    GR_LIST_UNSHARE(copy->items);
    GR_LIST_UNSHARE(copy->objects);
    GR_LIST_UNSHARE(copy->rooms);
    return copy;
}

void floor_free(struct floor *floor)
{
    if (!floor)
        return;
    free(floor->terrain);
    free(floor->monsters.at);
    free(floor->items.at);
    free(floor->objects.at);
    free(floor->rooms.at);
    free(floor);
}

static struct floor *build_drawn(const struct level *level, int32_t depth, gr_rng *rng)
{
    const struct glyph_map *glyph_map = &level->glyph_map;
    struct floor *floor = floor_new(level, glyph_map->width, glyph_map->height);

    /* Nearly every cell is mere terrain, and takes one look-up. Rock, being 0, is there already. */
    uint8_t terrain[MAX_SYMBOLS] = {0};
    bool is_mere_terrain[MAX_SYMBOLS] = {false};
    for (size_t i = 0; i < level->legend.count; i++) {
        const struct symbol symbol = level->legend.at[i];
        if (symbol.type == SYMBOL_TERRAIN && !terrain_is_exit(&level->terrains.at[symbol.index])) {
            is_mere_terrain[i] = true;
            terrain[i] = (uint8_t)symbol.index;
        }
    }

    struct placer placer = {floor, rng, .depth = depth};
    const uint8_t *from = glyph_map->cells;
    uint8_t *to = floor->terrain;
    for (int32_t y = 0, width = glyph_map->width; y < glyph_map->height; y++) {
        for (int32_t x = 0; x < width; x++, from++, to++) {
            if (is_mere_terrain[*from])
                *to = terrain[*from];
            else
                place_symbol(&placer, (gr_point){x, y}, level->legend.at[*from]);
        }
    }
    placer_deal(&placer);
    placer_free(&placer);

    GR_LIST_EACH (room, level->rooms)
        GR_LIST_ADD(floor->rooms, *room);
    return floor;
}

/* Each level of a depth has its own random stream, so that equal recipes give different floors. */
struct floor *floor_build(const struct level *level, uint64_t seed, int32_t depth)
{
    gr_rng rng = gr_rng_seed(seed, (uint64_t)level->sibling << 32 | (uint64_t)depth);
    const int32_t drawn_for = recipe_depth(&level->recipe, depth);
    struct floor *floor = level->recipe.layout == LAYOUT_DRAWN
                              ? build_drawn(level, drawn_for, &rng)
                              : generate_floor(level, drawn_for, &rng);
    strew_floor(floor, drawn_for, &rng);
    return floor;
}

static gr_grid *build_grid(const struct floor *floor, gr_moves moves,
                           const uint8_t cost_of[MAX_TERRAINS],
                           const bool is_transparent[MAX_TERRAINS])
{
    const size_t area = floor_area(floor);
    const uint8_t *terrain = floor->terrain;
    uint8_t *costs = gr_allocate(area, sizeof *costs);
    bool *transparent = gr_allocate(area, sizeof *transparent);
    for (size_t i = 0; i < area; i++) {
        costs[i] = cost_of[terrain[i]];
        transparent[i] = is_transparent[terrain[i]];
    }
    gr_grid *grid = gr_check_alloc(gr_grid_new(floor->width, floor->height, moves));
    gr_check_memory(gr_grid_load(grid, costs, transparent));
    free(costs);
    free(transparent);
    return grid;
}

gr_grid *floor_grid_with_costs(const struct floor *floor, gr_moves moves,
                               const uint8_t cost_of[MAX_TERRAINS])
{
    bool is_transparent[MAX_TERRAINS] = {false};
    for (size_t i = 0; i < floor->level->terrains.count; i++)
        is_transparent[i] = !floor->level->terrains.at[i].opaque;
    return build_grid(floor, moves, cost_of, is_transparent);
}

gr_grid *floor_grid(const struct floor *floor, gr_moves moves)
{
    uint8_t cost_of[MAX_TERRAINS] = {0};
    for (size_t i = 0; i < floor->level->terrains.count; i++)
        cost_of[i] = (uint8_t)floor->level->terrains.at[i].cost;
    return floor_grid_with_costs(floor, moves, cost_of);
}

static gr_grid *navigable_grid(const struct floor *floor, gr_moves moves)
{
    uint8_t cost_of[MAX_TERRAINS] = {0};
    bool is_transparent[MAX_TERRAINS] = {false};
    for (size_t i = 0; i < floor->level->terrains.count; i++) {
        const struct terrain_kind *terrain = &floor->level->terrains.at[i];
        cost_of[i] = terrain_is_navigable(terrain);
        is_transparent[i] = terrain_is_navigable(terrain) || !terrain->opaque;
    }
    return build_grid(floor, moves, cost_of, is_transparent);
}

gr_grid *floor_grid_from(const struct floor *floor, gr_moves moves, gr_point start)
{
    return terrain_is_navigable(floor_terrain(floor, start)) ? navigable_grid(floor, moves)
                                                             : floor_grid(floor, moves);
}

gr_quadtree *floor_room_tree(const struct floor *floor)
{
    gr_entry *entries = gr_allocate(floor->rooms.count, sizeof *entries);
    for (size_t i = 0; i < floor->rooms.count; i++)
        entries[i] = (gr_entry){(uint32_t)i, floor->rooms.at[i].rect};
    gr_quadtree *tree = gr_check_alloc(gr_quadtree_new());
    gr_check_memory(gr_quadtree_load(tree, entries, floor->rooms.count));
    free(entries);
    return tree;
}

/*
 * That is so if the harmless cells of its ring form one unbroken run, leaving aside corners that
 * stand alone.
 *
 *     ...      #.#
 *     .^.      .^.
 *     ###      ###
 *     yes      no
 */
bool floor_can_spare(const struct floor *floor, gr_point cell)
{
    static const gr_direction ring[GR_DIRECTIONS] = {GR_NORTH_WEST, GR_NORTH,      GR_NORTH_EAST,
                                                     GR_EAST,       GR_SOUTH_EAST, GR_SOUTH,
                                                     GR_SOUTH_WEST, GR_WEST};
    bool harmless[GR_DIRECTIONS];
    for (int32_t place = 0; place < GR_DIRECTIONS; place++)
        harmless[place] =
            terrain_is_harmless(floor_terrain(floor, gr_neighbour(cell, ring[place])));

    /* The ring starts at a corner, so its odd places are the sides. Count those that end a run. */
    int runs = 0;
    for (int side = 1; side < GR_DIRECTIONS; side += 2)
        runs += harmless[side] &&
                !(harmless[(side + 1) % GR_DIRECTIONS] && harmless[(side + 2) % GR_DIRECTIONS]);
    return runs <= 1;
}
