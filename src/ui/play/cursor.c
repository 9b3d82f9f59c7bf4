/* The cursor: looking, travelling to it, aiming an item, and marking corners. */
#include "ui/play/cursor.h"

#include "assist/quick_commands.h"
#include "rules/inventory.h"
#include "rules/item_effects.h"
#include "rules/player_map.h"
#include "rules/rumours.h"
#include "ui/play/compass.h"
#include "ui/play/travel.h"
#include "ui/play/turns.h"

enum { LEAP = 8 };

void hide_cursor(struct play *play)
{
    play->view.cursor_mode = CURSOR_NONE;
    play->view.follows_mouse = false;
    play->view.authoring.marked = false;
}

void start_looking(struct play *play)
{
    play->view.cursor_mode = CURSOR_LOOK;
    play->view.cursor = play->session->game->player.at;
}

/* The cells that Tab goes through. Foes are left out when the player is choosing where to flee. */
static aim_list list_sights(const struct game *game, bool fleeing)
{
    aim_list sights = {0};
    size_t count;
    const gr_point *cells = cells_in_view(game, &count);

    for (size_t rank = 0; rank < game->visible.count && !fleeing; rank++)
        GR_LIST_ADD(sights, visible_monster(game, rank)->at);
    GR_LIST_EACH (id, game->company)
        GR_LIST_ADD(sights, game_actor(game, *id)->at);
    GR_LIST_EACH (object, game->objects)
        if (object->seen && !game_pile_at(game, object->at))
            GR_LIST_ADD(sights, object->at);
    GR_LIST_EACH (pile, game->piles)
        if (pile->seen && pile->stack.count > 0 && !visible_monster_at(game, pile->at))
            GR_LIST_ADD(sights, pile->at);
    for (size_t i = 0; i < count; i++)
        if (known_terrain(game, cells[i])->key)
            GR_LIST_ADD(sights, cells[i]);
    GR_LIST_EACH (exit, game->map.exits)
        if (!visible_monster_at(game, *exit))
            GR_LIST_ADD(sights, *exit);
    GR_LIST_EACH (rumour, game->rumours)
        if (rumour_is_open(game, rumour))
            GR_LIST_ADD(sights, rumour_sign_cell(game, rumour));
    return sights;
}

void look_at_next(struct play *play)
{
    const struct game *game = play->session->game;
    struct view_state *view = &play->view;
    if (!keys_steer_cursor(view))
        start_looking(play);

    const aim_list targets = view->cursor_mode == CURSOR_AIM
                                 ? list_aims(game, view->aimed)
                                 : list_sights(game, view->cursor_mode == CURSOR_FLEE);
    view->follows_mouse = false;
    view->cursor = gr_cursor_next(view->cursor, targets.at, targets.count);
    free(targets.at);
}

/* With no target, the item is tried on the nearest foe, so that the rules give their reason. */
void start_aiming(struct play *play, size_t slot)
{
    const struct game *game = play->session->game;
    const struct item_kind *item = game->player.inventory.at[slot].kind;
    const aim_list aims = list_aims(game, item);
    struct command refused;

    if (aims.count > 0 || item_check(game, item, game->player.at) == ACCEPTED) {
        play->view.cursor_mode = CURSOR_AIM;
        play->view.aimed = item;
        play->view.cursor = aims.count > 0 ? aims.at[0] : game->player.at;
    } else if (item_aim(item) == AIM_MONSTER && throw_at_nearest(game, slot, &refused)) {
        play_give(play, refused);
    } else {
        session_say(play->session, GR_COLOUR_GREY, "There is nothing in reach to use that on.");
    }
    free(aims.at);
}

/* The cursor stays where it is, if it is shown, and otherwise starts where the player is bound. */
void start_fleeing(struct play *play)
{
    const struct game *game = play->session->game;
    struct destination place;

    if (play->view.cursor_mode == CURSOR_NONE) {
        start_looking(play);
        if (find_place_sought(play, &place))
            play->view.cursor =
                place.rumoured ? rumour_sign_cell(game, find_rumour(game, place.what, place.at))
                               : place.at;
    }
    play->view.cursor_mode = CURSOR_FLEE;
}

static void move_cursor(struct play *play, gr_direction seen, int32_t cells)
{
    const struct game *game = play->session->game;
    gr_point *cursor = &play->view.cursor;

    play->view.follows_mouse = false;
    while (cells-- > 0)
        *cursor = gr_cursor_move(*cursor, direction_on_floor(game, *cursor, seen), false,
                                 floor_bounds(game->floor));
}

/* A refused aim leaves the cursor where it is, beside the reason. */
static void confirm(struct play *play)
{
    const struct game *game = play->session->game;
    const gr_point cell = play->view.cursor;
    const bool aiming = play->view.cursor_mode == CURSOR_AIM;
    const bool fleeing = play->view.cursor_mode == CURSOR_FLEE;
    if (aiming && item_check(game, play->view.aimed, cell) != ACCEPTED)
        return;
    hide_cursor(play);
    play_age_news(play);
    if (aiming) {
        const size_t slot =
            inventory_slot(&game->player, inventory_find(&game->player, play->view.aimed->info.id));
        play_give(play, (struct command){COMMAND_USE, .slot = slot, .target = cell});
    } else if (fleeing) {
        play_errand(play, (struct errand){{TASK_TRAVEL, .target = cell}, .flees = true});
    } else if (visible_monster_at(game, cell) &&
               steps_between(game->floor, cell, game->player.at) == 1) {
        play_give(play, command_step(game->player.at, cell));
    } else if (!gr_point_equal(cell, game->player.at)) {
        play_autopilot(play, (struct autopilot){TASK_TRAVEL, .target = cell});
    }
}

static void mark_corner(struct play *play)
{
    struct view_state *view = &play->view;
    if (!view->authoring.marked) {
        view->cursor_mode = CURSOR_LOOK;
        view->authoring.marked = true;
        view->authoring.corner = view->cursor;
        return;
    }
    const gr_rect rect = rect_between(view->authoring.corner, view->cursor);
    hide_cursor(play);
    play_age_news(play);
    session_say(play->session, GR_COLOUR_CYAN, "rect = %d, %d, %d, %d", rect.x, rect.y, rect.w,
                rect.h);
}

bool steer_cursor(struct play *play, enum action action)
{
    const struct view_state *view = &play->view;
    const bool by_keys = keys_steer_cursor(view);
    gr_direction direction;
    if (by_keys && action_direction(action, ACTION_MOVE, &direction))
        move_cursor(play, direction, 1);
    else if (by_keys && action_direction(action, ACTION_RUN, &direction))
        move_cursor(play, direction, LEAP);
    else if ((view->cursor_mode && action == ACTION_CONFIRM) ||
             (view->cursor_mode == CURSOR_FLEE && action == ACTION_FLEE))
        confirm(play);
    else if (view->cursor_mode && action == ACTION_MARK && view->authoring.on)
        mark_corner(play);
    else if (action == ACTION_CANCEL || (by_keys && action == ACTION_LOOK))
        hide_cursor(play);
    else
        return false;
    return true;
}
