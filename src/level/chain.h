/* Follows `next` from one level file to another. */
#ifndef LEVEL_CHAIN_H
#define LEVEL_CHAIN_H

#include "level/file_cache.h"

/*
 * The file that a parsed document's `next` names. NULL at the end of the chain, or after reporting
 * that the file is missing, is out of place or has come before.
 */
struct document *chain_next(struct file_cache *cache, struct document *document,
                            struct diagnostics *diagnostics);

/* Reports a `next` that cannot be followed, or leads into a loop. Other faults go unheard. */
void chain_check(struct file_cache *cache, struct document *document,
                 struct diagnostics *diagnostics);

#endif
