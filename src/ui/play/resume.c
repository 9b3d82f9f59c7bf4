/* Which slot the play command uses, and whether it resumes the run there or starts another. */
#include "ui/play/resume.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/strbuf.h"

#include "save/slot.h"

/* NULL if nothing is to be stored. */
static char *choose_slot(struct run_request request)
{
    if (request.slot)
        return copy_text(request.slot);
    return isatty(STDIN_FILENO) ? slot_path(request.level, request.seed) : NULL;
}

bool stored_run_open(struct stored_run *stored, struct run_request request,
                     struct diagnostics *diagnostics)
{
    const char *level = request.level;
    char *path = choose_slot(request);
    struct stat status;
    if (!path)
        return true;

    /* A limit on the size of files then gives an error, like a full disk, rather than a fatal
     * signal. */
    signal(SIGXFSZ, SIG_IGN);
    stored->autosave = autosave_open(path, request.slot != NULL, &stored->saved, diagnostics);
    stored->resumes = stored->saved.game && !request.start_over;
    stored->outdated = level && stat(level, &status) == 0 && S_ISREG(status.st_mode) &&
                       status.st_mtime > stored->saved.history.started;
    stored->reseeded = stored->resumes && request.seed && stored->saved.game->seed != *request.seed;
    free(path);
    return stored->autosave != NULL;
}

bool stored_run_close(struct stored_run *stored)
{
    bool all_stored = stored->autosave != NULL;

    for (char *news; stored->autosave && (news = autosave_next_warning(stored->autosave));
         free(news)) {
        print_complaint(stderr, "%s", news);
        all_stored = false;
    }
    autosave_close(stored->autosave);
    snapshot_free(&stored->saved);
    frame_capture_free(&stored->capture);
    return all_stored;
}

/* Only a person at a terminal is asked. For a script, --new is answer enough. */
char *stored_run_question(const struct stored_run *stored)
{
    const struct game *game = stored->saved.game;

    if (!game || stored->resumes || game->fate != FATE_PLAYING ||
        stored->saved.history.commands == 0 || !isatty(STDIN_FILENO))
        return NULL;
    return format_text("Give up the saved run, at turn %d in %s, and start a new one?", game->turn,
                       game_level(game)->info.name);
}

static void resume(struct stored_run *stored, struct session *session, FILE *transcript)
{
    struct game *game = stored->saved.game;

    game->events.count = 0;
    session_open(session, game, transcript);
    if (game->fate != FATE_PLAYING)
        session_say(session, COLOUR_PLAIN, "This run is over; --new starts another.");
    else
        session_say(session, COLOUR_GREEN, "Resumed at turn %d, in %s.", game->turn,
                    game_level(game)->info.name);
    if (stored->reseeded)
        session_say(session, COLOUR_YELLOW, "It keeps its own seed; --new starts with yours.");
    if (stored->outdated)
        session_say(session, COLOUR_YELLOW,
                    "The level's file has changed since this run began; --new plays it.");
}

void stored_run_begin(struct stored_run *stored, struct session *session,
                      struct adventure **adventure, uint64_t seed, FILE *transcript)
{
    if (stored->resumes) {
        adventure_free(*adventure);
        *adventure = stored->saved.adventure;
        resume(stored, session, transcript);
    } else {
        if (stored->saved.game)
            autosave_give_up(stored->autosave, stored->saved.game);
        snapshot_free(&stored->saved);
        session_open(session, game_new(*adventure, seed), transcript);
    }
    stored->saved = (struct snapshot){0};
    stored->resumes = false;
    if (stored->autosave)
        session_keep(session, stored->autosave, frame_capture_start(&stored->capture, session));
}
