/* Checks ids against the definitions of a whole adventure. */
#include "level/references.h"

#include "level/definitions.h"
#include "level/ini/section_bits.h"
#include "level/ini/unknown_id.h"

struct checker {
    const struct adventure *adventure;
    gr_diagnostics *diagnostics;
    gr_table defined; /* for each id of any level, a bit for each section type that has it */
    gr_table roles;   /* the ids that triggers and conditions name as monsters */
};

static bool level_defines(const struct level *level, unsigned sections, const char *id)
{
    for (enum section_type type = SECTION_ROOM; type < SECTION_COUNT; type++)
        if (sections >> type & 1 && definition_find(level, type, id))
            return true;
    return false;
}

/* Most ids are their own level's, so the table is filled only when one is not. */
static bool adventure_defines(struct checker *checker, unsigned sections, const char *id)
{
    uint32_t found = 0;

    for (size_t i = 0, count = checker->defined.count ? 0 : checker->adventure->levels.count;
         i < count; i++) {
        const struct level *level = checker->adventure->levels.at[i];
        for (enum section_type type = SECTION_ROOM; type < SECTION_COUNT; type++)
            for (size_t number = 0; number < definition_count(level, type); number++)
                *gr_table_entry(&checker->defined,
                                gr_text_key(definition_at(level, type, number)->id)) |= 1U << type;
    }
    return gr_table_find(&checker->defined, gr_text_key(id), &found) && found & sections;
}

/* A room must be the level's own, unless the event comes from a file that several levels share. */
static void check_reference(struct checker *checker, const struct level *level,
                            const struct reference *reference)
{
    const bool local =
        reference->sections == ANY_ROOM && reference->at.source == level->info.where.source;
    const unsigned elsewhere = reference->sections & ~(unsigned)TERRAIN;
    const struct level *const *levels = (const struct level *const *)checker->adventure->levels.at;

    if (reference->sections & MONSTER)
        *gr_table_entry(&checker->roles, gr_text_key(reference->id)) = 1;
    if (level_defines(level, reference->sections, reference->id) ||
        (!local && adventure_defines(checker, elsewhere, reference->id)))
        return;
    report_unknown_id_among(local ? &level : levels, local ? 1 : checker->adventure->levels.count,
                            *reference, checker->diagnostics);
}

static void check_arrival(const struct checker *checker, const struct terrain_kind *exit,
                          int32_t number)
{
    const struct level *destination = number ? adventure_level(checker->adventure, number) : NULL;

    if (!destination || level_defines(destination, ANY_ROOM, exit->arrive))
        return;
    report_unknown_id_among(&destination, 1,
                            (struct reference){ANY_ROOM, exit->arrive, exit->arrive_at},
                            checker->diagnostics);
    gr_report_note(checker->diagnostics, "It must be in %s, to which the exit can lead.",
                   destination->info.name);
}

/* An exit with a `way` may lead to any of the level's ways, so each must have its room. */
static void check_arrivals(const struct checker *checker, const struct level *level)
{
    bool may_appear[MAX_TERRAINS];

    level_find_terrains(level, may_appear);
    GR_LIST_EACH (exit, level->terrains) {
        if (!exit->arrive || !may_appear[exit - level->terrains.at])
            continue;
        if (exit_takes_a_way(level, exit))
            GR_LIST_EACH (way, level->ways)
                check_arrival(checker, exit, way->number);
        else
            check_arrival(checker, exit, exit_destination(level, exit, 0));
    }
}

/* A monster also has a role if killing it gives the player something, or gives rise to another. */
static void mark_roles(const struct checker *checker, struct level *level)
{
    GR_LIST_EACH (kind, level->monsters)
        kind->has_role = kind->drops.count > 0 || kind->becomes.count > 0 ||
                         gr_table_find(&checker->roles, gr_text_key(kind->info.id), &(uint32_t){0});
    GR_LIST_EACH (event, level->events)
        GR_LIST_EACH (change, event->changes)
            if (change->from.type == SYMBOL_MONSTER)
                level->monsters.at[change->from.index].has_role = true;
}

void references_check(struct adventure *adventure, gr_diagnostics *diagnostics)
{
    struct checker checker = {adventure, .diagnostics = diagnostics};

    GR_LIST_EACH (level, adventure->levels) {
        GR_LIST_EACH (reference, (*level)->references)
            check_reference(&checker, *level, reference);
        free((*level)->references.at);
        memset(&(*level)->references, 0, sizeof(*level)->references);
        check_arrivals(&checker, *level);
    }
    GR_LIST_EACH (level, adventure->levels)
        mark_roles(&checker, *level);
    gr_table_free(&checker.defined);
    gr_table_free(&checker.roles);
}
