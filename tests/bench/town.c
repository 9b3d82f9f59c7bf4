/* A level of any size, with rooms and monsters in proportion to its cells. */
#include "bench/town.h"

#include "bench/process.h"

static bool has_lock(struct town town, int32_t row_of_plots)
{
    return row_of_plots > 0 && row_of_plots <= town.locks;
}

/* Its middle row and column are streets. A pillar never touches another, so it walls in nothing. */
static char glyph_at(struct town town, gr_point cell)
{
    const int32_t x = cell.x % town.plot_side, y = cell.y % town.plot_side;
    const int32_t middle = town.plot_side / 2, last = town_side(town) - town.plot_side + middle;
    const int32_t row_of_plots = cell.y / town.plot_side;

    if (y == 0 && has_lock(town, row_of_plots))
        return cell.x == middle ? '=' : '#';
    if (x == middle && y == middle)
        return "m@>"[(cell.x == middle && cell.y == middle) +
                     2 * (cell.x == last && cell.y == last)];
    if (y == middle && cell.x == last + 1 && has_lock(town, row_of_plots + 1))
        return '(';
    if (x == middle || y == middle)
        return '.';
    if (x == 0 || y == 0)
        return '#';
    if (x % 2 || y % 2)
        return '.';
    gr_rng rng = gr_rng_seed((uint64_t)cell.x, (uint64_t)cell.y);
    return gr_rng_below(&rng, 2) ? '#' : '.';
}

void town_write(struct town town, const char *name)
{
    FILE *out = scratch_create(name);

    fputs("[monster mouse]\nglyph = m\ndamage = 0\nstate = wandering\n[map]\nrows =\n", out);
    for (gr_point cell = {0, 0}; cell.y < town_side(town); cell.y++) {
        fputs("  |", out);
        for (cell.x = 0; cell.x < town_side(town); cell.x++)
            putc_unlocked(glyph_at(town, cell), out);
        fputs("|\n", out);
    }
    for (int32_t plot = 0; plot < town.plots * town.plots; plot++)
        fprintf(out, "[room r%d]\nrect = %d, %d, %d, %d\n", plot,
                plot % town.plots * town.plot_side + 1, plot / town.plots * town.plot_side + 1,
                town.plot_side - 1, town.plot_side - 1);
    fclose(out);
}
