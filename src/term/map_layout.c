/* Lays a map's cells out in a plane of places, of which an area of the screen shows a part. */
#include "gridrogue/kit.h"

static int32_t scale_to_fit(int32_t cells, int32_t places)
{
    return (cells - 1) / GR_MAX(places, 1) + 1;
}

void gr_map_layout_arrange(gr_map_layout *layout, gr_map_shape shape, gr_rect area)
{
    layout->shape = shape;
    layout->area = (gr_rect){area.x, area.y, GR_MAX(area.w, 0), GR_MAX(area.h, 0)};
    layout->scale = (gr_point){1, 1};
    if (shape.shrunk)
        layout->scale = (gr_point){scale_to_fit(shape.width, area.w / shape.pitch),
                                   scale_to_fit(shape.height, area.h)};
}

static gr_point to_plane(const gr_map_layout *layout, gr_point cell)
{
    const int32_t y = cell.y / layout->scale.y;

    return (gr_point){
        cell.x / layout->scale.x * layout->shape.pitch + (layout->shape.staggered ? y : 0), y};
}

static gr_point plane_size(const gr_map_layout *layout)
{
    const gr_point last =
        to_plane(layout, (gr_point){layout->shape.width - 1, layout->shape.height - 1});

    return (gr_point){last.x + layout->shape.pitch, last.y + 1};
}

/* The new origin on one axis, for a view of `span` places onto `size` of them. */
static int32_t follow(int32_t origin, int32_t span, int32_t size, int32_t focus, int32_t margin)
{
    if (size <= span)
        return -((span - size) / 2);
    if (focus < origin + margin || focus >= origin + span - margin)
        origin = focus - span / 2;
    return GR_CLAMP(origin, 0, size - span);
}

void gr_map_layout_follow(gr_map_layout *layout, gr_point focus, int32_t margin)
{
    const gr_point size = plane_size(layout), place = to_plane(layout, focus);
    const gr_rect area = layout->area;

    /* A margin of more than a third would leave too little room to walk in between jumps. */
    layout->origin.x =
        follow(layout->origin.x, area.w, size.x, place.x, GR_MIN(margin, area.w / 3));
    layout->origin.y =
        follow(layout->origin.y, area.h, size.y, place.y, GR_MIN(margin, area.h / 3));
}

gr_map_layout gr_map_layout_page(gr_map_shape shape, gr_point most, gr_point focus)
{
    gr_map_layout layout = {0};

    gr_map_layout_arrange(&layout, shape, (gr_rect){0, 0, most.x, most.y});
    const gr_point size = plane_size(&layout), place = to_plane(&layout, focus);
    const gr_rect area = layout.area =
        (gr_rect){0, 0, GR_MIN(most.x, size.x), GR_MIN(most.y, size.y)};
    layout.origin = (gr_point){follow(0, area.w, size.x, place.x, area.w),
                               follow(0, area.h, size.y, place.y, area.h)};
    return layout;
}

static bool is_on_map(const gr_map_layout *layout, gr_point cell)
{
    return gr_rect_contains((gr_rect){0, 0, layout->shape.width, layout->shape.height}, cell);
}

bool gr_map_layout_to_screen(const gr_map_layout *layout, gr_point cell, gr_point *screen)
{
    const gr_point place = to_plane(layout, cell);

    *screen = (gr_point){place.x - layout->origin.x + layout->area.x,
                         place.y - layout->origin.y + layout->area.y};
    return gr_rect_contains(layout->area, *screen) && is_on_map(layout, cell);
}

bool gr_map_layout_to_cell(const gr_map_layout *layout, gr_point screen, gr_point *cell)
{
    if (!gr_rect_contains(layout->area, screen))
        return false;

    const int32_t y = screen.y - layout->area.y + layout->origin.y;
    const int32_t x =
        screen.x - layout->area.x + layout->origin.x - (layout->shape.staggered ? y : 0);
    *cell = (gr_point){x / layout->shape.pitch * layout->scale.x, y * layout->scale.y};
    return x >= 0 && is_on_map(layout, *cell);
}

gr_rect gr_map_layout_cells(const gr_map_layout *layout)
{
    const gr_map_shape shape = layout->shape;
    const gr_point first = layout->origin;
    const gr_point end = {first.x + layout->area.w, first.y + layout->area.h};
    const int32_t left =
        GR_MAX(first.x - (shape.staggered ? end.y : 0), 0) / shape.pitch * layout->scale.x;
    const int32_t right =
        GR_MIN((end.x + shape.pitch - 1) / shape.pitch * layout->scale.x, shape.width);
    const int32_t top = GR_MAX(first.y, 0) * layout->scale.y;

    return (gr_rect){left, top, right - left, GR_MIN(end.y * layout->scale.y, shape.height) - top};
}
