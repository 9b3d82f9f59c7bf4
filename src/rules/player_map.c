/* Keeps what the player remembers up to date. */
#include "rules/player_map.h"

#include <string.h>

#include "rules/clouds.h"
#include "rules/hearing.h"
#include "rules/rumours.h"

/* The list of changes is dropped once it passes 4096 entries and a sixteenth of the area. */
enum { FEWEST_CHANGES_KEPT = 4096, CELLS_A_CHANGE = 16 };

struct player_map player_map_new(const struct floor *floor)
{
    return (struct player_map){
        .floor = floor_new(floor->level, floor->width, floor->height),
        .seen = gr_allocate(floor_area(floor), sizeof(uint8_t)),
        .sleepers = cell_index_new(floor),
        .entered = gr_allocate(floor->rooms.count + 1, sizeof(bool)),
    };
}

struct player_map player_map_copy(const struct player_map *map, const struct floor *floor)
{
    struct player_map copy = {
        .floor = floor_copy(map->floor),
        .seen = gr_copy_array(map->seen, floor_area(floor), sizeof(uint8_t)),
        .sleepers = cell_index_copy(&map->sleepers, floor),
        .entered = gr_copy_array(map->entered, floor->rooms.count + 1, sizeof(bool)),
    };

    copy.exits = map->exits;
    GR_LIST_UNSHARE(copy.exits);
    return copy;
}

void player_map_free(struct player_map *map)
{
    floor_free(map->floor);
    free(map->seen);
    cell_index_free(&map->sleepers);
    free(map->entered);
    free(map->exits.at);
    free(map->changes.at);
    *map = (struct player_map){0};
}

const struct monster_kind *known_sleeper_at(const struct game *game, gr_point cell)
{
    const actor_id id = player_has_seen(game, cell) ? cell_index_at(&game->map.sleepers, cell) : 0;
    return id ? game_actor(game, id)->kind : NULL;
}

const struct pile *known_pile_at(const struct game *game, gr_point cell)
{
    const struct pile *pile = game_pile_at(game, cell);
    return pile && pile->seen ? pile : NULL;
}

const struct object *known_object_at(const struct game *game, gr_point cell)
{
    const struct object *object = game_object_at(game, cell);
    return object && object->seen ? object : NULL;
}

const struct room *known_room_at(const struct game *game, gr_point cell)
{
    uint32_t index;
    const bool found = player_has_seen(game, cell) && gr_quadtree_at(game->rooms, cell, &index);
    return found ? &game->floor->rooms.at[index] : NULL;
}

void player_map_note_change(struct game *game, gr_point cell)
{
    if (game->map.changes.count > FEWEST_CHANGES_KEPT + floor_area(game->floor) / CELLS_A_CHANGE) {
        game->map.changes.count = 0;
        game->revision++;
    }
    GR_LIST_ADD(game->map.changes, cell);
}

static void forget_exit(struct player_map *map, gr_point cell)
{
    for (size_t i = map->exits.count; i-- > 0;)
        if (gr_point_equal(map->exits.at[i], cell))
            GR_LIST_REMOVE(map->exits, i);
}

void player_map_note_terrain(struct game *game, gr_point cell)
{
    struct player_map *map = &game->map;
    const size_t index = floor_index(game->floor, cell);
    const struct terrain_kind *terrain = floor_terrain(game->floor, cell);
    const uint8_t apparent =
        terrain_is_secret(terrain) ? (uint8_t)terrain->passes_for : game->floor->terrain[index];

    if (map->seen[index] && map->floor->terrain[index] == apparent)
        return;

    if (terrain_is_exit(known_terrain(game, cell)))
        forget_exit(map, cell);
    if (terrain_is_exit(terrain))
        GR_LIST_ADD(map->exits, cell);
    if (terrain_is_exit(terrain) || (terrain->key && !map->seen[index]))
        emit_notice(game, (struct notice){NOTICE_FOUND, .what = &terrain->info, .at = cell});
    map->cells_seen += !map->seen[index];
    map->seen[index] = true;
    map->floor->terrain[index] = apparent;
    player_map_note_change(game, cell);
}

static void note_pile(struct game *game, gr_point cell)
{
    struct pile *pile = game_pile_at(game, cell);
    if (!pile || pile->seen)
        return;
    pile->seen = true;
    player_map_note_change(game, cell);
    emit_notice(game, (struct notice){NOTICE_FOUND, .what = &pile->stack.kind->info,
                                      .amount = pile->stack.count, .at = cell});
}

