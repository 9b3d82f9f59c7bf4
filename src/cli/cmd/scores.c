/* gridrogue scores: a ranked table of past runs. */
#include "save/scores.h"

#include <inttypes.h>
#include <time.h>

#include "cli/subcommands.h"
#include "gridrogue/kit.h"
#include "save/recording_write.h"

enum { TABLE_WIDTH = 80, MOST_ROWS_A_RUN = 4 };
enum column { RANK, GAME, ENDING, FLOOR, TURNS, SLAIN, SEED, DATE, COLUMN_COUNT };

static const char *const headings[COLUMN_COUNT] = {"#",     "Game",  "Ending", "Floor",
                                                   "Turns", "Slain", "Seed",   "Date"};

struct row {
    char *cells[COLUMN_COUNT];
};

struct table {
    GR_LIST(struct row) rows;
    int32_t widths[COLUMN_COUNT];
    int32_t gap;
};

static char *ending_of(const struct score *score)
{
    if (score->fate != FATE_DEAD)
        return gr_copy_text(score->fate == FATE_WON ? "won" : "gave up");
    if (score->lost_by)
        return gr_format_text("lost (%s)", score->lost_by);
    return gr_format_text("died (%s)", score->killer ? score->killer : "?");
}

static struct row row_of(const struct score *score, size_t rank, bool latest)
{
    char date[sizeof "YYYY-MM-DD"];
    struct tm started;
    const bool dated = localtime_r(&(time_t){score->started}, &started) &&
                       strftime(date, sizeof date, "%F", &started) > 0;

    return (struct row){
        {gr_format_text("%s%zu", latest ? "*" : "", rank), gr_copy_text(score->level),
         ending_of(score), gr_format_text("%d", score->depth), gr_format_text("%d", score->turn),
         gr_format_text("%d", score->kills), gr_format_text("%" PRIu64, score->seed),
         gr_copy_text(dated ? date : "?")}};
}

static int32_t table_width(const struct table *table)
{
    int32_t width = table->gap * (COLUMN_COUNT - 1);

    for (enum column column = RANK; column < COLUMN_COUNT; column++)
        width += table->widths[column];
    return width;
}

/* A table that is too wide first loses its double gaps, and then width from its widest words. */
static void fit_columns(struct table *table)
{
    int32_t *widths = table->widths;

    GR_LIST_EACH (row, table->rows)
        for (enum column column = RANK; column < COLUMN_COUNT; column++)
            widths[column] = GR_MAX(
                widths[column], (int32_t)GR_MIN(gr_text_width(row->cells[column]), TABLE_WIDTH));
    table->gap = 2;
    if (table_width(table) > TABLE_WIDTH)
        table->gap = 1;
    while (table_width(table) > TABLE_WIDTH)
        widths[widths[GAME] > widths[ENDING] ? GAME : ENDING]--;
}

/* Words are wrapped, and numbers set to the right. The canvas makes any text safe to print. */
static void print_row(const struct table *table, const struct row *row)
{
    gr_canvas canvas = {0};
    int32_t x = 0, height = 1;

    gr_canvas_reset(&canvas, TABLE_WIDTH, MOST_ROWS_A_RUN);
    for (enum column column = RANK; column < COLUMN_COUNT; column++) {
        const int32_t width = table->widths[column];
        const bool is_number = column != GAME && column != ENDING && column != DATE;
        const int32_t indent = is_number ? width - (int32_t)gr_text_width(row->cells[column]) : 0;
        const gr_rect area = {x + indent, 0, width - indent, MOST_ROWS_A_RUN};
        const int32_t rows = gr_canvas_wrap(&canvas, area, GR_PLAIN, row->cells[column]);

        height = GR_MAX(height, rows);
        x += width + table->gap;
    }
    canvas.height = height;

    char *text = gr_canvas_text(&canvas);
    fputs(text, stdout);
    free(text);
    gr_canvas_free(&canvas);
}

/* The path stands alone on the last line, for a script to take. */
static void print_footer(const struct score *latest)
{
    puts("\n\"gridrogue replay 1\" plays back the first. The latest run has a star.");
    if (!latest->recording)
        return;

    char *path = recording_path(latest->recording);
    puts("Its recording, which has the others beside it, is");
    gr_text_print(stdout, path);
    putchar('\n');
    free(path);
}

static void print_ranking(const struct ranking *ranking)
{
    const struct score *latest = ranking->scores.at;
    struct table table = {0};
    struct row heading;

    for (enum column column = RANK; column < COLUMN_COUNT; column++)
        heading.cells[column] = gr_copy_text(headings[column]);
    GR_LIST_ADD(table.rows, heading);
    GR_LIST_EACH (score, ranking->scores) {
        if (score->number == ranking->scores.count)
            latest = score;
        const struct row row =
            row_of(score, table.rows.count, score->number == ranking->scores.count);
        GR_LIST_ADD(table.rows, row);
    }
    fit_columns(&table);
    GR_LIST_EACH (row, table.rows) {
        print_row(&table, row);
        for (enum column column = RANK; column < COLUMN_COUNT; column++)
            free(row->cells[column]);
    }
    free(table.rows.at);
    print_footer(latest);
}

static enum exit_status scores(const struct arguments *arguments)
{
    gr_diagnostics diagnostics = {.out = stderr};
    struct ranking ranking = scores_rank(&diagnostics);
    const size_t count = ranking.scores.count;

    (void)arguments;
    if (count > 0)
        print_ranking(&ranking);
    else if (diagnostics.failures == 0)
        puts("No run has ended yet.");
    ranking_free(&ranking);
    return count == 0 && diagnostics.failures > 0 ? EXIT_UNUSABLE : EXIT_DONE;
}

const struct subcommand scores_subcommand = {
    .name = "scores",
    .summary = "rank past runs",
    .details = "Ranks each run that was won, lost or given up: wins first, then the deeper,\n"
               "and then the quicker win or the longer life.\n"
               "The last line is the path of the latest run's recording.\n",
    .run = scores,
};
