/* Walks a traveller through an atlas. Each leg is found among nodes, then filled in with cells. */
#include "game/journey.h"

enum {
    GOODS_COMPARED = 256, /* in looking for the nearest of a region's many */
    LINK_BITS = 24
};

enum wish { WISH_NODE, WISH_KEY, WISH_SPARE_KEY, WISH_PRIZE, WISH_EXIT };

struct aim {
    enum wish wish;
    uint32_t node;
    const struct item_kind *key;
};

/* What the journey knows of a node. */
struct note {
    bool entered;
    uint32_t taken;  /* goods, which are moved to the front of the node's own */
    uint32_t passed; /* of the goods before this one, none that is left is wanted by `sought` */
    struct aim sought;
    uint32_t leg;  /* for which the next two were last found */
    uint64_t cost; /* harm above LINK_BITS, and the links followed below */
    const struct link *by;
};

struct lead {
    uint64_t cost;
    uint32_t node;
};

struct journey {
    struct atlas *atlas;
    struct traveller traveller;
    struct solution *solution;
    uint32_t node, leg;
    gr_point at;
    struct note *notes;
    LIST(struct lead) leads; /* a binary heap, cheapest first */
    LIST(const struct link *) way;
};

/* ---- Finding a leg --------------------------------------------------------------------------- */

static void push_lead(struct journey *journey, struct lead lead)
{
    LIST_ADD(journey->leads, lead);
    struct lead *heap = journey->leads.at;
    size_t i = journey->leads.count - 1;
    for (; i > 0 && heap[(i - 1) / 2].cost > lead.cost; i = (i - 1) / 2)
        heap[i] = heap[(i - 1) / 2];
    heap[i] = lead;
}

static struct lead pop_lead(struct journey *journey)
{
    struct lead *heap = journey->leads.at;
    const size_t count = --journey->leads.count;
    const struct lead cheapest = heap[0];
    size_t i = 0;
    for (size_t child = 1; child < count; i = child, child = 2 * i + 1) {
        child += child + 1 < count && heap[child + 1].cost < heap[child].cost;
        if (heap[child].cost >= heap[count].cost)
            break;
        heap[i] = heap[child];
    }
    heap[i] = heap[count];
    return cheapest;
}

static bool is_wanted(struct aim aim, const struct item_kind *kind)
{
    return (aim.wish == WISH_KEY && kind == aim.key) ||
           (aim.wish == WISH_SPARE_KEY && kind->effect == EFFECT_KEY) ||
           (aim.wish == WISH_PRIZE && kind->effect == EFFECT_PRIZE);
}

/* It carries on from the last look with the same aim, so that many goods are passed only once. */
static uint32_t first_wanted(const struct node *node, struct note *note, struct aim aim)
{
    if (note->passed < note->taken || note->sought.wish != aim.wish || note->sought.key != aim.key)
        note->passed = note->taken;
    note->sought = aim;
    while (note->passed < node->goods_count && !is_wanted(aim, node->goods[note->passed].kind))
        note->passed++;
    return note->passed;
}

static struct item_placement *nearest_wanted(struct journey *journey, uint32_t number,
                                             struct aim aim)
{
    const struct node *node = &journey->atlas->nodes.at[number];
    const uint32_t first = first_wanted(node, &journey->notes[number], aim);
    const uint32_t end = first + (journey->solution ? GOODS_COMPARED : 1);
    struct item_placement *nearest = NULL;
    for (uint32_t i = first; i < node->goods_count && i < end; i++) {
        struct item_placement *item = &node->goods[i];
        if (is_wanted(aim, item->kind) && (!nearest || steps_between(journey->at, item->at) <
                                                           steps_between(journey->at, nearest->at)))
            nearest = item;
    }
    return nearest;
}

static bool fulfils(struct journey *journey, uint32_t node, struct aim aim)
{
    if (aim.wish == WISH_NODE)
        return node == aim.node;
    if (aim.wish == WISH_EXIT)
        return journey->atlas->nodes.at[node].has_exit;
    return nearest_wanted(journey, node, aim) != NULL;
}

static int32_t harm_now(const struct journey *journey, uint32_t number)
{
    const struct node *node = &journey->atlas->nodes.at[number];
    return journey->notes[number].entered && node_springs(node) ? 0 : node_harm(node);
}

static void follow_links(struct journey *journey, struct lead lead, struct aim aim)
{
    const struct node *nodes = journey->atlas->nodes.at;
    for (uint32_t i = 0; i < nodes[lead.node].link_count; i++) {
        const struct link *link = &nodes[lead.node].links[i];
        struct note *note = &journey->notes[link->to];
        const int32_t harm = harm_now(journey, link->to);
        const uint64_t cost = lead.cost + ((uint64_t)harm << LINK_BITS) + 1;
        if ((nodes[link->to].key && !note->entered && link->to != aim.node) ||
            (harm > 0 && aim.wish == WISH_SPARE_KEY) ||
            (note->leg == journey->leg && note->cost <= cost))
            continue;
        note->leg = journey->leg;
        note->cost = cost;
        note->by = link;
        push_lead(journey, (struct lead){cost, link->to});
    }
}

/* Dijkstra's search. It returns the cheapest node that fulfils the aim, or NO_NODE. */
static uint32_t find_leg(struct journey *journey, struct aim aim)
{
    journey->notes[journey->node].leg = ++journey->leg;
    journey->notes[journey->node].cost = 0;
    journey->leads.count = 0;
    push_lead(journey, (struct lead){0, journey->node});
    while (journey->leads.count > 0) {
        const struct lead lead = pop_lead(journey);
        if (lead.cost > journey->notes[lead.node].cost)
            continue;
        if (fulfils(journey, lead.node, aim))
            return lead.node;
        follow_links(journey, lead, aim);
    }
    return NO_NODE;
}

