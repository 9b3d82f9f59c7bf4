/*
 * What tells one position from another, as a list of hashed facts: this cell is that terrain, that
 * event has happened, and so on. Two positions with the same facts play alike, but for the player's
 * cell, health, and time left before a deadline, which are given apart.
 */
#ifndef SOLVER_FACTS_H
#define SOLVER_FACTS_H

#include "solver/position.h"
#include "solver/relevance.h"

enum { NO_DEADLINE = INT32_MAX };

/* How the passing of turns matters in a position. Slack is the time that can still be wasted. */
struct urgency {
    bool counts_turns;  /* something is due at an exact time, so that every turn is a move */
    int32_t slack;      /* the turns until the first deadline on any level, or NO_DEADLINE */
    int32_t slack_here; /* the same, for the deadlines of this level alone */
};

struct deadline {
    int32_t left;
    uint64_t event;
};

struct facts {
    GR_LIST(uint64_t) list; /* the facts of the player and this floor, the clock aside */
    uint64_t hash;          /* of those, the clock and the kept floors */
    int32_t achievements;   /* how many items have been taken here, and named events have fired */
    struct urgency urgency;
    GR_LIST(struct deadline) deadlines;
};

void facts_free(struct facts *facts);

/* Lists the facts of a game that stage_compare or stage_tidy has prepared. */
void facts_gather(struct facts *facts, const struct relevance *relevance, const struct game *game,
                  const struct part_store *store, part_id kept);

/* Returns the hash of a floor that has just been left. It overwrites `facts`. */
uint64_t hash_kept_floor(struct facts *facts, const struct relevance *relevance,
                         const struct game *kept);

bool has_sleeper(const struct game *game);

/* Whether one of the level's events may yet fire, and would make a difference. */
bool event_is_live(const struct relevance *relevance, const struct game *game, size_t event);

#endif
