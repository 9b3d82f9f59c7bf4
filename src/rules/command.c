/* The player's commands: when each is refused, and what it does. */
#include "rules/command.h"

#include <string.h>

#include "rules/breath.h"
#include "rules/conditions.h"
#include "rules/doors.h"
#include "rules/events.h"
#include "rules/inventory.h"
#include "rules/item_effects.h"
#include "rules/player_map.h"
#include "rules/step.h"
#include "rules/triggers.h"
#include "rules/turn.h"
#include "rules/undo.h"
#include "rules/upgrades.h"

/* A wait is also a search for secrets beside the player. */
static int32_t stand(struct game *game, struct command command)
{
    (void)command;
    raise_trigger(game, TRIGGER_WAIT, "");
    DIRECTIONS_EACH (side)
        if (has_neighbour(game->floor, side))
            reveal_secret(game, gr_neighbour(game->player.at, side));
    return 1;
}

static enum refusal check_descend(const struct game *game, struct command command)
{
    const struct terrain_kind *exit = floor_terrain(game->floor, game->player.at);

    (void)command;
    if (!terrain_is_exit(exit))
        return REFUSED_NO_EXIT;
    if (game->prizes > 0)
        return REFUSED_EXIT_SHUT;
    return conditions_hold(game, exit->conditions) ? ACCEPTED : REFUSED_EXIT_BARRED;
}

/* It takes a turn, but the monsters of the next floor do not get it. */
static int32_t descend(struct game *game, struct command command)
{
    const struct terrain_kind *exit = floor_terrain(game->floor, game->player.at);

    (void)command;
    game->turn++;
    if (exit_destination(game_level(game), exit, game->seed) == 0 || game->ends_on_leaving) {
        game->fate = FATE_WON;
        emit_notice(game, (struct notice){NOTICE_WON, .at = game->player.at});
    } else {
        game_leave_by(game, exit);
    }
    return 0;
}

static enum refusal check_close(const struct game *game, struct command command)
{
    (void)command;
    return has_door_to_shut(game, WHEN_CLOSED) ? ACCEPTED : REFUSED_NO_DOOR;
}

static int32_t close_doors(struct game *game, struct command command)
{
    (void)command;
    shut_doors(game, WHEN_CLOSED);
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
    const struct item_kind *kind = game->player.inventory.at[command.slot].kind;

    raise_trigger(game, TRIGGER_USE, kind->info.id);
    if (item_is_used_up(kind)) {
        inventory_take(&game->player, kind, 1);
        item_use(game, kind, command.target);
    }
    return 1;
}

static enum refusal check_choose(const struct game *game, struct command command)
{
    return command.slot < game->offers.count ? ACCEPTED : REFUSED_NO_OFFER;
}

static int32_t choose(struct game *game, struct command command)
{
    take_offer(game, command.slot);
    return 0;
}

static enum refusal check_rewind(const struct game *game, struct command command)
{
    (void)command;
    if (!game->checkpoint)
        return REFUSED_NO_UNDO;
    return game->history.count > 0 ? ACCEPTED : REFUSED_NOTHING_TO_UNDO;
}

static int32_t undo(struct game *game, struct command command)
{
    (void)command;
    rewind_game(game, game->history.count - 1);
    emit_notice(game, (struct notice){NOTICE_UNDONE, .at = game->player.at});
    return 0;
}

static int32_t restart(struct game *game, struct command command)
{
    (void)command;
    rewind_game(game, 0);
    emit_notice(game, (struct notice){NOTICE_RESTARTED, .at = game->player.at});
    return 0;
}

static const struct {
    enum refusal (*check)(const struct game *game, struct command command); /* NULL: any time */
    int32_t (*apply)(struct game *game, struct command command); /* gives the turns that it took */
} commands[COMMAND_TYPE_COUNT] = {
    [COMMAND_STEP] = {step_check, step_apply},
    [COMMAND_WAIT] = {NULL, stand},
    [COMMAND_DESCEND] = {check_descend, descend},
    [COMMAND_CLOSE] = {check_close, close_doors},
    [COMMAND_USE] = {check_use, use},
    [COMMAND_CHOOSE] = {check_choose, choose},
    [COMMAND_SPRINT] = {breath_move_check, breath_move_apply},
    [COMMAND_VAULT] = {breath_move_check, breath_move_apply},
    [COMMAND_SHOVE] = {breath_move_check, breath_move_apply},
    [COMMAND_SLAM] = {breath_move_check, breath_move_apply},
    [COMMAND_UNDO] = {check_rewind, undo},
    [COMMAND_RESTART] = {check_rewind, restart},
};

/* Updates the player's map. Sightings go in at `first`, ahead of what the monsters then did. */
static void look_around(struct game *game, size_t first)
{
    const size_t told = game->notices.count;
    player_map_update(game);
    const size_t sightings = game->notices.count - told;
    if (sightings == 0 || first == told)
        return;

    struct notice *notices = game->notices.at;
    struct notice *moved = gr_allocate(sightings, sizeof *moved);
    memcpy(moved, notices + told, sightings * sizeof *moved);
    memmove(notices + first + sightings, notices + first, (told - first) * sizeof *moved);
    memcpy(notices + first, moved, sightings * sizeof *moved);
    free(moved);
}

/* They cannot give breath back, or such moves could go on for ever while the monsters stand. */
static void fire_events_of_instant_move(struct game *game)
{
    const int32_t breath = game->player.breath;

    fire_events(game, 0);
    game->player.breath = GR_MIN(game->player.breath, breath);
}

enum refusal game_check(const struct game *game, struct command command)
{
    if ((unsigned)command.type >= COMMAND_TYPE_COUNT)
        return REFUSED_NO_COMMAND;
    if (game->fate != FATE_PLAYING)
        return REFUSED_GAME_OVER;
    return commands[command.type].check ? commands[command.type].check(game, command) : ACCEPTED;
}

enum refusal game_apply(struct game *game, struct command command)
{
    if (view_is_lazy(game) && command.type != COMMAND_STEP)
        vision_look_around(game);

    const enum refusal refusal = game_check(game, command);
    if (refusal != ACCEPTED)
        return refusal;
    game->notices.count = 0;
    game->player.listening = command.type == COMMAND_WAIT && game->player.hearing > 0;
    if (game->checkpoint && command.type != COMMAND_UNDO && command.type != COMMAND_RESTART)
        GR_LIST_ADD(game->history, command);

    const int32_t turns = commands[command.type].apply(game, command);
    if (turns > 0)
        fire_events(game, turns_passing(game, turns));
    else if (command_costs_breath(command.type))
        fire_events_of_instant_move(game);
    const size_t own_notices = game->notices.count;
    pass_time(game, turns);
    look_around(game, own_notices);
    return ACCEPTED;
}