/* ---- Walking it ------------------------------------------------------------------------------ */

static void record(struct journey *journey, struct directive directive)
{
    if (journey->solution)
        LIST_ADD(journey->solution->list, directive);
}

static void step_to(struct journey *journey, gr_point cell)
{
    record(journey,
           (struct directive){COMMAND_STEP, command_step(journey->at, cell).direction, NULL});
    journey->at = cell;
}

/* To a cell of the node that it is in. */
static void stroll_to(struct journey *journey, gr_point cell)
{
    if (journey->solution && !gr_point_equal(journey->at, cell)) {
        gr_path *path = ground_path(journey->atlas->ground, journey->atlas->layer);
        must_fit(gr_path_find(path, journey->at, cell));
        size_t count;
        const gr_point *points = gr_path_points(path, &count);
        for (size_t i = 1; i < count; i++)
            step_to(journey, points[i]);
    }
    journey->at = cell;
}

static void cross(struct journey *journey, const struct link *link)
{
    const struct node *node = &journey->atlas->nodes.at[link->to];
    const int32_t harm = harm_now(journey, link->to);
    stroll_to(journey, link->leave);
    for (const struct item_kind *remedy; (remedy = traveller_brace(&journey->traveller, harm));)
        record(journey, (struct directive){.type = COMMAND_USE, .item = remedy});
    step_to(journey, link->enter);
    if (node->key && !journey->notes[link->to].entered)
        traveller_give(&journey->traveller, node->key, -1);
    journey->traveller.hp -= harm;
    journey->notes[link->to].entered = true;
    journey->node = link->to;
}

/* False if nothing in reach fulfils the aim, or the way there kills. */
static bool travel(struct journey *journey, struct aim aim)
{
    const uint32_t end = find_leg(journey, aim);
    if (end == NO_NODE)
        return false;
    journey->way.count = 0;
    for (uint32_t node = end; node != journey->node; node = journey->notes[node].by->from)
        LIST_ADD(journey->way, journey->notes[node].by);
    while (journey->way.count > 0 && journey->traveller.hp > 0)
        cross(journey, journey->way.at[--journey->way.count]);
    return journey->traveller.hp > 0;
}

static void take(struct journey *journey, struct item_placement *item)
{
    struct item_placement *first =
        &journey->atlas->nodes.at[journey->node].goods[journey->notes[journey->node].taken++];
    const struct item_placement taken = *item;
    *item = *first;
    *first = taken;
    stroll_to(journey, taken.at);
    traveller_give(&journey->traveller, taken.kind, taken.kind->count);
}

static bool fetch(struct journey *journey, struct aim aim)
{
    if (!travel(journey, aim))
        return false;
    take(journey, nearest_wanted(journey, journey->node, aim));
    return true;
}

static bool visit(struct journey *journey, gr_point stop)
{
    const uint32_t number = atlas_node_at(journey->atlas, stop);
    const struct node *node = &journey->atlas->nodes.at[number];
    const bool needs_key = node->key && !journey->notes[number].entered &&
                           traveller_count(&journey->traveller, node->key) == 0;
    if ((needs_key && !fetch(journey, (struct aim){WISH_KEY, .key = node->key})) ||
        !travel(journey, (struct aim){WISH_NODE, .node = number}))
        return false;
    for (uint32_t i = journey->notes[number].taken; i < node->goods_count; i++) {
        if (gr_point_equal(node->goods[i].at, stop)) {
            take(journey, &node->goods[i]);
            break;
        }
    }
    return true;
}

static bool win(struct journey *journey, const struct cells *stops)
{
    LIST_EACH (stop, stops->list)
        if (!visit(journey, *stop))
            return false;
    while (fetch(journey, (struct aim){.wish = WISH_PRIZE}))
        continue;
    while (journey->atlas->floor->level->next &&
           fetch(journey, (struct aim){.wish = WISH_SPARE_KEY}))
        continue;
    if (!travel(journey, (struct aim){.wish = WISH_EXIT}))
        return false;
    stroll_to(journey, journey->atlas->nodes.at[journey->node].at);
    record(journey, (struct directive){.type = COMMAND_DESCEND});
    return true;
}

bool journey_make(struct atlas *atlas, const struct cells *stops, struct traveller *traveller,
                  struct solution *solution)
{
    const size_t length_before = solution ? solution->list.count : 0;
    struct journey journey = {
        .atlas = atlas,
        .traveller = traveller_copy(traveller),
        .solution = solution,
        .node = atlas->start,
        .at = atlas->floor->start,
        .notes = allocate(atlas->nodes.count, sizeof *journey.notes),
    };
    const bool won = win(&journey, stops);
    traveller_free(won ? traveller : &journey.traveller);
    if (won)
        *traveller = journey.traveller;
    else if (solution)
        solution->list.count = length_before;
    free(journey.notes);
    free(journey.leads.at);
    free(journey.way.at);
    return won;
}

int64_t journey_least_harm(struct atlas *atlas)
{
    struct journey journey = {.atlas = atlas, .node = atlas->start};
    journey.notes = allocate(atlas->nodes.count, sizeof *journey.notes);
    for (size_t i = atlas->first_gate; i < atlas->nodes.count; i++)
        journey.notes[i].entered = atlas->nodes.at[i].key != NULL;
    const uint32_t end = find_leg(&journey, (struct aim){.wish = WISH_EXIT});
    const int64_t harm = (int64_t)(journey.notes[end].cost >> LINK_BITS);
    free(journey.notes);
    free(journey.leads.at);
    return harm;
}
