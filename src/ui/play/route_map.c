/* Draws a chapter's sketch. Each route has its own sign, so that it reads as plain text too. */
#include "ui/play/route_map.h"

#include "ui/legibility.h"
#include "ui/play/palette.h"
#include "ui/rgb.h"
#include "ui/words/story.h"

#define GOLD GR_RGB(255, 214, 96)
#define BLOOD GR_RGB(255, 84, 72)
#define EMBER GR_RGB(255, 150, 70)

enum sign { SIGN_PLAYER, SIGN_HUNTER, SIGN_BOTH, SIGN_START, SIGN_END, SIGN_CALL, SIGN_COUNT };

static const struct {
    uint32_t character;
    gr_colour colour, background;
    const char *meaning;
} signs[SIGN_COUNT] = {
    [SIGN_PLAYER] = {U'•', GOLD, GR_RGB(104, 80, 20), "you"},
    [SIGN_HUNTER] = {U'×', BLOOD, GR_RGB(88, 14, 18), "hunter"},
    [SIGN_BOTH] = {'+', EMBER, GR_RGB(112, 44, 14), "both"},
    [SIGN_START] = {'<', GR_RGB(150, 240, 150), GR_RGB(20, 90, 40), "start"},
    [SIGN_END] = {'@', WHITE, GR_RGB(30, 70, 140), "end"},
    [SIGN_CALL] = {'!', GR_RGB(255, 150, 255), GR_RGB(120, 20, 120), "closest"},
};

/* The part `known` of a sketch is shown on `screen`, in cells that are `pitch` columns wide. */
struct projection {
    const struct chapter *chapter;
    gr_rect known, screen;
    int32_t pitch;
};

static gr_rect known_part(const struct chapter *chapter)
{
    gr_point low = {chapter->last_at.x / chapter->scale, chapter->last_at.y / chapter->scale};
    gr_point high = low;

    for (int32_t y = 0; y < chapter->size.y; y++) {
        for (int32_t x = 0; x < chapter->size.x; x++) {
            if (chapter->sketch[y * chapter->size.x + x]) {
                low = (gr_point){GR_MIN(low.x, x), GR_MIN(low.y, y)};
                high = (gr_point){GR_MAX(high.x, x), GR_MAX(high.y, y)};
            }
        }
    }
    return (gr_rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1};
}

/* Every floor of a run has cells of one width, so that their maps can be compared. */
static int32_t pitch_within(const struct chronicle *chronicle, int32_t columns)
{
    GR_LIST_EACH (chapter, chronicle->chapters)
        if (2 * known_part(chapter).w > columns)
            return 1;
    return 2;
}

static struct projection project(const struct chapter *chapter, gr_rect area, int32_t pitch)
{
    const gr_rect known = known_part(chapter);
    const int32_t width = GR_MIN(pitch * known.w, area.w), height = GR_MIN(known.h, area.h);

    return (struct projection){
        chapter,
        known,
        {area.x + (area.w - width) / 2, area.y + (area.h - height) / 2, width, height},
        pitch};
}

static gr_point to_screen(const struct projection *view, gr_point cell)
{
    return (gr_point){view->screen.x + (cell.x - view->known.x) * view->screen.w / view->known.w,
                      view->screen.y + (cell.y - view->known.y) * view->screen.h / view->known.h};
}

static void put_cell(gr_canvas *canvas, const struct projection *view, gr_point cell,
                     gr_style style, uint32_t character)
{
    const gr_point at = to_screen(view, cell);

    gr_canvas_fill(canvas, (gr_rect){at.x, at.y, view->pitch, 1}, style,
                   character == '#' ? character : ' ');
    gr_canvas_put(canvas, at, style, character);
}

/* Draws every cell that has all of some marks. Where cells share a place, a later layer wins. */
static void draw_layer(gr_canvas *canvas, const struct projection *view, unsigned marks,
                       gr_style style, uint32_t character)
{
    const struct chapter *chapter = view->chapter;

    for (gr_point cell = {0, 0}; cell.y < chapter->size.y; cell.y++)
        for (cell.x = 0; cell.x < chapter->size.x; cell.x++)
            if ((chapter->sketch[cell.y * chapter->size.x + cell.x] & marks) == marks)
                put_cell(canvas, view, cell, style, character);
}

static gr_style style_of(enum sign sign)
{
    return (gr_style){signs[sign].colour, signs[sign].background, .emphasis = GR_BOLD};
}

