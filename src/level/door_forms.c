/* Derives the open and the unlocked forms of a level's own doors. */
#include "level/door_forms.h"

#include "gridrogue/kit.h"
#include "level/definitions.h"

enum { MOST_FORMS_A_DOOR = 2 };

/* Adds a form, and returns its number. Its id has a blank in it, so it can clash with no other. */
static int32_t add_form(struct level *level, struct terrain_kind form, const char *door,
                        const char *state)
{
    const size_t number = level->terrains.count;

    form.info.id = level_keep(level, gr_format_text("%s %s", state, door));
    form.info.glyph = 0;
    definition_add(level, SECTION_TERRAIN, form.info.id);
    level->terrains.at[number] = form;
    level->door_forms++;
    return (int32_t)number;
}

/* The unlocked form looks as the locked door did, and otherwise behaves as a plain door. */
static struct terrain_kind unlocked_form(const struct level *level, const struct terrain_kind *door)
{
    struct terrain_kind form = level->terrains.at[TERRAIN_DOOR];

    form.info = door->info;
    form.info.description = "It is shut, but no longer fastened.";
    form.opaque = door->opaque;
    return form;
}

static void add_forms(struct level *level, int32_t number)
{
    const struct terrain_kind door = level->terrains.at[number];
    const int32_t open =
        add_form(level, level->terrains.at[TERRAIN_OPEN_DOOR], door.info.id, "open");
    const int32_t closed = terrain_is_fastened(&door) ? add_form(level, unlocked_form(level, &door),
                                                                 door.info.id, "unlocked")
                                                      : number;

    level->terrains.at[number].becomes[WHEN_OPENED] = open;
    level->terrains.at[closed].becomes[WHEN_OPENED] = open;
    level->terrains.at[open].becomes[WHEN_CLOSED] = closed;
}

void add_door_forms(struct level *level)
{
    const int32_t defined = (int32_t)level->terrains.count;

    if (level->terrains.at[TERRAIN_OPEN_DOOR].becomes[WHEN_CLOSED] != TERRAIN_DOOR)
        return;
    for (int32_t number = BUILTIN_TERRAIN_COUNT; number < defined; number++)
        if (level->terrains.at[number].becomes[WHEN_OPENED] == TERRAIN_OPEN_DOOR &&
            level->terrains.count + MOST_FORMS_A_DOOR <= MAX_TERRAINS)
            add_forms(level, number);
}

void remove_door_forms(struct level *level)
{
    level->terrains.count -= level->door_forms;
    level->door_forms = 0;
    GR_LIST_EACH (terrain, level->terrains)
        if (terrain->becomes[WHEN_OPENED] >= (int32_t)level->terrains.count)
            terrain->becomes[WHEN_OPENED] = TERRAIN_OPEN_DOOR;
}
