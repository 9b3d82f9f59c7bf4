/* A game with a player at it. The screens and text mode give their commands here. */
#ifndef UI_SESSION_H
#define UI_SESSION_H

#include <stdio.h>

#include "store/keeper.h"
#include "ui/messages.h"

struct session {
    struct game *game;
    struct messages messages;
    FILE *transcript;      /* if not NULL, each sentence is also printed here */
    struct keeper *keeper; /* if not NULL, each command is stored before it is told */
};

/* Starts a session on a game, which it takes, and tells of the game's last events. */
void session_open(struct session *session, struct game *game, FILE *transcript);
void session_close(struct session *session);

/* Has the game stored from now on, and saved when the session is closed. */
void session_keep(struct session *session, struct keeper *keeper, struct camera camera);

/* Applies a command, and tells what happened or why it was refused. Says whether it was accepted.
 */
bool session_apply(struct session *session, struct command command);

/* Applies a pilot's next command. False, after telling why, when the pilot has stopped. */
bool session_steer(struct session *session, struct pilot *pilot);

/* Takes the sentence. */
void session_tell(struct session *session, struct sentence sentence);
__attribute__((format(printf, 3, 4))) void session_say(struct session *session, enum colour colour,
                                                       const char *format, ...);

#endif