static void draw_route(gr_canvas *canvas, const struct projection *view, unsigned marks,
                       enum sign sign)
{
    draw_layer(canvas, view, marks, style_of(sign), signs[sign].character);
}

static void draw_pin(gr_canvas *canvas, const struct projection *view, gr_point cell,
                     enum sign sign, uint32_t character)
{
    const int32_t scale = view->chapter->scale;

    put_cell(canvas, view, (gr_point){cell.x / scale, cell.y / scale}, style_of(sign), character);
}

/* Draws the entries that fit whole. `hunter` is NULL unless it came onto the floor. */
static void draw_key(gr_canvas *canvas, gr_rect row, const struct kind_info *hunter, bool has_call)
{
    const bool shown[SIGN_COUNT] = {true, hunter, hunter, true, true, has_call};
    gr_point at = {row.x + 1, row.y};

    for (enum sign sign = SIGN_PLAYER; sign < SIGN_COUNT; sign++) {
        const int32_t width = 2 + (sign == SIGN_HUNTER) + (int32_t)strlen(signs[sign].meaning);

        if (!shown[sign] || at.x + width > row.x + row.w)
            continue;
        at.x += gr_canvas_put(canvas, at, style_of(sign), signs[sign].character);
        if (hunter && sign == SIGN_HUNTER)
            at.x += gr_canvas_put(canvas, at, style_of(sign), hunter->shown);
        at.x += 1 + gr_canvas_printf(canvas, at, row.x + row.w - at.x, GR_STYLE(GR_COLOUR_GREY, 0),
                                     " %s", signs[sign].meaning);
    }
}

static void draw_title(gr_canvas *canvas, gr_rect paper, gr_style style, const struct game *game,
                       const struct chapter *chapter)
{
    gr_canvas_printf(canvas, (gr_point){paper.x + 1, paper.y}, paper.w - 1, style, "Floor %d, %s",
                     adventure_depth(game->adventure, chapter->level_number),
                     adventure_level(game->adventure, chapter->level_number)->info.name);
}

void draw_route_map(gr_canvas *canvas, gr_rect area, const struct game *game,
                    const struct chapter *chapter, bool titled)
{
    if (area.w < 1 || area.h < 2 + titled)
        return;

    const struct palette palette =
        palette_of(adventure_level(game->adventure, chapter->level_number));
    const gr_colour sheet = palette_sheet(&palette);
    const gr_rect paper = {area.x, area.y, area.w, area.h - 1};
    const struct projection view =
        project(chapter, (gr_rect){paper.x, paper.y + titled, paper.w, paper.h - titled},
                pitch_within(&game->chronicle, paper.w));
    const struct close_call call = game->chronicle.closest;
    const struct kind_info *hunter = hunter_on(game, chapter->level_number);
    const bool hunted = hunter && chapter->hunted;
    const bool has_call = call.level_number == chapter->level_number &&
                          call.turn >= chapter->first_turn && call.turn <= chapter->last_turn;

    gr_canvas_fill(canvas, paper, (gr_style){.background = sheet}, ' ');
    if (titled)
        draw_title(canvas, paper, (gr_style){palette_accent(&palette), sheet, .emphasis = GR_BOLD},
                   game, chapter);
    draw_layer(
        canvas, &view, SKETCH_WALL,
        (gr_style){GR_COLOUR_PLAIN, gr_colour_mix(sheet, palette.stone, 56), AS_BLOCK, GR_DIM},
        '#');
    draw_layer(canvas, &view, SKETCH_GROUND,
               (gr_style){.background = gr_colour_mix(sheet, palette.ground, 40)}, ' ');
    draw_route(canvas, &view, SKETCH_NEMESIS, SIGN_HUNTER);
    draw_route(canvas, &view, SKETCH_PLAYER, SIGN_PLAYER);
    draw_route(canvas, &view, SKETCH_PLAYER | SKETCH_NEMESIS, SIGN_BOTH);
    draw_pin(canvas, &view, chapter->first_at, SIGN_START, signs[SIGN_START].character);
    if (hunted)
        draw_pin(canvas, &view, chapter->nemesis_at, SIGN_HUNTER, hunter->shown);
    if (has_call)
        draw_pin(canvas, &view, call.at, SIGN_CALL, signs[SIGN_CALL].character);
    draw_pin(canvas, &view, chapter->last_at, SIGN_END, signs[SIGN_END].character);
    draw_key(canvas, (gr_rect){area.x, area.y + paper.h, area.w, 1}, hunted ? hunter : NULL,
             has_call);
}
