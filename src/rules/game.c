/* Starting a run, entering its floors, and making the derived state. */
#include "rules/game.h"

#include "rules/clouds.h"
#include "rules/combat.h"
#include "rules/inventory.h"
#include "rules/monsters/active_set.h"
#include "rules/monsters/senses.h"
#include "rules/piles.h"
#include "rules/player_map.h"
#include "rules/upgrades.h"
#include "rules/vision.h"

/* The random streams of a seed. Those below these are the floors' own. */
enum { PLAY_STREAMS = 1 << 20 };

void game_remove_monsters(struct game *game)
{
    GR_LIST_EACH (monster, game->monsters) {
        actor_free(*monster);
        free(*monster);
    }
    game->monsters.count = 0;
}

static void leave_floor(struct game *game)
{
    player_map_free(&game->map);
    gr_sight_free(game->sight);
    gr_quadtree_free(game->rooms);
    gr_quadtree_free(game->dormant);
    game->dormant = NULL;
    terrain_grids_free(&game->grids);
    floor_free(game->floor);
    cell_index_free(&game->monster_cells);
    cell_index_free(&game->pile_cells);
    cell_index_free(&game->cloud_cells);
    game_remove_monsters(game);
    game->piles.count = game->scent.count = game->clouds.count = 0;
    game->offers.count = game->changed_cells.count = 0;
    game->faded_scent = 0;
    game->roused = false;
}

void game_free(struct game *game)
{
    if (!game)
        return;
    leave_floor(game);
    actor_free(&game->player);
    free(game->offers.at);
    free(game->monsters.at);
    free(game->piles.at);
    free(game->clouds.at);

    free(game->scent.at);
    free(game->active.at);
    free(game->plans.at);
    free(game->changed_cells.at);
    free(game->visible.at);
    free(game->notices.at);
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
    return GR_LIST_ADD(game->monsters, gr_copy_array(&monster, 1, sizeof monster));
}

static struct actor new_monster(const struct monster_kind *kind, gr_point at,
                                enum monster_state state)
{
    return (struct actor){.kind = kind, .at = at, .hp = kind->hp, .state = state, .goal = at};
}

actor_id spawn_monster(struct game *game, const struct monster_kind *kind, gr_point at,
                       enum monster_state state)
{
    struct actor *monster = game_add_monster(game, new_monster(kind, at, state));

    cell_index_set(&game->monster_cells, at, monster->id);
    active_set_add(game, monster);
    return monster->id;
}

void game_rebuild_derived(struct game *game)
{
    game->monster_cells = cell_index_new(game->floor);
    MONSTERS_EACH (monster, game)
        if (monster->hp > 0)
            cell_index_set(&game->monster_cells, monster->at, monster->id);
    game->grids = terrain_grids_new(game->floor, actor_mover(&game->player));
    game->rooms = game->monsters_aside ? NULL : floor_room_tree(game->floor);
    game->revision++;
    piles_rebuild(game);
    clouds_rebuild(game);
    active_set_rebuild(game);
    vision_rebuild(game);
}

static bool has_flood(const struct game *game)
{
    GR_LIST_EACH (placed, game->floor->items)
        if (placed->kind->effect == EFFECT_FLOOD)
            return true;
    return inventory_find_effect(&game->player, EFFECT_FLOOD) != NULL;
}

/* Whether it is a swimmer that can neither be hurt nor get out of its one cell of water. */
static bool is_stranded(const struct game *game, const struct monster_placement *placed)
{
    const struct mover mover = {.gait = placed->kind->gait};
    bool stranded = mover.gait == GAIT_SWIM && game->player.damage == 0;

    /* A diagonal step needs the cells beside it too. */
    for (gr_direction side = GR_EAST; stranded && side <= GR_NORTH; side++)
        stranded =
            !enter_cell(floor_terrain(game->floor, gr_neighbour(placed->at, side)), mover).turns;
    return stranded;
}

static void populate(struct game *game)
{
    const bool may_flood = game->monsters_aside && has_flood(game);

    GR_LIST_EACH (placed, game->floor->monsters) {
        const bool hunts = placed->kind->senses & SENSE_ALWAYS;
        if (!game_leaves_aside(game, placed->kind) || (!may_flood && is_stranded(game, placed)))
            game_add_monster(
                game, new_monster(placed->kind, placed->at, hunts ? STATE_HUNTING : placed->state));
    }
    GR_LIST_EACH (placed, game->floor->items)
        GR_LIST_ADD(game->piles,
                    (struct pile){placed->at, {placed->kind, placed->kind->count}, false});
}

static bool is_free_to_stand_on(const struct floor *floor, gr_point cell)
{
    GR_LIST_EACH (placed, floor->monsters)
        if (gr_point_equal(placed->at, cell))
            return false;
    return terrain_is_open(floor_terrain(floor, cell));
}

void game_enter(struct game *game, int32_t depth, const gr_point *near)
{
    leave_floor(game);
    game->depth = depth;
    game->rng = gr_rng_seed(game->seed, PLAY_STREAMS + (uint64_t)depth);
    game_set_floor(game, floor_build(game->adventure->levels.at[depth - 1], game->seed, depth));
    game->player.at = near && is_free_to_stand_on(game->floor, *near) ? *near : game->floor->start;
    game->player.haste = 0;
    populate(game);
    draw_offers(game);
    game_rebuild_derived(game);

    emit_notice(game, (struct notice){NOTICE_ARRIVED, .what = &game_level(game)->info,
                                      .at = game->player.at});
    leave_scent(game);
    if (game_level(game)->mapped && !game->monsters_aside)
        player_map_reveal(game);
    player_map_update(game);
    if (game->offers.count > 0)
        emit_notice(game, (struct notice){NOTICE_OFFERED, .at = game->player.at});
}

void game_descend_to(struct game *game, int32_t depth)
{
    heal_player(game, actor_talent(&game->player, TALENT_HEALING));
    game_enter(game, depth, NULL);
}

struct game *game_new_at(const struct adventure *adventure, uint64_t seed, int32_t depth,
                         const struct actor *player, bool monsters_aside)
{
    struct game *game = game_blank(adventure);

    game->seed = seed;
    game->monsters_aside = monsters_aside;
    game->player = actor_copy(player);
    if (depth > 1)
        game_descend_to(game, depth);
    else
        game_enter(game, depth, NULL);
    return game;
}

struct game *game_new(const struct adventure *adventure, uint64_t seed)
{
    struct actor player = player_new(adventure->levels.at[0]);
    struct game *game = game_new_at(adventure, seed, 1, &player, false);

    actor_free(&player);
    return game;
}
