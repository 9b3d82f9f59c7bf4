/*
 * Stamps vaults into a generated floor.
 *
 * A vault covers whatever was there. Any way that led through its rectangle also crossed the ring
 * of cells round it, so joining up the ring's open cells keeps the floor in one piece:
 *
 *     ###.######      ###.######
 *     ###.######      #...######
 *     ###.######      #.########
 *     ###.......  ->  #.+...#...
 *     ##########      #.#####.##
 *     ##########      #.......##
 */
#include "level/check_map.h"
#include "level/generate/generator.h"
#include "level/generate/weighted_draw.h"
#include "level/place_symbol.h"

enum {
    CELLS_PER_VAULT = 600,
    MOST_VAULTS = MAX_ROOMS / 4,
    MARGIN = 2,       /* the ring and the rim, between a vault and the floor's edge */
    ORIENTATIONS = 8, /* four turns, each mirrored or not */
    TRIES = 40,       /* the tries at finding a place for one vault */
    TRIES_IF_ALWAYS = 400,
    PLACES_COMPARED = 8,
    FAILURES_IN_A_ROW = 8 /* after so many, the floor counts as full */
};

/* The bits of an orientation. Together they give every turn and mirror image. */
enum { ORIENT_FLIP_X = 1, ORIENT_FLIP_Y = 2, ORIENT_TRANSPOSE = 4 };

struct vault_position {
    const struct vault *vault;
    uint32_t orientation;
    gr_rect rect;
};

static struct symbol symbol_at(const struct generator *generator,
                               const struct vault_position *position, gr_point cell)
{
    const gr_rect rect = position->rect;
    const struct glyph_map *glyph_map = &position->vault->glyph_map;
    const int32_t x =
        position->orientation & ORIENT_FLIP_X ? rect.x + rect.w - 1 - cell.x : cell.x - rect.x;
    const int32_t y =
        position->orientation & ORIENT_FLIP_Y ? rect.y + rect.h - 1 - cell.y : cell.y - rect.y;
    const int32_t index = position->orientation & ORIENT_TRANSPOSE ? x * glyph_map->width + y
                                                                   : y * glyph_map->width + x;
    return generator->floor->level->legend.at[glyph_map->cells[index]];
}

static bool is_blank(const struct generator *generator, const struct vault_position *position,
                     gr_point cell)
{
    const struct symbol symbol = symbol_at(generator, position, cell);
    return symbol.type == SYMBOL_TERRAIN && symbol.index == TERRAIN_ROCK;
}

static bool is_way(const struct generator *generator, gr_point cell)
{
    return generator_is_open(generator, cell) || floor_terrain(generator->floor, cell)->key;
}

static gr_rect with_ring(gr_rect rect)
{
    return (gr_rect){rect.x - 1, rect.y - 1, rect.w + 2, rect.h + 2};
}

/* ---- Finding a place ------------------------------------------------------------------------- */

static bool propose(struct generator *generator, const struct vault *vault,
                    struct vault_position *position)
{
    const uint32_t orientation = gr_rng_below(generator->rng, ORIENTATIONS);
    const int32_t width =
        orientation & ORIENT_TRANSPOSE ? vault->glyph_map.height : vault->glyph_map.width;
    const int32_t height =
        orientation & ORIENT_TRANSPOSE ? vault->glyph_map.width : vault->glyph_map.height;
    const int32_t last_x = generator->floor->width - MARGIN - width;
    const int32_t last_y = generator->floor->height - MARGIN - height;
    const int32_t x = gr_rng_between(generator->rng, MARGIN, last_x);
    const int32_t y = gr_rng_between(generator->rng, MARGIN, last_y);
    *position = (struct vault_position){vault, orientation, {x, y, width, height}};
    return x <= last_x && y <= last_y;
}

/* The open cells under a vault and its ring, or 0 if none is dry or another vault is there. */
static int32_t cells_disturbed(const struct generator *generator, gr_rect rect)
{
    const gr_rect all = with_ring(rect);
    int32_t dry = 0, wet = 0;
    for (gr_point cell = {0, all.y}; cell.y < all.y + all.h; cell.y++) {
        for (cell.x = all.x; cell.x < all.x + all.w; cell.x++) {
            if (*generator_flags(generator, cell) & CELL_VAULT)
                return 0;
            dry += *generator_terrain(generator, cell) == TERRAIN_FLOOR;
            wet += *generator_terrain(generator, cell) == TERRAIN_WATER;
        }
    }
    return dry > 0 ? dry + wet : 0;
}

