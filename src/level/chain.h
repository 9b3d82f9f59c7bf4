/* Follows `next` from one level file to another. */
#ifndef LEVEL_CHAIN_H
#define LEVEL_CHAIN_H

#include "gridrogue/kit.h"
#include "level/file_cache.h"

/* The files that `next` has led through. All zero is a chain that has not started. */
struct chain {
    GR_LIST(const gr_ini_document *) files;
};

/*
 * The file that a parsed document's `next` names. NULL at the end of the chain, or after reporting
 * that the file is missing, is out of place or has come before.
 */
gr_ini_document *chain_next(struct chain *chain, struct file_cache *cache,
                            const gr_ini_document *document, gr_diagnostics *diagnostics);

/* Reports that the `next` of one file leads back to another that has come before. */
void report_next_loop(const gr_ini_document *from, const gr_ini_document *again,
                      gr_diagnostics *diagnostics);

/* Reports a `next` that cannot be followed, or leads into a loop, and no other fault. */
void chain_check(struct file_cache *cache, const gr_ini_document *document,
                 gr_diagnostics *diagnostics);

#endif
