/* Decides which characters of a .txt map are its walls. */
#ifndef LEVEL_IMPORT_TEXT_WALLS_H
#define LEVEL_IMPORT_TEXT_WALLS_H

#include "level/import/text_grid.h"

struct wall_marks {
    bool is_wall[MARK_COUNT]; /* only of marks that the grid has */
    bool any;
};

/* Returns the walls that the user has listed. A blank among them is rock, and not a wall. */
struct wall_marks walls_listed(const struct text_grid *grid, const char *characters,
                               gr_diagnostics *diagnostics);

/*
 * Returns the walls that the drawing suggests. It reports an X or a + that may or may not be one.
 */
struct wall_marks walls_guessed(const struct text_grid *grid, gr_diagnostics *diagnostics);

/* Whether blanks are rock, where the user has not said: they are if the floor has a character. */
bool blanks_are_rock(const struct text_grid *grid);

/* Whether there are dots, but no two side by side, as with corners or a full stop and not floor. */
bool dots_stand_alone(const struct text_grid *grid);

/* Adds to the last message how to say that a mark is a wall, and that it is `otherwise`. */
void advise_walls(const struct text_grid *grid, const struct wall_marks *walls, uint8_t mark,
                  const char *otherwise, gr_diagnostics *diagnostics);

/* The marks as the value of --walls. The caller frees it. */
char *walls_text(const struct text_grid *grid, const struct wall_marks *walls);

#endif
