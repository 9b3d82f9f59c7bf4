/* Searches for cells to put things on. */
#include "rules/placement.h"

#include "rules/aside.h"
#include "rules/clouds.h"
#include "rules/monsters/active_set.h"
#include "rules/monsters/status.h"
#include "rules/objects.h"
#include "rules/piles.h"

enum { NEAR_PLAYER = 12 };

/* Goes through an area by square rings, and through each ring row by row. */
struct outwards {
    gr_rect area;
    gr_point centre;
    int32_t ring;
    gr_point offset; /* of the next cell */
};

static bool next_outwards(struct outwards *walk, gr_point *cell)
{
    while (walk->ring < GR_MAX(walk->area.w, walk->area.h)) {
        const int32_t ring = walk->ring;
        *cell = (gr_point){walk->centre.x + walk->offset.x, walk->centre.y + walk->offset.y};

        const bool whole_row = abs(walk->offset.y) == ring && cell->y >= walk->area.y &&
                               cell->y < walk->area.y + walk->area.h;
        if (walk->offset.x < ring) {
            walk->offset.x += whole_row ? 1 : 2 * ring;
        } else if (walk->offset.y < ring) {
            walk->offset = (gr_point){-ring, walk->offset.y + 1};
        } else {
            walk->ring++;
            walk->offset = (gr_point){-walk->ring, -walk->ring};
        }
        if (gr_rect_contains(walk->area, *cell))
            return true;
    }
    return false;
}

bool has_footing(const struct game *game, gr_point cell)
{
    return terrain_is_open(floor_terrain(game->floor, cell)) && !game_object_at(game, cell);
}

bool find_outwards(const struct game *game, gr_rect area, gr_point centre, ground_test *test,
                   gr_point *found)
{
    for (struct outwards walk = {area, .centre = centre}; next_outwards(&walk, found);)
        if (test(game, *found))
            return true;
    return false;
}

static bool suits_monster(const struct game *game, const struct monster_kind *kind, gr_point cell)
{
    const struct cell_entry entry =
        enter_cell(floor_terrain(game->floor, cell), (struct mover){.gait = kind->gait});
    return has_room_for_object(game, cell) && entry.turns > 0 && entry.harm == 0;
}

/* A cell that cannot be walked to serves only if there is no other. */
bool find_room_near_player(struct game *game, const struct monster_kind *kind, gr_point *found)
{
    gr_wave *wave = layer_wave(&game->grids, LAYER_WALK, WAVE_SCRATCH);
    struct outwards walk = {square_around(game->player.at, NEAR_PLAYER, floor_bounds(game->floor)),
                            .centre = game->player.at};
    int64_t least = INT64_MAX;

    gr_check_memory(gr_wave_flood(wave, &game->player.at, 1, NEAR_PLAYER));
    for (gr_point cell; next_outwards(&walk, &cell);) {
        if (gr_wave_distance(wave, cell) < least && suits_monster(game, kind, cell)) {
            least = gr_wave_distance(wave, cell);
            *found = cell;
        }
    }
    return least != INT64_MAX;
}

void move_out_of_the_way(struct game *game, struct actor *monster)
{
    gr_point cell;

    if (!find_room_near_player(game, monster->kind, &cell)) {
        remove_monster(game, monster);
        return;
    }
    active_set_add(game, monster);
    cell_index_set(&game->monster_cells, monster->at, 0);
    cell_index_set(&game->monster_cells, cell, monster->id);
    monster->at = cell;
    monster->aiming = false;
}

/* A monster takes a turn to find its feet, so that none strikes unforeseen. */
static bool spawn_monster_on(struct game *game, const struct monster_kind *kind, gr_point cell)
{
    if (game_leaves_aside(game, kind) || game->monsters.count == MAX_MONSTERS)
        return true;
    if (!suits_monster(game, kind, cell))
        return false;
    game_actor(game, spawn_monster(game, kind, cell, starting_state(kind, kind->state)))->energy =
        -kind->speed;
    return true;
}

/* False if the cell will not do. */
static bool spawn_on(struct game *game, struct symbol what, gr_point cell)
{
    const struct level *level = game_level(game);

    if (what.type == SYMBOL_MONSTER)
        return spawn_monster_on(game, &level->monsters.at[what.index], cell);
    if (!has_footing(game, cell) || game_pile_at(game, cell) ||
        gr_point_equal(cell, game->player.at))
        return false;
    if (what.type == SYMBOL_ITEM)
        return drop_pile(
            game, cell,
            (struct item_stack){&level->items.at[what.index], level->items.at[what.index].count});
    if (game_monster_at(game, cell))
        return false;
    object_add(game, &level->objects.at[what.index], cell);
    return true;
}

void spawn_in(struct game *game, const struct spawn *spawn, gr_rect area, gr_point centre)
{
    struct outwards walk = {area, .centre = centre};
    gr_point cell;

    if (spawn->what.type == SYMBOL_CLOUD) {
        cloud_release(game, centre, &game_level(game)->clouds.at[spawn->what.index], spawn->count);
        return;
    }

    for (int32_t left = spawn->count; left > 0 && next_outwards(&walk, &cell);)
        left -= spawn_on(game, spawn->what, cell);
}
