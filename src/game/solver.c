/* Settles keys and locks first, with harm left aside, and then looks for a win that is survived. */
#include "game/solver.h"

#include <string.h>

#include "game/gauntlet.h"

bool proof_reaches(const struct proof *proof, gr_point cell)
{
    return !proof->atlas || proof->locks.reachable[atlas_node_at(proof->atlas, cell)];
}

/* ---- Why it cannot be won -------------------------------------------------------------------- */

struct trail {
    LIST(uint32_t) nodes;
};

/*
 * Searches back from nodes that are out of reach, through any lock, to the first lock that the
 * player can get to. NO_NODE if there is none.
 */
static uint32_t find_barrier(const struct proof *proof, struct trail *trail)
{
    const struct atlas *atlas = proof->atlas;
    bool *seen = allocate(atlas->nodes.count, sizeof *seen);
    uint32_t barrier = NO_NODE;
    for (size_t next = 0; next < trail->nodes.count && barrier == NO_NODE; next++) {
        const struct node *node = &atlas->nodes.at[trail->nodes.at[next]];
        for (uint32_t i = 0; i < node->link_count; i++) {
            const struct link *link = &node->links[i];
            if (proof->locks.reachable[link->to])
                barrier = link->from;
            else if (!seen[link->to])
                LIST_ADD(trail->nodes, link->to);
            seen[link->to] = true;
        }
    }
    free(seen);
    return barrier;
}

static enum verdict blame_lock(struct proof *proof, const struct node *lock,
                               const struct traveller *traveller)
{
    enum verdict verdict = VERDICT_NO_KEY;
    proof->blame = lock->at;
    LIST_EACH (item, proof->atlas->floor->items) {
        if (item->kind != lock->key)
            continue;
        if (!proof_reaches(proof, item->at)) {
            proof->key = item->at;
            return VERDICT_KEY_OUT_OF_REACH;
        }
        verdict = VERDICT_TOO_FEW_KEYS;
    }
    return traveller_count(traveller, lock->key) > 0 ? VERDICT_TOO_FEW_KEYS : verdict;
}

/* Lists the exits if none can be reached, or else a prize that cannot be. */
static enum verdict find_unreached_goals(struct proof *proof, struct trail *goals)
{
    const struct atlas *atlas = proof->atlas;
    bool exit_reached = false;
    for (uint32_t i = 0; i < atlas->nodes.count; i++) {
        if (atlas->nodes.at[i].has_exit) {
            LIST_ADD(goals->nodes, i);
            exit_reached |= proof->locks.reachable[i];
        }
    }
    if (!exit_reached)
        return VERDICT_EXIT_WALLED_OFF;
    goals->nodes.count = 0;
    LIST_EACH (item, atlas->floor->items) {
        if (item->kind->effect == EFFECT_PRIZE && !proof_reaches(proof, item->at)) {
            proof->blame = item->at;
            LIST_ADD(goals->nodes, atlas_node_at(atlas, item->at));
            return VERDICT_PRIZE_WALLED_OFF;
        }
    }
    return VERDICT_TOO_FEW_KEYS; /* each can be reached, but not all with the same keys */
}

static enum verdict find_cause(struct proof *proof, const struct traveller *traveller)
{
    struct trail goals = {0};
    const enum verdict verdict = find_unreached_goals(proof, &goals);
    const uint32_t barrier = find_barrier(proof, &goals);
    free(goals.nodes.at);
    return barrier == NO_NODE ? verdict
                              : blame_lock(proof, &proof->atlas->nodes.at[barrier], traveller);
}

/* ---- Surviving it ---------------------------------------------------------------------------- */

static bool can_harm(const struct floor *floor)
{
    for (size_t i = 0; i < floor->level->terrains.count; i++)
        if (floor->level->terrains.at[i].harm > 0 &&
            memchr(floor->terrain, (int)i, floor_area(floor)))
            return true;
    return false;
}

