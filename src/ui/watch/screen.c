/* Draws the watch screen: a title, the map, and beneath it notes, a legend and keys. */
#include "ui/watch/screen.h"

#include <inttypes.h>
#include <string.h>

#include "gridrogue/kit.h"

enum { CAPTION_ROW, COUNTS_ROW, LEGEND_ROW, TOOLS_ROW, PLAYBACK_ROW, FOOTER_ROWS };
enum { LEAST_MAP_ROWS = 3, SEARCH_MARGIN = 3, CURSOR_MARGIN = 2 };

const struct tile start_tile = {'S', .style = {GR_COLOUR_PLAIN, .emphasis = GR_BOLD | GR_REVERSE}};
const struct tile goal_tile = {'G', .style = {GR_COLOUR_PLAIN, .emphasis = GR_BOLD | GR_REVERSE}};

static void draw_title(const struct watch_screen *watch, gr_canvas *canvas)
{
    const gr_style bar = GR_STYLE(GR_COLOUR_PLAIN, GR_REVERSE);
    const struct demo_position *position = &watch->position;
    char *status = position->frame == watch->playback.frame ? playback_status(&watch->playback)
                                                            : gr_copy_text("working");
    char *place = gr_format_text("  cursor %d,%d  frame %" PRId64 "  %s ", watch->cursor.x,
                                 watch->cursor.y, position->frame, status);
    const int32_t room = canvas->width - (int32_t)strlen(place);

    gr_canvas_fill(canvas, (gr_rect){0, 0, canvas->width, 1}, bar, ' ');
    gr_canvas_printf(canvas, (gr_point){0, 0}, room, bar, " watch %s: %s", watch->demo->name,
                     watch->setup->floor->level->info.name);
    gr_canvas_print(canvas, (gr_point){room > 0 ? room : 0, 0}, canvas->width, bar, place);
    free(place);
    free(status);
}

static void draw_legend(const struct legend_entry *entry, gr_canvas *canvas, int32_t row)
{
    for (gr_point at = {0, row}; entry->tile; entry++) {
        at.x += gr_canvas_put(canvas, at, tile_style(*entry->tile), entry->tile->glyph);
        at.x += gr_canvas_printf(canvas, at, canvas->width, GR_PLAIN, " %s", entry->meaning) + 2;
    }
}

static void draw_footer(const struct watch_screen *watch, gr_canvas *canvas, int32_t top,
                        struct demo_text text)
{
    const gr_hint hints[] = {
        {ACTION_PAUSE, watch->playback.paused ? "go on" : "pause"},
        {ACTION_STEP_FORWARD, "step"},
        {ACTION_STEP_BACK, "back"},
        {ACTION_FASTER, "faster"},
        {ACTION_SLOWER, "slower"},
        {ACTION_RESTART, "restart"},
        {ACTION_QUIT, "quit"},
        {ACTION_HELP, "help"},
    };
    const gr_hint *tools = watch->demo->tools;
    size_t tool_count = 0;

    while (tools[tool_count].action != ACTION_NONE)
        tool_count++;
    gr_canvas_print(canvas, (gr_point){0, top + CAPTION_ROW}, canvas->width,
                    GR_STYLE(GR_COLOUR_PLAIN, GR_BOLD),
                    watch->refusal ? watch->refusal : text.caption);
    gr_canvas_print(canvas, (gr_point){0, top + COUNTS_ROW}, canvas->width, GR_PLAIN, text.counts);
    draw_legend(watch->demo->legend, canvas, top + LEGEND_ROW);
    console_hint(watch->console, CONTEXT_WATCH, (gr_point){0, top + TOOLS_ROW}, tools, tool_count);
    console_hint(watch->console, CONTEXT_WATCH, (gr_point){0, top + PLAYBACK_ROW}, hints,
                 GR_COUNT_OF(hints));
}

static void scroll_map(struct watch_screen *watch)
{
    if (watch->scrolling == SCROLL_WITH_SEARCH)
        gr_camera_follow(&watch->painter.camera, watch->position.focus, SEARCH_MARGIN);
    else
        gr_camera_follow(&watch->painter.camera, watch->cursor,
                         watch->scrolling == SCROLL_WITH_CURSOR ? CURSOR_MARGIN : 0);
}

void watch_screen_draw(struct watch_screen *watch, gr_canvas *canvas)
{
    const int32_t roomy = canvas->height - 1 - FOOTER_ROWS;
    const int32_t rows = roomy > LEAST_MAP_ROWS            ? roomy
                         : canvas->height > LEAST_MAP_ROWS ? LEAST_MAP_ROWS
                                                           : canvas->height - 1;
    gr_point screen;

    painter_arrange(&watch->painter, canvas, (gr_rect){0, 1, canvas->width, rows},
                    gr_grid_moves(watch->setup->grid) == GR_MOVES_HEX, watch->overview);
    scroll_map(watch);

    const struct demo_text text = watch->demo->draw(watch->run, &watch->painter, watch->cursor);
    draw_title(watch, canvas);
    draw_footer(watch, canvas, 1 + rows, text);
    if (gr_camera_to_screen(&watch->painter.camera, watch->cursor, &screen))
        gr_canvas_cursor(canvas, screen);
    free(text.caption);
    free(text.counts);
}
