/* The play screen: lays out its parts, and draws those that are text. */
#include "ui/play/screen.h"

#include "gridrogue/kit.h"
#include "rules/item_effects.h"
#include "rules/player_map.h"
#include "ui/play/map_view.h"
#include "ui/play/panel.h"
#include "ui/words/describe.h"
#include "ui/words/phrases.h"

enum {
    PANEL_WIDTH = 21,
    WIDE_PANEL_WIDTH = 28,
    LEAST_FOR_PANEL = 44, /* columns; below them, the top row stands in for it */
    LOG_ROWS = 4,
    MOST_LOG_ROWS = 10
};

struct parts {
    gr_rect map, panel, log;
};

/* The map gives way last, so that the player is on the screen at any size. */
static struct parts lay_out(int32_t width, int32_t height)
{
    const int32_t spare = height > STANDARD_HEIGHT ? (height - STANDARD_HEIGHT) / 4 : 0;
    const int32_t log_rows = GR_MIN(GR_MIN(LOG_ROWS + spare, MOST_LOG_ROWS), height / 5);
    const int32_t rows = height - log_rows - (height > 2);
    const int32_t panel = width >= 110 ? WIDE_PANEL_WIDTH : PANEL_WIDTH;
    const gr_rect log = {0, rows, width, log_rows};
    if (width >= LEAST_FOR_PANEL)
        return (struct parts){
            {0, 0, width - panel - 2, rows}, {width - panel, 0, panel, rows}, log};
    const int32_t top = rows > 1;
    return (struct parts){{0, top, width, rows - top}, {0, 0, width, top}, log};
}

static char *cursor_text(const struct game *game, const struct view_state *view)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);
    if (view->authoring.marked) {
        const gr_rect rect = rect_between(view->authoring.corner, view->cursor);
        fprintf(out, "rect = %d, %d, %d, %d\n", rect.x, rect.y, rect.w, rect.h);
    }
    if (view->cursor_mode == CURSOR_AIM) {
        write_phrase(out, "Aim {what}. ", (struct phrase_args){.what = &view->aimed->info});
        const enum refusal refusal = item_check(game, view->aimed, view->cursor);
        if (refusal != ACCEPTED && !gr_point_equal(view->cursor, game->player.at))
            write_phrase(out, refusal_template(refusal),
                         (struct phrase_args){.what = &view->aimed->info});
        fputc('\n', out);
    }
    uint32_t room;
    if (view->authoring.revealed && !player_has_seen(game, view->cursor) &&
        gr_quadtree_at(game->rooms, view->cursor, &room))
        write_phrase(out, "{name}. {about}\n",
                     (struct phrase_args){.what = &game->floor->rooms.at[room].info});
    describe_cell(out, game, view->cursor);
    return gr_strbuf_close(&buffer);
}

/* Blanks the log or, for a long text, rows of the map too, on the side away from the cursor. */
static gr_rect make_room(gr_canvas *canvas, gr_rect log, int32_t wanted)
{
    const int32_t bottom = log.y + log.h, above = canvas->cursor.y, below = bottom - above - 1;
    gr_rect area = log;
    if (wanted > area.h && (wanted <= below || below >= above))
        area = (gr_rect){0, bottom - GR_MIN(wanted, below), area.w, GR_MIN(wanted, below)};
    else if (wanted > area.h)
        area = (gr_rect){0, 0, area.w, GR_MIN(wanted, above)};
    gr_canvas_fill(canvas, area, GR_PLAIN, ' ');
    return area;
}

static bool news_fits(const gr_messages *messages, int32_t width, int32_t rows)
{
    return gr_messages_draw(messages, &(gr_canvas){0}, (gr_rect){0, 0, width, rows});
}

/* Once the game is over, the card of the ending has the rows into which the log would grow. */
static int32_t most_log_rows(const gr_canvas *canvas, const struct game *game)
{
    return game->fate == FATE_PLAYING ? canvas->height / 2 - 1
                                      : lay_out(canvas->width, canvas->height).log.h;
}

/* On a tiny screen, every turn would be too long to hold. */
bool screen_holds_news(const gr_canvas *canvas, const struct session *session)
{
    return canvas->width < LEAST_FOR_PANEL || canvas->height < STANDARD_HEIGHT / 2 ||
           news_fits(&session->messages, canvas->width, most_log_rows(canvas, session->game));
}

