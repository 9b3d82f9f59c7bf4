/* The kit's drawing: a torch carried over a map that fills a large terminal with backgrounds. */
#include <locale.h>

#include "bench/bench.h"
#include "gridrogue/kit.h"
#include "term/renderer.h"
#include "term/terminfo.h"

enum { TORCH_RADIUS = 8, STEPS = 60 };

/* The small screen has a tenth of the cells. */
static const gr_point large = {200, 60}, small = {80, 15};

struct walk {
    struct renderer renderer;
    int32_t shades; /* of the light */
    bool whole;     /* each frame is sent afresh, as after a resize */
    gr_point size;
    gr_canvas canvas;
    size_t bytes; /* of all the steps */
};

static gr_style style_at(gr_point cell, gr_point torch, int32_t shades)
{
    const int32_t dx = cell.x - torch.x, dy = cell.y - torch.y;
    const int32_t shade = (dx * dx + dy * dy) * shades / (TORCH_RADIUS * TORCH_RADIUS);
    const int32_t percent = 100 * shade / shades;

    return (gr_style){gr_colour_mix(GR_RGB(250, 220, 160), GR_RGB(70, 70, 90), percent),
                      gr_colour_mix(GR_RGB(140, 90, 30), GR_RGB(12, 12, 24), percent), 0, 0};
}

static void walk_across(void *context)
{
    struct walk *walk = context;
    const gr_map_shape shape = {walk->size.x / 2, walk->size.y, .pitch = 2};
    gr_camera camera = {0};
    size_t count;

    walk->bytes = 0;
    gr_camera_arrange(&camera, shape, (gr_rect){0, 0, walk->size.x, walk->size.y});
    for (int32_t step = 0; step < STEPS; step++) {
        const gr_point torch = {(20 + step) % shape.width, shape.height / 2};

        gr_canvas_reset(&walk->canvas, walk->size.x, walk->size.y);
        for (gr_point cell = {0, 0}; cell.y < shape.height; cell.y++)
            for (cell.x = 0; cell.x < shape.width; cell.x++)
                gr_camera_put(&camera, &walk->canvas, cell, style_at(cell, torch, walk->shades),
                              gr_point_equal(cell, torch) ? '@' : U'·');
        if (walk->whole)
            gr_renderer_forget(&walk->renderer);
        gr_render(&walk->renderer, &walk->canvas, &count);
        walk->bytes += step > 0 ? count : 0;
    }
}

static void time_walk(const char *name, gr_point size, int32_t colours, int32_t shades, bool whole)
{
    struct walk walk = {
        {gr_dialect_read(), .gamut = {colours, false}}, shades, whole, .size = size};
    struct contender contender = {walk_across, .context = &walk};

    bench_race(&contender, 1);
    printf("%-36s%8.2f%8zu\n", name, contender.seconds / STEPS * 1e3, walk.bytes / (STEPS - 1));
    gr_canvas_free(&walk.canvas);
    gr_renderer_free(&walk.renderer);
}

BENCH(drawing)
{
    setenv("TERM", "xterm-256color", 1);
    if (!setlocale(LC_CTYPE, "C.UTF-8") || !gr_terminfo_open())
        bench_fail("the locale C.UTF-8 or the terminfo for xterm-256color is missing");
    printf("%-36s%8s%8s\n", "A step by torchlight at 200x60", "ms", "bytes");
    time_walk("truecolour, 4 shades", large, GR_TRUECOLOUR, 4, false);
    time_walk("truecolour, 8 shades", large, GR_TRUECOLOUR, 8, false);
    time_walk("truecolour, smooth", large, GR_TRUECOLOUR, 64, false);
    time_walk("256 colours, smooth", large, 256, 64, false);
    time_walk("no colour", large, 0, 64, false);
    time_walk("truecolour, smooth, the whole screen", large, GR_TRUECOLOUR, 64, true);
    time_walk("the same, at 80x15", small, GR_TRUECOLOUR, 64, true);
    gr_terminfo_close();
}