/* Of a few places that touch the floor, takes the one that disturbs it least. */
static bool find_place(struct generator *generator, const struct vault *vault,
                       struct vault_position *best)
{
    int32_t least = INT32_MAX;
    int compared = 0;
    for (int tries = vault->always ? TRIES_IF_ALWAYS : TRIES;
         tries > 0 && compared < PLACES_COMPARED; tries--) {
        struct vault_position position;
        const int32_t disturbed =
            propose(generator, vault, &position) ? cells_disturbed(generator, position.rect) : 0;
        if (disturbed == 0)
            continue;
        compared++;
        if (disturbed < least) {
            least = disturbed;
            *best = position;
        }
    }
    return compared > 0;
}

/* ---- Joining it to the floor ----------------------------------------------------------------- */

/* The direction from a cell of the ring into the rectangle. False at a corner. */
static bool find_inward(gr_rect rect, gr_point cell, gr_direction *inward)
{
    for (int side = 0; side < SIDES; side++) {
        *inward = (gr_direction)side;
        if (gr_rect_contains(rect, gr_neighbour(cell, *inward)))
            return true;
    }
    return false;
}

/*
 * Looks straight in from a cell of the ring. If an open cell or a lock of the vault lies behind
 * nothing but blanks and at most `walls` solid cells, digs through to it.
 */
static bool dig_entrance(struct generator *generator, const struct vault_position *position,
                         gr_point from, int32_t walls)
{
    gr_direction inward;
    if (!find_inward(position->rect, from, &inward))
        return false;
    gr_point end = gr_neighbour(from, inward);
    for (;; end = gr_neighbour(end, inward)) {
        if (!gr_rect_contains(position->rect, end))
            return false;
        if (is_blank(generator, position, end))
            continue;
        if (is_way(generator, end))
            break;
        if (walls-- == 0)
            return false;
    }
    for (gr_point cell = from; !gr_point_equal(cell, end); cell = gr_neighbour(cell, inward))
        *generator_terrain(generator, cell) = TERRAIN_FLOOR;
    return true;
}

/* Opens every entrance. A vault drawn without one is breached where its wall is thinnest. */
static void dig_entrances(struct generator *generator, const struct vault_position *position)
{
    const gr_rect rect = position->rect;
    const int32_t length = ring_length(rect);
    const int32_t first = gr_rng_between(generator->rng, 0, length - 1);
    bool entered = false;
    for (int32_t walls = 0; !entered && walls < length / 2; walls++)
        for (int32_t i = 0; i < length && !(entered && walls > 0); i++)
            entered |= dig_entrance(generator, position, ring_cell(rect, first + i), walls);
}

/* Opens the ring, but for its longest stretch of wall if `spare`. Returns one of its open cells. */
static gr_point join_ring(struct generator *generator, gr_rect rect, bool spare)
{
    const int32_t length = ring_length(rect);
    int32_t longest = 0;
    int32_t after_longest = 0;
    for (int32_t place = 0, stretch = 0; spare && place < 2 * length; place++) {
        stretch = generator_is_open(generator, ring_cell(rect, place)) ? 0 : stretch + 1;
        if (stretch > longest) {
            longest = stretch;
            after_longest = place + 1;
        }
    }
    for (int32_t i = 0; i < length - longest; i++)
        *generator_terrain(generator, ring_cell(rect, after_longest + i)) = TERRAIN_FLOOR;
    return ring_cell(rect, after_longest);
}

/* Floor that shows through a vault's blanks may now be walled in, and is then filled. */
static void fill_pockets(struct generator *generator, const struct vault_position *position,
                         gr_point outside)
{
    const gr_rect all = with_ring(position->rect);
    bool *reached = gr_allocate((size_t)all.w * (size_t)all.h, sizeof *reached);
    struct cell_pool front = {0};
    cell_pool_add(&front, outside);
    for (gr_point cell; take_random_cell(generator, &front, &cell);) {
        for (int side = 0; side < SIDES; side++) {
            const gr_point next = gr_neighbour(cell, (gr_direction)side);
            const int32_t index = (next.y - all.y) * all.w + next.x - all.x;
            if (gr_rect_contains(all, next) && !reached[index] && is_way(generator, next)) {
                reached[index] = true;
                cell_pool_add(&front, next);
            }
        }
    }
    for (int32_t index = 0; index < all.w * all.h; index++) {
        const gr_point cell = {all.x + index % all.w, all.y + index / all.w};
        if (!reached[index] && gr_rect_contains(position->rect, cell) &&
            is_blank(generator, position, cell))
            *generator_terrain(generator, cell) = TERRAIN_WALL;
    }
    free(front.list.at);
    free(reached);
}

/* ---- Stamping -------------------------------------------------------------------------------- */

