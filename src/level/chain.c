/* Follows `next` from one level file to another. */
#include "level/chain.h"

static struct document *open_next(struct chain *chain, struct file_cache *cache,
                                  const struct document *document, struct diagnostics *diagnostics)
{
    const struct entry *next = level_setting(document, "next");

    LIST_ADD(chain->files, document);
    if (!next || next->length == 0)
        return NULL;
    if (chain->files.count >= MAX_CHAIN) {
        report_error(diagnostics, next->at, "the chain is too long: the limit is %d levels",
                     MAX_CHAIN);
        return NULL;
    }
    return file_cache_open_named(cache, document->source, next->value, next->at, diagnostics);
}

static bool has_come_before(const struct chain *chain, const struct document *document)
{
    LIST_EACH (file, chain->files)
        if (*file == document)
            return true;
    return false;
}

static void report_loop(const struct document *from, const struct document *again,
                        struct diagnostics *diagnostics)
{
    report_error(diagnostics, level_setting(from, "next")->at,
                 "next loops: the levels come round to %.400s again", again->source->name);
    report_note(diagnostics, "The last level has no \"next\", so that its exit wins the game.");
}

struct document *chain_next(struct chain *chain, struct file_cache *cache,
                            const struct document *document, struct diagnostics *diagnostics)
{
    struct document *next = open_next(chain, cache, document, diagnostics);

    if (!next || !has_come_before(chain, next))
        return next;
    report_loop(document, next, diagnostics);
    return NULL;
}

void chain_check(struct file_cache *cache, const struct document *document,
                 struct diagnostics *diagnostics)
{
    struct diagnostics silent = {0};
    struct chain chain = {0};

    for (struct document *next = open_next(&chain, cache, document, diagnostics); next;
         next = open_next(&chain, cache, next, &silent)) {
        if (has_come_before(&chain, next)) {
            report_loop(document, next, diagnostics);
            break;
        }
        document_parse(next, &silent);
        if (!file_cache_charge(cache, next->entries.count, next->source->size,
                               level_setting(document, "next")->at, diagnostics))
            break;
    }
    free(chain.files.at);
}
