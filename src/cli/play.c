/* gridrogue play: a level or the campaign, on the terminal or in words. */
#include <string.h>
#include <sys/random.h>
#include <unistd.h>

#include "cli/check_proof.h"
#include "cli/progress.h"
#include "cli/reload.h"
#include "cli/saving.h"
#include "cli/subcommand.h"
#include "level/folder.h"
#include "level/report.h"
#include "ui/phrases.h"
#include "ui/play/play.h"
#include "ui/question.h"
#include "ui/text_mode.h"

/* A drawn seed is short enough to tell to someone. */
enum { SEEDS_DRAWN = 1000000 };

static uint64_t draw_seed(void)
{
    uint64_t bits = (uint64_t)getpid();
    return getentropy(&bits, sizeof bits) == 0 ? bits % SEEDS_DRAWN : bits;
}

static uint64_t first_seed(const struct arguments *arguments)
{
    const bool repeatable =
        GIVEN(arguments, SEED) || GIVEN(arguments, RELOAD) || !isatty(STDIN_FILENO);
    return repeatable ? arguments->seed : draw_seed();
}

/* One adventure, and all that goes with playing it. */
struct sitting {
    const char *path;
    struct adventure *adventure;
    bool seed_chosen;
    struct saving saving;
    struct session session;
    struct play play;
    struct watcher watcher;
    char *faults;
};

/* Resumes or starts a run. Without a terminal, it is played in words. */
static void begin(struct sitting *sitting, struct terminal *terminal, uint64_t seed)
{
    char *question = saving_question(&sitting->saving);
    if (question)
        sitting->saving.resumes =
            !(terminal ? ask_on_screen(terminal, question) : ask_in_words(question));
    free(question);
    saving_begin(&sitting->saving, &sitting->session, &sitting->adventure, seed,
                 terminal ? NULL : stdout);
}

static enum exit_status play_in_words(const struct arguments *arguments, struct sitting *sitting)
{
    begin(sitting, NULL, first_seed(arguments));
    if (isatty(STDIN_FILENO))
        puts("Type help for the commands.");
    text_mode_run(&sitting->session, stdin);
    session_close(&sitting->session);
    return EXIT_DONE;
}

/* A run that was resumed has the levels of its day, so the next one reads the files if it can. */
static void start_again(struct sitting *sitting)
{
    const bool repeats = sitting->play.disposable || sitting->seed_chosen;
    const uint64_t seed = repeats ? sitting->session.game->seed : draw_seed();
    session_close(&sitting->session);
    struct adventure *latest =
        sitting->saving.keeper ? adventure_load(sitting->path, &(struct report){0}) : NULL;
    if (latest) {
        adventure_free(sitting->adventure);
        sitting->adventure = latest;
    }
    begin(sitting, sitting->play.terminal, seed);
    sitting->play.frame_count = 0;
}

static struct adventure *load_again(struct sitting *sitting)
{
    struct draft draft;
    struct report report = {.out = draft_start(&draft)};
    struct adventure *adventure = adventure_load(sitting->path, &report);
    free(sitting->faults);
    sitting->faults = draft_finish(&draft);
    sitting->play.scene.authoring.faults = adventure ? NULL : sitting->faults;
    sitting->play.scene.authoring.faults_shown = true;
    return adventure;
}

/* A later floor may count on what the player brings, so it is judged only by its walls. */
static void warn_if_unwinnable(struct session *session)
{
    const struct game *game = session->game;
    struct floor *floor = floor_build(game_level(game), game->seed, game->depth);
    struct traveller traveller = traveller_new(game->adventure->levels.at[0]);
    struct proof proof = proof_make(floor, &traveller, NULL);
    const bool walled_off =
        proof.verdict == VERDICT_EXIT_WALLED_OFF || proof.verdict == VERDICT_PRIZE_WALLED_OFF;
    if (walled_off || (game->depth == 1 && proof.verdict > VERDICT_UNKNOWN)) {
        char *cause = word_cause(floor, &proof);
        session_say(session, COLOUR_YELLOW, "There is no plain way to win: %s.", cause);
        free(cause);
    }
    proof_free(&proof);
    traveller_free(&traveller);
    floor_free(floor);
}

