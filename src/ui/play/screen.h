/* The play screen: the map, the side panel and the log. It draws on any canvas. */
#ifndef UI_PLAY_SCREEN_H
#define UI_PLAY_SCREEN_H

#include "ui/keys/keymap.h"
#include "ui/play/layout.h"
#include "ui/play/view_state.h"
#include "ui/session.h"

/* Draws on a blank canvas, and leaves its last row for the hints. */
void screen_draw(gr_canvas *canvas, const struct session *session, struct view_state *view);

/* Draws all but the log. Returns the log's place or, if some rows are asked for, the foot. */
gr_rect screen_draw_above(gr_canvas *canvas, const struct session *session, struct view_state *view,
                          int32_t foot_rows);

/* Whether the log could grow to show all the latest messages. */
bool screen_holds_news(const gr_canvas *canvas, const struct session *session);

#endif
