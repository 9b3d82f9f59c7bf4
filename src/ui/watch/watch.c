/* The watch screen's loop: keeps a run in step with the clock, and obeys the watcher. */
#include "ui/watch/watch.h"

#include "ui/pager.h"
#include "ui/watch/stage.h"

enum { RUN_PLACES = 10, WHEEL_PLACES = 3 };

static bool has_tool(const struct lesson *lesson, enum action tool)
{
    for (const struct hint *hint = lesson->tools; hint->action != ACTION_NONE; hint++)
        if (hint->action == tool)
            return true;
    return false;
}

/* Brings the run towards the frame that is wanted, for no longer than a key can wait. */
static void catch_up(struct stage *stage)
{
    enum { SLICE_MS = 40 };
    const int64_t deadline = clock_ms() + SLICE_MS;
    struct playback *playback = &stage->playback;

    do {
        stage->progress = stage->lesson->seek(stage->run, playback->frame);
        playback->last = stage->progress.last;
        if (playback->frame > playback->last)
            playback->frame = playback->last;
    } while (stage->progress.frame != playback->frame && clock_ms() < deadline);
}

/* A cursor that the search has scrolled away from joins the search when it is next used. */
static void recall_cursor(struct stage *stage)
{
    gr_point screen;

    if (stage->scrolling == SCROLL_WITH_SEARCH &&
        !board_to_screen(&stage->board, stage->cursor, &screen))
        stage->cursor = stage->progress.focus;
}

/* Says why the setup cannot be changed so, or returns NULL. */
static const char *objection(const struct stage *stage, enum action tool)
{
    const struct setup *setup = stage->setup;
    const bool on_end =
        gr_point_equal(stage->cursor, setup->start) ||
        (gr_point_equal(stage->cursor, setup->goal) && has_tool(stage->lesson, ACTION_SET_GOAL));

    if (tool == ACTION_TOGGLE_WALL && on_end)
        return "No wall can stand on an end of the search.";
    if ((tool == ACTION_SET_START || tool == ACTION_SET_GOAL) &&
        gr_grid_cost(setup->grid, stage->cursor) == 0)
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
static void use_tool(struct stage *stage, enum action tool)
{
    const struct lesson *lesson = stage->lesson;
    const bool to_end = stage->playback.frame == stage->playback.last &&
                        !(tool == ACTION_VARIANT && lesson->variant_replays);

    recall_cursor(stage);
    if (!has_tool(lesson, tool) || (stage->refusal = objection(stage, tool)) != NULL)
        return;
    lesson->end(stage->run);
    change_setup(stage->setup, tool, stage->cursor);
    stage->run = lesson->begin(stage->setup);
    stage->playback.last = LAST_UNKNOWN;
    playback_control(&stage->playback, to_end ? ACTION_FINISH : ACTION_RESTART, clock_ms());
}

static int32_t within(int32_t value, int32_t size)
{
    return value < 0 ? 0 : value >= size ? size - 1 : value;
}

static void move_cursor(struct stage *stage, gr_direction direction, int32_t places)
{
    const gr_point step = gr_neighbour((gr_point){0, 0}, direction), scale = stage->board.scale;
    const struct floor *floor = stage->setup->floor;

    recall_cursor(stage);
    stage->cursor.x = within(stage->cursor.x + step.x * places * scale.x, floor->width);
    stage->cursor.y = within(stage->cursor.y + step.y * places * scale.y, floor->height);
    stage->scrolling = SCROLL_WITH_CURSOR;
}

static void follow_mouse(struct stage *stage, struct input input)
{
    gr_point cell;

    if (input.type == INPUT_WHEEL) {
        move_cursor(stage, GR_SOUTH, input.wheel * WHEEL_PLACES);
    } else if (board_to_cell(&stage->board, input.at, &cell)) {
        stage->cursor = cell;
        if (input.type == INPUT_CLICK || stage->scrolling == SCROLL_WITH_CURSOR)
            stage->scrolling = SCROLL_NOT;
        if (input.type == INPUT_CLICK)
            use_tool(stage, ACTION_TOGGLE_WALL);
    }
}

static void show_help(const struct stage *stage, struct terminal *terminal)
{
    char *keys = keys_help(stage->keys, CONTEXT_WATCH);
    char *text = format_text("%s\n%s", stage->lesson->about, keys);

    pager_run(terminal, stage->keys, "Help", text, PAGER_AT_TOP);
    free(text);
    free(keys);
}

static void obey(struct stage *stage, struct terminal *terminal, enum action action)
{
    gr_direction direction;

    /* A long skip ahead stops where it has got to. */
    if (action == ACTION_PAUSE && stage->progress.frame < stage->playback.frame)
        stage->playback.frame = stage->progress.frame;

    if (action_direction(action, ACTION_MOVE, &direction))
        move_cursor(stage, direction, 1);
    else if (action_direction(action, ACTION_RUN, &direction))
        move_cursor(stage, direction, RUN_PLACES);
    else if (action == ACTION_HELP)
        show_help(stage, terminal);
    else if (action == ACTION_OVERVIEW)
        stage->overview = !stage->overview;
    else if (action == ACTION_FOLLOW && has_tool(stage->lesson, action))
        stage->scrolling =
            stage->scrolling == SCROLL_WITH_SEARCH ? SCROLL_WITH_CURSOR : SCROLL_WITH_SEARCH;
    else if (!playback_control(&stage->playback, action, clock_ms()))
        use_tool(stage, action);
}

/* Draws, waits and responds, once. Returns false when it is time to leave. */
static bool take_turn(struct stage *stage, struct terminal *terminal)
{
    catch_up(stage);
    stage_draw(stage, terminal_canvas(terminal));
    if (!terminal_pending(terminal))
        terminal_show(terminal);

    const bool behind = stage->progress.frame != stage->playback.frame;
    const struct input input =
        terminal_wait(terminal, behind ? 0 : playback_timeout(&stage->playback, clock_ms()));
    const enum action action = keys_action(stage->keys, CONTEXT_WATCH, input);

    if (input.type == INPUT_QUIT || action == ACTION_QUIT || action == ACTION_CANCEL)
        return false;
    if (input.type == INPUT_KEY) {
        stage->refusal = NULL;
        obey(stage, terminal, action);
    } else if (input.type == INPUT_HOVER || input.type == INPUT_CLICK ||
               input.type == INPUT_WHEEL) {
        stage->refusal = NULL;
        follow_mouse(stage, input);
    }
    if (!behind)
        playback_advance(&stage->playback, clock_ms());
    return true;
}

void watch_run(struct terminal *terminal, const struct keys *keys, const struct lesson *lesson,
               struct setup *setup)
{
    const int32_t maze_ms = lesson->takes_maze_pace ? setup->floor->level->frame_ms : 0;
    struct stage stage = {
        .lesson = lesson,
        .keys = keys,
        .setup = setup,
        .run = lesson->begin(setup),
        .board = {.floor = setup->floor},
        .scrolling = has_tool(lesson, ACTION_FOLLOW) ? SCROLL_WITH_SEARCH : SCROLL_WITH_CURSOR,
    };

    stage.cursor = lesson->seek(stage.run, 0).focus;
    stage.playback =
        playback_start(LAST_UNKNOWN, maze_ms > 0 ? maze_ms : lesson->frame_ms, clock_ms());
    while (take_turn(&stage, terminal))
        continue;
    lesson->end(stage.run);
}
