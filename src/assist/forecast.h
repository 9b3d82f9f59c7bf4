/* What a step or a wait would cost the player, found by playing it in a sandbox. */
#ifndef ASSIST_FORECAST_H
#define ASSIST_FORECAST_H

#include "rules/command.h"

struct forecast {
    const struct kind_info *attacker; /* a monster in view that may strike or rob, or NULL */
    gr_point attacker_at;             /* where it is now */
    const struct kind_info *killer;   /* the monster or terrain that would kill, or NULL */
    int32_t damage;                   /* from monsters and terrain together */
};

/* The command is a step, a wait or a move for a breath that the game would accept. */
struct forecast forecast_command(const struct game *game, struct command command);

static inline struct forecast forecast_wait(const struct game *game)
{
    return forecast_command(game, (struct command){.type = COMMAND_WAIT});
}

/* Whether a step would be accepted, and would move the player to a cell that has been seen. */
bool is_known_move(const struct game *game, gr_direction side);

/* Whether it is such a move, on which neither the terrain nor any monster in view can hurt. */
bool is_safe_step(const struct game *game, gr_direction side);

/* Likewise for a step that changes places with a character. */
bool is_safe_swap(const struct game *game, gr_direction side);

/* Whether neither the ground nor any monster in view can hurt for a command that is accepted. */
bool is_harmless(const struct game *game, struct command command);

/* What would kill the player for a step or a leap, unless every step and waiting would kill too. */
const struct kind_info *avoidable_killer(const struct game *game, struct command command);

#endif
