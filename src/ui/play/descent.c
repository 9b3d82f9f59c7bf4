/* Draws a station for each depth, on a line. */
#include "ui/play/descent.h"

#include <string.h>

#include "ui/play/map_drawing.h"

enum { NARROWEST_STATION = 8 };

/* The name of the level on which the player last stayed at a depth, or NULL. */
static const char *name_at_depth(const struct game *game, int32_t depth)
{
    const char *name = NULL;

    if (depth == game->depth)
        return game_level(game)->info.name;
    GR_LIST_EACH (chapter, game->chronicle.chapters)
        if (adventure_depth(game->adventure, chapter->level_number) == depth)
            name = adventure_level(game->adventure, chapter->level_number)->info.name;
    return name;
}

/* Leaves out a name's first words until it fits, so that "The Deer Park" may become "Park". */
static const char *shortened(const char *name, int32_t width)
{
    while (gr_text_width(name) > (size_t)width && strchr(name, ' '))
        name = strchr(name, ' ') + 1;
    return name;
}

void draw_descent(gr_canvas *canvas, gr_rect area, const struct game *game, gr_colour accent)
{
    const int32_t count = adventure_deepest(game->adventure), width = area.w / GR_MAX(count, 1);

    if (count < 2 || width < NARROWEST_STATION || area.h < 2)
        return;
    for (int32_t depth = 1; depth <= count; depth++) {
        const char *name = name_at_depth(game, depth);
        const gr_point middle = {area.x + area.w % count / 2 + width * (depth - 1) + width / 2,
                                 area.y + (area.h - 2) / 2};
        const gr_style style =
            GR_STYLE(name ? accent : GR_COLOUR_GREY, depth == game->depth ? GR_BOLD : 0);
        const bool passed = depth < game->depth;

        for (int32_t x = 3; depth < count && x < width - 2; x++)
            print_centred(canvas, (gr_point){middle.x + x, middle.y}, 1,
                          GR_STYLE(passed ? accent : GR_COLOUR_GREY, 0), passed ? "━" : "·");

        char *number = gr_format_text(depth == game->depth ? "[%d]" : "%d", depth);
        print_centred(canvas, middle, width, style, number);
        print_centred(canvas, (gr_point){middle.x, middle.y + 1}, width - 1, style,
                      name ? shortened(name, width - 2) : "");
        free(number);
    }
}
