/* The play screen: the map, the side panel, the log and the hints. It draws on any canvas. */
#ifndef UI_PLAY_SCREEN_H
#define UI_PLAY_SCREEN_H

#include "ui/keys/keymap.h"
#include "ui/play/layout.h"
#include "ui/play/view_state.h"
#include "ui/session.h"

/* Draws on a blank canvas. Without `keys`, the row of hints stays blank. */
void screen_draw(gr_canvas *canvas, const struct session *session, struct view_state *view,
                 const gr_keymap *keys);

/* Whether the log could grow to show all the latest messages, wherever the player stood. */
bool screen_holds_news(const gr_canvas *canvas, const struct session *session);

#endif
