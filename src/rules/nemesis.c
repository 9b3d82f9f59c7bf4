/* The lead, and the coming of the nemesis. */
#include "rules/nemesis.h"

#include "rules/monsters/status.h"
#include "rules/placement.h"

enum {
    WARNING = 15, /* turns before it comes in */
    DETOUR = 3    /* with no way to the player, its way is taken to be so many times the distance */
};

const struct monster_kind *nemesis_kind(const struct game *game)
{
    return game->monsters_aside ? NULL : nemesis_sent_by(game_level(game));
}

void nemesis_leave(struct game *game)
{
    struct actor *nemesis = nemesis_of(game);

    if (nemesis && nemesis->hp > 0)
        remove_monster(game, nemesis);
    game->nemesis = PLAYER_ID;
}

void nemesis_arrive(struct game *game, int32_t from_exit, int32_t from_level)
{
    game->nemesis = PLAYER_ID;
    game->entrance = nemesis_kind(game) ? game->player.at : (gr_point){0, 0};
    if (!game->monsters_aside)
        game->player.lead = GR_CLAMP(
            GR_MIN(game->player.lead + from_level, game_level(game)->most_lead) + from_exit,
            nemesis_kind(game) ? LEAST_LEAD : 0, MAX_LEAD);
    game->player.head_start = nemesis_kind(game) ? game->player.lead : 0;
}

static int32_t turns_away(struct game *game, const struct actor *nemesis)
{
    gr_wave *wave = layer_wave(&game->grids, monster_layer(nemesis), WAVE_FROM_PLAYER);
    const bool reaches =
        gr_check_memory(gr_wave_reach(wave, game->player.at, nemesis->at, MAX_LEAD)) == GR_OK;
    const int32_t steps = reaches
                              ? gr_wave_distance(wave, nemesis->at)
                              : DETOUR * steps_between(game->floor, nemesis->at, game->player.at);

    if (nemesis->hp == 0 || nemesis->kind->speed == 0)
        return MAX_LEAD;
    return GR_MIN((steps - 1) * TURN_ENERGY / nemesis->kind->speed + turns_out_of_action(nemesis),
                  MAX_LEAD);
}

/* Until it comes in, it is taken to stand at the entrance, and to wait out the head start. */
static void measure_lead(struct game *game, const struct monster_kind *kind)
{
    const struct actor coming = {
        .kind = kind, .at = game->entrance, .hp = 1, .state = STATE_WANDERING};
    const int32_t walk = turns_away(game, nemesis_of(game) ? nemesis_of(game) : &coming);

    game->player.lead = GR_MIN(game->player.head_start + GR_MAX(walk, 0), MAX_LEAD);
}

static bool is_free_ground(const struct game *game, gr_point cell)
{
    return has_footing(game, cell) && game_is_vacant(game, cell);
}

/* It waits while there is no room beside the entrance. Coming in takes its first turn. */
static void come_in(struct game *game, const struct monster_kind *kind)
{
    const gr_rect doorstep = square_around(game->entrance, 1, floor_bounds(game->floor));
    gr_point cell;

    if (game->monsters.count == MAX_MONSTERS ||
        !find_outwards(game, doorstep, game->entrance, is_free_ground, &cell))
        return;
    game->nemesis = spawn_monster(game, kind, cell, STATE_WANDERING);
    nemesis_of(game)->energy = -kind->speed;
    emit_notice(game, (struct notice){NOTICE_NEMESIS_CAME, &kind->info, .at = cell});
}

void nemesis_pass_turn(struct game *game)
{
    const struct monster_kind *kind = nemesis_kind(game);
    int32_t *start = &game->player.head_start;

    if (!kind || is_sandbox(game))
        return;
    if (*start > 0 && --*start == WARNING)
        emit_notice(game, (struct notice){NOTICE_NEMESIS_NEAR, &kind->info, .amount = *start,
                                          .at = game->entrance});
    if (!nemesis_of(game) && *start == 0)
        come_in(game, kind);
    measure_lead(game, kind);
}

void change_lead(struct game *game, int32_t turns)
{
    const struct monster_kind *kind = nemesis_kind(game);
    struct actor *nemesis = nemesis_of(game), *player = &game->player;

    if (turns == 0 || !kind)
        return;
    measure_lead(game, kind);

    const int32_t before = player->lead;
    if (!nemesis)
        player->head_start = GR_CLAMP(player->head_start + turns, 0, MAX_LEAD);
    else if (nemesis->hp > 0 && turns > 0)
        prolong_delay(game, nemesis, turns);
    measure_lead(game, kind);

    const int32_t gain = player->lead - before;
    if (gain != 0)
        emit_notice(game, (struct notice){gain > 0 ? NOTICE_LEAD_GAINED : NOTICE_LEAD_LOST,
                                          &kind->info, .amount = abs(gain), .at = player->at});
}
