/* Works back from what events do to the events that those depend on. */
#include "solver/relevance.h"

#include "level/definitions.h"
#include "rules/aside.h"

static void set_add_id(gr_table *ids, const char *id)
{
    *gr_table_entry(ids, gr_text_key(id)) = 1;
}

static void note_use(struct relevance *relevance, const char *id)
{
    const struct adventure *adventure = relevance->adventure;
    const struct item_kind *item = adventure_item(adventure, adventure->levels.at[0], id);

    relevance->wounds_may_help |= item && item->effect == EFFECT_HEAL;
}

static void name_subjects(struct relevance *relevance, condition_list conditions)
{
    GR_LIST_EACH (condition, conditions) {
        if (condition->type == CONDITION_HAPPENED)
            set_add_id(&relevance->events_named, condition->subject);
        if (condition->type == CONDITION_HAS) {
            set_add_id(&relevance->items_named, condition->subject);
            note_use(relevance, condition->subject);
        }
        relevance->asks_if_roused |= condition->type == CONDITION_ROUSED;
    }
}

static void name_causes(struct relevance *relevance, const struct event *event)
{
    name_subjects(relevance, event->conditions);
    GR_LIST_EACH (amount, event->take)
        set_add_id(&relevance->items_named, amount->id);
    GR_LIST_EACH (trigger, event->when) {
        if (trigger->type == TRIGGER_AFTER)
            set_add_id(&relevance->events_named, trigger->subject);
        if (trigger->type == TRIGGER_TAKE)
            set_add_id(&relevance->items_named, trigger->subject);
        if (trigger->type == TRIGGER_USE)
            note_use(relevance, trigger->subject);
        relevance->has_timers |= trigger->type == TRIGGER_AFTER || trigger->type == TRIGGER_TURN;
    }
}

static bool alters_the_game(const struct level *level, const struct event *event)
{
    GR_LIST_EACH (spawn, event->spawns)
        if (spawn->what.type != SYMBOL_MONSTER ||
            stays_in_a_proof(&level->monsters.at[spawn->what.index]))
            return true;
    return event->take.count + event->give.count + event->changes.count > 0 || event->heal != 0 ||
           event->harm > 0 || event->ending != ENDING_NONE;
}

/*
 * A deadline loses the game unless other events have happened first. Since those stay happened,
 * more time can never hurt, and so a position with more slack is always at least as good.
 */
static bool is_deadline(const struct event *event)
{
    GR_LIST_EACH (condition, event->conditions)
        if (condition->type != CONDITION_HAPPENED || !condition->negated)
            return false;
    return event->ending == ENDING_LOST;
}

static enum bearing find_bearing(const struct relevance *relevance, const struct level *level,
                                 const struct event *event)
{
    if (is_deadline(event))
        return BEARING_DEADLINE;
    if (alters_the_game(level, event) || set_has_id(&relevance->events_named, event->info.id) ||
        (event->rouses && relevance->asks_if_roused))
        return BEARING_FULL;
    return event->rouses || event->noise > 0 ? BEARING_WAKES : BEARING_NONE;
}

/*
 * Makes one pass over all events, and says whether any bearing rose. It goes backwards, since
 * causes are mostly written before their effects.
 */
static bool raise_bearings(struct relevance *relevance)
{
    bool rose = false;

    for (size_t i = relevance->adventure->levels.count; i-- > 0;) {
        const struct level *level = relevance->adventure->levels.at[i];
        for (size_t event = level->events.count; event-- > 0;) {
            const enum bearing bearing = find_bearing(relevance, level, &level->events.at[event]);
            if (bearing == relevance->bearings[i][event])
                continue;
            relevance->bearings[i][event] = bearing;
            /*
             * Naming the prize for its alarm would stop the taking of prizes from counting as a
             * safe step.
             */
            if (bearing != BEARING_WAKES || event < level_written_events(level))
                name_causes(relevance, &level->events.at[event]);
            rose = true;
        }
    }
    return rose;
}

static void list_distant_timers(struct relevance *relevance, int32_t number)
{
    const struct level *level = adventure_level(relevance->adventure, number);

    for (uint32_t event = 0; event < level->events.count; event++)
        GR_LIST_EACH (trigger, level->events.at[event].when)
            if (trigger->type == TRIGGER_AFTER &&
                bearing_of(relevance, number, event) != BEARING_NONE &&
                !definition_find(level, SECTION_EVENT, trigger->subject))
                GR_LIST_ADD(relevance->distant_timers,
                            (struct distant_timer){number, event, trigger});
}

struct relevance relevance_new(const struct adventure *adventure)
{
    const size_t count = adventure->levels.count;
    struct relevance relevance = {
        adventure, .bearings = (enum bearing **)gr_allocate(count, sizeof(enum bearing *))};

    for (size_t i = 0; i < count; i++) {
        const struct level *level = adventure->levels.at[i];
        relevance.bearings[i] = gr_allocate(level->events.count, sizeof(enum bearing));
        GR_LIST_EACH (terrain, level->terrains)
            name_subjects(&relevance, terrain->conditions);
        GR_LIST_EACH (upgrade, level->upgrades)
            name_subjects(&relevance, upgrade->conditions);
    }
    while (raise_bearings(&relevance))
        continue;
    for (int32_t number = 1; (size_t)number <= count; number++)
        list_distant_timers(&relevance, number);
    return relevance;
}

void relevance_free(struct relevance *relevance)
{
    for (size_t i = 0; i < relevance->adventure->levels.count; i++)
        free(relevance->bearings[i]);
    free((void *)relevance->bearings);
    gr_table_free(&relevance->events_named);
    gr_table_free(&relevance->items_named);
    free(relevance->distant_timers.at);
}
