/*
 * Sends the cells that have changed.
 *
 * Cells are compared after their styles have been fitted to the terminal, so a change that it could
 * not show costs nothing. The changes are then written in two orders, and the shorter is sent. Row
 * by row needs the fewest moves. Pen by pen needs the fewest pens, which matters more when a step
 * lights some cells and dims others on each of many rows.
 */
#include "term/renderer.h"

#include <limits.h>
#include <string.h>
#include <wchar.h>

enum {
    WIDEST_GAP = 3,     /* printing so many cells again is shorter than moving past them */
    FEWEST_ERASED = 4,  /* and printing fewer blanks than this is shorter than erasing */
    MOST_COMPARED = 64, /* in looking for the best place for a change */
    MOST_SORTED = 768   /* with more changes than this, row by row is seldom longer */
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
    free(renderer->changes.at);
    free(renderer->output.bytes.at);
    free(renderer->trial.bytes.at);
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

/* The blanks that end a row, from `first` on, are erased at once if enough of them are new. */
static void erase_end_of_row(struct renderer *renderer, gr_point first)
{
    size_t kept = renderer->changes.count;

    while (kept > 0 && renderer->changes.at[kept - 1].at.y == first.y &&
           renderer->changes.at[kept - 1].at.x >= first.x)
        kept--;
    if (renderer->changes.count - kept >= FEWEST_ERASED && *renderer->dialect.erase_line) {
        renderer->changes.at[kept].erases = true;
        renderer->changes.count = kept + 1;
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
        /* An empty cell goes with the one before it, as the two halves of a square cell should. */
        if (x == 0 || !suits_pen(&cell, group))
            group = cell.pen;
        if (!same_cell(&cell, &row[x]) && cell.characters[0] != 0)
            GR_LIST_ADD(renderer->changes, (struct change){&row[x], {x, y}, group, false});
        row[x] = cell;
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

/* Reaches a change, by printing the cells before it again if that is shorter than a move. */
static void reach(struct output *output, const struct change *change)
{
    const int32_t gap = change->at.x - output->cursor.x;
    char text[WIDEST_GAP];
    int32_t count = 0;

    while (output->cursor.y == change->at.y && gap <= WIDEST_GAP && count < gap) {
        const struct shown_cell *cell = change->cell - gap + count;

        if (cell->characters[0] < ' ' || cell->characters[0] > '~' || cell->characters[1] != 0 ||
            !suits_pen(cell, output->pen))
            break;
        text[count++] = (char)cell->characters[0];
    }
    if (count > 0 && count == gap) {
        gr_output_add(output, text, (size_t)count);
        output->cursor = change->at;
    }
    gr_output_move(output, change->at);
}

static void write_change(const struct renderer *renderer, struct output *output,
                         const struct change *change)
{
    const struct shown_cell *cell = change->cell;
    const bool wide = change->at.x + 1 < renderer->width && cell[1].characters[0] == 0;
    const gr_point end = {change->at.x + 1 + wide, change->at.y};

    if (renderer->dialect.last_cell_scrolls && !change->erases &&
        gr_point_equal(end, (gr_point){renderer->width, renderer->height - 1}))
        return;
    reach(output, change);
    if (!suits_pen(cell, output->pen))
        gr_output_set_pen(output, cell->pen);
    if (change->erases) {
        gr_output_add_string(output, renderer->dialect.erase_line);
        return;
    }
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

static void write_changes(const struct renderer *renderer, struct output *output,
                          const gr_canvas *canvas)
{
    GR_LIST_EACH (change, renderer->changes)
        write_change(renderer, output, change);
    if (canvas->cursor_shown && gr_canvas_at(canvas, canvas->cursor))
        gr_output_move(output, canvas->cursor);
}

/* What is only bold comes last, as that is mostly the player, where the cursor then rests. */
static uint32_t rank_of(struct pen pen)
{
    return pen.emphasis == GR_BOLD ? UINT32_MAX : pen.emphasis;
}

/*
 * A lit map has few inks and many backgrounds, so backgrounds change fastest. Changes with the same
 * pen stay in the order of their rows.
 */
static int by_pen(const void *left, const void *right)
{
    const struct change *a = left, *b = right;

    if (a->group.emphasis != b->group.emphasis)
        return rank_of(a->group) < rank_of(b->group) ? -1 : 1;
    if (a->group.foreground != b->group.foreground)
        return a->group.foreground < b->group.foreground ? -1 : 1;
    if (a->group.background != b->group.background)
        return a->group.background < b->group.background ? -1 : 1;
    return (a->cell > b->cell) - (a->cell < b->cell);
}

static gr_point cell_after(const struct change *change)
{
    return (gr_point){change->at.x + 1, change->at.y};
}

/* The bytes that it adds to take a change on the way from one place to another. */
static int32_t detour(gr_point from, const struct change *change, gr_point to)
{
    return gr_move_length(from, change->at) + gr_move_length(cell_after(change), to) -
           gr_move_length(from, to);
}

/*
 * Orders the changes within each pen by cheapest insertion: each in turn goes wherever, among the
 * last few, it adds the fewest bytes of moves.
 */
static void shorten_moves(struct change *changes, size_t count, gr_point start)
{
    for (size_t next = 1; next < count; next++) {
        const struct change change = changes[next];
        int32_t least = gr_move_length(cell_after(&changes[next - 1]), change.at);
        size_t best = next;

        for (size_t i = next; least > 0 && i-- > 0 && next - i <= MOST_COMPARED &&
                              pen_equal(changes[i].group, change.group);) {
            const int32_t cost =
                detour(i > 0 ? cell_after(&changes[i - 1]) : start, &change, changes[i].at);
            if (cost < least) {
                least = cost;
                best = i;
            }
        }
        memmove(&changes[best + 1], &changes[best], (next - best) * sizeof *changes);
        changes[best] = change;
    }
}

static void write_in_shorter_order(struct renderer *renderer, const gr_canvas *canvas)
{
    struct output *output = &renderer->output, *trial = &renderer->trial;
    const size_t start = output->bytes.count;

    *trial = (struct output){
        output->dialect, {trial->bytes.at, 0, trial->bytes.capacity}, output->cursor, output->pen};
    write_changes(renderer, output, canvas);
    if (renderer->changes.count < 2)
        return;

    qsort(renderer->changes.at, renderer->changes.count, sizeof *renderer->changes.at, by_pen);
    shorten_moves(renderer->changes.at, renderer->changes.count, trial->cursor);
    write_changes(renderer, trial, canvas);
    if (trial->bytes.count < output->bytes.count - start) {
        output->bytes.count = start;
        gr_output_add(output, trial->bytes.at, trial->bytes.count);
        output->cursor = trial->cursor;
        output->pen = trial->pen;
    }
}

/* Many changes are written as they are found, so that a whole screen of them is never kept. */
static void write_out_changes(struct renderer *renderer)
{
    GR_LIST_EACH (change, renderer->changes)
        write_change(renderer, &renderer->output, change);
    renderer->changes.count = 0;
}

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

    output->dialect = &renderer->dialect;
    output->bytes.count = renderer->changes.count = 0;
    if (!renderer->cells || canvas->width != renderer->width || canvas->height != renderer->height)
        start_afresh(renderer, canvas);
    if (renderer->cursor_shown && !canvas->cursor_shown)
        gr_output_add_string(output, renderer->dialect.hide_cursor);
    for (int32_t y = 0; y < canvas->height; y++) {
        compare_row(renderer, gr_canvas_at(canvas, (gr_point){0, y}), y);
        if (renderer->changes.count > MOST_SORTED)
            write_out_changes(renderer);
    }
    write_in_shorter_order(renderer, canvas);
    if (!renderer->cursor_shown && canvas->cursor_shown)
        gr_output_add_string(output, renderer->dialect.show_cursor);
    renderer->cursor_shown = canvas->cursor_shown;
    *count = output->bytes.count;
    return output->bytes.at;
}
