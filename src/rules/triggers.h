/* Raises the events that wait for something that has happened. events.h then fires them. */
#ifndef RULES_TRIGGERS_H
#define RULES_TRIGGERS_H

#include "rules/game.h"

enum { NEVER_LEFT = -1 };

/* `subject` is the id that the trigger names, or empty. */
void raise_trigger_at(struct game *game, enum trigger_type type, const char *subject, gr_point at);

/* Likewise, for what happens where the player is. */
static inline void raise_trigger(struct game *game, enum trigger_type type, const char *subject)
{
    raise_trigger_at(game, type, subject, game->player.at);
}

/* Whether that would make an event fire, as things now stand. */
bool trigger_would_fire(const struct game *game, enum trigger_type type, const char *subject);

/* Whether an event that can still fire waits for it, whatever its conditions. */
bool has_live_listener(const struct game *game, enum trigger_type type, const char *subject);

static inline bool is_awaited(const struct game *game, enum trigger_type type)
{
    return game_level(game)->listeners.types >> type & 1;
}

/* For the rooms that hold the player's cell and do not hold `from`. */
void raise_room_triggers(struct game *game, gr_point from);

/* Whether a move to a cell would enter a room for which an event waits. */
bool enters_awaited_room(const struct game *game, gr_point to);

/* Also starts the floor's clock again. `left_on` is the turn on which it was left, or NEVER_LEFT.
 */
void raise_arrival_triggers(struct game *game, int32_t left_on);

/* For `turn N` and `N after`, up to the turn `now`. */
void raise_timed_triggers(struct game *game, int32_t now);
bool timed_trigger_is_due(const struct game *game, int32_t now);

/* For the plates whose coverage has changed since the last call. */
void raise_plate_triggers(struct game *game);

/* Sets a timer for each event that comes some turns after `id`, which fired on turn `fired_on`. */
void start_timers(struct game *game, const char *id, int32_t fired_on, gr_point at);

/* Whether an event has fired, and cannot again. */
static inline bool is_event_spent(const struct game *game, size_t event)
{
    return game->events.fired[event] && !game_level(game)->events.at[event].repeats;
}

#endif
