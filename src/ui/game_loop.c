/* Playing one adventure: its run, the runs after it, its edits, and the puzzles in between. */
#include "ui/game_loop.h"

#include <errno.h>
#include <unistd.h>

#include "check/explain.h"
#include "gridrogue/kit.h"
#include "level/load.h"
#include "solver/plain.h"
#include "ui/confirm.h"
#include "ui/text/text_mode.h"

enum { SEEDS_DRAWN = 1000000 };

uint64_t draw_seed(void)
{
    return gr_random_seed() % SEEDS_DRAWN;
}

/* Resumes or starts a run. Without a terminal, it is played in words. False if it cannot. */
static bool begin(struct game_loop *loop, gr_terminal *terminal, uint64_t seed)
{
    char *question = stored_run_question(&loop->stored);
    if (question)
        loop->stored.resumes = !(terminal ? ask_on_screen(terminal, loop->play.keys, question)
                                          : ask_in_text(question));
    free(question);
    loop->refused = !stored_run_begin(&loop->stored, &loop->session, &loop->adventure, seed,
                                      terminal ? NULL : stdout);
    return !loop->refused;
}

void run_in_text_mode(struct game_loop *loop)
{
    if (feof(stdin))
        gr_print_complaint(stderr,
                           "the level has used up standard input, so no commands can follow");
    if (!begin(loop, NULL, loop->seed))
        return;

    if (isatty(STDIN_FILENO))
        puts("Type help for the commands.");
    text_mode_run(&loop->session, stdin);
    session_close(&loop->session);
}

static struct adventure *load(const struct game_loop *loop, gr_diagnostics *diagnostics)
{
    return adventure_load_needing(loop->path, loop->walls, NEED_TO_PLAY, diagnostics);
}

/* A resumed run uses the levels in its save, so the next run reads the files again if it can. */
static bool start_again(struct game_loop *loop)
{
    loop->refused =
        loop->stored.autosave && !autosave_give_up(loop->stored.autosave, loop->session.game);
    if (loop->refused)
        return false;

    const bool repeats = loop->play.disposable || loop->seed_chosen;
    const uint64_t seed = repeats ? loop->session.game->seed : draw_seed();
    session_close(&loop->session);
    struct adventure *latest = loop->stored.autosave ? load(loop, &(gr_diagnostics){0}) : NULL;
    if (latest) {
        adventure_free(loop->adventure);
        loop->adventure = latest;
    }
    last_screens_free(&loop->play.last_screens);
    loop->play.way_out = NULL;
    return begin(loop, loop->play.terminal, seed);
}

static struct adventure *load_again(struct game_loop *loop)
{
    gr_strbuf buffer;
    gr_diagnostics diagnostics = {.out = gr_strbuf_open(&buffer)};
    struct adventure *adventure = load(loop, &diagnostics);
    free(loop->faults);
    loop->faults = gr_strbuf_close(&buffer);
    loop->play.view.authoring.faults = adventure ? NULL : loop->faults;
    loop->play.view.authoring.faults_shown = true;
    return adventure;
}

/*
 * It looks only at walls and locks, so as to be quick, and so says nothing of a floor that has more
 * to it. A later floor's keys may come from above.
 */
static void warn_if_unwinnable(struct session *session)
{
    const struct game *played = session->game;
    struct game *game = start_proof(played->adventure, played->seed, played->level_number);
    struct lock_analysis analysis = lock_analysis_make(game);
    const bool walled_off =
        analysis.verdict == VERDICT_EXIT_WALLED_OFF || analysis.verdict == VERDICT_PRIZE_WALLED_OFF;

    if (floor_is_plain(game) &&
        (walled_off || (game->level_number == 1 && analysis.locks.can_win == ANSWER_NO))) {
        char *cause = describe_cause(game->floor, &analysis);
        session_say(session, GR_COLOUR_YELLOW, "There is no way to win on foot: %s.", cause);
        free(cause);
    }
    lock_analysis_free(&analysis);
    game_free(game);
}

static void watch_files(struct game_loop *loop)
{
    if (!gr_file_watch_follow(loop->play.file_watch, level_files(loop->adventure->levels.at[0])))
        session_say(&loop->session, GR_COLOUR_RED,
                    "Edits will be missed, as the files cannot be watched: %s.",
                    errno == ENOSPC ? "fs.inotify.max_user_watches is used up" : strerror(errno));
}

/* An edit may number the levels anew, so the player's level is known by its file. */
static struct game *carry_over(const struct game *old, const struct adventure *adventure)
{
    const char *file = game_level(old)->info.where.source->name;