static void note_object(struct game *game, gr_point cell)
{
    struct object *object = game->objects.count > 0 ? game_object_at(game, cell) : NULL;

    if (!object || object->seen)
        return;
    object->seen = true;
    player_map_note_change(game, cell);
}

void player_map_set_sleeper(struct game *game, gr_point cell, struct actor *monster)
{
    cell_index_set(&game->map.sleepers, cell, monster ? monster->id : 0);
    if (monster)
        monster->last_seen_asleep_at = cell;
    player_map_note_change(game, cell);
}

/* A monster that never moves counts as a sleeper. One that may lie hidden is not forgotten. */
static void note_sleeper(struct game *game, gr_point cell)
{
    const struct actor *monster = visible_monster_at(game, cell);
    const actor_id sleeper = monster && !actor_can_act(monster) ? monster->id : 0;
    if (cell_index_at(&game->map.sleepers, cell) == sleeper)
        return;
    if (monster || !cell_conceals(game, cell) ||
        steps_between(game->floor, cell, game->player.at) <= 1)
        player_map_set_sleeper(game, cell, sleeper ? game_actor(game, sleeper) : NULL);
}

/* A sleeper that is seen elsewhere has left the place where it lay, in view or not. */
static void forget_if_moved(struct game *game, const struct actor *monster)
{
    const gr_point cell = monster->last_seen_asleep_at;

    if (!gr_point_equal(cell, monster->at) &&
        cell_index_at(&game->map.sleepers, cell) == monster->id)
        player_map_set_sleeper(game, cell, NULL);
}

/* A generated floor may have several rooms of one [place]. */
static bool has_entered_its_like(const struct game *game, const struct room *room)
{
    for (size_t i = 0; i < game->floor->rooms.count; i++)
        if (game->map.entered[i] && strcmp(game->floor->rooms.at[i].info.id, room->info.id) == 0)
            return true;
    return false;
}

/* A hunt has news enough, so it leaves out a description that has been given before. */
static void note_room(struct game *game)
{
    const struct room *room = known_room_at(game, game->player.at);
    if (!room || game->map.entered[room - game->floor->rooms.at])
        return;
    if (!reads_the_hunt(game) || !has_entered_its_like(game, room))
        emit_notice(game,
                    (struct notice){NOTICE_ENTERED, .what = &room->info, .at = game->player.at});
    game->map.entered[room - game->floor->rooms.at] = true;
}

static void meet(struct game *game, struct actor *monster)
{
    if (!monster->met)
        emit_notice(game, (struct notice){NOTICE_MET, &monster->kind->info, .at = monster->at});
    monster->met = true;
}

void player_map_update(struct game *game)
{
    if (!view_is_lazy(game))
        vision_look_around(game);
    if (game->monsters_aside)
        return;
    GR_LIST_EACH (id, game->visible)
        forget_if_moved(game, game_actor(game, *id));
    GR_LIST_EACH (id, game->company)
        forget_if_moved(game, game_actor(game, *id));

    size_t count;
    const gr_point *cells = cells_in_view(game, &count);
    player_map_note_terrain(game, game->player.at);
    note_room(game);
    for (size_t i = 0; i < count; i++) {
        player_map_note_terrain(game, cells[i]);
        note_pile(game, cells[i]);
        note_object(game, cells[i]);
        note_sleeper(game, cells[i]);
        if (cloud_harm(game, &game->player, cells[i]) > 0)
            player_map_note_change(game, cells[i]); /* it may have come while out of view */
    }
    if (game->rumours_stale)
        rumours_rebuild(game);

    GR_LIST_EACH (id, game->visible)
        meet(game, game_actor(game, *id));
    GR_LIST_EACH (id, game->company)
        meet(game, game_actor(game, *id));
    hearing_update(game);
    hearing_take_note(game);
}

void player_map_reveal(struct game *game)
{
    const size_t notices = game->notices.count;

    for (gr_point cell = {0, 0}; cell.y < game->floor->height; cell.y++)
        for (cell.x = 0; cell.x < game->floor->width; cell.x++) {
            player_map_note_terrain(game, cell);
            note_pile(game, cell);
            note_object(game, cell);
            game->notices.count = notices;
        }
}
