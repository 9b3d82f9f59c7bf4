/* Menus and the cursor, each in a loop on a headless terminal. */
#include "gridrogue/kit.h"

#include "support/test.h"

static const gr_menu_entry pack[] = {
    {"dart", .glyph = '/', .count = 3}, {.name = "torch"}, {.name = "rope"}, {.name = "bread"}};

/* Returns the screen as it was last shown. */
static char *run_menu(gr_menu *menu, const char *script, gr_choice *choice)
{
    gr_terminal *terminal = gr_terminal_open_headless(18, 5);

    ck_assert_int_eq(gr_terminal_type(terminal, script), GR_OK);
    do {
        gr_canvas *canvas = gr_terminal_canvas(terminal);
        gr_menu_draw(menu, canvas, (gr_rect){0, 0, canvas->width, canvas->height});
        gr_terminal_show(terminal);
        *choice = gr_menu_respond(menu, gr_terminal_wait(terminal, GR_FOREVER));
    } while (*choice == GR_CHOOSING);

    char *screen = gr_canvas_text(gr_terminal_screen(terminal));
    gr_terminal_close(terminal);
    return screen;
}

static const struct {
    const char *script;
    size_t selected;
    gr_choice choice;
    bool deliberate;
} menu_scripts[] = {
    {"c", 2, GR_CHOSEN, false},
    {"c", 2, GR_CANCELLED, true},
    {"e z Down Enter", 1, GR_CHOSEN, false},
    {"Up Enter", 3, GR_CHOSEN, false},
    {"Up Down Esc Enter", 0, GR_CANCELLED, false},
    {"hover:5,3 Enter", 2, GR_CHOSEN, false},
    {"click:0,0 right-click:5,3 click:5,2", 1, GR_CHOSEN, false},
    {"Up click:5,2 click:5,1", 3, GR_CHOSEN, false},
    {"resize:1x1 Down resize:3x2 Enter", 1, GR_CHOSEN, false},
};

TEST_EACH(a_menu_obeys_letters_arrows_and_the_mouse, ROWS(menu_scripts))
{
    gr_menu menu = {.entries = pack, ROWS(pack), .deliberate = menu_scripts[_i].deliberate};
    gr_choice choice;

    free(run_menu(&menu, menu_scripts[_i].script, &choice));
    ck_assert_int_eq(choice, menu_scripts[_i].choice);
    ck_assert_uint_eq(menu.selected, menu_scripts[_i].selected);
}

TEST(a_menu_shows_the_page_that_holds_the_selection)
{
    gr_menu menu = {"Pack", .entries = pack, ROWS(pack)};
    gr_choice choice;
    char *first = run_menu(&menu, "Down", &choice), *second = run_menu(&menu, "Down Down", &choice);

    ck_assert_str_eq(first, "┌─ Pack ─────────┐\n"
                            "│   a / dart x3  │\n"
                            "│ > b torch      │\n"
                            "│   c rope       │\n"
                            "└─ 1-3 of 4 ─────┘\n");
    assert_contains(second, "─┐\n│ > d bread");
    free(first);
    free(second);
}

TEST_EACH(a_description_is_repeated_below_a_menu_only_if_it_was_cut, 2)
{
    static const gr_menu_entry entries[] = {{"a", .description = "Short."},
                                            {"b", .description = "Too long to stand beside it."},
                                            {.name = "c"},
                                            {.name = "d"},
                                            {.name = "e"},
                                            {.name = "f"},
                                            {.name = "g"}};
    gr_menu menu = {.entries = entries, ROWS(entries), .selected = (size_t)_i};
    gr_canvas canvas = {0};

    gr_canvas_reset(&canvas, 34, 9);
    gr_menu_draw(&menu, &canvas, (gr_rect){0, 0, canvas.width, canvas.height});
    char *screen = gr_canvas_text(&canvas);
    assert_lacks(screen, "│ Short.");
    assert_mention(screen, "│ Too long to stand beside it.", _i == 1);
    free(screen);
    gr_canvas_free(&canvas);
}

