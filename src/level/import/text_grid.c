/* Copies the cells of a .txt map into a rectangle of one byte each. */
#include "level/import/text_grid.h"

#include "gridrogue/kit.h"
#include "level/level.h"

enum { NO_BREAK_SPACE = 0xA0 };

static bool measure(struct text_grid *grid, gr_diagnostics *diagnostics)
{
    const struct text_layout *layout = &grid->layout;

    grid->height = (int32_t)layout->rows.count;
    for (int32_t y = 0; y < grid->height; y++) {
        const size_t width = count_cells(layout, layout->rows.at[y]);
        if (width > MAX_MAP_SIDE) {
            gr_report_error(diagnostics, text_layout_locate(layout, (gr_point){MAX_MAP_SIDE, y}),
                            "the row is too wide: the limit is %d cells", MAX_MAP_SIDE);
            return false;
        }
        grid->width = GR_MAX(grid->width, (int32_t)width);
    }
    return true;
}

/* Returns the mark of the character at `text`, or PAST_END if the marks have run out. */
static uint8_t mark_at(struct text_grid *grid, const char *text)
{
    if ((uint8_t)*text < FIRST_NUMBERED_MARK)
        return (uint8_t)*text;

    const uint32_t character = gr_utf8_next(&text);
    if (character == NO_BREAK_SPACE)
        return ' ';
    for (size_t mark = FIRST_NUMBERED_MARK; mark < MARK_COUNT; mark++) {
        if (!grid->characters[mark])
            grid->characters[mark] = character;
        if (grid->characters[mark] == character)
            return (uint8_t)mark;
    }
    return PAST_END;
}

static bool read_row(struct text_grid *grid, gr_text_line row, uint8_t *marks,
                     gr_diagnostics *diagnostics)
{
    for (const char *cell = first_cell(&grid->layout, row); cell < row.text + row.length;
         cell = next_cell(&grid->layout, row, cell), marks++) {
        *marks = mark_at(grid, cell);
        if (*marks == PAST_END) {
            gr_report_error(diagnostics, text_grid_locate(grid, marks),
                            "too many different characters: the limit is %d beyond ASCII",
                            MARK_COUNT - FIRST_NUMBERED_MARK);
            return false;
        }
        grid->has[*marks] = true;
    }
    return true;
}

bool text_grid_read(struct text_grid *grid, const gr_text_file *source, gr_diagnostics *diagnostics)
{
    *grid = (struct text_grid){0};
    if (!text_layout_find(&grid->layout, source, diagnostics) || !measure(grid, diagnostics))
        return false;

    const bool bytewise = text_layout_is_bytewise(&grid->layout);
    uint8_t *marks = grid->marks = gr_allocate((size_t)grid->width, (size_t)grid->height);
    for (uint32_t mark = 0; mark < FIRST_NUMBERED_MARK; mark++) {
        grid->characters[mark] = mark;
        grid->has[mark] = bytewise && grid->layout.has_byte[mark];
    }
    GR_LIST_EACH (row, grid->layout.rows) {
        if (bytewise)
            memcpy(marks, row->text, row->length);
        else if (!read_row(grid, *row, marks, diagnostics))
            return false;
        marks += grid->width;
    }
    return true;
}

void text_grid_free(struct text_grid *grid)
{
    free(grid->layout.rows.at);
    free(grid->marks);
}

bool text_grid_has_any(const struct text_grid *grid, const char *marks)
{
    for (; *marks; marks++)
        if (grid->has[(uint8_t)*marks])
            return true;
    return false;
}

const uint8_t *text_grid_find(const struct text_grid *grid, uint8_t mark, const uint8_t *after)
{
    const uint8_t *from = after ? after + 1 : grid->marks;
    const uint8_t *end = grid->marks + (size_t)grid->width * (size_t)grid->height;

    return grid->has[mark] ? memchr(from, mark, (size_t)(end - from)) : NULL;
}

gr_point text_grid_point(const struct text_grid *grid, const uint8_t *cell)
{
    const int32_t number = (int32_t)(cell - grid->marks);

    return (gr_point){number % grid->width, number / grid->width};
}

gr_location text_grid_locate(const struct text_grid *grid, const uint8_t *cell)
{
    return text_layout_locate(&grid->layout, text_grid_point(grid, cell));
}
