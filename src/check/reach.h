/* The cells of a floor that the player can come to, and a drawing of them for the author. */
#ifndef CHECK_REACH_H
#define CHECK_REACH_H

#include "check/explain.h"
#include "solver/reachability.h"

/* The cells that the player can come to. Just one of the two members is set. */
struct reach {
    const struct lock_analysis *analysis;
    const struct floor_reachability *reachability;
};

static inline bool is_in_reach(struct reach reach, gr_point cell)
{
    return reach.reachability ? may_reach_cell(reach.reachability, cell)
                              : lock_analysis_reaches(reach.analysis, cell);
}

/* Adds notes that draw the floor, or the part of it round `centre`. */
void draw_reach(const struct explain_context *context, struct reach reach, gr_point centre);

#endif
