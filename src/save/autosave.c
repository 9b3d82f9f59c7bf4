/* Keeps the run in one slot safe. */
#include "save/autosave.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <time.h>
#ifdef HAVE_MALLOC_TRIM
#include <malloc.h>
#endif

#include "gridrogue/kit.h"
#include "rules/command_text.h"
#include "save/recording_write.h"
#include "save/scores.h"

enum {
    FEW_LEVELS = 50,     /* a game of no more has a snapshot at each exit */
    LOGGED_A_LEVEL = 4,  /* a larger one waits for so many bytes of log for each of its levels */
    RETRY_COMMANDS = 50, /* between attempts to save, while they fail */
    WHOLE_SCREEN_COMMANDS = 500 /* so that stepping back in a replay never has far to go */
};

/* How much of the game the slot holds. */
enum saved_state {
    SAFE_IN_SNAPSHOT,
    SAFE_IN_LOG,
    SAVE_DUE,   /* the log cannot go on from here */
    SAVE_FAILED /* and the player has been told */
};

struct autosave {
    gr_slot slot;
    enum slot_use use;
    struct level_identity level; /* as it was asked for */
    enum saved_state saved_state;
    GR_LIST(char *) warnings;

    const struct game *game;
    const gr_messages *messages;
    uint64_t messages_kept; /* how many had been added at the last save, or as play began */
    int64_t started, commands;
    uint64_t level_digest; /* of the text that the run started from */
    bool unscored;         /* it has ended or been given up, and its score is yet to be written */
    struct recorder recorder;
    struct frame_source frame_source;
    bool recording_failed; /* and the player has been told */

    char *command;        /* that is being applied */
    int32_t level_number; /* before it */
};

char *autosave_next_warning(struct autosave *autosave)
{
    if (autosave->warnings.count == 0)
        return NULL;
    char *oldest = autosave->warnings.at[0];
    memmove(autosave->warnings.at, autosave->warnings.at + 1,
            --autosave->warnings.count * sizeof(char *));
    return oldest;
}

static struct run_info info_of(const struct autosave *autosave)
{
    return (struct run_info){autosave->started,
                             autosave->commands,
                             autosave->recorder.name,
                             autosave->recorder.size,
                             autosave->use == SLOT_USUAL ? autosave->level.path : NULL,
                             autosave->level_digest,
                             autosave->unscored};
}

/* ---- The recording ---- */

static void tell_unrecorded(struct autosave *autosave)
{
    if (!autosave->recording_failed)
        GR_LIST_ADD(autosave->warnings,
                    gr_format_text("Cannot record this run: %s.", strerror(errno)));
    autosave->recording_failed = true;
}

/* Without an entry, it is the frame with which play begins. */
static void record_frame(struct autosave *autosave, const struct log_entry *entry)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    autosave->frame_source.capture(autosave->frame_source.context,
                                   !entry || autosave->commands % WHOLE_SCREEN_COMMANDS == 0, out);
    if (entry)
        log_entry_write(*entry, out);
    else
        fprintf(out, "rules %d\n", RULES_VERSION);

    char *text = gr_strbuf_close(&buffer);
    if (!recorder_add(&autosave->recorder, text))
        tell_unrecorded(autosave);
    free(text);
}

/* Says whether the recording has a new name, which only a snapshot can keep. */
static bool start_recording(struct autosave *autosave)
{
    if (recorder_is_full(&autosave->recorder)) {
        recorder_close(&autosave->recorder);
        GR_LIST_ADD(autosave->warnings,
                    gr_copy_text("The recording is full, so this run goes on in a new one."));
    }
    if (autosave->recorder.file >= 0 || autosave->use == SLOT_PUZZLE)
        return false;

    char *name = gr_copy_text(autosave->recorder.name ? autosave->recorder.name : "");
    if (recorder_open(&autosave->recorder, autosave->game, info_of(autosave)))
        record_frame(autosave, NULL);
    else
        tell_unrecorded(autosave);

    const bool renamed = autosave->recorder.name && strcmp(name, autosave->recorder.name) != 0;
    free(name);
    return renamed;
}

