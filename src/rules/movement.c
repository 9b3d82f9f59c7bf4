/* Puts an actor on a cell, and carries out what the cell then does. */
#include "rules/movement.h"

#include "rules/clouds.h"
#include "rules/combat.h"
#include "rules/inventory.h"
#include "rules/monsters/active_set.h"
#include "rules/monsters/senses.h"
#include "rules/monsters/status.h"
#include "rules/noise.h"
#include "rules/piles.h"
#include "rules/scent.h"
#include "rules/triggers.h"
#include "rules/vision.h"

/* Marks what depends on a cell's terrain. It is called before a change, and again after. */
static void mark_as_stale(struct game *game, gr_point cell)
{
    touch_cell(game, cell);
    game->rumours_stale |= terrain_is_exit(floor_terrain(game->floor, cell));
}

void set_terrain(struct game *game, gr_point cell, int32_t terrain)
{
    if (game->monsters_aside)
        GR_LIST_ADD(game->changed_cells,
                    (struct changed_cell){cell, floor_terrain(game->floor, cell)});
    mark_as_stale(game, cell);
    game->floor->terrain[floor_index(game->floor, cell)] = (uint8_t)terrain;
    mark_as_stale(game, cell);
    terrain_grids_refresh(&game->grids, cell);
}

void change_terrain(struct game *game, gr_point cell, int32_t terrain)
{
    set_terrain(game, cell, terrain);
    vision_update(game, cell);
}

bool monster_can_step(struct game *game, const struct actor *monster, gr_direction direction)
{
    return game_is_vacant(game, gr_neighbour(monster->at, direction)) &&
           layer_can_step(&game->grids, monster_layer(monster), monster->at, direction);
}

/* Opens or breaks the door that an actor has stepped into. */
static void pass_door(struct game *game, struct actor *actor, struct cell_entry entry)
{
    const struct terrain_kind *door = floor_terrain(game->floor, actor->at);

    change_terrain(game, actor->at, entry.becomes);

    if (entry.change == WHEN_BROKEN) {
        emit_if_seen(game, actor, (struct notice){NOTICE_SMASHED, .what = &door->info});
    } else if (entry.key) {
        const struct item_stack key = inventory_take(actor, entry.key, 1);
        emit_notice(game,
                    (struct notice){NOTICE_UNLOCKED, .what = &key.kind->info, .at = actor->at});
        raise_trigger(game, TRIGGER_USE, key.kind->info.id);
    } else if (terrain_is_fastened(door)) {
        emit_notice(game, (struct notice){NOTICE_UNSPIKED, .what = &door->info, .at = actor->at});
    }
}

static void close_behind(struct game *game, gr_point cell)
{
    const struct terrain_kind *door = floor_terrain(game->floor, cell);

    if (terrain_changes(door, WHEN_CLOSED) && actor_talent(&game->player, TALENT_CLOSING) > 0 &&
        game_is_vacant(game, cell) && !game_pile_at(game, cell))
        change_terrain(game, cell, door->becomes[WHEN_CLOSED]);
}

static void monster_arrives(struct game *game, struct actor *monster, gr_point from)
{
    const struct monster_kind *kind = monster->kind;

    cell_index_set(&game->monster_cells, monster->at, monster->id);
    if (kind->cone > 0)
        gr_direction_between(from, monster->at, &monster->facing);
    if (kind->leaves.count > 0 && monster->state >= STATE_SEARCHING)
        cloud_release(game, from, &kind->info.level->clouds.at[kind->leaves.at->symbol.index], 1);
}

static void suffer_terrain(struct game *game, struct actor *actor,
                           const struct terrain_kind *terrain, int32_t harm)
{
    const int32_t snaring = actor_talent(&game->player, TALENT_SNARING);

    wound(game, actor,
          (struct notice){is_player(actor) ? NOTICE_HARMED : NOTICE_TRAPPED, .what = &terrain->info,
                          .amount = harm});
    if (snaring > 0 && is_foe(actor) && actor->hp > 0)
        daze_monster(game, actor, snaring);
}

void suffer_new_ground(struct game *game, gr_point cell)
{
    const struct terrain_kind *terrain = floor_terrain(game->floor, cell);
    struct actor *actor = terrain->traits & TRAIT_PIT ? game_actor_at(game, cell) : NULL;

    if (actor && actor->hp > 0 && entry_for(game, actor, cell).harm > 0)
        suffer_terrain(game, actor, terrain, entry_for(game, actor, cell).harm);
}

/* Only the player is smelled and heard, picks things up, and sets events off by a step. */
static void player_arrives(struct game *game, gr_point from, const struct terrain_kind *terrain)
{
    struct pile *pile = game_pile_at(game, game->player.at);

    vision_update(game, game->player.at);
    leave_scent(game);
    player_makes_noise(game, terrain->noise);
    emit_text(game, &terrain->info, terrain->info.says);
    raise_trigger(game, TRIGGER_STEP, terrain->info.id);
    raise_room_triggers(game, from);
    close_behind(game, from);
    if (pile)
        take_pile(game, pile);
}

static void lift(struct game *game, struct actor *actor)
{
    touch_cell(game, actor->at);
    if (is_player(actor))
        return;
    active_set_add(game, actor);
    cell_index_set(&game->monster_cells, actor->at, 0);
}

static void set_down(struct game *game, struct actor *actor, gr_point to)
{
    const struct terrain_kind *terrain = floor_terrain(game->floor, to);
    const struct cell_entry entry = entry_for(game, actor, to);
    const bool changes = entry.becomes != NO_TERRAIN, springs = entry.change == WHEN_SPRUNG;

    const gr_point from = actor->at;

    touch_cell(game, to);
    actor->at = to;
    actor->aiming = false;
    if (!is_player(actor))
        monster_arrives(game, actor, from);
    if (changes && !springs)
        pass_door(game, actor, entry);
    if (is_player(actor))
        player_arrives(game, from, terrain);
    if (changes && springs)
        change_terrain(game, to, entry.becomes);
    if (changes && (springs || entry.change == WHEN_BROKEN))
        clouds_release_from(game, to, &terrain->info);
    if (entry.harm > 0)
        suffer_terrain(game, actor, terrain, entry.harm);
}

void move_actor(struct game *game, struct actor *actor, gr_point to)
{
    lift(game, actor);
    set_down(game, actor, to);
}

void swap_actors(struct game *game, struct actor *first, struct actor *second)
{
    const gr_point was = first->at;

    lift(game, first);
    lift(game, second);
    set_down(game, first, second->at);
    set_down(game, second, was);
}

bool hurl_monster(struct game *game, struct actor *monster, gr_direction direction, int32_t cells)
{
    const bool has_room = monster_can_step(game, monster, direction);

    emit_if_seen(game, monster,
                 (struct notice){.type = has_room ? NOTICE_PUSHED : NOTICE_PUSH_BLOCKED});
    monster_alert(game, monster, game->player.at);
    delay_monster(game, monster, 1);
    for (; cells > 0 && monster->hp > 0 && monster->state != STATE_ASLEEP &&
           monster_can_step(game, monster, direction);
         cells--)
        move_actor(game, monster, gr_neighbour(monster->at, direction));
    return has_room;
}
