/* The play screen: draws its parts, of which the log and the hints are here. */
#include "ui/play/screen.h"

#include "assist/quick_commands.h"
#include "rules/item_effects.h"
#include "rules/player_map.h"
#include "ui/play/legend.h"
#include "ui/play/map_view.h"
#include "ui/play/palette.h"
#include "ui/play/panel.h"
#include "ui/words/describe.h"
#include "ui/words/describe_hunt.h"
#include "ui/words/phrases.h"

static char *cursor_text(struct navigator *navigator, const struct view_state *view)
{
    const struct game *game = navigator->game;
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);
    if (view->authoring.marked) {
        const gr_rect rect = rect_between(view->authoring.corner, view->cursor);
        fprintf(out, "rect = %d, %d, %d, %d\n", rect.x, rect.y, rect.w, rect.h);
    }
    if (view->cursor_mode == CURSOR_AIM) {
        const struct phrase_args args = {.what = &view->aimed->info};
        const enum refusal refusal = item_check(game, view->aimed, view->cursor);
        char *reason = refusal != ACCEPTED && !gr_point_equal(view->cursor, game->player.at)
                           ? word_sentence(game, refusal_sentence(refusal), args)
                           : NULL;

        write_phrase(out, "Aim {what}. ", args);
        fprintf(out, "%s\n", reason ? reason : "");
        free(reason);
    }
    if (view->cursor_mode == CURSOR_FLEE)
        fputs("Flee where? You will stop before any blow could land.\n", out);
    uint32_t room;
    if (view->authoring.revealed && !player_has_seen(game, view->cursor) &&
        gr_quadtree_at(game->rooms, view->cursor, &room))
        write_phrase(out, "{name}. {about}\n",
                     (struct phrase_args){.what = &game->floor->rooms.at[room].info});
    describe_cell(out, game, view->cursor);
    describe_marks(out, navigator, view->cursor);
    return gr_strbuf_close(&buffer);
}

/*
 * Blanks rows for a text that is too long for the log. They cover part of the map, on the side away
 * from the cursor.
 */
static gr_rect make_room(gr_canvas *canvas, gr_rect long_log, int32_t wanted)
{
    const int32_t bottom = long_log.y + long_log.h, above = canvas->cursor.y;
    const int32_t below = long_log.x > canvas->cursor.x ? long_log.h : bottom - above - 1;
    const bool at_top = wanted > below && above > below && long_log.x <= canvas->cursor.x;
    const int32_t rows = GR_MIN(wanted, at_top ? above : below);
    const gr_rect area = {long_log.x, at_top ? 0 : bottom - rows, long_log.w, rows};

    gr_canvas_fill(canvas, area, GR_PLAIN, ' ');
    return area;
}

static bool news_fits(const gr_messages *messages, int32_t width, int32_t rows)
{
    return gr_messages_draw(messages, &(gr_canvas){0}, (gr_rect){0, 0, width, rows});
}

/*
 * The rows of the long log that the latest messages need, or 0 if the log need not grow. Once the
 * game is over it cannot, as the card of the ending is there.
 */
static int32_t long_log_rows(const struct screen_layout *layout, const struct session *session)
{
    if (session->game->fate != FATE_PLAYING ||
        news_fits(&session->messages, layout->log.w, layout->log.h))
        return 0;
    for (int32_t rows = layout->log.h + 1; rows <= layout->long_log.h; rows++)
        if (news_fits(&session->messages, layout->long_log.w, rows))
            return rows;
    return 0;
}

/* On a tiny screen, every turn would be too long to hold. */
bool screen_holds_news(const gr_canvas *canvas, const struct session *session)
{
    const struct screen_layout layout = lay_out_screen(canvas, session->game->floor);

    return canvas->width < LEAST_FOR_PANEL || canvas->height < STANDARD_HEIGHT / 2 ||
           news_fits(&session->messages, layout.log.w, layout.log.h) ||
           long_log_rows(&layout, session) > 0;
}

/* Returns whether all the latest messages are in view. */
static bool draw_log(gr_canvas *canvas, const struct screen_layout *layout,
                     const struct session *session)
{
    const int32_t rows = long_log_rows(layout, session);

    return gr_messages_draw(&session->messages, canvas,
                            rows > 0 ? make_room(canvas, layout->long_log, rows) : layout->log);
}

static void draw_description(gr_canvas *canvas, const struct screen_layout *layout,
                             struct navigator *navigator, const struct view_state *view)
{
    char *text = cursor_text(navigator, view);
    gr_rect area = layout->log;

