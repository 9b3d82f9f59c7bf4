/* Decides when an autopilot may go on in spite of monsters. */
#include "assist/errand.h"

#include "assist/forecast.h"
#include "assist/news.h"
#include "assist/threats.h"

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
    if (!step_regardless(autopilot, navigator, command))
        return false;

    const gr_point next = gr_neighbour(game->player.at, command->direction);
    const struct forecast forecast = forecast_command(game, *command);
    if (forecast.attacker)
        return halt(autopilot,
                    (struct stop){STOP_IN_REACH, forecast.attacker, forecast.attacker_at});
    if (forecast.damage > 0)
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

bool errand_next(struct errand *errand, struct navigator *navigator, struct command *command)
{
    struct autopilot *autopilot = &errand->autopilot;

    if (errand->done)
        return halt(autopilot, (struct stop){.reason = STOP_NONE});
    if (errand->flees ? flee(autopilot, navigator, command)
                      : autopilot_next(autopilot, navigator, command))
        return true;
    if (autopilot->task == TASK_EXPLORE)
        return explore_on(autopilot, navigator, command);

    errand->done = errand->leaves && autopilot->stop.reason == STOP_ARRIVED;
    *command = (struct command){.type = COMMAND_DESCEND};
    return errand->done;
}
