/* Makes and frees levels, and answers questions about a whole level. */
#include "level/level.h"

#include "level/definitions.h"
#include "level/glyph_map.h"
#include "level/ini/value_read.h"

bool level_has_floor(const struct level *level)
{
    return level->glyph_map.cells || level_is_generated(level);
}

struct level *level_new(struct file_cache *cache)
{
    struct level *level = gr_allocate(1, sizeof *level);
    gr_diagnostics silent = {0};

    level->definitions = gr_allocate(1, sizeof *level->definitions);
    level->definitions->cache = file_cache_retain(cache);
    gr_presets_read(level_reader(level, &silent), SECTION_LEVEL, level);
    gr_presets_read(level_reader(level, &silent), SECTION_PLAYER, level);
    for (uint32_t terrain = 0; terrain < BUILTIN_TERRAIN_COUNT; terrain++)
        legend_code(level, (struct symbol){SYMBOL_TERRAIN, terrain});
    legend_code(level, (struct symbol){SYMBOL_START, 0});
    return level;
}

void level_free(struct level *level)
{
    if (!level)
        return;

    GR_LIST_EACH (vault, level->vaults)
        glyph_map_free(&vault->glyph_map);
    glyph_map_free(&level->glyph_map);
    free(level->legend.at);
    free(level->references.at);
    listeners_free(&level->listeners);
    definitions_free(level);
    free(level);
}

gr_rect level_bounds(const struct level *level)
{
    const struct glyph_map *map = &level->glyph_map;

    return map->cells ? (gr_rect){0, 0, map->width, map->height}
                      : (gr_rect){0, 0, level->recipe.width, level->recipe.height};
}

bool level_is_random(const struct level *level)
{
    const struct glyph_map *glyph_map = &level->glyph_map;
    if (!glyph_map->cells || level->strewn.count > 0 || level->ways.count > 1 ||
        (level->offers > 0 && level->upgrades.count > 1))
        return true;
    for (size_t code = 0; code < level->legend.count; code++)
        if (level->legend.at[code].type == SYMBOL_CHOICE && glyph_map_has_code(glyph_map, code))
            return true;
    return false;
}

bool level_find_bridge(const struct level *level, uint32_t *terrain)
{
    return level_is_generated(level) &&
           definition_number(level, SECTION_TERRAIN, "bridge", terrain) &&
           terrain_is_safe_ground(&level->terrains.at[*terrain]);
}

static void note_terrain(void *may_appear, struct symbol symbol)
{
    if (symbol.type == SYMBOL_TERRAIN)
        ((bool *)may_appear)[symbol.index] = true;
}

static void note_successors(const struct level *level, size_t terrain,
                            bool may_appear[MAX_TERRAINS])
{
    for (enum terrain_change change = 0; change < TERRAIN_CHANGE_COUNT; change++) {
        const int32_t next = level->terrains.at[terrain].becomes[change];
        if (next != NO_TERRAIN && !may_appear[next]) {
            may_appear[next] = true;
            note_successors(level, (size_t)next, may_appear);
        }
    }
}

static void note_listed_terrains(weighted_list list, bool may_appear[MAX_TERRAINS])
{
    GR_LIST_EACH (listed, list)
        note_terrain(may_appear, listed->symbol);
}

static void note_generated_terrains(const struct level *level, bool may_appear[MAX_TERRAINS])
{
    uint32_t bridge;

    note_listed_terrains(level->recipe.scatter, may_appear);
    note_listed_terrains(level->recipe.exits, may_appear);
    note_listed_terrains(level->recipe.breaches, may_appear);
    GR_LIST_EACH (place, level->places) {
        note_listed_terrains(place->fill, may_appear);
        if (place->doors != NO_TERRAIN)
            may_appear[place->doors] = true;
    }
    if (level_find_bridge(level, &bridge))
        may_appear[bridge] = true;
}

/* Every legend starts with the built-in terrain, though a drawn map need not use it. */
void level_find_terrains(const struct level *level, bool may_appear[MAX_TERRAINS])
{
    const struct glyph_map *map = &level->glyph_map;

    memset(may_appear, false, MAX_TERRAINS);
    for (size_t code = 0; code < level->legend.count; code++)
        if (!map->cells || glyph_map_has_code(map, code))
            symbol_visit(level, level->legend.at[code], note_terrain, may_appear);
    /* Floor lies under whatever is drawn, water under swimmers, and an item may set a trap. */
    may_appear[TERRAIN_FLOOR] = may_appear[TERRAIN_WATER] = may_appear[TERRAIN_TRAP] = true;
    note_generated_terrains(level, may_appear);
    GR_LIST_EACH (spawn, level->strewn)
        symbol_visit(level, spawn->what, note_terrain, may_appear);
    GR_LIST_EACH (event, level->events)
        GR_LIST_EACH (change, event->changes)
            note_terrain(may_appear, change->to);
    for (size_t terrain = 0; terrain < level->terrains.count; terrain++)
        if (may_appear[terrain])
            note_successors(level, terrain, may_appear);
}
