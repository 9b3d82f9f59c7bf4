/* Words the error for an id that nothing defines, with a hint where there is one. */
#include "level/ini/unknown_id.h"

#include "level/definitions.h"

/* The name of a type of section that has that id in any of the levels, or NULL. */
static const char *section_with_id(const struct level *const *levels, size_t count, const char *id)
{
    for (enum section_type type = SECTION_ROOM; type < SECTION_COUNT; type++)
        for (size_t level = 0; level < count; level++)
            if (definition_find(levels[level], type, id))
                return level_sections[type].name;
    return NULL;
}

void report_unknown_id_among(const struct level *const *levels, size_t count,
                             struct reference unknown, gr_diagnostics *diagnostics)
{
    gr_spelling spelling = {.word = unknown.id};
    const char *names[SECTION_COUNT + 1] = {0}, **name = names;

    for (enum section_type type = SECTION_ROOM; type < SECTION_COUNT; type++) {
        if (!(unknown.sections >> type & 1))
            continue;
        *name++ = level_sections[type].name;
        for (size_t level = 0; level < count && !gr_report_has_stopped(unknown.at.source); level++)
            for (size_t i = 0; i < definition_count(levels[level], type); i++)
                gr_spelling_offer(&spelling, definition_at(levels[level], type, i)->id);
    }

    char *list = gr_join_words(names, "or");
    gr_report_error(diagnostics, unknown.at, "unknown %s \"%.60s\"%s", list, unknown.id,
                    spelling.hint);

    const char *other = spelling.nearest || gr_report_has_stopped(unknown.at.source)
                            ? NULL
                            : section_with_id(levels, count, unknown.id);
    if (other)
        gr_report_note(diagnostics, "There is only [%s %.60s], which cannot stand here.", other,
                       unknown.id);
    else if (!spelling.nearest)
        gr_report_note(diagnostics,
                       "Define it in a section of its own, or include the file that does.");
    free(list);
}

void report_unknown_id(const struct level *level, unsigned types, const char *id, gr_location at,
                       gr_diagnostics *diagnostics)
{
    report_unknown_id_among(&level, 1, (struct reference){types, id, at}, diagnostics);
}
