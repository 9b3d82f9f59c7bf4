/* Keeps the run in one slot safe. */
#include "store/keeper.h"

#include <errno.h>
#include <malloc.h>
#include <string.h>
#include <time.h>

#include "game/notation.h"
#include "store/files.h"
#include "store/recorder.h"
#include "store/scores.h"
#include "store/slot.h"

enum {
    RETRY_COMMANDS = 50,        /* between attempts to save, while they fail */
    WHOLE_SCREEN_COMMANDS = 500 /* so that stepping back in a replay never has far to go */
};

/* How much of the game the slot holds. */
enum safety {
    SAFE_IN_SNAPSHOT,
    SAFE_IN_LOG,
    SAVE_DUE,   /* the log cannot go on from here */
    SAVE_FAILED /* and the player has been told */
};

struct keeper {
    struct slot slot;
    bool named;
    enum safety safety;
    LIST(char *) news;

    const struct game *game;
    int64_t started, commands;
    struct recorder recorder;
    struct camera camera;
    bool unrecorded; /* the player has been told that recording failed */

    char *command; /* that is being applied */
    int32_t depth; /* before it */
};

char *keeper_news(struct keeper *keeper)
{
    if (keeper->news.count == 0)
        return NULL;
    char *oldest = keeper->news.at[0];
    memmove(keeper->news.at, keeper->news.at + 1, --keeper->news.count * sizeof(char *));
    return oldest;
}

static struct history history_of(const struct keeper *keeper)
{
    return (struct history){keeper->started, keeper->commands, keeper->recorder.name,
                            keeper->recorder.size};
}

/* ---- The recording ---- */

static void tell_unrecorded(struct keeper *keeper)
{
    if (!keeper->unrecorded)
        LIST_ADD(keeper->news, format_text("Cannot record this run: %s.", strerror(errno)));
    keeper->unrecorded = true;
}

/* Without a step, it is the frame with which play begins. */
static void record_frame(struct keeper *keeper, const struct step *step)
{
    struct draft draft;
    FILE *out = draft_start(&draft);

    keeper->camera.shoot(keeper->camera.context,
                         !step || keeper->commands % WHOLE_SCREEN_COMMANDS == 0, out);
    if (step)
        step_write(*step, out);
    else
        fprintf(out, "rules %d\n", RULES_VERSION);

    char *text = draft_finish(&draft);
    if (!recorder_add(&keeper->recorder, text))
        tell_unrecorded(keeper);
    free(text);
}

/* Says whether the recording has a new name, which only a snapshot can keep. */
static bool start_recording(struct keeper *keeper)
{
    if (keeper->recorder.file >= 0)
        return false;

    char *name = copy_text(keeper->recorder.name ? keeper->recorder.name : "");
    if (recorder_open(&keeper->recorder, keeper->game, history_of(keeper)))
        record_frame(keeper, NULL);
    else
        tell_unrecorded(keeper);

    const bool renamed = keeper->recorder.name && strcmp(name, keeper->recorder.name) != 0;
    free(name);
    return renamed;
}

/* ---- The slot ---- */

static void tell_unsaved(struct keeper *keeper)
{
    const char *cause = errno == EWOULDBLOCK ? "another copy is using it" : strerror(errno);

    if (keeper->safety != SAVE_FAILED)
        LIST_ADD(keeper->news, format_text("Cannot save to %s: %s. Any earlier save is kept.",
                                           keeper->slot.path, cause));
    keeper->safety = SAVE_FAILED;
}

static bool claim(struct keeper *keeper)
{
    if (!keeper->named && keeper->slot.log < 0)
        make_folders(keeper->slot.path);
    return slot_claim(&keeper->slot);
}

static void save(struct keeper *keeper)
{
    if (!claim(keeper)) {
        tell_unsaved(keeper);
        return;
    }
    const struct history history = history_of(keeper);
    uint64_t checksum;
    /* The text is a run's largest allocation. It should not lie on top of freed pages, nor stay. */
    malloc_trim(0);
    char *snapshot = snapshot_write(keeper->game, &history, &checksum);

    if (slot_store(&keeper->slot, snapshot, strlen(snapshot), checksum)) {
        if (keeper->safety == SAVE_FAILED)
            LIST_ADD(keeper->news, copy_text("Saving works again."));
        keeper->safety = SAFE_IN_SNAPSHOT;
    } else {
        tell_unsaved(keeper);
    }
    free(snapshot);
    malloc_trim(0);
}

static void score(struct keeper *keeper, const struct game *game)
{
    recorder_resume(&keeper->recorder, game);
    const struct history history = history_of(keeper);

    if (!scores_add(game, &history))
        LIST_ADD(keeper->news,
                 format_text("Cannot add this run to the scores: %s.", strerror(errno)));
}

static void free_slot(struct keeper *keeper)
{
    if (!claim(keeper) || !slot_empty(&keeper->slot))
        tell_unsaved(keeper);
}

/* The last command is in the log, so after a crash in here the run comes to its end again. */
static void conclude(struct keeper *keeper)
{
    score(keeper, keeper->game);
    if (keeper->named)
        save(keeper);
    else
        free_slot(keeper);
}

/* ---- Opening ---- */

