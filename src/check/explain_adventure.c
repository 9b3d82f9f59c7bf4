/* Blames what can never be reached if that rules a win out, and otherwise what the search met. */
#include "check/explain_adventure.h"

#include "check/reach.h"
#include "solver/plain.h"

enum { MOST_EVENTS_LISTED = 5 };

static char *describe_condition(const struct condition *condition)
{
    return gr_format_text(condition->type == CONDITION_HAS    ? "the player can never have \"%s\""
                          : condition->type == CONDITION_WITH ? "the player can never meet \"%s\""
                                                              : "\"%s\" can never happen",
                          condition->subject);
}

/* An author easily takes step for bump, or bump for step. */
static char *describe_triggers(const struct event *event)
{
    GR_LIST_EACH (trigger, event->when) {
        const struct terrain_kind *terrain = level_terrain(event->info.level, trigger->subject);
        if (terrain && trigger->type == TRIGGER_STEP && terrain_is_wall(terrain))
            return gr_format_text("\"%s\" is solid, so write bump, not step", trigger->subject);
        if (terrain && trigger->type == TRIGGER_BUMP && terrain_is_open(terrain))
            return gr_format_text("\"%s\" is open ground, so write step, not bump",
                                  trigger->subject);
    }
    return gr_format_text("\"%s\" can never come about", event->when.text ? event->when.text : "");
}

char *describe_idle_event(const struct reachability *reachability, const struct event *event)
{
    const struct condition *condition = impossible_condition(reachability, event->conditions);

    return condition ? describe_condition(condition) : describe_triggers(event);
}

/* ---- What can never be reached --------------------------------------------------------------- */

static void note_idle_events(const struct explain_context *context,
                             const struct reachability *reachability,
                             const struct floor_reachability *here)
{
    const struct level *level = context->floor->level;

    for (size_t i = 0, listed = 0; i < level_written_events(level) && listed < MOST_EVENTS_LISTED;
         i++) {
        if (here->may_fire[i])
            continue;
        char *cause = describe_idle_event(reachability, &level->events.at[i]);
        gr_report_note(context->diagnostics, "[event %s] can never fire: %s.",
                       level->events.at[i].info.id, cause);
        free(cause);
        listed++;
    }
}

static gr_point find_terrain(const struct floor_reachability *here, size_t terrain)
{
    const bool *cells = here->may_be[terrain];
    const bool *first = memchr(cells, true, floor_area(here->floor));

    return floor_point(here->floor, (size_t)(first - cells));
}

/* Words why the first exit that cannot be taken is so, and sets `*at`. NULL if all can be taken. */
static char *describe_shut_exit(const struct reachability *reachability,
                                const struct floor_reachability *here, gr_point *at)
{
    const struct level *level = here->floor->level;

    for (size_t i = 0; i < level->terrains.count; i++) {
        const struct terrain_kind *exit = &level->terrains.at[i];
        const struct condition *condition = impossible_condition(reachability, exit->conditions);
        if (!terrain_is_exit(exit) || !here->may_be[i] ||
            (here->terrains[i] & CELL_REACHED && !condition))
            continue;
        *at = find_terrain(here, i);
        if (!(here->terrains[i] & CELL_REACHED))
            return gr_format_text("the %s at %d,%d cannot be reached", exit->info.name, at->x,
                                  at->y);

        char *cause = describe_condition(condition);
        char *text = gr_format_text("the %s at %d,%d stays barred, as %s", exit->info.name, at->x,
                                    at->y, cause);
        free(cause);
        return text;
    }
    return NULL;
}

static char *describe_obstacle(const struct reachability *reachability,
                               const struct floor_reachability *here, gr_point *at)
{
    const struct item_placement *prize = impossible_prize(here);

    if (!prize)
        return describe_shut_exit(reachability, here, at);
    *at = prize->at;
    return gr_format_text("the prize at %d,%d cannot be reached", at->x, at->y);
}

