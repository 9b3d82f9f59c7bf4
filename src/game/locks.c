/*
 * Searches the orders in which locks can be opened, depth first, meeting each set of open locks
 * once.
 *
 * Opening a lock never puts anything out of reach, so a level can be lost exactly if some order
 * ends with no key for any lock in reach, and no win. Two rules keep the 2^n sets of n locks to a
 * few:
 *
 * - With a key in hand for every shut lock of a kind, those keys have no better use. One such lock
 *   is opened, and nothing else is tried.
 * - Twins are locks of one kind, from the same regions into dead ends that hold the same. Which of
 *   them are open makes no difference, only how many, so they are opened in one order.
 */
#include "game/locks.h"

#include <string.h>

#include "game/memo.h"
#include "game/siege.h"

enum { STEPS_FOR_A_POSITION = 32 }; /* charged for remembering it, which also bounds memory */

/* The slots of `facing` that are still to be tried from one position. */
struct choices {
    size_t next, end;
};

struct search {
    struct siege siege;
    struct lock_findings findings;
    bool thorough;
    bool *hoped;   /* for each node: whether it could be reached if keys were never used up */
    size_t unseen; /* of those, how many have not yet been reached */
    int64_t *shut; /* for each kind of key, its hoped-for locks that are shut */
    uint32_t *elder, *younger; /* for each lock, the twins before and after it, or NO_NODE */
    struct memo met;
    LIST(struct choices) stack;
};

/* ---- Before the search ----------------------------------------------------------------------- */

/* Fills in `hoped`, and says whether even that would win. It leaves the siege as it was. */
static bool hope(struct search *search)
{
    struct siege *siege = &search->siege;
    for (size_t opened = SIZE_MAX; opened != siege->breaches.count;) {
        opened = siege->breaches.count;
        for (size_t slot = 0; slot < siege->facing.count;) {
            const size_t key = siege_key(siege, siege->facing.at[slot]);
            if (siege->keys[key] + search->shut[key] > 0) {
                search->shut[key]++;
                siege_open(siege, slot);
            } else {
                slot++;
            }
        }
    }
    LIST_EACH (node, siege->reached)
        search->hoped[*node] = true;
    search->unseen = siege->reached.count;
    const bool won = siege_is_won(siege);
    while (siege->breaches.count > 0)
        siege_undo(siege);
    return won;
}

static bool is_dead_end(const struct atlas *atlas, uint32_t node)
{
    return node < atlas->first_gate && node != atlas->start &&
           atlas->nodes.at[node].link_count == 1;
}

/* A fingerprint that twins share. It is a sum, so that order does not count but number does. */
static uint64_t likeness(const struct siege *siege, uint32_t lock)
{
    enum { ITS_KEY, A_NEIGHBOUR, AN_EXIT, AN_ITEM };
    const struct atlas *atlas = siege->atlas;
    const struct node *gate = &atlas->nodes.at[lock];
    uint64_t sum = memo_fact(ITS_KEY, (uint32_t)siege_key(siege, lock));
    for (uint32_t i = 0; i < gate->link_count; i++) {
        const struct node *beside = &atlas->nodes.at[gate->links[i].to];
        if (!is_dead_end(atlas, gate->links[i].to)) {
            sum += memo_fact(A_NEIGHBOUR, gate->links[i].to);
            continue;
        }
        sum += beside->has_exit ? memo_fact(AN_EXIT, 0) : 0;
        for (uint32_t j = 0; j < beside->goods_count; j++)
            if (beside->goods[j].kind->effect != EFFECT_HEAL)
                sum += memo_fact(AN_ITEM,
                                 (uint32_t)(beside->goods[j].kind - atlas->floor->level->items.at));
    }
    return sum;
}

