/* Draws the legend. */
#include "ui/play/legend.h"

#include <string.h>

#include "rules/clouds.h"
#include "rules/hearing.h"
#include "rules/player_map.h"
#include "rules/rumours.h"
#include "ui/play/hunt_layer.h"
#include "ui/play/palette.h"

struct sign {
    const char *name;
    uint32_t character;
    gr_style style;
};

typedef GR_LIST(struct sign) sign_list;

static bool is_listed(const sign_list *signs, uint32_t character, const char *name)
{
    GR_LIST_EACH (sign, *signs)
        if (sign->character == character && strcmp(sign->name, name) == 0)
            return true;
    return false;
}

static void add_sign(sign_list *signs, const struct kind_info *info, gr_style style)
{
    if (!is_listed(signs, info->shown, info->name))
        GR_LIST_ADD(*signs, (struct sign){info->name, info->shown, style});
}

static void add_thing(sign_list *signs, const struct kind_info *info)
{
    add_sign(signs, info, GR_STYLE(info->colour, GR_BOLD));
}

static void add_terrains(sign_list *signs, const struct game *game, gr_rect cells)
{
    const struct level *level = game_level(game);
    const struct palette palette = palette_of(level);
    bool known[MAX_TERRAINS] = {0};

    GR_RECT_EACH (cell, cells)
        known[known_terrain(game, cell) - level->terrains.at] = true;
    GR_LIST_EACH (terrain, level->terrains)
        if (known[terrain - level->terrains.at] && terrain->info.shown != ' ')
            add_sign(signs, &terrain->info,
                     lit_style(&palette, (struct terrain_cell){.terrain = terrain},
                               gr_colour_rgb(palette.glow)));
}

static void add_clouds(sign_list *signs, const struct game *game, gr_rect cells)
{
    const gr_style ground = {.background = palette_of(game_level(game)).ground};

    GR_LIST_EACH (cloud, game->clouds)
        if (cloud_kind(cloud)->info.shown && gr_rect_contains(cells, cloud->at) &&
            player_sees(game, cloud->at))
            add_sign(signs, &cloud_kind(cloud)->info,
                     clouded_style(ground, cloud_kind(cloud), (gr_point){0, 0}, 0));
}

static void add_hunt(sign_list *signs, const struct game *game)
{
    GR_LIST_EACH (rumour, game->rumours)
        if (rumour_is_open(game, rumour))
            add_thing(signs, rumour->what);
    for (size_t i = 0; i < HUNT_MARK_COUNT && reads_the_hunt(game); i++) {
        const struct hunt_mark *mark = &hunt_marks[i];
        GR_LIST_ADD(*signs, (struct sign){mark->meaning, mark->character, mark->style});
    }
}

enum { NAME_COLUMN = 3 };

static int32_t widest(sign_list signs)
{
    size_t width = 0;

    GR_LIST_EACH (sign, signs)
        width = GR_MAX(width, gr_text_width(sign->name));
    return NAME_COLUMN + (int32_t)width;
}

static void draw_sign(struct column *column, struct sign sign)
{
    const gr_rect row = column_take_row(column);

    gr_canvas_fill(column->canvas, (gr_rect){row.x, row.y, 2, 1}, sign.style, ' ');
    gr_canvas_put(column->canvas, (gr_point){row.x, row.y}, sign.style, sign.character);
    gr_canvas_print(column->canvas, (gr_point){row.x + NAME_COLUMN, row.y}, row.w - NAME_COLUMN,
                    GR_PLAIN, sign.name);
}

/* Terrain is on the left, and things on the right, which take any room that it can spare. */
void draw_legend(struct column column, const struct game *game, gr_rect cells)
{
    sign_list terrains = {0}, things = {0};
    struct column right = column;

    add_terrains(&terrains, game, cells);
    add_clouds(&things, game, cells);
    GR_LIST_EACH (object, game->objects)
        if (object->seen && gr_rect_contains(cells, object->at))
            add_thing(&things, &object->kind->info);
    GR_LIST_EACH (pile, game->piles)
        if (pile->seen && pile->stack.count > 0 && gr_rect_contains(cells, pile->at))
            add_thing(&things, &pile->stack.kind->info);
    add_hunt(&things, game);

    const int32_t half = column.free.w / 2;
    const int32_t split =
        GR_MIN(GR_MAX(column.free.w - widest(things), widest(terrains) + 1), half);
    column.free.w = split - 1;
    right.free.x += split;
    right.free.w -= split;
    GR_LIST_EACH (sign, terrains)
        draw_sign(&column, *sign);
    GR_LIST_EACH (sign, things)
        if (!is_listed(&terrains, sign->character, sign->name))
            draw_sign(&right, *sign);
    free(terrains.at);
    free(things.at);
}
