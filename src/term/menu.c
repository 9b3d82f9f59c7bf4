/* A list to choose from, in a box. */
#include "gridrogue/kit.h"

#include <string.h>

#include "term/bounds.h"

/* A name starts after the mark of the selection and a letter. Prose is wrapped to a fair width. */
enum { MARGIN = 2, BEFORE_NAME = 4, GAP = 2, WIDEST_PROSE = 76 };

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static const char *letters_of(const gr_menu *menu)
{
    return menu->letters ? menu->letters : "abcdefghijklmnopqrstuvwxyz";
}

static int32_t width_of(const char *text)
{
    return (int32_t)GR_MIN(gr_text_width(or_empty(text)), (size_t)FARTHEST);
}

static int32_t name_width(const gr_menu_entry *entry)
{
    return BEFORE_NAME + (entry->glyph ? GR_MAX(gr_character_width(entry->glyph), 1) + 1 : 0) +
           width_of(entry->name) + (entry->count > 1 ? snprintf(NULL, 0, " x%d", entry->count) : 0);
}

static int32_t description_rows(const gr_menu *menu, size_t index)
{
    return gr_wrapped_rows(or_empty(menu->entries[index].description), menu->rows.w - menu->indent);
}

static int32_t entry_height(const gr_menu *menu, size_t index)
{
    return menu->wraps ? GR_MAX(description_rows(menu, index), 1) : 1;
}

static void draw_entry(const gr_menu *menu, gr_canvas *canvas, size_t index, int32_t y)
{
    const gr_menu_entry *entry = &menu->entries[index];
    const bool selected = index == menu->selected;
    const char *letters = letters_of(menu);
    const gr_rect rows = menu->rows;
    const int32_t end = rows.x + (*or_empty(entry->description) ? menu->indent - 1 : rows.w);
    gr_point at = {rows.x, y};

    if (selected)
        gr_canvas_cursor(canvas, at);
    at.x += gr_canvas_printf(canvas, at, rows.w, GR_STYLE(GR_COLOUR_YELLOW, GR_BOLD), "%c %c ",
                             selected ? '>' : ' ', index < strlen(letters) ? letters[index] : ' ');
    if (entry->glyph && at.x < end)
        at.x += gr_canvas_put(canvas, at, GR_STYLE(entry->colour, GR_BOLD), entry->glyph) + 1;
    at.x +=
        gr_canvas_print(canvas, at, end - at.x, GR_STYLE(GR_COLOUR_PLAIN, selected ? GR_BOLD : 0),
                        or_empty(entry->name));
    if (entry->count > 1)
        gr_canvas_printf(canvas, at, end - at.x, GR_PLAIN, " x%d", entry->count);

    const gr_style style = GR_STYLE(selected ? GR_COLOUR_CYAN : GR_COLOUR_GREY, 0);
    const gr_rect beside = {rows.x + menu->indent, y, rows.w - menu->indent,
                            entry_height(menu, index)};
    gr_canvas_wrap(canvas, beside, style, or_empty(entry->description));
}

/* Makes the rows as wide as the text needs, up to `most`, and lines the descriptions up. */
static void fit_columns(gr_menu *menu, int32_t most)
{
    int32_t names = 0, descriptions = 0;

    for (size_t i = 0; i < menu->count; i++) {
        names = GR_MAX(names, name_width(&menu->entries[i]) + GAP);
        descriptions = GR_MAX(descriptions, width_of(menu->entries[i].description));
    }

    const int32_t prose = GR_MAX(width_of(menu->preamble), width_of(menu->title) + GAP);
    menu->rows.w = GR_MIN(GR_MAX(names + descriptions, GR_MIN(prose, WIDEST_PROSE)), most);
    menu->indent = GR_MIN(names, GR_MAX(menu->rows.w * 2 / 3, menu->rows.w - descriptions));
}

/*
 * Descriptions wrap beside their names if there are rows for that. Otherwise each is cut to a row,
 * and the selected one, if cut, is given below. Returns the rows that this takes.
 */
static int32_t fit_rows(gr_menu *menu, int32_t room)
{
    const int32_t count = (int32_t)GR_MIN(menu->count, (size_t)FARTHEST);
    int64_t all = 0;
    int32_t below = 0;

    menu->wraps = true;
    for (size_t i = 0; i < menu->count; i++) {
        all += entry_height(menu, i);
        if (entry_height(menu, i) > 1)
            below = GR_MAX(below, 1 + gr_wrapped_rows(menu->entries[i].description, menu->rows.w));
    }
    menu->wraps = all <= room;
    below = menu->wraps ? 0 : GR_MIN(below, GR_MAX(room - GR_MIN(count, room / 2 + 1), 0));
    menu->rows.h = menu->wraps ? (int32_t)all : GR_MIN(count, room - below);
    return below;
}

