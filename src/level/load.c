/* Loads a level from a file of any format, and checks what all formats have in common. */
#include "level/load.h"

#include <string.h>
#include <strings.h>

#include "level/catalogue.h"
#include "level/chain.h"
#include "level/formats/ends.h"
#include "level/formats/formats.h"
#include "level/ini/read.h"
#include "level/plan.h"
#include "level/text.h"

enum format { FORMAT_LEVEL, FORMAT_BARE_ROWS, FORMAT_MOVING_AI, FORMAT_MAZE, FORMAT_COUNT };

static const struct {
    const char *ending;
    void (*read)(struct level *level, const struct source *source, struct report *report);
} formats[FORMAT_COUNT] = {
    [FORMAT_LEVEL] = {".ini", NULL},
    [FORMAT_BARE_ROWS] = {".txt", read_bare_rows},
    [FORMAT_MOVING_AI] = {".map", read_moving_ai},
    [FORMAT_MAZE] = {".xml", read_maze_xml},
};

/* A pipe has no ending. Of the formats, only a level file has lines that start with [. */
static enum format format_of_text(const struct source *source)
{
    const char *start = source->text + strspn(source->text, " \t\n");

    if (*start == '<')
        return FORMAT_MAZE;
    if (strncasecmp(start, "type ", strlen("type ")) == 0)
        return FORMAT_MOVING_AI;
    for (struct line line = {0}; source_next_line(source, &line);)
        if (line.text[strspn(line.text, " \t")] == '[')
            return FORMAT_LEVEL;
    return *start && *start != ';' ? FORMAT_BARE_ROWS : FORMAT_LEVEL;
}

static enum format format_of(const struct source *source)
{
    const char *ending = strrchr(source->name, '.');

    for (enum format format = 0; ending && format < FORMAT_COUNT; format++)
        if (strcasecmp(ending, formats[format].ending) == 0)
            return format;
    return format_of_text(source);
}

/* levels/Old_Mine.ini has the name "Old Mine" and the id "old_mine". */
static void name_after_file(struct level *level, const struct source *source)
{
    const bool piped = strcmp(source->name, "<stdin>") == 0;
    char *name = level_keep(level, text_printable(piped ? "" : basename(source->name)));
    char *ending = strrchr(name, '.');

    if (ending)
        *ending = '\0';
    if (!*name)
        name = level_keep(level, copy_text("untitled"));

    char *id = level_keep(level, copy_text(name));
    for (size_t i = 0; name[i]; i++) {
        if (name[i] == ' ' || name[i] == '_') {
            name[i] = ' ';
            id[i] = '_';
        }
    }
    text_lower(id);
    level->is.id = id;
    level->is.name = name;
    level->is.where = (struct location){source, 1, 0};
}

static struct location locate_cell(const struct level *level, const uint8_t *cell)
{
    const struct plan *plan = &level->plan;
    const int32_t number = (int32_t)(cell - plan->cells);
    const struct location at =
        plan_locate(plan, (gr_point){number % plan->width, number / plan->width});

    return at.source ? at : level->is.where;
}

static void check_start(const struct level *level, unsigned needs, struct report *report)
{
    const struct plan *plan = &level->plan;
    const uint8_t *end = plan->cells + (size_t)plan->width * (size_t)plan->height;
    const uint8_t *first = memchr(plan->cells, CODE_START, (size_t)(end - plan->cells));

    if (!first && needs & NEED_START) {
        report_error(report, locate_cell(level, plan->cells), "the map has no start");
        report_note(report, "Put an @ where the player begins.");
    }
    for (const uint8_t *other = first;
         other && (other = memchr(other + 1, CODE_START, (size_t)(end - other - 1)));) {
        report_error(report, locate_cell(level, other),
                     "the map has two starts; the first is on line %d",
                     locate_cell(level, first).line);
        report_note(report, "Keep one @.");
        if (report_has_stopped(level->is.where.source))
            break;
    }
}

static bool may_be_monster(const struct level *level, struct symbol symbol)
{
    if (symbol.type == SYMBOL_CHOICE)
        LIST_EACH (share, level->choices.at[symbol.index].of)
            if (share->symbol.type == SYMBOL_MONSTER)
                return true;
    return symbol.type == SYMBOL_MONSTER;
}

