/* Loads the levels of an adventure, by following every `next` and `to`. */
#include "level/adventure.h"

#include "level/definitions.h"
#include "level/game_folder.h"
#include "level/level_graph.h"
#include "level/load.h"
#include "level/references.h"

/* A breadth-first search over files. It loads each level, unless the adventure has it already. */
struct loader {
    struct adventure *adventure;
    struct file_cache *cache;
    gr_diagnostics *diagnostics;
    GR_LIST(gr_ini_document *) found; /* by number; NULL for a level that a save has spelled out */
    GR_LIST(int32_t) nexts;           /* by number, the level that each `next` names, or 0 */
    gr_table numbers;                 /* each document's number */

    /* The file that was asked for. */
    gr_ini_document *named;
    const char *walls;
    unsigned needs;
};

static uint32_t *number_entry(struct loader *loader, const gr_ini_document *document)
{
    return gr_table_entry(&loader->numbers, gr_hash_key(gr_hash_step(0, (uintptr_t)document)));
}

/* The number of a level's file, which joins the queue if it is new. */
static int32_t number_of(struct loader *loader, gr_ini_document *document)
{
    if (document && *number_entry(loader, document))
        return (int32_t)*number_entry(loader, document);
    GR_LIST_ADD(loader->found, document);
    if (document)
        *number_entry(loader, document) = (uint32_t)loader->found.count;
    return (int32_t)loader->found.count;
}

/*
 * Returns the number of the level that a file names, or 0 after reporting that it cannot be used.
 */
static int32_t follow(struct loader *loader, const gr_ini_document *from, const char *name,
                      gr_location at)
{
    gr_ini_document *to = open_linked_level(loader->cache, from, name, at, loader->diagnostics);

    if (to && !*number_entry(loader, to) && loader->found.count == MAX_CHAIN) {
        gr_report_error(loader->diagnostics, at, "the chain is too long: the limit is %d levels",
                        MAX_CHAIN);
        return 0;
    }
    return to ? number_of(loader, to) : 0;
}

static void follow_exits(struct loader *loader, const gr_ini_document *document,
                         struct level *level)
{
    bool may_appear[MAX_TERRAINS];

    GR_LIST_EACH (way, level->ways)
        way->number = follow(loader, document, way->file, way->at);
    level_find_terrains(level, may_appear);
    GR_LIST_EACH (terrain, level->terrains)
        if (terrain->to && may_appear[terrain - level->terrains.at])
            terrain->to_number = follow(loader, document, terrain->to, terrain->to_at);
}

/* A level that fails to load still has its `next` followed, so that later faults are told too. */
static void visit(struct loader *loader, size_t index)
{
    gr_ini_document *document = loader->found.at[index];
    const bool named = document == loader->named;

    if (index == loader->adventure->levels.count)
        GR_LIST_ADD(loader->adventure->levels,
                    level_load_document_with_walls(
                        loader->cache, document, named ? loader->walls : NULL,
                        named ? loader->needs : NEED_TO_PLAY, loader->diagnostics));

    struct level *level = loader->adventure->levels.at[index];
    const gr_ini_entry *next = document ? level_setting(document, "next") : NULL;
    int32_t number = 0;
    if (next && next->length > 0)
        number = follow(loader, document, next->value, next->at);
    else if (!document && level->next)
        number = number_of(loader, NULL);
    GR_LIST_ADD(loader->nexts, number);

    if (level)
        level->next_number = number;
    if (level && document)
        follow_exits(loader, document, level);
}

static void visit_all(struct loader *loader, size_t most)
{
    while (loader->nexts.count < GR_MIN(loader->found.count, most) &&
           !gr_level_files_over_limit(loader->cache->files))
        visit(loader, loader->nexts.count);
}

static void report_next_loop(const gr_ini_document *from, const gr_ini_document *again,
                             gr_diagnostics *diagnostics)
{
    gr_report_error(diagnostics, level_setting(from, "next")->at,
                    "next loops: the levels come round to %.400s again", again->source->name);
    gr_report_note(diagnostics, "The last level has no \"next\", so that its exit wins the game.");
}