void gr_menu_draw(gr_menu *menu, gr_canvas *canvas, gr_rect area)
{
    area = rect_in_bounds(area);
    fit_columns(menu, area.w - 2 * MARGIN);

    const int32_t room = area.h - 2, inside = menu->rows.w;
    int32_t above = gr_wrapped_rows(or_empty(menu->preamble), inside);
    above += above > 0 && menu->count > 0;
    if (above >= room)
        above = menu->count > 0 ? 0 : GR_MAX(room, 0);

    const int32_t below = fit_rows(menu, room - above), rows = menu->rows.h;
    const int32_t width = inside + 2 * MARGIN, height = above + rows + below + 2;
    menu->box =
        (gr_rect){area.x + (area.w - width) / 2, area.y + (area.h - height) / 2, width, height};

    const gr_point top = {menu->box.x + MARGIN, menu->box.y + 1};
    menu->selected = menu->selected < menu->count ? menu->selected : 0;
    menu->rows = (gr_rect){top.x, top.y + above, inside, rows};
    menu->first = rows > 0 ? menu->selected - menu->selected % (size_t)rows : 0;
    gr_canvas_box(canvas, menu->box, menu->title);
    if (rows > 0 && (size_t)rows < menu->count)
        gr_canvas_printf(canvas, (gr_point){top.x, menu->box.y + height - 1}, inside,
                         GR_STYLE(GR_COLOUR_GREY, 0), " %zu-%zu of %zu ", menu->first + 1,
                         GR_MIN(menu->first + (size_t)rows, menu->count), menu->count);
    gr_canvas_cursor(canvas, top);
    gr_canvas_wrap(canvas, (gr_rect){top.x, top.y, inside, above}, GR_PLAIN,
                   or_empty(menu->preamble));

    size_t index = menu->first;
    for (int32_t row = 0; row < rows && index < menu->count; row += entry_height(menu, index++))
        draw_entry(menu, canvas, index, menu->rows.y + row);
    if (below > 0 && description_rows(menu, menu->selected) > 1)
        gr_canvas_wrap(canvas, (gr_rect){top.x, menu->rows.y + rows + 1, inside, below - 1},
                       GR_STYLE(GR_COLOUR_CYAN, 0), menu->entries[menu->selected].description);
}

static size_t entry_on_row(const gr_menu *menu, int32_t row)
{
    size_t index = menu->first;

    while (index < menu->count && row >= entry_height(menu, index))
        row -= entry_height(menu, index++);
    return index;
}

/* The entry that a letter or the mouse picks out. If there is none, it is the count or more. */
static size_t entry_picked(const gr_menu *menu, gr_input input)
{
    const char *letters = letters_of(menu);

    if (input.type == GR_INPUT_KEY) {
        for (size_t i = 0; letters[i]; i++)
            if (input.key == (unsigned char)letters[i])
                return i;
    } else if ((input.type == GR_INPUT_HOVER || input.type == GR_INPUT_CLICK) &&
               gr_rect_contains(menu->rows, input.at)) {
        return entry_on_row(menu, input.at.y - menu->rows.y);
    }
    return menu->count;
}

gr_choice gr_menu_respond(gr_menu *menu, gr_input input)
{
    const size_t picked = entry_picked(menu, input), last = menu->count - 1;

    if (input.type == GR_INPUT_QUIT || input.key == GR_KEY_ESCAPE)
        return GR_CANCELLED;
    if (menu->count == 0)
        return input.key == GR_KEY_ENTER ? GR_CANCELLED : GR_CHOOSING;

    menu->selected = picked <= last ? picked : GR_MIN(menu->selected, last);
    if (input.key == GR_KEY_DOWN)
        menu->selected = menu->selected < last ? menu->selected + 1 : 0;
    else if (input.key == GR_KEY_UP)
        menu->selected = menu->selected > 0 ? menu->selected - 1 : last;

    const bool lettered = picked <= last && input.type == GR_INPUT_KEY && !menu->deliberate;
    const bool clicked =
        picked <= last && input.type == GR_INPUT_CLICK && input.button == GR_BUTTON_LEFT;
    return lettered || clicked || input.key == GR_KEY_ENTER ? GR_CHOSEN : GR_CHOOSING;
}
