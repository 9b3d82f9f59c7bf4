/* A floor as text, with routes and the like drawn over it. */
#ifndef CLI_PRINT_MAP_H
#define CLI_PRINT_MAP_H

#include "cli/open_map.h"
#include "gridrogue/kit.h"

/* How one kind of thing is drawn. */
struct map_sign {
    gr_utf8_bytes glyph;
    gr_style style;
    const char *name;
};

/* The signs that head every map's list. The level's kinds follow them. */
enum annotation {
    ANNOTATION_START,
    ANNOTATION_GOAL,
    ANNOTATION_ROUTE,
    ANNOTATION_DEAD_END,
    ANNOTATION_COUNT
};

struct printed_map {
    const struct floor *floor;
    GR_LIST(struct map_sign) signs;
    uint32_t *cells; /* laid out like the terrain, each an index into `signs` */
    gr_ansi_writer writer;
};

/* The floor's terrain, items, objects and monsters, but not its start. */
struct printed_map printed_map_of(const struct floor *floor);
void printed_map_free(struct printed_map *map);

/* Draws one of its signs, such as an annotation, on a cell of the floor. */
void printed_map_put(struct printed_map *map, gr_point cell, uint32_t sign);
void printed_map_put_terrain(struct printed_map *map, gr_point cell);
void printed_map_put_ends(struct printed_map *map, const struct opened_map *opened);

void print_sign(struct printed_map *map, uint32_t sign);

/* Prints a row and ends the line. A row of hexagons is half a cell to the right of the last. */
void print_map_row(struct printed_map *map, int32_t y);
void print_map(struct printed_map *map);

#endif