/* Exits with `to` may loop, but `next` alone must come to an end. */
static void check_for_loop(const struct loader *loader)
{
    /* A walk starts from each level in turn. This holds the first walk to reach each level. */
    size_t *walks = gr_allocate(loader->found.count + 1, sizeof *walks);

    for (size_t walk = 1; walk <= loader->nexts.count; walk++) {
        for (size_t at = walk, next;
             !walks[at] && at <= loader->nexts.count && (next = (size_t)loader->nexts.at[at - 1]);
             at = next) {
            walks[at] = walk;
            if (walks[next] == walk)
                report_next_loop(loader->found.at[at - 1], loader->found.at[next - 1],
                                 loader->diagnostics);
        }
    }
    free(walks);
}

static void loader_free(struct loader *loader)
{
    free(loader->found.at);
    free(loader->nexts.at);
    gr_table_free(&loader->numbers);
}

static void load_levels(struct loader *loader)
{
    gr_ini_document *start =
        loader->cache->game ? open_game_start(loader->cache, loader->diagnostics) : NULL;
    const gr_ini_entry *tutorial = start ? game_setting(loader->cache->game, "tutorial") : NULL;

    if (start) {
        number_of(loader, start);
        visit_all(loader, SIZE_MAX);
    }
    if (tutorial && tutorial->length > 0) {
        loader->adventure->tutorial = follow(loader, start, tutorial->value, tutorial->at);
        visit_all(loader, SIZE_MAX);
    }
    loader->adventure->skipped = number_of(loader, loader->named) - 1;
    visit_all(loader, SIZE_MAX);
    check_for_loop(loader);
}

struct adventure *adventure_load_needing(const char *path, const char *walls, unsigned needs,
                                         gr_diagnostics *diagnostics)
{
    const int32_t faults = gr_diagnostics_faults(diagnostics);
    struct adventure *adventure = gr_allocate(1, sizeof *adventure);
    struct loader loader = {adventure, file_cache_new(), diagnostics, .walls = walls,
                            .needs = needs};

    loader.named = open_level_file(loader.cache, path, diagnostics);
    if (loader.named)
        load_levels(&loader);
    file_cache_release(loader.cache);
    loader_free(&loader);

    if (gr_diagnostics_faults(diagnostics) == faults) {
        level_graph_measure(adventure, diagnostics);
        references_check(adventure, diagnostics);
    }
    if (gr_diagnostics_faults(diagnostics) == faults)
        return adventure;
    adventure_free(adventure);
    return NULL;
}

struct adventure *adventure_load(const char *path, gr_diagnostics *diagnostics)
{
    return adventure_load_needing(path, NULL, NEED_TO_PLAY, diagnostics);
}

/*
 * Returns a saved level's file. That is NULL if the save spelled the level out in place of a file.
 */
static gr_ini_document *saved_document(const struct file_cache *cache, const struct level *level)
{
    if (level->definitions->cache != cache || cache->files->origin != GR_FROM_SAVE)
        return NULL;
    return cache->files->documents
        .at[gr_level_files_number(cache->files, level->info.where.source)];
}

bool adventure_join(struct adventure *adventure)
{
    const size_t count = adventure->levels.count;
    gr_diagnostics silent = {0};
    struct loader loader = {adventure, adventure->levels.at[0]->definitions->cache,
                            .diagnostics = &silent};

    /* A level that nothing leads to is the first of a search of its own. */
    for (size_t done = 0; done < count && loader.found.count == done; done = loader.nexts.count) {
        GR_LIST_ADD(loader.found, saved_document(loader.cache, adventure->levels.at[done]));
        *number_entry(&loader, loader.found.at[done]) = (uint32_t)done + 1;
        visit_all(&loader, count);
    }

    /* A save of one level may have a `next` that was taken on trust. */
    GR_LIST_EACH (level, adventure->levels) {
        (*level)->next_number *= (size_t)(*level)->next_number <= count;
        GR_LIST_EACH (terrain, (*level)->terrains)
            silent.errors += (size_t)terrain->to_number > count;
        GR_LIST_EACH (way, (*level)->ways)
            silent.errors += (size_t)way->number > count;
    }
    loader_free(&loader);
    if (gr_diagnostics_faults(&silent) > 0 || (size_t)adventure->skipped >= count)
        return false;
    level_graph_measure(adventure, &silent);
    references_check(adventure, &silent);
    return true;
}
