/* Gathers what is reachable with any of several seeds, and warns of the rest. */
#include "check/idle_events.h"

#include "check/explain_adventure.h"

static gr_table_key key_of(const struct kind_info *info)
{
    return gr_hash_key(gr_hash_step(gr_hash_text(info->id), (uintptr_t)info->where.source));
}

static gr_table_key level_key(const struct level *level)
{
    return gr_hash_key(gr_hash_step(0, (uintptr_t)level));
}

static bool is_possible(const struct event_tally *tally, gr_table_key key)
{
    return gr_table_find(&tally->possible, key, &(uint32_t){0});
}

void event_tally_add(struct event_tally *tally, struct reachability *reachability)
{
    for (size_t i = 0; i < tally->adventure->levels.count; i++) {
        const struct level *level = tally->adventure->levels.at[i];
        if (!reachability->floors[i].floor)
            continue;
        gr_table_entry(&tally->possible, level_key(level));
        for (size_t event = 0; event < level_written_events(level); event++)
            if (reachability->floors[i].may_fire[event])
                gr_table_entry(&tally->possible, key_of(&level->events.at[event].info));
    }
    if (tally->first)
        reachability_free(reachability);
    else
        tally->first = reachability;
}

void event_tally_free(struct event_tally *tally)
{
    gr_table_free(&tally->possible);
    reachability_free(tally->first);
}

bool event_tally_is_full(const struct event_tally *tally)
{
    GR_LIST_EACH (level, tally->adventure->levels) {
        if (!is_possible(tally, level_key(*level)))
            return false;
        for (size_t i = 0; i < level_written_events(*level); i++)
            if (!is_possible(tally, key_of(&(*level)->events.at[i].info)))
                return false;
    }
    return true;
}

static void warn_of_level(struct event_tally *tally, const struct level *level,
                          gr_diagnostics *diagnostics)
{
    for (size_t i = 0; i < level_written_events(level); i++) {
        const struct event *event = &level->events.at[i];
        if (is_possible(tally, key_of(&event->info)) ||
            gr_report_has_stopped(event->info.where.source))
            continue;
        char *cause = describe_idle_event(tally->first, event);
        gr_report_warning(diagnostics, event->info.where, "[event %s] can never fire: %s",
                          event->info.id, cause);
        gr_table_entry(&tally->possible, key_of(&event->info)); /* so that it is told only once */
        free(cause);
    }
}

void warn_of_idle_events(struct event_tally *tally, gr_diagnostics *diagnostics)
{
    GR_LIST_EACH (level, tally->adventure->levels) {
        if (is_possible(tally, level_key(*level)))
            warn_of_level(tally, *level, diagnostics);
        else
            gr_report_warning(
                diagnostics, (*level)->info.where,
                "the level can never be reached, as no exit that leads to it can be taken");
    }
}
