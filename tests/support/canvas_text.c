/* Reads a canvas as text. */
#include "support/canvas_text.h"

#include <string.h>

#include "gridrogue/kit.h"

char *canvas_text(const gr_canvas *canvas)
{
    const size_t row_bytes =
        (size_t)canvas->width * (1 + GR_CELL_MARKS) * sizeof(gr_utf8_bytes) + 1;
    char *text = gr_allocate((size_t)canvas->height * row_bytes + 1, 1), *end = text;

    for (gr_point at = {0, 0}; at.y < canvas->height; at.y++) {
        for (at.x = 0; at.x < canvas->width; at.x++) {
            const gr_canvas_cell *cell = gr_canvas_at(canvas, at);

            if (cell->character != 0)
                end = stpcpy(end, gr_utf8_encode(cell->character).bytes);
            for (size_t i = 0; i < GR_CELL_MARKS && cell->marks[i] != 0; i++)
                end = stpcpy(end, gr_utf8_encode(cell->marks[i]).bytes);
        }
        while (end > text && end[-1] == ' ')
            end--;
        end = stpcpy(end, "\n");
    }
    return text;
}
