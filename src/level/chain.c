/* Follows `next` from one level file to another. */
#include "level/chain.h"

static struct document *open_next(struct shelf *shelf, struct document *document,
                                  struct report *report)
{
    const struct entry *next = document_setting(document, "next");

    document->in_chain = true;
    if (!next || next->length == 0)
        return NULL;
    if (++shelf->chain >= MAX_CHAIN) {
        report_error(report, next->at, "the chain is too long: the limit is %d levels", MAX_CHAIN);
        return NULL;
    }
    return shelf_open_named(shelf, document->source, next->value, next->at, report);
}

static void report_loop(const struct document *from, const struct document *again,
                        struct report *report)
{
    report_error(report, document_setting(from, "next")->at,
                 "next loops: the levels come round to %.400s again", again->source->name);
    report_note(report, "The last level has no \"next\", so that its exit wins the game.");
}

struct document *chain_next(struct shelf *shelf, struct document *document, struct report *report)
{
    struct document *next = open_next(shelf, document, report);

    if (!next || !next->in_chain)
        return next;
    report_loop(document, next, report);
    return NULL;
}

void chain_check(struct shelf *shelf, struct document *document, struct report *report)
{
    struct report unheard = {0};
    struct document *next = open_next(shelf, document, report);

    while (next && !next->in_chain) {
        document_parse(next, &unheard);
        if (!shelf_spend(shelf, next->entries.count, next->source->size,
                         document_setting(document, "next")->at, report))
            return;
        next = open_next(shelf, next, &unheard);
    }
    if (next)
        report_loop(document, next, report);
}