/* Where nothing harms, the walk is sure to win, and is made only if someone wants its outcome. */
static bool walk_safely(struct atlas *atlas, const struct cells *locks, struct traveller *traveller,
                        struct solution *solution)
{
    return (!solution && !atlas->floor->level->next) ||
           journey_make(atlas, locks, traveller, solution);
}

static bool win_unhurt(const struct proof *proof, struct traveller *traveller,
                       struct solution *solution)
{
    if (!can_harm(proof->atlas->floor))
        return walk_safely(proof->atlas, &proof->locks.winning, traveller, solution);
    struct atlas *atlas = atlas_new(proof->atlas->floor, proof->ground, HARM_SHUNNED);
    if (!atlas)
        return false;
    struct lock_findings locks = locks_search(atlas, traveller, false);
    const bool won =
        locks.can_win == ANSWER_YES && walk_safely(atlas, &locks.winning, traveller, solution);
    lock_findings_free(&locks);
    atlas_free(atlas);
    return won;
}

/* All that is carried or lies on the floor. */
struct healing {
    int64_t total;
    int32_t last_power;
    bool mixed; /* it is not all of one power */
};

static void add_healing(struct healing *healing, struct stack stack)
{
    if (stack.kind->effect != EFFECT_HEAL || stack.count == 0)
        return;
    healing->mixed |= healing->total > 0 && healing->last_power != stack.kind->power;
    healing->last_power = stack.kind->power;
    healing->total += (int64_t)stack.count * stack.kind->power;
}

static struct healing find_healing(const struct floor *floor, const struct traveller *traveller)
{
    struct healing healing = {0};
    LIST_EACH (stack, traveller->pack)
        add_healing(&healing, *stack);
    LIST_EACH (item, floor->items)
        add_healing(&healing, (struct stack){item->kind, item->kind->count});
    return healing;
}

static enum verdict win_hurt(struct atlas *atlas, const struct cells *locks,
                             struct traveller *traveller, struct solution *solution)
{
    if (journey_make(atlas, locks, traveller, solution))
        return VERDICT_WINNABLE;
    const struct healing healing = find_healing(atlas->floor, traveller);
    if (journey_least_harm(atlas) >= traveller->hp + healing.total)
        return VERDICT_DEADLY;
    struct cells stops = {0};
    const enum answer answer = gauntlet_search(atlas, traveller, &stops);
    const bool won = answer == ANSWER_YES && journey_make(atlas, &stops, traveller, solution);
    free(stops.list.at);
    if (won)
        return VERDICT_WINNABLE;
    /* The search heals with the weakest first, and another order might waste less. */
    return answer == ANSWER_NO && !healing.mixed ? VERDICT_DEADLY : VERDICT_UNKNOWN;
}

static enum verdict judge(struct proof *proof, struct traveller *traveller,
                          struct solution *solution)
{
    if (proof->locks.can_win == ANSWER_UNKNOWN)
        return VERDICT_UNKNOWN;
    if (proof->locks.can_win == ANSWER_NO)
        return find_cause(proof, traveller);
    if (win_unhurt(proof, traveller, solution))
        return VERDICT_WINNABLE;
    struct atlas *atlas = atlas_new(proof->atlas->floor, proof->ground, HARM_GATED);
    const enum verdict verdict =
        atlas ? win_hurt(atlas, &proof->locks.winning, traveller, solution) : VERDICT_UNKNOWN;
    atlas_free(atlas);
    return verdict;
}

struct proof proof_make(struct floor *floor, struct traveller *traveller, struct solution *solution)
{
    struct proof proof = {
        .verdict = VERDICT_UNKNOWN, .blame = floor->exit, .ground = ground_new(floor)};
    proof.atlas = atlas_new(floor, proof.ground, HARM_IGNORED);
    if (proof.atlas) {
        proof.locks = locks_search(proof.atlas, traveller, true);
        proof.verdict = judge(&proof, traveller, solution);
    }
    return proof;
}

void proof_free(struct proof *proof)
{
    lock_findings_free(&proof->locks);
    atlas_free(proof->atlas);
    ground_free(proof->ground);
}