/* The obstacle may be on an earlier level than the deepest, if that is a side branch. */
static void explain_unreachable(struct explain_context context,
                                const struct reachability *reachability, int32_t deepest)
{
    const struct floor_reachability *here = &reachability->floors[deepest - 1];
    gr_point at = here->floor->start;
    char *cause = NULL;

    for (int32_t number = deepest; number > 0 && !cause; number--) {
        const struct floor_reachability *floor = &reachability->floors[number - 1];
        cause = floor->floor ? describe_obstacle(reachability, floor, &at) : NULL;
        here = cause ? floor : here;
    }
    context.floor = here->floor;
    gr_report_error(context.diagnostics, locate_on_floor(here->floor, at),
                    "%sthe level cannot be won: %s", context.when,
                    cause ? cause : "no exit leads to a win, and no event that wins can fire");
    note_idle_events(&context, reachability, here);
    draw_reach(&context, (struct reach){.reachability = here}, at);
    free(cause);
}

/* ---- What the search ruled out --------------------------------------------------------------- */

static void explain_search(const struct explain_context *context, const struct game_proof *proof,
                           const struct game *game)
{
    gr_diagnostics *diagnostics = context->diagnostics;

    gr_report_error(diagnostics, locate_on_floor(game->floor, game->player.at),
                    "%sthe level cannot be won: no order of moves wins%s, in any of %zu positions",
                    context->when, proof->met_deadline ? " in time" : "", proof->positions);
    for (size_t i = 0; i < GR_MIN(proof->unfired.count, MOST_EVENTS_LISTED); i++)
        gr_report_note(diagnostics, "[event %s] fires in none of them.",
                       proof->unfired.at[i]->info.id);
    if (proof->met_deadline)
        gr_report_note(diagnostics, "If the way is sound, give the player more turns.");
    else if (game->objects.count > 0)
        gr_report_note(diagnostics, "An object is only ever pushed, so it cannot leave a corner.");
    else
        gr_report_note(diagnostics,
                       "Look for too few keys, too much harm, or an event that shuts the way.");
}

static bool locks_forbid_a_win(struct game *game)
{
    struct lock_analysis analysis = lock_analysis_make(game);
    const bool forbid = analysis.locks.can_win == ANSWER_NO;

    lock_analysis_free(&analysis);
    return forbid;
}

void explain_lost_adventure(const struct explain_context *context, const struct game_proof *proof,
                            struct game *game)
{
    struct reachability *reachability = reachability_new(game->adventure, game->seed, 0);

    if (floor_is_plain(game) && locks_forbid_a_win(game))
        explain_loss(context, game);
    else if (reachability->may_win)
        explain_search(context, proof, game);
    else
        explain_unreachable(*context, reachability, deepest_reachable_level(reachability));
    reachability_free(reachability);
}

void warn_of_dead_end(const struct adventure *adventure, struct dead_end dead_end, uint64_t seed,
                      const char *when, gr_diagnostics *diagnostics)
{
    struct floor *floor = floor_build(adventure_level(adventure, dead_end.level_number), seed,
                                      adventure_depth(adventure, dead_end.level_number));
    const struct terrain_kind *terrain = floor_terrain(floor, dead_end.at);
    char *move = dead_end.event ? gr_format_text("[event %s] can fire", dead_end.event->info.id)
                                : gr_format_text(terrain->key ? "a key can be wasted on the %s"
                                                              : "the %s can be taken",
                                                 terrain->info.name);

    gr_report_warning(diagnostics, locate_on_floor(floor, dead_end.at),
                      "%s%s at %d,%d, so that the game can no longer be won", when, move,
                      dead_end.at.x, dead_end.at.y);
    gr_report_note(diagnostics,
                   "Give the player a way back, forbid it with \"if =\" until it is safe, or "
                   "say \"end = lost\".");
    free(move);
    floor_free(floor);
}