/* ---- The slot ---- */

static void tell_unsaved(struct autosave *autosave)
{
    const char *cause = errno == EWOULDBLOCK ? "another copy is using it" : strerror(errno);

    if (autosave->saved_state != SAVE_FAILED)
        GR_LIST_ADD(autosave->warnings,
                    gr_format_text("Cannot save to %s: %s. Any earlier save is kept.",
                                   autosave->slot.path, cause));
    autosave->saved_state = SAVE_FAILED;
}

static void make_slot_folders(const struct autosave *autosave)
{
    if (autosave->use != SLOT_NAMED && autosave->slot.log < 0)
        gr_make_folders(autosave->slot.path);
}

static bool claim(struct autosave *autosave)
{
    make_slot_folders(autosave);
    return gr_slot_claim(&autosave->slot);
}

/* glibc keeps most of what is freed, unless it is asked for it. */
static void release_freed_pages(void)
{
#ifdef HAVE_MALLOC_TRIM
    malloc_trim(0);
#endif
}

static void save(struct autosave *autosave)
{
    if (!claim(autosave)) {
        tell_unsaved(autosave);
        return;
    }
    const struct run_info info = info_of(autosave);
    uint64_t checksum;
    /* The text is a run's largest allocation, so freed pages are given back before and after it. */
    release_freed_pages();
    char *snapshot = snapshot_write(autosave->game, &info, autosave->messages, &checksum);

    if (gr_slot_store(&autosave->slot, snapshot, strlen(snapshot), checksum)) {
        if (autosave->saved_state == SAVE_FAILED)
            GR_LIST_ADD(autosave->warnings, gr_copy_text("Saving works again."));
        autosave->saved_state = SAFE_IN_SNAPSHOT;
        autosave->messages_kept = autosave->messages->added;
    } else {
        tell_unsaved(autosave);
    }
    free(snapshot);
    release_freed_pages();
}

/* The line starts with the length that the recording has, now that it holds this entry. */
static bool log_command(struct autosave *autosave, struct log_entry entry)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    fprintf(out, "%" PRId64 " ", autosave->recorder.size);
    log_entry_write(entry, out);

    char *line = gr_strbuf_close(&buffer);
    const bool logged = gr_slot_log(&autosave->slot, line);
    free(line);
    return logged;
}

static void score(struct autosave *autosave, const struct game *game)
{
    recorder_resume(&autosave->recorder, game);
    const struct run_info info = info_of(autosave);

    autosave->unscored = autosave->use != SLOT_PUZZLE && !scores_add(game, &info);
    if (autosave->unscored)
        GR_LIST_ADD(
            autosave->warnings,
            gr_format_text("Cannot add this run to the scores: %s. Its save is kept until then, "
                           "and no other run can take its slot.",
                           strerror(errno)));
}

static void free_slot(struct autosave *autosave)
{
    if (!claim(autosave) || !gr_slot_empty(&autosave->slot))
        tell_unsaved(autosave);
}

/* The last command is already in the log, so if this is cut short, resuming ends the run again. */
static void finish_run(struct autosave *autosave)
{
    score(autosave, autosave->game);
    if (autosave->use == SLOT_NAMED || autosave->unscored)
        save(autosave);
    else
        free_slot(autosave);
}

/* ---- Opening ---- */

static void tell_lost_turns(struct autosave *autosave, int32_t turn)
{
    char *kept = gr_slot_keep_log(&autosave->slot);

    GR_LIST_ADD(autosave->warnings,
                gr_format_text("What was played after turn %d cannot be repeated: the rules have "
                               "changed, or its log is damaged.%s%s%s",
                               turn, kept ? " The log is kept as " : "", kept ? kept : "",
                               kept ? "." : ""));
    free(kept);
}

