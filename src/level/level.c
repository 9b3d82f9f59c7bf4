/* Makes and frees levels. */
#include "level/level.h"

#include "level/catalogue.h"
#include "level/ini/values.h"
#include "level/plan.h"

bool level_has_floor(const struct level *level)
{
    return level->plan.cells || level->recipe.layout != LAYOUT_DRAWN;
}

struct level *level_new(struct shelf *shelf)
{
    struct level *level = allocate(1, sizeof *level);

    level->catalogue = allocate(1, sizeof *level->catalogue);
    level->catalogue->shelf = shelf_hold(shelf);
    value_read_presets(SECTION_LEVEL, level);
    value_read_presets(SECTION_PLAYER, level);
    for (uint32_t terrain = 0; terrain < BUILTIN_TERRAIN_COUNT; terrain++)
        plan_code(level, (struct symbol){SYMBOL_TERRAIN, terrain});
    plan_code(level, (struct symbol){SYMBOL_START, 0});
    return level;
}

void level_free(struct level *level)
{
    if (!level)
        return;
    LIST_EACH (choice, level->choices)
        free(choice->of.at);
    LIST_EACH (vault, level->vaults)
        plan_free(&vault->plan);
    plan_free(&level->plan);
    free(level->legend.at);
    free(level->player.items.at);
    free(level->pursuers.at);
    free(level->recipe.supplies.at);
    free(level->recipe.scatter.at);
    catalogue_free(level);
    free(level);
}
