/* Chooses the cells on which pursuers come in. */
#include "rules/entrances.h"

#include "rules/aside.h"

#include "gridrogue/kit.h"
#include "rules/monsters/senses.h"

/* The player's lead over the pursuers, where the floor has room for it. */
enum { LEAD = 8, LONGEST_LEAD = 2 * LEAD };

/* A cell on which a pursuer might come in. */
struct entrance {
    gr_point cell;
    int32_t lead, to_exit;
};

struct entrances {
    const struct game *game;
    const gr_wave *from_exits;
    GR_LIST(struct entrance) list;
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

static bool note_entrance(void *context, gr_point cell, int32_t distance)
{
    struct entrances *entrances = context;
    if (terrain_is_bare(floor_terrain(entrances->game->floor, cell)) &&
        game_is_vacant(entrances->game, cell))
        GR_LIST_ADD(
            entrances->list,
            (struct entrance){cell, distance, gr_wave_distance(entrances->from_exits, cell)});
    return true;
}

/* The lowest rank is the best: far from the exits, and just LEAD steps from the player. */
static int64_t rank_of(const struct entrance *entrance)
{
    return (int64_t)abs(entrance->lead - LEAD) * 2 - entrance->to_exit;
}

static int best_first(const void *left, const void *right)
{
    const struct entrance *a = left;
    const struct entrance *b = right;
    const bool a_near = a->lead < LEAD;
    const bool b_near = b->lead < LEAD;
    if (a_near != b_near)
        return a_near - b_near;
    if (rank_of(a) != rank_of(b))
        return rank_of(a) < rank_of(b) ? -1 : 1;
    return a->cell.y != b->cell.y ? a->cell.y - b->cell.y : a->cell.x - b->cell.x;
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

void spawn_behind(struct game *game, const struct spawn *spawns, size_t count)
{
    struct entrances entrances = {game, .from_exits = flood_from_exits(game)};
    gr_wave *wave = layer_wave(&game->grids, LAYER_WALK, WAVE_SCRATCH);
    gr_check_memory(gr_wave_flood(wave, &game->player.at, 1, LONGEST_LEAD));
    gr_wave_visit(wave, note_entrance, &entrances);
    if (entrances.list.count > 0)
        qsort(entrances.list.at, entrances.list.count, sizeof(struct entrance), best_first);

    size_t used = 0;
    for (const struct spawn *spawn = spawns; spawn < spawns + count; spawn++)
        for (int32_t n = 0;
             n < spawn->count && used < entrances.list.count && game->monsters.count < MAX_MONSTERS;
             n++)
            let_in(game, &game_level(game)->monsters.at[spawn->what.index],
                   entrances.list.at[used++].cell);
    free(entrances.list.at);
}
