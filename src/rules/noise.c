/* Spreads a noise by the wave. */
#include "rules/noise.h"

#include "rules/monsters/senses.h"

struct noise_visit {
    struct game *game;
    struct noise noise;
};

static bool hear(void *context, gr_point cell, int32_t distance)
{
    (void)distance;
    const struct noise_visit *visit = context;
    struct actor *monster = game_monster_at(visit->game, cell);
    if (!monster || !is_foe(monster) || (monster->state == STATE_ASLEEP && monster->oblivious > 0))
        return true;
    const bool busy = monster->state == STATE_HUNTING || monster->oblivious > 0;
    if (busy && visit->noise.lure == 0)
        return true;
    monster_alert(visit->game, monster, visit->noise.goal);
    monster->oblivious = visit->noise.lure;
    monster->aiming = false;
    return true;
}

/* An echo carries a noise twice as far. */
static int32_t reach_of(const struct game *game, gr_point cell, int32_t loudness)
{
    uint32_t room;
    const bool echoes =
        game_level(game)->info.echoes ||
        (gr_quadtree_at(game->rooms, cell, &room) && game->floor->rooms.at[room].info.echoes);

    return echoes ? 2 * loudness : loudness;
}

void make_noise(struct game *game, struct noise noise)
{
    if (noise.loudness <= 0 || game->monsters.count == 0)
        return;
    gr_wave *sound = layer_wave(&game->grids, LAYER_SOUND, WAVE_SCRATCH);
    gr_point sources[GR_DIRECTIONS];
    const size_t count = layer_outlets(&game->grids, LAYER_SOUND, noise.at, sources);

    gr_check_memory(gr_wave_flood(sound, sources, count, reach_of(game, noise.at, noise.loudness)));
    gr_wave_visit(sound, hear, &(struct noise_visit){game, noise});
}

static int32_t softened(const struct actor *player, int32_t loudness)
{
    return loudness - actor_talent(player, TALENT_QUIET);
}

void player_makes_noise(struct game *game, int32_t loudness)
{
    const gr_point at = game->player.at;
    make_noise(game, (struct noise){at, softened(&game->player, loudness), .goal = at});
}

int32_t reach_of_player_noise(const struct game *game, gr_point cell, int32_t loudness)
{
    const int32_t left = softened(&game->player, loudness);
    return left > 0 ? reach_of(game, cell, left) : 0;
}
