/*
 * Draws threats. What matters most is loudest, so that a crowd does not become a smear: the cells
 * where the player could be next are red or green, and the rest of a monster's reach is faint.
 */
#include "ui/play/threat_layer.h"

#include "assist/forecast.h"
#include "assist/threats.h"
#include "ui/legibility.h"
#include "ui/play/hunt_layer.h"
#include "ui/rgb.h"

#define ROUTE_COLOUR GR_RGB(255, 150, 110)

const struct wash struck = {GR_RGB(176, 16, 24), 85, GR_REVERSE};
static const struct wash spared = {GR_RGB(16, 110, 56), 80, 0};
static const struct wash within_reach = {GR_RGB(150, 10, 24), 42, GR_REVERSE};

/* In a crowd, reach is shown only near the player. */
enum { CROWD = 3, NEAR = 2 };

struct reach {
    const struct map_drawing *drawing;
    GR_LIST(gr_point) washed; /* so that a cell is no redder for being reached in several ways */
};

static void mark_route(void *context, const struct actor *monster, gr_point cell)
{
    (void)monster;
    mark_way(((const struct reach *)context)->drawing, cell, ROUTE_COLOUR);
}

/* Of the cells where the player could be next, a forecast tells more than a monster's reach. */
static bool has_forecast(const struct game *game, gr_point cell)
{
    const gr_point here = game->player.at;

    return gr_point_equal(cell, here) || (steps_between(game->floor, cell, here) == 1 &&
                                          is_known_move(game, command_step(here, cell).direction));
}

static void wash_reach(void *context, const struct actor *monster, gr_point cell)
{
    struct reach *reach = context;
    const struct game *game = reach->drawing->game;

    if (reach->drawing->view->threats && has_forecast(game, cell))
        return;
    if (monster->aiming) {
        wash_cell(reach->drawing, cell, struck);
        return;
    }
    if (!player_has_seen(game, cell) || visible_monster_at(game, cell))
        return;
    if (game->visible.count >= CROWD && steps_between(game->floor, cell, game->player.at) > NEAR)
        return;
    GR_LIST_EACH (washed, reach->washed)
        if (gr_point_equal(*washed, cell))
            return;
    GR_LIST_ADD(reach->washed, cell);
    wash_cell(reach->drawing, cell, within_reach);
}

static void draw_forecasts(const struct map_drawing *drawing)
{
    const struct game *game = drawing->game;
    const bool any_foe = game->visible.count > 0;

    if (!is_harmless(game, (struct command){.type = COMMAND_WAIT}))
        wash_cell(drawing, game->player.at, struck);
    else if (any_foe)
        wash_cell(drawing, game->player.at, spared);
    DIRECTIONS_EACH (side) {
        if (!is_known_move(game, side))
            continue;
        if (!is_safe_step(game, side))
            wash_cell(drawing, gr_neighbour(game->player.at, side), struck);
        else if (any_foe)
            wash_cell(drawing, gr_neighbour(game->player.at, side), spared);
    }
}

void draw_threats(const struct map_drawing *drawing)
{
    const struct game *game = drawing->game;
    const bool shown = drawing->view->threats;
    struct reach reach = {.drawing = drawing};

    for (size_t rank = 0; rank < game->visible.count; rank++)
        if (shown || visible_monster(game, rank)->aiming)
            visit_reach(drawing->navigator, visible_monster(game, rank), wash_reach, &reach);
    if (shown && game->fate == FATE_PLAYING)
        draw_forecasts(drawing);
    if (shown)
        visit_routes(drawing->navigator, mark_route, &reach);
    free(reach.washed.at);
}

void draw_threat_key(gr_canvas *canvas, gr_rect row)
{
    const struct {
        struct wash wash;
        uint32_t character;
        const char *meaning;
    } signs[] = {{struck, '.', "a blow lands"},
                 {spared, '.', "safe"},
                 {{within_reach.colour, 60, within_reach.fallback}, '.', "in reach"},
                 {{.fallback = GR_UNDERLINE}, WAY_MARK, "their way"},
                 {fresh_scent, '.', "your scent"}};
    gr_point at = {row.x, row.y};

    for (size_t i = 0; i < GR_COUNT_OF(signs) && at.x + 3 < row.x + row.w; i++) {
        const struct wash wash = signs[i].wash;
        const gr_style style = {signs[i].character == WAY_MARK ? ROUTE_COLOUR : WHITE,
                                gr_colour_mix(GR_RGB(40, 36, 32), wash.colour, wash.percent),
                                AS_SIGN, wash.fallback};

        at.x +=
            gr_canvas_printf(canvas, at, 2, style, "%s ", gr_utf8_encode(signs[i].character).bytes);
        at.x += 2 + gr_canvas_printf(canvas, at, row.x + row.w - at.x, GR_PLAIN, " %s",
                                     signs[i].meaning);
    }
}
