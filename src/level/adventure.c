/* Loads a chain of levels. */
#include "level/adventure.h"

#include "level/chain.h"
#include "level/load.h"

struct adventure *adventure_load_needing(const char *path, const char *walls, unsigned needs,
                                         gr_diagnostics *diagnostics)
{
    const int32_t faults = gr_diagnostics_faults(diagnostics);
    struct adventure *adventure = gr_allocate(1, sizeof *adventure);
    struct file_cache *cache = file_cache_new();
    struct chain chain = {0};

    for (gr_ini_document *document = gr_level_files_open(cache->files, path, diagnostics);
         document && !gr_level_files_over_limit(cache->files);
         document = chain_next(&chain, cache, document, diagnostics)) {
        GR_LIST_ADD(adventure->levels,
                    level_load_document_with_walls(cache, document, walls, needs, diagnostics));
        needs = NEED_TO_PLAY;
        walls = NULL;
    }
    free(chain.files.at);
    file_cache_release(cache);
    if (gr_diagnostics_faults(diagnostics) == faults)
        return adventure;
    adventure_free(adventure);
    return NULL;
}

struct adventure *adventure_load(const char *path, gr_diagnostics *diagnostics)
{
    return adventure_load_needing(path, NULL, NEED_TO_PLAY, diagnostics);
}

void adventure_free(struct adventure *adventure)
{
    if (!adventure)
        return;
    GR_LIST_EACH (level, adventure->levels)
        level_free(*level);
    free(adventure->levels.at);
    free(adventure);
}
