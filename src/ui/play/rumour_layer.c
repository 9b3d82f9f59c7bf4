/* Draws rumours: a haze, a sign and a name. */
#include "ui/play/rumour_layer.h"

#include "rules/rumours.h"
#include "ui/rgb.h"

/* Whether a row of the screen is still bare, and on the map's part of it. */
static bool is_bare(const struct map_drawing *drawing, gr_rect row)
{
    const gr_camera *camera = &drawing->view->camera;
    gr_point cell;

    GR_RECT_EACH (at, row)
        if (!gr_rect_contains(camera->area, at) ||
            gr_canvas_at(drawing->canvas, at)->character != ' ' ||
            (gr_camera_to_cell(camera, at, &cell) && player_has_seen(drawing->game, cell)))
            return false;
    return true;
}

/* Writes a line under a place, shifted to stay on the map. False if it would hide anything. */
static bool put_caption(const struct map_drawing *drawing, gr_point under, gr_style style,
                        const char *text)
{
    const gr_rect area = drawing->view->camera.area;
    const int32_t width = (int32_t)gr_text_width(text);
    const int32_t x = GR_MAX(GR_MIN(under.x - width / 2, area.x + area.w - width - 1), area.x + 1);

    if (!is_bare(drawing, (gr_rect){x - 1, under.y + 1, width + 2, 1}))
        return false;
    print_centred(drawing->canvas, (gr_point){x + width / 2, under.y + 1}, width, style, text);
    return true;
}

static gr_colour haze_of(const struct rumour *rumour)
{
    return rumour->is_exit ? GR_RGB(240, 170, 50) : GR_RGB(160, 90, 240);
}

/*
 * A haze lies over the unseen cells where the thing may be, with its sign in the middle. Once that
 * cell is seen, an inverted question mark stands on the nearest that is not.
 */
static void draw_rumour(const struct map_drawing *drawing, const struct rumour *rumour)
{
    enum { REACH = RUMOUR_BLUR * (RUMOUR_BLUR + 1), THICKEST = 26 };
    const struct game *game = drawing->game;

    GR_RECT_EACH (cell, rumour_area(game, rumour->near)) {
        const int32_t squared = squared_distance(game->floor, cell, rumour->near);
        if (squared <= REACH && !player_has_seen(game, cell))
            wash_cell(drawing, cell,
                      (struct wash){haze_of(rumour), .percent = THICKEST * 3 / (3 + squared) - 2});
    }
    put_mark(drawing, rumour_sign_cell(game, rumour),
             (gr_style){rumour->what->colour,
                        gr_colour_mix(GR_RGB(8, 8, 12), haze_of(rumour), THICKEST + 6), GR_BOLD,
                        GR_UNDERLINE},
             player_has_seen(game, rumour->near) ? U'¿' : rumour->what->shown);
}

/* A rumoured exit is named for where it leads. */
static void caption_rumour(const struct map_drawing *drawing, const struct rumour *rumour)
{
    const struct game *game = drawing->game;
    const int32_t number =
        rumour->is_exit ? exit_destination(game_level(game),
                                           (const struct terrain_kind *)rumour->what, game->seed)
                        : 0;
    const struct level *beyond = number > 0 ? adventure_level(game->adventure, number) : NULL;
    const gr_colour ink = gr_colour_mix(haze_of(rumour), WHITE, 50);
    gr_point at;

    if (gr_camera_to_screen(&drawing->view->camera, rumour_sign_cell(game, rumour), &at) &&
        put_caption(drawing, at, GR_STYLE(ink, 0),
                    beyond ? beyond->info.name : rumour->what->name) &&
        beyond && beyond->label)
        put_caption(drawing, (gr_point){at.x, at.y + 1}, GR_STYLE(GR_COLOUR_GREY, 0),
                    beyond->label);
}

void draw_rumours(const struct map_drawing *drawing)
{
    const struct game *game = drawing->game;

    GR_LIST_EACH (rumour, game->rumours)
        if (rumour_is_open(game, rumour))
            draw_rumour(drawing, rumour);
}

void caption_rumours(const struct map_drawing *drawing)
{
    GR_LIST_EACH (rumour, drawing->game->rumours)
        if (rumour_is_open(drawing->game, rumour))
            caption_rumour(drawing, rumour);
}
