/* Footsteps, and the places where the two sides last saw each other. */
#include "rules/hearing.h"

#include "rules/nemesis.h"
#include "rules/vision.h"

static int32_t earshot(const struct actor *player)
{
    return player->hearing + actor_talent(player, TALENT_HEARING) +
           (player->listening ? LISTENING : 0);
}

static bool listen_to(void *context, gr_point cell, int32_t distance)
{
    struct game *game = context;
    const struct actor *monster = game_monster_at(game, cell);

    if (monster && is_foe(monster) && !monster_in_view(game, monster) &&
        (game->player.listening || actor_can_act(monster)) &&
        (distance <= earshot(&game->player) || monster->id == game->nemesis))
        GR_LIST_ADD(game->heard, monster->id);
    return true;
}

void hearing_update(struct game *game)
{
    game->heard.count = 0;
    if (!reads_the_hunt(game) || is_sandbox(game))
        return;

    gr_wave *sound = layer_wave(&game->grids, LAYER_SOUND, WAVE_SCRATCH);
    gr_check_memory(gr_wave_flood(sound, &game->player.at, 1,
                                  earshot(&game->player) * (nemesis_of(game) ? 2 : 1)));
    gr_wave_visit(sound, listen_to, game);
    if (game->heard.count > 1)
        qsort(game->heard.at, game->heard.count, sizeof(actor_id), compare_handles);
}

static bool was_just_sensed(const struct game *game, const struct actor *monster)
{
    return monster->heard_on > 0 && game->turn - monster->heard_on < MARK_TURNS;
}

static bool sees_a_hunter(const struct game *game)
{
    GR_LIST_EACH (id, game->visible)
        if (game_actor(game, *id)->state == STATE_HUNTING)
            return true;
    return false;
}

/* One that was sensed a moment ago is no news. Nor, amid a chase, is any but the nemesis. */
void hearing_take_note(struct game *game)
{
    if (!keeps_sightings(&game->player) || game->monsters_aside)
        return;

    const bool chased = sees_a_hunter(game);
    GR_LIST_EACH (id, game->visible) {
        struct actor *monster = game_actor(game, *id);
        monster->seen_at = monster->at;
        monster->seen_on = monster->heard_on = game->turn + 1;
    }
    GR_LIST_EACH (id, game->heard) {
        struct actor *monster = game_actor(game, *id);
        if (!was_just_sensed(game, monster) && (!chased || *id == game->nemesis))
            emit_notice(game, (struct notice){NOTICE_HEARD,
                                              *id == game->nemesis ? &monster->kind->info : NULL,
                                              .at = monster->at});
        monster->heard_on = game->turn + 1;
    }
}

bool has_fresh_mark(const struct game *game, const struct actor *monster)
{
    return reads_the_hunt(game) && monster->hp > 0 && monster->seen_on > 0 &&
           game->turn - monster->seen_on < MARK_TURNS && monster->state != STATE_ASLEEP &&
           !monster_in_view(game, monster);
}

bool find_presumed_place(const struct game *game, gr_point *place)
{
    const struct actor *player = &game->player;

    *place = player->seen_at;
    if (!reads_the_hunt(game) || player->seen_on == 0 ||
        game->turn - player->seen_on >= MARK_TURNS || gr_point_equal(*place, player->at))
        return false;
    GR_LIST_EACH (id, game->active)
        if (game_actor(game, *id)->hp > 0 && game_actor(game, *id)->state == STATE_SEARCHING)
            return true;
    return false;
}
