/* Shares the screen among the map, the panel, the log and the legend. */
#include "ui/play/layout.h"

#include "rules/geometry.h"

enum { LARGE_WIDTH = 120, LARGE_HEIGHT = 32 };

/* The map gives way last, so that the player is on the screen at any size. */
static struct screen_layout small_layout(int32_t width, int32_t height)
{
    enum { PANEL_WIDTH = 21, WIDE_PANEL_WIDTH = 28, LOG_ROWS = 4, MOST_LOG_ROWS = 10 };
    const int32_t spare = height > STANDARD_HEIGHT ? (height - STANDARD_HEIGHT) / 4 : 0;
    const int32_t log_rows = GR_MIN(GR_MIN(LOG_ROWS + spare, MOST_LOG_ROWS), height / 5);
    const int32_t rows = height - log_rows - (height > 2), top = rows > 1;
    const int32_t panel = width >= 100 ? WIDE_PANEL_WIDTH : PANEL_WIDTH;
    struct screen_layout layout = {.log = {0, rows, width, log_rows}};

    if (width >= LEAST_FOR_PANEL) {
        layout.map = (gr_rect){0, 0, width - panel - 2, rows};
        layout.panel = (gr_rect){width - panel, 0, panel, rows};
    } else {
        layout.map = (gr_rect){0, top, width, rows - top};
        layout.panel = (gr_rect){0, 0, width, top};
    }
    return layout;
}

/* Rows that the floor does not need go to the log and the legend, or else the log goes aside. */
static struct screen_layout large_layout(int32_t width, int32_t height, const struct floor *floor)
{
    enum { LEAST_PANEL = 30, MOST_PANEL = 44, AROUND_MAP = 8, LEAST_STRIP = 8, LEGEND_WIDTH = 42 };
    const int32_t panel = GR_CLAMP(width - 2 * floor->width - AROUND_MAP, LEAST_PANEL, MOST_PANEL);
    const int32_t left = width - panel - 3, rows = height - 1;
    const int32_t strip = GR_MIN(rows - floor->height - 2, rows * 3 / 10);
    struct screen_layout layout = {
        .map = {0, 0, left, rows}, .panel = {left + 2, 1, panel, rows - 2}, .large = true};

    if (strip >= LEAST_STRIP) {
        const int32_t top = rows - strip + 2, legend = GR_MIN(LEGEND_WIDTH, left / 3);
        layout.map.h -= strip;
        layout.log = (gr_rect){1, top, left - legend - 4, strip - 3};
        layout.legend = (gr_rect){left - legend, top, legend, strip - 3};
    } else {
        layout.panel.h -= rows / 3 + 1;
        layout.log = (gr_rect){layout.panel.x, layout.panel.h + 3, panel, rows / 3};
    }
    return layout;
}

gr_rect largest_foot(const gr_canvas *canvas, const struct screen_layout *layout)
{
    const int32_t rows = layout->log.h > 0 ? canvas->height / 2 - 1 : 0;

    return (gr_rect){0, canvas->height - 1 - rows, layout->large ? layout->map.w : canvas->width,
                     rows};
}

gr_rect take_foot(const gr_canvas *canvas, struct screen_layout *layout, int32_t rows)
{
    const gr_rect largest = largest_foot(canvas, layout);
    const int32_t bottom = largest.y + largest.h;
    const int32_t top = GR_MIN(bottom - rows, layout->map.y + layout->map.h);

    layout->map.h = top - layout->map.y;
    if (!layout->large)
        layout->panel.h = GR_MIN(layout->panel.h, top);
    layout->log.h = layout->legend.h = 0;
    return (gr_rect){0, top, largest.w, bottom - top};
}

struct screen_layout lay_out_screen(const gr_canvas *canvas, const struct floor *floor)
{
    enum { ENOUGH_CELLS = 50 }; /* across, for square cells to be worth some scrolling */
    struct screen_layout layout = canvas->width >= LARGE_WIDTH && canvas->height >= LARGE_HEIGHT
                                      ? large_layout(canvas->width, canvas->height, floor)
                                      : small_layout(canvas->width, canvas->height);
    const bool square =
        canvas->width >= LARGE_WIDTH && layout.map.w >= 2 * GR_MIN(floor->width, ENOUGH_CELLS);

    layout.pitch = square || is_hexagonal(floor) ? 2 : 1;
    return layout;
}
