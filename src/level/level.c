/* Makes and frees levels. */
#include "level/level.h"

#include "level/definitions.h"
#include "level/glyph_map.h"
#include "level/ini/value_read.h"

bool level_has_floor(const struct level *level)
{
    return level->glyph_map.cells || level->recipe.layout != LAYOUT_DRAWN;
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
    GR_LIST_EACH (choice, level->choices)
        free(choice->of.at);
    GR_LIST_EACH (vault, level->vaults)
        glyph_map_free(&vault->glyph_map);
    glyph_map_free(&level->glyph_map);
    free(level->legend.at);
    free(level->player.items.at);
    free(level->pursuers.at);
    free(level->recipe.supplies.at);
    free(level->recipe.scatter.at);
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
    if (!glyph_map->cells || (level->offers > 0 && level->upgrades.count > 1))
        return true;
    for (size_t code = 0; code < level->legend.count; code++)
        if (level->legend.at[code].type == SYMBOL_CHOICE &&
            memchr(glyph_map->cells, (int)code,
                   (size_t)glyph_map->width * (size_t)glyph_map->height))
            return true;
    return false;
}
