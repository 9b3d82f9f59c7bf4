/* Stores the state of a floor's events. A level without any of its own has no lines for it. */
#include "save/snapshot_events.h"

#include "save/fields.h"

struct stored_event {
    const struct event *event;
    bool fired, raised;
    gr_point at;
    int32_t due; /* of a timer */
};

struct stored_plate {
    int32_t number;
    enum coverage coverage;
};

static const char *const coverages[] = {"no_cell", "partly", "wholly", NULL};

static const struct field clock_fields[] = {
    {"start", MEMBER(event_state, clock_start), FIELD_FROM(0, INT32_MAX)},
    {"triggers", MEMBER(event_state, turn_triggers), FIELD_FROM(0, INT32_MAX)},
};
static const struct field event_fields[] = {
    {"id", MEMBER(stored_event, event), FIELD_OF(EVENT), REQUIRED},
    {"fired", MEMBER(stored_event, fired), .type = FIELD_FLAG},
    {"raised", MEMBER(stored_event, raised), .type = FIELD_FLAG},
    {"at", MEMBER(stored_event, at), .type = FIELD_CELL},
    {"due", MEMBER(stored_event, due), FIELD_FROM(0, INT32_MAX)},
};
static const struct field plate_fields[] = {
    {"number", MEMBER(stored_plate, number), FIELD_FROM(0, INT32_MAX)},
    {"covered", MEMBER(stored_plate, coverage), FIELD_WORD, .words = coverages},
};

static const struct record clock_record = RECORD("clock", clock_fields);
static const struct record event_record = RECORD("event", event_fields);
static const struct record timer_record = RECORD("timer", event_fields);
static const struct record plate_record = RECORD("plate", plate_fields);

void snapshot_events_write(const struct game *game, FILE *out)
{
    const struct level *level = game_level(game);
    const struct event_state *state = &game->events;

    if (!level_has_events(level))
        return;
    record_write(&clock_record, state, game, out);
    for (size_t i = 0; i < level->events.count; i++)
        if (state->fired[i] || state->raised[i])
            record_write(
                &event_record,
                &(struct stored_event){&level->events.at[i], state->fired[i], state->raised[i],
                                       .at = state->raised[i] ? state->where[i] : (gr_point){0, 0}},
                game, out);
    GR_LIST_EACH (timer, state->timers)
        record_write(&timer_record,
                     &(struct stored_event){&level->events.at[timer->event], .at = timer->at,
                                            .due = timer->due},
                     game, out);
    for (size_t i = 0; i < level->listeners.plates.count; i++)
        record_write(&plate_record, &(struct stored_plate){(int32_t)i, state->coverage[i]}, game,
                     out);
}

/* Reads the next line if it is such a record, and gives the event's index. */
static bool read_event(const struct record *record, const struct game *game, gr_line_reader *reader,
                       struct stored_event *stored, size_t *index)
{
    *stored = (struct stored_event){0};
    if (!gr_line_reader_match(reader, record->word) || !record_read(record, stored, game, reader))
        return false;
    *index = (size_t)(stored->event - game_level(game)->events.at);
    return true;
}

void snapshot_events_read(struct game *game, gr_line_reader *reader)
{
    struct event_state *state = &game->events;
    struct stored_event stored;
    size_t index;

    *state = event_state_new(game_level(game));
    if (gr_line_reader_match(reader, clock_record.word))
        record_read(&clock_record, state, game, reader);
    while (read_event(&event_record, game, reader, &stored, &index)) {
        state->fired[index] = stored.fired;
        if (stored.raised)
            event_state_raise(state, index, stored.at);
    }
    while (read_event(&timer_record, game, reader, &stored, &index))
        event_state_add_timer(state, (struct timer){stored.due, (int32_t)index, stored.at});
    while (gr_line_reader_match(reader, plate_record.word)) {
        struct stored_plate plate = {0};
        record_read(&plate_record, &plate, game, reader);
        if ((size_t)plate.number < game_level(game)->listeners.plates.count)
            state->coverage[plate.number] = (uint8_t)plate.coverage;
        else
            gr_line_reader_fail(reader, "there is no plate %d", plate.number);
    }
}
