/* Gathers the lamps near the player, and says what the dark hides. */
#include "rules/lighting.h"

#include "rules/clouds.h"
#include "rules/upgrades.h"

static void darken(struct lighting *lighting, const struct floor *floor, gr_rect area)
{
    if (!lighting->dark)
        lighting->dark = gr_allocate(floor_area(floor), sizeof(bool));
    for (int32_t y = area.y; y < area.y + area.h; y++)
        memset(lighting->dark + floor_index(floor, (gr_point){area.x, y}), true, (size_t)area.w);
}

static bool asks_anyone_about_light(condition_list conditions)
{
    bool asks = false;

    GR_LIST_EACH (condition, conditions) {
        if (condition->type == CONDITION_KNOWS && !condition->negated)
            return false;
        asks |= condition->type == CONDITION_UNLIT;
    }
    return asks;
}

void lighting_rebuild(struct game *game)
{
    struct lighting *lighting = &game->lighting;

    if (game_level(game)->info.dark)
        darken(lighting, game->floor, floor_bounds(game->floor));
    GR_LIST_EACH (room, game->floor->rooms)
        if (room->info.dark)
            darken(lighting, game->floor, room->rect);
    if (!lighting->dark)
        return;

    lighting->light = gr_check_alloc(gr_light_new(walking_grid(&game->grids)));
    GR_LIST_EACH (event, game_level(game)->events)
        lighting->is_asked_about |= asks_anyone_about_light(event->conditions);
    GR_LIST_EACH (terrain, game_level(game)->terrains)
        lighting->is_asked_about |= asks_anyone_about_light(terrain->conditions);
}

void lighting_free(struct lighting *lighting)
{
    free(lighting->dark);
    gr_light_free(lighting->light);
    free(lighting->lamps.at);
    free(lighting->view.at);
    *lighting = (struct lighting){0};
}

/* How far the brightest thing on a cell shines. */
static int32_t light_from(const struct game *game, gr_point cell)
{
    const struct actor *actor = game_actor_at(game, cell);
    const struct pile *pile = game_pile_at(game, cell);
    const struct object *object = game_object_at(game, cell);
    const struct cloud *cloud = cloud_at(game, cell);
    int32_t radius = floor_terrain(game->floor, cell)->info.light;

    radius = GR_MAX(radius, pile ? pile->stack.kind->info.light : 0);
    radius = GR_MAX(radius, object ? object->kind->info.light : 0);
    radius = GR_MAX(radius, cloud ? cloud_kind(cloud)->info.light : 0);
    if (!actor)
        return radius;
    GR_LIST_EACH (stack, actor->inventory)
        radius = GR_MAX(radius, stack->kind->info.light);
    return GR_MAX(radius, actor->kind->info.light);
}

void lighting_update(struct game *game)
{
    static const gr_rgb white = {UINT8_MAX, UINT8_MAX, UINT8_MAX};
    struct lighting *lighting = &game->lighting;
    const gr_rect near = square_around(game->player.at, game_level(game)->sight + MAX_LIGHT,
                                       floor_bounds(game->floor));

    lighting->lamps.count = lighting->view.count = 0;
    for (gr_point cell = {0, near.y}; cell.y < near.y + near.h; cell.y++) {
        for (cell.x = near.x; cell.x < near.x + near.w; cell.x++) {
            const int32_t radius = light_from(game, cell);
            if (radius > 0)
                GR_LIST_ADD(lighting->lamps, (gr_lamp){cell, radius, white});
        }
    }
    gr_check_memory(gr_light_cast(lighting->light, lighting->lamps.at, lighting->lamps.count));

    upgrades_update(game); /* some work only in the dark, and one of those may be to see in it */

    size_t count;
    const gr_point *cells = gr_sight_cells(game->sight, &count);
    for (size_t i = 0; i < count; i++)
        if (shows_in_the_dark(game, cells[i]))
            GR_LIST_ADD(lighting->view, cells[i]);
}

bool is_unlit(const struct game *game, gr_point cell)
{
    const struct lighting *lighting = &game->lighting;

    return lighting->dark && floor_contains(game->floor, cell) &&
           lighting->dark[floor_index(game->floor, cell)] &&
           gr_light_at(lighting->light, cell).r == 0;
}

static bool is_lit_ground_in_sight(const struct game *game, gr_point cell)
{
    return gr_sight_sees(game->sight, cell) &&
           gr_grid_transparent(walking_grid(&game->grids), cell) && !is_unlit(game, cell);
}

/* A wall shows by the light on the ground before it, so a dark room's far wall stays dark. */
bool shows_in_the_dark(const struct game *game, gr_point cell)
{
    const struct terrain_kind *terrain = floor_terrain(game->floor, cell);

    if (steps_between(game->floor, cell, game->player.at) <= 1 || terrain->info.light > 0 ||
        within_rounded_radius(game->floor, cell, game->player.at,
                              actor_talent(&game->player, TALENT_NIGHT_EYES)))
        return true;
    if (!terrain->opaque || terrain_is_open(terrain))
        return !is_unlit(game, cell);
    DIRECTIONS_EACH (side)
        if (is_lit_ground_in_sight(game, gr_neighbour(cell, side)))
            return true;
    return false;
}
