/* Each leg of the walk is found among nodes, and then played cell by cell. */
#include "solver/region_walk.h"

#include "rules/inventory.h"
#include "rules/movement.h"
#include "solver/heap.h"

enum {
    ITEMS_COMPARED = 256, /* the most that are compared in looking for a region's nearest item */
    MOST_LIVES = 4,
    LINK_BITS = 24
};

enum goal_type { GOAL_NODE, GOAL_KEY, GOAL_SPARE_KEY, GOAL_PRIZE, GOAL_EXIT };

struct goal {
    enum goal_type type;
    uint32_t node;
    const struct item_kind *key;
};

/* What the walk knows of a node. */
struct node_state {
    bool entered;
    uint32_t taken;  /* how many items are taken; they are moved to the front of the list */
    uint32_t passed; /* no item before this index is both left and wanted by `last_goal` */
    struct goal last_goal;
    uint32_t leg;  /* the leg for which `cost` and `by` were last set */
    uint64_t cost; /* harm above LINK_BITS, and the links followed below */
    const struct link *by;
};

struct walk {
    struct region_graph *graph;
    struct game *game;
    struct solution *solution;
    uint32_t node, leg;
    struct node_state *states;
    struct heap open_set;
    GR_LIST(const struct link *) path;
};

/* ---- Finding a leg --------------------------------------------------------------------------- */

static bool is_wanted(struct goal goal, const struct item_kind *kind)
{
    return (goal.type == GOAL_KEY && kind == goal.key) ||
           (goal.type == GOAL_SPARE_KEY && kind->effect == EFFECT_KEY) ||
           (goal.type == GOAL_PRIZE && kind->effect == EFFECT_PRIZE);
}

/*
 * Returns the index of a node's first wanted item. It resumes the last look that had the same goal,
 * so that a long list is gone through only once.
 */
static uint32_t first_wanted(const struct node *node, struct node_state *state, struct goal goal)
{
    if (state->passed < state->taken || state->last_goal.type != goal.type ||
        state->last_goal.key != goal.key)
        state->passed = state->taken;
    state->last_goal = goal;
    while (state->passed < node->item_count && !is_wanted(goal, node->items[state->passed].kind))
        state->passed++;
    return state->passed;
}

static struct item_placement *nearest_wanted(struct walk *walk, uint32_t number, struct goal goal)
{
    const struct node *node = &walk->graph->nodes.at[number];
    const uint32_t first = first_wanted(node, &walk->states[number], goal);
    const uint32_t end = first + ITEMS_COMPARED;
    struct item_placement *nearest = NULL;
    for (uint32_t i = first; i < node->item_count && i < end; i++) {
        struct item_placement *item = &node->items[i];
        if (is_wanted(goal, item->kind) &&
            (!nearest || steps_between(walk->game->floor, walk->game->player.at, item->at) <
                             steps_between(walk->game->floor, walk->game->player.at, nearest->at)))
            nearest = item;
    }
    return nearest;
}

static bool meets_goal(struct walk *walk, uint32_t node, struct goal goal)
{
    if (goal.type == GOAL_NODE)
        return node == goal.node;
    if (goal.type == GOAL_EXIT)
        return walk->graph->nodes.at[node].has_exit;
    return nearest_wanted(walk, node, goal) != NULL;
}

static int32_t harm_now(const struct walk *walk, uint32_t number)
{
    const struct node *node = &walk->graph->nodes.at[number];
    return walk->states[number].entered && node->changes ? 0 : node->harm;
}

static void follow_links(struct walk *walk, struct heap_entry entry, struct goal goal)
{
    const struct node *nodes = walk->graph->nodes.at;
    for (uint32_t i = 0; i < nodes[entry.node].link_count; i++) {
        const struct link *link = &nodes[entry.node].links[i];
        struct node_state *state = &walk->states[link->to];
        const int32_t harm = harm_now(walk, link->to);
        const uint64_t cost = entry.cost + ((uint64_t)harm << LINK_BITS) + 1;
        if ((nodes[link->to].key && !state->entered && link->to != goal.node) ||
            (harm > 0 && goal.type == GOAL_SPARE_KEY) ||
            (state->leg == walk->leg && state->cost <= cost))
            continue;
        state->leg = walk->leg;
        state->cost = cost;
        state->by = link;
        heap_push(&walk->open_set, (struct heap_entry){cost, link->to});
    }
}

/* Dijkstra's search. It returns the cheapest node that meets the goal, or NO_NODE. */
static uint32_t find_leg(struct walk *walk, struct goal goal)
{
    walk->states[walk->node].leg = ++walk->leg;
    walk->states[walk->node].cost = 0;
    walk->open_set.list.count = 0;
    heap_push(&walk->open_set, (struct heap_entry){0, walk->node});
    while (walk->open_set.list.count > 0) {
        const struct heap_entry entry = heap_pop(&walk->open_set);
        if (entry.cost > walk->states[entry.node].cost)
            continue;
        if (meets_goal(walk, entry.node, goal))
            return entry.node;
        follow_links(walk, entry, goal);
    }
    return NO_NODE;
}

/* ---- Walking it ------------------------------------------------------------------------------ */