static bool resume(struct keeper *keeper, struct snapshot *saved, struct report *report)
{
    enum recovery recovery = RECOVERED_NOTHING;

    *saved = slot_load(&keeper->slot, &recovery, report);
    if (!saved->game) {
        report_note(report, "It has been left as it is. To start a new run, move or remove it.");
        return false;
    }
    keeper->started = saved->history.started;
    keeper->commands = saved->history.commands;
    keeper->recorder.name = saved->history.recording ? copy_text(saved->history.recording) : NULL;
    keeper->recorder.size = saved->history.recorded;
    if (recovery == RECOVERED_NOTHING && keeper->safety == SAVE_DUE)
        keeper->safety = SAFE_IN_SNAPSHOT;
    if (recovery == RECOVERED_PART)
        LIST_ADD(keeper->news,
                 format_text("What was played after turn %d cannot be repeated: the rules have "
                             "changed, or its log is damaged.",
                             saved->game->turn));
    return true;
}

static bool take_slot(struct keeper *keeper, struct snapshot *saved, struct report *report)
{
    const struct stat *found = &keeper->slot.found;

    if (found->st_mode && !S_ISREG(found->st_mode)) {
        report_failure(report, keeper->slot.path, "a save must be a file, and this is %s",
                       S_ISDIR(found->st_mode) ? "a folder" : "not one");
        return false;
    }
    const bool claimed = claim(keeper);
    if (!claimed && errno == EWOULDBLOCK) {
        report_failure(report, keeper->slot.path,
                       "this save is in use by another copy of gridrogue");
        report_note(report, "Quit that one, or give this one another --seed or --save.");
        return false;
    }
    if (!claimed)
        tell_unsaved(keeper);
    /* An empty file is what mktemp gives a script. */
    return !found->st_mode || (keeper->named && found->st_size == 0) ||
           resume(keeper, saved, report);
}

struct keeper *keeper_open(const char *path, bool named, struct snapshot *saved,
                           struct report *report)
{
    struct keeper *keeper = allocate(1, sizeof *keeper);

    *keeper = (struct keeper){.named = named, .safety = SAVE_DUE, .recorder.file = -1};
    *saved = (struct snapshot){0};
    slot_open(&keeper->slot, path);
    if (take_slot(keeper, saved, report))
        return keeper;
    keeper_close(keeper);
    return NULL;
}

void keeper_close(struct keeper *keeper)
{
    if (!keeper)
        return;
    slot_close(&keeper->slot);
    recorder_close(&keeper->recorder);
    LIST_EACH (sentence, keeper->news)
        free(*sentence);
    free(keeper->news.at);
    free(keeper);
}

/* ---- Following a game ---- */

static bool is_safe(const struct keeper *keeper)
{
    return keeper->safety == SAFE_IN_SNAPSHOT || keeper->safety == SAFE_IN_LOG;
}

static void forget_run(struct keeper *keeper)
{
    recorder_close(&keeper->recorder);
    keeper->game = NULL;
    keeper->started = keeper->commands = 0;
    if (is_safe(keeper))
        keeper->safety = SAVE_DUE;
}

void keeper_give_up(struct keeper *keeper, const struct game *saved)
{
    if (keeper->commands > 0 && (saved->fate == FATE_PLAYING || !is_safe(keeper)))
        score(keeper, saved);
    free_slot(keeper);
    forget_run(keeper);
}

void keeper_follow(struct keeper *keeper, const struct game *game, struct camera camera)
{
    keeper->game = game;
    keeper->camera = camera;
    if (keeper->started == 0)
        keeper->started = time(NULL);
    if (game->fate != FATE_PLAYING && !is_safe(keeper))
        conclude(keeper);
}

void keeper_before(struct keeper *keeper, struct command command)
{
    const bool retries = keeper->commands % RETRY_COMMANDS == 0;
    const bool renamed = (retries || !keeper->unrecorded) && start_recording(keeper);

    if (renamed || keeper->safety == SAVE_DUE || (keeper->safety == SAVE_FAILED && retries))
        save(keeper);
    keeper->command = command_write(keeper->game, command);
    keeper->depth = keeper->game->depth;
}

/* The recording comes first, so that it is never shorter than the log says. */
void keeper_after(struct keeper *keeper)
{
    const struct game *game = keeper->game;
    const struct step step = {game->turn, keeper->command, state_hash(game)};

    keeper->commands++;
    if (keeper->recorder.file >= 0)
        record_frame(keeper, &step);
    if (is_safe(keeper) && slot_log(&keeper->slot, step, keeper->recorder.size))
        keeper->safety = SAFE_IN_LOG;
    else if (is_safe(keeper))
        tell_unsaved(keeper);
    free(keeper->command);

    if (game->fate != FATE_PLAYING)
        conclude(keeper);
    else if (game->depth != keeper->depth)
        save(keeper);
}

void keeper_leave(struct keeper *keeper)
{
    if (keeper->safety != SAFE_IN_SNAPSHOT && keeper->game->fate == FATE_PLAYING) {
        /* A failure is worth telling again, now that it is final. */
        keeper->safety = SAVE_DUE;
        save(keeper);
    }
    forget_run(keeper);
}
