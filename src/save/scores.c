/* The list of past runs. It is only added to, under a lock. */
#include "save/scores.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/files.h"
#include "base/strbuf.h"
#include "save/fields.h"

static const struct file_format scores_format = {"list of scores", 1};
static const char *const fates[] = {"abandoned", "won", "dead", NULL};

#define IN(member) offsetof(struct score, member)

static const struct field score_fields[] = {
    {"started", IN(started), .type = FIELD_LARGE},
    {"level", IN(level), FIELD_TEXT, .preset = ""},
    {"seed", IN(seed), .type = FIELD_BITS},
    {"killer", IN(killer), .type = FIELD_TEXT},
    {"depth", IN(depth), FIELD_NUMBER, .high = INT32_MAX},
    {"turn", IN(turn), FIELD_NUMBER, .high = INT32_MAX},
    {"kills", IN(kills), FIELD_NUMBER, .high = INT32_MAX},
    {"recording", IN(recording), .type = FIELD_TEXT},
    /* It is required and comes last, so that a torn line is known by lacking it. */
    {"fate", IN(fate), FIELD_WORD, .words = fates, .preset = ""},
};
static const struct record score_record = {"run", score_fields, COUNT_OF(score_fields)};

/* A crash between adding a score and freeing the run's slot brings the same line here again. */
static bool append(int file, const struct source *scores, const char *line)
{
    if (scores->size > 0 && !strstr(scores->text, "gridrogue list of scores") &&
        !strstr(scores->text, " fate=")) {
        errno = EEXIST; /* it is some other file */
        return false;
    }
    if (memmem(scores->text, scores->size, line, strlen(line)))
        return true;

    struct strbuf buffer;
    FILE *out = strbuf_open(&buffer);
    if (scores->size == 0)
        write_heading(out, scores_format);
    else if (scores->text[scores->size - 1] != '\n')
        fputc('\n', out);
    fputs(line, out);

    char *text = strbuf_close(&buffer);
    const bool written =
        write_at(file, lseek(file, 0, SEEK_END), text, buffer.size) && fsync(file) == 0;
    free(text);
    return written;
}

bool scores_add(const struct game *game, const struct run_info *info)
{
    const struct score score = {
        .started = info->started,
        .level = game->adventure->levels.at[0]->info.name,
        .seed = game->seed,
        .fate = game->fate,
        .killer = game->killer ? game->killer->name : NULL,
        .depth = game->depth,
        .turn = game->turn,
        .kills = game->kills,
        .recording = info->recording,
    };
    struct strbuf buffer;
    record_write(&score_record, &score, NULL, strbuf_open(&buffer));
    char *line = strbuf_close(&buffer), *path = state_path("scores");

    make_folders(path);
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, DEFFILEMODE);
    struct source *scores =
        file >= 0 && flock(file, LOCK_EX) == 0 ? source_read(path, &(struct diagnostics){0}) : NULL;
    const bool added = scores && append(file, scores, line);

    close_file(&file);
    source_free(scores);
    free(line);
    free(path);
    return added;
}

/* Each line has a reader of its own, as a reader stops at its first fault. */
static void visit_lines(const struct source *scores,
                        void (*visit)(const struct score *score, void *context), void *context,
                        struct diagnostics *diagnostics)
{
    for (struct line line = {0}; source_next_line(scores, &line);) {
        struct line_reader reader;
        struct score score = {0};

        line_reader_open(&reader, line.text, line.length);
        reader.number = line.number;
        if (line.number == 1)
            read_heading(&reader, scores_format);
        else if (*reader.line && record_read(&score_record, &score, NULL, &reader))
            visit(&score, context);
        if (reader.fault && diagnostics->failures < MAX_MESSAGES_A_FILE)
            report_failure(diagnostics, scores->name, "this file %s", reader.fault);
        line_reader_close(&reader);
    }
}

void scores_visit(void (*visit)(const struct score *score, void *context), void *context,
                  struct diagnostics *diagnostics)
{
    char *path = state_path("scores");
    const bool none = access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
    struct source *scores = none ? NULL : source_read(path, diagnostics);

    if (scores)
        visit_lines(scores, visit, context, diagnostics);
    source_free(scores);
    free(path);
}
