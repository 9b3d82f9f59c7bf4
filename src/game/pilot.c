/* Explore, travel, run and rest. */
#include "game/pilot.h"

#include "game/chart.h"
#include "game/forecast.h"
#include "game/wayfinding.h"

enum { LONGEST_REST = 20, LONGEST_RUN = 200 };

void pilot_free(struct pilot *pilot)
{
    free(pilot->way.at);
    *pilot = (struct pilot){0};
}

static bool halt(struct pilot *pilot, enum halt_reason reason, const struct identity *what,
                 gr_point at)
{
    pilot->halt = (struct halt){reason, what, at};
    return false;
}

static bool halt_for(struct pilot *pilot, enum halt_reason reason, const struct monster *monster)
{
    return halt(pilot, reason, &monster->kind->is, monster->at);
}

static bool halt_at_obstacle(struct pilot *pilot, const struct game *game, gr_point goal)
{
    gr_point at;
    if (!find_obstacle(game, goal, &at))
        return halt(pilot, HALT_NO_WAY, NULL, goal);
    const struct monster_kind *sleeper = chart_sleeper_at(game, at);
    const struct pile *pile = chart_pile_at(game, at);
    const struct identity *what = sleeper ? &sleeper->is
                                  : pile  ? &pile->stack.kind->is
                                          : &floor_terrain(game->chart.floor, at)->is;
    return halt(pilot, HALT_BLOCKED, what, at);
}

static bool is_careful_step(const struct game *game, gr_point to)
{
    gr_direction direction;
    return gr_direction_between(game->player.at, to, &direction) &&
           ground_step(game->chart.ground, LAYER_CAREFUL, game->player.at, direction) ==
               PASSAGE_OPEN;
}

/* Takes the next cell of the way to the target, planning it again if it has gone stale. */
static bool follow_way(struct pilot *pilot, const struct game *game, gr_point *next)
{
    if (pilot->way.count == 0 || !is_careful_step(game, pilot->way.at[pilot->way.count - 1])) {
        const struct way way = find_way(game, LAYER_CAREFUL, pilot->target);
        pilot->way.count = 0;
        for (size_t i = way.length; i > 1; i--)
            LIST_ADD(pilot->way, way.cells[i - 1]);
    }
    if (pilot->way.count == 0)
        return false;
    *next = pilot->way.at[--pilot->way.count];
    return true;
}

static bool travel(struct pilot *pilot, const struct game *game, gr_point *next)
{
    if (gr_point_equal(game->player.at, pilot->target))
        return halt(pilot, HALT_ARRIVED, NULL, pilot->target);
    if (!chart_has_seen(game, pilot->target))
        return halt(pilot, HALT_UNSEEN, NULL, pilot->target);
    return follow_way(pilot, game, next) || halt_at_obstacle(pilot, game, pilot->target);
}

static bool knows_of_loot(const struct game *game)
{
    LIST_EACH (pile, game->piles)
        if (pile->seen && pile->stack.count > 0 && holds_loot(game, pile->at))
            return true;
    return false;
}

/* Fetches the items that it knows of, and then goes on to what is unseen. */
static bool explore(struct pilot *pilot, const struct game *game, gr_point *next)
{
    if (pilot->steps == 0) {
        gr_explorer_restart(game->chart.explorer);
        pilot->seeks_loot = true;
    }
    if (pilot->way.count > 0 && follow_way(pilot, game, next))
        return true;
    pilot->seeks_loot = pilot->seeks_loot && knows_of_loot(game) &&
                        find_nearest(game, LAYER_CAREFUL, holds_loot, &pilot->target);
    if ((pilot->seeks_loot && follow_way(pilot, game, next)) || find_exploring_step(game, next))
        return true;
    if (find_nearest(game, LAYER_CAREFUL, holds_loot, &pilot->target) &&
        follow_way(pilot, game, next))
        return true;

    gr_point beyond;
    if (find_nearest(game, LAYER_HOPEFUL, is_worth_a_visit, &beyond))
        return halt_at_obstacle(pilot, game, beyond);
    return halt(pilot, HALT_EXPLORED, NULL, game->player.at);
}

static gr_direction turned(gr_direction direction, unsigned quarters)
{
    return direction / 4 * 4 + (direction + quarters) % 4;
}

static bool is_way(const struct game *game, gr_point from, gr_direction direction)
{
    const gr_point cell = gr_neighbour(from, direction);
    return terrain_cost(floor_terrain(game->chart.floor, cell), LAYER_HOPEFUL) > 0;
}

