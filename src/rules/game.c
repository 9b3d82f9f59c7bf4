/* Starting a run, entering its floors, and making the derived state. */
#include "rules/game.h"

#include <string.h>

#include "rules/inventory.h"
#include "rules/monsters/active_set.h"
#include "rules/monsters/senses.h"
#include "rules/player_map.h"

/* The random streams of a seed. Those below these are the floors' own. */
enum { PLAY_STREAMS = 1 << 20 };

void emit_event(struct game *game, struct event event)
{
    LIST_ADD(game->events, event);
}

int32_t game_talent(const struct game *game, enum talent talent)
{
    int32_t power = 0;
    LIST_EACH (upgrade, game->player.upgrades)
        if ((*upgrade)->talent == talent)
            power += (*upgrade)->power;
    return power;
}

static void leave_floor(struct game *game)
{
    player_map_free(&game->map);
    gr_sight_free(game->sight);
    gr_quadtree_free(game->rooms);
    gr_quadtree_free(game->dormant);
    terrain_grids_free(game->grids);
    floor_free(game->floor);
    cell_index_free(&game->monster_cells);
    cell_index_free(&game->pile_cells);
    game->monsters.count = game->piles.count = game->scent.count = game->smoke.count = 0;
    game->offers.count = 0;
    game->faded_scent = 0;
    game->roused = false;
}

void game_free(struct game *game)
{
    if (!game)
        return;
    leave_floor(game);
    free(game->player.inventory.at);
    free(game->player.upgrades.at);
    free(game->offers.at);
    free(game->monsters.at);
    free(game->piles.at);
    free(game->scent.at);
    free(game->smoke.at);
    free(game->active.at);
    free(game->moves.at);
    free(game->visible.at);
    free(game->events.at);
    free(game);
}

void game_set_floor(struct game *game, struct floor *floor)
{
    game->floor = floor;
    game->map = player_map_new(floor);
}

void game_rebuild_derived(struct game *game)
{
    const struct floor *floor = game->floor;
    game->monster_cells = cell_index_new(floor);
    LIST_EACH (monster, game->monsters)
        if (monster->hp > 0)
            cell_index_set(&game->monster_cells, floor_index(floor, monster->at),
                           monster_index(game, monster) + 1);

    game->pile_cells = cell_index_new(floor);
    game->prizes = 0;
    LIST_EACH (pile, game->piles)
        if (pile->stack.count > 0) {
            cell_index_set(&game->pile_cells, floor_index(floor, pile->at),
                           (uint32_t)(pile - game->piles.at) + 1);
            game->prizes += pile->stack.kind->effect == EFFECT_PRIZE;
        }

    game->grids = terrain_grids_new(game->floor);
    LIST_EACH (puff, game->smoke)
        ground_cover(game->grids, puff->at, COVER_SMOKE, true);
    game->rooms = floor_room_tree(floor);
    game->sight = check_alloc(gr_sight_new(layer_grid(game->grids, LAYER_WALK)));
    active_set_rebuild(game);
    player_map_rebuild(game);
}

static void populate(struct game *game)
{
    LIST_EACH (placed, game->floor->monsters) {
        const bool hunts = placed->kind->senses & SENSE_ALWAYS;
        LIST_ADD(game->monsters, (struct monster){
                                     .kind = placed->kind,
                                     .at = placed->at,
                                     .hp = placed->kind->hp,
                                     .state = hunts ? STATE_HUNTING : placed->state,
                                     .goal = placed->at,
                                 });
    }
    LIST_EACH (placed, game->floor->items)
        LIST_ADD(game->piles,
                 (struct pile){placed->at, {placed->kind, placed->kind->count}, false});
}

static bool has_upgrade(const struct player *player, const struct upgrade_kind *upgrade)
{
    LIST_EACH (had, player->upgrades)
        if (strcmp((*had)->info.id, upgrade->info.id) == 0)
            return true;
    return false;
}

static bool offers_talent(const struct game *game, enum talent talent)
{
    LIST_EACH (offer, game->offers)
        if ((*offer)->talent == talent)
            return true;
    return false;
}

/* Each offer is of another talent, and of an upgrade that the player lacks. */
static void draw_offers(struct game *game)
{
    while (game->offers.count < (size_t)game_level(game)->offers) {
        const struct upgrade_kind *drawn = NULL;
        uint32_t choices = 0;
        LIST_EACH (upgrade, game_level(game)->upgrades)
            if (!has_upgrade(&game->player, upgrade) && !offers_talent(game, upgrade->talent) &&
                gr_rng_below(&game->rng, ++choices) == 0)
                drawn = upgrade;
        if (!drawn)
            break;
        LIST_ADD(game->offers, drawn);
    }
}

static bool is_free_to_stand_on(const struct floor *floor, gr_point cell)
{
    LIST_EACH (placed, floor->monsters)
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

    emit_event(game, (struct event){EVENT_ARRIVED, .what = &game_level(game)->info,
                                    .at = game->player.at});
    leave_scent(game);
    if (game_level(game)->mapped)
        player_map_reveal(game);
    player_map_update(game);
    if (game->offers.count > 0)
        emit_event(game, (struct event){EVENT_OFFERED, .at = game->player.at});
}

struct game *game_new(const struct adventure *adventure, uint64_t seed)
{
    struct game *game = allocate(1, sizeof *game);
    const struct level *first = adventure->levels.at[0];
    game->adventure = adventure;
    game->seed = seed;
    game->player.hp = game->player.max_hp = first->player.hp;
    game->player.damage = first->player.damage;
    LIST_EACH (listed, first->player.items)
        inventory_add(&game->player,
                      (struct item_stack){&first->items.at[listed->symbol.index], listed->amount});
    game_enter(game, 1, NULL);
    return game;
}