TEST(nothing_can_be_chosen_from_an_empty_menu)
{
    gr_choice choice;

    free(run_menu(&(gr_menu){0}, "Down Up a click:5,2 Enter", &choice));
    ck_assert_int_eq(choice, GR_CANCELLED);
}

TEST(a_menu_without_entries_shows_as_much_of_its_text_as_fits)
{
    gr_choice choice;
    char *screen = run_menu(&(gr_menu){.preamble = "one\ntwo\nthree\nfour"}, "Esc", &choice);

    ck_assert_str_eq(screen, "┌────────────────┐\n"
                             "│ one            │\n"
                             "│ two            │\n"
                             "│ three…         │\n"
                             "└────────────────┘\n");
    free(screen);
}

static const struct {
    uint32_t key;
    gr_point shift; /* on the screen */
} hexagon_keys[] = {{'y', {-1, -1}}, {'u', {1, -1}}, {'h', {-2, 0}},
                    {'l', {2, 0}},   {'b', {-1, 1}}, {'n', {1, 1}}};

TEST_EACH(among_hexagons_a_key_moves_the_cursor_to_the_neighbour_drawn_that_way, ROWS(hexagon_keys))
{
    const gr_input input = {.type = GR_INPUT_KEY, .key = hexagon_keys[_i].key};
    gr_camera camera = {0};
    gr_point cursor = {2, 2}, from, to;

    gr_camera_arrange(&camera, (gr_map_shape){5, 5, .pitch = 2, .staggered = true},
                      (gr_rect){0, 0, 20, 5});
    ck_assert(gr_camera_to_screen(&camera, cursor, &from));
    gr_cursor_respond(&cursor, input, &camera, NULL, 0);
    ck_assert(gr_camera_to_screen(&camera, cursor, &to));
    assert_point(to, from.x + hexagon_keys[_i].shift.x, from.y + hexagon_keys[_i].shift.y);
}

static const struct {
    const char *script;
    gr_point cell;
    gr_choice choice;
} cursor_scripts[] = {
    {"l Down 6 Enter", {3, 2}, GR_CHOSEN},
    {"L Enter", {9, 1}, GR_CHOSEN},
    {"Shift-Right L k k Enter", {11, 0}, GR_CHOSEN},
    {"Tab Tab Enter", {7, 2}, GR_CHOSEN},
    {"Tab Tab Tab Esc", {4, 0}, GR_CANCELLED},
    {"click:0,9 right-click:2,2 click:11,2", {5, 2}, GR_CHOSEN},
    {"hover:8,1", {4, 1}, GR_CANCELLED},
};

TEST_EACH(a_cursor_obeys_keys_and_the_mouse_and_stays_on_the_map, ROWS(cursor_scripts))
{
    static const gr_point targets[] = {{4, 0}, {7, 2}};
    gr_terminal *terminal = gr_terminal_open_headless(24, 3);
    gr_camera camera = {0};
    gr_point cursor = {1, 1};
    gr_choice choice = GR_CHOOSING;

    ck_assert_int_eq(gr_terminal_type(terminal, cursor_scripts[_i].script), GR_OK);
    gr_camera_arrange(&camera, (gr_map_shape){12, 3, .pitch = 2}, (gr_rect){0, 0, 24, 3});
    while (choice == GR_CHOOSING)
        choice = gr_cursor_respond(&cursor, gr_terminal_wait(terminal, GR_FOREVER), &camera,
                                   targets, ROWS(targets));
    ck_assert_int_eq(choice, cursor_scripts[_i].choice);
    assert_point(cursor, cursor_scripts[_i].cell.x, cursor_scripts[_i].cell.y);

    gr_canvas *canvas = gr_terminal_canvas(terminal);
    gr_cursor_draw(cursor, canvas, &camera);
    assert_point(canvas->cursor, 2 * cursor.x, cursor.y);
    ck_assert_int_eq(gr_canvas_at(canvas, canvas->cursor)->style.emphasis, GR_REVERSE);
    gr_terminal_close(terminal);
}
