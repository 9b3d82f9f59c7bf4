/* The list of questions that --queries names. */
#ifndef CLI_QUERY_FILE_H
#define CLI_QUERY_FILE_H

#include "cli/options.h"
#include "gridrogue/kit.h"

struct queries {
    GR_LIST(gr_point) points; /* those of each line in turn; the caller frees them */
    bool is_scenario;
};

/*
 * Reads a list with one point on each line that is not empty. Its numbers may be parted by blanks,
 * commas or semicolons. Returns false, with nothing to free, after reporting the lines that it
 * cannot read.
 */
bool queries_read_cells(struct queries *queries, const struct arguments *arguments);

/*
 * Likewise for two points on each line, or a Moving AI scenario for a map of this size. That
 * is told by its first line, "version 1".
 */
bool queries_read_routes(struct queries *queries, const struct arguments *arguments, int32_t width,
                         int32_t height);

#endif
