/* The text of a file, and places in it. */
#ifndef LEVEL_SOURCE_H
#define LEVEL_SOURCE_H

#include <stdint.h>

struct source;

/* Where something was written. The source is NULL for what is built in. */
struct location {
    const struct source *source;
    int32_t line;   /* from 1 */
    int32_t offset; /* bytes into the line */
};

#endif
