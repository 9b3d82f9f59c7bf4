/* Items that lie on the floor. */
#include "rules/piles.h"

#include "rules/inventory.h"
#include "rules/player_map.h"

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

static bool has_room_for_pile(const struct game *game, gr_point cell)
{
    return !game_pile_at(game, cell) && !gr_point_equal(cell, game->player.at);
}

bool drop_pile(struct game *game, gr_point cell, struct item_stack stack)
{
    gr_point place = cell;

    DIRECTIONS_EACH (side)
        if (!has_room_for_pile(game, place) &&
            passage_from(&game->grids, cell, side) == PASSAGE_OPEN)
            place = gr_neighbour(cell, side);
    if (!has_room_for_pile(game, place))
        return false;
    GR_LIST_ADD(game->piles, (struct pile){place, stack, false});
    cell_index_set(&game->pile_cells, place, (uint32_t)game->piles.count);
    return true;
}

void take_pile(struct game *game, struct pile *pile)
{
    inventory_add(&game->player, pile->stack);
    emit_notice(game, (struct notice){NOTICE_TOOK, .what = &pile->stack.kind->info,
                                      .amount = pile->stack.count, .at = pile->at});
    game->prizes -= is_prize(pile);
    pile->stack.count = 0;
    cell_index_set(&game->pile_cells, pile->at, 0);
    player_map_note_change(game, pile->at);
}
