/* A field of distances as text, which is a heat map on a terminal. */
#ifndef CLI_PRINT_FIELD_H
#define CLI_PRINT_FIELD_H

#include "cli/print_map.h"
#include "cli/router.h"

/* `wave` is the router's last flood. A cell that it did not reach shows its sign. */
void print_field(struct printed_map *map, const struct router *router, const gr_wave *wave);

#endif
