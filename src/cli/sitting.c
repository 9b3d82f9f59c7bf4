/* Playing one adventure: its run, the runs after it, its edits, and the puzzles in between. */
#include "cli/sitting.h"

#include <sys/random.h>
#include <unistd.h>

#include "cli/check_proof.h"
#include "cli/subcommand.h"
#include "ui/question.h"
#include "ui/text_mode.h"

enum { SEEDS_DRAWN = 1000000 };

uint64_t draw_seed(void)
{
    uint64_t bits = (uint64_t)getpid();
    return getentropy(&bits, sizeof bits) == 0 ? bits % SEEDS_DRAWN : bits;
}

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

void sit_in_words(struct sitting *sitting)
{
    if (feof(stdin))
        complain("the level has used up standard input, so no commands can follow");
    begin(sitting, NULL, sitting->seed);
    if (isatty(STDIN_FILENO))
        puts("Type help for the commands.");
    text_mode_run(&sitting->session, stdin);
    session_close(&sitting->session);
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
    watcher_follow(sitting->play.watcher, adventure);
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

static void sit_down(struct sitting *sitting, struct terminal *terminal, const struct keys *keys)
{
    begin(sitting, terminal, sitting->seed);
    sitting->play = (struct play){terminal, keys, .session = &sitting->session};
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
        sit_down(&puzzle, interrupted->terminal, interrupted->keys);
        puzzle.play.disposable = true;
        if (sit(&puzzle) == DEPART_PUZZLE)
            interrupted->puzzle = copy_text(puzzle.play.puzzle);
        stand_up(&puzzle);
        adventure_free(puzzle.adventure);
    }
}

void sit_at_terminal(struct sitting *sitting, struct terminal *terminal, const struct keys *keys,
                     struct watcher *watcher)
{
    sit_down(sitting, terminal, keys);
    if (watcher) {
        watcher_follow(watcher, sitting->adventure);
        sitting->play.watcher = watcher;
        sitting->play.disposable = sitting->play.scene.authoring.on = true;
    } else if (!sitting->saving.keeper) {
        session_say(&sitting->session, COLOUR_YELLOW,
                    "This run is not saved; --save would keep it.");
    }
    while (sit(sitting) == DEPART_PUZZLE)
        play_puzzles(&sitting->play);
    sitting->unfinished = sitting->session.game->fate == FATE_PLAYING;
    stand_up(sitting);
}
