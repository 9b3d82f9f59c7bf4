/* Shows screens, and waits for the answers to them. */
#include "ui/console.h"

#include "ui/legibility.h"

enum { HINT_ROWS = 2 };

/* Reads the hint that starts at a cell, and moves past it. Its key is bold, and its label grey. */
static struct hint_button scan_hint(const gr_canvas *canvas, gr_point *at)
{
    const gr_point start = *at;
    char name[sizeof(gr_key_text)] = "";
    size_t length = 0;
    const gr_canvas_cell *cell;

    for (; (cell = gr_canvas_at(canvas, *at)) &&
           gr_style_equal(cell->style, GR_STYLE(GR_COLOUR_PLAIN, GR_BOLD));
         at->x++)
        if (length + sizeof(gr_utf8_bytes) < sizeof name)
            length += (size_t)sprintf(name + length, "%s", gr_utf8_encode(cell->character).bytes);

    const int32_t label = at->x;
    while ((cell = gr_canvas_at(canvas, *at)) &&
           gr_style_equal(cell->style, GR_STYLE(GR_COLOUR_GREY, 0)))
        at->x++;
    return (struct hint_button){{start.x, start.y, at->x - start.x, 1},
                                length > 0 && at->x > label ? gr_key_parse(name) : 0};
}

static void find_buttons(struct console *console, const gr_canvas *canvas)
{
    console->button_count = 0;
    for (gr_point at = {0, canvas->height - HINT_ROWS}; at.y < canvas->height; at.y++) {
        for (at.x = 0; at.x < canvas->width; at.x++) {
            const struct hint_button button = scan_hint(canvas, &at);
            if (button.key && console->button_count < MOST_HINT_BUTTONS)
                console->buttons[console->button_count++] = button;
        }
    }
}

/* FNV-1a, by whole members. */
static uint64_t mixed(uint64_t hash, uint64_t value)
{
    return (hash ^ value) * UINT64_C(0x100000001b3);
}

static uint64_t hash_screen(const gr_canvas *canvas)
{
    uint64_t hash = mixed(mixed(1, (uint64_t)canvas->cursor.x), (uint64_t)canvas->cursor.y);

    for (gr_point at = {0, 0}; at.y < canvas->height; at.y++) {
        for (at.x = 0; at.x < canvas->width; at.x++) {
            const gr_canvas_cell *cell = gr_canvas_at(canvas, at);
            hash = mixed(mixed(hash, cell->character), cell->style.colour);
            hash = mixed(mixed(hash, cell->style.background), cell->style.emphasis);
        }
    }
    return hash;
}

static void say_key_did_nothing(gr_canvas *canvas, uint32_t key)
{
    char *note = gr_format_text(" %s does nothing here ", gr_key_format(key).text);
    const gr_point at = {canvas->width - (int32_t)gr_text_width(note), canvas->height - 1};

    if (at.x >= 0 && at.y > canvas->cursor.y)
        gr_canvas_print(canvas, at, canvas->width, GR_STYLE(GR_COLOUR_PLAIN, GR_REVERSE), note);
    free(note);
}

void console_show(struct console *console, gr_canvas *canvas)
{
    gr_terminal *terminal = console->terminal;
    const uint64_t hash = hash_screen(canvas);

    /* The note stays with its screen until the next key, through any resizing. */
    if (console->presses > 0)
        console->unmoved = console->presses == 1 && hash == console->shown ? hash : 0;
    if (hash == console->unmoved)
        say_key_did_nothing(canvas, console->last_key);
    console->shown = hash;
    console->presses = 0;
    find_buttons(console, canvas);
    make_legible(canvas,
                 (struct display){gr_terminal_colours(terminal), gr_terminal_background(terminal)});
    gr_terminal_show(terminal);
}

gr_input console_wait(struct console *console, int32_t timeout_ms)
{
    gr_input input = gr_terminal_wait(console->terminal, timeout_ms);

    if (is_right_click(input))
        return input;
    if (is_stray_input(console->keys, input))
        return (gr_input){.type = GR_INPUT_NONE};
    for (size_t i = 0; i < console->button_count; i++)
        if (input.type == GR_INPUT_CLICK && gr_rect_contains(console->buttons[i].area, input.at))
            input = (gr_input){GR_INPUT_KEY, .key = console->buttons[i].key};
    if (input.type == GR_INPUT_KEY) {
        console->presses++;
        console->last_key = input.key;
    }
    return input;
}
