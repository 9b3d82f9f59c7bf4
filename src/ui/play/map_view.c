/* The map on the play screen, with what is laid over it. */
#include "ui/play/map_view.h"

#include "game/chart.h"
#include "game/forecast.h"
#include "game/items.h"
#include "game/wayfinding.h"
#include "ui/describe.h"

struct picture {
    struct canvas *canvas;
    const struct game *game;
    const struct scene *scene;
};

static struct cell *cell_of(const struct picture *picture, gr_point cell)
{
    gr_point screen;
    const bool in_view = viewport_to_screen(&picture->scene->view, cell, &screen);
    return in_view ? canvas_cell(picture->canvas, screen) : NULL;
}

static void tint(const struct picture *picture, gr_point cell, enum tint shade)
{
    struct cell *drawn = cell_of(picture, cell);
    if (drawn)
        drawn->style.tint = (uint8_t)shade;
}

/*
 * What is only remembered turns grey, unless it matters wherever it is. Walls look the same in
 * sight and out of it, which keeps the map calm and a step cheap to send.
 */
static struct style style_of(const struct game *game, gr_point cell, struct appearance look)
{
    if (look.notable)
        return STYLE((uint8_t)look.colour, BOLD);
    const struct terrain_kind *terrain = floor_terrain(game->chart.floor, cell);
    const bool fades = look.remembered && terrain->base == TERRAIN_FLOOR;
    const bool stone = terrain->cost == 0 && look.colour == COLOUR_PLAIN;
    return STYLE(fades || stone ? COLOUR_GREY : (uint8_t)look.colour, 0);
}

static void draw_cells(const struct picture *picture)
{
    const struct game *game = picture->game;
    const struct viewport *view = &picture->scene->view;
    const gr_rect cells = viewport_cells(view);
    const bool revealed = picture->scene->authoring.revealed;
    for (int32_t row = 0; row < cells.h; row++)
        for (int32_t column = 0; column < cells.w; column++) {
            const gr_point cell = {cells.x + column, cells.y + row};
            if (!floor_contains(game->floor, cell))
                continue;
            const struct appearance look =
                revealed ? true_appearance(game, cell) : cell_appearance(game, cell);
            if (look.character != ' ')
                canvas_put(picture->canvas, (gr_point){view->area.x + column, view->area.y + row},
                           style_of(game, cell, look), look.character);
        }
}

static void outline(const struct picture *picture, gr_rect rect)
{
    const gr_rect cells = viewport_cells(&picture->scene->view);
    for (int32_t x = cells.x; x < cells.x + cells.w; x++)
        if (x >= rect.x && x < rect.x + rect.w) {
            tint(picture, (gr_point){x, rect.y}, TINT_ROUTE);
            tint(picture, (gr_point){x, rect.y + rect.h - 1}, TINT_ROUTE);
        }
    for (int32_t y = cells.y; y < cells.y + cells.h; y++)
        if (y >= rect.y && y < rect.y + rect.h) {
            tint(picture, (gr_point){rect.x, y}, TINT_ROUTE);
            tint(picture, (gr_point){rect.x + rect.w - 1, y}, TINT_ROUTE);
        }
}

static bool outline_room(void *context, uint32_t id, gr_rect rect)
{
    (void)id;
    outline(context, rect);
    return true;
}

static void outline_rooms(struct picture *picture)
{
    const gr_rect cells = viewport_cells(&picture->scene->view);
    const gr_rect window = {cells.x > 0 ? cells.x : 0, cells.y > 0 ? cells.y : 0, cells.w, cells.h};
    gr_quadtree_window(picture->game->rooms, window, outline_room, picture);
}

/* Stars tell a route from danger, for those who cannot tell the tints apart. */
static void mark_route(const struct picture *picture, gr_point cell)
{
    struct cell *drawn = cell_of(picture, cell);
    tint(picture, cell, TINT_ROUTE);
    if (drawn && drawn->character == '.')
        drawn->character = '*';
}

static void tint_route(void *context, const struct monster *monster, gr_point cell)
{
    (void)monster;
    mark_route(context, cell);
}

static void tint_strike(void *context, const struct monster *monster, gr_point cell)
{
    (void)monster;
    tint(context, cell, TINT_DANGER);
}

