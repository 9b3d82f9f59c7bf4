/* The play screen: draws its parts, and makes room for long news and long descriptions. */
#include "ui/play/screen.h"

#include "ui/play/cursor_text.h"
#include "ui/play/legend.h"
#include "ui/play/map_view.h"
#include "ui/play/palette.h"
#include "ui/play/panel.h"
#include "ui/play/threat_layer.h"

static bool news_fits(const gr_messages *messages, int32_t width, int32_t rows)
{
    return gr_messages_draw(messages, &(gr_canvas){0}, (gr_rect){0, 0, width, rows});
}

/* The rows of the foot that the latest messages need, or 0 if they fit the log or fit nowhere. */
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

/* A tiny screen always says yes, or else every turn would open the pager. */
bool screen_holds_news(const gr_canvas *canvas, const struct session *session)
{
    const struct screen_layout layout = lay_out_screen(canvas, session->game->floor);

    return canvas->width < LEAST_FOR_PANEL || canvas->height < STANDARD_HEIGHT / 2 ||
           news_fits(&session->messages, layout.log.w, layout.log.h) ||
           rows_for_news(canvas, &layout, session) > 0;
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

/* The rows of the foot that a text needs, or 0 if it fits the log. */
static int32_t rows_for_text(const gr_canvas *canvas, const struct screen_layout *layout,
                             const char *text)
{
    const gr_rect foot = largest_foot(canvas, layout);

    if (gr_wrapped_rows(text, layout->log.w) <= layout->log.h)
        return 0;
    return GR_MIN(GR_MAX(gr_wrapped_rows(text, foot.w), layout->large ? 0 : layout->log.h), foot.h);
}

/*
 * Lays a foot over what is drawn, but only below the cursor, and returns it. If that would hold
 * less than the log, it returns the log.
 */
static gr_rect cover_with_foot(gr_canvas *canvas, struct screen_layout layout, int32_t rows)
{
    const gr_rect log = layout.log;
    const gr_rect foot =
        take_foot(canvas, &layout, GR_MIN(rows, canvas->height - 2 - canvas->cursor.y));

    if (foot.w * foot.h <= log.w * log.h)
        return log;
    gr_canvas_fill(canvas, foot, GR_PLAIN, ' ');
    return foot;
}

/* The map makes way for a long description, except that it must not move under the mouse. */
static void draw_with_description(gr_canvas *canvas, const struct session *session,
                                  struct view_state *view)
{
    const struct screen_layout layout = lay_out_screen(canvas, session->game->floor);
    char *text = cursor_text(session->navigator, view);
    const int32_t rows = rows_for_text(canvas, &layout, text);

    view->log = screen_draw_above(canvas, session, view, view->follows_mouse ? 0 : rows);
    view->unread = false;
    if (view->follows_mouse && rows > 0)
        view->log = cover_with_foot(canvas, layout, rows);
    gr_canvas_wrap(canvas, view->log, GR_PLAIN, text);
    free(text);
}

static void draw_with_log(gr_canvas *canvas, const struct session *session, struct view_state *view)
{
    const struct screen_layout layout = lay_out_screen(canvas, session->game->floor);

    view->log = screen_draw_above(canvas, session, view, rows_for_news(canvas, &layout, session));
    draw_log(canvas, session, view);
}

void screen_draw(gr_canvas *canvas, const struct session *session, struct view_state *view)
{
    if (view->cursor_mode != CURSOR_NONE)
        draw_with_description(canvas, session, view);
    else
        draw_with_log(canvas, session, view);
    if (view->authoring.faults && view->authoring.faults_shown)
        draw_faults(canvas, view->authoring.faults);
}