static void tell_lost_save(struct autosave *autosave)
{
    char *kept = gr_slot_keep_log(&autosave->slot);

    GR_LIST_ADD(autosave->warnings,
                gr_format_text("The save of an earlier run is missing or empty, so "
                               "it cannot be resumed. Its log is %s.",
                               kept ? kept : "lost too"));
    free(kept);
}

static bool resume(struct autosave *autosave, turn_narrator *narrate, struct snapshot *saved,
                   gr_diagnostics *diagnostics)
{
    enum recovery recovery = RECOVERED_NOTHING;

    *saved = slot_load(&autosave->slot, narrate, &recovery, diagnostics);
    if (!saved->game) {
        gr_report_note(diagnostics,
                       "It has been left as it is. To start a new run, move or remove it.");
        return false;
    }
    autosave->started = saved->info.started;
    autosave->commands = saved->info.commands;
    autosave->recorder.name = saved->info.recording ? gr_copy_text(saved->info.recording) : NULL;
    autosave->recorder.size = saved->info.recorded;
    autosave->level_digest = saved->info.level_digest;
    autosave->unscored = saved->info.unscored;

    const char *was_at = saved->info.level_path, *is_at = info_of(autosave).level_path;
    const bool has_moved = was_at && is_at && strcmp(was_at, is_at) != 0;
    if (recovery == RECOVERED_NOTHING && autosave->saved_state == SAVE_DUE && !has_moved)
        autosave->saved_state = SAFE_IN_SNAPSHOT;
    if (recovery == RECOVERED_DESPITE_DAMAGE)
        GR_LIST_ADD(autosave->warnings,
                    gr_copy_text("The start of this run's log was damaged, but no turn is lost."));
    if (recovery == RECOVERED_PART)
        tell_lost_turns(autosave, saved->game->turn);
    return true;
}

static bool take_slot(struct autosave *autosave, turn_narrator *narrate, struct snapshot *saved,
                      gr_diagnostics *diagnostics)
{
    const gr_file_info *found = &autosave->slot.found;

    make_slot_folders(autosave);
    const gr_slot_state state = slot_take(&autosave->slot, diagnostics);
    const bool claimed = state == GR_SLOT_CLAIMED;
    if (!claimed && state != GR_SLOT_UNCLAIMED)
        return false;

    /* An empty file is what mktemp gives a script. */
    const bool empty = !found->mode || (autosave->use == SLOT_NAMED && found->size == 0);
    if (!claimed && empty && autosave->use == SLOT_NAMED) {
        gr_report_failure(diagnostics, autosave->slot.path, "cannot save here: %s",
                          strerror(errno));
        return false;
    }
    if (!claimed)
        tell_unsaved(autosave);
    if (empty && gr_file_status(autosave->slot.log_path).size > 0)
        tell_lost_save(autosave);
    return empty || resume(autosave, narrate, saved, diagnostics);
}

struct autosave *autosave_open(struct slot_request request, struct snapshot *saved,
                               gr_diagnostics *diagnostics)
{
    struct autosave *autosave = gr_allocate(1, sizeof *autosave);

    *autosave = (struct autosave){.use = request.use,
                                  .level = request.level,
                                  .level_digest = request.level.digest,
                                  .saved_state = SAVE_DUE,
                                  .recorder.file = -1};
    *saved = (struct snapshot){0};
    autosave->level.path = request.level.path ? gr_copy_text(request.level.path) : NULL;
    gr_slot_open(&autosave->slot, request.path);
    if (take_slot(autosave, request.narrate, saved, diagnostics))
        return autosave;
    autosave_close(autosave);
    return NULL;
}

void autosave_close(struct autosave *autosave)
{
    if (!autosave)
        return;
    gr_slot_close(&autosave->slot);
    recorder_close(&autosave->recorder);
    GR_LIST_EACH (sentence, autosave->warnings)
        free(*sentence);
    free(autosave->warnings.at);
    free(autosave->level.path);
    free(autosave);
}

/* ---- Following a game ---- */

static bool is_safe(const struct autosave *autosave)
{
    return autosave->saved_state == SAFE_IN_SNAPSHOT || autosave->saved_state == SAFE_IN_LOG;
}

