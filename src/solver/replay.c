/* The search skips walks and restores positions. A replay gives every command to one real game. */
#include "solver/replay.h"

struct replay {
    struct state_search *search;
    struct game *game;
    struct solution *solution;
    bool used_a_test;
};

/* Lists the commands that lead from a node's parent to the node, less any final descent. */
static struct solution list_steps(struct state_search *search, const struct search_node *node)
{
    const struct search_move *move = &node->transition.move;
    struct solution steps = {0};

    if (node->transition.type == BY_WALK) {
        steps = search->walks.at[node->transition.walk];
        GR_LIST_UNSHARE(steps.list);
        return steps;
    }
    list_steps_to(&state_search_visit(search, node->parent)->finder.area, move->from, &steps);
    for (int32_t i = 0; i < move->times; i++)
        GR_LIST_ADD(steps.list, move->step);
    return steps;
}

static bool play_transition_to(struct replay *replay, const struct search_node *node)
{
    const struct solution steps = list_steps(replay->search, node);
    const struct solution_step descent = {.command.type = COMMAND_DESCEND};
    bool played = true;

    GR_LIST_EACH (step, steps.list)
        played = played && solution_play(replay->solution, replay->game, *step);
    free(steps.list.at);
    if (!played || replay->game->fate != FATE_PLAYING || node->transition.move.times > 0)
        return played;
    if (!node->transition.test)
        return solution_play(replay->solution, replay->game, descent);
    if (game_check(replay->game, descent.command) != ACCEPTED)
        return false;
    descend_by_test(replay->game, replay->search->options.tests, node->transition.test);
    replay->used_a_test = true;
    return true;
}

enum replay_result replay_win(struct state_search *search, struct solution *solution)
{
    const struct search_options *options = &search->options;
    const struct search_node *nodes = search->graph.nodes.at;
    GR_LIST(uint32_t) path = {0};
    uint32_t first = WON_NODE;

    for (; nodes[first].parent != ROOT_NODE; first = nodes[first].parent)
        GR_LIST_ADD(path, first);

    const struct level_test *test = nodes[first].transition.test;
    struct replay replay = {
        search,
        test ? start_by_test(options->adventure, options->seed, options->tests, test)
             : start_proof(options->adventure, options->seed, 1),
        solution, .used_a_test = test != NULL};
    while (path.count > 0 && play_transition_to(&replay, &nodes[path.at[path.count - 1]]))
        path.count--;

    const bool won = replay.game->fate == FATE_WON;
    game_free(replay.game);
    free(path.at);
    return !won ? REPLAY_FAILED : replay.used_a_test ? REPLAY_WON_BY_TEST : REPLAY_WON;
}
