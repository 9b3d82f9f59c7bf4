/* Draws the watch screen: a title, the board, and beneath it notes, a legend and keys. */
#include "ui/watch/stage.h"

#include <inttypes.h>
#include <string.h>

enum { CAPTION_ROW, COUNTS_ROW, LEGEND_ROW, TOOLS_ROW, PLAYBACK_ROW, FOOTER_ROWS };
enum { LEAST_BOARD_ROWS = 3, SEARCH_MARGIN = 3, CURSOR_MARGIN = 2 };

const struct look start_look = {'S', {COLOUR_PLAIN, BOLD | REVERSE, TINT_NONE}};
const struct look goal_look = {'G', {COLOUR_PLAIN, BOLD | REVERSE, TINT_NONE}};

static void draw_title(const struct stage *stage, struct canvas *canvas)
{
    const struct style bar = STYLE(COLOUR_PLAIN, REVERSE);
    const struct progress *progress = &stage->progress;
    char *status = progress->frame == stage->playback.frame ? playback_status(&stage->playback)
                                                            : copy_text("working");
    char *place = format_text("  cursor %d,%d  frame %" PRId64 "  %s ", stage->cursor.x,
                              stage->cursor.y, progress->frame, status);
    const int32_t room = canvas->width - (int32_t)strlen(place);

    canvas_fill(canvas, (gr_rect){0, 0, canvas->width, 1}, bar, ' ');
    canvas_printf(canvas, (gr_point){0, 0}, room, bar, " watch %s: %s", stage->lesson->name,
                  stage->setup->floor->level->is.name);
    canvas_print(canvas, (gr_point){room > 0 ? room : 0, 0}, canvas->width, bar, place);
    free(place);
    free(status);
}

static void draw_legend(const struct legend_entry *entry, struct canvas *canvas, int32_t row)
{
    for (gr_point at = {0, row}; entry->look; entry++) {
        at.x += canvas_put(canvas, at, entry->look->style, entry->look->glyph);
        at.x += canvas_printf(canvas, at, canvas->width, PLAIN, " %s", entry->meaning) + 2;
    }
}

static void draw_footer(const struct stage *stage, struct canvas *canvas, int32_t top,
                        struct notes notes)
{
    const struct hint hints[] = {
        {ACTION_PAUSE, stage->playback.paused ? "go on" : "pause"},
        {ACTION_STEP_FORWARD, "step"},
        {ACTION_STEP_BACK, "back"},
        {ACTION_FASTER, "faster"},
        {ACTION_SLOWER, "slower"},
        {ACTION_RESTART, "restart"},
        {ACTION_QUIT, "quit"},
        {ACTION_HELP, "help"},
    };
    const struct hint *tools = stage->lesson->tools;
    size_t tool_count = 0;

    while (tools[tool_count].action != ACTION_NONE)
        tool_count++;
    canvas_print(canvas, (gr_point){0, top + CAPTION_ROW}, canvas->width, STYLE(COLOUR_PLAIN, BOLD),
                 stage->refusal ? stage->refusal : notes.caption);
    canvas_print(canvas, (gr_point){0, top + COUNTS_ROW}, canvas->width, PLAIN, notes.counts);
    draw_legend(stage->lesson->legend, canvas, top + LEGEND_ROW);
    keys_draw_hints(stage->keys, CONTEXT_WATCH, canvas, top + TOOLS_ROW, tools, tool_count);
    keys_draw_hints(stage->keys, CONTEXT_WATCH, canvas, top + PLAYBACK_ROW, hints, COUNT_OF(hints));
}

static void scroll_board(struct stage *stage)
{
    if (stage->scrolling == SCROLL_WITH_SEARCH)
        board_follow(&stage->board, stage->progress.focus, SEARCH_MARGIN);
    else
        board_follow(&stage->board, stage->cursor,
                     stage->scrolling == SCROLL_WITH_CURSOR ? CURSOR_MARGIN : 0);
}

void stage_draw(struct stage *stage, struct canvas *canvas)
{
    const int32_t roomy = canvas->height - 1 - FOOTER_ROWS;
    const int32_t rows = roomy > LEAST_BOARD_ROWS            ? roomy
                         : canvas->height > LEAST_BOARD_ROWS ? LEAST_BOARD_ROWS
                                                             : canvas->height - 1;
    gr_point screen;

    board_arrange(&stage->board, canvas, (gr_rect){0, 1, canvas->width, rows},
                  gr_grid_moves(stage->setup->grid) == GR_MOVES_HEX, stage->overview);
    scroll_board(stage);

    const struct notes notes = stage->lesson->draw(stage->run, &stage->board, stage->cursor);
    draw_title(stage, canvas);
    draw_footer(stage, canvas, 1 + rows, notes);
    if (board_to_screen(&stage->board, stage->cursor, &screen))
        canvas_cursor(canvas, screen);
    free(notes.caption);
    free(notes.counts);
}
