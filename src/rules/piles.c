/* Items that lie on the floor. */
#include "rules/piles.h"

#include "rules/inventory.h"
#include "rules/player_map.h"
#include "rules/triggers.h"
#include "rules/upgrades.h"

void piles_rebuild(struct game *game)
{
    game->pile_cells = cell_index_new(game->floor);
    game->prizes = 0;
    GR_LIST_EACH (pile, game->piles) {
        if (pile->stack.count == 0)
            continue;
        cell_index_set(&game->pile_cells, pile->at, (uint32_t)(pile - game->piles.at) + 1);
        game->prizes += is_prize(pile);
    }
}

void receive_items(struct game *game, enum notice_type how, struct item_stack stack)
{
    inventory_add(&game->player, stack);
    emit_notice(game, (struct notice){how, .what = &stack.kind->info, .amount = stack.count,
                                      .at = game->player.at});
    raise_trigger(game, TRIGGER_TAKE, stack.kind->info.id);
    if (stack.kind->effect == EFFECT_UPGRADE && !is_sandbox(game))
        redeem_upgrade_item(game);
}

static bool has_room_for_pile(const struct game *game, gr_point cell)
{
    return !game_pile_at(game, cell) && !game_object_at(game, cell) &&
           !gr_point_equal(cell, game->player.at);
}

/* What has nowhere to fall is not lost, if the player is there to catch it. */
static bool give_to_neighbour(struct game *game, gr_point cell, struct item_stack stack)
{
    if (steps_between(game->floor, cell, game->player.at) > 1)
        return false;
    receive_items(game, NOTICE_RECEIVED, stack);
    return true;
}

bool drop_pile(struct game *game, gr_point cell, struct item_stack stack)
{
    gr_point place = cell;

    DIRECTIONS_EACH (side)
        if (!has_room_for_pile(game, place) &&
            passage_from(&game->grids, cell, side) == PASSAGE_OPEN)
            place = gr_neighbour(cell, side);
    if (!has_room_for_pile(game, place))
        return give_to_neighbour(game, cell, stack);
    GR_LIST_ADD(game->piles, (struct pile){place, stack, false});
    cell_index_set(&game->pile_cells, place, (uint32_t)game->piles.count);
    game->prizes += stack.kind->effect == EFFECT_PRIZE;
    game->rumours_stale |= stack.kind->rumoured;
    return true;
}

void take_pile(struct game *game, struct pile *pile)
{
    receive_items(game, NOTICE_TOOK, pile->stack);
    game->prizes -= is_prize(pile);

    pile->stack.count = 0;
    cell_index_set(&game->pile_cells, pile->at, 0);
    player_map_note_change(game, pile->at);
}
