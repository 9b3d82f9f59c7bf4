/* Pulls an object away from each plate to find the distances, and pairs objects with plates. */
#include "solver/push_distance.h"

enum { MOST_PLATES = 32, MOST_CELLS = 1 << 22, NEVER = 500 };

/* A wall that an event may change is taken for open, as the floor may have to be opened first. */
static bool may_be_open(const struct floor *floor, const bool *changes, gr_point cell)
{
    const struct terrain_kind *terrain = floor_terrain(floor, cell);

    return floor_contains(floor, cell) &&
           (!terrain_is_wall(terrain) || terrain_is_secret(terrain) ||
            changes[terrain - floor->level->terrains.at]);
}

static uint16_t *pull_from(const struct floor *floor, const bool *changes, gr_point plate)
{
    uint16_t *pushes = gr_allocate(floor_area(floor), sizeof *pushes);
    GR_LIST(gr_point) queue = {0};

    for (size_t i = 0; i < floor_area(floor); i++)
        pushes[i] = NEVER;
    pushes[floor_index(floor, plate)] = 0;
    GR_LIST_ADD(queue, plate);
    for (size_t i = 0; i < queue.count; i++) {
        const uint16_t further = (uint16_t)(pushes[floor_index(floor, queue.at[i])] + 1);
        DIRECTIONS_EACH (side) {
            const gr_point object = gr_neighbour(queue.at[i], side);
            if (!crosses_side(floor, side) || !may_be_open(floor, changes, object) ||
                !may_be_open(floor, changes, gr_neighbour(object, side)) ||
                pushes[floor_index(floor, object)] <= further)
                continue;
            pushes[floor_index(floor, object)] = further;
            GR_LIST_ADD(queue, object);
        }
    }
    free(queue.at);
    return pushes;
}

struct push_distances push_distances_new(const struct free_area *area)
{
    const struct floor *floor = area->game->floor;
    const struct level *level = floor->level;
    const size_t most =
        floor->objects.count > 0 ? GR_MIN(MOST_PLATES, MOST_CELLS / floor_area(floor)) : 0;
    struct push_distances distances = {0};
    bool is_goal[MAX_TERRAINS] = {false}, changes[MAX_TERRAINS] = {false};

    GR_LIST_EACH (relevant, area->triggers) {
        if (relevant->terrain && relevant->trigger->type == TRIGGER_COVER)
            is_goal[relevant->terrain - level->terrains.at] = true;
        GR_LIST_EACH (change, level->events.at[relevant->event].changes)
            if (change->from.type == SYMBOL_TERRAIN)
                changes[change->from.index] = true;
    }
    for (gr_point cell = {0, 0}; cell.y < floor->height && most > 0; cell.y++)
        for (cell.x = 0; cell.x < floor->width && distances.to_plate.count < most; cell.x++)
            if (is_goal[floor->terrain[floor_index(floor, cell)]])
                GR_LIST_ADD(distances.to_plate, pull_from(floor, changes, cell));
    return distances;
}

void push_distances_free(struct push_distances *distances)
{
    GR_LIST_EACH (pushes, distances->to_plate)
        free(*pushes);
    free((void *)distances->to_plate.at);
}

/* Whether a square of four cells is all walls and objects, so that none of those can ever move. */
static bool is_jammed(const struct game *game, gr_point object)
{
    for (gr_direction side = GR_EAST; side <= GR_NORTH && !is_hexagonal(game->floor); side++) {
        const gr_point beside = gr_neighbour(object, side);
        const gr_point square[] = {beside, gr_neighbour(object, turned(side, 1)),
                                   gr_neighbour(beside, turned(side, 1))};
        bool full = true;
        for (size_t i = 0; full && i < GR_COUNT_OF(square); i++)
            full = terrain_is_wall(floor_terrain(game->floor, square[i])) ||
                   game_object_at(game, square[i]);
        if (full)
            return true;
    }
    return false;
}

/*
 * Each plate counts the pushes of its nearest object. Unless there are objects to spare, each
 * object also counts those to its nearest plate.
 */
int32_t estimate_pushes(const struct push_distances *distances, const struct game *game)
{
    const size_t plates = distances->to_plate.count;
    int32_t nearest_object[MOST_PLATES], sum = 0;

    for (size_t i = 0; i < plates; i++)
        nearest_object[i] = NEVER;
    for (size_t n = 0; plates > 0 && n < game->objects.count; n++) {
        const gr_point object = game->objects.at[n].at;
        int32_t nearest_plate = NEVER;
        for (size_t i = 0; i < plates; i++) {
            const int32_t pushes = distances->to_plate.at[i][floor_index(game->floor, object)];
            nearest_object[i] = GR_MIN(nearest_object[i], pushes);
            nearest_plate = GR_MIN(nearest_plate, pushes);
        }
        if (game->objects.count <= plates)
            sum += nearest_plate > 0 && is_jammed(game, object) ? NEVER : nearest_plate;
    }
    for (size_t i = 0; i < plates; i++)
        sum += nearest_object[i];
    return sum;
}
