/* Reads rows between bars. */
#include "base/ini/value_types.h"

/* The text is valid UTF-8, so each byte starts a character unless it is 10xxxxxx. */
static int32_t row_width(const gr_ini_entry *row)
{
    int32_t width = 0;

    for (size_t i = 0; i < row->length; i++)
        width += (row->value[i] & 0xC0) != 0x80;
    return width;
}

/* The width of most rows, by Boyer and Moore's vote, or else of the first. Others are blamed. */
static int32_t usual_width(const int32_t *widths, size_t count)
{
    int32_t usual = widths[0];
    size_t lead = 0, votes = 0;

    for (size_t y = 0; y < count; y++) {
        if (lead == 0)
            usual = widths[y];
        lead = widths[y] == usual ? lead + 1 : lead - 1;
    }
    for (size_t y = 0; y < count; y++)
        votes += widths[y] == usual;
    return votes * 2 > count ? usual : widths[0];
}

bool gr_rows_measure(const gr_ini_entry *rows, int32_t limit, gr_rows_shape *shape,
                     gr_diagnostics *diagnostics)
{
    const gr_ini_entry *first = rows + 1;
    const size_t height = rows->more;

    if (height == 0) {
        gr_report_error(diagnostics, gr_entry_key_at(rows), "there are no rows between bars");
        gr_report_note(diagnostics, "Write each row as |#..#|, since a bare # starts a comment.");
        return false;
    }
    if (height > (size_t)limit) {
        gr_report_error(diagnostics, first[limit].at, "too many rows: the limit is %d", limit);
        return false;
    }

    int32_t *widths = gr_allocate(height, sizeof *widths);
    size_t widest = 0;
    for (size_t y = 0; y < height; y++) {
        widths[y] = row_width(&first[y]);
        if (widths[y] > widths[widest])
            widest = y;
    }
    if (widths[widest] > limit || widths[widest] == 0) {
        gr_report_error(diagnostics, first[widest].at,
                        "the row is %d cells wide, and the limits are 1 and %d", widths[widest],
                        limit);
        free(widths);
        return false;
    }
    *shape = (gr_rows_shape){widths[widest], (int32_t)height, usual_width(widths, height), widths};
    return true;
}

bool gr_rows_check_width(const gr_ini_entry *rows, const gr_rows_shape *shape, int32_t y,
                         gr_diagnostics *diagnostics)
{
    const int32_t width = shape->widths[y], usual = shape->usual_width;

    if (width != usual)
        gr_report_error(diagnostics, gr_location_advance(rows[1 + y].at, GR_MIN(width, usual)),
                        "ragged row: it is %d cells wide, but the others are %d", width, usual);
    return width == usual;
}

void gr_read_rows(const gr_value *value)
{
    const int32_t limit = value->key->high ? value->key->high : GR_MAX_ROWS;
    gr_rows_shape shape;
    if (!gr_rows_measure(value->entry, limit, &shape, value->diagnostics))
        return;

    /* Short rows are charged as if whole, since one long row can make a small file a vast map. */
    const size_t width = (size_t)shape.width, height = (size_t)shape.height;
    if (gr_level_files_charge(value->files, 0, width * height, value->entry->at,
                              value->diagnostics)) {
        uint32_t *glyphs =
            gr_level_files_keep(value->files, gr_allocate(width * height, sizeof *glyphs));
        gr_location *starts =
            gr_level_files_keep(value->files, gr_allocate(height, sizeof *starts));
        for (int32_t y = 0; y < shape.height; y++) {
            const char *text = value->entry[1 + y].value;
            starts[y] = value->entry[1 + y].at;
            if (!gr_rows_check_width(value->entry, &shape, y, value->diagnostics))
                gr_report_note(value->diagnostics, "Make all rows equally wide.");
            for (int32_t x = 0; x < shape.widths[y]; x++)
                glyphs[(size_t)y * width + (size_t)x] = gr_utf8_next(&text);
        }
        *(gr_rows *)value->field = (gr_rows){shape.width, shape.height, glyphs, starts, NULL};
    }
    free(shape.widths);
}

static bool has_cell(const gr_rows *rows, gr_point cell)
{
    return gr_rect_contains((gr_rect){0, 0, rows->width, rows->height}, cell);
}

uint32_t gr_rows_glyph(const gr_rows *rows, gr_point cell)
{
    return has_cell(rows, cell)
               ? rows->glyphs[(size_t)cell.y * (size_t)rows->width + (size_t)cell.x]
               : 0;
}

gr_location gr_rows_locate(const gr_rows *rows, gr_point cell)
{
    return has_cell(rows, cell) ? gr_location_advance(rows->starts[cell.y], cell.x)
                                : (gr_location){0};
}
