/* Lays a map's cells out in a plane of places, of which an area of the screen shows a part. */
#include "gridrogue/kit.h"

#include "term/bounds.h"

enum { WIDEST_PITCH = 16 };

static int32_t scale_to_fit(int32_t cells, int32_t places)
{
    return GR_MAX(cells - 1, 0) / GR_MAX(places, 1) + 1;
}

void gr_camera_arrange(gr_camera *camera, gr_map_shape shape, gr_rect area)
{
    shape.width = GR_CLAMP(shape.width, 0, FARTHEST);
    shape.height = GR_CLAMP(shape.height, 0, FARTHEST);
    shape.pitch = GR_CLAMP(shape.pitch, 1, WIDEST_PITCH);
    camera->shape = shape;
    camera->area = rect_in_bounds(area);
    camera->scale = (gr_point){1, 1};
    if (shape.shrunk)
        camera->scale = (gr_point){scale_to_fit(shape.width, area.w / shape.pitch),
                                   scale_to_fit(shape.height, area.h)};
}

static gr_point to_plane(const gr_camera *camera, gr_point cell)
{
    /* A camera that has not been arranged shows nothing. */
    if (camera->shape.pitch == 0)
        return (gr_point){0, 0};

    cell = point_in_bounds(cell);
    const int32_t y = cell.y / camera->scale.y;
    return (gr_point){
        cell.x / camera->scale.x * camera->shape.pitch + (camera->shape.staggered ? y : 0), y};
}

static gr_point plane_size(const gr_camera *camera)
{
    const gr_point last =
        to_plane(camera, (gr_point){camera->shape.width - 1, camera->shape.height - 1});

    return (gr_point){last.x + camera->shape.pitch, last.y + 1};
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

void gr_camera_follow(gr_camera *camera, gr_point focus, int32_t margin)
{
    const gr_point size = plane_size(camera), place = to_plane(camera, focus);
    const gr_rect area = camera->area;

    margin = GR_MAX(margin, 0);
    /* A margin of more than a third would leave too little room to walk in between jumps. */
    camera->origin.x =
        follow(camera->origin.x, area.w, size.x, place.x, GR_MIN(margin, area.w / 3));
    camera->origin.y =
        follow(camera->origin.y, area.h, size.y, place.y, GR_MIN(margin, area.h / 3));
}

gr_camera gr_camera_page(gr_map_shape shape, gr_point most, gr_point focus)
{
    gr_camera camera = {0};

    gr_camera_arrange(&camera, shape, (gr_rect){0, 0, most.x, most.y});
    const gr_point size = plane_size(&camera), place = to_plane(&camera, focus);
    const gr_rect area = camera.area =
        (gr_rect){0, 0, GR_MIN(most.x, size.x), GR_MIN(most.y, size.y)};
    camera.origin = (gr_point){follow(0, area.w, size.x, place.x, area.w),
                               follow(0, area.h, size.y, place.y, area.h)};
    return camera;
}

static bool is_on_map(const gr_camera *camera, gr_point cell)
{
    return gr_rect_contains((gr_rect){0, 0, camera->shape.width, camera->shape.height}, cell);
}

bool gr_camera_to_screen(const gr_camera *camera, gr_point cell, gr_point *screen)
{
    const gr_point place = to_plane(camera, cell);

    *screen = (gr_point){place.x - camera->origin.x + camera->area.x,
                         place.y - camera->origin.y + camera->area.y};
    return gr_rect_contains(camera->area, *screen) && is_on_map(camera, cell);
}

/* The first cell that a place stands for on one axis, or else -1 or the map's `side`. */
static int32_t first_cell(int32_t place, int32_t scale, int32_t side)
{
    return (int32_t)GR_CLAMP((int64_t)place * scale, -1, side);
}

bool gr_camera_to_cell(const gr_camera *camera, gr_point screen, gr_point *cell)
{
    if (!gr_rect_contains(camera->area, screen))
        return false;

    const int32_t y = screen.y - camera->area.y + camera->origin.y;
    const int32_t x =
        screen.x - camera->area.x + camera->origin.x - (camera->shape.staggered ? y : 0);
    *cell = (gr_point){first_cell(x / camera->shape.pitch, camera->scale.x, camera->shape.width),
                       first_cell(y, camera->scale.y, camera->shape.height)};
    return x >= 0 && is_on_map(camera, *cell);
}

gr_rect gr_camera_cells(const gr_camera *camera)
{
    const gr_map_shape shape = camera->shape;
    if (shape.pitch == 0)
        return (gr_rect){0};

    const gr_point first = camera->origin;
    const gr_point end = {first.x + camera->area.w, first.y + camera->area.h};
    const int32_t first_column = GR_MAX(first.x - (shape.staggered ? end.y : 0), 0) / shape.pitch;
    const int32_t left = first_cell(first_column, camera->scale.x, shape.width);
    const int32_t right =
        first_cell((end.x + shape.pitch - 1) / shape.pitch, camera->scale.x, shape.width);
    const int32_t top = first_cell(GR_MAX(first.y, 0), camera->scale.y, shape.height);

    return (gr_rect){left, top, right - left,
                     first_cell(end.y, camera->scale.y, shape.height) - top};
}

void gr_camera_put(const gr_camera *camera, gr_canvas *canvas, gr_point cell, gr_style style,
                   uint32_t character)
{
    const gr_style ground = {.background = style.background, .fallback = style.fallback};
    gr_point screen;

    if (!gr_camera_to_screen(camera, cell, &screen))
        return;

    const int32_t columns = GR_MIN(camera->shape.pitch, camera->area.x + camera->area.w - screen.x);
    const int32_t taken = gr_canvas_put(canvas, screen, style,
                                        gr_character_width(character) > columns ? '?' : character);
    if (taken < columns)
        gr_canvas_fill(canvas, (gr_rect){screen.x + taken, screen.y, columns - taken, 1}, ground,
                       ' ');
}
