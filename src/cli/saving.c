/* Which slot the play command uses, and whether it resumes the run there or starts another. */
#include "cli/saving.h"

#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/progress.h"
#include "cli/subcommand.h"
#include "store/slot.h"

/* NULL if nothing is to be stored. */
static char *choose_slot(const struct arguments *arguments, const char *level)
{
    if (GIVEN(arguments, RELOAD))
        return NULL;
    if (GIVEN(arguments, SAVE))
        return copy_text(arguments->save);
    if (!isatty(STDIN_FILENO))
        return NULL;
    return slot_path(level, GIVEN(arguments, SEED) ? &arguments->seed : NULL);
}

bool saving_open(struct saving *saving, const struct arguments *arguments)
{
    const char *level = arguments->operand_count > 0 ? arguments->operands[0] : NULL;
    char *path = choose_slot(arguments, level);
    struct stat status;
    if (!path)
        return true;

    /* A limit on the size of files is then an error like a full disk, and not the end. */
    signal(SIGXFSZ, SIG_IGN);
    saving->keeper = keeper_open(path, GIVEN(arguments, SAVE), &saving->saved,
                                 &(struct report){.out = progress_messages()});
    saving->resumes = saving->saved.game && !GIVEN(arguments, NEW);
    saving->outdated = level && stat(level, &status) == 0 && S_ISREG(status.st_mode) &&
                       status.st_mtime > saving->saved.history.started;
    saving->reseeded =
        saving->resumes && GIVEN(arguments, SEED) && saving->saved.game->seed != arguments->seed;
    free(path);
    return saving->keeper != NULL;
}

bool saving_close(struct saving *saving)
{
    bool stored = saving->keeper != NULL;

    for (char *news; saving->keeper && (news = keeper_news(saving->keeper)); free(news)) {
        complain("%s", news);
        stored = false;
    }
    keeper_close(saving->keeper);
    snapshot_free(&saving->saved);
    filming_free(&saving->filming);
    return stored;
}

/* A script has said all that it can by giving --new. */
char *saving_question(const struct saving *saving)
{
    const struct game *game = saving->saved.game;

    if (!game || saving->resumes || game->fate != FATE_PLAYING ||
        saving->saved.history.commands == 0 || !isatty(STDIN_FILENO))
        return NULL;
    return format_text("Give up the saved run, at turn %d in %s, and start a new one?", game->turn,
                       game_level(game)->is.name);
}

static void resume(struct saving *saving, struct session *session, FILE *transcript)
{
    struct game *game = saving->saved.game;

    game->events.count = 0;
    session_open(session, game, transcript);
    if (game->fate != FATE_PLAYING)
        session_say(session, COLOUR_PLAIN, "This run is over; --new starts another.");
    else
        session_say(session, COLOUR_GREEN, "Resumed at turn %d, in %s.", game->turn,
                    game_level(game)->is.name);
    if (saving->reseeded)
        session_say(session, COLOUR_YELLOW, "It keeps its own seed; --new starts with yours.");
    if (saving->outdated)
        session_say(session, COLOUR_YELLOW,
                    "The level's file has changed since this run began; --new plays it.");
}

void saving_begin(struct saving *saving, struct session *session, struct adventure **adventure,
                  uint64_t seed, FILE *transcript)
{
    if (saving->resumes) {
        adventure_free(*adventure);
        *adventure = saving->saved.adventure;
        resume(saving, session, transcript);
    } else {
        if (saving->saved.game)
            keeper_give_up(saving->keeper, saving->saved.game);
        snapshot_free(&saving->saved);
        session_open(session, game_new(*adventure, seed), transcript);
    }
    saving->saved = (struct snapshot){0};
    saving->resumes = false;
    if (saving->keeper)
        session_keep(session, saving->keeper, filming_start(&saving->filming, session));
}