static void forget_run(struct autosave *autosave)
{
    recorder_close(&autosave->recorder);
    autosave->game = NULL;
    autosave->started = autosave->commands = 0;
    autosave->level_digest = autosave->level.digest;
    if (is_safe(autosave))
        autosave->saved_state = SAVE_DUE;
}

bool autosave_give_up(struct autosave *autosave, const struct game *game)
{
    /* A run that ended while it was followed has been scored, unless that failed. */
    const bool ended_unseen = !autosave->game && !is_safe(autosave);

    if (autosave->commands > 0 &&
        (game->fate == FATE_PLAYING || autosave->unscored || ended_unseen))
        score(autosave, game);
    if (autosave->unscored)
        return false;
    free_slot(autosave);
    forget_run(autosave);
    return true;
}

bool autosave_has_failed(const struct autosave *autosave)
{
    return autosave->saved_state == SAVE_FAILED;
}

bool autosave_stored_nothing(const struct autosave *autosave)
{
    return autosave_has_failed(autosave) && autosave->use == SLOT_NAMED &&
           gr_file_status(autosave->slot.path).size == 0;
}

void autosave_follow(struct autosave *autosave, const struct game *game,
                     const gr_messages *messages, struct frame_source frame_source)
{
    autosave->game = game;
    autosave->messages = messages;
    autosave->messages_kept = messages->added;
    autosave->frame_source = frame_source;
    if (autosave->started == 0)
        autosave->started = time(NULL);
    if (game->fate != FATE_PLAYING && (autosave->unscored || !is_safe(autosave)))
        finish_run(autosave);
}

void autosave_before(struct autosave *autosave, struct command command)
{
    const bool retries = autosave->commands % RETRY_COMMANDS == 0;
    const bool renamed = (retries || !autosave->recording_failed) && start_recording(autosave);

    if (renamed || autosave->saved_state == SAVE_DUE ||
        (autosave->saved_state == SAVE_FAILED && retries))
        save(autosave);
    autosave->command = command_write(autosave->game, command);
    autosave->level_number = autosave->game->level_number;
}

/*
 * A snapshot holds every level. In a game of many levels, one at each exit would make the time grow
 * as the square of their number.
 */
static bool is_snapshot_due_at_exit(const struct autosave *autosave)
{
    const size_t levels = autosave->game->adventure->levels.count;
    return levels <= FEW_LEVELS || !is_safe(autosave) ||
           (size_t)autosave->slot.logged >= LOGGED_A_LEVEL * levels;
}

/* The recording comes first, so that it is never shorter than the log says. */
void autosave_after(struct autosave *autosave)
{
    const struct game *game = autosave->game;
    const struct log_entry entry = {game->turn, autosave->command, state_hash(game)};

    autosave->commands++;
    if (autosave->recorder.file >= 0)
        record_frame(autosave, &entry);
    if (is_safe(autosave) && log_command(autosave, entry))
        autosave->saved_state = SAFE_IN_LOG;
    else if (is_safe(autosave))
        tell_unsaved(autosave);
    free(autosave->command);

    if (game->fate != FATE_PLAYING)
        finish_run(autosave);
    else if ((game->level_number != autosave->level_number && is_snapshot_due_at_exit(autosave)) ||
             (is_safe(autosave) && autosave->slot.logged > GR_LONGEST_LOG))
        save(autosave);
}

void autosave_leave(struct autosave *autosave)
{
    if (!autosave->game)
        return;

    const bool untouched = autosave->use == SLOT_PUZZLE && autosave->commands == 0;
    const bool has_news = autosave->saved_state != SAFE_IN_SNAPSHOT ||
                          autosave->messages->added > autosave->messages_kept;
    if (has_news && autosave->game->fate == FATE_PLAYING && !untouched) {
        /* A failure is worth telling again, now that it is final. */
        autosave->saved_state = SAVE_DUE;
        save(autosave);
    }
    forget_run(autosave);
}
