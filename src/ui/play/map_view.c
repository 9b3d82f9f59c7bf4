/* Draws the map's layers in order. */
#include "ui/play/map_view.h"

#include "rules/breath.h"
#include "ui/play/cursor_layer.h"
#include "ui/play/descent.h"
#include "ui/play/effects.h"
#include "ui/play/hunt_layer.h"
#include "ui/play/lettering.h"
#include "ui/play/mist.h"
#include "ui/play/rumour_layer.h"
#include "ui/play/scenery.h"
#include "ui/play/threat_layer.h"

/* Where the floor leaves rows to spare, its name stands above it and the way down below. */
static void draw_margins(const struct map_drawing *drawing, const struct palette *palette)
{
    const gr_camera *camera = &drawing->view->camera;
    const gr_rect area = camera->area;
    const int32_t above = -camera->origin.y, end = above + camera->shape.height;
    const gr_colour accent = palette_accent(palette);

    draw_lettering(drawing->canvas, (gr_rect){area.x, area.y, area.w, above},
                   game_level(drawing->game)->info.name, gr_colour_mix(accent, palette->shade, 15),
                   gr_colour_mix(accent, palette->shade, 80));
    draw_descent(drawing->canvas, (gr_rect){area.x, area.y + end, area.w, area.h - end},
                 drawing->game, accent);
}

void draw_map(gr_canvas *canvas, const struct screen_layout *layout, struct navigator *navigator,
              struct view_state *view)
{
    const struct game *game = navigator->game;
    const gr_map_shape shape = {game->floor->width, game->floor->height, layout->pitch,
                                .staggered = is_hexagonal(game->floor)};
    /* The mouse does not scroll the map, which would then move away from under it. */
    const gr_point focus = keys_steer_cursor(view) ? view->cursor : game->player.at;
    struct map_drawing drawing = {canvas, navigator, game, view};
    const struct palette palette = palette_of(game_level(game));
    gr_point screen;

    gr_camera_arrange(&view->camera, shape, layout->map);
    gr_camera_follow(&view->camera, focus, game_level(game)->sight * shape.pitch);
    draw_mist(canvas, &view->camera, &palette);
    if (layout->large)
        draw_margins(&drawing, &palette);
    draw_scenery(&drawing);
    if (!view->authoring.revealed)
        draw_rumours(&drawing);
    draw_hunt(&drawing);
    if (!view->authoring.revealed && layout->large)
        caption_rumours(&drawing);
    draw_cursor_layer(&drawing);
    draw_threats(&drawing);
    if (command_costs_breath(view->breath_move))
        draw_breath_move(&drawing);
    draw_effects(&drawing);
    if (view->cursor_mode)
        gr_cursor_draw(view->cursor, canvas, &view->camera);
    else if (gr_camera_to_screen(&view->camera, focus, &screen))
        gr_canvas_cursor(canvas, screen);
}
