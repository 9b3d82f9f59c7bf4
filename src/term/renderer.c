/*
 * Sends the cells that have changed.
 *
 * Cells are compared after their styles have been fitted to the terminal, so a change that it could
 * not show costs nothing. Most of a step's bytes move the cursor or change the pen, so the runs of
 * changed cells are sent in an order that needs few of those.
 */
#include "term/renderer.h"

#include <limits.h>
#include <string.h>
#include <wchar.h>

#include "term/tour.h"

enum {
    WIDEST_GAP = 3,   /* printing so many cells again is shorter than moving past them */
    FEWEST_ERASED = 4 /* and printing fewer blanks than this is shorter than erasing */
};

static const struct shown_cell blank = {{' '}, {OWN_INK, OWN_INK, 0}};

void gr_renderer_forget(struct renderer *renderer)
{
    free(renderer->cells);
    renderer->cells = NULL;
}

void gr_renderer_free(struct renderer *renderer)
{
    gr_renderer_forget(renderer);
    free(renderer->runs.at);
    free(renderer->output.bytes.at);
}

/* ---- Finding the changes --------------------------------------------------------------------- */

static bool same_cell(const struct shown_cell *a, const struct shown_cell *b)
{
    return memcmp(a, b, sizeof *a) == 0;
}

/* Whether a cell would look the same with any foreground. */
static bool is_empty(const struct shown_cell *cell)
{
    return cell->characters[0] == ' ' && cell->characters[1] == 0 &&
           !(cell->pen.emphasis & (GR_REVERSE | GR_UNDERLINE));
}

static bool suits_pen(const struct shown_cell *cell, struct pen pen)
{
    if (is_empty(cell))
        return pen.background == cell->pen.background &&
               !(pen.emphasis & (GR_REVERSE | GR_UNDERLINE));
    return pen_equal(pen, cell->pen);
}

static struct pen fit_style(const struct renderer *renderer, gr_style style)
{
    struct pen pen = gr_pen_for(style, renderer->gamut);
    const bool coloured = pen.foreground != OWN_INK || pen.background != OWN_INK;

    pen.emphasis &= coloured ? renderer->dialect.with_colour : renderer->dialect.without_colour;
    return pen;
}

static gr_point end_of(const struct run *run)
{
    return (gr_point){run->at.x + run->length, run->at.y};
}

static void add_change(struct renderer *renderer, const struct shown_cell *cell, gr_point at,
                       struct pen pen)
{
    struct run *last =
        renderer->runs.count > 0 ? &renderer->runs.at[renderer->runs.count - 1] : NULL;

    if (last && gr_point_equal(end_of(last), at) && suits_pen(cell, last->pen))
        last->length++;
    else
        GR_LIST_ADD(renderer->runs, (struct run){cell, at, 1, pen, false});
}

/* The blanks that end a row, from `first` on, are erased at once if enough of them are new. */
static void erase_end_of_row(struct renderer *renderer, gr_point first)
{
    struct run *runs = renderer->runs.at;
    size_t kept = renderer->runs.count;
    int32_t blanks = 0;

    for (; kept > 0 && runs[kept - 1].at.y == first.y && end_of(&runs[kept - 1]).x > first.x;
         kept--)
        blanks += GR_MIN(runs[kept - 1].length, end_of(&runs[kept - 1]).x - first.x);
    if (blanks >= FEWEST_ERASED && *renderer->dialect.erase_line) {
        runs[kept].length = GR_MAX(first.x - runs[kept].at.x, 0);
        runs[kept].erases = true;
        renderer->runs.count = kept + 1;
    }
}

/* Brings a row of renderer->cells up to date, and lists its changes. */
static void compare_row(struct renderer *renderer, const gr_canvas_cell *drawn, int32_t y)
{
    struct shown_cell *row = &renderer->cells[(size_t)y * (size_t)renderer->width];
    struct pen pen = PLAIN_PEN, group = PLAIN_PEN;
    int32_t blank_from = 0;

    for (int32_t x = 0; x < renderer->width; x++) {
        if (x == 0 || !gr_style_equal(drawn[x].style, drawn[x - 1].style))
            pen = fit_style(renderer, drawn[x].style);

        struct shown_cell cell = {{drawn[x].character, drawn[x].marks[0], drawn[x].marks[1]}, pen};
        if (is_empty(&cell))
            cell.pen = (struct pen){OWN_INK, pen.background, 0};
        if (!same_cell(&cell, &blank))
            blank_from = x + 1;
        /* An empty cell that starts a run takes the pen of the cell before it, if that suits. */
        if (x == 0 || !suits_pen(&cell, group))
            group = cell.pen;
        if (same_cell(&cell, &row[x]))
            continue;
        row[x] = cell;
        if (cell.characters[0] != 0)
            add_change(renderer, &row[x], (gr_point){x, y}, group);
    }
    erase_end_of_row(renderer, (gr_point){blank_from, y});
}

