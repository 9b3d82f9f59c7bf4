/* Follows `next` from one level file to another. */
#include "level/chain.h"

#include "level/game_folder.h"

static gr_ini_document *open_next(struct chain *chain, struct file_cache *cache,
                                  const gr_ini_document *document, gr_diagnostics *diagnostics)
{
    const gr_ini_entry *next = level_setting(document, "next");

    GR_LIST_ADD(chain->files, document);
    if (!next || next->length == 0)
        return NULL;
    if (chain->files.count >= MAX_CHAIN) {
        gr_report_error(diagnostics, next->at, "the chain is too long: the limit is %d levels",
                        MAX_CHAIN);
        return NULL;
    }
    return gr_level_files_open_named(cache->files, top_file(cache, document), next->value, next->at,
                                     diagnostics);
}

static bool has_come_before(const struct chain *chain, const gr_ini_document *document)
{
    GR_LIST_EACH (file, chain->files)
        if (*file == document)
            return true;
    return false;
}

void report_next_loop(const gr_ini_document *from, const gr_ini_document *again,
                      gr_diagnostics *diagnostics)
{
    gr_report_error(diagnostics, level_setting(from, "next")->at,
                    "next loops: the levels come round to %.400s again", again->source->name);
    gr_report_note(diagnostics, "The last level has no \"next\", so that its exit wins the game.");
}

gr_ini_document *chain_next(struct chain *chain, struct file_cache *cache,
                            const gr_ini_document *document, gr_diagnostics *diagnostics)
{
    gr_ini_document *next = open_next(chain, cache, document, diagnostics);

    if (!next || !has_come_before(chain, next))
        return next;
    report_next_loop(document, next, diagnostics);
    return NULL;
}

void chain_check(struct file_cache *cache, const gr_ini_document *document,
                 gr_diagnostics *diagnostics)
{
    gr_diagnostics silent = {0};
    struct chain chain = {0};

    for (gr_ini_document *next = open_next(&chain, cache, document, diagnostics); next;
         next = open_next(&chain, cache, next, &silent)) {
        if (has_come_before(&chain, next)) {
            report_next_loop(document, next, diagnostics);
            break;
        }
        gr_document_parse(next, &silent);
        if (!gr_level_files_charge(cache->files, next->entries.count, next->source->size,
                                   level_setting(document, "next")->at, diagnostics))
            break;
    }
    free(chain.files.at);
}
