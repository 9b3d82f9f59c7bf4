/* Reads the list of questions that --queries names. */
#include "cli/query_file.h"

#include <string.h>
#include <strings.h>

#include "cli/progress.h"
#include "cli/subcommands.h"
#include "gridrogue/kit.h"

/* A problem of a scenario ends with these whole numbers, and then its published length. */
enum problem_field { MAP_WIDTH, MAP_HEIGHT, FROM_X, FROM_Y, TO_X, TO_Y, WHOLE_FIELDS };

struct reader {
    struct queries *queries;
    int points_a_line;
    gr_point map_size; /* 0,0 if the list may not be a scenario */
    const gr_text_file *source;
    gr_diagnostics diagnostics;
};

static bool is_blank(char byte)
{
    return byte == ' ' || byte == '\t';
}

static const char *skip_blanks(const char *text)
{
    while (is_blank(*text))
        text++;
    return text;
}

static gr_location locate(const struct reader *reader, gr_text_line line, const char *at)
{
    return (gr_location){reader->source, line.number, (int32_t)(at - line.text)};
}

/* Passes blanks, and the quotes and brackets that spreadsheets and programs put round numbers. */
static const char *skip_wrapping(const char *text)
{
    static const bool is_wrapping[UINT8_MAX + 1] = {
        [' '] = true, ['\t'] = true, ['"'] = true, ['('] = true,
        [')'] = true, ['['] = true,  [']'] = true};

    while (is_wrapping[(uint8_t)*text])
        text++;
    return text;
}

/* Passes a number, and the gap after it. A gap has at most one separator: two leave a cell empty.
 */
static bool scan_coordinate(const char **text, int32_t *coordinate)
{
    const char *after = *text;
    int64_t number;
    if (!gr_scan_integer(&after, &number) || llabs(number) > INT32_MAX)
        return false;

    const char *next = skip_wrapping(after);
    if (*next == ',' || *next == ';')
        next = skip_wrapping(next + 1);
    if (next == after && *next && *next != '\n')
        return false;
    *coordinate = (int32_t)number;
    *text = next;
    return true;
}

/* A spreadsheet writes an empty cell, or an empty row, as separators alone. */
static bool is_empty_from(gr_text_line line, const char *text)
{
    while (is_blank(*text) || *text == ',' || *text == ';')
        text++;
    return text == line.text + line.length;
}

/* Returns NULL, or where the line goes wrong. */
static const char *scan_points(struct queries *queries, gr_text_line line, int count)
{
    const char *text = skip_wrapping(line.text);

    for (gr_point point; count > 0; count--) {
        if (!scan_coordinate(&text, &point.x) || !scan_coordinate(&text, &point.y))
            return text;
        GR_LIST_ADD(queries->points, point);
    }
    return is_empty_from(line, text) ? NULL : text;
}

static void read_points(struct reader *reader, gr_text_line line)
{
    const char *fault = scan_points(reader->queries, line, reader->points_a_line);

    if (fault)
        gr_report_error(&reader->diagnostics, locate(reader, line, fault), "each line must be %s",
                        reader->points_a_line == 1 ? "X,Y" : "X,Y X,Y");
}

/* Returns the start of the last so many words of a line, or of the line if it has fewer. */
static const char *last_words(gr_text_line line, int count)
{
    const char *text = line.text + line.length;

    for (; count > 0; count--) {
        while (text > line.text && is_blank(text[-1]))
            text--;
        while (text > line.text && !is_blank(text[-1]))
            text--;
    }
    return text;
}

/* The fields are counted from the end, as a map's name may have blanks. Returns as scan_points. */
static const char *scan_problem(gr_text_line line, int32_t fields[WHOLE_FIELDS])
{
    const char *text = last_words(line, WHOLE_FIELDS + 1);
    if (text <= skip_blanks(line.text))
        return line.text + line.length;

    for (int field = 0; field < WHOLE_FIELDS; field++) {
        const char *start = text;
        int64_t number;
        if (!gr_scan_integer(&text, &number) || !is_blank(*text) || number != (int32_t)number)
            return start;
        fields[field] = (int32_t)number;
        text = skip_blanks(text);
    }
    return NULL;
}

/* False if the problem is for another map, as all the rest are then likely to be. */
static bool read_problem(struct reader *reader, gr_text_line line)
{
    int32_t fields[WHOLE_FIELDS] = {0};
    const char *fault = scan_problem(line, fields);

    if (fault) {
        gr_report_error(&reader->diagnostics, locate(reader, line, fault),
                        "each problem must be BUCKET MAP WIDTH HEIGHT X Y X Y LENGTH");
        return true;
    }
    if (!gr_point_equal((gr_point){fields[MAP_WIDTH], fields[MAP_HEIGHT]}, reader->map_size)) {
        gr_report_error(
            &reader->diagnostics, locate(reader, line, last_words(line, WHOLE_FIELDS + 1)),
            "this problem is for a map of %dx%d, but the map is %dx%d", fields[MAP_WIDTH],
            fields[MAP_HEIGHT], reader->map_size.x, reader->map_size.y);
        return false;
    }
    GR_LIST_ADD(reader->queries->points, ((gr_point){fields[FROM_X], fields[FROM_Y]}));
    GR_LIST_ADD(reader->queries->points, ((gr_point){fields[TO_X], fields[TO_Y]}));
    return true;
}

/* Scenarios that have been joined end to end have this heading again further down. */
static bool is_scenario_heading(const struct reader *reader, const char *text)
{
    return reader->map_size.x > 0 &&
           (reader->queries->is_scenario || reader->queries->points.count == 0) &&
           strncasecmp(text, "version", strlen("version")) == 0;
}

static void read_lines(struct reader *reader)
{
    for (gr_text_line line = {0}; gr_text_file_next_line(reader->source, &line);) {
        const char *text = skip_blanks(line.text);
        if (is_empty_from(line, text))
            continue;

        if (is_scenario_heading(reader, text))
            reader->queries->is_scenario = true;
        else if (!reader->queries->is_scenario)
            read_points(reader, line);
        else if (!read_problem(reader, line))
            return;
        if (gr_report_has_stopped(reader->source))
            return;
    }
}

static bool read_list(struct reader reader, const struct arguments *arguments)
{
    *reader.queries = (struct queries){0};
    if (strcmp(arguments->queries, "-") == 0 && strcmp(arguments->operands[0], "-") == 0) {
        complain("FILE and LIST cannot both be standard input");
        return false;
    }

    reader.diagnostics = progress_diagnostics();
    gr_text_file *source = gr_text_file_read(arguments->queries, &reader.diagnostics);
    reader.source = source;
    if (source && gr_text_file_check_text(source, &reader.diagnostics))
        read_lines(&reader);
    gr_text_file_free(source);
    if (gr_diagnostics_faults(&reader.diagnostics) > 0)
        free(reader.queries->points.at);
    return gr_diagnostics_faults(&reader.diagnostics) == 0;
}

bool queries_read_cells(struct queries *queries, const struct arguments *arguments)
{
    return read_list((struct reader){.queries = queries, .points_a_line = 1}, arguments);
}

bool queries_read_routes(struct queries *queries, const struct arguments *arguments, int32_t width,
                         int32_t height)
{
    return read_list(
        (struct reader){.queries = queries, .points_a_line = 2, .map_size = {width, height}},
        arguments);
}
