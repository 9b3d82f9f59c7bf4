/* Chooses the cells on which pursuers come in. */
#include "rules/entrances.h"

#include "gridrogue/kit.h"
#include "rules/aside.h"
#include "rules/monsters/senses.h"

/* How far from the player they come in, where the floor has room for it. */
enum { STEPS_BEHIND = 8, TRACKER_GAP = 6, STEPS_BEYOND_SIGHT = 3 };

/* A cell on which a pursuer might come in. */
struct entrance {
    gr_point cell;
    bool is_near; /* nearer than is wanted, and so a last resort */
    int64_t rank; /* the lowest is the best */
};

struct entrances {
    const struct game *game;
    const gr_wave *from_exits;
    bool ahead;
    int32_t wanted; /* steps from the player */
    GR_LIST(struct entrance) list;
    size_t used;
};

static const gr_wave *flood_from_exits(struct game *game)
{
    GR_LIST(gr_point) exits = {0};
    for (gr_point cell = {0, 0}; cell.y < game->floor->height; cell.y++)
        for (cell.x = 0; cell.x < game->floor->width; cell.x++)
            if (terrain_is_exit(floor_terrain(game->floor, cell)))
                GR_LIST_ADD(exits, cell);
    gr_wave *wave = layer_wave(&game->grids, LAYER_WALK, WAVE_FROM_PLAYER);
    gr_check_memory(gr_wave_flood(wave, exits.at, exits.count, 0));
    free(exits.at);
    return wave;
}

static bool is_fit_to_enter(const struct game *game, gr_point cell)
{
    return terrain_is_bare(floor_terrain(game->floor, cell)) && game_is_vacant(game, cell);
}

/* The best is just as far as is wanted, and is near an exit if ahead, or else far from them all. */
static bool note_entrance(void *context, gr_point cell, int32_t distance)
{
    struct entrances *entrances = context;
    const int64_t to_exit = gr_wave_distance(entrances->from_exits, cell);
    const int64_t rank =
        2 * (int64_t)abs(distance - entrances->wanted) + (entrances->ahead ? to_exit : -to_exit);

    if (is_fit_to_enter(entrances->game, cell))
        GR_LIST_ADD(entrances->list, (struct entrance){cell, distance < entrances->wanted, rank});
    return true;
}

static int best_first(const void *left, const void *right)
{
    const struct entrance *a = left, *b = right;

    if (a->is_near != b->is_near)
        return a->is_near - b->is_near;
    if (a->rank != b->rank)
        return a->rank < b->rank ? -1 : 1;
    return a->cell.y != b->cell.y ? a->cell.y - b->cell.y : a->cell.x - b->cell.x;
}

/* Finds the freshest scent that is far enough back, so that a tracker need not cast about. */
static bool find_on_trail(const struct game *game, gr_point *cell)
{
    for (size_t i = game->scent.count; i-- > 0;) {
        *cell = game->scent.at[i];
        if (steps_between(game->floor, *cell, game->player.at) >= TRACKER_GAP &&
            is_fit_to_enter(game, *cell))
            return true;
    }
    return false;
}

static bool next_entrance(struct entrances *entrances, gr_point *cell)
{
    while (entrances->used < entrances->list.count) {
        *cell = entrances->list.at[entrances->used++].cell;
        if (game_is_vacant(entrances->game, *cell))
            return true;
    }
    return false;
}

static void let_in(struct game *game, const struct monster_kind *kind, gr_point cell)
{
    if (game_leaves_aside(game, kind))
        return;

    const size_t told = game->notices.count;
    monster_hunt(game, game_actor(game, spawn_monster(game, kind, cell, STATE_ASLEEP)),
                 game->player.at);
    game->notices.count = told;
}

void spawn_pursuers(struct game *game, const struct spawn *spawns, size_t count)
{
    const bool ahead = spawns->area.type == AREA_AHEAD;
    struct entrances entrances = {game, flood_from_exits(game), ahead,
                                  .wanted = ahead ? game_level(game)->sight + STEPS_BEYOND_SIGHT
                                                  : STEPS_BEHIND};
    gr_wave *wave = layer_wave(&game->grids, LAYER_WALK, WAVE_SCRATCH);
    gr_check_memory(gr_wave_flood(wave, &game->player.at, 1, 2 * entrances.wanted));
    gr_wave_visit(wave, note_entrance, &entrances);
    if (entrances.list.count > 0)
        qsort(entrances.list.at, entrances.list.count, sizeof(struct entrance), best_first);

    for (const struct spawn *spawn = spawns; spawn < spawns + count; spawn++) {
        const struct monster_kind *kind = &game_level(game)->monsters.at[spawn->what.index];
        gr_point cell;

        for (int32_t n = 0; n < spawn->count && game->monsters.count < MAX_MONSTERS; n++)
            if ((!ahead && kind->senses & SENSE_TRAIL && find_on_trail(game, &cell)) ||
                next_entrance(&entrances, &cell))
                let_in(game, kind, cell);
    }
    free(entrances.list.at);
}