/* ---- Writing them ---------------------------------------------------------------------------- */

/* The ASCII character that stands in for one that the locale cannot show. */
static char stand_in(uint32_t character)
{
    static const struct {
        uint32_t first, last;
        char ascii;
    } stand_ins[] = {
        {U'·', U'·', '.'}, {U'×', U'×', 'x'}, {U'‐', U'―', '-'}, {U'‘', U'’', '\''},
        {U'“', U'”', '"'}, {U'•', U'•', '*'}, {U'…', U'…', '~'}, {U'←', U'←', '<'},
        {U'↑', U'↑', '^'}, {U'→', U'→', '>'}, {U'↓', U'↓', 'v'}, {U'≈', U'≈', '~'},
        {U'─', U'━', '-'}, {U'│', U'┃', '|'}, {U'┌', U'╋', '+'}, {U'▁', U'▂', '_'},
        {U'▃', U'▅', '='}, {U'▀', U'▐', '#'}, {U'∙', U'∙', '.'}, {U'♪', U'♪', '6'},
        {U'♫', U'♫', '9'}, {U'═', U'═', '='}, {U'║', U'╬', 'H'}, {U'░', U'░', '-'},
        {U'▒', U'■', '#'}, {U'▲', U'△', '^'}, {U'°', U'°', 'o'}, {U'∴', U'∷', ':'},
        {U'‡', U'‡', '+'}, {U'¤', U'¤', '*'}, {U'§', U'§', '&'}, {U'Θ', U'Θ', 'O'},
    };

    for (size_t i = 0; i < GR_COUNT_OF(stand_ins); i++)
        if (character >= stand_ins[i].first && character <= stand_ins[i].last)
            return stand_ins[i].ascii;
    return '?';
}

/* False if the locale lacks the character, or does not give it that many columns. */
static bool write_character(struct output *output, uint32_t character, int32_t columns)
{
    char bytes[MB_LEN_MAX] = {(char)character};
    size_t count = 1;

    if (character < ' ' || character > '~' || columns != 1) {
        if (gr_character_width(character) != columns || wcwidth((wchar_t)character) != columns)
            return false;
        count = wcrtomb(bytes, (wchar_t)character, &(mbstate_t){0});
    }
    if (count != (size_t)-1)
        gr_output_add(output, bytes, count);
    return count != (size_t)-1;
}

/* How many of the cells just before a run are a byte each to print again with a pen. */
static int32_t reprintable(const struct run *run, struct pen pen)
{
    int32_t count = 0;

    for (; count < GR_MIN(WIDEST_GAP, run->at.x); count++) {
        const struct shown_cell *cell = run->cells - 1 - count;

        if (cell->characters[0] < ' ' || cell->characters[0] > '~' || cell->characters[1] != 0 ||
            !suits_pen(cell, pen))
            break;
    }
    return count;
}

/* The bytes that it takes to reach a cell by printing those before it again, or INT32_MAX. */
static int32_t reprint_length(gr_point from, gr_point to, int32_t most)
{
    const int32_t gap = to.x - from.x;

    return from.x >= 0 && gap > 0 && gap <= most ? move_length(from, (gr_point){from.x, to.y}) + gap
                                                 : INT32_MAX;
}

/* Reaches a run by printing the cells before it again, if that is shorter than a move. */
static void reprint_up_to(struct output *output, const struct run *run)
{
    const gr_point from = output->cursor;

    if (reprint_length(from, run->at, reprintable(run, output->pen)) > move_length(from, run->at))
        return;
    gr_output_move(output, (gr_point){from.x, run->at.y});
    for (int32_t x = from.x; x < run->at.x; x++)
        write_character(output, run->cells[x - run->at.x].characters[0], 1);
    output->cursor = run->at;
}

static void write_cell(const struct renderer *renderer, struct output *output,
                       const struct shown_cell *cell)
{
    const gr_point at = output->cursor;
    const bool wide = at.x + 1 < renderer->width && cell[1].characters[0] == 0;
    const gr_point end = {at.x + 1 + wide, at.y};

    if (renderer->dialect.last_cell_scrolls &&
        gr_point_equal(end, (gr_point){renderer->width, renderer->height - 1}))
        return;
    if (write_character(output, cell->characters[0], 1 + wide)) {
        for (size_t i = 1; i <= GR_CELL_MARKS && cell->characters[i]; i++)
            write_character(output, cell->characters[i], 0);
    } else {
        const char ascii = stand_in(cell->characters[0]);
        gr_output_add(output, (const char[]){ascii, ascii}, wide ? 2 : 1);
    }
    /* Terminals differ on where the cursor is after the last column. */
    output->cursor = end.x < renderer->width ? end : NOWHERE;
}

