/* Which slot the play command uses, and whether it resumes the run there or starts another. */
#include "ui/stored_run.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gridrogue/kit.h"
#include "ui/session.h"

/* What to tell a player who has named a level that the saved run may not be of, or NULL. */
static char *compare_level(const char *path, struct level_identity level,
                           const struct snapshot *saved, enum slot_use use)
{
    const gr_file_info status = gr_file_status(path);
    const struct kind_info *first = &saved->adventure->levels.at[0]->info;
    const char *name = first->name;
    const bool differs =
        level.digest && saved->info.level_digest && level.digest != saved->info.level_digest;

    if (strcmp(path, "-") != 0 && !status.mode)
        return gr_format_text("There is no file %s; this run has its own copy of %s.", path, name);
    if (differs && use == SLOT_NAMED && strcmp(gr_file_name(path), first->where.source->name) != 0)
        return gr_format_text("This is the saved run of %s, and %s is different; --new plays that.",
                              name, path);
    if (use != SLOT_PUZZLE &&
        (saved->info.level_digest ? differs
                                  : S_ISREG(status.mode) && status.modified > saved->info.started))
        return gr_copy_text("The level's file has changed since this run began; --new plays it.");
    return NULL;
}

/* The slot of a level that has no run is given that of the level under its old name, if any. */
static char *look_for_renamed_run(const char *slot, const struct level_identity *level,
                                  const uint64_t *seed)
{
    char *other =
        level->digest && !gr_file_status(slot).mode ? find_renamed_run(level, seed) : NULL;
    char *notice =
        other ? gr_format_text("If this level was renamed, its old run is resumed by --save %s",
                               other)
              : NULL;

    free(other);
    return notice;
}

bool stored_run_open(struct stored_run *stored, struct run_request request,
                     gr_diagnostics *diagnostics)
{
    if (!request.slot && !isatty(STDIN_FILENO))
        return true;

    const enum slot_use use = request.slot        ? SLOT_NAMED
                              : request.is_puzzle ? SLOT_PUZZLE
                                                  : SLOT_USUAL;
    const struct level_identity level =
        request.level ? identify_level(request.level) : (struct level_identity){0};
    char *path = use == SLOT_NAMED    ? gr_copy_text(request.slot)
                 : use == SLOT_PUZZLE ? puzzle_slot_path(request.level)
                                      : slot_path(&level, request.seed);

    /* A limit on the size of files then gives an error, like a full disk, and no fatal signal. */
    signal(SIGXFSZ, SIG_IGN);
    if (use == SLOT_USUAL)
        stored->notice = look_for_renamed_run(path, &level, request.seed);
    stored->autosave = autosave_open((struct slot_request){path, use, level, narrate_turn},
                                     &stored->saved, diagnostics);
    stored->resumes = stored->saved.game && !request.start_over;
    if (stored->resumes && request.level && !stored->notice)
        stored->notice = compare_level(request.level, level, &stored->saved, use);
    stored->reseeded = stored->resumes && request.seed && stored->saved.game->seed != *request.seed;
    free(level.path);
    free(path);
    return stored->autosave != NULL;
}

void stored_run_close(struct stored_run *stored)
{

    for (char *news; stored->autosave && (news = autosave_next_warning(stored->autosave));
         free(news))
        gr_print_complaint(stderr, "%s", news);
    free(stored->notice);
    autosave_close(stored->autosave);
    snapshot_free(&stored->saved);
    frame_capture_free(&stored->capture);
}

/* Only a person at a terminal is asked. For a script, --new is answer enough. */
char *stored_run_question(const struct stored_run *stored)
{
    const struct game *game = stored->saved.game;

    if (!game || stored->resumes || game->fate != FATE_PLAYING ||
        stored->saved.info.commands == 0 || !isatty(STDIN_FILENO))
        return NULL;
    return gr_format_text("Give up the saved run, at turn %d in %s, and start a new one?",
                          game->turn, game_level(game)->info.name);
}

static void resume(struct stored_run *stored, struct session *session, FILE *transcript)
{
    struct game *game = stored->saved.game;

    game->notices.count = 0;
    session_open(session, game, transcript);
    session->messages = stored->saved.messages;
    if (game->fate != FATE_PLAYING)
        session_say(session, GR_COLOUR_PLAIN, "This run is over; --new starts another.");
    else
        session_say(session, GR_COLOUR_GREEN, "Resumed at turn %d, in %s.", game->turn,
                    game_level(game)->info.name);
    if (stored->reseeded)
        session_say(session, GR_COLOUR_YELLOW, "It keeps its own seed; --new starts with yours.");
}

bool stored_run_begin(struct stored_run *stored, struct session *session,
                      struct adventure **adventure, uint64_t seed, FILE *transcript)
{
    if (stored->resumes) {
        adventure_free(*adventure);
        *adventure = stored->saved.adventure;
        resume(stored, session, transcript);
    } else {
        if (stored->saved.game && !autosave_give_up(stored->autosave, stored->saved.game))
            return false;
        snapshot_free(&stored->saved);
        session_open(session, game_new(*adventure, seed), transcript);
    }
    if (stored->notice)
        session_tell(session, (gr_sentence){stored->notice, GR_COLOUR_YELLOW});
    stored->notice = NULL;
    stored->saved = (struct snapshot){0};
    stored->resumes = false;
    if (stored->autosave)
        session_keep(session, stored->autosave, frame_capture_start(&stored->capture, session));
    return true;
}