/* Returns whether all the latest messages are in view. */
static bool draw_log(gr_canvas *canvas, gr_rect log, const struct session *session)
{
    const gr_messages *messages = &session->messages;
    int32_t rows = log.h;
    while (rows > 0 && rows < most_log_rows(canvas, session->game) &&
           !news_fits(messages, log.w, rows))
        rows++;
    return gr_messages_draw(messages, canvas, make_room(canvas, log, rows));
}

static void draw_faults(gr_canvas *canvas, const char *faults)
{
    const int32_t rows = GR_MIN(gr_wrapped_rows(faults, canvas->width - 4), canvas->height - 3);
    gr_canvas_box(canvas, (gr_rect){0, 0, canvas->width, rows + 2},
                  "The edit is broken, so the last good level is kept");
    gr_canvas_wrap(canvas, (gr_rect){2, 1, canvas->width - 4, rows}, GR_PLAIN, faults);
}

/* The hints seldom change, since a row that shifted at every door would be restless and costly to
 * send. */
static void draw_hints(gr_canvas *canvas, const struct game *game, const struct view_state *view,
                       const gr_keymap *keys, bool unread)
{
    const bool looking = view->cursor_mode == CURSOR_LOOK;
    const bool aiming = view->cursor_mode == CURSOR_AIM;
    const bool moving = !looking && !aiming;
    const bool on_exit = terrain_is_exit(floor_terrain(game->floor, game->player.at));
    const struct {
        bool shown;
        gr_hint hint;
    } all[] = {
        {moving && game->turn == 0 && arrows_move(keys), {GR_NO_ACTION, "Arrows move"}},
        {moving && unread, {ACTION_MESSAGES, "read it all"}},
        {moving && game->offers.count > 0, {ACTION_UPGRADES, "upgrade"}},
        {moving && game->checkpoint, {ACTION_UNDO, "undo"}},
        {moving && game->checkpoint, {ACTION_START_OVER, "restart"}},
        {aiming, {ACTION_CONFIRM, "use"}},
        {looking, {ACTION_CONFIRM, "travel"}},
        {!moving, {ACTION_NEXT_TARGET, "next"}},
        {view->authoring.on && !aiming, {ACTION_REVEAL, "reveal"}},
        {view->authoring.on && looking, {ACTION_MARK, "mark corner"}},
        {moving, {ACTION_EXPLORE, "explore"}},
        {moving, {ACTION_LOOK, "look"}},
        {moving && game->map.exits.count > 0, {ACTION_DESCEND, on_exit ? "descend" : "exit"}},
        {moving, {ACTION_INVENTORY, "items"}},
        {moving, {ACTION_WAIT, "wait"}},
        {moving && game->turn > 0, {ACTION_CLOSE, "close"}},
        {moving, {ACTION_THREATS, "threats"}},
        {moving, {ACTION_QUIT, "quit"}},
        {moving, {ACTION_HELP, "help"}},
        {!moving, {ACTION_CANCEL, "back"}},
    };
    gr_hint hints[GR_COUNT_OF(all)];
    size_t count = 0;
    for (size_t i = 0; i < GR_COUNT_OF(all); i++)
        if (all[i].shown)
            hints[count++] = all[i].hint;
    gr_keymap_draw_hints(keys, CONTEXT_PLAY, canvas, (gr_point){0, canvas->height - 1}, hints,
                         count);
}

void screen_draw(gr_canvas *canvas, const struct session *session, struct view_state *view,
                 const gr_keymap *keys)
{
    const struct game *game = session->game;
    const struct parts parts = lay_out(canvas->width, canvas->height);
    draw_map(canvas, parts.map, session->navigator, view);
    draw_panel(canvas, parts.panel, game, view);
    gr_canvas_fill(canvas, (gr_rect){parts.map.w, 0, 1, parts.map.h}, GR_STYLE(GR_COLOUR_GREY, 0),
                   U'│');

    bool unread = false;
    if (view->cursor_mode == CURSOR_NONE) {
        unread = !draw_log(canvas, parts.log, session);
    } else {
        char *text = cursor_text(game, view);
        gr_canvas_wrap(canvas, make_room(canvas, parts.log, gr_wrapped_rows(text, parts.log.w)),
                       GR_PLAIN, text);
        free(text);
    }
    if (view->authoring.faults && view->authoring.faults_shown)
        draw_faults(canvas, view->authoring.faults);
    if (keys && canvas->height > 2)
        draw_hints(canvas, game, view, keys, unread);
}
