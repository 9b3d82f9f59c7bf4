/* The command that a bot is choosing. */
#include "assist/bot/order.h"

#include "rules/inventory.h"

enum { SHORTEST_BLINK = 4 /* steps */ };

bool order_give(struct order *order, struct command command)
{
    order->command = command;
    return game_check(order->game, command) == ACCEPTED;
}

bool order_move(struct order *order, enum command_type type, gr_point to)
{
    struct command command = command_step(order->game->player.at, to);

    command.type = type;
    return order_give(order, command);
}

bool order_use_stack(struct order *order, const struct item_stack *stack, gr_point target)
{
    if (!stack)
        return false;
    return order_give(order, (struct command){COMMAND_USE,
                                              .slot = inventory_slot(&order->game->player, stack),
                                              .target = target});
}

bool order_use(struct order *order, enum effect effect, gr_point target)
{
    return order_use_stack(order, inventory_find_effect(&order->game->player, effect), target);
}

bool order_blink(struct order *order, struct known_path way)
{
    const struct item_stack *stone = inventory_find_effect(&order->game->player, EFFECT_BLINK);

    for (size_t end = way.length; stone && end > SHORTEST_BLINK; end--)
        if (order_use_stack(order, stone, way.cells[end - 1]))
            return true;
    return false;
}
