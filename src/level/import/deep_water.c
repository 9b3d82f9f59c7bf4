/* Defines deep water for a map that has some, so that no other level loses a glyph to it. */
#include "level/import/deep_water.h"

#include "gridrogue/kit.h"
#include "level/definitions.h"
#include "level/door_forms.h"
#include "level/glyph_map.h"

static const char id[] = "deep_water";

/* W, unless somebody's own bestiary has taken it. */
static uint32_t free_glyph(const struct level *level)
{
    uint32_t glyph = 'W';

    while (glyph_owner(level, glyph) || gr_character_width(glyph) != 1)
        glyph++;
    return glyph;
}

static struct terrain_kind deep_water(const struct level *level)
{
    struct terrain_kind water = level->terrains.at[TERRAIN_WALL];

    water.info = (struct kind_info){.id = id,
                                    .name = "deep water",
                                    .description = "It is too deep to wade.",
                                    .glyph = free_glyph(level),
                                    .shown = '~',
                                    .colour = GR_COLOUR_BLUE};
    water.traits = TRAIT_NAVIGABLE;
    return water;
}

int add_deep_water(struct level *level)
{
    uint32_t number;

    remove_door_forms(level);
    if (!definition_number(level, SECTION_TERRAIN, id, &number)) {
        number = (uint32_t)level->terrains.count;
        if (number == MAX_TERRAINS)
            return NO_CODE;
        definition_add(level, SECTION_TERRAIN, id);
    }
    level->terrains.at[number] = deep_water(level);
    add_door_forms(level);
    return legend_code(level, (struct symbol){SYMBOL_TERRAIN, number});
}
