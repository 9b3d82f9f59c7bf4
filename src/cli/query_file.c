/* Reads the list of questions that --queries names. */
#include "cli/query_file.h"

#include <string.h>

#include "cli/progress.h"
#include "cli/subcommands.h"
#include "gridrogue/kit.h"

static const char *skip_blanks(const char *text)
{
    while (*text == ' ' || *text == '\t')
        text++;
    return text;
}

/* Returns NULL, or where the line goes wrong. */
static const char *read_line(struct queries *queries, gr_text_line line, int count)
{
    const char *text = skip_blanks(line.text), *end = line.text + line.length;

    if (text == end)
        return NULL;
    for (; count > 0; count--) {
        const char *start = text;
        gr_point point;
        if (!gr_scan_point(&text, &point))
            return start;
        GR_LIST_ADD(queries->points, point);
        text = skip_blanks(text);
    }
    return text == end ? NULL : text;
}

static void read_lines(struct queries *queries, const gr_text_file *source, int points_a_line,
                       gr_diagnostics *diagnostics)
{
    for (gr_text_line line = {0}; gr_text_file_next_line(source, &line);) {
        const char *fault = read_line(queries, line, points_a_line);
        if (!fault)
            continue;
        gr_report_error(diagnostics,
                        (gr_location){source, line.number, (int32_t)(fault - line.text)},
                        "each line must be %s", points_a_line == 1 ? "X,Y" : "X,Y X,Y");
        if (gr_report_has_stopped(source))
            return;
    }
}

bool queries_read(struct queries *queries, const struct arguments *arguments, int points_a_line)
{
    gr_diagnostics diagnostics = {.out = progress_messages()};

    *queries = (struct queries){0};
    if (strcmp(arguments->queries, "-") == 0 && strcmp(arguments->operands[0], "-") == 0) {
        complain("FILE and LIST cannot both be standard input");
        return false;
    }

    gr_text_file *source = gr_text_file_read(arguments->queries, &diagnostics);
    if (source && gr_text_file_check_text(source, &diagnostics))
        read_lines(queries, source, points_a_line, &diagnostics);
    gr_text_file_free(source);
    if (gr_diagnostics_faults(&diagnostics) > 0)
        free(queries->points.at);
    return gr_diagnostics_faults(&diagnostics) == 0;
}
