/* When an event fires, and what it does. */
#include "rules/events.h"

#include "rules/breath.h"
#include "rules/combat.h"
#include "rules/conditions.h"
#include "rules/entrances.h"
#include "rules/event_changes.h"
#include "rules/inventory.h"
#include "rules/monsters/senses.h"
#include "rules/monsters/status.h"
#include "rules/nemesis.h"
#include "rules/noise.h"
#include "rules/piles.h"
#include "rules/placement.h"
#include "rules/triggers.h"
#include "rules/vision.h"

static void take_items(struct game *game, const struct item_amount *amount)
{
    const struct item_stack *held = inventory_find(&game->player, amount->id);
    if (!held)
        return;

    const struct item_stack taken = inventory_take(&game->player, held->kind, amount->count);
    emit_notice(game, (struct notice){NOTICE_GAVE_UP, .what = &taken.kind->info,
                                      .amount = taken.count, .at = game->player.at});
}

static void give_items(struct game *game, const struct item_amount *amount)
{
    const struct item_kind *kind = adventure_item(game->adventure, game_level(game), amount->id);

    if (kind)
        receive_items(game, NOTICE_RECEIVED, (struct item_stack){kind, amount->count});
}

static const struct room *nearest_room(const struct game *game, const char *id)
{
    const struct room *nearest = NULL;
    int32_t least = INT32_MAX;

    ROOMS_NAMED_EACH (room, game, id) {
        if (steps_between(game->floor, rect_middle(room->rect), game->player.at) >= least)
            continue;
        nearest = room;
        least = steps_between(game->floor, rect_middle(room->rect), game->player.at);
    }
    return nearest;
}

static void spawn_all(struct game *game, spawn_list spawns, gr_point here)
{
    for (size_t i = 0, run; i < spawns.count; i += run) {
        const struct spawn *spawn = &spawns.at[i];
        const struct room *room =
            spawn->area.type == AREA_ROOM ? nearest_room(game, spawn->area.room) : NULL;

        /* Pursuers that are listed together share one search for cells. */
        for (run = 1; is_entrance(spawn->area) && i + run < spawns.count &&
                      spawn[run].area.type == spawn->area.type;)
            run++;
        if (is_entrance(spawn->area))
            spawn_pursuers(game, spawn, run);
        else if (spawn->area.type == AREA_HERE)
            spawn_in(game, spawn, square_around(here, 1, floor_bounds(game->floor)), here);
        else if (room)
            spawn_in(game, spawn, room->rect, rect_middle(room->rect));
    }
}

static void strike_round(struct game *game, const struct event *event, gr_point here)
{
    const gr_rect round = square_around(here, 1, floor_bounds(game->floor));

    for (gr_point cell = {0, round.y};
         (event->harm > 0 || event->daze > 0) && cell.y < round.y + round.h; cell.y++) {
        for (cell.x = round.x; cell.x < round.x + round.w; cell.x++) {
            struct actor *foe = game_monster_at(game, cell);
            if (!foe || !is_foe(foe) || steps_between(game->floor, cell, here) > 1)
                continue;
            if (event->harm > 0)
                wound(game, foe,
                      (struct notice){NOTICE_TRAPPED, .what = &event->info, .amount = event->harm});
            if (event->daze > 0 && foe->hp > 0)
                daze_monster(game, foe, event->daze);
        }
    }
}

static void rouse(struct game *game)
{
    /* One notice stands for all the waking. */
    const size_t told = game->notices.count;

    game->roused = true;
    MONSTERS_EACH (monster, game)
        if (monster->hp > 0 && is_foe(monster))
            monster_hunt(game, monster, game->player.at);
    game->notices.count = told;
    emit_notice(game, (struct notice){NOTICE_ROUSED, .at = game->player.at});
}

static void end_game(struct game *game, const struct event *event)
{
    const bool won = event->ending == ENDING_WON;

    game->fate = won ? FATE_WON : FATE_DEAD;
    game->ended_by = &event->info;
    game->killer = won ? NULL : &event->info;
    emit_notice(game, (struct notice){won ? NOTICE_WON : NOTICE_LOST, .what = &event->info,
                                      .at = game->player.at});
}

static void note_firing(struct game *game, const char *id, int32_t now)
{
    uint32_t *place = gr_table_entry(&game->happened, gr_text_key(id));

    if (*place == 0) {
        GR_LIST_ADD(game->happenings, (struct happening){.id = id});
        *place = (uint32_t)game->happenings.count;
    }
    game->happenings.at[*place - 1].turn = now;
    game->firings += game->firings < MOST_FIRINGS_COUNTED;
}

static void fire(struct game *game, size_t index, int32_t now)
{
    const struct level *level = game_level(game);
    const struct event *event = &level->events.at[index];

    const gr_point here = game->events.where[index];

    game->events.fired[index] = true;
    if (index < level->events.count - level->prize_events)
        note_firing(game, event->info.id, now);
    start_timers(game, event->info.id, now, here);

    emit_text(game, &event->info, event->say);
    GR_LIST_EACH (amount, event->take)
        take_items(game, amount);
    GR_LIST_EACH (amount, event->give)
        give_items(game, amount);
    apply_changes(game, event, here);
    spawn_all(game, event->spawns, here);
    if (game->fate != FATE_PLAYING)
        return; /* the ground has gone from under the player */

    heal_player(game, event->heal);
    change_breath(game, event->breath);
    change_lead(game, event->lead);
    strike_round(game, event, here);
    make_noise(game, (struct noise){here, event->noise, .goal = here});
    if (event->rouses)
        rouse(game);
    if (event->ending != ENDING_NONE)
        end_game(game, event);
}

/* Lowers the first raised event from `*index` on. False if there is none. */
static bool take_raised(struct event_state *state, size_t count, size_t *index)
{
    const bool *raised =
        state->raised_count > 0 ? memchr(state->raised + *index, true, count - *index) : NULL;
    if (!raised)
        return false;

    *index = (size_t)(raised - state->raised);
    state->raised[*index] = false;
    state->raised_count--;
    return true;
}

void fire_events(struct game *game, int32_t turns)
{
    const struct level *level = game_level(game);
    const int32_t now = game->turn + turns;

    for (size_t index = 0; game->fate == FATE_PLAYING; index++) {
        raise_timed_triggers(game, now);
        if (game->events.coverage)
            raise_plate_triggers(game);
        if (!take_raised(&game->events, level->events.count, &index))
            return;

        const struct event *event = &level->events.at[index];
        if (view_is_lazy(game) && game->lighting.dark &&
            asks_for(event->conditions, CONDITION_UNLIT))
            vision_look_around(game);
        if (!is_event_spent(game, index) && conditions_hold(game, event->conditions))
            fire(game, index, now);
    }
}
