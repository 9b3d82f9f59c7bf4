/* Finds the hazards on a way, and ways without any. */
#include "assist/hazards.h"

#include "assist/threats.h"
#include "rules/monsters/behaviours.h"
#include "rules/noise.h"
#include "rules/player_map.h"

void hazards_free(struct hazards *hazards)
{
    free(hazards->found.at);
    *hazards = (struct hazards){0};
}

static const struct hazard *hazard_on(const struct hazards *hazards, gr_point cell)
{
    GR_LIST_EACH (hazard, hazards->found)
        if (gr_point_equal(hazard->cell, cell))
            return hazard;
    return NULL;
}

static void keep(struct hazards *hazards, struct hazard hazard)
{
    if (!hazard_on(hazards, hazard.cell))
        GR_LIST_ADD(hazards->found, hazard);
}

/* ---- Reach ----------------------------------------------------------------------------------- */

/* `roaming` covers where the monster can go, or is NULL if it will stay where it is. */
static bool can_reach(struct navigator *navigator, const struct actor *monster,
                      const gr_wave *roaming, gr_point cell)
{
    DIRECTIONS_EACH (side) {
        const gr_point from = gr_neighbour(cell, side);
        const bool gets_there = gr_point_equal(from, monster->at) ||
                                (roaming && gr_wave_distance(roaming, from) != GR_UNREACHED);
        if (gets_there && can_touch(known_grids(navigator), from, cell))
            return true;
    }
    return false;
}

static void note_reach(struct hazards *hazards, struct navigator *navigator,
                       const struct actor *monster, struct known_path way)
{
    const struct game *game = navigator->game;
    const gr_sight *shots = monster->kind->behaviour == BEHAVIOUR_SHOOT
                                ? known_view_from(navigator, monster->at, monster->kind->range)
                                : NULL;
    gr_wave *roaming = NULL;

    if (is_coming(game, monster)) {
        roaming = layer_wave(known_grids(navigator), monster_layer(monster), WAVE_SCRATCH);
        gr_check_memory(gr_wave_flood(roaming, &monster->at, 1, 2 * game_level(game)->sight));
    }
    for (const gr_point *cell = way.cells + 1; cell < way.cells + way.length; cell++)
        if (can_reach(navigator, monster, roaming, *cell) ||
            (shots && gr_sight_sees(shots, *cell) && is_in_range(game, monster, *cell)))
            keep(hazards, (struct hazard){HAZARD_REACH, *cell, &monster->kind->info, monster->at});
}

/* ---- Noise ----------------------------------------------------------------------------------- */

/* Finds a sleeper in an area that could be woken: any, or with `sound` one that it reaches. */
static bool find_sleeper(const struct game *game, gr_rect area, const gr_wave *sound, gr_point *at)
{
    for (at->y = area.y; at->y < area.y + area.h; at->y++) {
        for (at->x = area.x; at->x < area.x + area.w; at->x++) {
            const struct monster_kind *kind = known_sleeper_at(game, *at);
            if (kind && kind->speed > 0 && (!sound || gr_wave_distance(sound, *at) != GR_UNREACHED))
                return true;
        }
    }
    return false;
}

/* Sound is taken to pass through whatever has not been seen. */
static const gr_wave *flood_sound(struct navigator *navigator, gr_point from, int32_t loudness,
                                  gr_rect area)
{
    struct terrain_grids *grids = known_grids(navigator);
    gr_wave *sound = layer_wave(grids, LAYER_SOUND, WAVE_SCRATCH);

    for (gr_point cell = {0, area.y}; cell.y < area.y + area.h; cell.y++)
        for (cell.x = area.x; cell.x < area.x + area.w; cell.x++)
            if (!player_has_seen(navigator->game, cell))
                layer_set_cost(grids, LAYER_SOUND, cell, 1);
    layer_set_cost(grids, LAYER_SOUND, from, 1); /* a door there will have been opened */
    gr_check_memory(gr_wave_flood(sound, &from, 1, loudness));
    return sound;
}

