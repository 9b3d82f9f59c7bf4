/* Answers questions about an adventure. adventure_load.c loads one. */
#include "level/adventure.h"

void adventure_free(struct adventure *adventure)
{
    if (!adventure)
        return;
    GR_LIST_EACH (level, adventure->levels)
        level_free(*level);
    free(adventure->levels.at);
    free(adventure);
}

/* Shuffles the level's ways as far as `place`. Every exit of the level gets the same shuffle. */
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
    if (exit_takes_a_way(level, exit))
        return drawn_way(level, (size_t)(exit->way - 1) % level->ways.count, seed);
    return exit->to ? exit->to_number : level->next_number;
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
