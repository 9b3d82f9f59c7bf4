/*
 * A stage is the one real game that a search keeps for a level. Each position on that level is
 * restored into it, so that the rules can try a move, and the outcome is packed from it.
 */
#ifndef SOLVER_STAGE_H
#define SOLVER_STAGE_H

#include "rules/game.h"

struct stage {
    struct game *game;
    uint8_t *first_terrain; /* a packed floor lists only the cells that differ from this */
};

/* Takes over a game that has just arrived on its level. */
struct stage stage_new(struct game *game);
void stage_free(struct stage *stage);

/*
 * Both leave in a game's `changed_cells` just the cells that differ from the first terrain, each
 * once and in order. The first takes any game on the level, and looks at every cell. The second is
 * for the stage's own game, and looks only at the cells that are listed already.
 */
void stage_compare(const struct stage *stage, struct game *game);
void stage_tidy(const struct stage *stage);

#endif
