/*
 * Pulls a route taut like a string, so that it is a chain of segments from corner to corner.
 *
 * Invariant: the route is of least cost, and the shortest such on the ground. A segment between two
 * of its cells costs the same and is no longer, so it has the same number of steps as the part that
 * it replaces, and can be drawn in place.
 *
 * From the last corner, a segment is drawn to the furthest cell that it can reach along the route.
 * It must graze whatever blocks the next, so the cell where it is deflected most is the next
 * corner. A corner is dropped again when a segment joins the corners before and after it.
 */
#include "grid/path/path.h"
#include "grid/wave/segment.h"

static bool is_joined(const gr_path *path, size_t first, size_t last)
{
    const gr_point from = path->points[first], to = path->points[last];
    return (size_t)fewest_steps(path->grid->moves, from, to) == last - first &&
           gr_segment_trace(path->wave, from, to, NULL);
}

static void draw_segment(gr_path *path, size_t first, size_t last)
{
    gr_segment_trace(path->wave, path->points[first], path->points[last], &path->points[first + 1]);
}

/*
 * Returns a point that a segment reaches from `first`, and that is the last or comes just before
 * one that no segment reaches. The stride doubles and then halves, so a long segment needs few
 * trials.
 */
static size_t furthest_joined(const gr_path *path, size_t first)
{
    size_t last = first + 1, stride = 1;

    for (; last + stride < path->count && is_joined(path, first, last + stride); stride *= 2)
        last += stride;
    while ((stride /= 2) > 0)
        if (last + stride < path->count && is_joined(path, first, last + stride))
            last += stride;
    return last;
}

/* Returns the point of a segment that is deflected most, or its last if it is not deflected. */
static size_t find_corner(const gr_path *path, size_t first, size_t last)
{
    /* Rounding to whole cells explains an offset of up to half a cell. */
    int64_t most = (int64_t)(last - first) / 2 + 1;
    size_t corner = last;

    for (size_t i = first + 1; i < last; i++) {
        const int64_t offset =
            line_offset(path->points[i], path->points[first], path->points[last]);
        if (offset >= most) {
            most = offset;
            corner = i;
        }
    }
    return corner;
}

gr_status gr_path_pull_taut(gr_path *path)
{
    size_t count = 0;

    for (size_t corner = 0; corner + 1 < path->count;) {
        size_t *corners =
            gr_array_reserve(path->corners, &path->corner_capacity, count + 1, sizeof *corners);
        if (!corners)
            return GR_NO_MEMORY;
        path->corners = corners;
        corners[count++] = corner;

        const size_t last = furthest_joined(path, corner);
        draw_segment(path, corner, last);
        corner = last + 1 == path->count ? last : find_corner(path, corner, last);
        while (count > 1 && is_joined(path, corners[count - 2], corner))
            count--;
        /* The line to the new corner differs a little from the one that it was found on. */
        if (is_joined(path, corners[count - 1], corner))
            draw_segment(path, corners[count - 1], corner);
    }
    return GR_OK;
}
