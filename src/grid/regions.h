/* Labels one region at a time, for a caller that cannot afford to label the whole grid. */
#ifndef GRID_REGIONS_H
#define GRID_REGIONS_H

#include "gridrogue.h"

/* Labels the region of an open cell. Labels from before the grid's last edit are discarded. */
gr_status gr_regions_label_one(gr_regions *regions, gr_point cell);

/* Whether labels made since the grid's last edit show that no route joins two cells. */
bool gr_regions_known_apart(const gr_regions *regions, gr_point a, gr_point b);

#endif
