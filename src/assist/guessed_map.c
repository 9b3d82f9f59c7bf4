/* Keeps a hopeful grid in step with the player's map. */
#include "assist/guessed_map.h"

#include "rules/inventory.h"
#include "rules/player_map.h"
#include "rules/rumours.h"

enum { UNSEEN_COST = 3, COST_OF_A_WOUND = 5 };

void guessed_map_free(struct guessed_map *map)
{
    gr_wave_free(map->wave);
    gr_path_free(map->path);
    gr_grid_free(map->grid);
    *map = (struct guessed_map){.careful = map->careful};
}

static uint8_t known_cost(const struct game *game, gr_point cell)
{
    const struct terrain_kind *terrain = known_terrain(game, cell);
    const struct cell_entry entry = enter_cell(terrain, actor_mover(&game->player));

    if (entry.turns == 0 || known_object_at(game, cell) ||
        (entry.key && inventory_count(&game->player, entry.key) == 0) ||
        (harm_lasts(entry) && !terrain_is_exit(terrain)))
        return 0;
    return (uint8_t)GR_MIN(entry.turns + (terrain->noise > 0) + entry.harm * COST_OF_A_WOUND,
                           UINT8_MAX);
}

static void learn_cell(struct guessed_map *map, const struct game *game, gr_point cell)
{
    if (!player_has_seen(game, cell))
        return;

    const uint8_t cost =
        map->careful ? gr_grid_cost(layer_grid(known_grids(map->careful), LAYER_CAREFUL), cell)
                     : known_cost(game, cell);
    if (gr_grid_cost(map->grid, cell) != cost)
        gr_grid_set(map->grid, cell, cost, true);
}

static void rebuild(struct guessed_map *map, const struct game *game)
{
    const gr_rect bounds = floor_bounds(game->floor);

    guessed_map_free(map);
    map->revision = game->revision;
    map->changes_read = game->map.changes.count;
    map->grid = gr_check_alloc(gr_grid_new(bounds.w, bounds.h, game_level(game)->moves));
    map->path = gr_check_alloc(gr_path_new(map->grid));
    map->wave = gr_check_alloc(gr_wave_new(map->grid));
    gr_grid_fill(map->grid, bounds, UNSEEN_COST, true);
    GR_RECT_EACH (cell, bounds)
        learn_cell(map, game, cell);
}

static void catch_up(struct guessed_map *map, const struct game *game)
{
    if (map->revision != game->revision)
        rebuild(map, game);
    while (map->changes_read < game->map.changes.count)
        learn_cell(map, game, game->map.changes.at[map->changes_read++]);
    if (gr_grid_cost(map->grid, game->player.at) == 0)
        gr_grid_set(map->grid, game->player.at, UINT8_MAX, true);
}

void guessed_map_avoid(struct guessed_map *map, const struct game *game, gr_point cell)
{
    catch_up(map, game);
    gr_grid_set(map->grid, cell, 0, true);
}

const gr_wave *guessed_distances(struct guessed_map *map, const struct game *game)
{
    catch_up(map, game);
    gr_check_memory(gr_wave_flood(map->wave, &game->player.at, 1, 0));
    return map->wave;
}

/* Of cells that are about as near to the player, those nearer to the rumour's own are likelier. */
bool find_rumoured_cell(const gr_wave *distances, const struct game *game,
                        const struct rumour *rumour, gr_point *cell)
{
    const gr_rect around = rumour_area(game, rumour->near);
    int64_t least = GR_UNREACHED;

    GR_RECT_EACH (each, around) {
        const int64_t rank =
            (int64_t)gr_wave_distance(distances, each) +
            (int64_t)UNSEEN_COST * 2 * steps_between(game->floor, each, rumour->near);
        if (rank < least && !player_has_seen(game, each)) {
            least = rank;
            *cell = each;
        }
    }
    return least != GR_UNREACHED;
}

const gr_point *guessed_way(struct guessed_map *map, const struct game *game, gr_point goal,
                            gr_path_options options, size_t *length)
{
    catch_up(map, game);
    gr_check_memory(gr_path_find_with(map->path, game->player.at, goal, options));
    return gr_path_points(map->path, length);
}
