/* The map on the play screen, with what is laid over it. */
#include "ui/play/map_view.h"

#include "assist/forecast.h"
#include "assist/hazards.h"
#include "assist/threats.h"
#include "rules/item_effects.h"
#include "rules/player_map.h"
#include "ui/tints.h"
#include "ui/words/describe.h"

struct map_drawing {
    gr_canvas *canvas;
    struct navigator *navigator;
    const struct game *game;
    const struct view_state *view;
};

static gr_canvas_cell *cell_of(const struct map_drawing *drawing, gr_point cell)
{
    gr_point screen;
    const bool in_view = gr_camera_to_screen(&drawing->view->camera, cell, &screen);
    return in_view ? gr_canvas_at(drawing->canvas, screen) : NULL;
}

static void tint(const struct map_drawing *drawing, gr_point cell, enum tint shade)
{
    gr_canvas_cell *drawn = cell_of(drawing, cell);
    if (drawn)
        drawn->style = tinted(drawn->style, shade);
}

/*
 * What is only remembered turns grey, unless it matters wherever it is. Walls look the same in
 * sight and out of it, which keeps the map calm and a step cheap to send.
 */
static gr_style style_of(const struct game *game, gr_point cell, struct appearance look)
{
    if (look.notable)
        return GR_STYLE(look.colour, GR_BOLD);
    const struct terrain_kind *terrain = known_terrain(game, cell);
    const bool fades = look.remembered && terrain_is_bare(terrain);
    const bool stone = terrain->cost == 0 && look.colour == GR_COLOUR_PLAIN;
    return GR_STYLE(fades || stone ? GR_COLOUR_GREY : look.colour, 0);
}

static void draw_cells(const struct map_drawing *drawing)
{
    const struct game *game = drawing->game;
    const gr_camera *camera = &drawing->view->camera;
    const gr_rect cells = gr_camera_cells(camera);
    const bool revealed = drawing->view->authoring.revealed;
    for (gr_point cell = {0, cells.y}; cell.y < cells.y + cells.h; cell.y++)
        for (cell.x = cells.x; cell.x < cells.x + cells.w; cell.x++) {
            const struct appearance look =
                revealed ? true_appearance(game, cell) : cell_appearance(game, cell);
            if (look.character != ' ')
                gr_camera_put(camera, drawing->canvas, cell, style_of(game, cell, look),
                              look.character);
        }
}

static void outline(const struct map_drawing *drawing, gr_rect rect)
{
    const gr_rect cells = gr_camera_cells(&drawing->view->camera);
    for (int32_t x = cells.x; x < cells.x + cells.w; x++)
        if (x >= rect.x && x < rect.x + rect.w) {
            tint(drawing, (gr_point){x, rect.y}, TINT_ROUTE);
            tint(drawing, (gr_point){x, rect.y + rect.h - 1}, TINT_ROUTE);
        }
    for (int32_t y = cells.y; y < cells.y + cells.h; y++)
        if (y >= rect.y && y < rect.y + rect.h) {
            tint(drawing, (gr_point){rect.x, y}, TINT_ROUTE);
            tint(drawing, (gr_point){rect.x + rect.w - 1, y}, TINT_ROUTE);
        }
}

static bool outline_room(void *context, uint32_t id, gr_rect rect)
{
    (void)id;
    outline(context, rect);
    return true;
}

static void outline_rooms(struct map_drawing *drawing)
{
    const gr_rect window = gr_camera_cells(&drawing->view->camera);
    gr_quadtree_window(drawing->game->rooms, window, outline_room, drawing);
}

/* Stars tell a route from danger, for those who cannot tell the tints apart. */
static void mark_route(const struct map_drawing *drawing, gr_point cell)
{
    gr_canvas_cell *drawn = cell_of(drawing, cell);
    tint(drawing, cell, TINT_ROUTE);
    if (drawn && drawn->character == '.')
        drawn->character = '*';
}

static void tint_route(void *context, const struct actor *monster, gr_point cell)
{
    (void)monster;
    mark_route(context, cell);
}

/* Of the cells where the player could be next, a forecast tells more than a monster's reach. */
static bool has_forecast(const struct game *game, gr_point cell)
{
    const gr_point here = game->player.at;

    return gr_point_equal(cell, here) || (steps_between(game->floor, cell, here) == 1 &&
                                          is_known_move(game, command_step(here, cell).direction));
}

static void tint_strike(void *context, const struct actor *monster, gr_point cell)
{
    const struct map_drawing *drawing = context;

    (void)monster;
    if (!drawing->view->threats || !has_forecast(drawing->game, cell))
        tint(drawing, cell, TINT_DANGER);
}

static void draw_forecasts(const struct map_drawing *drawing)
{
    const struct game *game = drawing->game;

    if (forecast_wait(game).attacker)
        tint(drawing, game->player.at, TINT_DANGER);
    DIRECTIONS_EACH (side)
        if (is_known_move(game, side) && !is_safe_step(game, side))
            tint(drawing, gr_neighbour(game->player.at, side), TINT_DANGER);
}

