/* Draws a floor for the watch screen. */
#include "ui/watch/map_painter.h"

#include "ui/legibility.h"
#include "ui/map_cell.h"

#include "gridrogue/kit.h"

void painter_arrange(struct map_painter *painter, gr_canvas *canvas, gr_rect area, bool hexagonal,
                     bool overview)
{
    const struct floor *floor = painter->floor;
    const bool staggered = hexagonal && !overview;
    const int32_t pitch = staggered || floor->width * 2 <= area.w ? 2 : 1;

    painter->canvas = canvas;
    gr_camera_arrange(&painter->camera,
                      (gr_map_shape){floor->width, floor->height, pitch, staggered, overview},
                      area);
}

/* Picks the cell to show for a shrunken block. It prefers an open one, or mazes would vanish. */
static gr_point sample(const struct map_painter *painter, gr_point corner)
{
    for (int32_t y = 0; y < GR_MIN(painter->camera.scale.y, 2); y++)
        for (int32_t x = 0; x < GR_MIN(painter->camera.scale.x, 2); x++)
            if (floor_terrain(painter->floor, (gr_point){corner.x + x, corner.y + y})->cost > 0)
                return (gr_point){corner.x + x, corner.y + y};
    return corner;
}

static struct tile terrain_tile(const struct terrain_kind *terrain)
{
    const bool bare = terrain_is_bare(terrain) || terrain_is_wall(terrain);
    const gr_style solid = {GR_COLOUR_PLAIN, GR_RGB(108, 108, 108), AS_BLOCK, GR_DIM};

    if (terrain_is_wall(terrain) && terrain->info.shown == '#')
        return (struct tile){'#', .style = solid};
    return (struct tile){terrain->info.shown,
                         .style = GR_STYLE(bare ? GR_COLOUR_GREY : terrain->info.colour, 0)};
}

void painter_paint(const struct map_painter *painter, tile_chooser *choose, const void *context)
{
    const gr_rect area = painter->camera.area;
    gr_point cell, first_column;

    for (gr_point screen = {0, area.y}; screen.y < area.y + area.h; screen.y++) {
        for (screen.x = area.x; screen.x < area.x + area.w; screen.x++) {
            if (gr_camera_to_cell(&painter->camera, screen, &cell) &&
                gr_camera_to_screen(&painter->camera, cell, &first_column) &&
                first_column.x == screen.x) {
                cell = sample(painter, cell);
                painter_mark(
                    painter, cell,
                    choose(context, cell, terrain_tile(floor_terrain(painter->floor, cell))));
            }
        }
    }
}

void painter_mark(const struct map_painter *painter, gr_point cell, struct tile tile)
{
    put_map_cell(&painter->camera, painter->canvas, cell, tile_style(tile), tile.glyph);
}

/* Draws a straight line of one character between two screen positions, keeping the tints. */
static void stroke(const struct map_painter *painter, gr_point from, gr_point to, gr_style style,
                   uint32_t character)
{
    const gr_rect area = painter->camera.area;

    for (int32_t y = GR_MAX(from.y, area.y); y <= GR_MIN(to.y, area.y + area.h - 1); y++) {
        for (int32_t x = GR_MAX(from.x, area.x); x <= GR_MIN(to.x, area.x + area.w - 1); x++) {
            const gr_style under = gr_canvas_at(painter->canvas, (gr_point){x, y})->style;

            style.background = under.background;
            style.fallback = under.fallback;
            gr_canvas_put(painter->canvas, (gr_point){x, y}, style, character);
        }
    }
}

void painter_outline(const struct map_painter *painter, gr_rect rect, const uint32_t *lines,
                     gr_style style)
{
    gr_point first, last;

    gr_camera_to_screen(&painter->camera, (gr_point){rect.x, rect.y}, &first);
    gr_camera_to_screen(&painter->camera, (gr_point){rect.x + rect.w - 1, rect.y + rect.h - 1},
                        &last);
    const gr_point corners[] = {first, {last.x, first.y}, {first.x, last.y}, last};

    stroke(painter, corners[0], corners[1], style, lines[0]);
    stroke(painter, corners[2], corners[3], style, lines[0]);
    stroke(painter, corners[0], corners[2], style, lines[1]);
    stroke(painter, corners[1], corners[3], style, lines[1]);
    for (size_t i = 0; i < GR_COUNT_OF(corners); i++)
        stroke(painter, corners[i], corners[i], style, lines[2 + i]);
}