    if (gr_wrapped_rows(text, area.w) > area.h)
        area = make_room(canvas, layout->long_log, gr_wrapped_rows(text, layout->long_log.w));
    gr_canvas_wrap(canvas, area, GR_PLAIN, text);
    free(text);
}

static void head_part(gr_canvas *canvas, gr_rect part, gr_colour accent, const char *title)
{
    column_heading(&(struct column){canvas, {part.x, part.y - 1, part.w, part.h > 0}, accent},
                   title);
}

static void draw_frames(gr_canvas *canvas, const struct screen_layout *layout,
                        const struct palette *palette, bool looking)
{
    const gr_rect map = layout->map;

    if (!layout->large) {
        gr_canvas_fill(canvas, (gr_rect){map.w, 0, 1, map.h}, GR_STYLE(GR_COLOUR_GREY, 0), U'│');
        return;
    }
    gr_canvas_box(canvas, (gr_rect){map.x - 1, map.y - 1, map.w + 2, map.h + 2}, NULL);
    gr_canvas_fill(canvas, map, (gr_style){.background = palette_sheet(palette)}, ' ');
    head_part(canvas, layout->log, palette_accent(palette), looking ? "Under the cursor" : "Log");
    head_part(canvas, layout->legend, palette_accent(palette), "On the map");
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
    const bool fleeing = view->cursor_mode == CURSOR_FLEE;
    const bool moving = view->cursor_mode <= CURSOR_MOUSE;
    const bool foes = moving && game->visible.count > 0;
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
        {fleeing, {ACTION_CONFIRM, "flee there"}},
        {foes, {ACTION_FIGHT, "fight"}},
        {foes || looking, {ACTION_FLEE, "flee"}},
        {!moving, {ACTION_NEXT_TARGET, "next"}},
        {foes && can_spend_breath(game, COMMAND_SPRINT), {ACTION_SPRINT, "sprint"}},
        {foes && can_spend_breath(game, COMMAND_VAULT), {ACTION_VAULT, "vault"}},
        {foes && can_spend_breath(game, COMMAND_SHOVE), {ACTION_SHOVE, "shove"}},
        {foes && can_spend_breath(game, COMMAND_SLAM), {ACTION_SLAM, "slam"}},
        {foes, {ACTION_THREATS, "threats"}},
        {foes, {ACTION_INVENTORY, "items"}},
        {view->authoring.on && !aiming, {ACTION_REVEAL, "reveal"}},
        {view->authoring.on && looking, {ACTION_MARK, "mark corner"}},
        {moving, {ACTION_EXPLORE, "explore"}},
        {moving, {ACTION_LOOK, "look"}},
        {moving && game->map.exits.count > 0, {ACTION_DESCEND, on_exit ? "descend" : "exit"}},
        {moving && !foes, {ACTION_INVENTORY, "items"}},
        {moving, {ACTION_WAIT, "wait"}},
        {moving && game->turn > 0, {ACTION_CLOSE, "close"}},
        {moving && !foes, {ACTION_THREATS, "threats"}},
        {moving, {ACTION_QUIT, "quit"}},
        {moving, {ACTION_PLACES, "go to"}},
        {moving && game->map.exits.count > 0, {ACTION_LEAVE, "leave"}},
        {foes, {ACTION_THROW, "throw again"}},
        {moving, {ACTION_COMMANDS, "commands"}},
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
    const struct screen_layout layout = lay_out_screen(canvas, game->floor);
    const struct palette palette = palette_of(game_level(game));
    const gr_colour accent = palette_accent(&palette);
    bool unread = false;

    view->log = layout.log;
    draw_frames(canvas, &layout, &palette, view->cursor_mode != CURSOR_NONE);
    draw_map(canvas, &layout, session->navigator, view);
    draw_panel((struct column){canvas, layout.panel, accent}, game, view, layout.large);
    if (layout.legend.h > 0)
        draw_legend((struct column){canvas, layout.legend, accent}, game,
                    gr_camera_cells(&view->camera));
    if (view->cursor_mode == CURSOR_NONE)
        unread = !draw_log(canvas, &layout, session);
    else
        draw_description(canvas, &layout, session->navigator, view);
    if (view->authoring.faults && view->authoring.faults_shown)
        draw_faults(canvas, view->authoring.faults);
    if (keys && canvas->height > 2)
        draw_hints(canvas, game, view, keys, unread);
}
