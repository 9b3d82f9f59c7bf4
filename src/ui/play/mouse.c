/* The mouse on the map, the panel and the log. */
#include "ui/play/mouse.h"

#include "ui/play/cursor.h"
#include "ui/play/item_screen.h"

static const struct panel_entry *entry_at(const struct view_state *view, gr_point screen)
{
    for (size_t i = 0; i < view->entry_count; i++)
        if (gr_rect_contains(view->entries[i].area, screen))
            return &view->entries[i];
    return NULL;
}

/* A click on the player takes the exit underfoot, or else waits. */
static enum action point_at(struct play *play, gr_point cell, bool clicks)
{
    const struct game *game = play->session->game;
    struct view_state *view = &play->view;

    view->cursor = cell;
    view->follows_mouse = true;
    if (view->cursor_mode == CURSOR_NONE || (clicks && view->cursor_mode == CURSOR_LOOK))
        view->cursor_mode = CURSOR_MOUSE;
    if (!clicks)
        return ACTION_NONE;
    if (view->cursor_mode != CURSOR_MOUSE || !gr_point_equal(cell, game->player.at))
        return ACTION_CONFIRM;
    return terrain_is_exit(known_terrain(game, cell)) ? ACTION_DESCEND : ACTION_WAIT;
}

enum action follow_mouse(struct play *play, gr_input input)
{
    struct view_state *view = &play->view;
    const struct panel_entry *entry = entry_at(view, input.at);
    const bool clicks = input.type == GR_INPUT_CLICK;
    gr_point cell;

    if (is_right_click(input))
        return keys_steer_cursor(view) ? ACTION_CANCEL : ACTION_COMMANDS;
    if (entry && !entry->is_item)
        return point_at(play, entry->cell, clicks);
    if (gr_camera_to_cell(&view->camera, input.at, &cell))
        return point_at(play, cell, clicks);
    if (view->cursor_mode == CURSOR_MOUSE)
        hide_cursor(play);
    /* The panel may be older than the inventory, if the click was typed ahead. */
    if (clicks && entry && entry->slot < play->session->game->player.inventory.count) {
        hide_cursor(play);
        play_age_news(play);
        use_item(play, entry->slot);
    }
    return clicks && gr_rect_contains(view->log, input.at) ? ACTION_MESSAGES : ACTION_NONE;
}
