/* Explore, travel, run and rest. */
#include "assist/autopilot.h"

#include "assist/destinations.h"
#include "assist/forecast.h"
#include "assist/news.h"
#include "assist/threats.h"
#include "rules/clouds.h"
#include "rules/player_map.h"
#include "rules/rumours.h"
#include "rules/step.h"

enum { LONGEST_REST = 20, LONGEST_RUN = 200 };

/* Footsteps within so many steps of a door are a reason not to open it unasked. */
enum { BEHIND_A_DOOR = 6 };

void autopilot_free(struct autopilot *autopilot)
{
    free(autopilot->way.at);
    hazards_free(&autopilot->hazards);
    guessed_map_free(&autopilot->guesses);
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

static bool stop_at_hazard(struct autopilot *autopilot, const struct hazard *hazard)
{
    return stop_with(autopilot, hazard->type == HAZARD_NOISE ? STOP_WOULD_WAKE : STOP_IN_REACH,
                     hazard->monster, hazard->monster_at);
}

/* Says why the last search for a way to `goal` failed. */
static bool stop_at_obstacle(struct autopilot *autopilot, struct navigator *navigator,
                             gr_point goal)
{
    const struct game *game = navigator->game;
    gr_point at;
    if (autopilot->hazards.barrier)
        return stop_at_hazard(autopilot, autopilot->hazards.barrier);
    if (!find_obstacle(navigator, goal, &at))
        return stop_with(autopilot, STOP_NO_WAY, NULL, goal);
    const struct monster_kind *sleeper = known_sleeper_at(game, at);
    const struct pile *pile = known_pile_at(game, at);
    const struct object *object = known_object_at(game, at);
    const struct kind_info *what = sleeper  ? &sleeper->info
                                   : object ? &object->kind->info
                                   : pile   ? &pile->stack.kind->info
                                            : known_hindrance(game, at);
    return stop_with(autopilot, STOP_BLOCKED, what, at);
}

static bool is_careful_step(struct navigator *navigator, gr_point to)
{
    const struct game *game = navigator->game;
    gr_direction direction;
    return gr_direction_between(game->player.at, to, &direction) &&
           layer_can_step(known_grids(navigator), LAYER_CAREFUL, game->player.at, direction);
}

static bool is_hazard(struct autopilot *autopilot, struct navigator *navigator, gr_point cell)
{
    return !autopilot->ignores_danger && note_hazard(&autopilot->hazards, navigator, cell);
}

/* Takes the next cell of the way to the target, planning it again if it has gone stale. */
static bool follow_way(struct autopilot *autopilot, struct navigator *navigator, gr_point *next)
{
    *next = autopilot->way.count > 0 ? autopilot->way.at[autopilot->way.count - 1] : NOWHERE;
    if (autopilot->way.count == 0 || !is_careful_step(navigator, *next) ||
        is_hazard(autopilot, navigator, *next)) {
        const struct known_path way =
            autopilot->ignores_danger
                ? find_known_path(navigator, LAYER_CAREFUL, autopilot->target)
                : find_safe_path(&autopilot->hazards, navigator, autopilot->target);
        autopilot->way.count = 0;
        for (size_t i = way.length; i > 1; i--)
            GR_LIST_ADD(autopilot->way, way.cells[i - 1]);
    }
    if (autopilot->way.count == 0)
        return false;
    *next = autopilot->way.at[--autopilot->way.count];
    return true;
}

/* Each step shortens the guessed way, or else shows that the guess was wrong. */
static bool guess_step(struct autopilot *autopilot, const struct game *game,
                       const struct rumour *rumour, gr_point *next)
{
    struct guessed_map *guesses = &autopilot->guesses;
    gr_point goal;
    size_t length;

    GR_LIST_EACH (hazard, autopilot->hazards.found)
        guessed_map_avoid(guesses, game, hazard->cell);
    if (!find_rumoured_cell(guessed_distances(guesses, game), game, rumour, &goal))
        return false;

    const gr_point *way = guessed_way(guesses, game, goal, (gr_path_options){0}, &length);
    if (length > 1)
        *next = way[1];
    return length > 1;
}

static bool seek(struct autopilot *autopilot, struct navigator *navigator,
                 const struct rumour *rumour, gr_point *next)
{
    gr_point beyond;

    autopilot->guesses.careful = navigator;
    while (guess_step(autopilot, navigator->game, rumour, next))
        if (!is_hazard(autopilot, navigator, *next))
            return true;
    if (autopilot->hazards.found.count > 0)
        return stop_at_hazard(autopilot,
                              &autopilot->hazards.found.at[autopilot->hazards.found.count - 1]);
    return find_unvisited(navigator, &beyond)
               ? stop_at_obstacle(autopilot, navigator, beyond)
               : stop_with(autopilot, STOP_NO_WAY, NULL, autopilot->target);
}

/* Gives the rumour that travel still follows, or NULL. A thing that is found becomes the target. */
static const struct rumour *follow_rumour(struct autopilot *autopilot, const struct game *game)
{
    if (!autopilot->sought && player_has_seen(game, autopilot->target))
        return NULL;

    const struct rumour *rumour = find_rumour(game, autopilot->sought, autopilot->target);
    if (rumour) {
        autopilot->sought = rumour->what;
        autopilot->target = rumour->near;
    } else if (autopilot->sought) {
        find_rumoured_thing(game, autopilot->sought, &autopilot->target);
        autopilot->sought = NULL;
    }
    return rumour;
}

/* A cell may be seen across ground that is not, as in the dark. The way there is then guessed. */
static bool feel_the_way(struct autopilot *autopilot, struct navigator *navigator, gr_point *next)
{
    size_t length;

    autopilot->guesses.careful = navigator;
    const gr_point *way = guessed_way(&autopilot->guesses, navigator->game, autopilot->target,
                                      (gr_path_options){0}, &length);
    if (length < 2)
        return false;
    *next = way[1];
    if (is_hazard(autopilot, navigator, *next))
        return stop_at_hazard(autopilot,
                              &autopilot->hazards.found.at[autopilot->hazards.found.count - 1]);
    autopilot->stop.reason = STOP_NONE;
    return true;
}

static bool travel(struct autopilot *autopilot, struct navigator *navigator, gr_point *next)
{
    const struct game *game = navigator->game;
    const struct rumour *rumour = follow_rumour(autopilot, game);
    if (rumour)
        return seek(autopilot, navigator, rumour, next);
    if (gr_point_equal(game->player.at, autopilot->target))
        return stop_with(autopilot, STOP_ARRIVED, NULL, autopilot->target);
    if (!player_has_seen(game, autopilot->target))
        return stop_with(autopilot, STOP_UNSEEN, NULL, autopilot->target);
    return follow_way(autopilot, navigator, next) ||
           stop_at_obstacle(autopilot, navigator, autopilot->target) ||
           (autopilot->stop.reason == STOP_NO_WAY && feel_the_way(autopilot, navigator, next));
}

static bool knows_of_items(struct navigator *navigator)
{
    GR_LIST_EACH (pile, navigator->game->piles)
        if (pile->seen && pile->stack.count > 0 && holds_item(navigator, pile->at))
            return true;
    return false;
}

/* Heads for the nearest cell that passes a test, and that can be reached clear of hazards. */
static bool head_for_nearest(struct autopilot *autopilot, struct navigator *navigator,
                             cell_test *test, gr_point *next)
{
    for (size_t known = SIZE_MAX; known != autopilot->hazards.found.count;) {
        known = autopilot->hazards.found.count;
        avoid_hazards(&autopilot->hazards, navigator);
        if (!find_nearest(navigator, LAYER_CAREFUL, test, &autopilot->target))
            return false;
        if (follow_way(autopilot, navigator, next))
            return true;
    }
    return false;
}

static bool step_into_unknown(struct autopilot *autopilot, struct navigator *navigator,
                              gr_point *next)
{
    for (;; gr_explorer_restart(navigator_explorer(navigator))) {
        avoid_hazards(&autopilot->hazards, navigator);
        if (!find_exploring_step(navigator, next))
            return false;
        if (!is_hazard(autopilot, navigator, *next))
            return true;
    }
}

/* All that is left lies past a hazard or an obstacle, though a way may slip between two hazards. */
static bool explore_last(struct autopilot *autopilot, struct navigator *navigator, gr_point *next)
{
    autopilot->hazards.barrier = NULL;
    if (autopilot->hazards.found.count > 0 &&
        find_nearest(navigator, LAYER_CAREFUL, is_worth_a_visit, &autopilot->target) &&
        follow_way(autopilot, navigator, next))
        return true;
    if (find_unvisited(navigator, &autopilot->target))
        return stop_at_obstacle(autopilot, navigator, autopilot->target);
    return stop_with(autopilot, STOP_EXPLORED, NULL, navigator->game->player.at);
}

/* Fetches the items that it knows of, and then goes on to what is unseen. */
static bool explore(struct autopilot *autopilot, struct navigator *navigator, gr_point *next)
{
    if (autopilot->steps == 0) {
        gr_explorer_restart(navigator_explorer(navigator));
        autopilot->seeks_items = true;
    }
    if (autopilot->way.count > 0 && follow_way(autopilot, navigator, next))
        return true;
    autopilot->seeks_items = autopilot->seeks_items && knows_of_items(navigator) &&
                             head_for_nearest(autopilot, navigator, holds_item, next);
    return autopilot->seeks_items || step_into_unknown(autopilot, navigator, next) ||
           head_for_nearest(autopilot, navigator, holds_item, next) ||
           explore_last(autopilot, navigator, next);
}

static bool is_way(const struct game *game, gr_point from, gr_direction direction)
{
    const gr_point cell = gr_neighbour(from, direction);
    return !terrain_is_wall(known_terrain(game, cell));
}

/* The way that a corridor can bend: by a quarter turn among squares, and a sixth among hexagons. */
static gr_direction veered(const struct floor *floor, gr_direction direction, bool clockwise)
{
    static const gr_direction ring[] = {GR_EAST, GR_SOUTH, GR_SOUTH_WEST,
                                        GR_WEST, GR_NORTH, GR_NORTH_EAST};

    for (size_t i = 0; is_hexagonal(floor) && i < GR_COUNT_OF(ring); i++)
        if (ring[i] == direction)
            return ring[(i + (clockwise ? 1 : GR_COUNT_OF(ring) - 1)) % GR_COUNT_OF(ring)];
    return turned(direction, clockwise ? 1 : 3);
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
        for (int hand = 0; hand < 2; hand++) {
            const gr_direction side = veered(game->floor, autopilot->direction, hand == 0);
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
    if (autopilot->steps > 0 && is_hazard(autopilot, navigator, *next))
        return stop_at_hazard(autopilot, &autopilot->hazards.found.at[0]);
    return true;
}

static bool is_in_harmful_cloud(const struct game *game)
{
    return cloud_harm(game, &game->player, game->player.at) > 0;
}

/* What was sought is no surprise, and a cloud is no place to stop in. */
static bool nothing_happened(struct autopilot *autopilot, const struct game *game)
{
    const struct notice *news = news_of_nemesis(game);

    GR_LIST_EACH (notice, game->notices) {
        if (notice->type == NOTICE_MET ||
            (notice->type == NOTICE_FOUND && notice->what != autopilot->sought))
            stop_with(autopilot, STOP_SIGHTING, notice->who ? notice->who : notice->what,
                      notice->at);
        if (is_attack_on_player(notice) ||
            (notice->type == NOTICE_HARMED && !is_in_harmful_cloud(game)))
            return stop_with(autopilot, STOP_HURT, NULL, notice->at);
    }
    if (news)
        return stop_with(autopilot, STOP_NEMESIS, news->who, news->at);
    if (autopilot->stop.reason == STOP_NONE && (was_eventful(game) || was_offered_upgrades(game)))
        stop_with(autopilot, STOP_EVENT, NULL, game->player.at);
    return autopilot->stop.reason == STOP_NONE;
}

/* Explore does not start under threat. The others may take one step, so that they can serve to
 * flee. */
static bool is_safe_to_go_on(struct autopilot *autopilot, struct navigator *navigator)
{
    if (autopilot->steps == 0 && autopilot->task != TASK_EXPLORE)
        return true;
    const struct actor *threat = nearest_threat(navigator);
    if (threat)
        return stop_for(autopilot, STOP_THREAT, threat);
    return autopilot->steps == 0 || nothing_happened(autopilot, navigator->game);
}

/* To speak to anyone but a follower is the player's own choice. */
static bool can_slip_past(const struct game *game, const struct actor *monster)
{
    return lets_player_past(game, monster) &&
           (monster->kind->follows || !answers_a_bump(game, &monster->kind->info));
}

static bool are_foes_heard_beyond(const struct game *game, gr_point door)
{
    GR_LIST_EACH (id, game->heard) {
        const gr_point at = game_actor(game, *id)->at;
        if (steps_between(game->floor, door, at) <= BEHIND_A_DOOR &&
            squared_distance(game->floor, door, at) <
                squared_distance(game->floor, game->player.at, at))
            return true;
    }
    return false;
}

/* The first step of a run is the player's own choice, so it is stopped only if it would kill. */
static bool is_clear_to_take(struct autopilot *autopilot, const struct game *game,
                             struct command step)
{
    const gr_point next = gr_neighbour(game->player.at, step.direction);
    const struct actor *blocker = visible_monster_at(game, next);

    if (known_object_at(game, next))
        return stop_with(autopilot, STOP_BLOCKED, &known_object_at(game, next)->kind->info, next);
    if (blocker && !can_slip_past(game, blocker))
        return stop_for(autopilot, STOP_IN_THE_WAY, blocker);
    /* A step at a lock for which the player has no key might be accepted, as a bump. */
    if (game_check(game, step) != ACCEPTED || (!blocker && !is_known_move(game, step.direction)))
        return stop_with(autopilot, STOP_BLOCKED, &known_terrain(game, next)->info, next);
    if (autopilot->ignores_danger)
        return true;

    const struct forecast forecast = forecast_command(game, step);
    if (forecast.killer)
        return stop_with(autopilot, STOP_WOULD_KILL, forecast.killer, next);
    if (forecast.attacker && (autopilot->task != TASK_RUN || autopilot->steps > 0))
        return stop_with(autopilot, STOP_IN_REACH, forecast.attacker, forecast.attacker_at);
    /* A player who starts again at the door has been warned. */
    if (autopilot->steps > 0 && terrain_is_shut(known_terrain(game, next)) &&
        are_foes_heard_beyond(game, next))
        return stop_with(autopilot, STOP_AT_DOOR, &known_terrain(game, next)->info, next);
    return true;
}

static bool is_clear_ground(struct navigator *navigator, gr_point cell)
{
    return gr_grid_cost(layer_grid(known_grids(navigator), LAYER_CAREFUL), cell) > 0 &&
           cloud_harm(navigator->game, &navigator->game->player, cell) == 0;
}

/* Finds the first step of the shortest way out of a harmful cloud, unless that step is a trap. */
static bool find_step_out_of_cloud(struct navigator *navigator, gr_point *next)
{
    gr_point clear;

    if (!is_in_harmful_cloud(navigator->game) ||
        !find_nearest(navigator, LAYER_WALK, is_clear_ground, &clear))
        return false;

    const struct known_path way = find_known_path(navigator, LAYER_WALK, clear);
    if (way.length > 1)
        *next = way.cells[1];
    return way.length > 1 && known_terrain(navigator->game, *next)->harm == 0;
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
    gr_point next = NOWHERE;
    if (autopilot->task != TASK_RUN && !autopilot->ignores_danger &&
        find_step_out_of_cloud(navigator, &next))
        autopilot->way.count = 0;
    else if (autopilot->task == TASK_REST)
        return !is_in_harmful_cloud(game) ||
               stop_with(autopilot, STOP_BLOCKED, known_hindrance(game, game->player.at),
                         game->player.at);
    else if (!tasks[autopilot->task](autopilot, navigator, &next))
        return false;
    *command = command_step(game->player.at, next);
    return is_clear_to_take(autopilot, game, *command);
}

bool autopilot_next(struct autopilot *autopilot, struct navigator *navigator,
                    struct command *command)
{
    const struct game *game = navigator->game;
    autopilot->stop.reason = STOP_NONE;
    if (game->fate != FATE_PLAYING)
        return stop_with(autopilot, STOP_GAME_OVER, NULL, game->player.at);
    const bool there = autopilot->task == TASK_TRAVEL && !autopilot->sought &&
                       gr_point_equal(game->player.at, autopilot->target);
    if (there)
        return stop_with(autopilot, STOP_ARRIVED, NULL, autopilot->target);
    if (!autopilot->ignores_danger && !is_safe_to_go_on(autopilot, navigator))
        return false;

    *command = (struct command){.type = COMMAND_WAIT};
    if (autopilot->task == TASK_REST && autopilot->steps == LONGEST_REST)
        return stop_with(autopilot, STOP_RESTED, NULL, game->player.at);
    if (!choose_step(autopilot, navigator, command))
        return false;
    autopilot->steps++;
    return true;
}
