/* A list to choose from, in a box over the game. */
#include "ui/play/menu.h"

#include "gridrogue/kit.h"

enum { MENU_WIDTH = 78, NAME_COLUMNS = 26, DESCRIPTION_ROWS = 2 };

static const enum action obeyed[] = {ACTION_MOVE + GR_SOUTH,
                                     ACTION_MOVE + GR_NORTH,
                                     ACTION_CONFIRM,
                                     ACTION_CANCEL,
                                     ACTION_QUIT,
                                     ACTION_INVENTORY,
                                     ACTION_HELP};

static bool is_obeyed(enum action action)
{
    for (size_t i = 0; i < GR_COUNT_OF(obeyed); i++)
        if (action == obeyed[i])
            return true;
    return false;
}

/* Entries take the letters that do not steer or close the menu, for as long as those last. */
static uint32_t letter_of(const struct keymap *keys, size_t index)
{
    for (uint32_t letter = 'a'; letter <= 'z'; letter++)
        if (!is_obeyed(
                keymap_action(keys, CONTEXT_PLAY, (gr_input){GR_INPUT_KEY, .key = letter})) &&
            index-- == 0)
            return letter;
    return 0;
}

/* The count of entries, if the input is none of their letters. */
static size_t entry_of(const struct keymap *keys, const struct menu *menu, gr_input input)
{
    size_t index = 0;
    while (index < menu->entries.count &&
           (input.type != GR_INPUT_KEY || !input.key || input.key != letter_of(keys, index)))
        index++;
    return index;
}

static void draw_entry(gr_canvas *canvas, gr_rect row, const struct menu_entry *entry,
                       uint32_t letter, bool selected)
{
    const int32_t end = row.x + row.w;
    gr_point at = {row.x, row.y};
    if (selected)
        gr_canvas_cursor(canvas, at);
    at.x += gr_canvas_printf(canvas, at, row.w, GR_STYLE(GR_COLOUR_YELLOW, GR_BOLD), "%c %c ",
                             selected ? '>' : ' ', letter ? (int)letter : ' ');
    if (entry->stack)
        at.x +=
            gr_canvas_put(canvas, at, GR_STYLE((uint8_t)entry->stack->kind->info.colour, GR_BOLD),
                          entry->stack->kind->info.shown) +
            1;
    at.x += gr_canvas_print(canvas, at, end - at.x,
                            GR_STYLE(GR_COLOUR_PLAIN, selected ? GR_BOLD : 0), entry->name);
    if (entry->stack && entry->stack->count > 1)
        at.x += gr_canvas_printf(canvas, at, end - at.x, GR_PLAIN, " x%d", entry->stack->count);
    at.x = at.x < row.x + NAME_COLUMNS ? row.x + NAME_COLUMNS : at.x + 1;
    gr_canvas_print(canvas, at, end - at.x, GR_STYLE(GR_COLOUR_GREY, 0), entry->description);
}

static bool cuts_a_description(const struct menu *menu, int32_t width)
{
    GR_LIST_EACH (entry, menu->entries)
        if (gr_wrapped_rows(entry->description, width - NAME_COLUMNS) > 1)
            return true;
    return false;
}

/* Returns the rows on which the entries are, and the first that is shown. */
static gr_rect draw_menu(struct play *play, const struct menu *menu, size_t selected, size_t *first)
{
    gr_canvas *canvas = play_backdrop(play);
    const int32_t width = canvas->width < MENU_WIDTH ? canvas->width : MENU_WIDTH;
    const int32_t count = (int32_t)menu->entries.count;
    const int32_t room = canvas->height - 3;
    int32_t above = gr_wrapped_rows(menu->preamble, width - 4);
    above += above > 0 && count > 0;
    int32_t below = cuts_a_description(menu, width - 4) ? DESCRIPTION_ROWS + 1 : 0;
    if (above + below + (count > 0) > room)
        above = below = 0;
    const int32_t rows = count < room - above - below ? count : room - above - below;

    const int32_t height = above + rows + below + 2;
    const gr_rect box = {(canvas->width - width) / 2, (canvas->height - 1 - height) / 2, width,
                         height};
    const gr_rect list = {box.x + 2, box.y + 1 + above, width - 4, rows};
    gr_canvas_box(canvas, box, menu->title);
    gr_canvas_cursor(canvas, (gr_point){list.x, box.y + 1});
    gr_canvas_wrap(canvas, (gr_rect){list.x, box.y + 1, list.w, above}, GR_PLAIN, menu->preamble);
    *first = rows > 0 ? selected - selected % (size_t)rows : 0;
    for (int32_t row = 0; row < rows && *first + (size_t)row < menu->entries.count; row++)
        draw_entry(canvas, (gr_rect){list.x, list.y + row, list.w, 1},
                   &menu->entries.at[*first + (size_t)row],
                   letter_of(play->keys, *first + (size_t)row), *first + (size_t)row == selected);
    if (below > 0)
        gr_canvas_wrap(canvas, (gr_rect){list.x, list.y + rows + 1, list.w, DESCRIPTION_ROWS},
                       GR_STYLE(GR_COLOUR_CYAN, 0), menu->entries.at[selected].description);

    const struct hint hints[] = {{ACTION_CONFIRM, menu->verb}, {ACTION_CANCEL, "back"}};
    keymap_draw_hints(play->keys, CONTEXT_PLAY, canvas, canvas->height - 1, hints + (count == 0),
                      GR_COUNT_OF(hints) - (count == 0));
    gr_terminal_show(play->terminal);
    return list;
}

static bool choose(struct play *play, const struct menu *menu, size_t *selected)
{
    const size_t count = menu->entries.count;
    while (!play->leaving) {
        size_t first;
        const gr_rect list = draw_menu(play, menu, *selected, &first);
        const gr_input input = play_wait(play, GR_FOREVER);
        const enum action action = keymap_action(play->keys, CONTEXT_PLAY, input);
        const size_t lettered = entry_of(play->keys, menu, input);
        const bool letter = lettered < count;
        const size_t pointed = first + (size_t)(input.at.y - list.y);
        const bool mouse = (input.type == GR_INPUT_HOVER || input.type == GR_INPUT_CLICK) &&
                           gr_rect_contains(list, input.at) && pointed < count;
        if (letter || mouse) {
            *selected = letter ? lettered : pointed;
            if (letter ? !menu->deliberate : input.type == GR_INPUT_CLICK)
                return true;
        } else if (action == ACTION_MOVE + GR_SOUTH) {
            *selected = *selected + 1 < count ? *selected + 1 : 0;
        } else if (action == ACTION_MOVE + GR_NORTH) {
            *selected = (*selected > 0 ? *selected : GR_MAX(count, 1)) - 1;
        } else if (action == ACTION_CONFIRM) {
            return count > 0;
        } else if (is_obeyed(action)) {
            break;
        }
    }
    return false;
}

bool menu_run(struct play *play, struct menu *menu, size_t *chosen)
{
    *chosen = 0;
    const bool made = choose(play, menu, chosen);
    free(menu->entries.at);
    return made;
}
