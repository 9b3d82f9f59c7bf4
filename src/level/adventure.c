/* Loads a chain of levels. */
#include "level/adventure.h"

#include "level/chain.h"
#include "level/load.h"

struct adventure *adventure_load_needing(const char *path, unsigned needs, struct report *report)
{
    const int32_t faults = report_faults(report);
    struct adventure *adventure = allocate(1, sizeof *adventure);
    struct shelf *shelf = shelf_new();

    for (struct document *document = shelf_open(shelf, path, report);
         document && !shelf_is_overspent(shelf); document = chain_next(shelf, document, report)) {
        LIST_ADD(adventure->levels, level_load_document(shelf, document, needs, report));
        needs = NEED_TO_PLAY;
    }
    shelf_release(shelf);
    if (report_faults(report) == faults)
        return adventure;
    adventure_free(adventure);
    return NULL;
}

struct adventure *adventure_load(const char *path, struct report *report)
{
    return adventure_load_needing(path, NEED_TO_PLAY, report);
}

void adventure_free(struct adventure *adventure)
{
    if (!adventure)
        return;
    LIST_EACH (level, adventure->levels)
        level_free(*level);
    free(adventure->levels.at);
    free(adventure);
}
