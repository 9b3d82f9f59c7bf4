/* Opens and shuts locks, at a cost that depends only on what lies behind them. */
#include "game/siege.h"

#include "game/memo.h"

static size_t item_number(const struct siege *siege, const struct item_kind *kind)
{
    return (size_t)(kind - siege->atlas->floor->level->items.at);
}

size_t siege_key(const struct siege *siege, uint32_t lock)
{
    return item_number(siege, siege->atlas->nodes.at[lock].key);
}

/* Counts what a node holds in, or with a `sign` of -1 out again. */
static void tally(struct siege *siege, const struct node *node, int32_t sign)
{
    for (uint32_t i = 0; i < node->goods_count; i++) {
        const struct item_kind *kind = node->goods[i].kind;
        siege->keys[item_number(siege, kind)] += (int64_t)sign * kind->count;
        siege->prizes += kind->effect == EFFECT_PRIZE ? sign : 0;
    }
    siege->exits += node->has_exit ? sign : 0;
}

static void reach(struct siege *siege, uint32_t node)
{
    siege->standing[node] = STANDING_REACHED;
    LIST_ADD(siege->reached, node);
}

static void spread(struct siege *siege, uint32_t from)
{
    const struct node *nodes = siege->atlas->nodes.at;
    size_t next = siege->reached.count;
    for (reach(siege, from); next < siege->reached.count; next++) {
        const struct node *node = &nodes[siege->reached.at[next]];
        tally(siege, node, 1);
        siege->steps += node->link_count + node->goods_count;
        for (uint32_t i = 0; i < node->link_count; i++) {
            const uint32_t to = node->links[i].to;
            if (siege->standing[to] != STANDING_BEYOND)
                continue;
            if (nodes[to].key) {
                siege->standing[to] = STANDING_FACING;
                LIST_ADD(siege->facing, to);
            } else {
                reach(siege, to);
            }
        }
    }
}

struct siege siege_new(const struct atlas *atlas, const struct traveller *traveller)
{
    const struct level *level = atlas->floor->level;
    struct siege siege = {.atlas = atlas};
    siege.standing = allocate(atlas->nodes.count, sizeof *siege.standing);
    siege.keys = allocate(level->items.count, sizeof *siege.keys);
    LIST_EACH (stack, traveller->pack) {
        const struct item_kind *kind = level_item(level, stack->kind->is.id);
        if (kind)
            siege.keys[item_number(&siege, kind)] = stack->count;
    }
    if (atlas->start != NO_NODE)
        spread(&siege, atlas->start);
    return siege;
}

void siege_free(struct siege *siege)
{
    free(siege->standing);
    free(siege->reached.at);
    free(siege->facing.at);
    free(siege->breaches.at);
    free(siege->keys);
}

void siege_open(struct siege *siege, size_t slot)
{
    const uint32_t lock = siege->facing.at[slot];
    siege->facing.at[slot] = siege->facing.at[--siege->facing.count];
    LIST_ADD(siege->breaches,
             (struct breach){lock, slot, siege->reached.count, siege->facing.count});
    siege->keys[siege_key(siege, lock)]--;
    siege->fingerprint ^= memo_fact(lock, 0);
    spread(siege, lock);
}

void siege_undo(struct siege *siege)
{
    const struct breach breach = siege->breaches.at[--siege->breaches.count];
    while (siege->facing.count > breach.facing)
        siege->standing[siege->facing.at[--siege->facing.count]] = STANDING_BEYOND;
    while (siege->reached.count > breach.reached) {
        const uint32_t node = siege->reached.at[--siege->reached.count];
        siege->standing[node] = STANDING_BEYOND;
        tally(siege, &siege->atlas->nodes.at[node], -1);
    }
    siege->fingerprint ^= memo_fact(breach.lock, 0);
    siege->keys[siege_key(siege, breach.lock)]++;
    siege->standing[breach.lock] = STANDING_FACING;
    siege->facing.at[siege->facing.count++] = siege->facing.at[breach.slot];
    siege->facing.at[breach.slot] = breach.lock;
}

bool siege_is_won(const struct siege *siege)
{
    return siege->exits > 0 && siege->prizes == siege->atlas->prizes;
}
