/* Commands that need no aiming, as they choose their own target among the foes in view. */
#ifndef ASSIST_QUICK_COMMANDS_H
#define ASSIST_QUICK_COMMANDS_H

#include "rules/command.h"

/*
 * A blow at the foe beside the player whose death would spare the most harm for each blow that it
 * takes. If there is none that the player can hurt, a wait.
 */
struct command strike_or_wait(const struct game *game);

typedef GR_LIST(gr_point) aim_list;

/*
 * The cells, other than the player's, at which an item could well be aimed, the best first: foes
 * on which it can be used, or else all cells on which it can. The caller frees the list's `at`.
 */
aim_list list_aims(const struct game *game, const struct item_kind *item);

/*
 * Aims the item in a slot at the nearest foe on which it can be used. If there is no such foe, the
 * command is one that the game will refuse, for the reason that holds of the nearest. False if no
 * foe is in view.
 */
bool throw_at_nearest(const struct game *game, size_t slot, struct command *command);

/* Whether a move that costs a breath could be made in any direction. */
bool can_spend_breath(const struct game *game, enum command_type move);

#endif
