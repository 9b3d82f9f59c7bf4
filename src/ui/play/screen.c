/* The play screen: draws its parts, of which the log is here. */
#include "ui/play/screen.h"

#include "rules/item_effects.h"
#include "rules/player_map.h"
#include "ui/play/legend.h"
#include "ui/play/map_view.h"
#include "ui/play/palette.h"
#include "ui/play/panel.h"
#include "ui/play/threat_layer.h"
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
 * Blanks rows for a description that is too long for the log. The map must not move under the
 * mouse, so they cover part of it, on the side away from the cursor.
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

/* The rows of the foot that the latest messages need, or 0 if the log holds them or nothing would.
 */
static int32_t rows_for_news(const gr_canvas *canvas, const struct screen_layout *layout,
                             const struct session *session)
{
    const gr_rect foot = largest_foot(canvas, layout);

    if (session->game->fate != FATE_PLAYING ||
        news_fits(&session->messages, layout->log.w, layout->log.h))
        return 0;
    for (int32_t rows = 1; rows <= foot.h; rows++)
        if (news_fits(&session->messages, foot.w, rows))
            return rows;
    return 0;
}

/* On a tiny screen, every turn would be too long to hold. */
bool screen_holds_news(const gr_canvas *canvas, const struct session *session)
{
    const struct screen_layout layout = lay_out_screen(canvas, session->game->floor);

    return canvas->width < LEAST_FOR_PANEL || canvas->height < STANDARD_HEIGHT / 2 ||
           news_fits(&session->messages, layout.log.w, layout.log.h) ||
           rows_for_news(canvas, &layout, session) > 0;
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

/* The key to the threats takes the log's first row. */
static void draw_log(gr_canvas *canvas, const struct session *session, struct view_state *view)
{
    gr_rect area = view->log;

    if (view->threats && news_fits(&session->messages, area.w, area.h - 1) && area.h > 1) {
        draw_threat_key(canvas, (gr_rect){area.x, area.y, area.w, 1});
        area.y++;
        area.h--;
    }
    view->unread = !gr_messages_draw(&session->messages, canvas, area);
}

gr_rect screen_draw_above(gr_canvas *canvas, const struct session *session, struct view_state *view,
                          int32_t foot_rows)
{
    const struct game *game = session->game;
    struct screen_layout layout = lay_out_screen(canvas, game->floor);
    const gr_rect foot = foot_rows > 0 ? take_foot(canvas, &layout, foot_rows) : layout.log;
    const struct palette palette = palette_of(game_level(game));
    const gr_colour accent = palette_accent(&palette);

    draw_frames(canvas, &layout, &palette, view->cursor_mode != CURSOR_NONE);
    draw_map(canvas, &layout, session->navigator, view);
    draw_panel((struct column){canvas, layout.panel, accent}, game, view, layout.large);
    if (layout.legend.h > 0)
        draw_legend((struct column){canvas, layout.legend, accent}, game,
                    gr_camera_cells(&view->camera));
    return foot;
}

void screen_draw(gr_canvas *canvas, const struct session *session, struct view_state *view)
{
    const struct screen_layout layout = lay_out_screen(canvas, session->game->floor);
    const bool looking = view->cursor_mode != CURSOR_NONE;

    view->log = screen_draw_above(canvas, session, view,
                                  looking ? 0 : rows_for_news(canvas, &layout, session));
    view->unread = false;
    if (looking)
        draw_description(canvas, &layout, session->navigator, view);
    else
        draw_log(canvas, session, view);
    if (view->authoring.faults && view->authoring.faults_shown)
        draw_faults(canvas, view->authoring.faults);
}
