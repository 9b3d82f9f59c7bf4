/* Finds the depths of an adventure's levels, and the loops among them. */
#include "level/level_graph.h"

typedef GR_LIST(int32_t) number_list;

static number_list successors_of(const struct level *level)
{
    number_list successors = {0};

    if (level->next_number)
        GR_LIST_ADD(successors, level->next_number);
    GR_LIST_EACH (way, level->ways)
        if (way->number)
            GR_LIST_ADD(successors, way->number);
    GR_LIST_EACH (terrain, level->terrains)
        if (terrain->to_number)
            GR_LIST_ADD(successors, terrain->to_number);
    return successors;
}

/*
 * Levels are in breadth-first order, so the first to lead to another is the nearest to the start.
 */
static void set_depths(struct adventure *adventure, const number_list *successors)
{
    int32_t *at_depth = gr_allocate(adventure->levels.count + 2, sizeof *at_depth);

    for (size_t i = 0; i < adventure->levels.count; i++) {
        struct level *level = adventure->levels.at[i];
        level->depth = GR_MAX(level->depth, 1);
        level->sibling = at_depth[level->depth]++;
        GR_LIST_EACH (number, successors[i])
            if (adventure->levels.at[*number - 1]->depth == 0)
                adventure->levels.at[*number - 1]->depth = level->depth + 1;
    }
    free(at_depth);
}

/* `visits` has, for each level, the number of the last search that came to it. */
static bool leads_to(const number_list *successors, int32_t from, int32_t goal, int32_t *visits)
{
    GR_LIST_EACH (number, successors[from - 1]) {
        if (*number == goal)
            return true;
        if (visits[*number - 1] == goal)
            continue;
        visits[*number - 1] = goal;
        if (leads_to(successors, *number, goal, visits))
            return true;
    }
    return false;
}

void level_graph_measure(struct adventure *adventure, gr_diagnostics *diagnostics)
{
    const size_t count = adventure->levels.count;
    number_list *successors = gr_allocate(count, sizeof *successors);
    int32_t *visits = gr_allocate(count, sizeof *visits);
    int64_t kept = 0;

    for (size_t i = 0; i < count; i++)
        successors[i] = successors_of(adventure->levels.at[i]);
    set_depths(adventure, successors);

    for (int32_t number = 1; (size_t)number <= count && kept <= MAX_KEPT_CELLS; number++) {
        struct level *level = adventure->levels.at[number - 1];
        level->can_return = leads_to(successors, number, number, visits);
        kept += level->can_return ? (int64_t)level_bounds(level).w * level_bounds(level).h : 0;
        if (kept > MAX_KEPT_CELLS)
            gr_report_error(
                diagnostics, level->info.where,
                "the levels that can be returned to are too large: the limit is %d cells",
                MAX_KEPT_CELLS);
    }

    for (size_t i = 0; i < count; i++)
        free(successors[i].at);
    free(successors);
    free(visits);
}
