/* Spells out what taking a prize does, as events. */
#include "level/prize_events.h"

#include "level/definitions.h"

static struct event on_taking_a_prize(struct level *level, const char *id)
{
    struct event event = {.info = {.id = id, .name = id, .description = ""}, .say = ""};
    GR_LIST(struct trigger) triggers = {0};

    GR_LIST_EACH (item, level->items)
        if (item->effect == EFFECT_PRIZE)
            GR_LIST_ADD(triggers, (struct trigger){TRIGGER_TAKE, item->info.id, .object = ""});
    event.when.at = level_keep(level, triggers.at);
    event.when.count = triggers.count;
    return event;
}

static void add_event(struct level *level, struct event event)
{
    definition_add(level, SECTION_EVENT, event.info.id);
    level->events.at[level->events.count - 1] = event;
    level->prize_events++;
}

/* The ids have blanks in them, so they can clash with no others. */
void add_prize_events(struct level *level)
{
    static struct condition not_roused = {CONDITION_ROUSED, .negated = true, .subject = ""};
    struct event pursuit = on_taking_a_prize(level, "prize pursuit");
    struct event alarm = on_taking_a_prize(level, "prize alarm");

    pursuit.conditions = (condition_list){.at = &not_roused, .count = 1};
    pursuit.spawns.at = level_keep(level, gr_allocate(level->pursuers.count, sizeof(struct spawn)));
    GR_LIST_EACH (listed, level->pursuers)
        pursuit.spawns.at[pursuit.spawns.count++] =
            (struct spawn){listed->symbol, listed->amount, {.type = AREA_BEHIND}};
    alarm.rouses = alarm.repeats = true;

    if (pursuit.when.count > 0 && pursuit.spawns.count > 0)
        add_event(level, pursuit);
    if (alarm.when.count > 0)
        add_event(level, alarm);
}
