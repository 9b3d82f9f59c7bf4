/* The list of questions that --queries names. */
#ifndef CLI_QUERY_FILE_H
#define CLI_QUERY_FILE_H

#include "cli/options.h"
#include "gridrogue/kit.h"

struct queries {
    GR_LIST(gr_point) points; /* those of each line in turn; the caller frees them */
};

/*
 * Reads a list with one or two points on each line that is not blank. Returns false, with nothing
 * to free, after reporting the lines that it cannot read.
 */
bool queries_read(struct queries *queries, const struct arguments *arguments, int points_a_line);

#endif