static void find_twins(struct search *search)
{
    const struct atlas *atlas = search->siege.atlas;
    struct memo youngest = {0};
    for (uint32_t lock = atlas->first_gate; lock < atlas->nodes.count; lock++) {
        if (!atlas->nodes.at[lock].key)
            continue;
        int32_t *twin = memo_entry(&youngest, likeness(&search->siege, lock));
        search->elder[lock] = (uint32_t)*twin;
        search->younger[*twin] = lock;
        *twin = (int32_t)lock;
    }
    memo_free(&youngest);
}

/* ---- The search ------------------------------------------------------------------------------ */

static void see(struct search *search, uint32_t node)
{
    search->unseen -= !search->findings.reachable[node];
    search->findings.reachable[node] = true;
}

/* Whatever is reached through a lock, its like could be reached through any of its twins. */
static void see_twins(struct search *search, uint32_t lock)
{
    const struct atlas *atlas = search->siege.atlas;
    for (uint32_t twin = search->younger[lock];
         twin != NO_NODE && !search->findings.reachable[twin]; twin = search->younger[twin]) {
        const struct node *gate = &atlas->nodes.at[twin];
        see(search, twin);
        for (uint32_t i = 0; i < gate->link_count; i++)
            if (is_dead_end(atlas, gate->links[i].to))
                see(search, gate->links[i].to);
    }
}

static bool has_keys_for_all(const struct search *search, size_t key)
{
    return search->siege.keys[key] > 0 && search->siege.keys[key] >= search->shut[key];
}

static bool is_worth_trying(const struct search *search, uint32_t lock)
{
    const struct siege *siege = &search->siege;
    const size_t key = siege_key(siege, lock);
    const uint32_t elder = search->elder[lock];
    const bool has_its_turn = elder == NO_NODE || siege->standing[elder] == STANDING_REACHED;
    return has_keys_for_all(search, key) || (siege->keys[key] > 0 && has_its_turn);
}

static struct choices list_choices(struct search *search)
{
    struct siege *siege = &search->siege;
    struct choices choices = {0, 0};
    for (size_t slot = 0; slot < siege->facing.count; slot++) {
        const uint32_t lock = siege->facing.at[slot];
        const size_t key = siege_key(siege, lock);
        siege->steps++;
        if (has_keys_for_all(search, key))
            return (struct choices){slot, slot + 1};
        if (siege->keys[key] > 0)
            choices.end = slot + 1;
    }
    return choices;
}

static void note_order(const struct siege *siege, enum answer *answer, struct cells *order)
{
    if (*answer != ANSWER_UNKNOWN)
        return;
    *answer = ANSWER_YES;
    LIST_EACH (breach, siege->breaches)
        LIST_ADD(order->list, siege->atlas->nodes.at[breach->lock].at);
}

/* Takes note of a new position, in which the nodes from `first` on have just been reached. */
static void arrive(struct search *search, size_t first)
{
    struct siege *siege = &search->siege;
    struct lock_findings *findings = &search->findings;
    for (size_t i = first; i < siege->reached.count; i++)
        see(search, siege->reached.at[i]);

    const bool won = siege_is_won(siege);
    const struct choices choices =
        won && search->unseen == 0 ? (struct choices){0, 0} : list_choices(search);
    if (won)
        note_order(siege, &findings->can_win, &findings->winning);
    else if (choices.end == 0)
        note_order(siege, &findings->can_lose, &findings->losing);
    LIST_ADD(search->stack, choices);
}

static void try_next_choice(struct search *search)
{
    struct siege *siege = &search->siege;
    struct choices *choices = &search->stack.at[search->stack.count - 1];
    const size_t slot = choices->next++;
    const uint32_t lock = siege->facing.at[slot];
    const size_t key = siege_key(siege, lock);
    siege->steps++;
    if (!is_worth_trying(search, lock))
        return;
    int32_t *met = memo_entry(&search->met, siege->fingerprint ^ memo_fact(lock, 0));
    if (*met)
        return;
    *met = true;

    const size_t first = siege->reached.count;
    siege->steps += STEPS_FOR_A_POSITION;
    search->shut[key]--;
    see_twins(search, lock);
    siege_open(siege, slot);
    arrive(search, first);
}

