/* Chooses the hints. They seldom change, since a restless row would be costly to send. */
#include "ui/play/hints.h"

#include "rules/hearing.h"
#include "rules/nemesis.h"

/* A chase passes in and out of view every few turns, so the keys for it stay until it is over. */
static bool has_company(const struct game *game)
{
    MONSTERS_EACH (monster, game)
        if (has_fresh_mark(game, monster))
            return true;
    return game->visible.count > 0 || nemesis_of(game);
}

void hint_at_keys(struct console *console, int32_t row, const struct game *game,
                  const struct view_state *view)
{
    const bool looking = view->cursor_mode == CURSOR_LOOK;
    const bool aiming = view->cursor_mode == CURSOR_AIM;
    const bool fleeing = view->cursor_mode == CURSOR_FLEE;
    const bool moving = !keys_steer_cursor(view);
    const bool foes = moving && has_company(game);
    const bool has_goal = game->map.exits.count > 0 || game_level(game)->rumours;
    const struct {
        bool shown;
        gr_hint hint;
    } all[] = {
        {moving && game->turn == 0 && arrows_move(console->keys), {GR_NO_ACTION, "Arrows move"}},
        {moving && view->unread, {ACTION_MESSAGES, "read it all"}},
        {moving && game->offers.count > 0, {ACTION_UPGRADES, "upgrade"}},
        {moving && game->checkpoint, {ACTION_UNDO, "undo"}},
        {moving && game->checkpoint, {ACTION_START_OVER, "restart"}},
        {aiming, {ACTION_CONFIRM, "use"}},
        {looking, {ACTION_CONFIRM, "travel"}},
        {fleeing, {ACTION_CONFIRM, "flee there"}},
        {foes, {ACTION_FIGHT, "fight"}},
        {foes || looking, {ACTION_FLEE, "flee"}},
        {!moving, {ACTION_NEXT_TARGET, "next"}},
        {foes && game->player.max_breath > 0, {ACTION_SPRINT, "sprint"}},
        {foes && game->player.max_breath > 0, {ACTION_VAULT, "vault"}},
        {foes && game->player.max_breath > 0, {ACTION_SHOVE, "shove"}},
        {foes && game->player.max_breath > 0, {ACTION_SLAM, "slam"}},
        {foes, {ACTION_THREATS, "threats"}},
        {foes && has_goal, {ACTION_DESCEND, "exit"}},
        {foes, {ACTION_INVENTORY, "items"}},
        {view->authoring.on && !aiming, {ACTION_REVEAL, "reveal"}},
        {view->authoring.on && looking, {ACTION_MARK, "mark corner"}},
        {moving, {ACTION_EXPLORE, "explore"}},
        {moving, {ACTION_LOOK, "look"}},
        {moving && !foes && has_goal, {ACTION_DESCEND, "exit"}},
        {moving && !foes, {ACTION_INVENTORY, "items"}},
        {moving, {ACTION_WAIT, "wait"}},
        {moving && game->turn > 0, {ACTION_CLOSE, "close"}},
        {moving && !foes, {ACTION_THREATS, "threats"}},
        {moving, {ACTION_QUIT, "quit"}},
        {moving, {ACTION_PLACES, "go to"}},
        {moving && has_goal, {ACTION_LEAVE, "leave"}},
        {foes, {ACTION_THROW, "throw again"}},
        {moving, {ACTION_COMMANDS, "commands"}},
        {moving, {ACTION_HELP, "help"}},
        {!moving, {ACTION_CANCEL, "back"}},
    };
    gr_hint hints[GR_COUNT_OF(all)];
    size_t count = 0;
    for (size_t i = 0; i < GR_COUNT_OF(all); i++)
        if (all[i].shown)
            hints[count++] = all[i].hint;
    console_hint(console, CONTEXT_PLAY, (gr_point){0, row}, hints, count);
}
