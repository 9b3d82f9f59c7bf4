/* Sprinting, vaulting, shoving and slamming, and the return of breath. */
#include "rules/breath.h"

#include "rules/clouds.h"
#include "rules/monsters/status.h"
#include "rules/movement.h"
#include "rules/noise.h"
#include "rules/player_map.h"
#include "rules/triggers.h"
#include "rules/vision.h"

enum { SHOVE_CELLS = 2, CRASH_DAZE = 3, SLAM_DAZE = 2 };

/* A move's direction, and the two cells that way. */
struct line {
    gr_direction direction;
    gr_point from, next, beyond;
};

static struct line line_of(const struct game *game, struct command command)
{
    const gr_point next = gr_neighbour(game->player.at, command.direction);
    return (struct line){command.direction, game->player.at, next,
                         gr_neighbour(next, command.direction)};
}

/* ---- When each can be made ------------------------------------------------------------------- */

static enum refusal check_walk(const struct game *game, struct line line)
{
    const bool is_clear = passage_from(&game->grids, line.from, line.direction) == PASSAGE_OPEN &&
                          game_is_vacant(game, line.next);
    return is_clear ? ACCEPTED : REFUSED_NO_WAY_CLEAR;
}

static enum refusal check_vault(const struct game *game, struct line line)
{
    const struct terrain_kind *over = floor_terrain(game->floor, line.next);

    if (passage_from(&game->grids, line.from, line.direction) != PASSAGE_OPEN ||
        !terrain_is_open(over) ||
        (!game_monster_at(game, line.next) && over->harm == 0 && !cloud_at(game, line.next)))
        return REFUSED_NOTHING_TO_VAULT;
    if (!player_has_seen(game, line.beyond) ||
        passage_from(&game->grids, line.next, line.direction) != PASSAGE_OPEN ||
        !game_is_vacant(game, line.beyond))
        return REFUSED_NO_LANDING;
    return ACCEPTED;
}

static enum refusal check_shove(const struct game *game, struct line line)
{
    const struct actor *monster = game_monster_at(game, line.next);
    return monster && is_foe(monster) && monster->kind->speed > 0 && !is_felled(monster) &&
                   can_touch(&game->grids, line.from, line.next)
               ? ACCEPTED
               : REFUSED_NOBODY_TO_SHOVE;
}

static enum refusal check_slam(const struct game *game, struct line line)
{
    return terrain_changes(floor_terrain(game->floor, line.from), WHEN_CLOSED)
               ? check_walk(game, line)
               : REFUSED_NOT_IN_DOORWAY;
}

/* ---- What each does. It gives the turns that it took. ---------------------------------------- */

static int32_t go_to(struct game *game, gr_point cell, enum notice_type told, int32_t noise)
{
    const int32_t turns = entry_for(game, &game->player, cell).turns;

    emit_notice(game, (struct notice){told, .from = game->player.at, .at = cell});
    move_actor(game, &game->player, cell);
    player_makes_noise(game, noise);
    return turns;
}

static int32_t sprint(struct game *game, struct line line)
{
    raise_trigger_at(game, TRIGGER_SPRINT, "", line.from);
    return go_to(game, line.next, NOTICE_SPRINTED, SPRINT_NOISE) - 1;
}

/* Whoever is vaulted over takes a turn to come about. */
static int32_t vault(struct game *game, struct line line)
{
    struct actor *monster = game_monster_at(game, line.next);

    raise_trigger_at(game, TRIGGER_VAULT, "", line.from);
    if (monster && is_foe(monster))
        delay_monster(game, monster, 1);
    return go_to(game, line.beyond, NOTICE_VAULTED, 0);
}

static int32_t shove(struct game *game, struct line line)
{
    struct actor *monster = game_monster_at(game, line.next);

    if (!hurl_monster(game, monster, line.direction, SHOVE_CELLS) && monster->hp > 0)
        daze_monster(game, monster, CRASH_DAZE);
    raise_trigger_at(game, TRIGGER_SHOVE, "", monster->at);
    return 1;
}

static int32_t slam(struct game *game, struct line line)
{
    const int32_t shut = floor_terrain(game->floor, line.from)->becomes[WHEN_CLOSED];

    raise_trigger_at(game, TRIGGER_SLAM, "", line.from);
    DIRECTIONS_EACH (side) {
        struct actor *monster = game_monster_at(game, gr_neighbour(line.from, side));
        if (monster && is_foe(monster) && has_neighbour(game->floor, side) &&
            !can_touch(&game->grids, line.next, monster->at))
            daze_monster(game, monster, SLAM_DAZE);
    }

    const int32_t turns = go_to(game, line.next, NOTICE_SLAMMED, SLAM_NOISE);
    if (terrain_changes(floor_terrain(game->floor, line.from), WHEN_CLOSED) &&
        !game_pile_at(game, line.from))
        change_terrain(game, line.from, shut);
    return turns;
}

static const struct {
    enum refusal (*check)(const struct game *game, struct line line);
    int32_t (*apply)(struct game *game, struct line line);
} moves[COMMAND_TYPE_COUNT] = {
    [COMMAND_SPRINT] = {check_walk, sprint},
    [COMMAND_VAULT] = {check_vault, vault},
    [COMMAND_SHOVE] = {check_shove, shove},
    [COMMAND_SLAM] = {check_slam, slam},
};

enum refusal breath_move_check(const struct game *game, struct command command)
{
    if ((unsigned)command.direction >= GR_DIRECTIONS)
        return REFUSED_NO_COMMAND;
    return game->player.breath > 0 ? moves[command.type].check(game, line_of(game, command))
                                   : REFUSED_NO_BREATH;
}

int32_t breath_move_apply(struct game *game, struct command command)
{
    game->player.breath--;
    game->player.rest = 0;
    return moves[command.type].apply(game, line_of(game, command));
}

gr_point breath_move_end(const struct game *game, struct command command)
{
    const struct line line = line_of(game, command);
    return command.type == COMMAND_SHOVE   ? line.from
           : command.type == COMMAND_VAULT ? line.beyond
                                           : line.next;
}

/* ---- Getting it back ------------------------------------------------------------------------- */

void breath_pass_turn(struct game *game)
{
    struct actor *player = &game->player;

    if (player->breath >= player->max_breath || player->seen_on > game->turn ||
        ++player->rest < TURNS_A_BREATH)
        return;
    player->rest = 0;
    if (++player->breath == player->max_breath)
        emit_notice(game, (struct notice){NOTICE_BREATHED, .at = player->at});
}

void change_breath(struct game *game, int32_t amount)
{
    game->player.breath = GR_CLAMP(game->player.breath + amount, 0, game->player.max_breath);
}