/* A signalled shot or charge is shown even without the overlay. */
static void draw_threats(struct map_drawing *drawing)
{
    const struct game *game = drawing->game;
    if (drawing->view->threats)
        visit_routes(drawing->navigator, tint_route, drawing);
    for (size_t rank = 0; rank < game->visible.count; rank++)
        if (drawing->view->threats || visible_monster(game, rank)->aiming)
            visit_reach(drawing->navigator, visible_monster(game, rank), tint_strike, drawing);
    if (drawing->view->threats && game->fate == FATE_PLAYING)
        draw_forecasts(drawing);
}

static void draw_way(const struct map_drawing *drawing)
{
    const gr_point goal = drawing->view->cursor;
    if (!player_has_seen(drawing->game, goal))
        return;

    struct hazards hazards = {0};
    const struct known_path way = find_safe_path(&hazards, drawing->navigator, goal);
    hazards_free(&hazards);

    for (size_t i = 1; i + 1 < way.length; i++)
        mark_route(drawing, way.cells[i]);
    if (way.length > 1)
        tint(drawing, goal, TINT_ROUTE);
}

/* The cells between two, one of which is the player's. */
static void draw_flight(const struct map_drawing *drawing, gr_point from, gr_point to)
{
    const gr_point far = gr_point_equal(from, drawing->game->player.at) ? to : from;
    size_t count;
    const gr_point *line = line_of_fire(drawing->navigator, far, &count);
    for (size_t i = 1; i + 1 < count; i++)
        tint(drawing, line[i], TINT_ROUTE);
}

static void draw_reach(const struct map_drawing *drawing)
{
    const struct game *game = drawing->game;
    size_t count;
    const gr_point *cells = cells_in_view(game, &count);
    for (size_t i = 0; i < count; i++)
        if (item_check(game, drawing->view->aimed, cells[i]) == ACCEPTED)
            tint(drawing, cells[i], TINT_SHADE);
    draw_flight(drawing, game->player.at, drawing->view->cursor);
}

enum { FLASH = 1, FLIGHT = 2 };

static const uint8_t effects[NOTICE_TYPE_COUNT] = {
    [NOTICE_HIT] = FLASH,           [NOTICE_AMBUSHED] = FLASH, [NOTICE_KILLED] = FLASH,
    [NOTICE_STRUCK] = FLASH,        [NOTICE_HARMED] = FLASH,   [NOTICE_CHARGED] = FLASH,
    [NOTICE_SHOT] = FLASH | FLIGHT, [NOTICE_TRAPPED] = FLASH,  [NOTICE_CRASHED] = FLASH,
    [NOTICE_FRIENDLY_FIRE] = FLASH, [NOTICE_THREW] = FLIGHT,   [NOTICE_BLINKED] = FLIGHT,
    [NOTICE_SWAPPED] = FLIGHT,
};

bool has_flashes(const struct game *game)
{
    GR_LIST_EACH (notice, game->notices)
        if (effects[notice->type])
            return true;
    return false;
}

static void draw_flashes(const struct map_drawing *drawing)
{
    GR_LIST_EACH (notice, drawing->game->notices) {
        if (effects[notice->type] & FLIGHT)
            draw_flight(drawing, notice->from, notice->at);
        if (effects[notice->type] & FLASH)
            tint(drawing, notice->at, TINT_DANGER);
    }
}

void draw_map(gr_canvas *canvas, gr_rect area, struct navigator *navigator, struct view_state *view)
{
    const struct game *game = navigator->game;
    /* The mouse does not scroll the map, which would then move away from under it. */
    const gr_point focus = view->cursor_mode > CURSOR_MOUSE ? view->cursor : game->player.at;
    const bool hexagonal = is_hexagonal(game->floor);
    gr_camera_arrange(&view->camera,
                      (gr_map_shape){game->floor->width, game->floor->height,
                                     .pitch = 1 + hexagonal, .staggered = hexagonal},
                      area);
    gr_camera_follow(&view->camera, focus, game_level(game)->sight * (1 + hexagonal));

    struct map_drawing drawing = {canvas, navigator, game, view};
    draw_cells(&drawing);
    if (view->authoring.revealed)
        outline_rooms(&drawing);
    if (view->authoring.marked)
        outline(&drawing, rect_between(view->authoring.corner, view->cursor));
    else if (view->cursor_mode == CURSOR_AIM)
        draw_reach(&drawing);
    else if (view->cursor_mode != CURSOR_NONE)
        draw_way(&drawing);
    draw_threats(&drawing);
    if (view->flashes)
        draw_flashes(&drawing);

    gr_point screen;
    if (view->cursor_mode)
        gr_cursor_draw(view->cursor, canvas, &view->camera);
    else if (gr_camera_to_screen(&view->camera, focus, &screen))
        gr_canvas_cursor(canvas, screen);
}
