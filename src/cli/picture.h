/* A floor as text, with marks drawn over it. */
#ifndef CLI_PICTURE_H
#define CLI_PICTURE_H

#include "cli/output.h"
#include "cli/subject.h"
#include "level/text.h"

/* How one kind of thing is drawn. */
struct figure {
    struct encoded glyph;
    struct style style;
    const char *name;
};

/* The figures that head every picture's list. The level's kinds follow them. */
enum overlay { OVERLAY_START, OVERLAY_GOAL, OVERLAY_ROUTE, OVERLAY_DEAD_END, OVERLAY_COUNT };

struct picture {
    const struct floor *floor;
    LIST(struct figure) figures;
    uint32_t *cells; /* laid out like the terrain, each an index into `figures` */
    struct pen pen;
};

/* The floor's terrain, items and monsters, but not its start. */
struct picture picture_of(const struct floor *floor);
void picture_free(struct picture *picture);

/* Draws one of its figures, such as an overlay, on a cell of the floor. */
void picture_put(struct picture *picture, gr_point cell, uint32_t figure);
void picture_put_terrain(struct picture *picture, gr_point cell);
void picture_put_ends(struct picture *picture, const struct subject *subject);

void picture_print_figure(struct picture *picture, uint32_t figure);

/* Prints a row and ends the line. */
void picture_print_row(struct picture *picture, int32_t y);
void picture_print(struct picture *picture);

#endif
