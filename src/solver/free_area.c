/* Finds what the player must keep off, and floods the rest. */
#include "solver/free_area.h"

#include <strings.h>

#include "rules/aside.h"
#include "rules/conditions.h"
#include "rules/piles.h"
#include "rules/vision.h"

struct free_area free_area_new(const struct relevance *relevance, struct game *game)
{
    const struct level *level = game_level(game);
    const size_t size = floor_area(game->floor);
    struct free_area area = {relevance, game, .indexes = gr_allocate(size, sizeof(uint32_t))};

    for (uint32_t event = 0; event < level->events.count; event++) {
        GR_LIST_EACH (trigger, level->events.at[event].when) {
            if (bearing_of(relevance, game->level_number, event) == BEARING_NONE)
                break;
            GR_LIST_ADD(area.triggers, (struct relevant_trigger){
                                           event, trigger, level_terrain(level, trigger->subject)});
            if (trigger->type == TRIGGER_ENTER && !area.zones)
                area.zones = gr_allocate(size, sizeof *area.zones);
        }
    }
    return area;
}

void free_area_free(struct free_area *area)
{
    free(area->triggers.at);
    free(area->cells.at);
    free(area->indexes);
    free(area->zones);
    free(area->armed_rooms.at);
}

/* ---- What is armed --------------------------------------------------------------------------- */

/*
 * An event is armed if it may yet fire, and all of its conditions hold that walking cannot change.
 */
static bool is_armed(const struct free_area *area, uint32_t event)
{
    GR_LIST_EACH (condition, game_level(area->game)->events.at[event].conditions) {
        const bool stays = condition->type == CONDITION_HAPPENED ||
                           condition->type == CONDITION_HAS || condition->type == CONDITION_KNOWS;
        if (stays && !conditions_hold(area->game, (condition_list){.at = condition, .count = 1}))
            return false;
    }
    return event_is_live(area->relevance, area->game, event);
}

/* A sign of 1 puts the armed rooms into the zones, and -1 takes them out again. */
static void paint_zones(struct free_area *area, int32_t sign)
{
    const struct floor *floor = area->game->floor;

    GR_LIST_EACH (room, area->armed_rooms) {
        const gr_rect rect = floor->rooms.at[*room].rect;
        const uint32_t paint = (uint32_t)gr_zobrist_key(*room, 0) * (uint32_t)sign;
        for (gr_point cell = {0, rect.y}; cell.y < rect.y + rect.h; cell.y++)
            for (cell.x = rect.x; cell.x < rect.x + rect.w; cell.x++)
                area->zones[floor_index(floor, cell)] += paint;
    }
}

static void arm(struct free_area *area, const struct relevant_trigger *relevant)
{
    const struct floor *floor = area->game->floor;
    const enum trigger_type type = relevant->trigger->type;
    const bool weighs = waits_on_plate(relevant->trigger) && !*relevant->trigger->object;

    /*
     * A plate that the player's weight covers is never free, even while its event is not armed:
     * whether it is covered will matter once the event is.
     */
    if (!weighs && !is_armed(area, relevant->event))
        return;
    area->armed |= 1U << type;
    if (relevant->terrain && (type == TRIGGER_STEP || weighs))
        area->is_free[relevant->terrain - floor->level->terrains.at] = false;
    for (uint32_t i = 0; type == TRIGGER_ENTER && i < floor->rooms.count; i++)
        if (strcasecmp(floor->rooms.at[i].info.id, relevant->trigger->subject) == 0)
            GR_LIST_ADD(area->armed_rooms, i);
}

/* Before a deadline, each step in the area must take one turn, so slow ground is not free. */
static void find_free_terrain(struct free_area *area)
{
    const struct game *game = area->game;
    const struct level *level = game_level(game);
    const bool may_wake = has_sleeper(game);

    for (size_t i = 0; i < level->terrains.count; i++) {
        const struct terrain_kind *terrain = &level->terrains.at[i];
        const struct cell_entry entry = enter_cell(terrain, game->grids.player);
        area->is_free[i] = terrain_is_open(terrain) && entry.harm == 0 &&
                           !(may_wake && terrain->noise > 0) &&
                           (entry.turns == 1 || area->urgency.slack == NO_DEADLINE);
    }
    paint_zones(area, -1);
    area->armed = 0;
    area->armed_rooms.count = 0;
    GR_LIST_EACH (relevant, area->triggers)
        arm(area, relevant);
    paint_zones(area, 1);
}

