/* The part of a map that an area of the screen shows. */
#include "term/viewport.h"

/* The new origin on one axis, for a view of `span` cells onto `size` cells from `first`. */
static int32_t follow(int32_t origin, int32_t span, int32_t first, int32_t size, int32_t focus,
                      int32_t margin)
{
    if (size <= span)
        return first - (span - size) / 2;

    /* A wider margin would leave too little room to walk in between jumps. */
    if (margin > span / 3)
        margin = span / 3;
    if (focus < origin + margin || focus >= origin + span - margin)
        origin = focus - span / 2;
    return origin < first ? first : origin > first + size - span ? first + size - span : origin;
}

void viewport_follow(struct viewport *view, gr_rect area, gr_rect map, gr_point focus,
                     int32_t margin)
{
    area.w = area.w < 0 ? 0 : area.w;
    area.h = area.h < 0 ? 0 : area.h;
    view->area = area;
    view->origin.x = follow(view->origin.x, area.w, map.x, map.w, focus.x, margin);
    view->origin.y = follow(view->origin.y, area.h, map.y, map.h, focus.y, margin);
}

bool viewport_to_screen(const struct viewport *view, gr_point cell, gr_point *screen)
{
    *screen =
        (gr_point){cell.x - view->origin.x + view->area.x, cell.y - view->origin.y + view->area.y};
    return gr_rect_contains(view->area, *screen);
}

bool viewport_to_cell(const struct viewport *view, gr_point screen, gr_point *cell)
{
    *cell = (gr_point){screen.x - view->area.x + view->origin.x,
                       screen.y - view->area.y + view->origin.y};
    return gr_rect_contains(view->area, screen);
}

gr_rect viewport_cells(const struct viewport *view)
{
    return (gr_rect){view->origin.x, view->origin.y, view->area.w, view->area.h};
}
