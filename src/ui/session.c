/* A game with a player at it. */
#include "ui/session.h"

#include <stdarg.h>

#include "gridrogue/kit.h"

void session_print_line(const struct session *session, const char *line)
{
    static const char *const status_fields[] = {"turn=", "state="};
    char *disguised = gr_copy_text(line);

    for (size_t i = 0; i < GR_COUNT_OF(status_fields); i++)
        for (char *field = disguised; (field = strstr(field, status_fields[i]));)
            *strchr(field, '=') = ':';
    gr_text_print(session->transcript, disguised);
    fputc('\n', session->transcript);
    free(disguised);
}

void session_tell(struct session *session, gr_sentence sentence)
{
    if (sentence.text && session->transcript)
        session_print_line(session, sentence.text);
    gr_messages_add(&session->messages, sentence, session->game->turn);
}

void session_say(struct session *session, gr_colour colour, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *text = gr_vformat_text(format, arguments);
    va_end(arguments);
    session_tell(session, (gr_sentence){text, colour});
}

static void tell_notices(struct session *session)
{
    for (size_t next = 0; next < session->game->notices.count;)
        session_tell(session, narrate_notices(session->game, &next, session->bearings));
}

static void tell_turn(struct session *session, int32_t hp_before)
{
    tell_notices(session);
    session_tell(session, narrate_wounds(session->game, hp_before));
}

static void apply_and_tell(struct session *session, struct command command)
{
    const int32_t hp = session->game->player.hp;
    chronicle_apply(session->game, command);
    tell_turn(session, hp);
}

void narrate_turn(gr_messages *messages, struct game *game, int32_t hp_before)
{
    struct session listener = {game, .messages = *messages, .bearings = BEARINGS_ROUGH};

    tell_turn(&listener, hp_before);
    *messages = listener.messages;
    messages->batch++;
}

void session_open(struct session *session, struct game *game, FILE *transcript)
{
    *session =
        (struct session){game, gr_allocate(1, sizeof(struct navigator)), .transcript = transcript};
    session->navigator->game = game;
    session->bearings = transcript ? BEARINGS_EXACT : BEARINGS_ROUGH;
    if (transcript || game->notices.count > 0)
        session_tell(session, narrate_title(game));
    tell_notices(session);
}

/* A transcript is a result, so trouble with files goes to standard error instead. */
void session_tell_warnings(struct session *session, struct autosave *autosave)
{
    for (char *warning; (warning = autosave_next_warning(autosave)); free(warning)) {
        if (session->transcript)
            gr_print_complaint(stderr, "%s", warning);
        else
            session_say(session, GR_COLOUR_RED, "%s", warning);
    }
}

void session_keep(struct session *session, struct autosave *autosave,
                  struct frame_source frame_source)
{
    session->autosave = autosave;
    autosave_follow(autosave, session->game, &session->messages, frame_source);
    session_tell_warnings(session, session->autosave);
}

void session_close(struct session *session)
{
    if (session->autosave)
        autosave_leave(session->autosave);
    navigator_free(session->navigator);
    free(session->navigator);
    game_free(session->game);
    gr_messages_free(&session->messages);
}

/* The recording needs the messages, but the player may not read them until the turn is safe. */
static void apply_and_store(struct session *session, struct command command)
{
    FILE *transcript = session->transcript;
    gr_strbuf withheld;

    autosave_before(session->autosave, command);
    session->transcript = gr_strbuf_open(&withheld);
    apply_and_tell(session, command);
    session->transcript = transcript;
    autosave_after(session->autosave);

    char *told = gr_strbuf_close(&withheld);
    if (transcript)
        fputs(told, transcript);
    free(told);
    session_tell_warnings(session, session->autosave);
}

bool session_apply(struct session *session, struct command command)
{
    const enum refusal refusal = game_check(session->game, command);
    if (refusal != ACCEPTED)
        session_tell(session, narrate_refusal(session->game, command, refusal));
    else if (session->autosave)
        apply_and_store(session, command);
    else
        apply_and_tell(session, command);
    return refusal == ACCEPTED;
}

bool session_step_errand(struct session *session, struct errand *errand)
{
    struct command command;
    if (errand_next(errand, session->navigator, &command))
        return session_apply(session, command);
    session_tell(session, narrate_stop(session->game, &errand->autopilot, session->bearings));
    return false;
}
