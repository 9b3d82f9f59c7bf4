/* A game with a player at it. */
#include "ui/session.h"

#include <stdarg.h>

#include "level/text.h"

void session_tell(struct session *session, struct sentence sentence)
{
    if (sentence.text && session->transcript) {
        text_print(session->transcript, sentence.text);
        fputc('\n', session->transcript);
    }
    messages_add(&session->messages, sentence, session->game->turn);
}

void session_say(struct session *session, enum colour colour, const char *format, ...)
{
    char *text;
    va_list arguments;
    va_start(arguments, format);
    const int length = vasprintf(&text, format, arguments);
    va_end(arguments);
    session_tell(session, (struct sentence){must_have(length < 0 ? NULL : text), colour});
}

static void tell_events(struct session *session)
{
    LIST_EACH (event, session->game->events)
        session_tell(session, narrate_event(session->game, event));
}

void session_open(struct session *session, struct game *game, FILE *transcript)
{
    *session = (struct session){.game = game, .transcript = transcript};
    tell_events(session);
}

void session_close(struct session *session)
{
    game_free(session->game);
    messages_free(&session->messages);
}

bool session_apply(struct session *session, struct command command)
{
    const enum refusal refusal = game_apply(session->game, command);
    if (refusal == ACCEPTED)
        tell_events(session);
    else
        session_tell(session, narrate_refusal(session->game, command, refusal));
    return refusal == ACCEPTED;
}

bool session_steer(struct session *session, struct pilot *pilot)
{
    struct command command;
    if (pilot_next(pilot, session->game, &command))
        return session_apply(session, command);
    session_tell(session, narrate_halt(session->game, pilot->halt));
    return false;
}
