/* Explore, travel, run and rest. */
#include "assist/autopilot.h"

#include "assist/known_paths.h"
#include "assist/threats.h"
#include "rules/player_map.h"

enum { LONGEST_REST = 20, LONGEST_RUN = 200 };

void autopilot_free(struct autopilot *autopilot)
{
    free(autopilot->way.at);
    *autopilot = (struct autopilot){0};
}

static bool stop_with(struct autopilot *autopilot, enum stop_reason reason,
                      const struct kind_info *what, gr_point at)
{
    autopilot->stop = (struct stop){reason, what, at};
    return false;
}

static bool stop_for(struct autopilot *autopilot, enum stop_reason reason,
                     const struct actor *monster)
{
    return stop_with(autopilot, reason, &monster->kind->info, monster->at);
}

static bool stop_at_obstacle(struct autopilot *autopilot, struct navigator *navigator,
                             gr_point goal)
{
    const struct game *game = navigator->game;
    gr_point at;
    if (!find_obstacle(navigator, goal, &at))
        return stop_with(autopilot, STOP_NO_WAY, NULL, goal);
    const struct monster_kind *sleeper = known_sleeper_at(game, at);
    const struct pile *pile = known_pile_at(game, at);
    const struct kind_info *what = sleeper ? &sleeper->info
                                   : pile  ? &pile->stack.kind->info
                                           : &known_terrain(game, at)->info;
    return stop_with(autopilot, STOP_BLOCKED, what, at);
}

static bool is_careful_step(struct navigator *navigator, gr_point to)
{
    const struct game *game = navigator->game;
    gr_direction direction;
    return gr_direction_between(game->player.at, to, &direction) &&
           layer_can_step(known_grids(navigator), LAYER_CAREFUL, game->player.at, direction);
}

/* Takes the next cell of the way to the target, planning it again if it has gone stale. */
static bool follow_way(struct autopilot *autopilot, struct navigator *navigator, gr_point *next)
{
    if (autopilot->way.count == 0 ||
        !is_careful_step(navigator, autopilot->way.at[autopilot->way.count - 1])) {
        const struct known_path way = find_known_path(navigator, LAYER_CAREFUL, autopilot->target);
        autopilot->way.count = 0;
        for (size_t i = way.length; i > 1; i--)
            LIST_ADD(autopilot->way, way.cells[i - 1]);
    }
    if (autopilot->way.count == 0)
        return false;
    *next = autopilot->way.at[--autopilot->way.count];
    return true;
}

static bool travel(struct autopilot *autopilot, struct navigator *navigator, gr_point *next)
{
    const struct game *game = navigator->game;
    if (gr_point_equal(game->player.at, autopilot->target))
        return stop_with(autopilot, STOP_ARRIVED, NULL, autopilot->target);
    if (!player_has_seen(game, autopilot->target))
        return stop_with(autopilot, STOP_UNSEEN, NULL, autopilot->target);
    return follow_way(autopilot, navigator, next) ||
           stop_at_obstacle(autopilot, navigator, autopilot->target);
}

static bool knows_of_loot(struct navigator *navigator)
{
    LIST_EACH (pile, navigator->game->piles)
        if (pile->seen && pile->stack.count > 0 && holds_loot(navigator, pile->at))
            return true;
    return false;
}

/* Fetches the items that it knows of, and then goes on to what is unseen. */
static bool explore(struct autopilot *autopilot, struct navigator *navigator, gr_point *next)
{
    if (autopilot->steps == 0) {
        gr_explorer_restart(navigator_explorer(navigator));
        autopilot->seeks_loot = true;
    }
    if (autopilot->way.count > 0 && follow_way(autopilot, navigator, next))
        return true;
    autopilot->seeks_loot = autopilot->seeks_loot && knows_of_loot(navigator) &&
                            find_nearest(navigator, LAYER_CAREFUL, holds_loot, &autopilot->target);
    if ((autopilot->seeks_loot && follow_way(autopilot, navigator, next)) ||
        find_exploring_step(navigator, next))
        return true;
    if (find_nearest(navigator, LAYER_CAREFUL, holds_loot, &autopilot->target) &&
        follow_way(autopilot, navigator, next))
        return true;

    gr_point beyond;
    if (find_nearest(navigator, LAYER_DOORS_OPEN, is_worth_a_visit, &beyond))
        return stop_at_obstacle(autopilot, navigator, beyond);
    return stop_with(autopilot, STOP_EXPLORED, NULL, navigator->game->player.at);
}

static bool is_way(const struct game *game, gr_point from, gr_direction direction)
{
    const gr_point cell = gr_neighbour(from, direction);
    return !terrain_is_wall(known_terrain(game, cell));
}

