/* Lays out a run's story: a banner, a summary, a floor's map beside the charts, and a caption. */
#include "ui/play/poster.h"

#include <inttypes.h>
#include <string.h>

#include "ui/play/floor_charts.h"
#include "ui/play/lettering.h"
#include "ui/play/route_map.h"
#include "ui/words/describe.h"
#include "ui/words/narration.h"
#include "ui/words/story.h"

enum {
    TEXT_WIDTH = 80,
    NARROWEST_CHARTS = 28,
    WIDEST_CHARTS = 48,
    NARROWEST_MAP = 20,
    PANE_WIDTH = 56, /* the least for one of several maps */
    PANE_HEIGHT = 17,
    ROOMY_HEIGHT = 32, /* from here up, the parts stand apart */
    TALL_HEIGHT = 44,  /* and from here, the verdict is in large letters */
    SUMMARY_ROWS = 3   /* which a caption leaves free */
};

static const char *verdict(const struct game *game)
{
    if (game->fate == FATE_WON)
        return "Victory";
    return game->ended_by ? "You have lost" : "You died";
}

static void draw_banner(gr_canvas *canvas, const struct poster *poster, int32_t height)
{
    const struct game *game = poster->game;
    const gr_style style = {GR_RGB(255, 244, 224),
                            game->fate == FATE_WON ? GR_RGB(8, 68, 36) : GR_RGB(96, 12, 20),
                            GR_BOLD, GR_REVERSE};
    char *seed = gr_format_text("  ·  --seed %" PRIu64, game->seed);
    char *text = gr_format_text(" %s  ·  %s%s", verdict(game), adventure_title(game->adventure),
                                poster->names_seed ? seed : "");
    const int32_t spare = canvas->width - (int32_t)GR_MIN(gr_text_width(text), GR_MAX_CANVAS_SIDE);

    gr_canvas_fill(canvas, (gr_rect){0, 0, canvas->width, height}, style, ' ');
    const bool lettered = draw_lettering(canvas, (gr_rect){0, 1, canvas->width, height - 3},
                                         verdict(game), style.colour, GR_RGB(255, 190, 90));
    gr_canvas_print(canvas, (gr_point){GR_MAX(spare / 2, 0), lettered ? height - 2 : height / 2},
                    canvas->width, style, text);
    free(text);
    free(seed);
}

static char *summary_of(const struct game *game)
{
    char *fate = narrate_fate(game);
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    fprintf(out, "%s%sMonsters slain: %d.\n", fate, *fate ? " " : "", game->kills);
    tell_closest_call(out, game);
    describe_upgrades(out, &game->player);
    free(fate);
    return gr_strbuf_close(&buffer);
}

/* It stands at the foot of `area`, and loses its first sentences if need be. Returns its rows. */
static int32_t draw_caption(gr_canvas *canvas, gr_rect area, const char *caption)
{
    const int32_t most = GR_MAX(area.h - SUMMARY_ROWS, area.h / 2);

    for (const char *stop;
         gr_wrapped_rows(caption, area.w) > most && (stop = strstr(caption, ". ")) && stop[2];)
        caption = stop + 2;

    const int32_t rows = GR_MIN(gr_wrapped_rows(caption, area.w), most);
    return gr_canvas_wrap(canvas, (gr_rect){area.x, area.y + area.h - rows, area.w, rows},
                          GR_STYLE(GR_COLOUR_YELLOW, 0), caption);
}

/* Where there is room, the chosen floor's map is shown with those of the floors next to it. */
static void draw_maps(gr_canvas *canvas, gr_rect area, const struct poster *poster)
{
    const struct chronicle *chronicle = &poster->game->chronicle;
    const int32_t all = (int32_t)chronicle->chapters.count;
    const int32_t down = GR_CLAMP(area.h / PANE_HEIGHT, 1, all);
    const int32_t across = GR_CLAMP(area.w / PANE_WIDTH, 1, (all + down - 1) / down);
    const int32_t count = GR_MIN(across * down, all);
    const int32_t first = GR_MIN((int32_t)poster->chapter / count * count, all - count);
    const int32_t width = (area.w + 1) / across, height = area.h / down;

    for (int32_t i = 0; i < count; i++)
        draw_route_map(
            canvas,
            (gr_rect){area.x + i % across * width, area.y + i / across * height, width - 1, height},
            poster->game, &chronicle->chapters.at[first + i], area.h >= PANE_HEIGHT);
}

gr_rect poster_draw(gr_canvas *canvas, const struct poster *poster)
{
    const int32_t gap = canvas->height >= ROOMY_HEIGHT;
    const int32_t banner = canvas->height >= TALL_HEIGHT ? LETTERING_ROWS + 3 : 1 + 2 * gap;
    char *summary = summary_of(poster->game);
    gr_rect rest = {gap, banner + gap, canvas->width - 2 * gap, canvas->height - 1 - banner - gap};

    draw_banner(canvas, poster, banner);
    gr_canvas_cursor(canvas, (gr_point){0, 0});
    rest.h -= draw_caption(canvas, rest, poster->caption);

    const int32_t told = gr_canvas_wrap(canvas, rest, GR_PLAIN, summary) + gap;
    const int32_t side = GR_CLAMP(canvas->width / 4, NARROWEST_CHARTS, WIDEST_CHARTS);
    const bool has_charts = canvas->width >= side + NARROWEST_MAP;
    const gr_rect charts = {canvas->width - side, rest.y + told, side,
                            has_charts ? rest.h - told : 0};
    const gr_rect maps = {gap, charts.y, has_charts ? charts.x - 1 - gap : rest.w, rest.h - told};

    draw_maps(canvas, maps, poster);
    draw_floor_charts(canvas, charts, poster->game, poster->chapter);
    free(summary);
    return charts;
}

/* ---- As text --------------------------------------------------------------------------------- */

/* Writes what has been drawn, less the empty rows at its end and any run of them, and blanks it. */
static void write_sheet(gr_canvas *canvas, FILE *out)
{
    char *text = gr_canvas_text(canvas);

    for (const char *next = text + strspn(text, "\n"); *next; next++)
        if (strncmp(next, "\n\n\n", 3) != 0)
            fputc(*next, out);
    free(text);
    gr_canvas_reset(canvas, canvas->width, canvas->height);
}

void poster_write(const struct poster *poster, FILE *out)
{
    const struct game *game = poster->game;
    const gr_rect page = {0, 0, TEXT_WIDTH, MAX_SKETCH_HEIGHT + 2};
    char *summary = summary_of(game);
    gr_canvas canvas = {0};

    gr_canvas_reset(&canvas, page.w, page.h + 1);
    draw_banner(&canvas, poster, 1);
    gr_canvas_wrap(&canvas, (gr_rect){0, 2, page.w, page.h - 2}, GR_PLAIN, summary);
    write_sheet(&canvas, out);
    draw_floor_charts(
        &canvas, (gr_rect){0, 0, WIDEST_CHARTS, 1 + 2 * (int32_t)game->chronicle.chapters.count},
        game, SIZE_MAX);
    write_sheet(&canvas, out);
    GR_LIST_EACH (chapter, game->chronicle.chapters) {
        draw_route_map(&canvas, (gr_rect){0, 0, page.w, chapter->size.y + 2}, game, chapter, true);
        write_sheet(&canvas, out);
    }
    gr_canvas_free(&canvas);
    free(summary);
}
