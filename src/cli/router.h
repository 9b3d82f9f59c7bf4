/* Finds routes and fields on an opened map, and gives their costs in the units that are printed. */
#ifndef CLI_ROUTER_H
#define CLI_ROUTER_H

#include "cli/open_map.h"

struct router {
    gr_grid *grid;
    gr_path *path;
    bool octile;
    int32_t straight; /* what a straight step cost in the last search or flood */
};

typedef gr_status route_finder(gr_path *path, gr_point from, gr_point to);

/* A router for whoever can stand on `start`. One of all zeros may be freed too. */
struct router router_from(const struct opened_map *opened, gr_point start);
void router_free(struct router *router);

/* Leaves the route in `path`. False if there is none. */
bool router_find(struct router *router, route_finder *find, gr_point from, gr_point to);

/* The cost of that route. With octile moves, each step is 1 or the root of 2 long. */
double router_cost(const struct router *router);

/* The caller frees the wave, before the router. */
gr_wave *router_flood(struct router *router, gr_point from);

#endif
