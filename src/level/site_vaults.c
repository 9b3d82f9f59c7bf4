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
#include "level/lottery.h"
#include "level/site.h"
#include "level/stamp.h"

enum {
    CELLS_PER_VAULT = 600,
    MOST_VAULTS = MAX_ROOMS / 4,
    MARGIN = 2, /* the ring and the rim, between a vault and the floor's edge */
    POSES = 8,  /* four turns, each mirrored or not */
    TRIES = 40, /* at finding a place for one vault */
    TRIES_IF_ALWAYS = 400,
    PLACES_COMPARED = 8,
    FAILURES_IN_A_ROW = 8 /* after which the floor counts as full */
};

/* The bits of a pose. Together they give every turn and mirror image. */
enum { POSE_FLIP_X = 1, POSE_FLIP_Y = 2, POSE_TRANSPOSE = 4 };

struct placing {
    const struct vault *vault;
    uint32_t pose;
    gr_rect rect;
};

static struct symbol symbol_at(const struct site *site, const struct placing *placing,
                               gr_point cell)
{
    const gr_rect rect = placing->rect;
    const struct plan *plan = &placing->vault->plan;
    const int32_t x = placing->pose & POSE_FLIP_X ? rect.x + rect.w - 1 - cell.x : cell.x - rect.x;
    const int32_t y = placing->pose & POSE_FLIP_Y ? rect.y + rect.h - 1 - cell.y : cell.y - rect.y;
    const int32_t index =
        placing->pose & POSE_TRANSPOSE ? x * plan->width + y : y * plan->width + x;
    return site->floor->level->legend.at[plan->cells[index]];
}

static bool is_blank(const struct site *site, const struct placing *placing, gr_point cell)
{
    const struct symbol symbol = symbol_at(site, placing, cell);
    return symbol.type == SYMBOL_TERRAIN && symbol.index == TERRAIN_ROCK;
}

static bool is_way(const struct site *site, gr_point cell)
{
    return site_is_open(site, cell) ||
           floor_terrain(site->floor, cell)->base == TERRAIN_LOCKED_DOOR;
}

static gr_rect with_ring(gr_rect rect)
{
    return (gr_rect){rect.x - 1, rect.y - 1, rect.w + 2, rect.h + 2};
}

/* ---- Finding a place ------------------------------------------------------------------------- */

static bool propose(struct site *site, const struct vault *vault, struct placing *placing)
{
    const uint32_t pose = gr_rng_below(site->rng, POSES);
    const int32_t width = pose & POSE_TRANSPOSE ? vault->plan.height : vault->plan.width;
    const int32_t height = pose & POSE_TRANSPOSE ? vault->plan.width : vault->plan.height;
    const int32_t last_x = site->floor->width - MARGIN - width;
    const int32_t last_y = site->floor->height - MARGIN - height;
    const int32_t x = gr_rng_between(site->rng, MARGIN, last_x);
    const int32_t y = gr_rng_between(site->rng, MARGIN, last_y);
    *placing = (struct placing){vault, pose, {x, y, width, height}};
    return x <= last_x && y <= last_y;
}

/* The open cells under a vault and its ring, or 0 if they would touch another vault. */
static int32_t cells_disturbed(const struct site *site, gr_rect rect)
{
    const gr_rect all = with_ring(rect);
    int32_t open = 0;
    for (gr_point cell = {0, all.y}; cell.y < all.y + all.h; cell.y++) {
        for (cell.x = all.x; cell.x < all.x + all.w; cell.x++) {
            if (*site_marks(site, cell) & MARK_VAULT)
                return 0;
            open += *site_terrain(site, cell) == TERRAIN_FLOOR;
        }
    }
    return open;
}

