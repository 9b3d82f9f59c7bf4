/* Shows screens, and waits for the answers to them. */
#include "ui/console.h"

#include "ui/legibility.h"

void console_hint(struct console *console, enum context context, gr_point at, const gr_hint *hints,
                  size_t count)
{
    struct hint_row *row = &console->next_hints[abs(at.y) % HINT_ROWS];

    *row = (struct hint_row){context, at, .count = GR_MIN(count, (size_t)MOST_HINTS)};
    for (size_t i = 0; i < row->count; i++)
        row->hints[i] = hints[i];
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

/* The note goes before the last row's hints, which make way for it. */
static void say_key_did_nothing(struct console *console, gr_canvas *canvas)
{
    struct hint_row *row = &console->next_hints[abs(canvas->height - 1) % HINT_ROWS];
    const gr_key_text key = gr_key_format(console->last_key);
    const char *name = console->last_key ? key.text : "A click";

    if (row->count > 0 && row->at.y > canvas->cursor.y)
        row->at.x += 2 + gr_canvas_printf(canvas, row->at, canvas->width,
                                          GR_STYLE(GR_COLOUR_PLAIN, GR_REVERSE),
                                          " %s does nothing here ", name);
}

static void draw_hints(struct console *console, gr_canvas *canvas)
{
    for (size_t i = 0; i < HINT_ROWS; i++) {
        const struct hint_row *row = &console->next_hints[i];

        gr_keymap_draw_hints(console->keys, row->context, canvas, row->at, row->hints, row->count);
        console->hints[i] = *row;
    }
    console->width = canvas->width;
}

void console_show(struct console *console, gr_canvas *canvas)
{
    gr_terminal *terminal = console->terminal;
    const uint64_t hash = hash_screen(canvas);

    /* The note stays with its screen until the next key, through any resizing. */
    if (console->presses > 0)
        console->unmoved = console->presses == 1 && hash == console->shown ? hash : 0;
    if (hash == console->unmoved)
        say_key_did_nothing(console, canvas);
    console->shown = hash;
    console->presses = 0;
    draw_hints(console, canvas);
    make_legible(canvas,
                 (struct display){gr_terminal_colours(terminal), gr_terminal_background(terminal),
                                  .lacks_dim = !(gr_terminal_emphases(terminal) & GR_DIM),
                                  .as_text = gr_terminal_screen(terminal) != NULL});
    gr_terminal_show(terminal);
}

static uint32_t key_clicked(const struct console *console, gr_point at)
{
    const struct hint_row *row = &console->hints[abs(at.y) % HINT_ROWS];

    return at.y == row->at.y
               ? gr_keymap_hinted_key(console->keys, row->context,
                                      (gr_rect){row->at.x, at.y, console->width - row->at.x, 1},
                                      row->hints, row->count, at.x)
               : 0;
}

gr_input console_wait(struct console *console, int32_t timeout_ms)
{
    gr_input input = gr_terminal_wait(console->terminal, timeout_ms);

    for (size_t i = 0; i < HINT_ROWS; i++)
        console->next_hints[i].count = 0;
    if (is_right_click(input))
        return input;

    const bool stray = is_stray_input(console->keys, input);
    if (input.type == GR_INPUT_CLICK && !stray && key_clicked(console, input.at))
        input = (gr_input){GR_INPUT_KEY, .key = key_clicked(console, input.at)};
    if (input.type == GR_INPUT_KEY || (input.type == GR_INPUT_CLICK && !stray)) {
        console->presses++;
        console->last_key = input.key;
    }
    return stray ? (gr_input){.type = GR_INPUT_NONE} : input;
}