/* Puts a vault's cells on the floor, and says whether it has blanks. */
static bool stamp_vault(struct generator *generator, const struct vault_position *position)
{
    struct floor *floor = generator->floor;
    const gr_rect rect = position->rect;
    const size_t monsters = floor->monsters.count;
    bool has_blanks = false;

    for (gr_point cell = {0, rect.y}; cell.y < rect.y + rect.h; cell.y++) {
        for (cell.x = rect.x; cell.x < rect.x + rect.w; cell.x++) {
            if (is_blank(generator, position, cell))
                has_blanks = true;
            else
                place_symbol(&generator->placer, cell, symbol_at(generator, position, cell));
            *generator_flags(generator, cell) = CELL_VAULT;
        }
    }
    placer_deal(&generator->placer);
    for (size_t i = monsters; i < floor->monsters.count; i++)
        *generator_flags(generator, floor->monsters.at[i].at) |= CELL_MONSTER;
    for (int32_t place = 0; place < ring_length(rect); place++)
        *generator_flags(generator, ring_cell(rect, place)) |= CELL_BESIDE_VAULT;
    GR_LIST_ADD(floor->rooms, (struct room){position->vault->info, rect});
    return has_blanks;
}

/*
 * Whether a vault would be a second start, or a second copy on a level with events. An event fires
 * just once for all copies of a vault.
 */
static bool would_clash(const struct floor *floor, const struct vault *vault)
{
    for (size_t i = 0; level_has_events(floor->level) && i < floor->rooms.count; i++)
        if (floor->rooms.at[i].info.id == vault->info.id)
            return true;
    return floor->has_start && glyph_map_has_start(floor->level, &vault->glyph_map);
}

static bool place_vault(struct generator *generator, const struct vault *vault)
{
    const struct floor *floor = generator->floor;
    const size_t most_monsters = (size_t)vault->glyph_map.width * (size_t)vault->glyph_map.height;
    struct vault_position position;
    if (floor->rooms.count == MOST_VAULTS || would_clash(floor, vault) ||
        floor->monsters.count + most_monsters > MAX_MONSTERS / 2 ||
        !find_place(generator, vault, &position))
        return false;

    /* The whole ring is opened round a landmark, or a vault that has covered all of the floor. */
    bool touches_floor = false;
    for (int32_t place = 0; place < ring_length(position.rect); place++)
        touches_floor |=
            *generator_terrain(generator, ring_cell(position.rect, place)) == TERRAIN_FLOOR;
    const bool had_exit = floor->has_exit, had_start = floor->has_start;
    const bool has_blanks = stamp_vault(generator, &position);
    const bool is_landmark =
        vault->always || floor->has_exit != had_exit || floor->has_start != had_start;
    dig_entrances(generator, &position);
    const gr_point outside = join_ring(generator, position.rect, touches_floor && !is_landmark);
    if (has_blanks)
        fill_pockets(generator, &position, outside);
    for (int32_t place = 0; is_landmark && place < ring_length(position.rect); place++)
        GR_LIST_ADD(generator->landmarks, ring_cell(position.rect, place));
    return true;
}

static bool is_opening(const struct level *level, const struct vault *vault)
{
    return vault->always && glyph_map_has_start(level, &vault->glyph_map);
}

/* Picks one of the `always` vaults that hold the start. NULL if there is no choice. */
static const struct vault *pick_opening(struct generator *generator)
{
    const struct level *level = generator->floor->level;
    struct weighted_draw draw = {0};

    for (size_t i = 0; i < level->vaults.count; i++)
        if (is_opening(level, &level->vaults.at[i]))
            weighted_draw_add(&draw, i, level->vaults.at[i].rarity, generator->depth);

    const struct vault *picked =
        draw.count > 1 ? &level->vaults.at[weighted_draw_pick(&draw, generator->rng)] : NULL;
    weighted_draw_free(&draw);
    return picked;
}

void place_vaults(struct generator *generator)
{
    struct floor *floor = generator->floor;
    const struct level *level = floor->level;
    const struct vault *opening = pick_opening(generator);
    struct weighted_draw draw = {0};
    for (size_t i = 0; i < level->vaults.count && !floor->left_out; i++) {
        const struct vault *vault = &level->vaults.at[i];
        if (opening && vault != opening && is_opening(level, vault))
            continue;
        if (!vault->always)
            weighted_draw_add(&draw, i, vault->rarity, generator->depth);
        else if (rarity_suits(vault->rarity, generator->depth) && !place_vault(generator, vault))
            floor->left_out = &vault->info;
    }

    int32_t wanted = generator->recipe->vaults;
    if (wanted == BY_AREA)
        wanted = (int32_t)((floor_area(floor) + gr_rng_below(generator->rng, CELLS_PER_VAULT)) /
                           CELLS_PER_VAULT);
    for (int failures = 0; draw.count > 0 && wanted > 0 && failures < FAILURES_IN_A_ROW;) {
        const bool placed =
            place_vault(generator, &level->vaults.at[weighted_draw_deal(&draw, generator->rng)]);
        failures = placed ? 0 : failures + 1;
        wanted -= placed;
    }
    weighted_draw_free(&draw);
}
