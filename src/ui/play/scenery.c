/* Draws each cell that the player knows. */
#include "ui/play/scenery.h"

#include "rules/clouds.h"
#include "ui/play/lamplight.h"
#include "ui/words/describe.h"

/* The panel says the same in words. */
static struct wash halo_of(const struct actor *monster)
{
    if (!is_foe(monster))
        return (struct wash){GR_RGB(30, 110, 60), .percent = monster->side == SIDE_FRIEND ? 60 : 0};
    if (monster->state == STATE_HUNTING)
        return (struct wash){GR_RGB(96, 8, 16), .percent = 85};
    if (monster->state == STATE_ASLEEP)
        return (struct wash){GR_RGB(20, 30, 90), .percent = 70};
    return (struct wash){GR_RGB(0, 0, 0), .percent = 45};
}

static gr_style ground_style(const struct map_drawing *drawing, const struct lamplight *lamplight,
                             gr_point cell)
{
    static const gr_rgb full = {UINT8_MAX, UINT8_MAX, UINT8_MAX};
    const struct game *game = drawing->game;
    const struct terrain_kind *terrain = drawing->view->authoring.revealed
                                             ? floor_terrain(game->floor, cell)
                                             : known_terrain(game, cell);

    if (!player_sees(game, cell))
        return remembered_style(&lamplight->palette, terrain);

    gr_style style = lit_style(&lamplight->palette, terrain, cell,
                               terrain->info.light > 0 ? full : lamplight_at(lamplight, cell));
    if (cloud_at(game, cell))
        style = clouded_style(style, cloud_kind(cloud_at(game, cell)), cell, game->turn);
    return style;
}

/* Each kind of cloud has its own sign, so that fire and gas differ without colour. */
static uint32_t character_of(const struct game *game, gr_point cell, struct appearance look)
{
    const struct cloud *cloud = look.notable || look.remembered ? NULL : cloud_at(game, cell);

    return cloud && cloud_kind(cloud)->info.shown ? cloud_kind(cloud)->info.shown : look.character;
}

static void draw_cell(const struct map_drawing *drawing, const struct lamplight *lamplight,
                      gr_point cell)
{
    const struct game *game = drawing->game;
    const struct appearance look = drawing->view->authoring.revealed ? true_appearance(game, cell)
                                                                     : cell_appearance(game, cell);
    if (look.character == ' ')
        return;

    gr_style style = ground_style(drawing, lamplight, cell);
    if (look.notable)
        style = (gr_style){look.colour, .background = style.background, .emphasis = GR_BOLD};
    gr_camera_put(&drawing->view->camera, drawing->canvas, cell, style,
                  character_of(game, cell, look));

    /* The rest of a wide cell takes the same pen, which saves sending another. */
    gr_point screen;
    if (drawing->view->camera.shape.pitch > 1 &&
        gr_camera_to_screen(&drawing->view->camera, cell, &screen)) {
        screen.x++;
        if (gr_rect_contains(drawing->view->camera.area, screen))
            gr_canvas_put(drawing->canvas, screen, style, ' ');
    }
}

void draw_scenery(const struct map_drawing *drawing)
{
    const struct game *game = drawing->game;
    const gr_rect cells = gr_camera_cells(&drawing->view->camera);
    struct lamplight lamplight = lamplight_cast(game);

    for (gr_point cell = {0, cells.y}; cell.y < cells.y + cells.h; cell.y++)
        for (cell.x = cells.x; cell.x < cells.x + cells.w; cell.x++)
            draw_cell(drawing, &lamplight, cell);
    lamplight_free(&lamplight);

    GR_LIST_EACH (id, game->visible)
        wash_cell(drawing, game_actor(game, *id)->at, halo_of(game_actor(game, *id)));
    GR_LIST_EACH (id, game->company)
        wash_cell(drawing, game_actor(game, *id)->at, halo_of(game_actor(game, *id)));
}
