/* Auto-explore with nobody else about. */
#include "assist/lone_explorer.h"

#include "gridrogue/kit.h"

static void look_about(struct lone_explorer *explorer)
{
    size_t count;

    gr_check_memory(gr_sight_cast(explorer->sight, explorer->at, explorer->radius));
    const gr_point *seen = gr_sight_cells(explorer->sight, &count);
    gr_check_memory(gr_explorer_reveal(explorer->explorer, seen, count));
}

struct lone_explorer lone_explorer_start(const gr_grid *grid, gr_point from, int32_t radius)
{
    struct lone_explorer explorer = {gr_check_alloc(gr_sight_new(grid)),
                                     gr_check_alloc(gr_explorer_new(grid, radius)), radius, from};

    look_about(&explorer);
    return explorer;
}

bool lone_explorer_step(struct lone_explorer *explorer)
{
    gr_point next;

    if (gr_check_memory(gr_explorer_step(explorer->explorer, explorer->at, &next)) != GR_OK)
        return false;
    explorer->at = next;
    look_about(explorer);
    return true;
}

void lone_explorer_free(struct lone_explorer *explorer)
{
    gr_explorer_free(explorer->explorer);
    gr_sight_free(explorer->sight);
}
