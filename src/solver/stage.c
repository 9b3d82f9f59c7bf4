/* Finds how a game's terrain differs from that with which its stage began. */
#include "solver/stage.h"

struct stage stage_new(struct game *game)
{
    game->changed_cells.count = 0;
    return (struct stage){game, gr_copy_array(game->floor->terrain, floor_area(game->floor), 1)};
}

void stage_free(struct stage *stage)
{
    game_free(stage->game);
    free(stage->first_terrain);
}

void stage_compare(const struct stage *stage, struct game *game)
{
    game->changed_cells.count = 0;
    for (uint32_t i = 0; i < floor_area(game->floor); i++)
        if (game->floor->terrain[i] != stage->first_terrain[i])
            GR_LIST_ADD(game->changed_cells,
                        (struct changed_cell){.at = floor_point(game->floor, i)});
}

static int compare_cells(const void *left, const void *right)
{
    return compare_in_rows(((const struct changed_cell *)left)->at,
                           ((const struct changed_cell *)right)->at);
}

void stage_tidy(const struct stage *stage)
{
    struct game *game = stage->game;
    struct changed_cell *cells = game->changed_cells.at;
    size_t kept = 0;

    if (game->changed_cells.count > 1)
        qsort(cells, game->changed_cells.count, sizeof *cells, compare_cells);
    GR_LIST_EACH (cell, game->changed_cells) {
        const size_t index = floor_index(game->floor, cell->at);
        if (game->floor->terrain[index] != stage->first_terrain[index] &&
            (kept == 0 || !gr_point_equal(cells[kept - 1].at, cell->at)))
            cells[kept++] = *cell;
    }
    game->changed_cells.count = kept;
}
