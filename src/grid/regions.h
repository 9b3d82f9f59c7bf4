/* Regions labelled one at a time, for a caller that cannot afford the whole grid. */
#ifndef GRID_REGIONS_H
#define GRID_REGIONS_H

#include "gridrogue.h"

/* Labels the region of an open cell. Labels from before the grid's last edit are forgotten. */
gr_status gr_regions_label_around(gr_regions *regions, gr_point cell);

/* Whether labels made since the grid's last edit show that there is no way between two cells. */
bool gr_regions_separate(const gr_regions *regions, gr_point a, gr_point b);

#endif