static void reload(struct sitting *sitting)
{
    if (!watcher_has_news(&sitting->watcher, sitting->play.scene.authoring.faults != NULL))
        return;
    struct adventure *adventure = load_again(sitting);
    if (!adventure)
        return;

    const struct game *old = sitting->session.game;
    struct game *game = game_new(adventure, old->seed);
    if ((size_t)old->depth <= adventure->levels.count && old->fate == FATE_PLAYING)
        game_enter(game, old->depth, &old->player.at);
    game->events.count = 0;
    session_close(&sitting->session);
    adventure_free(sitting->adventure);
    sitting->adventure = adventure;
    session_open(&sitting->session, game, NULL);
    session_say(&sitting->session, COLOUR_GREEN, "Reloaded.");
    warn_if_unwinnable(&sitting->session);
    watcher_follow(&sitting->watcher, adventure);
}

/* Plays until the player quits or asks for a puzzle. */
static enum departure sit(struct sitting *sitting)
{
    for (;;) {
        const enum departure departure = play_run(&sitting->play);
        if (departure == DEPART_AGAIN)
            start_again(sitting);
        else if (departure == DEPART_CHANGE)
            reload(sitting);
        else
            return departure;
    }
}

static void sit_down(struct sitting *sitting, struct terminal *terminal, const struct keys *keys,
                     uint64_t seed)
{
    begin(sitting, terminal, seed);
    sitting->play = (struct play){terminal, keys, &sitting->session, .watched = -1};
}

static void stand_up(struct sitting *sitting)
{
    play_free(&sitting->play);
    session_close(&sitting->session);
    free(sitting->faults);
}

/* Puzzles interrupt a game, to which quitting them returns. */
static void play_puzzles(struct play *interrupted)
{
    while (interrupted->puzzle) {
        struct sitting puzzle = {.adventure =
                                     adventure_load(interrupted->puzzle, &(struct report){0})};
        free(interrupted->puzzle);
        interrupted->puzzle = NULL;
        if (!puzzle.adventure)
            return;
        sit_down(&puzzle, interrupted->terminal, interrupted->keys, 0);
        puzzle.play.disposable = true;
        if (sit(&puzzle) == DEPART_PUZZLE)
            interrupted->puzzle = copy_text(puzzle.play.puzzle);
        stand_up(&puzzle);
        adventure_free(puzzle.adventure);
    }
}

static enum exit_status play_on_terminal(const struct arguments *arguments, struct sitting *sitting)
{
    const bool reloads = GIVEN(arguments, RELOAD);
    struct keys *keys = keys_load();
    if (!keys || (reloads && !watcher_open(&sitting->watcher))) {
        keys_free(keys);
        return EXIT_UNUSABLE;
    }
    struct terminal *terminal = terminal_open("play in words with --text");
    if (terminal) {
        sit_down(sitting, terminal, keys, first_seed(arguments));
        if (reloads) {
            watcher_follow(&sitting->watcher, sitting->adventure);
            sitting->play.watched = sitting->watcher.descriptor;
            sitting->play.disposable = sitting->play.scene.authoring.on = true;
        }
        while (sit(sitting) == DEPART_PUZZLE)
            play_puzzles(&sitting->play);
        stand_up(sitting);
        terminal_close(terminal);
    }
    if (reloads)
        watcher_close(&sitting->watcher);
    keys_free(keys);
    return terminal ? EXIT_DONE : EXIT_UNUSABLE;
}

static enum exit_status play(const struct arguments *arguments)
{
    char *path = arguments->operand_count > 0 ? copy_text(arguments->operands[0]) : campaign_path();
    struct sitting sitting = {path, .seed_chosen = GIVEN(arguments, SEED)};
    progress_start("Loading");
    if (saving_open(&sitting.saving, arguments) && !sitting.saving.resumes)
        sitting.adventure = adventure_load(path, &(struct report){.out = progress_messages()});
    progress_stop();

    enum exit_status status = EXIT_UNUSABLE;
    if (sitting.adventure || sitting.saving.resumes)
        status = GIVEN(arguments, TEXT) ? play_in_words(arguments, &sitting)
                                        : play_on_terminal(arguments, &sitting);
    saving_close(&sitting.saving);
    adventure_free(sitting.adventure);
    free(path);
    return status;
}

const struct subcommand play_subcommand = {
    .name = "play",
    .operands = "[FILE]",
    .most = 1,
    .options = OPTION(SEED) | OPTION(TEXT) | OPTION(NEW) | OPTION(SAVE) | OPTION(RELOAD),
    .summary = "play a level, or the campaign",
    .details = "Quitting saves the run, and starting again resumes it.\n"
               "The word play may be left out.\n",
    .run = play,
};
