/* The watch screen's loop: keeps a run in step with the clock, and obeys the viewer. */
#include "ui/watch/watch.h"

#include "gridrogue/kit.h"
#include "ui/pager.h"
#include "ui/watch/screen.h"

enum { RUN_PLACES = 10, WHEEL_PLACES = 3 };

static bool has_tool(const struct demo *demo, enum action tool)
{
    for (const gr_hint *hint = demo->tools; hint->action != ACTION_NONE; hint++)
        if (hint->action == (int)tool)
            return true;
    return false;
}

/* Brings the run towards the frame that is wanted, for no longer than a key can wait. */
static void catch_up(struct watch_screen *watch)
{
    enum { SLICE_MS = 40 };
    const int64_t deadline = gr_clock_ms() + SLICE_MS;
    struct playback *playback = &watch->playback;

    do {
        watch->position = watch->demo->seek(watch->run, playback->frame);
        playback->last = watch->position.last;
        if (playback->frame > playback->last)
            playback->frame = playback->last;
    } while (watch->position.frame != playback->frame && gr_clock_ms() < deadline);
}

/* Brings the cursor to where the search is, if the view has scrolled away from it. */
static void recall_cursor(struct watch_screen *watch)
{
    gr_point screen;

    if (watch->scrolling == SCROLL_WITH_SEARCH &&
        !gr_camera_to_screen(&watch->painter.camera, watch->cursor, &screen))
        watch->cursor = watch->position.focus;
}

/* Says why the setup cannot be changed so, or returns NULL. */
static const char *reason_to_refuse(const struct watch_screen *watch, enum action tool)
{
    const struct setup *setup = watch->setup;
    const bool on_end =
        gr_point_equal(watch->cursor, setup->start) ||
        (gr_point_equal(watch->cursor, setup->goal) && has_tool(watch->demo, ACTION_SET_GOAL));

    if (tool == ACTION_TOGGLE_WALL && on_end)
        return "No wall can stand on an end of the search.";
    if ((tool == ACTION_SET_START || tool == ACTION_SET_GOAL) &&
        gr_grid_cost(setup->grid, watch->cursor) == 0)
        return "That cell is solid.";
    return NULL;
}

static void change_setup(struct setup *setup, enum action tool, gr_point cursor)
{
    gr_moves moves = gr_grid_moves(setup->grid);

    if (tool == ACTION_SET_START) {
        setup->start = cursor;
    } else if (tool == ACTION_SET_GOAL) {
        setup->goal = cursor;
    } else if (tool == ACTION_VARIANT) {
        setup->variant++;
    } else {
        if (tool == ACTION_MOVE_RULE)
            moves = moves == GR_MOVES_HEX ? GR_MOVES_4 : moves + 1;
        else
            setup->floor->terrain[floor_index(setup->floor, cursor)] =
                gr_grid_cost(setup->grid, cursor) == 0 ? TERRAIN_FLOOR : TERRAIN_WALL;
        gr_grid_free(setup->grid);
        setup->grid = floor_grid(setup->floor, moves);
    }
}

/* Changes the setup and searches again. A finished search is shown finished, for comparison. */
static void use_tool(struct watch_screen *watch, enum action tool)
{
    const struct demo *demo = watch->demo;
    const bool to_end = watch->playback.frame == watch->playback.last &&
                        !(tool == ACTION_VARIANT && demo->variant_replays);

    recall_cursor(watch);
    if (!has_tool(demo, tool) || (watch->refusal = reason_to_refuse(watch, tool)) != NULL)
        return;
    demo->end(watch->run);
    change_setup(watch->setup, tool, watch->cursor);
    watch->run = demo->begin(watch->setup);
    watch->playback.last = LAST_UNKNOWN;
    playback_control(&watch->playback, to_end ? ACTION_FINISH : ACTION_RESTART, gr_clock_ms());
}

static void move_cursor(struct watch_screen *watch, gr_direction direction, int32_t places)
{
    const gr_point step = gr_neighbour((gr_point){0, 0}, direction),
                   scale = watch->painter.camera.scale;
    const struct floor *floor = watch->setup->floor;

    recall_cursor(watch);
    watch->cursor.x = GR_CLAMP(watch->cursor.x + step.x * places * scale.x, 0, floor->width - 1);
    watch->cursor.y = GR_CLAMP(watch->cursor.y + step.y * places * scale.y, 0, floor->height - 1);
    watch->scrolling = SCROLL_WITH_CURSOR;
}

