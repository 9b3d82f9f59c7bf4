/* Putting the player or a monster on a cell, and what the cell then does. */
#include "rules/movement.h"

#include "rules/combat.h"
#include "rules/inventory.h"
#include "rules/monsters/active_set.h"
#include "rules/monsters/senses.h"
#include "rules/player_map.h"
#include "rules/pursuit.h"

void change_terrain(struct game *game, gr_point cell, enum builtin_terrain terrain)
{
    ground_set(game->grids, cell, (uint8_t)terrain);
    vision_update(game, cell);
}

static struct event spring(struct game *game, gr_point cell, enum event_type type)
{
    const struct terrain_kind *terrain = floor_terrain(game->floor, cell);
    if (terrain->base == TERRAIN_TRAP)
        change_terrain(game, cell, TERRAIN_FLOOR);
    return (struct event){type, .what = &terrain->info, .amount = terrain->harm};
}

static void take_pile(struct game *game, struct pile *pile)
{
    const struct item_kind *kind = pile->stack.kind;
    inventory_add(&game->player, pile->stack);
    emit_event(game, (struct event){EVENT_TOOK, .what = &kind->info, .amount = pile->stack.count,
                                    .at = pile->at});
    pile->stack.count = 0;
    cell_index_set(&game->pile_cells, floor_index(game->floor, pile->at), 0);
    if (kind->effect == EFFECT_PRIZE) {
        game->prizes--;
        start_pursuit(game);
    }
}

void move_player(struct game *game, gr_point to)
{
    const struct terrain_kind *terrain = floor_terrain(game->floor, to);
    game->player.at = to;
    if (terrain_is_shut(terrain))
        change_terrain(game, to, TERRAIN_OPEN_DOOR);
    vision_update(game, to);
    leave_scent(game);
    player_makes_noise(game, terrain->noise);

    struct pile *pile = game_pile_at(game, to);
    if (pile)
        take_pile(game, pile);
    const bool spared = terrain->base == TERRAIN_TRAP && game_talent(game, TALENT_LIGHT_FEET) > 0;
    if (terrain->harm > 0 && !spared)
        wound_player(game, spring(game, to, EVENT_HARMED));
}

bool monster_can_step(const struct game *game, const struct monster *monster,
                      gr_direction direction)
{
    return game_is_vacant(game, gr_neighbour(monster->at, direction)) &&
           ground_step(game->grids, monster_layer(monster), monster->at, direction) == PASSAGE_OPEN;
}

static void lift(struct game *game, struct monster *monster)
{
    active_set_add(game, monster);
    cell_index_set(&game->monster_cells, floor_index(game->floor, monster->at), 0);
}

static void set_down(struct game *game, struct monster *monster, gr_point to)
{
    monster->at = to;
    monster->aiming = false;
    cell_index_set(&game->monster_cells, floor_index(game->floor, to),
                   monster_index(game, monster) + 1);

    const struct terrain_kind *terrain = floor_terrain(game->floor, to);
    const enum gait gait = monster->kind->gait;
    if (terrain_is_shut(terrain)) {
        change_terrain(game, to, gait == GAIT_SMASH ? TERRAIN_FLOOR : TERRAIN_OPEN_DOOR);
        if (gait == GAIT_SMASH)
            emit_if_seen(game, monster, (struct event){.type = EVENT_SMASHED});
    }
    const bool at_home = gait == GAIT_FLY || (gait == GAIT_SWIM && terrain->base == TERRAIN_WATER);
    if (terrain->harm > 0 && !at_home)
        wound_monster(game, monster, spring(game, to, EVENT_TRAPPED));
}

void move_monster(struct game *game, struct monster *monster, gr_point to)
{
    lift(game, monster);
    set_down(game, monster, to);
}

void swap_with_player(struct game *game, struct monster *monster)
{
    const gr_point theirs = monster->at;
    move_monster(game, monster, game->player.at);
    move_player(game, theirs);
}

void swap_monsters(struct game *game, struct monster *first, struct monster *second)
{
    const gr_point was = first->at;
    lift(game, first);
    lift(game, second);
    set_down(game, first, second->at);
    set_down(game, second, was);
}
