/* The list of past runs. It is only added to, under a lock. */
#include "save/scores.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gridrogue/kit.h"
#include "save/fields.h"

static const gr_file_format scores_format = {"list of scores", 1};
static const char *const fates[] = {"abandoned", "won", "dead", NULL};

static const struct field score_fields[] = {
    {"started", MEMBER(score, started), .type = FIELD_LARGE},
    {"level", MEMBER(score, level), FIELD_TEXT, .preset = ""},
    {"seed", MEMBER(score, seed), .type = FIELD_BITS},
    {"killer", MEMBER(score, killer), .type = FIELD_TEXT},
    {"lost_by", MEMBER(score, lost_by), .type = FIELD_TEXT},
    {"depth", MEMBER(score, depth), FIELD_FROM(0, INT32_MAX)},
    {"turn", MEMBER(score, turn), FIELD_FROM(0, INT32_MAX)},
    {"kills", MEMBER(score, kills), FIELD_FROM(0, INT32_MAX)},
    {"recording", MEMBER(score, recording), .type = FIELD_TEXT},
    /* It is required and comes last, so that a torn line is known by lacking it. */
    {"fate", MEMBER(score, fate), FIELD_WORD, .words = fates, REQUIRED},
};
static const struct record score_record = RECORD("run", score_fields);

/* A power cut may have left zeros among the lines. */
static bool holds_line(const gr_text_file *scores, const char *line)
{
    for (size_t at = 0; at < scores->size; at += strlen(scores->text + at) + 1)
        if (strstr(scores->text + at, line))
            return true;
    return false;
}

/* A crash between adding a score and freeing the run's slot brings the same line here again. */
static bool append(int file, const gr_text_file *scores, const char *line)
{
    if (scores->size > 0 && !strstr(scores->text, "gridrogue list of scores") &&
        !strstr(scores->text, " fate=")) {
        errno = EEXIST; /* it is some other file */
        return false;
    }
    if (holds_line(scores, line))
        return true;

    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);
    if (scores->size == 0)
        gr_write_heading(out, scores_format);
    else if (scores->text[scores->size - 1] != '\n')
        fputc('\n', out);
    fputs(line, out);

    char *text = gr_strbuf_close(&buffer);
    const bool written =
        gr_write_at(file, lseek(file, 0, SEEK_END), text, buffer.size) && fsync(file) == 0;
    free(text);
    return written;
}

bool scores_add(const struct game *game, const struct run_info *info)
{
    const struct score score = {
        .started = info->started,
        .level = adventure_title(game->adventure),
        .seed = game->seed,
        .fate = game->fate,
        .killer = game->killer && !game->ended_by ? game->killer->name : NULL,
        .lost_by = game->killer && game->ended_by ? game->ended_by->name : NULL,
        .depth = game->depth,
        .turn = game->turn,
        .kills = game->kills,
        .recording = info->recording,
    };
    gr_strbuf buffer;
    record_write(&score_record, &score, NULL, gr_strbuf_open(&buffer));
    char *line = gr_strbuf_close(&buffer), *path = gr_state_path("scores");

    gr_make_folders(path);
    int file = open(path, O_WRONLY | O_CREAT | O_CLOEXEC, 0666);
    gr_text_file *scores = file >= 0 && flock(file, LOCK_EX) == 0
                               ? gr_text_file_read(path, &(gr_diagnostics){0})
                               : NULL;
    const bool added = scores && append(file, scores, line);

    gr_close_file(&file);
    gr_text_file_free(scores);
    free(line);
    free(path);
    return added;
}

/* Each line has a reader of its own, as a reader stops at its first fault. */
static void read_lines(const gr_text_file *scores, struct ranking *ranking,
                       gr_diagnostics *diagnostics)
{
    for (gr_text_line line = {0}; gr_text_file_next_line(scores, &line);) {
        gr_line_reader reader;
        struct score score = {.number = ranking->scores.count + 1};

        gr_line_reader_open(&reader, line.text, line.length);
        reader.number = line.number;
        if (line.number == 1)
            gr_read_heading(&reader, scores_format);
        else if (*reader.line && record_read(&score_record, &score, NULL, &reader))
            GR_LIST_ADD(ranking->scores, score);
        if (reader.fault && diagnostics->failures < GR_MAX_MESSAGES_A_FILE)
            gr_report_failure(diagnostics, scores->name, "this file %s", reader.fault);
        GR_LIST_EACH (text, reader.texts)
            GR_LIST_ADD(ranking->texts, *text);
        reader.texts.count = 0;
        gr_line_reader_close(&reader);
    }
}

/* Of two equal runs, the earlier keeps its place. */
static int best_first(const void *left, const void *right)
{
    const struct score *a = left, *b = right;
    const bool won = a->fate == FATE_WON;

    if (won != (b->fate == FATE_WON))
        return won ? -1 : 1;
    if (a->depth != b->depth)
        return a->depth > b->depth ? -1 : 1;
    if (a->turn != b->turn)
        return (a->turn < b->turn) == won ? -1 : 1;
    return (a->number > b->number) - (a->number < b->number);
}

struct ranking scores_rank(gr_diagnostics *diagnostics)
{
    char *path = gr_state_path("scores");
    const bool none = access(path, F_OK) != 0 && (errno == ENOENT || errno == ENOTDIR);
    gr_text_file *scores = none ? NULL : gr_text_file_read(path, diagnostics);
    struct ranking ranking = {0};

    if (scores)
        read_lines(scores, &ranking, diagnostics);
    if (ranking.scores.count > 0)
        qsort(ranking.scores.at, ranking.scores.count, sizeof *ranking.scores.at, best_first);
    gr_text_file_free(scores);
    free(path);
    return ranking;
}

void ranking_free(struct ranking *ranking)
{
    GR_LIST_EACH (text, ranking->texts)
        free(*text);
    free(ranking->texts.at);
    free(ranking->scores.at);
}
