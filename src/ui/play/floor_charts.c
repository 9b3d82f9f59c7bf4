/* Draws health and lead, floor by floor. The least of each stands beside its chart. */
#include "ui/play/floor_charts.h"

#include "ui/words/story.h"

enum {
    EIGHTHS = 8,
    TALLEST_CHART = 3,
    FIGURE_WIDTH = 4,
    FULL_LEAD = 60 /* a longer one is off the chart */
};

enum measure { HEALTH, LEAD };

/* Which chapters fit below the headings, and how many rows each takes. */
struct listing {
    size_t first, count;
    int32_t rows;
};

static struct listing list_chapters(gr_rect area, const struct game *game, size_t chosen)
{
    const size_t all = game->chronicle.chapters.count;
    const int32_t rows = GR_CLAMP((area.h - 1) / (int32_t)all, 2, TALLEST_CHART + 2);
    const size_t count = GR_MIN(all, (size_t)GR_MAX((area.h - 1) / rows, 0));

    return (struct listing){GR_MIN(chosen - GR_MIN(chosen, count / 2), all - count), count, rows};
}

static int32_t measure_of(struct reading reading, enum measure measure)
{
    return measure == HEALTH ? reading.hp : reading.lead;
}

/* Each bar reddens as it falls. Only a value of 0 has no bar. */
static void draw_bar(gr_canvas *canvas, gr_rect bar, gr_colour full, int32_t value, int32_t most)
{
    const int64_t part = GR_MIN(value, most);
    const gr_colour colour =
        gr_colour_mix(GR_RGB(255, 70, 60), full, (int32_t)GR_MIN(160 * part / most, 100));
    int32_t eighths = (int32_t)((part * bar.h * (EIGHTHS - 1) + most - 1) / most);

    for (int32_t y = bar.y + bar.h - 1; eighths > 0; y--, eighths -= EIGHTHS)
        gr_canvas_put(canvas, (gr_point){bar.x, y}, GR_STYLE(colour, 0),
                      U'▁' + (uint32_t)GR_MIN(eighths, EIGHTHS) - 1);
}

static void draw_chart(gr_canvas *canvas, gr_rect area, const struct chapter *chapter,
                       enum measure measure)
{
    const gr_colour full = measure == HEALTH ? GR_RGB(90, 200, 110) : GR_RGB(90, 170, 240);
    const int32_t most = measure == HEALTH ? chapter->max_hp : FULL_LEAD;
    const int32_t bars = area.w - FIGURE_WIDTH;

    for (int32_t i = 0; i < bars; i++)
        draw_bar(canvas, (gr_rect){area.x + i, area.y, 1, area.h}, full,
                 measure_of(chapter_least(chapter, i, bars), measure), most);
    gr_canvas_printf(canvas, (gr_point){area.x + bars + 1, area.y + area.h - 1}, FIGURE_WIDTH - 1,
                     GR_PLAIN, "%d", measure_of(chapter_least(chapter, 0, 1), measure));
}

static void draw_floor(gr_canvas *canvas, gr_rect area, const struct game *game,
                       const struct chapter *chapter, bool is_chosen)
{
    const int32_t half = (area.w - 2) / 2;
    const int32_t height = area.h > TALLEST_CHART ? area.h - 2 : area.h - 1;
    const int32_t turns = chapter->last_turn - chapter->first_turn;
    char *length = gr_format_text("%d turn%s", turns, gr_plural((size_t)turns));
    const int32_t room = area.w - (int32_t)gr_text_width(length) - 1;

    gr_canvas_printf(canvas, (gr_point){area.x, area.y}, room - 1,
                     is_chosen ? GR_STYLE(GR_COLOUR_YELLOW, GR_BOLD) : GR_PLAIN, "%c %d %s",
                     is_chosen ? '>' : ' ', adventure_depth(game->adventure, chapter->level_number),
                     adventure_level(game->adventure, chapter->level_number)->info.name);
    gr_canvas_print(canvas, (gr_point){area.x + room, area.y}, area.w - room,
                    GR_STYLE(GR_COLOUR_GREY, 0), length);
    draw_chart(canvas, (gr_rect){area.x + 2, area.y + 1, half, height}, chapter, HEALTH);
    if (hunter_on(game, chapter->level_number))
        draw_chart(canvas, (gr_rect){area.x + 2 + half, area.y + 1, half, height}, chapter, LEAD);
    if (is_chosen)
        gr_canvas_cursor(canvas, (gr_point){area.x, area.y});
    free(length);
}

void draw_floor_charts(gr_canvas *canvas, gr_rect area, const struct game *game, size_t chosen)
{
    const struct listing listing = list_chapters(area, game, chosen);
    const int32_t half = (area.w - 2) / 2;
    bool hunted = false;

    for (size_t i = 0; i < listing.count; i++) {
        const struct chapter *chapter = &game->chronicle.chapters.at[listing.first + i];
        const gr_rect rows = {area.x, area.y + 1 + (int32_t)i * listing.rows, area.w, listing.rows};

        draw_floor(canvas, rows, game, chapter, listing.first + i == chosen);
        hunted |= hunter_on(game, chapter->level_number) != NULL;
    }
    if (listing.count > 0)
        gr_canvas_print(canvas, (gr_point){area.x + 2, area.y}, half,
                        GR_STYLE(GR_COLOUR_GREEN, GR_BOLD), "Least health");
    if (hunted)
        gr_canvas_print(canvas, (gr_point){area.x + 2 + half, area.y}, half,
                        GR_STYLE(GR_COLOUR_BLUE, GR_BOLD), "Least lead");
}

size_t chapter_charted_at(gr_point at, gr_rect area, const struct game *game, size_t chosen)
{
    const struct listing listing = list_chapters(area, game, chosen);
    const gr_rect listed = {area.x, area.y + 1, area.w, (int32_t)listing.count * listing.rows};

    return gr_rect_contains(listed, at) ? listing.first + (size_t)((at.y - listed.y) / listing.rows)
                                        : chosen;
}
