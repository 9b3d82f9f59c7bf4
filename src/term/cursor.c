/* A cursor on the map, for looking and aiming. */
#include "gridrogue/kit.h"

#include "term/bounds.h"

enum { LEAP = 8 };

void gr_cursor_draw(gr_point cursor, gr_canvas *canvas, const gr_camera *camera)
{
    gr_point screen;
    gr_canvas_cell *cell =
        gr_camera_to_screen(camera, cursor, &screen) ? gr_canvas_at(canvas, screen) : NULL;

    if (cell) {
        cell->style.emphasis |= GR_REVERSE;
        gr_canvas_cursor(canvas, screen);
    }
}

gr_point gr_cursor_move(gr_point cursor, gr_direction direction, bool leaps, gr_rect bounds)
{
    if ((unsigned)direction >= GR_DIRECTIONS)
        return cursor;
    for (int cells = leaps ? LEAP : 1; cells > 0; cells--) {
        const gr_point next = gr_neighbour(point_in_bounds(cursor), direction);

        if (gr_rect_contains(bounds, next))
            cursor = next;
    }
    return cursor;
}

gr_point gr_cursor_next(gr_point cursor, const gr_point *targets, size_t count)
{
    size_t next = 0;

    /* The last match counts, so that a cell that is listed twice does not trap the cursor. */
    for (size_t i = 0; i < count; i++)
        if (gr_point_equal(targets[i], cursor))
            next = (i + 1) % count;
    return count > 0 ? targets[next] : cursor;
}

/* The key that gives this one with Shift, or else the key itself. */
static uint32_t unshifted(uint32_t key)
{
    return key >= 'A' && key <= 'Z' ? key - 'A' + 'a' : key & ~(uint32_t)GR_KEY_SHIFT;
}

/* Staggered rows put the north neighbour up and to the left, and the south one opposite it. */
static gr_direction direction_on_map(const gr_camera *camera, gr_direction on_screen)
{
    if (camera->shape.staggered && on_screen == GR_NORTH_WEST)
        return GR_NORTH;
    if (camera->shape.staggered && on_screen == GR_SOUTH_EAST)
        return GR_SOUTH;
    return on_screen;
}

gr_choice gr_cursor_respond(gr_point *cursor, gr_input input, const gr_camera *camera,
                            const gr_point *targets, size_t count)
{
    const gr_rect map = {0, 0, camera->shape.width, camera->shape.height};
    gr_direction direction;
    gr_point cell;

    if (input.type == GR_INPUT_QUIT || input.key == GR_KEY_ESCAPE)
        return GR_CANCELLED;
    if ((input.type == GR_INPUT_HOVER || input.type == GR_INPUT_CLICK) &&
        gr_camera_to_cell(camera, input.at, &cell)) {
        *cursor = cell;
        if (input.type == GR_INPUT_CLICK && input.button == GR_BUTTON_LEFT)
            return GR_CHOSEN;
    } else if (gr_key_direction(unshifted(input.key), &direction)) {
        *cursor = gr_cursor_move(*cursor, direction_on_map(camera, direction),
                                 unshifted(input.key) != input.key, map);
    } else if (input.key == GR_KEY_TAB) {
        *cursor = gr_cursor_next(*cursor, targets, count);
    }
    return input.key == GR_KEY_ENTER ? GR_CHOSEN : GR_CHOOSING;
}
