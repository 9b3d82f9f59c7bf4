/* Draws what the player is choosing: a way, an aim, a rectangle or a direction. */
#include "ui/play/cursor_layer.h"

#include "assist/forecast.h"
#include "assist/hazards.h"
#include "rules/breath.h"
#include "rules/item_effects.h"
#include "ui/play/threat_layer.h"

#define WAY_COLOUR GR_RGB(170, 220, 255)

static const struct wash on_the_way = {GR_RGB(30, 80, 170), 60, GR_UNDERLINE};
static const struct wash in_range = {GR_RGB(90, 70, 150), 45, GR_BOLD};

static void outline(const struct map_drawing *drawing, gr_rect rect)
{
    const gr_rect cells = gr_camera_cells(&drawing->view->camera);
    for (int32_t x = cells.x; x < cells.x + cells.w; x++)
        if (x >= rect.x && x < rect.x + rect.w) {
            wash_cell(drawing, (gr_point){x, rect.y}, on_the_way);
            wash_cell(drawing, (gr_point){x, rect.y + rect.h - 1}, on_the_way);
        }
    for (int32_t y = cells.y; y < cells.y + cells.h; y++)
        if (y > rect.y && y < rect.y + rect.h - 1) {
            wash_cell(drawing, (gr_point){rect.x, y}, on_the_way);
            wash_cell(drawing, (gr_point){rect.x + rect.w - 1, y}, on_the_way);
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

static void draw_way(const struct map_drawing *drawing)
{
    const gr_point goal = drawing->view->cursor;
    if (!player_has_seen(drawing->game, goal))
        return;

    struct hazards hazards = {0};
    const struct known_path way = find_safe_path(&hazards, drawing->navigator, goal);
    hazards_free(&hazards);

    for (size_t i = 1; i < way.length; i++) {
        wash_cell(drawing, way.cells[i], on_the_way);
        if (i + 1 < way.length)
            mark_way(drawing, way.cells[i], WAY_COLOUR);
    }
}

static void draw_aim(const struct map_drawing *drawing)
{
    const struct game *game = drawing->game;
    size_t count;
    const gr_point *cells = cells_in_view(game, &count);

    for (size_t i = 0; i < count; i++)
        if (item_check(game, drawing->view->aimed, cells[i]) == ACCEPTED)
            wash_cell(drawing, cells[i], in_range);
    cells = line_of_fire(drawing->navigator, drawing->view->cursor, &count);
    for (size_t i = 1; i + 1 < count; i++)
        wash_cell(drawing, cells[i], on_the_way);
}

void draw_cursor_layer(struct map_drawing *drawing)
{
    const struct view_state *view = drawing->view;

    if (view->authoring.revealed)
        outline_rooms(drawing);
    if (view->authoring.marked)
        outline(drawing, rect_between(view->authoring.corner, view->cursor));
    else if (view->cursor_mode == CURSOR_AIM)
        draw_aim(drawing);
    else if (view->cursor_mode != CURSOR_NONE)
        draw_way(drawing);
}

void draw_breath_move(const struct map_drawing *drawing)
{
    const struct game *game = drawing->game;

    DIRECTIONS_EACH (side) {
        const struct command move = {drawing->view->breath_move, .direction = side};
        if (game_check(game, move) == ACCEPTED)
            wash_cell(drawing,
                      move.type == COMMAND_SHOVE ? gr_neighbour(game->player.at, side)
                                                 : breath_move_end(game, move),
                      is_harmless(game, move) ? on_the_way : struck);
    }
}