static void note_noise(struct hazards *hazards, struct navigator *navigator, gr_point cell)
{
    const struct game *game = navigator->game;
    const int32_t loudness = reach_of_player_noise(game, cell, known_terrain(game, cell)->noise);
    const gr_rect area = square_around(cell, loudness, floor_bounds(game->floor));
    gr_point at;

    if (loudness <= 0 || !find_sleeper(game, area, NULL, &at))
        return;
    if (find_sleeper(game, area, flood_sound(navigator, cell, loudness, area), &at))
        keep(hazards, (struct hazard){HAZARD_NOISE, cell, &known_sleeper_at(game, at)->info, at});
    layers_restore_costs(known_grids(navigator));
}

bool find_footsteps_near(struct navigator *navigator, gr_point cell, int32_t steps, gr_point *at)
{
    const struct game *game = navigator->game;
    const gr_rect area = square_around(cell, steps, floor_bounds(game->floor));
    bool found = false;

    for (size_t i = 0; i < game->heard.count && !found; i++) {
        *at = game_actor(game, game->heard.at[i])->at;
        found = gr_rect_contains(area, *at) &&
                gr_wave_distance(flood_sound(navigator, cell, steps, area), *at) != GR_UNREACHED;
        layers_restore_costs(known_grids(navigator));
    }
    return found;
}

/* ---- Ways ------------------------------------------------------------------------------------ */

/* Keeps the hazards on a way, after its first cell. Says whether any of them is new. */
static bool note_hazards(struct hazards *hazards, struct navigator *navigator,
                         struct known_path way)
{
    const struct game *game = navigator->game;
    const size_t before = hazards->found.count;

    for (size_t rank = 0; rank < game->visible.count && way.length > 1; rank++) {
        const struct actor *monster = visible_monster(game, rank);
        if (actor_can_act(monster) && !is_threat(navigator, monster))
            note_reach(hazards, navigator, monster, way);
    }
    for (size_t i = 1; i < way.length; i++)
        note_noise(hazards, navigator, way.cells[i]);
    return hazards->found.count > before;
}

bool note_hazard(struct hazards *hazards, struct navigator *navigator, gr_point cell)
{
    const gr_point step[] = {navigator->game->player.at, cell};

    note_hazards(hazards, navigator, (struct known_path){step, GR_COUNT_OF(step)});
    return hazard_on(hazards, cell) != NULL;
}

static void set_hazard_costs(const struct hazards *hazards, struct navigator *navigator,
                             uint8_t cost)
{
    GR_LIST_EACH (hazard, hazards->found)
        layer_set_cost(known_grids(navigator), LAYER_CAREFUL, hazard->cell, cost);
}

void avoid_hazards(const struct hazards *hazards, struct navigator *navigator)
{
    set_hazard_costs(hazards, navigator, 0);
}

static struct known_path plan_round(struct hazards *hazards, struct navigator *navigator,
                                    gr_point goal, uint8_t hazard_cost)
{
    struct known_path way;

    do {
        set_hazard_costs(hazards, navigator, hazard_cost);
        way = find_known_path(navigator, LAYER_CAREFUL, goal);
    } while (note_hazards(hazards, navigator, way));
    return way;
}

/*
 * A hazard that is taken off the layer also bars the diagonal steps past it. So if there is no way,
 * hazards are only made costly. That finds a way between two of them, or else the one to blame.
 */
struct known_path find_safe_path(struct hazards *hazards, struct navigator *navigator,
                                 gr_point goal)
{
    struct known_path way = plan_round(hazards, navigator, goal, 0);

    if (way.length == 0 && hazards->found.count > 0)
        way = plan_round(hazards, navigator, goal, UINT8_MAX);
    hazards->barrier = NULL;
    for (size_t i = 1; i < way.length && !hazards->barrier; i++)
        hazards->barrier = hazard_on(hazards, way.cells[i]);
    return hazards->barrier ? (struct known_path){0} : way;
}
