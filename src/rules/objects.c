/* Keeps the index of objects, and the grids, in step with their places. */
#include "rules/objects.h"

#include "rules/player_map.h"

void index_object(struct game *game, gr_point cell, size_t number)
{
    cell_index_set(&game->object_cells, cell, (uint32_t)number);
    terrain_grids_override(&game->grids, cell, OVERRIDE_OBJECT, number > 0);
    touch_cell(game, cell);
}

void objects_rebuild(struct game *game)
{
    game->object_cells = cell_index_new(game->floor);
    for (size_t i = 0; i < game->objects.count; i++)
        index_object(game, game->objects.at[i].at, i + 1);
}

void object_add(struct game *game, const struct object_kind *kind, gr_point cell)
{
    GR_LIST_ADD(game->objects, (struct object){kind, cell, false});
    index_object(game, cell, game->objects.count);
}

void object_move(struct game *game, struct object *object, gr_point to)
{
    index_object(game, object->at, 0);
    player_map_note_change(game, object->at);
    object->at = to;
    index_object(game, to, (size_t)(object - game->objects.at) + 1);
    player_map_note_change(game, to);
}