/* Drinks the weakest healing first, for as long as the step to `cell` would kill. */
static void heal_before_step(struct walk *walk, gr_point cell)
{
    const struct actor *player = &walk->game->player;

    while (entry_for(walk->game, player, cell).harm >= player->hp) {
        struct solution_step drink = {.command.type = COMMAND_USE};
        GR_LIST_EACH (stack, player->inventory)
            if (stack->kind->effect == EFFECT_HEAL &&
                (!drink.item || stack->kind->power < drink.item->power))
                drink.item = stack->kind;
        if (!drink.item || !solution_play(walk->solution, walk->game, drink))
            return;
    }
}

/*
 * Steps to a neighbouring cell. A monster there is struck for as long as that wounds it, and may
 * come back in a few other forms.
 */
static bool step_to(struct walk *walk, gr_point cell)
{
    struct game *game = walk->game;

    heal_before_step(walk, cell);
    for (int32_t tries = MOST_LIVES; !gr_point_equal(game->player.at, cell);) {
        const struct actor *monster = game_monster_at(game, cell);
        const int32_t hp = monster ? monster->hp : 0;
        if (tries == 0 || !solution_play(walk->solution, game, step_towards_cell(game, cell)))
            return false;
        tries -= !monster || monster->hp >= hp;
    }
    return true;
}

static bool walk_within_node(struct walk *walk, gr_point cell)
{
    gr_path *path = layer_path(walk->graph->grids, walk->graph->layer);
    size_t count;

    if (gr_point_equal(walk->game->player.at, cell))
        return true;
    if (gr_check_memory(gr_path_find(path, walk->game->player.at, cell)) != GR_OK)
        return false;

    const gr_point *points = gr_path_points(path, &count);
    for (size_t i = 1; i < count; i++)
        if (!step_to(walk, points[i]))
            return false;
    return true;
}

/* Goes to the nearest node that meets a goal. False if there is none, or the way there fails. */
static bool travel(struct walk *walk, struct goal goal)
{
    const uint32_t end = find_leg(walk, goal);
    if (end == NO_NODE)
        return false;

    walk->path.count = 0;
    for (uint32_t node = end; node != walk->node; node = walk->states[node].by->from)
        GR_LIST_ADD(walk->path, walk->states[node].by);
    while (walk->path.count > 0) {
        const struct link *link = walk->path.at[--walk->path.count];
        if (!walk_within_node(walk, link->from_cell) || !step_to(walk, link->to_cell))
            return false;
        walk->states[link->to].entered = true;
        walk->node = link->to;
    }
    return true;
}

/* An item may have been picked up in passing already, and is then only ticked off. */
static bool fetch(struct walk *walk, struct goal goal)
{
    if (!travel(walk, goal))
        return false;

    struct item_placement *item = nearest_wanted(walk, walk->node, goal);
    struct item_placement *first =
        &walk->graph->nodes.at[walk->node].items[walk->states[walk->node].taken++];
    const struct item_placement taken = *item;
    *item = *first;
    *first = taken;
    return !game_pile_at(walk->game, taken.at) || walk_within_node(walk, taken.at);
}

static bool open_lock(struct walk *walk, gr_point lock)
{
    const uint32_t node = region_graph_node_at(walk->graph, lock);
    const struct item_kind *key = floor_terrain(walk->game->floor, lock)->key;

    while (key && inventory_count(&walk->game->player, key) == 0)
        if (!fetch(walk, (struct goal){GOAL_KEY, .key = key}))
            return false;
    return travel(walk, (struct goal){GOAL_NODE, .node = node});
}

static bool reach_exit(struct walk *walk, const struct cells *locks)
{
    GR_LIST_EACH (lock, locks->list)
        if (!open_lock(walk, *lock))
            return false;
    while (walk->game->prizes > 0)
        if (!fetch(walk, (struct goal){.type = GOAL_PRIZE}))
            return false;
    while (game_level(walk->game)->next && fetch(walk, (struct goal){.type = GOAL_SPARE_KEY}))
        continue;
    return travel(walk, (struct goal){.type = GOAL_EXIT}) &&
           walk_within_node(walk, walk->graph->nodes.at[walk->node].at);
}

bool walk_to_exit(struct game *game, struct region_graph *graph, const struct cells *locks,
                  struct solution *solution)
{
    struct walk walk = {.graph = graph,
                        .game = game,
                        .solution = solution,
                        .node = graph->start,
                        .states = gr_allocate(graph->nodes.count, sizeof *walk.states)};
    const bool arrived = reach_exit(&walk, locks);

    free(walk.states);
    free(walk.open_set.list.at);
    free(walk.path.at);
    return arrived && game->prizes == 0;
}

int64_t least_harm_to_exit(struct region_graph *graph)
{
    struct walk walk = {.graph = graph, .node = graph->start};
    walk.states = gr_allocate(graph->nodes.count, sizeof *walk.states);
    for (size_t i = graph->first_gate; i < graph->nodes.count; i++)
        walk.states[i].entered = graph->nodes.at[i].key != NULL;
    const uint32_t end = find_leg(&walk, (struct goal){.type = GOAL_EXIT});
    const int64_t harm = (int64_t)(walk.states[end].cost >> LINK_BITS);
    free(walk.states);
    free(walk.open_set.list.at);
    return harm;
}
