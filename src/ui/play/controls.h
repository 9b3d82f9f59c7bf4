/* What every screen of play shares: its state, drawing the game, waiting, and giving commands. */
#ifndef UI_PLAY_CONTROLS_H
#define UI_PLAY_CONTROLS_H

#include "assist/errand.h"
#include "ui/console.h"
#include "ui/play/held_key.h"
#include "ui/play/screen.h"

/* Why play has stopped. It can be taken up again after any of these. */
enum leave_reason {
    STAYING,
    LEAVE_QUIT,
    LEAVE_AGAIN,  /* the player wants another run */
    LEAVE_PUZZLE, /* or the level `puzzle` */
    LEAVE_CHANGE  /* a watched file was saved */
};

enum { LAST_TURNS = 20 };

/* Start with the first three members, and the rest zero. */
struct play {
    gr_terminal *terminal;
    const gr_keymap *keys;
    struct session *session;
    gr_file_watch *file_watch; /* or NULL */
    bool disposable;           /* it can be started again at any time, like a puzzle */

    struct console console;
    struct view_state view;
    char *last_thrown;              /* the id of an item, or NULL */
    struct destination last_chosen; /* from the list of places */
    enum action last_action;        /* which a held key goes on giving */
    struct held_key held;
    bool effects_off;
    enum leave_reason leaving;
    char *puzzle;
    uint64_t paged_batch; /* the last batch of messages that page_long_news has considered */

    /* The screens after the last commands, in a ring, for the end screen to step back through. */
    char *frames[LAST_TURNS]; /* as frame_diff.h writes them, in a twentieth of a canvas's size */
    size_t frame_count;
    struct view_state frame_view;
    gr_canvas frame_canvas;
};

void play_free(struct play *play);

/* For the screens that play opens: draws the game on the terminal's canvas, to be drawn over. */
gr_canvas *play_backdrop(struct play *play);

/* Waits for input, and notes a reason to leave in play->leaving. */
gr_input play_wait(struct play *play, int32_t timeout_ms);

/* Shows the game with some hints, until a key or a click answers or it is time to leave. */
gr_input play_ask(struct play *play, const gr_hint *hints, size_t count);

/* Gives a command as the player's, after asking if it is a move that would kill. */
void play_give(struct play *play, struct command command);

/* Draws the play screen, and shows it. */
void play_show(struct play *play);

/* Keeps the screen as it is now, for the end screen to step back through. */
void play_keep_frame(struct play *play);

/* Each lets an autopilot steer, in view, until it stops or a key is pressed. */
void play_errand(struct play *play, struct errand errand);
void play_autopilot(struct play *play, struct autopilot autopilot);

#endif
