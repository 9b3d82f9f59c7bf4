/* Random commands, for tests and fuzzers alike. */
#ifndef TESTS_SUPPORT_RANDOM_COMMAND_H
#define TESTS_SUPPORT_RANDOM_COMMAND_H

#include "rules/command.h"
#include "rules/player_map.h"

/* Any command at all, which may well be refused. */
static inline struct command random_command(const struct game *game, gr_rng *rng)
{
    struct command command = {COMMAND_STEP, gr_rng_below(rng, GR_DIRECTIONS),
                              gr_rng_below(rng, (uint32_t)game->player.inventory.count + 1),
                              game->player.at};
    if (gr_rng_below(rng, 4) == 0)
        command.type = gr_rng_below(rng, COMMAND_TYPE_COUNT);
    command.target.x += gr_rng_between(rng, -4, 4);
    command.target.y += gr_rng_between(rng, -4, 4);
    if (game->visible.count > 0 && gr_rng_below(rng, 2))
        command.target = visible_monster(game, 0)->at;
    return command;
}

#endif
