/* Draws titles in a font of five dots by seven, with two dots to a cell. */
#include "ui/play/lettering.h"

#include <string.h>
#include <wchar.h>

enum { ADVANCE = 6, DOTS_DOWN = 7, LETTERS_A_LINE = 13 };

static const char *const font[2][DOTS_DOWN] = {
    {
        " ###  ####   ###  ####  ##### #####  ###  #   #  ###    ### #   # #     #   # ",
        "#   # #   # #   # #   # #     #     #   # #   #   #      #  #  #  #     ## ## ",
        "#   # #   # #     #   # #     #     #     #   #   #      #  # #   #     # # # ",
        "##### ####  #     #   # ####  ####  # ### #####   #      #  ##    #     # # # ",
        "#   # #   # #     #   # #     #     #   # #   #   #      #  # #   #     #   # ",
        "#   # #   # #   # #   # #     #     #   # #   #   #   #  #  #  #  #     #   # ",
        "#   # ####   ###  ####  ##### #      ###  #   #  ###   ##   #   # ##### #   # ",
    },
    {
        "#   #  ###  ####   ###  ####   #### ##### #   # #   # #   # #   # #   # ##### ",
        "##  # #   # #   # #   # #   # #       #   #   # #   # #   # #   # #   #     # ",
        "# # # #   # #   # #   # #   # #       #   #   # #   # #   #  # #   # #     #  ",
        "# # # #   # ####  #   # ####   ###    #   #   # #   # # # #   #     #     #   ",
        "#  ## #   # #     # # # # #       #   #   #   #  # #  # # #  # #    #    #    ",
        "#   # #   # #     #  #  #  #      #   #   #   #  # #  ## ## #   #   #   #     ",
        "#   #  ###  #      ## # #   # ####    #    ###    #   #   # #   #   #   ##### ",
    },
};

/* The place of a letter in the alphabet, in either case, or else -1. */
static int32_t place_of(char letter)
{
    const int32_t lower = letter | ('a' - 'A');

    return lower >= 'a' && lower <= 'z' ? lower - 'a' : -1;
}

static bool has_dot(const char *title, int32_t x, int32_t y)
{
    const int32_t place = place_of(title[x / ADVANCE]);

    return place >= 0 && y >= 0 &&
           font[place / LETTERS_A_LINE][y][place % LETTERS_A_LINE * ADVANCE + x % ADVANCE] != ' ';
}

static bool can_letter(const char *title, gr_rect area)
{
    for (const char *letter = title; *letter; letter++)
        if (*letter != ' ' && place_of(*letter) < 0)
            return false;
    return area.h >= LETTERING_ROWS && strlen(title) <= (size_t)GR_MAX(area.w, 0) / ADVANCE &&
           wcwidth(L'▀') == 1;
}

bool draw_lettering(gr_canvas *canvas, gr_rect area, const char *title, gr_colour top,
                    gr_colour foot)
{
    static const uint32_t blocks[2][2] = {{0, U'▄'}, {U'▀', U'█'}};

    if (!can_letter(title, area))
        return false;

    const gr_rect cells = {0, 0, (int32_t)strlen(title) * ADVANCE - 1, LETTERING_ROWS};
    GR_RECT_EACH (at, cells) {
        const uint32_t block =
            blocks[has_dot(title, at.x, 2 * at.y - 1)][has_dot(title, at.x, 2 * at.y)];
        gr_canvas_cell *cell =
            gr_canvas_at(canvas, (gr_point){area.x + (area.w - cells.w) / 2 + at.x,
                                            area.y + (area.h - cells.h) / 2 + at.y});

        if (block && cell) {
            cell->character = block;
            cell->style.colour = gr_colour_mix(top, foot, 100 * at.y / (LETTERING_ROWS - 1));
        }
    }
    return true;
}
