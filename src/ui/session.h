/* A game with a player at it. The screens and text mode give their commands here. */
#ifndef UI_SESSION_H
#define UI_SESSION_H

#include <stdio.h>

#include "assist/errand.h"
#include "save/autosave.h"
#include "ui/words/narration.h"

struct session {
    struct game *game;
    struct navigator *navigator; /* of that game */
    gr_messages messages;
    FILE *transcript;          /* if not NULL, each sentence is also printed here */
    struct autosave *autosave; /* if not NULL, each command is stored before it is told */
    enum bearings bearings;
};

/* Starts a session on a game, which it takes, and tells of the game's last events. */
void session_open(struct session *session, struct game *game, FILE *transcript);
void session_close(struct session *session);

/* Has the game stored from now on, and saved when the session is closed. */
void session_keep(struct session *session, struct autosave *autosave,
                  struct frame_source frame_source);

/* Applies a command, and tells what happened. If it is refused, tells why and returns false. */
bool session_apply(struct session *session, struct command command);

/* Applies an errand's next command. False, after telling why, when the errand has stopped. */
bool session_step_errand(struct session *session, struct errand *errand);

/* Prints a line to the transcript, altered if need be so that it cannot pass for a status. */
void session_print_line(const struct session *session, const char *line);

/* Adds to a log of messages what a session would have told of the game's last command. */
void narrate_turn(gr_messages *messages, struct game *game, int32_t hp_before);

void session_tell_warnings(struct session *session, struct autosave *autosave);

/* Takes the sentence. */
void session_tell(struct session *session, gr_sentence sentence);
__attribute__((format(printf, 3, 4))) void session_say(struct session *session, gr_colour colour,
                                                       const char *format, ...);

#endif
