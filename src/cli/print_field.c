/* Prints each cell's distance in place of its glyph. */
#include "cli/print_field.h"

#include "cli/print_number.h"
#include "cli/progress.h"
#include "ui/tints.h"

static bool keep_greatest(void *context, gr_point cell, int32_t distance)
{
    int32_t *greatest = context;

    (void)cell;
    if (distance > *greatest)
        *greatest = distance;
    return true;
}

/* How the distances of one field are printed. Octile ones have one decimal. */
struct field_format {
    const struct router *router;
    int32_t greatest;
    int width;
};

static int32_t in_tenths(const struct router *router, int32_t distance)
{
    return (int32_t)((10 * (int64_t)distance + router->straight / 2) / router->straight);
}

static int width_of(const struct router *router, int32_t distance)
{
    return router->octile ? digits_in(in_tenths(router, distance) / 10) + 2 : digits_in(distance);
}

static void print_distance(const struct field_format *format, int32_t distance)
{
    if (!format->router->octile) {
        print_number(distance, format->width);
        return;
    }
    const int32_t tenths = in_tenths(format->router, distance);
    print_number(tenths / 10, format->width - 2);
    putchar_unlocked('.');
    print_number(tenths % 10, 0);
}

/* A distance is tinted by its share of the greatest, and is bold on the route. */
static void print_field_cell(struct printed_map *map, gr_point cell, int32_t distance,
                             const struct field_format *format)
{
    const uint32_t sign = map->cells[floor_index(map->floor, cell)];

    if (distance == GR_UNREACHED) {
        gr_ansi_set_style(&map->writer, GR_PLAIN);
        for (int column = 1; column < format->width; column++)
            putchar_unlocked(' ');
        print_sign(map, sign);
        return;
    }
    if (map->writer.colours) {
        const int64_t heat = (int64_t)distance * HEAT_STEPS / (format->greatest + 1);
        gr_ansi_set_style(&map->writer,
                          tinted(GR_STYLE(GR_COLOUR_PLAIN, sign < ANNOTATION_COUNT ? GR_BOLD : 0),
                                 (enum tint)(TINT_HEAT + heat)));
    }
    print_distance(format, distance);
}

void print_field(struct printed_map *map, const struct router *router, const gr_wave *wave)
{
    const struct floor *floor = map->floor;
    int32_t greatest = 0;

    gr_wave_visit(wave, keep_greatest, &greatest);
    const struct field_format format = {router, greatest, width_of(router, greatest) + 1};
    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++) {
        if (!progress_update((size_t)cell.y, (size_t)floor->height))
            return;
        for (cell.x = 0; cell.x < floor->width; cell.x++)
            print_field_cell(map, cell, gr_wave_distance(wave, cell), &format);
        gr_ansi_end_line(&map->writer);
    }
}