/* A signalled shot or charge is shown even without the overlay. */
static void draw_threats(struct picture *picture)
{
    const struct game *game = picture->game;
    if (picture->scene->threats)
        forecast_routes(game, tint_route, picture);
    for (size_t rank = 0; rank < game->visible.count; rank++)
        if (picture->scene->threats || chart_visible(game, rank)->aiming)
            forecast_strikes(game, chart_visible(game, rank), tint_strike, picture);
}

static void draw_way(const struct picture *picture)
{
    const gr_point goal = picture->scene->cursor;
    if (!chart_has_seen(picture->game, goal))
        return;
    const struct way way = find_way(picture->game, LAYER_CAREFUL, goal);
    for (size_t i = 1; i + 1 < way.length; i++)
        mark_route(picture, way.cells[i]);
    if (way.length > 1)
        tint(picture, goal, TINT_ROUTE);
}

/* The cells between two, one of which is the player's. */
static void draw_flight(const struct picture *picture, gr_point from, gr_point to)
{
    const gr_point far = gr_point_equal(from, picture->game->player.at) ? to : from;
    const gr_point *line;
    size_t count;
    if (must_fit(gr_sight_line(picture->game->sight, far, &line, &count)) == GR_OK)
        for (size_t i = 1; i + 1 < count; i++)
            tint(picture, line[i], TINT_ROUTE);
}

static void draw_reach(const struct picture *picture)
{
    const struct game *game = picture->game;
    size_t count;
    const gr_point *cells = gr_sight_cells(game->sight, &count);
    for (size_t i = 0; i < count; i++)
        if (item_check(game, picture->scene->aimed, cells[i]) == ACCEPTED)
            tint(picture, cells[i], TINT_SHADE);
    draw_flight(picture, game->player.at, picture->scene->cursor);
}

enum { FLASH = 1, FLIGHT = 2 };

static const uint8_t effects[EVENT_TYPE_COUNT] = {
    [EVENT_HIT] = FLASH,           [EVENT_AMBUSHED] = FLASH, [EVENT_KILLED] = FLASH,
    [EVENT_STRUCK] = FLASH,        [EVENT_HARMED] = FLASH,   [EVENT_CHARGED] = FLASH,
    [EVENT_SHOT] = FLASH | FLIGHT, [EVENT_TRAPPED] = FLASH,  [EVENT_CRASHED] = FLASH,
    [EVENT_FRIENDLY_FIRE] = FLASH, [EVENT_THREW] = FLIGHT,   [EVENT_BLINKED] = FLIGHT,
    [EVENT_SWAPPED] = FLIGHT,
};

bool has_effects(const struct game *game)
{
    LIST_EACH (event, game->events)
        if (effects[event->type])
            return true;
    return false;
}

static void draw_effects(const struct picture *picture)
{
    LIST_EACH (event, picture->game->events) {
        if (effects[event->type] & FLIGHT)
            draw_flight(picture, event->from, event->at);
        if (effects[event->type] & FLASH)
            tint(picture, event->at, TINT_DANGER);
    }
}

void draw_map(struct canvas *canvas, gr_rect area, const struct game *game, struct scene *scene)
{
    /* The mouse does not scroll the map, which would then move away from under it. */
    const gr_point focus = scene->pointing > POINTING_MOUSE ? scene->cursor : game->player.at;
    const gr_rect map = {0, 0, game->floor->width, game->floor->height};
    viewport_follow(&scene->view, area, map, focus, game_level(game)->sight);

    struct picture picture = {canvas, game, scene};
    draw_cells(&picture);
    if (scene->authoring.revealed)
        outline_rooms(&picture);
    if (scene->authoring.marked)
        outline(&picture, rect_between(scene->authoring.corner, scene->cursor));
    else if (scene->pointing == POINTING_AIM)
        draw_reach(&picture);
    else if (scene->pointing != POINTING_NONE)
        draw_way(&picture);
    draw_threats(&picture);
    if (scene->effects)
        draw_effects(&picture);

    gr_point screen;
    if (viewport_to_screen(&scene->view, scene->pointing ? scene->cursor : focus, &screen))
        canvas_cursor(canvas, screen);
    struct cell *selected = scene->pointing ? cell_of(&picture, scene->cursor) : NULL;
    if (selected)
        selected->style.emphasis |= REVERSE;
}