/* Runs straight, and round the bends of a corridor, until a way opens or the ground changes. */
static bool run(struct pilot *pilot, const struct game *game, gr_point *next)
{
    const gr_point here = game->player.at;
    const gr_point behind = gr_neighbour(here, turned(pilot->direction, 2));
    const struct terrain_kind *terrain = floor_terrain(game->chart.floor, here);
    if (pilot->steps > 0) {
        gr_direction opening = pilot->direction;
        int openings = 0;
        int sides = 0;
        for (unsigned quarters = 1; quarters <= 3; quarters += 2) {
            const gr_direction side = turned(pilot->direction, quarters);
            sides += is_way(game, here, side);
            if (is_way(game, here, side) && !is_way(game, behind, side)) {
                opening = side;
                openings++;
            }
        }
        const bool bend = openings == 1 && sides == 1 && !is_way(game, here, pilot->direction);
        if ((openings > 0 && !bend) || terrain->base == TERRAIN_EXIT ||
            terrain->base == TERRAIN_OPEN_DOOR || pilot->steps >= LONGEST_RUN)
            return halt(pilot, HALT_RAN, NULL, here);
        pilot->direction = opening;
    }
    *next = gr_neighbour(here, pilot->direction);
    const bool slower = floor_terrain(game->chart.floor, *next)->cost > terrain->cost;
    if (!is_careful_step(game, *next) || (slower && pilot->steps > 0))
        return halt(pilot, HALT_RAN, NULL, here);
    return true;
}

static bool nothing_happened(struct pilot *pilot, const struct game *game)
{
    LIST_EACH (event, game->events) {
        if (event->type == EVENT_MET || event->type == EVENT_FOUND)
            halt(pilot, HALT_SIGHTING, event->who ? event->who : event->what, event->at);
        if (event->type == EVENT_STRUCK || event->type == EVENT_SHOT ||
            event->type == EVENT_CHARGED || event->type == EVENT_HARMED ||
            event->type == EVENT_STOLE)
            return halt(pilot, HALT_HURT, NULL, event->at);
    }
    return pilot->halt.reason == HALT_NONE;
}

/* Explore does not start under threat. The others take one step, so that they can serve to flee. */
static bool is_safe_to_go_on(struct pilot *pilot, const struct game *game)
{
    if (pilot->steps == 0 && pilot->errand != ERRAND_EXPLORE)
        return true;
    const struct monster *threat = nearest_threat(game);
    if (threat)
        return halt_for(pilot, HALT_THREAT, threat);
    return pilot->steps == 0 || nothing_happened(pilot, game);
}

/* Even what cannot come for the player, such as an eel, bites whoever walks up to it. */
static bool is_clear_to_enter(struct pilot *pilot, const struct game *game, gr_point next)
{
    for (size_t rank = 0; rank < game->visible.count; rank++) {
        const struct monster *monster = chart_visible(game, rank);
        const bool bites = pilot->steps > 0 && !pilot->heedless && monster->state != STATE_ASLEEP &&
                           monster->kind->speed > 0 &&
                           ground_touches(game->chart.ground, next, monster->at);
        if (bites || gr_point_equal(monster->at, next))
            return halt_for(pilot, HALT_IN_THE_WAY, monster);
    }
    return true;
}

static bool choose_step(struct pilot *pilot, const struct game *game, struct command *command)
{
    static bool (*const errands[])(struct pilot *, const struct game *, gr_point *) = {
        [ERRAND_EXPLORE] = explore,
        [ERRAND_TRAVEL] = travel,
        [ERRAND_RUN] = run,
    };
    gr_point next;
    if (!errands[pilot->errand](pilot, game, &next) || !is_clear_to_enter(pilot, game, next))
        return false;
    *command = command_step(game->player.at, next);
    return game_check(game, *command) == ACCEPTED ||
           halt(pilot, HALT_BLOCKED, &floor_terrain(game->chart.floor, next)->is, next);
}

bool pilot_next(struct pilot *pilot, const struct game *game, struct command *command)
{
    pilot->halt.reason = HALT_NONE;
    if (game->fate != FATE_PLAYING)
        return halt(pilot, HALT_GAME_OVER, NULL, game->player.at);
    const bool there =
        pilot->errand == ERRAND_TRAVEL && gr_point_equal(game->player.at, pilot->target);
    if (!pilot->heedless && !there && !is_safe_to_go_on(pilot, game))
        return false;

    *command = (struct command){.type = COMMAND_WAIT};
    if (pilot->errand == ERRAND_REST && pilot->steps == LONGEST_REST)
        return halt(pilot, HALT_RESTED, NULL, game->player.at);
    if (pilot->errand != ERRAND_REST && !choose_step(pilot, game, command))
        return false;
    pilot->steps++;
    return true;
}
