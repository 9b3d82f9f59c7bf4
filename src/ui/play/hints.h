/* The last row of the play screen: the keys that are of most use just now. */
#ifndef UI_PLAY_HINTS_H
#define UI_PLAY_HINTS_H

#include "rules/game.h"
#include "ui/console.h"
#include "ui/play/view_state.h"

void hint_at_keys(struct console *console, int32_t row, const struct game *game,
                  const struct view_state *view);

#endif
