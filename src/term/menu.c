/* A list to choose from, in a box. */
#include "gridrogue/kit.h"

#include <string.h>

#include "term/bounds.h"

enum { WIDEST = 78, NAME_COLUMNS = 26, DESCRIPTION_ROWS = 2, MARGIN = 2 };

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static const char *letters_of(const gr_menu *menu)
{
    return menu->letters ? menu->letters : "abcdefghijklmnopqrstuvwxyz";
}

static void draw_entry(const gr_menu *menu, gr_canvas *canvas, size_t index)
{
    const gr_menu_entry *entry = &menu->entries[index];
    const bool selected = index == menu->selected;
    const char *letters = letters_of(menu);
    const gr_rect rows = menu->rows;
    const int32_t end = rows.x + rows.w;
    gr_point at = {rows.x, rows.y + (int32_t)(index - menu->first)};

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
        at.x += gr_canvas_printf(canvas, at, end - at.x, GR_PLAIN, " x%d", entry->count);
    at.x = GR_MAX(at.x + 1, rows.x + NAME_COLUMNS);
    gr_canvas_print(canvas, at, end - at.x, GR_STYLE(GR_COLOUR_GREY, 0),
                    or_empty(entry->description));
}

static bool cuts_a_description(const gr_menu *menu, int32_t width)
{
    for (size_t i = 0; i < menu->count; i++)
        if (gr_wrapped_rows(or_empty(menu->entries[i].description), width - NAME_COLUMNS) > 1)
            return true;
    return false;
}

/* If any description is cut short, the selected one is given in full below the entries. */
void gr_menu_draw(gr_menu *menu, gr_canvas *canvas, gr_rect area)
{
    area = rect_in_bounds(area);

    const int32_t width = GR_MIN(area.w, WIDEST), inside = width - 2 * MARGIN, room = area.h - 2;
    const int32_t count = (int32_t)GR_MIN(menu->count, (size_t)FARTHEST);
    int32_t above = gr_wrapped_rows(or_empty(menu->preamble), inside);
    int32_t below = cuts_a_description(menu, inside) ? DESCRIPTION_ROWS + 1 : 0;

    above += above > 0 && count > 0;
    if (count == 0)
        above = GR_MAX(GR_MIN(above, room), 0);
    else if (above + below + 1 > room)
        above = below = 0;

    const int32_t rows = GR_MIN(count, room - above - below), height = above + rows + below + 2;
    const gr_rect box = {area.x + (area.w - width) / 2, area.y + (area.h - height) / 2, width,
                         height};
    const gr_point top = {box.x + MARGIN, box.y + 1};

    menu->selected = menu->selected < menu->count ? menu->selected : 0;
    menu->rows = (gr_rect){top.x, top.y + above, inside, rows};
    menu->first = rows > 0 ? menu->selected - menu->selected % (size_t)rows : 0;
    gr_canvas_box(canvas, box, menu->title);
    gr_canvas_cursor(canvas, top);
    gr_canvas_wrap(canvas, (gr_rect){top.x, top.y, inside, above}, GR_PLAIN,
                   or_empty(menu->preamble));
    for (int32_t row = 0; row < rows && menu->first + (size_t)row < menu->count; row++)
        draw_entry(menu, canvas, menu->first + (size_t)row);
    if (below > 0)
        gr_canvas_wrap(canvas, (gr_rect){top.x, menu->rows.y + rows + 1, inside, DESCRIPTION_ROWS},
                       GR_STYLE(GR_COLOUR_CYAN, 0),
                       or_empty(menu->entries[menu->selected].description));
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
        return menu->first + (size_t)(input.at.y - menu->rows.y);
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