static bool every_step_counts(struct free_area *area)
{
    const struct game *game = area->game;
    bool counts = area->urgency.counts_turns;

    area->is_watched = false;
    MONSTERS_EACH (monster, game) {
        const bool watches =
            monster->hp > 0 && keeps_watch(game, monster) && area->armed >> TRIGGER_SEEN & 1;
        area->is_watched |= watches;
        counts |= watches && monster->state != STATE_ASLEEP;
    }
    GR_LIST_EACH (upgrade, game->player.upgrades)
        counts |= (*upgrade)->talent == TALENT_CLOSING ||
                  ((*upgrade)->talent == TALENT_LIGHT_FEET && (*upgrade)->conditions.count > 0);
    return counts;
}

/* ---- The flood ------------------------------------------------------------------------------- */

bool is_loud(const struct free_area *area, gr_point cell)
{
    return (floor_terrain(area->game->floor, cell)->noise > 0 ||
            is_prize(game_pile_at(area->game, cell))) &&
           has_sleeper(area->game);
}

bool crosses_threshold(const struct free_area *area, gr_point from, gr_point to)
{
    const struct floor *floor = area->game->floor;
    return area->zones &&
           area->zones[floor_index(floor, from)] != area->zones[floor_index(floor, to)];
}

const struct area_cell *free_area_at(const struct free_area *area, gr_point cell)
{
    if (!floor_contains(area->game->floor, cell))
        return NULL;

    const uint32_t index = area->indexes[floor_index(area->game->floor, cell)];
    return index < area->cells.count && gr_point_equal(area->cells.at[index].at, cell)
               ? &area->cells.at[index]
               : NULL;
}

static bool has_free_terrain(const struct free_area *area, gr_point cell)
{
    const struct floor *floor = area->game->floor;
    return floor_contains(floor, cell) && area->is_free[floor->terrain[floor_index(floor, cell)]];
}

static void add_cell(struct free_area *area, struct area_cell cell)
{
    area->indexes[floor_index(area->game->floor, cell.at)] = (uint32_t)area->cells.count;
    GR_LIST_ADD(area->cells, cell);
}

static void spread_from(struct free_area *area, struct area_cell from)
{
    const struct game *game = area->game;
    const gr_direction last = game_level(game)->moves == GR_MOVES_4 ? GR_NORTH : GR_NORTH_EAST;

    for (gr_direction direction = GR_EAST; direction <= last; direction++) {
        const gr_point next = gr_neighbour(from.at, direction);
        if (has_free_terrain(area, next) && !free_area_at(area, next) &&
            game_is_vacant(game, next) && !game_pile_at(game, next) &&
            !crosses_threshold(area, from.at, next) &&
            gr_grid_can_step(walking_grid(&game->grids), from.at, direction))
            add_cell(area, (struct area_cell){next, from.steps + 1, direction});
    }
}

/* Coming back to a cell that is not free has a price, so from there the area is that cell alone. */
void free_area_find(struct free_area *area, struct urgency urgency)
{
    const gr_point start = area->game->player.at;

    area->urgency = urgency;
    find_free_terrain(area);
    area->urgency.counts_turns = every_step_counts(area);
    area->can_roam = !area->urgency.counts_turns && has_free_terrain(area, start) &&
                     !game_pile_at(area->game, start);
    area->cells.count = 0;
    add_cell(area, (struct area_cell){.at = start});
    for (size_t i = 0; area->can_roam && i < area->cells.count; i++)
        if (area->cells.at[i].steps + 1 < urgency.slack_here)
            spread_from(area, area->cells.at[i]);
}

void place_player(const struct free_area *area, gr_point cell)
{
    struct game *game = area->game;

    game->player.at = cell;
    game->turn += free_area_at(area, cell)->steps;
    if (!view_is_lazy(game) || game->lighting.dark)
        vision_look_around(game);
}

void list_steps_to(const struct free_area *area, gr_point cell, struct solution *steps)
{
    const struct area_cell *way = free_area_at(area, cell);

    for (int32_t i = 0; i < way->steps; i++)
        GR_LIST_ADD(steps->list, (struct solution_step){0});
    for (size_t i = steps->list.count; way->steps > 0;
         way = free_area_at(area, gr_neighbour(way->at, turned(way->came_by, 2))))
        steps->list.at[--i].command = (struct command){COMMAND_STEP, .direction = way->came_by};
}
