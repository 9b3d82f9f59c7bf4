/* Depths and loops among an adventure's levels, and look-ups over all of them. */
#include "level/level_graph.h"

#include "level/definitions.h"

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

/* Levels are in breadth-first order, so the first to lead to another is the nearest to the start.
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

/* The first few swaps of a shuffle, which are the same for every exit of the level. */
static int32_t drawn_way(const struct level *level, size_t place, uint64_t seed)
{
    enum { WAY_STREAMS = 1 << 21 };
    gr_rng rng =
        gr_rng_seed(seed, (uint64_t)level->sibling << 32 | (uint64_t)(WAY_STREAMS + level->depth));
    int32_t left[MAX_WAYS] = {0}, drawn = 0;
    uint32_t count = 0;

    GR_LIST_EACH (way, level->ways)
        left[count++] = way->number;
    for (size_t i = 0; i <= place; i++) {
        int32_t *taken = &left[gr_rng_below(&rng, count)];
        drawn = *taken;
        *taken = left[--count];
    }
    return drawn;
}

int32_t exit_destination(const struct level *level, const struct terrain_kind *exit, uint64_t seed)
{
    if (exit->to)
        return exit->to_number;
    if (exit->way && level->ways.count > 0)
        return drawn_way(level, (size_t)(exit->way - 1) % level->ways.count, seed);
    return level->next_number;
}

int32_t adventure_deepest(const struct adventure *adventure)
{
    int32_t deepest = 1;

    for (int32_t number = 1; (size_t)number <= adventure->levels.count; number++)
        deepest = GR_MAX(deepest, adventure_depth(adventure, number));
    return deepest;
}

struct adventure adventure_from(const struct adventure *adventure, int32_t number)
{
    const struct level *level = adventure_level(adventure, number);
    struct adventure rest = *adventure;

    rest.skipped = number - 1;
    rest.skipped_depths = level->story.start ? 0 : level->depth - 1;
    return rest;
}

const char *adventure_title(const struct adventure *adventure)
{
    const struct level *first = adventure->levels.at[0];
    return first->story.title ? first->story.title : first->info.name;
}

const struct item_kind *adventure_item(const struct adventure *adventure, const struct level *level,
                                       const char *id)
{
    const struct item_kind *item = level_item(level, id);

    for (size_t i = 0; !item && i < adventure->levels.count; i++)
        item = level_item(adventure->levels.at[i], id);
    return item;
}
