/* Gives a recording's commands again, from its snapshot. */
#include "ui/reenactment.h"

#include "save/log_entry.h"
#include "save/snapshot.h"

/* Going back means starting again, which must not keep a key waiting. */
enum { LONGEST_SEEK = 5000 };

void reenactment_free(struct reenactment *reenactment)
{
    if (reenactment->session.game)
        session_close(&reenactment->session);
    adventure_free(reenactment->adventure);
    *reenactment =
        (struct reenactment){.limited = reenactment->limited, .limit = reenactment->limit};
}

static bool begin(struct reenactment *reenactment, const struct recording *recording)
{
    gr_line_reader reader;

    gr_line_reader_open(&reader, recording->state, (size_t)(recording->end - recording->state));
    const struct snapshot snapshot = snapshot_read(&reader);
    gr_line_reader_close(&reader);
    if (!snapshot.game)
        return false;
    reenactment->adventure = snapshot.adventure;
    session_open(&reenactment->session, snapshot.game, NULL);
    gr_messages_free(&reenactment->session.messages);
    reenactment->session.messages = snapshot.messages;
    return true;
}

static bool enact(struct session *session, const struct recording *recording, size_t frame)
{
    const char *ending = recording->frames.at[frame].ending;
    const int32_t hp = session->game->player.hp;
    gr_line_reader reader;
    struct log_entry entry;
    bool agrees = recording->frames.at[frame].rules == RULES_VERSION;

    gr_line_reader_open(&reader, ending, (size_t)(recording->end - ending));
    if (agrees && log_entry_read(reader.line, &entry)) {
        agrees = log_entry_replay(entry, session->game);
        narrate_turn(&session->messages, session->game, hp);
    }
    gr_line_reader_close(&reader);
    return agrees;
}

bool reenactment_seek(struct reenactment *reenactment, const struct recording *recording,
                      size_t frame)
{
    const size_t from = reenactment->done <= frame + 1 ? reenactment->done : 0;

    if ((reenactment->limited && frame >= reenactment->limit) || frame + 1 - from > LONGEST_SEEK)
        return false;
    if (from == 0)
        reenactment_free(reenactment);

    bool agrees = from > 0 || begin(reenactment, recording);
    while (agrees && reenactment->done <= frame) {
        agrees = enact(&reenactment->session, recording, reenactment->done);
        reenactment->done += agrees;
    }
    if (!agrees) {
        reenactment->limited = true;
        reenactment->limit = reenactment->done;
        reenactment_free(reenactment);
    }
    return agrees;
}
