/* Makes, copies and frees a game, and makes its derived state. */
#include "rules/game.h"

#include "rules/clouds.h"
#include "rules/hearing.h"
#include "rules/monsters/active_set.h"
#include "rules/objects.h"
#include "rules/piles.h"
#include "rules/player_map.h"
#include "rules/rumours.h"
#include "rules/vision.h"

#define SWAP(a, b)                                                                                 \
    do {                                                                                           \
        __typeof__(a) swapped = (a);                                                               \
        (a) = (b);                                                                                 \
        (b) = swapped;                                                                             \
    } while (0)

void game_remove_monsters(struct game *game)
{
    GR_LIST_EACH (monster, game->monsters) {
        actor_free(*monster);
        free(*monster);
    }
    game->monsters.count = 0;
}

void game_free_derived(struct game *game)
{
    lighting_free(&game->lighting);
    gr_sight_free(game->plain_sight);
    gr_sight_free(game->sight_from_cover);
    gr_sight_free(game->cone);
    gr_quadtree_free(game->rooms);
    room_index_free(&game->room_index);
    gr_quadtree_free(game->dormant);
    game->sight = game->plain_sight = game->sight_from_cover = game->cone = NULL;
    game->rooms = game->dormant = NULL;
    terrain_grids_free(&game->grids);
    cell_index_free(&game->monster_cells);
    cell_index_free(&game->pile_cells);
    cell_index_free(&game->cloud_cells);
    cell_index_free(&game->object_cells);
    game->changed_cells.count = 0;
}

void game_free_floor(struct game *game)
{
    game_free_derived(game);
    player_map_free(&game->map);
    event_state_free(&game->events);
    floor_free(game->floor);
    game->floor = NULL;
    game_remove_monsters(game);
    game->piles.count = game->objects.count = game->scent.count = game->clouds.count = 0;
    game->faded_scent = 0;
    game->roused = false;
}

void swap_floors(struct game *a, struct game *b)
{
    SWAP(a->level_number, b->level_number);
    SWAP(a->floor, b->floor);
    SWAP(a->monsters, b->monsters);
    SWAP(a->piles, b->piles);
    SWAP(a->objects, b->objects);
    SWAP(a->clouds, b->clouds);
    SWAP(a->scent, b->scent);
    SWAP(a->faded_scent, b->faded_scent);
    SWAP(a->roused, b->roused);
    SWAP(a->map, b->map);
    SWAP(a->events, b->events);
}

void game_free(struct game *game)
{
    if (!game)
        return;

    game_free_floor(game);
    GR_LIST_EACH (kept, game->kept)
        game_free(*kept);
    game_free(game->checkpoint);
    chronicle_free(&game->chronicle);
    actor_free(&game->player);
    gr_table_free(&game->happened);

    void *const lists[] = {game->kept.at,    game->history.at,  game->happenings.at,
                           game->offers.at,  game->monsters.at, game->piles.at,
                           game->objects.at, game->clouds.at,   game->scent.at,
                           game->active.at,  game->plans.at,    game->changed_cells.at,
                           game->visible.at, game->company.at,  game->heard.at,
                           game->rumours.at, game->notices.at};
    for (size_t i = 0; i < GR_COUNT_OF(lists); i++)
        free(lists[i]);
    free(game);
}

struct game *game_blank(const struct adventure *adventure)
{
    struct game *game = gr_allocate(1, sizeof *game);

    game->adventure = adventure;
    game->player = player_blank();
    return game;
}

void game_set_floor(struct game *game, struct floor *floor)
{
    game->floor = floor;
    game->map = player_map_new(floor);
}

struct actor *game_add_monster(struct game *game, struct actor monster)
{
    monster.id = (actor_id)game->monsters.count + 1;
    monster.tie_break = (uint32_t)game->monsters.count;
    monster.max_hp = monster.kind->hp;
    monster.damage = monster.kind->damage;
    monster.side = monster.kind->side;
    return GR_LIST_ADD(game->monsters, gr_copy_array(&monster, 1, sizeof monster));
}

actor_id spawn_monster(struct game *game, const struct monster_kind *kind, gr_point at,
                       enum monster_state state)
{
    struct actor *monster = game_add_monster(game, monster_new(kind, at, state));

    game->has_friends |= kind->side == SIDE_FRIEND;
    touch_cell(game, at);

    cell_index_set(&game->monster_cells, at, monster->id);
    active_set_add(game, monster);
    return monster->id;
}

void index_happenings(struct game *game)
{
    for (size_t i = game->happened.count; i < game->happenings.count; i++)
        *gr_table_entry(&game->happened, gr_text_key(game->happenings.at[i].id)) = (uint32_t)i + 1;
}

void game_rebuild_derived(struct game *game)
{
    game->depth = adventure_depth(game->adventure, game->level_number);
    index_happenings(game);
    game->monster_cells = cell_index_new(game->floor);
    game->has_friends = false;
    MONSTERS_EACH (monster, game) {
        game->has_friends |= monster->side == SIDE_FRIEND;
        if (monster->hp > 0)
            cell_index_set(&game->monster_cells, monster->at, monster->id);
    }
    game->grids = terrain_grids_new(game->floor, actor_mover(&game->player));
    game->rooms = floor_room_tree(game->floor);
    if (level_has_events(game_level(game)))
        game->room_index = room_index_new(game->floor);
    game->revision++;
    piles_rebuild(game);
    objects_rebuild(game);
    clouds_rebuild(game);
    active_set_rebuild(game);
    vision_rebuild(game);
    hearing_update(game);
    rumours_rebuild(game);
}

#define COPY_LIST(to, from, list) ((to)->list = (from)->list, GR_LIST_UNSHARE((to)->list))

struct game *game_copy_stored(const struct game *game)
{
    struct game *copy = gr_allocate(1, sizeof *copy);

    *copy = (struct game){game->adventure,
                          game->seed,
                          game->rng,
                          game->fate,
                          game->killer,
                          game->ended_by,
                          game->turn,
                          game->kills,
                          game->firings,
                          .player = actor_copy(&game->player),
                          .entrance = game->entrance,
                          .nemesis = game->nemesis,
                          .level_number = game->level_number,
                          .floor = floor_copy(game->floor),
                          .faded_scent = game->faded_scent,
                          .roused = game->roused,
                          .events = event_state_copy(&game->events, game_level(game)),
                          .monsters_aside = game->monsters_aside};
    copy->map = player_map_copy(&game->map, copy->floor);
    COPY_LIST(copy, game, happenings);
    COPY_LIST(copy, game, offers);
    COPY_LIST(copy, game, piles);
    COPY_LIST(copy, game, objects);
    COPY_LIST(copy, game, clouds);
    COPY_LIST(copy, game, scent);
    MONSTERS_EACH (monster, game)
        game_add_monster(copy, actor_copy(monster));
    return copy;
}

struct game *game_copy(const struct game *game)
{
    struct game *copy = game_copy_stored(game);

    GR_LIST_EACH (kept, game->kept)
        GR_LIST_ADD(copy->kept, game_copy_stored(*kept));
    copy->checkpoint = game->checkpoint ? game_copy_stored(game->checkpoint) : NULL;
    COPY_LIST(copy, game, history);
    game_rebuild_derived(copy);
    return copy;
}