/* Whether a run can be written with a pen, as one that is all empty can with many. */
static bool run_suits_pen(const struct run *run, struct pen pen)
{
    for (int32_t i = 0; i < run->length + run->erases; i++)
        if (!suits_pen(&run->cells[i], pen))
            return false;
    return true;
}

static void write_run(struct renderer *renderer, const struct run *run)
{
    struct output *output = &renderer->output;

    reprint_up_to(output, run);
    if (!run_suits_pen(run, output->pen)) {
        gr_output_set_pen(output, run->pen);
        reprint_up_to(output, run);
    }
    gr_output_move(output, run->at);
    for (int32_t i = 0; i < run->length; i++)
        write_cell(renderer, output, &run->cells[i]);
    if (run->erases)
        gr_output_add_string(output, renderer->dialect.erase_line);
}

static void write_row_by_row(struct renderer *renderer)
{
    GR_LIST_EACH (run, renderer->runs)
        write_run(renderer, run);
    renderer->runs.count = 0;
}

/* ---- Choosing their order -------------------------------------------------------------------- */

/*
 * The bytes between each run and each other, as tour.h wants them. Stop 0 is the terminal at rest:
 * it is left as the last canvas left it, and reached by going to `rest`. The caller frees them.
 */
static uint8_t *costs_between_runs(const struct renderer *renderer, gr_point rest)
{
    const size_t count = renderer->runs.count + 1;
    uint8_t *costs = gr_allocate(count, count);
    gr_point ends[MOST_STOPS] = {renderer->output.cursor};
    struct pen pens[MOST_STOPS] = {renderer->output.pen};

    for (size_t stop = 1; stop < count; stop++) {
        const struct run *run = &renderer->runs.at[stop - 1];

        ends[stop] = end_of(run).x < renderer->width ? end_of(run) : NOWHERE;
        pens[stop] = run->pen;
        costs[stop * count] = rest.x < 0 ? 0 : (uint8_t)move_length(ends[stop], rest);
    }
    for (size_t to = 1; to < count; to++) {
        const struct run *run = &renderer->runs.at[to - 1];
        const struct pen_price price = gr_pen_price(run->pen);
        const int32_t gap = reprintable(run, run->pen);

        for (size_t from = 0; from < count; from++)
            costs[from * count + to] = (uint8_t)(GR_MIN(move_length(ends[from], run->at),
                                                        reprint_length(ends[from], run->at, gap)) +
                                                 pen_change_length(pens[from], &price));
    }
    return costs;
}

static void write_in_short_order(struct renderer *renderer, gr_point rest)
{
    uint8_t *costs = costs_between_runs(renderer, rest), order[MOST_STOPS];

    gr_tour_find(costs, renderer->runs.count + 1, order);
    for (size_t i = 1; i <= renderer->runs.count; i++)
        write_run(renderer, &renderer->runs.at[order[i] - 1]);
    free(costs);
}

/* ---- A whole canvas -------------------------------------------------------------------------- */

/* If the terminal cannot be cleared, the cells stay zero, so that every one of them is sent. */
static void start_afresh(struct renderer *renderer, const gr_canvas *canvas)
{
    const size_t area = (size_t)canvas->width * (size_t)canvas->height;

    gr_renderer_forget(renderer);
    renderer->width = canvas->width;
    renderer->height = canvas->height;
    renderer->cells = gr_allocate(area, sizeof *renderer->cells);
    for (size_t i = 0; i < area && *renderer->dialect.clear; i++)
        renderer->cells[i] = blank;
    renderer->cursor_shown = !canvas->cursor_shown; /* so that it is set */
    gr_output_clear(&renderer->output);
}

const char *gr_render(struct renderer *renderer, const gr_canvas *canvas, size_t *count)
{
    struct output *output = &renderer->output;
    const bool rests = canvas->cursor_shown && gr_canvas_at(canvas, canvas->cursor);

    output->dialect = &renderer->dialect;
    output->bytes.count = renderer->runs.count = 0;
    if (!renderer->cells || canvas->width != renderer->width || canvas->height != renderer->height)
        start_afresh(renderer, canvas);
    if (renderer->cursor_shown && !canvas->cursor_shown)
        gr_output_add_string(output, renderer->dialect.hide_cursor);
    for (int32_t y = 0; y < canvas->height; y++) {
        compare_row(renderer, gr_canvas_at(canvas, (gr_point){0, y}), y);
        /* So many runs are mostly next to each other, and would take long to order. */
        if (renderer->runs.count >= MOST_STOPS)
            write_row_by_row(renderer);
    }
    write_in_short_order(renderer, rests ? canvas->cursor : NOWHERE);
    if (rests)
        gr_output_move(output, canvas->cursor);
    if (!renderer->cursor_shown && canvas->cursor_shown)
        gr_output_add_string(output, renderer->dialect.show_cursor);
    renderer->cursor_shown = canvas->cursor_shown;
    *count = output->bytes.count;
    return output->bytes.at;
}
