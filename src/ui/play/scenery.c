/* Draws each cell that the player knows. */
#include "ui/play/scenery.h"

#include "rules/clouds.h"
#include "ui/map_cell.h"
#include "ui/play/lamplight.h"
#include "ui/rgb.h"
#include "ui/words/describe.h"

/* Whatever its colour, a monster stands out on a dark patch. The panel says its state in words. */
static gr_colour halo_of(const struct actor *monster)
{
    if (!is_foe(monster))
        return monster->side == SIDE_FRIEND ? GR_RGB(0, 52, 60) : GR_RGB(18, 18, 18);
    if (monster->state == STATE_HUNTING)
        return GR_RGB(95, 0, 0);
    return monster->state == STATE_ASLEEP ? GR_RGB(12, 16, 64) : GR_RGB(18, 18, 18);
}

static const struct terrain_kind *shown_terrain(const struct map_drawing *drawing, gr_point cell)
{
    return drawing->view->authoring.revealed ? floor_terrain(drawing->game->floor, cell)
                                             : known_terrain(drawing->game, cell);
}

static struct terrain_cell tile_at(const struct map_drawing *drawing, gr_point cell)
{
    const gr_point below = gr_neighbour(cell, GR_SOUTH);

    return (struct terrain_cell){shown_terrain(drawing, cell), cell,
                                 !terrain_is_wall(shown_terrain(drawing, below))};
}

static gr_style ground_style(const struct map_drawing *drawing, const struct lamplight *lamplight,
                             gr_point cell)
{
    static const gr_rgb full = {UINT8_MAX, UINT8_MAX, UINT8_MAX};
    const struct game *game = drawing->game;
    const struct terrain_cell tile = tile_at(drawing, cell);
    const bool seen = player_sees(game, cell);
    gr_style style =
        seen ? lit_style(&lamplight->palette, tile,
                         tile.terrain->info.light > 0 ? full : lamplight_at(lamplight, cell))
             : remembered_style(&lamplight->palette, tile);

    style.background = lamplight_tint(lamplight, cell, style.background);
    if (seen && cloud_at(game, cell))
        style = clouded_style(style, cloud_kind(cloud_at(game, cell)), cell, game->turn);
    return style;
}

/* What stands or lies on a cell is bold, and a monster is brighter still. */
static gr_style notable_style(const struct game *game, gr_point cell, struct appearance look,
                              gr_style ground)
{
    const struct actor *monster = visible_monster_at(game, cell);

    if (monster)
        return (gr_style){gr_colour_indexed(gr_colour_mix(look.colour, WHITE, 35)),
                          halo_of(monster), .emphasis = GR_BOLD};
    return (gr_style){look.colour, gr_colour_mix(ground.background, BLACK, 30),
                      .emphasis = GR_BOLD};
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
        style = notable_style(game, cell, look, style);
    put_map_cell(&drawing->view->camera, drawing->canvas, cell, style,
                 character_of(game, cell, look));
}

void draw_scenery(const struct map_drawing *drawing)
{
    const struct game *game = drawing->game;
    const gr_rect cells = gr_camera_cells(&drawing->view->camera);
    struct lamplight lamplight = lamplight_cast(game, cells);

    GR_RECT_EACH (cell, cells)
        draw_cell(drawing, &lamplight, cell);
    lamplight_free(&lamplight);
}
