/* The player's commands: when each is refused, and what it does. */
#include "rules/command.h"

#include <string.h>

#include "rules/combat.h"
#include "rules/inventory.h"
#include "rules/item_effects.h"
#include "rules/movement.h"
#include "rules/player_map.h"
#include "rules/turn.h"

static const struct item_stack *key_for(const struct game *game, gr_point lock)
{
    const struct item_kind *key = floor_terrain(game->floor, lock)->key;
    return key ? inventory_find(&game->player, key->info.id) : NULL;
}

static enum refusal check_step(const struct game *game, struct command command)
{
    if (command.direction >= GR_SOUTH_EAST && game_level(game)->moves == GR_MOVES_4)
        return REFUSED_NO_DIAGONALS;
    const gr_point to = gr_neighbour(game->player.at, command.direction);
    switch (ground_step(game->grids, LAYER_WALK, game->player.at, command.direction)) {
    case PASSAGE_LOCKED:
        return key_for(game, to) ? ACCEPTED : REFUSED_LOCKED;
    case PASSAGE_SOLID:
        return command.direction < GR_SOUTH_EAST || player_has_seen(game, to) ? REFUSED_SOLID
                                                                              : REFUSED_CORNER;
    case PASSAGE_OUT_OF_REACH:
        return REFUSED_CORNER;
    default:
        return ACCEPTED;
    }
}

static int32_t step(struct game *game, struct command command)
{
    const gr_point to = gr_neighbour(game->player.at, command.direction);
    struct monster *monster = game_monster_at(game, to);
    if (monster) {
        player_attacks(game, monster, game->player.damage);
        return 1;
    }

    const struct terrain_kind *terrain = floor_terrain(game->floor, to);
    if (terrain->cost == 0 && terrain->base == TERRAIN_LOCKED_DOOR) {
        const struct item_stack key = inventory_take(&game->player, key_for(game, to), 1);
        emit_event(game, (struct event){EVENT_UNLOCKED, .what = &key.kind->info, .at = to});
    } else if (terrain->base == TERRAIN_SPIKED_DOOR) {
        emit_event(game, (struct event){EVENT_UNSPIKED, .at = to});
    }
    move_player(game, to);
    const bool wading = terrain->base == TERRAIN_WATER;
    const int32_t turns = terrain->cost - (wading ? game_talent(game, TALENT_WADING) : 0);
    return turns > 1 ? turns : 1;
}

static int32_t stand(struct game *game, struct command command)
{
    (void)game;
    (void)command;
    return 1;
}

static enum refusal check_descend(const struct game *game, struct command command)
{
    (void)command;
    if (floor_terrain(game->floor, game->player.at)->base != TERRAIN_EXIT)
        return REFUSED_NO_EXIT;
    return game->prizes > 0 ? REFUSED_EXIT_SHUT : ACCEPTED;
}

/* It takes a turn, but the monsters of the next floor do not get it. */
static int32_t descend(struct game *game, struct command command)
{
    (void)command;
    game->turn++;
    if ((size_t)game->depth == game->adventure->levels.count) {
        game->fate = FATE_WON;
        emit_event(game, (struct event){EVENT_WON, .at = game->player.at});
    } else {
        heal_player(game, game_talent(game, TALENT_HEALING));
        game_enter(game, game->depth + 1, NULL);
    }
    return 0;
}

static enum refusal check_close(const struct game *game, struct command command)
{
    (void)command;
    return has_door_to_shut(game, TERRAIN_DOOR) ? ACCEPTED : REFUSED_NO_DOOR;
}

static int32_t close_doors(struct game *game, struct command command)
{
    (void)command;
    shut_doors(game, TERRAIN_DOOR);
    return 1;
}

static enum refusal check_use(const struct game *game, struct command command)
{
    if (command.slot >= game->player.inventory.count)
        return REFUSED_NO_ITEM;
    return item_check(game, game->player.inventory.at[command.slot].kind, command.target);
}

static int32_t use(struct game *game, struct command command)
{
    const struct item_stack used =
        inventory_take(&game->player, &game->player.inventory.at[command.slot], 1);
    item_use(game, used.kind, command.target);
    return 1;
}

static enum refusal check_choose(const struct game *game, struct command command)
{
    return command.slot < game->offers.count ? ACCEPTED : REFUSED_NO_OFFER;
}

static int32_t raised(int32_t value, int32_t gain)
{
    return value + gain < MAX_HP ? value + gain : MAX_HP;
}

static int32_t choose(struct game *game, struct command command)
{
    struct player *player = &game->player;
    const struct upgrade_kind *upgrade = game->offers.at[command.slot];
    game->offers.count = 0;
    LIST_ADD(player->upgrades, upgrade);
    if (upgrade->talent == TALENT_HEALTH) {
        player->max_hp = raised(player->max_hp, upgrade->power);
        player->hp = raised(player->hp, upgrade->power);
    }
    if (upgrade->talent == TALENT_DAMAGE)
        player->damage = raised(player->damage, upgrade->power);
    emit_event(game, (struct event){EVENT_UPGRADED, .what = &upgrade->info, .at = player->at});
    return 0;
}

static const struct {
    enum refusal (*check)(const struct game *game, struct command command); /* NULL: any time */
    int32_t (*apply)(struct game *game, struct command command); /* gives the turns that it took */
} commands[COMMAND_TYPE_COUNT] = {
    [COMMAND_STEP] = {check_step, step},
    [COMMAND_WAIT] = {NULL, stand},
    [COMMAND_DESCEND] = {check_descend, descend},
    [COMMAND_CLOSE] = {check_close, close_doors},
    [COMMAND_USE] = {check_use, use},
    [COMMAND_CHOOSE] = {check_choose, choose},
};

/* What comes into view is told from place `first` on, ahead of whatever it did to the player. */
static void look_around(struct game *game, size_t first)
{
    const size_t told = game->events.count;
    player_map_update(game);
    const size_t sightings = game->events.count - told;
    if (sightings == 0 || first == told)
        return;

    struct event *events = game->events.at;
    struct event *moved = allocate(sightings, sizeof *moved);
    memcpy(moved, events + told, sightings * sizeof *moved);
    memmove(events + first + sightings, events + first, (told - first) * sizeof *moved);
    memcpy(events + first, moved, sightings * sizeof *moved);
    free(moved);
}

enum refusal game_check(const struct game *game, struct command command)
{
    if (game->fate != FATE_PLAYING)
        return REFUSED_GAME_OVER;
    return commands[command.type].check ? commands[command.type].check(game, command) : ACCEPTED;
}

enum refusal game_apply(struct game *game, struct command command)
{
    const enum refusal refusal = game_check(game, command);
    if (refusal != ACCEPTED)
        return refusal;
    game->events.count = 0;
    const int32_t turns = commands[command.type].apply(game, command);
    const size_t own_events = game->events.count;
    pass_time(game, turns);
    look_around(game, own_events);
    return ACCEPTED;
}
