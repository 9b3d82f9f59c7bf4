/* The colours of a level's terrain: in a light, and as it is remembered. */
#ifndef UI_PLAY_PALETTE_H
#define UI_PLAY_PALETTE_H

#include "level/level.h"

/* A level's mood, with nothing left plain. */
struct palette {
    gr_colour stone, ground;
    gr_colour glow, shade; /* the light beside the player, and at the edge of sight */
    gr_colour grit;        /* the signs of plain terrain in view */
};

struct palette palette_of(const struct level *level);

/* A cell as the palette needs to know it. */
struct terrain_cell {
    const struct terrain_kind *terrain;
    gr_point cell;   /* which picks a tone for masonry and liquid, so that neither looks flat */
    bool shows_face; /* no wall is drawn below it, so a wall here is seen from the side too */
};

gr_style lit_style(const struct palette *palette, struct terrain_cell tile, gr_rgb light);
gr_style remembered_style(const struct palette *palette, struct terrain_cell tile);

/* A number from 0 to 255 that looks random, and is always the same for a cell. */
uint32_t cell_hash(gr_point cell);

/* A cloud over some ground. Its tones shift from turn to turn, so that fire flickers. */
gr_style clouded_style(gr_style ground, const struct cloud_kind *cloud, gr_point cell,
                       int32_t turn);

/* The colours of the frames round the map, and of the sheet that it is drawn on. */
gr_colour palette_accent(const struct palette *palette);
gr_colour palette_sheet(const struct palette *palette);

#endif
