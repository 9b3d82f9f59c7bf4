/* The cursor: looking, travelling to it, aiming an item, and marking corners. */
#include "ui/play/look.h"

#include "game/chart.h"
#include "game/items.h"
#include "game/pack.h"

enum { LEAP = 8 }; /* how far a running key moves the cursor */

void stop_pointing(struct play *play)
{
    play->scene.pointing = POINTING_NONE;
    play->scene.authoring.marked = false;
}

void start_looking(struct play *play)
{
    play->scene.pointing = POINTING_LOOK;
    play->scene.cursor = play->session->game->player.at;
}

void look_at_next(struct play *play)
{
    const struct game *game = play->session->game;
    struct scene *scene = &play->scene;
    if (scene->pointing < POINTING_LOOK)
        start_looking(play);

    LIST(gr_point) targets = {0};
    for (size_t rank = 0; rank < game->visible.count; rank++)
        LIST_ADD(targets, chart_visible(game, rank)->at);
    if (scene->pointing == POINTING_LOOK) {
        LIST_EACH (pile, game->piles)
            if (pile->seen && pile->stack.count > 0 && !chart_monster_at(game, pile->at))
                LIST_ADD(targets, pile->at);
        size_t count;
        const gr_point *cells = gr_sight_cells(game->sight, &count);
        for (size_t i = 0; i < count; i++)
            if (floor_terrain(game->chart.floor, cells[i])->base == TERRAIN_LOCKED_DOOR)
                LIST_ADD(targets, cells[i]);
        LIST_EACH (exit, game->chart.exits)
            if (!chart_monster_at(game, *exit))
                LIST_ADD(targets, *exit);
    }
    size_t next = 0;
    for (size_t i = 0; i < targets.count; i++)
        if (gr_point_equal(targets.at[i], scene->cursor))
            next = (i + 1) % targets.count;
    if (targets.count > 0)
        scene->cursor = targets.at[next];
    free(targets.at);
}

void start_aiming(struct play *play, const struct item_kind *item)
{
    start_looking(play);
    play->scene.pointing = POINTING_AIM;
    play->scene.aimed = item;
    if (item_aim(item) == AIM_MONSTER)
        look_at_next(play);
}

static void move_cursor(struct play *play, gr_direction direction, int cells)
{
    for (; cells > 0; cells--) {
        const gr_point next = gr_neighbour(play->scene.cursor, direction);
        if (floor_contains(play->session->game->floor, next))
            play->scene.cursor = next;
    }
}

/* A refused aim leaves the cursor where it is, beside the reason. */
static void confirm(struct play *play)
{
    const struct game *game = play->session->game;
    const gr_point cell = play->scene.cursor;
    const bool aiming = play->scene.pointing == POINTING_AIM;
    if (aiming && item_check(game, play->scene.aimed, cell) != ACCEPTED)
        return;
    stop_pointing(play);
    play->session->messages.batch++;
    if (aiming) {
        const size_t slot =
            pack_slot(&game->player, pack_find(&game->player, play->scene.aimed->is.id));
        play_give(play, (struct command){COMMAND_USE, .slot = slot, .target = cell});
    } else if (chart_monster_at(game, cell) && steps_between(cell, game->player.at) == 1) {
        play_give(play, command_step(game->player.at, cell));
    } else if (!gr_point_equal(cell, game->player.at)) {
        play_errand(play, (struct pilot){ERRAND_TRAVEL, .target = cell});
    }
}

static void mark_corner(struct play *play)
{
    struct scene *scene = &play->scene;
    if (!scene->authoring.marked) {
        scene->pointing = POINTING_LOOK;
        scene->authoring.marked = true;
        scene->authoring.corner = scene->cursor;
        return;
    }
    const gr_rect rect = rect_between(scene->authoring.corner, scene->cursor);
    stop_pointing(play);
    play->session->messages.batch++;
    session_say(play->session, COLOUR_CYAN, "rect = %d, %d, %d, %d", rect.x, rect.y, rect.w,
                rect.h);
}

static void follow_mouse(struct play *play, struct input input)
{
    struct scene *scene = &play->scene;
    gr_point cell;
    if (!viewport_to_cell(&scene->view, input.at, &cell) ||
        !floor_contains(play->session->game->floor, cell)) {
        if (scene->pointing == POINTING_MOUSE)
            stop_pointing(play);
        return;
    }
    scene->cursor = cell;
    if (scene->pointing != POINTING_AIM)
        scene->pointing = POINTING_MOUSE;
    if (input.type == INPUT_CLICK)
        confirm(play);
}

bool steer_cursor(struct play *play, struct input input, enum action action)
{
    const struct scene *scene = &play->scene;
    const bool by_keys = scene->pointing > POINTING_MOUSE;
    gr_direction direction;
    if (input.type == INPUT_HOVER || input.type == INPUT_CLICK)
        follow_mouse(play, input);
    else if (by_keys && action_direction(action, ACTION_MOVE, &direction))
        move_cursor(play, direction, 1);
    else if (by_keys && action_direction(action, ACTION_RUN, &direction))
        move_cursor(play, direction, LEAP);
    else if (scene->pointing && action == ACTION_CONFIRM)
        confirm(play);
    else if (scene->pointing && action == ACTION_MARK && scene->authoring.on)
        mark_corner(play);
    else if (action == ACTION_CANCEL || (by_keys && action == ACTION_LOOK))
        stop_pointing(play);
    else
        return false;
    return true;
}