/* Of a few places that touch the floor, takes the one that disturbs it least. */
static bool find_place(struct site *site, const struct vault *vault, struct placing *best)
{
    int32_t least = INT32_MAX;
    int compared = 0;
    for (int tries = vault->always ? TRIES_IF_ALWAYS : TRIES;
         tries > 0 && compared < PLACES_COMPARED; tries--) {
        struct placing placing;
        const int32_t disturbed =
            propose(site, vault, &placing) ? cells_disturbed(site, placing.rect) : 0;
        if (disturbed == 0)
            continue;
        compared++;
        if (disturbed < least) {
            least = disturbed;
            *best = placing;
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
static bool dig_entrance(struct site *site, const struct placing *placing, gr_point from,
                         int32_t walls)
{
    gr_direction inward;
    if (!find_inward(placing->rect, from, &inward))
        return false;
    gr_point end = gr_neighbour(from, inward);
    for (;; end = gr_neighbour(end, inward)) {
        if (!gr_rect_contains(placing->rect, end))
            return false;
        if (is_blank(site, placing, end))
            continue;
        if (is_way(site, end))
            break;
        if (walls-- == 0)
            return false;
    }
    for (gr_point cell = from; !gr_point_equal(cell, end); cell = gr_neighbour(cell, inward))
        *site_terrain(site, cell) = TERRAIN_FLOOR;
    return true;
}

/* Opens every entrance. A vault drawn without one is breached where its wall is thinnest. */
static void dig_entrances(struct site *site, const struct placing *placing)
{
    const gr_rect rect = placing->rect;
    const int32_t length = ring_length(rect);
    const int32_t first = gr_rng_between(site->rng, 0, length - 1);
    bool entered = false;
    for (int32_t walls = 0; !entered && walls < length / 2; walls++)
        for (int32_t i = 0; i < length && !(entered && walls > 0); i++)
            entered |= dig_entrance(site, placing, ring_cell(rect, first + i), walls);
}

/* Opens the ring, but for its longest stretch of wall if `spare`. Returns one of its open cells. */
static gr_point join_ring(struct site *site, gr_rect rect, bool spare)
{
    const int32_t length = ring_length(rect);
    int32_t longest = 0;
    int32_t after_longest = 0;
    for (int32_t place = 0, stretch = 0; spare && place < 2 * length; place++) {
        stretch = site_is_open(site, ring_cell(rect, place)) ? 0 : stretch + 1;
        if (stretch > longest) {
            longest = stretch;
            after_longest = place + 1;
        }
    }
    for (int32_t i = 0; i < length - longest; i++)
        *site_terrain(site, ring_cell(rect, after_longest + i)) = TERRAIN_FLOOR;
    return ring_cell(rect, after_longest);
}

/* Floor that shows through a vault's blanks may now be walled in, and is then filled. */
static void fill_pockets(struct site *site, const struct placing *placing, gr_point outside)
{
    const gr_rect all = with_ring(placing->rect);
    bool *reached = allocate((size_t)all.w * (size_t)all.h, sizeof *reached);
    struct spots front = {0};
    spots_add(&front, outside);
    for (gr_point cell; site_take(site, &front, &cell);) {
        for (int side = 0; side < SIDES; side++) {
            const gr_point next = gr_neighbour(cell, (gr_direction)side);
            const int32_t index = (next.y - all.y) * all.w + next.x - all.x;
            if (gr_rect_contains(all, next) && !reached[index] && is_way(site, next)) {
                reached[index] = true;
                spots_add(&front, next);
            }
        }
    }
    for (int32_t index = 0; index < all.w * all.h; index++) {
        const gr_point cell = {all.x + index % all.w, all.y + index / all.w};
        if (!reached[index] && gr_rect_contains(placing->rect, cell) &&
            is_blank(site, placing, cell))
            *site_terrain(site, cell) = TERRAIN_WALL;
    }
    free(front.list.at);
    free(reached);
}

/* ---- Stamping -------------------------------------------------------------------------------- */

/* Returns whether the vault has blanks. */
static bool stamp_vault(struct site *site, const struct placing *placing)
{
    struct floor *floor = site->floor;
    const gr_rect rect = placing->rect;
    bool has_blanks = false;
    for (gr_point cell = {0, rect.y}; cell.y < rect.y + rect.h; cell.y++) {
        for (cell.x = rect.x; cell.x < rect.x + rect.w; cell.x++) {
            const size_t monsters = floor->monsters.count;
            if (is_blank(site, placing, cell))
                has_blanks = true;
            else
                stamp_symbol(floor, cell, symbol_at(site, placing, cell), site->rng);
            *site_marks(site, cell) =
                MARK_VAULT | (floor->monsters.count > monsters ? MARK_MONSTER : 0);
        }
    }
    for (int32_t place = 0; place < ring_length(rect); place++)
        *site_marks(site, ring_cell(rect, place)) |= MARK_BESIDE_VAULT;
    LIST_ADD(floor->rooms, (struct room){placing->vault->is, rect});
    return has_blanks;
}

static bool place_vault(struct site *site, const struct vault *vault)
{
    const struct floor *floor = site->floor;
    const size_t most_monsters = (size_t)vault->plan.width * (size_t)vault->plan.height;
    struct placing placing;
    if (floor->rooms.count == MOST_VAULTS ||
        floor->monsters.count + most_monsters > MAX_MONSTERS / 2 ||
        !find_place(site, vault, &placing))
        return false;

    /* A vault that matters, or that has swallowed the whole floor, gets a way right round it. */
    bool touches_floor = false;
    for (int32_t place = 0; place < ring_length(placing.rect); place++)
        touches_floor |= site_is_open(site, ring_cell(placing.rect, place));
    const bool had_exit = floor->has_exit;
    const bool has_blanks = stamp_vault(site, &placing);
    const bool is_landmark = vault->always || floor->has_exit != had_exit;
    dig_entrances(site, &placing);
    const gr_point outside = join_ring(site, placing.rect, touches_floor && !is_landmark);
    if (has_blanks)
        fill_pockets(site, &placing, outside);
    for (int32_t place = 0; is_landmark && place < ring_length(placing.rect); place++)
        LIST_ADD(site->landmarks, ring_cell(placing.rect, place));
    return true;
}

void site_place_vaults(struct site *site)
{
    struct floor *floor = site->floor;
    const struct level *level = floor->level;
    struct lottery lottery = {0};
    for (size_t i = 0; i < level->vaults.count && !floor->left_out; i++) {
        const struct vault *vault = &level->vaults.at[i];
        if (!vault->always)
            lottery_enter(&lottery, i, vault->rarity, site->depth);
        else if (rarity_suits(vault->rarity, site->depth) && !place_vault(site, vault))
            floor->left_out = &vault->is;
    }

    int32_t wanted = site->recipe->vaults;
    if (wanted == BY_AREA)
        wanted = (int32_t)((floor_area(floor) + gr_rng_below(site->rng, CELLS_PER_VAULT)) /
                           CELLS_PER_VAULT);
    for (int failures = 0;
         lottery.tickets.count > 0 && wanted > 0 && failures < FAILURES_IN_A_ROW;) {
        const bool placed = place_vault(site, &level->vaults.at[lottery_deal(&lottery, site->rng)]);
        failures = placed ? 0 : failures + 1;
        wanted -= placed;
    }
    lottery_free(&lottery);
}
