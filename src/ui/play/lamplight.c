/* Casts the coloured light for drawing. */
#include "ui/play/lamplight.h"

#include "rules/clouds.h"
#include "rules/player_map.h"
#include "ui/rgb.h"

#define FLAME GR_RGB(255, 170, 70)

typedef GR_LIST(gr_lamp) lamp_list;

static void add_lamp(lamp_list *lamps, const struct kind_info *source, gr_point at)
{
    const gr_colour colour = source->glow == GR_COLOUR_PLAIN ? FLAME : source->glow;

    if (source->light > 0)
        GR_LIST_ADD(*lamps, (gr_lamp){at, source->light, gr_colour_rgb(colour)});
}

/* A lake of lava lights its shores from its edge, so its middle needs no lamps. */
static bool is_amid_its_like(const struct game *game, gr_point cell)
{
    for (gr_direction side = GR_EAST; side <= GR_NORTH; side++)
        if (known_terrain(game, gr_neighbour(cell, side)) != known_terrain(game, cell))
            return false;
    return true;
}

/* The lamps are placed at `at`, which is where the cell lies in the window. */
static void add_lamps_on(lamp_list *lamps, const struct game *game, gr_point cell, gr_point at)
{
    const struct kind_info *terrain = &known_terrain(game, cell)->info;
    const struct pile *pile = known_pile_at(game, cell);
    const struct object *object = known_object_at(game, cell);
    const struct actor *actor =
        gr_point_equal(cell, game->player.at) ? &game->player : visible_monster_at(game, cell);

    if (terrain->light > 0 && !is_amid_its_like(game, cell))
        add_lamp(lamps, terrain, at);
    if (cloud_at(game, cell) && player_sees(game, cell))
        add_lamp(lamps, &cloud_kind(cloud_at(game, cell))->info, at);
    if (pile)
        add_lamp(lamps, &pile->stack.kind->info, at);
    if (object)
        add_lamp(lamps, &object->kind->info, at);
    if (!actor)
        return;
    add_lamp(lamps, &actor->kind->info, at);
    GR_LIST_EACH (stack, actor->inventory)
        add_lamp(lamps, &stack->kind->info, at);
}

static gr_grid *known_window(const struct game *game, gr_rect window)
{
    gr_grid *grid = gr_check_alloc(gr_grid_new(window.w, window.h, game_level(game)->moves));

    GR_RECT_EACH (at, gr_grid_bounds(grid))
        gr_grid_set(grid, at, 1,
                    !known_terrain(game, (gr_point){window.x + at.x, window.y + at.y})->opaque);
    return grid;
}

struct lamplight lamplight_cast(const struct game *game, gr_rect shown)
{
    const gr_rect bounds = floor_bounds(game->floor);
    const gr_point low = {GR_MAX(shown.x - MAX_LIGHT, 0), GR_MAX(shown.y - MAX_LIGHT, 0)};
    const gr_rect window = {low.x, low.y, GR_MIN(shown.x + shown.w + MAX_LIGHT, bounds.w) - low.x,
                            GR_MIN(shown.y + shown.h + MAX_LIGHT, bounds.h) - low.y};
    struct lamplight cast = {game, palette_of(game_level(game)), .window = window};
    lamp_list lamps = {0};

    GR_RECT_EACH (cell, window)
        if (player_has_seen(game, cell))
            add_lamps_on(&lamps, game, cell, (gr_point){cell.x - low.x, cell.y - low.y});
    if (lamps.count > 0) {
        cast.grid = known_window(game, window);
        cast.light = gr_check_alloc(gr_light_new(cast.grid));
        gr_check_memory(gr_light_cast(cast.light, lamps.at, lamps.count));
    }
    free(lamps.at);
    return cast;
}

void lamplight_free(struct lamplight *lamplight)
{
    gr_light_free(lamplight->light);
    gr_grid_free(lamplight->grid);
}

/*
 * Where it is not dark, the light is warm beside the player and cools to the edge of sight. In the
 * dark, a cell that is seen to be lit glows even if its lamp is unknown.
 */
static gr_colour ambient_at(const struct lamplight *lamplight, gr_point cell)
{
    static const struct {
        int32_t reach, glow; /* each a percentage: of the sight, and of the way from the shade */
    } rings[] = {{32, 100}, {54, 76}, {78, 50}};
    enum { OUTER_GLOW = 24, DISTANT_GLOW = 50 };
    const struct game *game = lamplight->game;
    const struct palette *palette = &lamplight->palette;
    const int32_t sight = game_level(game)->sight;
    const int32_t squared = squared_distance(game->floor, cell, game->player.at);

    if (game->lighting.dark && game->lighting.dark[floor_index(game->floor, cell)])
        return is_unlit(game, cell) ? palette->shade
                                    : gr_colour_mix(palette->shade, palette->glow, DISTANT_GLOW);
    for (size_t i = 0; i < GR_COUNT_OF(rings); i++)
        if (squared * 100 * 100 <= rings[i].reach * sight * rings[i].reach * sight)
            return gr_colour_mix(palette->shade, palette->glow, rings[i].glow);
    return gr_colour_mix(palette->shade, palette->glow, OUTER_GLOW);
}

/* The hue that known lamps give a cell, and their strength as a percentage, both in steps. */
struct pool {
    gr_colour hue;
    int32_t percent;
};

static struct pool pool_at(const struct lamplight *lamplight, gr_point cell)
{
    enum { STEPS = 4, HUE_STEP = 51, LEVELS = UINT8_MAX / HUE_STEP };
    const gr_point at = {cell.x - lamplight->window.x, cell.y - lamplight->window.y};
    const gr_rgb lamp = lamplight->light ? gr_light_at(lamplight->light, at) : (gr_rgb){0};
    const int32_t strength = strongest_channel(lamp);

    if (strength == 0)
        return (struct pool){0};
    return (struct pool){GR_RGB(lamp.r * LEVELS / strength * HUE_STEP,
                                lamp.g * LEVELS / strength * HUE_STEP,
                                lamp.b * LEVELS / strength * HUE_STEP),
                         (strength * STEPS + UINT8_MAX - 1) / UINT8_MAX * 100 / STEPS};
}

/* A lamp takes the place of the ambient light as it grows stronger, so that its hue shows. */
gr_rgb lamplight_at(const struct lamplight *lamplight, gr_point cell)
{
    enum { PALLOR_PERCENT = 25 };
    const struct pool pool = pool_at(lamplight, cell);

    return gr_colour_rgb(gr_colour_mix(
        ambient_at(lamplight, cell), gr_colour_mix(pool.hue, WHITE, PALLOR_PERCENT), pool.percent));
}

gr_colour lamplight_tint(const struct lamplight *lamplight, gr_point cell, gr_colour surface)
{
    enum { FAINTER = 5 };
    const struct pool pool = pool_at(lamplight, cell);

    return gr_colour_mix(surface, pool.hue, pool.percent / FAINTER);
}
