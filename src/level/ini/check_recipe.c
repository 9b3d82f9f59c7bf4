/* Checks the lists of a recipe: its scatter, its exits and its supplies. */
#include "level/ini/check_recipe.h"

static void check_scatter(const struct level *level, gr_location at, gr_diagnostics *diagnostics)
{
    GR_LIST_EACH (listed, level->recipe.scatter) {
        const struct terrain_kind *terrain = &level->terrains.at[listed->symbol.index];
        if (terrain->cost == 0)
            gr_report_error(diagnostics, at, "%s is solid, so it cannot be scattered",
                            terrain->info.id);
    }
    if (weighted_total(level->recipe.scatter) > 100)
        gr_report_error(diagnostics, at, "scatter adds up to more than 100 percent");
}

static void check_exits(const struct level *level, gr_location at, gr_diagnostics *diagnostics)
{
    GR_LIST_EACH (listed, level->recipe.exits) {
        const struct terrain_kind *terrain = &level->terrains.at[listed->symbol.index];
        if (!terrain_is_exit(terrain))
            gr_report_error(diagnostics, at, "%s is no exit, so it cannot be among the exits",
                            terrain->info.id);
    }
}

void check_recipe(const struct level *level, const gr_ini_section *settings,
                  gr_diagnostics *diagnostics)
{
    const gr_ini_entry *scatter = gr_section_entry(settings, "scatter");
    const gr_ini_entry *exits = gr_section_entry(settings, "exits");
    const gr_ini_entry *supplies = gr_section_entry(settings, "supplies");

    if (scatter)
        check_scatter(level, scatter->at, diagnostics);
    if (exits)
        check_exits(level, exits->at, diagnostics);
    if (supplies && weighted_total(level->recipe.supplies) > MAX_MONSTERS)
        gr_report_error(diagnostics, supplies->at, "too many supplies: the limit is %d",
                        MAX_MONSTERS);
}
