/* Shares the screen among the map, the panel, the log and the legend. */
#include "ui/play/layout.h"

#include "rules/geometry.h"

enum { LARGE_WIDTH = 120, LARGE_HEIGHT = 32 };

static gr_rect grown(gr_rect log, int32_t width, int32_t rows)
{
    return (gr_rect){log.x, log.y + log.h - rows, width, rows};
}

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
    layout.long_log = grown(layout.log, layout.map.w, log_rows > 0 ? height / 2 - 1 : 0);
    return layout;
}

/* Rows that the floor does not need go to the log and the legend. Without any, the log goes aside.
 */
static struct screen_layout large_layout(int32_t width, int32_t height, const struct floor *floor)
{
    enum { LEAST_PANEL = 30, MOST_PANEL = 44, AROUND_MAP = 8, LEAST_STRIP = 8, LEGEND_WIDTH = 42 };
    const int32_t panel = GR_CLAMP(width - 2 * floor->width - AROUND_MAP, LEAST_PANEL, MOST_PANEL);
    const int32_t left = width - panel - 3, rows = height - 1;
    const int32_t strip = GR_MIN(rows - floor->height - 2, rows / 3);
    struct screen_layout layout = {
        .map = {1, 1, left - 1, rows - 2}, .panel = {left + 2, 0, panel, rows}, .large = true};

    if (strip >= LEAST_STRIP) {
        const int32_t top = rows - strip + 1, legend = GR_MIN(LEGEND_WIDTH, left / 3);
        layout.map.h -= strip;
        layout.log = (gr_rect){1, top, left - legend - 4, strip - 1};
        layout.legend = (gr_rect){left - legend, top, legend, strip - 1};
        layout.long_log = grown(layout.log, layout.log.w, height / 2 - 1);
    } else {
        layout.panel.h -= rows / 3 + 2;
        layout.log = (gr_rect){layout.panel.x, layout.panel.h + 2, panel, rows / 3};
        layout.long_log = layout.log;
    }
    return layout;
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
