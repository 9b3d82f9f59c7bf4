/* Playing on a terminal: turns keys into commands until the player leaves. */
#ifndef UI_PLAY_PLAY_H
#define UI_PLAY_PLAY_H

#include "ui/play/scene.h"
#include "ui/play/watcher.h"
#include "ui/terminal.h"

/* Why play has stopped. It can be taken up again after any of these. */
enum departure {
    STAYING,
    DEPART_QUIT,
    DEPART_AGAIN,  /* the player wants another run */
    DEPART_PUZZLE, /* or the level `puzzle` */
    DEPART_CHANGE  /* a watched file was saved */
};

enum { LAST_TURNS = 20 };

/* Start with the first three members, and the rest zero. */
struct play {
    struct terminal *terminal;
    const struct keys *keys;
    struct session *session;
    struct watcher *watcher; /* or NULL */
    bool disposable;         /* it can be started again at any time, like a puzzle */

    struct scene scene;
    enum action last_action; /* which a held key goes on giving */
    enum departure departure;
    char *puzzle;

    /* The screens after the last commands, in a ring, for the end screen to step back through. */
    char *frames[LAST_TURNS]; /* as film, which is a twentieth of a canvas's size */
    size_t frame_count;
    struct scene frame_scene;
    struct canvas frame_canvas;
};

enum departure play_run(struct play *play);
void play_free(struct play *play);

/* For the screens that play opens: draws the game on the terminal's canvas, to be drawn over. */
struct canvas *play_backdrop(struct play *play);

/* Waits for input, and notes a reason to leave in play->departure. */
struct input play_wait(struct play *play, int32_t timeout_ms);

/* Gives a command as the player's. */
void play_give(struct play *play, struct command command);

void play_show_messages(struct play *play);

/* Lets a pilot steer, in view, until it stops or a key is pressed. */
void play_errand(struct play *play, struct pilot pilot);

#endif
