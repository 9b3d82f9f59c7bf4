/* A menu over the game, steered by the game's keys. */
#include "ui/play/menu.h"

/* The key that a menu knows each action by. It has no use for the others. */
static const uint32_t menu_keys[ACTION_COUNT] = {
    [ACTION_MOVE + GR_SOUTH] = GR_KEY_DOWN, [ACTION_MOVE + GR_NORTH] = GR_KEY_UP,
    [ACTION_CONFIRM] = GR_KEY_ENTER,        [ACTION_CANCEL] = GR_KEY_ESCAPE,
    [ACTION_QUIT] = GR_KEY_ESCAPE,          [ACTION_INVENTORY] = GR_KEY_ESCAPE,
    [ACTION_HELP] = GR_KEY_ESCAPE,
};

static gr_input for_menu(const gr_keymap *keys, gr_input input)
{
    const uint32_t steering = menu_keys[keymap_action(keys, CONTEXT_PLAY, input)];

    if (is_right_click(input))
        return (gr_input){GR_INPUT_KEY, .key = GR_KEY_ESCAPE};
    if (input.type == GR_INPUT_WHEEL)
        return (gr_input){GR_INPUT_KEY, .key = input.wheel < 0 ? GR_KEY_UP : GR_KEY_DOWN};
    if (steering || input.key < 'a' || input.key > 'z')
        input.key = steering;
    return input;
}

void list_menu_letters(const gr_keymap *keys, char *letters)
{
    for (uint32_t letter = 'a'; letter <= 'z'; letter++)
        if (for_menu(keys, (gr_input){GR_INPUT_KEY, .key = letter}).key == letter)
            *letters++ = (char)letter;
    *letters = '\0';
}

/* The game recedes behind a menu. */
static void fade(gr_canvas *canvas)
{
    for (gr_point at = {0, 0}; at.y < canvas->height; at.y++) {
        for (at.x = 0; at.x < canvas->width; at.x++) {
            gr_style *style = &gr_canvas_at(canvas, at)->style;
            const gr_colour under = style->background;

            *style = (gr_style){GR_COLOUR_GREY,
                                .background = under == GR_COLOUR_PLAIN
                                                  ? under
                                                  : gr_colour_mix(under, GR_RGB(12, 12, 16), 70),
                                .fallback = GR_DIM};
        }
    }
}

static void show_menu(struct play *play, gr_menu *menu, const char *verb)
{
    const gr_hint hints[] = {{ACTION_CONFIRM, verb}, {ACTION_CANCEL, "back"}};
    const size_t skipped = menu->count == 0;
    gr_canvas *canvas = play_backdrop(play);

    fade(canvas);
    gr_menu_draw(menu, canvas, (gr_rect){0, 0, canvas->width, canvas->height - 1});
    gr_keymap_draw_hints(play->keys, CONTEXT_PLAY, canvas, (gr_point){0, canvas->height - 1},
                         hints + skipped, GR_COUNT_OF(hints) - skipped);
    console_show(&play->console, canvas);
}

bool menu_run(struct play *play, gr_menu menu, const char *verb, size_t *chosen)
{
    gr_choice choice = GR_CHOOSING;

    menu.letters = menu.letters ? menu.letters : play->view.letters;
    while (!play->leaving && choice == GR_CHOOSING) {
        show_menu(play, &menu, verb);
        choice = gr_menu_respond(&menu, for_menu(play->keys, play_wait(play, GR_FOREVER)));
    }
    *chosen = menu.selected;
    return choice == GR_CHOSEN;
}
