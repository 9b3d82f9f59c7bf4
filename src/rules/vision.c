/* Who can see what. */
#include "rules/vision.h"

#include "rules/upgrades.h"

bool cell_conceals(const struct game *game, gr_point cell)
{
    return !gr_grid_transparent(walking_grid(&game->grids), cell) || is_unlit(game, cell);
}

const gr_point *cells_in_view(const struct game *game, size_t *count)
{
    *count = game->lighting.view.count;
    return game->lighting.dark ? game->lighting.view.at : gr_sight_cells(game->sight, count);
}

static bool hides_from_player(const struct game *game, gr_point cell)
{
    return !gr_grid_transparent(walking_grid(&game->grids), cell) ||
           (game->lighting.dark && !shows_in_the_dark(game, cell));
}

bool monster_in_view(const struct game *game, const struct actor *monster)
{
    if (can_touch(&game->grids, game->player.at, monster->at))
        return true;
    return in_line_of_sight(game, monster->at) &&
           (monster->state == STATE_HUNTING || is_lunging(monster) ||
            !hides_from_player(game, monster->at));
}

bool player_is_hidden(const struct game *game)
{
    return cell_conceals(game, game->player.at) || actor_talent(&game->player, TALENT_HIDDEN) > 0;
}

void cast_cone(gr_sight *sight, const struct game *game, const struct actor *monster)
{
    gr_check_memory(gr_sight_cast_cone(sight, monster->at, game_level(game)->sight,
                                       gr_neighbour(monster->at, monster->facing),
                                       monster->kind->cone));
}

bool has_back_turned(const struct game *game, const struct actor *monster)
{
    if (!sees_in_a_cone(monster) || !game->cone)
        return false;
    cast_cone(game->cone, game, monster);
    return !gr_sight_sees(game->cone, game->player.at);
}

bool sees_target(const struct game *game, const struct actor *monster)
{
    const struct actor *target = target_of(game, monster);
    const bool beside = steps_between(game->floor, monster->at, target->at) == 1;

    if (!is_player(target))
        return beside;
    /* One that looks out of the dark sees the player, and then hunts, and so is seen in turn. */
    const bool looks_out = in_line_of_sight(game, monster->at) &&
                           gr_grid_transparent(walking_grid(&game->grids), monster->at);
    return (looks_out || monster_in_view(game, monster)) && (beside || !player_is_hidden(game)) &&
           !has_back_turned(game, monster);
}

const struct actor *visible_monster_at(const struct game *game, gr_point cell)
{
    const struct actor *monster = game_monster_at(game, cell);
    return monster && monster_in_view(game, monster) ? monster : NULL;
}

const struct actor *visible_monster_beside(const struct game *game)
{
    for (size_t rank = 0; rank < game->visible.count; rank++)
        if (can_touch(&game->grids, game->player.at, visible_monster(game, rank)->at))
            return visible_monster(game, rank);
    return NULL;
}

bool is_watched(const struct game *game, const struct actor *monster)
{
    return monster_in_view(game, monster) ||
           (monster->seen_on > game->turn && gr_point_equal(monster->seen_at, monster->at));
}

void emit_if_seen(struct game *game, const struct actor *monster, struct notice notice)
{
    notice.who = &monster->kind->info;
    notice.at = monster->at;
    if (is_watched(game, monster))
        emit_notice(game, notice);
}

static void cast_sight(struct game *game)
{
    game->sight = floor_terrain(game->floor, game->player.at)->traits & TRAIT_COVER
                      ? game->sight_from_cover
                      : game->plain_sight;
    gr_check_memory(gr_sight_cast(game->sight, game->player.at, game_level(game)->sight));
    if (game->lighting.dark)
        lighting_update(game);
    upgrades_update(game);
}

void vision_update(struct game *game, gr_point cell)
{
    if (!view_is_lazy(game) && steps_between(game->floor, cell, game->player.at) <=
                                   game_level(game)->sight + (game->lighting.dark ? MAX_LIGHT : 0))
        cast_sight(game);
}

struct sighting {
    int32_t squared_distance;
    actor_id id;
};

static int nearer_first(const void *left, const void *right)
{
    const struct sighting *a = left, *b = right;
    const int32_t nearer = a->squared_distance - b->squared_distance;
    return nearer != 0 ? nearer : (a->id > b->id) - (a->id < b->id);
}

static void sort_by_distance(const struct game *game, actor_id *ids, size_t count)
{
    if (count < 2)
        return;

    struct sighting *sightings = gr_allocate(count, sizeof *sightings);
    for (size_t i = 0; i < count; i++)
        sightings[i] = (struct sighting){
            squared_distance(game->floor, game_actor(game, ids[i])->at, game->player.at), ids[i]};
    qsort(sightings, count, sizeof *sightings, nearer_first);
    for (size_t i = 0; i < count; i++)
        ids[i] = sightings[i].id;
    free(sightings);
}

static void list_if_visible(struct game *game, gr_point cell)
{
    const struct actor *monster = visible_monster_at(game, cell);
    if (monster && is_foe(monster))
        GR_LIST_ADD(game->visible, monster->id);
    else if (monster)
        GR_LIST_ADD(game->company, monster->id);
}

void vision_look_around(struct game *game)
{
    size_t count;

    cast_sight(game);
    const gr_point *cells = gr_sight_cells(game->sight, &count);
    game->visible.count = game->company.count = 0;
    for (size_t i = 0; i < count; i++)
        list_if_visible(game, cells[i]);
    /* With a sight of 1, a diagonal neighbour is felt rather than seen. */
    DIRECTIONS_EACH (direction)
        if (!in_line_of_sight(game, gr_neighbour(game->player.at, direction)))
            list_if_visible(game, gr_neighbour(game->player.at, direction));
    sort_by_distance(game, game->visible.at, game->visible.count);
    sort_by_distance(game, game->company.at, game->company.count);
}

void vision_rebuild(struct game *game)
{
    game->plain_sight = gr_check_alloc(gr_sight_new(walking_grid(&game->grids)));
    if (game_level(game)->has_cover)
        game->sight_from_cover =
            gr_check_alloc(gr_sight_new(layer_grid(&game->grids, LAYER_COVER)));
    if (game_level(game)->has_cones)
        game->cone = gr_check_alloc(gr_sight_new(walking_grid(&game->grids)));
    lighting_rebuild(game);
    vision_look_around(game);
}