    for (int32_t number = 1; (size_t)number <= adventure->levels.count && old->fate == FATE_PLAYING;
         number++) {
        if (strcmp(adventure_level(adventure, number)->info.where.source->name, file) != 0)
            continue;

        /* It arrives only once, or the events of arriving would fire twice. */
        struct game *game = game_blank(adventure);
        game->seed = old->seed;
        game->player = player_new(adventure_level(adventure, adventure_first(adventure)));
        game_enter(game, number, &old->player.at);
        return game;
    }
    return game_new(adventure, old->seed);
}

static void reload(struct game_loop *loop)
{
    struct adventure *adventure = load_again(loop);
    if (!adventure)
        return;

    struct game *game = carry_over(loop->session.game, adventure);
    game->notices.count = 0;
    session_close(&loop->session);
    adventure_free(loop->adventure);
    loop->adventure = adventure;
    session_open(&loop->session, game, NULL);
    session_say(&loop->session, GR_COLOUR_GREEN, "Reloaded.");
    warn_if_unwinnable(&loop->session);
    watch_files(loop);
}

/* Plays until the player quits or asks for a puzzle. */
static enum leave_reason play_until_leaving(struct game_loop *loop)
{
    for (;;) {
        const enum leave_reason leaving = play_run(&loop->play);
        if (leaving == LEAVE_CHANGE)
            reload(loop);
        else if (leaving != LEAVE_AGAIN || !start_again(loop))
            return leaving;
    }
}

static bool game_loop_open(struct game_loop *loop, gr_terminal *terminal, const gr_keymap *keys)
{
    loop->play = (struct play){terminal, keys, .session = &loop->session};
    return begin(loop, terminal, loop->seed);
}

static void game_loop_close(struct game_loop *loop)
{
    play_free(&loop->play);
    session_close(&loop->session);
    free(loop->faults);
}

/* A puzzle whose slot cannot be used is played all the same, after saying why it is not saved. */
static void play_puzzle(struct play *interrupted, const char *path)
{
    struct game_loop puzzle = {path, .adventure = adventure_load(path, &(gr_diagnostics){0})};
    gr_strbuf fault;

    if (!puzzle.adventure)
        return;
    stored_run_open(&puzzle.stored, (struct run_request){path, .is_puzzle = true},
                    &(gr_diagnostics){.out = gr_strbuf_open(&fault)});
    gr_strbuf_close(&fault);
    game_loop_open(&puzzle, interrupted->terminal, interrupted->keys);
    if (*fault.text)
        session_say(&puzzle.session, GR_COLOUR_RED, "This puzzle is not saved. %.*s",
                    (int)strcspn(fault.text, "\n"), fault.text);
    puzzle.play.disposable = true;
    puzzle.play.effects_off = interrupted->effects_off;
    if (play_until_leaving(&puzzle) == LEAVE_PUZZLE)
        interrupted->puzzle = gr_copy_text(puzzle.play.puzzle);
    interrupted->effects_off = puzzle.play.effects_off;
    game_loop_close(&puzzle);
    if (puzzle.stored.autosave)
        session_tell_warnings(interrupted->session, puzzle.stored.autosave);

    stored_run_close(&puzzle.stored);
    adventure_free(puzzle.adventure);
    free(fault.text);
}

/* Puzzles interrupt a game, to which quitting them returns. */
static void play_puzzles(struct play *interrupted)
{
    for (char *path; (path = interrupted->puzzle); free(path)) {
        interrupted->puzzle = NULL;
        play_puzzle(interrupted, path);
    }
}

void run_on_terminal(struct game_loop *loop, gr_terminal *terminal, const gr_keymap *keys,
                     gr_file_watch *file_watch)
{
    const char *effects = getenv("GRIDROGUE_EFFECTS");

    if (!game_loop_open(loop, terminal, keys))
        return;
    loop->play.effects_off = effects && gr_word_means(effects, "no");
    if (file_watch) {
        loop->play.file_watch = file_watch;
        watch_files(loop);
        loop->play.disposable = loop->play.view.authoring.on = true;
    } else if (!loop->stored.autosave) {
        session_say(&loop->session, GR_COLOUR_YELLOW,
                    "This run is not saved; --save would keep it.");
    }
    while (play_until_leaving(loop) == LEAVE_PUZZLE)
        play_puzzles(&loop->play);
    loop->unfinished = loop->session.game->fate == FATE_PLAYING;
    game_loop_close(loop);
}
