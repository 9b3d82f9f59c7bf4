/* Decides when an autopilot may go on in spite of monsters. */
#include "assist/errand.h"

#include "assist/forecast.h"
#include "assist/news.h"
#include "assist/threats.h"
#include "rules/player_map.h"

enum { TRIFLING_LEAD = 3 /* turns, whose loss is no reason to stop */ };

static bool halt(struct autopilot *autopilot, struct stop stop)
{
    autopilot->stop = stop;
    return false;
}

static bool step_regardless(struct autopilot *autopilot, struct navigator *navigator,
                            struct command *command)
{
    autopilot->ignores_danger = true;
    const bool stepped = autopilot_next(autopilot, navigator, command);
    autopilot->ignores_danger = false;
    return stepped;
}

static bool flee(struct autopilot *autopilot, struct navigator *navigator, struct command *command)
{
    const struct game *game = navigator->game;

    if (autopilot->steps > 0 && game->fate == FATE_PLAYING && was_hurt(game))
        return halt(autopilot, (struct stop){STOP_HURT, .at = game->player.at});
    if (autopilot->steps > 0 && was_offered_upgrades(game))
        return halt(autopilot, (struct stop){STOP_EVENT, .at = game->player.at});
    if (!step_regardless(autopilot, navigator, command))
        return false;

    const gr_point next = gr_neighbour(game->player.at, command->direction);
    const struct forecast forecast = forecast_command(game, *command);
    if (forecast.attacker)
        return halt(autopilot,
                    (struct stop){STOP_IN_REACH, forecast.attacker, forecast.attacker_at});

    const bool ends_on_exit =
        gr_point_equal(next, autopilot->target) && terrain_is_exit(known_terrain(game, next));
    if (forecast.killer || (forecast.damage > 0 && !ends_on_exit))
        return halt(autopilot, (struct stop){STOP_BLOCKED, known_hindrance(game, next), next});
    return true;
}

static bool is_outrun(const struct game *game, const struct actor *foe, gr_point next)
{
    const int32_t gap = steps_between(game->floor, foe->at, next);

    return foe->kind->speed < TURN_ENERGY && foe->kind->behaviour != BEHAVIOUR_SHOOT &&
           foe->kind->behaviour != BEHAVIOUR_CHARGE && gap > 2 &&
           gap > steps_between(game->floor, foe->at, game->player.at);
}

static bool outruns_all(struct autopilot *autopilot, struct navigator *navigator,
                        struct command step)
{
    const struct game *game = navigator->game;
    const gr_point next = gr_neighbour(game->player.at, step.direction);

    for (size_t rank = 0; rank < game->visible.count; rank++) {
        const struct actor *foe = visible_monster(game, rank);
        if (is_threat(navigator, foe) && !is_outrun(game, foe, next))
            return false;
    }
    return is_safe_step(game, step.direction) && !note_hazard(&autopilot->hazards, navigator, next);
}

/* It is called once the autopilot has stopped, and leaves that stop as it was unless it goes on. */
static bool explore_on(struct autopilot *autopilot, struct navigator *navigator,
                       struct command *command)
{
    const struct stop stop = autopilot->stop;
    const int32_t steps = autopilot->steps;
    bool goes_on = false;

    if (steps > 0 && !met_only_foes(navigator->game))
        return false;
    if (stop.reason == STOP_SIGHTING) {
        /* An autopilot that starts afresh pays no heed to the last turn's sightings. */
        autopilot->steps = 0;
        goes_on = autopilot_next(autopilot, navigator, command);
    } else if (stop.reason == STOP_THREAT) {
        goes_on = step_regardless(autopilot, navigator, command) &&
                  outruns_all(autopilot, navigator, *command);
    }
    autopilot->steps = steps + goes_on;
    return goes_on || halt(autopilot, stop);
}

/* How fast an unseen foe is cannot be known. So all steps but the first allow it one to spare. */
static bool keeps_from_footsteps(struct autopilot *autopilot, struct navigator *navigator,
                                 struct command step)
{
    const struct game *game = navigator->game;
    const gr_point next = gr_neighbour(game->player.at, step.direction);
    const int32_t turns = enter_cell(known_terrain(game, next), actor_mover(&game->player)).turns;
    const bool is_first = autopilot->steps == 1;
    gr_point at;

    if (step.type != COMMAND_STEP || (is_first && autopilot->task == TASK_RUN) ||
        !find_footsteps_near(navigator, next, turns + !is_first, &at))
        return true;
    return halt(autopilot, (struct stop){STOP_FOOTSTEPS, .at = at});
}

/* A rest is meant to spend it. */
static bool keeps_its_lead(struct errand *errand, const struct game *game)
{
    if (errand->autopilot.steps == 1)
        errand->first_lead = game->player.lead;

    const int32_t lost = errand->first_lead - game->player.lead;
    return errand->autopilot.task == TASK_REST || lost <= TRIFLING_LEAD ||
           3 * lost < errand->first_lead ||
           halt(&errand->autopilot, (struct stop){STOP_LEAD, .at = game->player.at});
}

static bool choose_step(struct errand *errand, struct navigator *navigator, struct command *command)
{
    struct autopilot *autopilot = &errand->autopilot;

    if (errand->flees)
        return flee(autopilot, navigator, command);
    return autopilot_next(autopilot, navigator, command) ||
           (autopilot->task == TASK_EXPLORE && explore_on(autopilot, navigator, command));
}

bool errand_next(struct errand *errand, struct navigator *navigator, struct command *command)
{
    struct autopilot *autopilot = &errand->autopilot;

    if (errand->done)
        return halt(autopilot, (struct stop){.reason = STOP_NONE});
    if (choose_step(errand, navigator, command))
        return keeps_its_lead(errand, navigator->game) &&
               keeps_from_footsteps(autopilot, navigator, *command);

    errand->done = errand->leaves && autopilot->stop.reason == STOP_ARRIVED;
    *command = (struct command){.type = COMMAND_DESCEND};
    return errand->done;
}