static void follow_mouse(struct watch_screen *watch, gr_input input)
{
    gr_point cell;

    if (input.type == GR_INPUT_WHEEL) {
        move_cursor(watch, GR_SOUTH, input.wheel * WHEEL_PLACES);
    } else if (gr_camera_to_cell(&watch->painter.camera, input.at, &cell)) {
        watch->cursor = cell;
        if (input.type == GR_INPUT_CLICK || watch->scrolling == SCROLL_WITH_CURSOR)
            watch->scrolling = SCROLL_NOT;
        if (input.type == GR_INPUT_CLICK)
            use_tool(watch, ACTION_TOGGLE_WALL);
    }
}

static void show_help(const struct watch_screen *watch)
{
    char *keys = keymap_help(watch->console->keys, CONTEXT_WATCH);
    char *text = gr_format_text("%s\n%s", watch->demo->about, keys);

    pager_run(watch->console, "Help", text, PAGER_PROSE);
    free(text);
    free(keys);
}

static void obey(struct watch_screen *watch, enum action action)
{
    gr_direction direction;

    /* A long skip ahead stops where it has got to. */
    if (action == ACTION_PAUSE && watch->position.frame < watch->playback.frame)
        watch->playback.frame = watch->position.frame;

    if (action_direction(action, ACTION_MOVE, &direction))
        move_cursor(watch, direction, 1);
    else if (action_direction(action, ACTION_RUN, &direction))
        move_cursor(watch, direction, RUN_PLACES);
    else if (action == ACTION_HELP)
        show_help(watch);
    else if (action == ACTION_OVERVIEW)
        watch->overview = !watch->overview;
    else if (action == ACTION_FOLLOW && has_tool(watch->demo, action))
        watch->scrolling =
            watch->scrolling == SCROLL_WITH_SEARCH ? SCROLL_WITH_CURSOR : SCROLL_WITH_SEARCH;
    else if (!playback_control(&watch->playback, action, gr_clock_ms()))
        use_tool(watch, action);
}

/* Draws, waits and responds, once. Returns false when it is time to leave. */
static bool draw_and_respond(struct watch_screen *watch)
{
    struct console *console = watch->console;
    gr_canvas *canvas = gr_terminal_canvas(console->terminal);

    catch_up(watch);
    watch_screen_draw(watch, canvas);
    if (!gr_terminal_pending(console->terminal))
        console_show(console, canvas);

    const bool behind = watch->position.frame != watch->playback.frame;
    const gr_input input =
        console_wait(console, behind ? 0 : playback_timeout(&watch->playback, gr_clock_ms()));
    const enum action action = keymap_action(watch->console->keys, CONTEXT_WATCH, input);

    if (input.type == GR_INPUT_QUIT || action == ACTION_QUIT || action == ACTION_CANCEL)
        return false;
    if (is_right_click(input))
        return true;
    if (input.type == GR_INPUT_KEY) {
        watch->refusal = NULL;
        obey(watch, action);
    } else if (input.type == GR_INPUT_HOVER || input.type == GR_INPUT_CLICK ||
               input.type == GR_INPUT_WHEEL) {
        watch->refusal = NULL;
        follow_mouse(watch, input);
    }
    if (!behind)
        playback_advance(&watch->playback, gr_clock_ms());
    return true;
}

void watch_run(gr_terminal *terminal, const gr_keymap *keys, const struct demo *demo,
               struct setup *setup)
{
    const int32_t maze_ms = demo->takes_maze_pace ? setup->floor->level->frame_ms : 0;
    struct console console = {terminal, .keys = keys};
    struct watch_screen watch = {
        .demo = demo,
        .console = &console,
        .setup = setup,
        .run = demo->begin(setup),
        .painter = {.floor = setup->floor},
        .scrolling = has_tool(demo, ACTION_FOLLOW) ? SCROLL_WITH_SEARCH : SCROLL_WITH_CURSOR,
    };

    watch.cursor = demo->seek(watch.run, 0).focus;
    watch.playback =
        playback_start(LAST_UNKNOWN, maze_ms > 0 ? maze_ms : demo->frame_ms, gr_clock_ms());
    while (draw_and_respond(&watch))
        continue;
    demo->end(watch.run);
}