static void back_up(struct search *search)
{
    struct siege *siege = &search->siege;
    if (--search->stack.count == 0)
        return;
    search->shut[siege_key(siege, siege->breaches.at[siege->breaches.count - 1].lock)]++;
    siege_undo(siege);
}

static bool knows_enough(const struct search *search)
{
    const struct lock_findings *findings = &search->findings;
    return findings->can_win != ANSWER_UNKNOWN &&
           (!search->thorough || (findings->can_lose != ANSWER_UNKNOWN && search->unseen == 0));
}

static void run(struct search *search)
{
    struct lock_findings *findings = &search->findings;
    arrive(search, 0);
    while (search->stack.count > 0 && !knows_enough(search)) {
        if (search->siege.steps > SEARCH_BUDGET) {
            for (size_t i = 0; i < search->siege.atlas->nodes.count; i++)
                findings->reachable[i] = search->hoped[i];
            return;
        }
        const struct choices *choices = &search->stack.at[search->stack.count - 1];
        if (choices->next < choices->end)
            try_next_choice(search);
        else
            back_up(search);
    }
    findings->can_win = findings->can_win == ANSWER_YES ? ANSWER_YES : ANSWER_NO;
    findings->can_lose = findings->can_lose == ANSWER_YES ? ANSWER_YES : ANSWER_NO;
}

/* ---- After the search ------------------------------------------------------------------------ */

/* Whether opening these locks in turn, but for the one at `skipped`, is possible and wins. */
static bool wins_without(struct siege *siege, const struct cells *order, size_t skipped)
{
    while (siege->breaches.count > 0)
        siege_undo(siege);
    for (size_t i = 0; i < order->list.count; i++) {
        if (i == skipped)
            continue;
        const uint32_t lock = atlas_node_at(siege->atlas, order->list.at[i]);
        if (siege->standing[lock] != STANDING_FACING || siege->keys[siege_key(siege, lock)] <= 0)
            return false;
        size_t slot = 0;
        while (siege->facing.at[slot] != lock)
            slot++;
        siege->steps += (int64_t)slot;
        siege_open(siege, slot);
    }
    return siege_is_won(siege);
}

/* Drops locks that the win does not need. That is only a courtesy, so it gets little time. */
static void trim(struct siege *siege, struct cells *order)
{
    const int64_t limit = siege->steps + SEARCH_BUDGET / 1000;
    for (size_t i = order->list.count; i-- > 0 && siege->steps < limit;)
        if (wins_without(siege, order, i))
            memmove(&order->list.at[i], &order->list.at[i + 1],
                    (--order->list.count - i) * sizeof *order->list.at);
}

struct lock_findings locks_search(const struct atlas *atlas, const struct traveller *traveller,
                                  bool thorough)
{
    const size_t nodes = atlas->nodes.count;
    struct search search = {
        .siege = siege_new(atlas, traveller),
        .findings = {.can_win = ANSWER_UNKNOWN,
                     .can_lose = ANSWER_UNKNOWN,
                     .reachable = allocate(nodes, sizeof(bool))},
        .thorough = thorough,
        .hoped = allocate(nodes, sizeof *search.hoped),
        .shut = allocate(atlas->floor->level->items.count, sizeof *search.shut),
        .elder = allocate(nodes, sizeof *search.elder),
        .younger = allocate(nodes, sizeof *search.younger),
    };
    if (!hope(&search))
        search.findings.can_win = ANSWER_NO;
    find_twins(&search);
    run(&search);
    trim(&search.siege, &search.findings.winning);

    siege_free(&search.siege);
    memo_free(&search.met);
    free(search.hoped);
    free(search.shut);
    free(search.elder);
    free(search.younger);
    free(search.stack.at);
    return search.findings;
}

void lock_findings_free(struct lock_findings *findings)
{
    free(findings->winning.list.at);
    free(findings->losing.list.at);
    free(findings->reachable);
}
