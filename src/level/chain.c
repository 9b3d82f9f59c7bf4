/* Follows `next` from one level file to another. */
#include "level/chain.h"

static struct document *open_next(struct file_cache *cache, struct document *document,
                                  struct diagnostics *diagnostics)
{
    const struct entry *next = document_setting(document, "next");

    document->in_chain = true;
    if (!next || next->length == 0)
        return NULL;
    if (++cache->chain >= MAX_CHAIN) {
        report_error(diagnostics, next->at, "the chain is too long: the limit is %d levels",
                     MAX_CHAIN);
        return NULL;
    }
    return file_cache_open_named(cache, document->source, next->value, next->at, diagnostics);
}

static void report_loop(const struct document *from, const struct document *again,
                        struct diagnostics *diagnostics)
{
    report_error(diagnostics, document_setting(from, "next")->at,
                 "next loops: the levels come round to %.400s again", again->source->name);
    report_note(diagnostics, "The last level has no \"next\", so that its exit wins the game.");
}

struct document *chain_next(struct file_cache *cache, struct document *document,
                            struct diagnostics *diagnostics)
{
    struct document *next = open_next(cache, document, diagnostics);

    if (!next || !next->in_chain)
        return next;
    report_loop(document, next, diagnostics);
    return NULL;
}

void chain_check(struct file_cache *cache, struct document *document,
                 struct diagnostics *diagnostics)
{
    struct diagnostics unheard = {0};
    struct document *next = open_next(cache, document, diagnostics);

    while (next && !next->in_chain) {
        document_parse(next, &unheard);
        if (!file_cache_charge(cache, next->entries.count, next->source->size,
                               document_setting(document, "next")->at, diagnostics))
            return;
        next = open_next(cache, next, &unheard);
    }
    if (next)
        report_loop(document, next, diagnostics);
}