static void check_exit(const struct level *level, struct report *report)
{
    const struct plan *plan = &level->plan;

    LIST_EACH (symbol, level->legend)
        if (symbol->type == SYMBOL_TERRAIN &&
            level->terrains.at[symbol->index].base == TERRAIN_EXIT &&
            memchr(plan->cells, (int)(symbol - level->legend.at),
                   (size_t)plan->width * (size_t)plan->height))
            return;
    report_error(report, locate_cell(level, plan->cells), "the map has no exit");
    report_note(report, "Put a > where the player leaves.");
}

static void check_monsters(const struct level *level, struct report *report)
{
    const struct plan *plan = &level->plan;
    const size_t area = (size_t)plan->width * (size_t)plan->height;
    size_t count = 0;

    LIST_EACH (symbol, level->legend) {
        if (area <= MAX_MONSTERS || !may_be_monster(level, *symbol))
            continue;
        const int code = (int)(symbol - level->legend.at);
        for (const uint8_t *cell = plan->cells;
             (cell = memchr(cell, code, area - (size_t)(cell - plan->cells))); cell++) {
            if (++count > MAX_MONSTERS) {
                report_error(report, locate_cell(level, cell), "too many monsters: the limit is %d",
                             MAX_MONSTERS);
                return;
            }
        }
    }
}

/* Returns whether the map is whole enough to be checked. */
static bool read_any_format(struct level *level, struct document *document, unsigned needs,
                            struct report *report)
{
    const enum format format = format_of(document->source);
    const int32_t faults = report_faults(report);

    if (format == FORMAT_LEVEL)
        return read_level_file(level, document, report);
    if (!shelf_spend(level->catalogue->shelf, 0, document->source->size, level->is.where, report) ||
        !read_common_definitions(level, report))
        return false;
    if (strspn(document->source->text, " \t\n") == document->source->size) {
        report_error(report, level->is.where, "the file is empty");
        return false;
    }
    formats[format].read(level, document->source, report);
    if (report_faults(report) != faults)
        return false;
    if (needs & (NEED_START | NEED_EXIT))
        supply_ends(level);
    return true;
}

struct level *level_load_document(struct shelf *shelf, struct document *document, unsigned needs,
                                  struct report *report)
{
    const int32_t faults = report_faults(report);
    struct level *level = level_new(shelf);

    name_after_file(level, document->source);
    const bool read = read_any_format(level, document, needs, report);
    if (read && level->plan.cells) {
        check_start(level, needs, report);
        if (needs & NEED_EXIT && !level->starts_on_exit)
            check_exit(level, report);
        check_monsters(level, report);
    }
    if (read && report_faults(report) == faults && needs & NEED_FLOOR && !level_has_floor(level)) {
        report_error(report, level->is.where, "the file has no map, only definitions");
        report_note(report, "Add a [map], or include the file from a level.");
    }
    if (read && report_faults(report) == faults)
        return level;
    level_free(level);
    return NULL;
}

struct level *level_load(const char *path, unsigned needs, struct report *report)
{
    struct shelf *shelf = shelf_new();
    struct document *document = shelf_open(shelf, path, report);
    struct level *level = document ? level_load_document(shelf, document, needs, report) : NULL;
    const int32_t faults = report_faults(report);

    if (document && needs & NEED_NEXT)
        chain_check(shelf, document, report);
    shelf_release(shelf);
    if (report_faults(report) == faults)
        return level;
    level_free(level);
    return NULL;
}

struct level *level_load_text(const char *name, const char *text, size_t size, unsigned needs,
                              struct report *report)
{
    struct shelf *shelf = shelf_new();

    shelf->sealed = true;
    struct document *document = shelf_add(shelf, source_from_memory(name, text, size));
    struct level *level = level_load_document(shelf, document, needs, report);
    shelf_release(shelf);
    return level;
}

const struct source *level_source(const struct level *level, size_t number)
{
    const struct shelf *shelf = level->catalogue->shelf;

    return number < shelf->documents.count ? shelf->documents.at[number]->source : NULL;
}