/* Runs straight, and round the bends of a corridor, until a way opens or the ground changes. */
static bool run(struct autopilot *autopilot, struct navigator *navigator, gr_point *next)
{
    const struct game *game = navigator->game;
    const gr_point here = game->player.at;
    const gr_point behind = gr_neighbour(here, turned(autopilot->direction, 2));
    const struct terrain_kind *terrain = known_terrain(game, here);
    if (autopilot->steps > 0) {
        gr_direction opening = autopilot->direction;
        int openings = 0;
        int sides = 0;
        for (unsigned quarters = 1; quarters <= 3; quarters += 2) {
            const gr_direction side = turned(autopilot->direction, quarters);
            sides += is_way(game, here, side);
            if (is_way(game, here, side) && !is_way(game, behind, side)) {
                opening = side;
                openings++;
            }
        }
        const bool bend = openings == 1 && sides == 1 && !is_way(game, here, autopilot->direction);
        if ((openings > 0 && !bend) || terrain_is_exit(terrain) ||
            terrain_changes(terrain, WHEN_CLOSED) || autopilot->steps >= LONGEST_RUN)
            return stop_with(autopilot, STOP_RAN, NULL, here);
        autopilot->direction = opening;
    }
    *next = gr_neighbour(here, autopilot->direction);
    const bool slower = known_terrain(game, *next)->cost > terrain->cost;
    if (!is_careful_step(navigator, *next) || (slower && autopilot->steps > 0))
        return stop_with(autopilot, STOP_RAN, NULL, here);
    return true;
}

static bool nothing_happened(struct autopilot *autopilot, const struct game *game)
{
    LIST_EACH (event, game->events) {
        if (event->type == EVENT_MET || event->type == EVENT_FOUND)
            stop_with(autopilot, STOP_SIGHTING, event->who ? event->who : event->what, event->at);
        if (event->type == EVENT_STRUCK || event->type == EVENT_SHOT ||
            event->type == EVENT_CHARGED || event->type == EVENT_HARMED ||
            event->type == EVENT_STOLE)
            return stop_with(autopilot, STOP_HURT, NULL, event->at);
    }
    return autopilot->stop.reason == STOP_NONE;
}

/* Explore does not start under threat. The others take one step, so that they can serve to flee. */
static bool is_safe_to_go_on(struct autopilot *autopilot, struct navigator *navigator)
{
    if (autopilot->steps == 0 && autopilot->task != TASK_EXPLORE)
        return true;
    const struct actor *threat = nearest_threat(navigator);
    if (threat)
        return stop_for(autopilot, STOP_THREAT, threat);
    return autopilot->steps == 0 || nothing_happened(autopilot, navigator->game);
}

/* Even what cannot come for the player, such as an eel, bites whoever walks up to it. */
static bool is_clear_to_enter(struct autopilot *autopilot, struct navigator *navigator,
                              gr_point next)
{
    const struct game *game = navigator->game;
    for (size_t rank = 0; rank < game->visible.count; rank++) {
        const struct actor *monster = visible_monster(game, rank);
        const bool bites = autopilot->steps > 0 && !autopilot->ignores_danger &&
                           actor_can_act(monster) &&
                           can_touch(known_grids(navigator), next, monster->at);
        if (bites || gr_point_equal(monster->at, next))
            return stop_for(autopilot, STOP_IN_THE_WAY, monster);
    }
    return true;
}

static bool choose_step(struct autopilot *autopilot, struct navigator *navigator,
                        struct command *command)
{
    const struct game *game = navigator->game;
    static bool (*const tasks[])(struct autopilot *, struct navigator *, gr_point *) = {
        [TASK_EXPLORE] = explore,
        [TASK_TRAVEL] = travel,
        [TASK_RUN] = run,
    };
    gr_point next;
    if (!tasks[autopilot->task](autopilot, navigator, &next) ||
        !is_clear_to_enter(autopilot, navigator, next))
        return false;
    *command = command_step(game->player.at, next);
    return game_check(game, *command) == ACCEPTED ||
           stop_with(autopilot, STOP_BLOCKED, &known_terrain(game, next)->info, next);
}

bool autopilot_next(struct autopilot *autopilot, struct navigator *navigator,
                    struct command *command)
{
    const struct game *game = navigator->game;
    autopilot->stop.reason = STOP_NONE;
    if (game->fate != FATE_PLAYING)
        return stop_with(autopilot, STOP_GAME_OVER, NULL, game->player.at);
    const bool there =
        autopilot->task == TASK_TRAVEL && gr_point_equal(game->player.at, autopilot->target);
    if (!autopilot->ignores_danger && !there && !is_safe_to_go_on(autopilot, navigator))
        return false;

    *command = (struct command){.type = COMMAND_WAIT};
    if (autopilot->task == TASK_REST && autopilot->steps == LONGEST_REST)
        return stop_with(autopilot, STOP_RESTED, NULL, game->player.at);
    if (autopilot->task != TASK_REST && !choose_step(autopilot, navigator, command))
        return false;
    autopilot->steps++;
    return true;
}
