/* What every screen of play shares: its state, drawing the game, and waiting. */
#ifndef UI_PLAY_CONTROLS_H
#define UI_PLAY_CONTROLS_H

#include "assist/destinations.h"
#include "ui/console.h"
#include "ui/play/held_key.h"
#include "ui/play/last_screens.h"

/* Why play has stopped. It can be taken up again after any of these. */
enum leave_reason {
    STAYING,
    LEAVE_QUIT,
    LEAVE_AGAIN,  /* the player wants another run */
    LEAVE_PUZZLE, /* or the level `puzzle` */
    LEAVE_CHANGE  /* a watched file was saved */
};

/* Start with the first three members, and the rest zero. */
struct play {
    gr_terminal *terminal;
    const gr_keymap *keys;
    struct session *session;
    gr_file_watch *file_watch; /* or NULL */
    bool disposable;           /* it can be started again at any time, like a puzzle */

    struct console console;
    struct view_state view;
    destination_list lettered_places; /* as lettered_places.h keeps them */
    struct destination last_chosen;   /* from the list of places */
    const struct kind_info *way_out;  /* the kind of exit that was last chosen, or NULL */
    int64_t unasked_until_ms;         /* before this, a direction belongs to a refused move */
    enum action last_action;          /* which a held key goes on giving */
    struct held_key held;
    bool effects_off;
    enum leave_reason leaving;
    char *puzzle;
    uint64_t paged_batch; /* the last batch of messages that page_long_news has considered */
    struct last_screens last_screens;
};

void play_free(struct play *play);

/* Makes the messages so far old, so that the log greys them and shows the next ones as news. */
void play_age_news(struct play *play);

/* Waits for input, and notes a reason to leave in play->leaving. */
gr_input play_wait(struct play *play, int32_t timeout_ms);

/*
 * Shows the game with a question, which may be empty, and some hints on its last row, until a key
 * or a click answers or it is time to leave.
 */
gr_input play_ask(struct play *play, const char *question, const gr_hint *hints, size_t count);

/* Draws the play screen, and shows it. */
void play_show(struct play *play);

#endif
