/* A menu over the game, steered by the game's keys. */
#include "ui/play/menu.h"

#include "ui/legibility.h"

/* After a pause this long the player has seen the menu, so a letter is meant for it. */
enum { READING_MS = 1500 };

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
    GR_RECT_EACH (at, ((gr_rect){0, 0, canvas->width, canvas->height})) {
        gr_style *style = &gr_canvas_at(canvas, at)->style;
        const gr_colour under = style->background;

        *style = (gr_style){style->emphasis & AS_BLOCK ? GR_COLOUR_PLAIN : GR_COLOUR_GREY,
                            .emphasis = style->emphasis & (AS_SIGN | AS_BLOCK),
                            .background = under == GR_COLOUR_PLAIN
                                              ? under
                                              : gr_colour_mix(under, GR_RGB(12, 12, 16), 60),
                            .fallback = GR_DIM};
    }
}

/*
 * A menu that fits stands at the foot, and leaves the map in view, with the way to the selected
 * entry's cell if it has one. A longer one covers the game.
 */
static gr_canvas *draw_menu(struct play *play, gr_menu *menu, const gr_point *cells)
{
    gr_canvas *canvas = gr_terminal_canvas(play->terminal);
    const struct screen_layout layout = lay_out_screen(canvas, play->session->game->floor);
    const gr_rect foot = largest_foot(canvas, &layout),
                  all = {0, 0, canvas->width, canvas->height - 1};
    struct view_state view = play->view;

    gr_menu_draw(menu, &(gr_canvas){0}, (gr_rect){0, 0, foot.w, all.h});
    if (menu->box.h > foot.h || canvas->width < LEAST_FOR_PANEL) {
        screen_draw(canvas, play->session, &view);
        fade(canvas);
        gr_menu_draw(menu, canvas, all);
        return canvas;
    }
    if (cells && menu->count > 0) {
        view.cursor_mode = CURSOR_LOOK;
        view.cursor = cells[menu->selected];
    }
    gr_menu_draw(menu, canvas, screen_draw_above(canvas, play->session, &view, menu->box.h));
    return canvas;
}

/* The key that quits is passed over, as it closes every menu. */
static bool select_by_key(gr_menu *menu, const enum action *actions, enum action pressed)
{
    for (size_t i = 0; actions && i < menu->count; i++) {
        if (actions[i] == pressed && pressed != ACTION_QUIT) {
            menu->selected = i;
            return true;
        }
    }
    return false;
}

bool menu_run_linked(struct play *play, gr_menu menu, struct menu_links links, const char *verb,
                     size_t *chosen)
{
    const gr_hint hints[] = {{ACTION_CONFIRM, verb}, {ACTION_CANCEL, "back"}};
    const size_t skipped = menu.count == 0;
    gr_choice choice = GR_CHOOSING;

    menu.letters = menu.letters ? menu.letters : play->view.letters;
    play->view.effect_frame = 0;
    while (!play->leaving && choice == GR_CHOOSING) {
        gr_canvas *canvas = draw_menu(play, &menu, links.cells);

        console_hint(&play->console, CONTEXT_PLAY, (gr_point){0, canvas->height - 1},
                     hints + skipped, GR_COUNT_OF(hints) - skipped);
        console_show(&play->console, canvas);

        const int64_t shown_ms = gr_clock_ms();
        const gr_input input = play_wait(play, GR_FOREVER);
        menu.deliberate = menu.deliberate && gr_clock_ms() - shown_ms < READING_MS;
        choice = select_by_key(&menu, links.actions, keymap_action(play->keys, CONTEXT_PLAY, input))
                     ? GR_CHOSEN
                     : gr_menu_respond(&menu, for_menu(play->keys, input));
    }
    *chosen = menu.selected;
    return choice == GR_CHOSEN;
}

bool menu_run(struct play *play, gr_menu menu, const char *verb, size_t *chosen)
{
    return menu_run_linked(play, menu, (struct menu_links){0}, verb, chosen);
}
