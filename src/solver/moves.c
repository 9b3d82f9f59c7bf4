/* Lists the moves that are worth trying from a position. The rules decide what each does. */
#include "solver/moves.h"

#include <strings.h>

#include "rules/doors.h"
#include "rules/inventory.h"
#include "rules/item_effects.h"
#include "rules/objects.h"
#include "rules/vision.h"
#include "solver/bounds.h"
#include "solver/plain.h"
#include "solver/safe_step.h"

enum { WORK_FOR_A_CAST = 16 };

/* What an item must have to work on, to be of any help. */
enum need {
    NEED_WATCHER,
    NEED_WOUNDS,
    NEED_NOTHING,
    NEED_OBSTACLE,
    NEED_HARMFUL_DOOR,
    NEED_MONSTER,
    NEED_TIMER
};

static const enum need needs[EFFECT_COUNT] = {
    [EFFECT_HEAL] = NEED_WOUNDS,        [EFFECT_BLINK] = NEED_NOTHING,
    [EFFECT_FLOOD] = NEED_OBSTACLE,     [EFFECT_TRAP] = NEED_OBSTACLE,
    [EFFECT_SPIKE] = NEED_HARMFUL_DOOR, [EFFECT_DART] = NEED_MONSTER,
    [EFFECT_SWAP] = NEED_MONSTER,       [EFFECT_GUST] = NEED_MONSTER,
    [EFFECT_SLEEP] = NEED_MONSTER,      [EFFECT_DECOY] = NEED_MONSTER,
    [EFFECT_HASTE] = NEED_TIMER,        [EFFECT_CLOUD] = NEED_NOTHING,
};

static void find_involved_terrain(struct move_finder *finder)
{
    const struct level *level = game_level(finder->area.game);

    GR_LIST_EACH (relevant, finder->area.triggers) {
        const struct event *event = &level->events.at[relevant->event];
        if (relevant->terrain)
            finder->is_involved[relevant->terrain - level->terrains.at] = true;
        GR_LIST_EACH (change, event->changes)
            if (change->from.type == SYMBOL_TERRAIN)
                finder->is_involved[change->from.index] = true;
    }
}

struct move_finder move_finder_new(const struct relevance *relevance, struct game *game)
{
    const struct level *level = game_level(game);
    struct move_finder finder = {
        .area = free_area_new(relevance, game),
        .marks = gr_allocate(floor_area(game->floor), sizeof *finder.marks),
        .is_plain = floor_is_plain(game) && !relevance->has_timers,
        .walls_can_change = can_open_walls_or_exits(level),
        .harm_in_taking = gr_allocate(level->items.count, sizeof *finder.harm_in_taking),
    };

    finder.has_obstacles = finder.shutting_helps = finder.walls_can_change || !finder.is_plain;
    GR_LIST_EACH (terrain, level->terrains) {
        finder.has_obstacles |= is_obstacle(terrain);
        finder.shutting_helps |= is_obstacle(terrain) && terrain_can_be_shut(terrain);
    }
    find_involved_terrain(&finder);
    return finder;
}

void move_finder_free(struct move_finder *finder)
{
    free_area_free(&finder->area);
    free(finder->moves.at);
    free(finder->marks);
    free(finder->harm_in_taking);
}

/*
 * Says whether a command is yet to be tried on a cell in this pass, and marks it. On a floor that
 * is not plain, the cell that it is tried from matters too, so the answer is always yes.
 */
static bool is_untried(struct move_finder *finder, gr_point cell)
{
    uint32_t *last = &finder->marks[floor_index(finder->area.game->floor, cell)];
    const bool first = *last != finder->mark;

    *last = finder->mark;
    return first || !finder->is_plain;
}

static void add_move(struct move_finder *finder, gr_point from, struct command command,
                     const struct item_kind *item)
{
    GR_LIST_ADD(finder->moves, (struct search_move){from, .step = {command, item}});
}

/* ---- Common moves ---------------------------------------------------------------------------- */

/* Rules out most steps into walls and pushes against them, more cheaply than the rules would. */
static bool may_step(const struct move_finder *finder, gr_point from, gr_direction direction)
{
    const struct game *game = finder->area.game;
    const gr_point to = gr_neighbour(from, direction);
    const struct terrain_kind *terrain = floor_terrain(game->floor, to);

    if (!floor_contains(game->floor, to) ||
        (terrain_is_wall(terrain) && !terrain_is_secret(terrain) &&
         !(finder->area.armed >> TRIGGER_BUMP & 1 &&
           finder->is_involved[terrain - game_level(game)->terrains.at])))
        return false;
    if (game_object_at(game, to) &&
        (!crosses_side(game->floor, direction) ||
         (terrain->cost > 0 && !has_room_for_object(game, gr_neighbour(to, direction)) &&
          !gr_point_equal(gr_neighbour(to, direction), game->player.at))))
        return false;
    return can_touch(&game->grids, from, to);
}

static bool add_steps(struct move_finder *finder)
{
    const gr_direction last =
        game_level(finder->area.game)->moves == GR_MOVES_4 ? GR_NORTH : GR_NORTH_EAST;

    finder->mark++;
    GR_LIST_EACH (from, finder->area.cells) {
        for (gr_direction direction = GR_EAST; direction <= last; direction++) {
            const gr_point to = gr_neighbour(from->at, direction);
            if (free_area_at(&finder->area, to) || !may_step(finder, from->at, direction) ||
                !is_untried(finder, to))
                continue;
            const bool only_helps = step_only_helps(finder, from->at, to);
            if (only_helps)
                finder->moves.count = 0;
            add_move(finder, from->at, (struct command){COMMAND_STEP, .direction = direction},
                     NULL);
            if (only_helps)
                return true;
        }
    }
    return false;
}

/* Which followers come along, and whether an exit's conditions hold, may depend on the cell. */
static void add_descents(struct move_finder *finder)
{
    const struct game *game = finder->area.game;
    const struct terrain_kind *last = NULL;

    GR_LIST_EACH (cell, finder->area.cells) {
        const struct terrain_kind *terrain = floor_terrain(game->floor, cell->at);
        if (!terrain_is_exit(terrain) || (terrain == last && finder->is_plain))
            continue;
        add_move(finder, cell->at, (struct command){.type = COMMAND_DESCEND}, NULL);
        last = terrain;
    }
}

static bool is_awaited_in_use(const struct move_finder *finder, const struct item_kind *item)
{
    GR_LIST_EACH (relevant, finder->area.triggers)
        if (relevant->trigger->type == TRIGGER_USE &&
            strcasecmp(relevant->trigger->subject, item->info.id) == 0)
            return finder->area.armed >> TRIGGER_USE & 1;
    return false;
}

static void add_from_each_cell(struct move_finder *finder, enum command_type type,
                               const struct item_kind *item)
{
    GR_LIST_EACH (cell, finder->area.cells)
        add_move(finder, cell->at, (struct command){.type = type}, item);
}

bool find_common_moves(struct move_finder *finder)
{
    const struct free_area *area = &finder->area;
    const gr_point here = area->cells.at[0].at;

    finder->moves.count = 0;
    finder->work += (int64_t)area->cells.count;
    if (add_steps(finder))
        return true;
    add_descents(finder);
    for (size_t slot = 0; slot < area->game->offers.count; slot++)
        add_move(finder, here, (struct command){COMMAND_CHOOSE, .slot = slot}, NULL);
    if (area->urgency.counts_turns || area->armed >> TRIGGER_WAIT & 1)
        add_from_each_cell(finder, COMMAND_WAIT, NULL);
    GR_LIST_EACH (stack, area->game->player.inventory) {
        if (item_aim(stack->kind) == AIM_NONE && is_awaited_in_use(finder, stack->kind))
            add_from_each_cell(finder, COMMAND_USE, stack->kind);
        else if (needs[stack->kind->effect] == NEED_WOUNDS)
            add_move(finder, here, (struct command){.type = COMMAND_USE}, stack->kind);
    }
    return false;
}

/* ---- Rare moves ------------------------------------------------------------------------------ */

static bool may_help(const struct move_finder *finder, const struct item_kind *item)
{
    switch (needs[item->effect]) {
    case NEED_WATCHER:
        return finder->area.is_watched && item_is_used_up(item);
    case NEED_OBSTACLE:
        return finder->has_obstacles;
    case NEED_HARMFUL_DOOR:
        return finder->shutting_helps;
    case NEED_MONSTER:
        return finder->area.game->monsters.count > 0 &&
               (item->effect != EFFECT_DECOY || !finder->is_plain);
    case NEED_TIMER:
        return finder->area.relevance->has_timers;
    default:
        return needs[item->effect] == NEED_NOTHING;
    }
}

/* Whether an item is worth using for the event that this raises, or in order to be rid of it. */
static bool is_wanted_for_itself(const struct move_finder *finder, const struct item_kind *item)
{
    return item_is_used_up(item) &&
           (is_awaited_in_use(finder, item) ||
            set_has_id(&finder->area.relevance->items_named, item->info.id));
}

static void add_aimed_uses(struct move_finder *finder, const struct item_kind *item)
{
    const struct game *game = finder->area.game;
    const bool skips_area = item->effect == EFFECT_BLINK &&
                            finder->area.urgency.slack == NO_DEADLINE &&
                            !is_wanted_for_itself(finder, item);
    size_t count;
    const gr_point *cells = gr_sight_cells(game->sight, &count);

    for (const gr_point *target = cells; target < cells + count; target++)
        if (!(skips_area && free_area_at(&finder->area, *target)) &&
            item_check(game, item, *target) == ACCEPTED &&
            (item->effect == EFFECT_SWAP || is_untried(finder, *target)))
            add_move(finder, game->player.at, (struct command){COMMAND_USE, .target = *target},
                     item);
}

/*
 * Adds each use of an item from each cell of the area or, if `item` is NULL, each closing of doors.
 */
static void add_uses_from_each_cell(struct move_finder *finder, const struct item_kind *item)
{
    struct game *game = finder->area.game;

    finder->mark++;
    finder->work += WORK_FOR_A_CAST * (int64_t)finder->area.cells.count;
    GR_LIST_EACH (from, finder->area.cells) {
        game->player.at = from->at;
        vision_look_around(game);
        if (item && item_aim(item) != AIM_NONE)
            add_aimed_uses(finder, item);
        else if (item ? item_check(game, item, from->at) == ACCEPTED
                      : has_door_to_shut(game, WHEN_CLOSED))
            add_move(finder, from->at, (struct command){.type = item ? COMMAND_USE : COMMAND_CLOSE},
                     item);
    }
}

static bool has_terrain(const struct floor *floor, bool (*test)(const struct terrain_kind *terrain))
{
    for (size_t i = 0; i < floor->level->terrains.count; i++)
        if (test(&floor->level->terrains.at[i]) && floor_has_terrain(floor, i))
            return true;
    return false;
}

/* A wait finds a secret even round a corner, where a bump does not reach. */
static void add_searches(struct move_finder *finder)
{
    GR_LIST_EACH (from, finder->area.cells) {
        bool finds = false;
        DIRECTIONS_EACH (side)
            finds |= terrain_is_secret(
                floor_terrain(finder->area.game->floor, gr_neighbour(from->at, side)));
        if (finds)
            add_move(finder, from->at, (struct command){.type = COMMAND_WAIT}, NULL);
    }
}

static bool is_worth_using(const struct move_finder *finder, const struct item_kind *item)
{
    return may_help(finder, item) || is_wanted_for_itself(finder, item);
}

static bool may_shut_doors(const struct move_finder *finder)
{
    return finder->shutting_helps && has_terrain(finder->area.game->floor, terrain_can_be_shut);
}

bool may_have_rare_moves(const struct move_finder *finder)
{
    GR_LIST_EACH (stack, finder->area.game->player.inventory)
        if (is_worth_using(finder, stack->kind))
            return true;
    return may_shut_doors(finder) || has_terrain(finder->area.game->floor, terrain_is_secret);
}

void find_rare_moves(struct move_finder *finder)
{
    const struct game *game = finder->area.game;

    finder->moves.count = 0;
    if (has_terrain(game->floor, terrain_is_secret))
        add_searches(finder);
    if (may_shut_doors(finder))
        add_uses_from_each_cell(finder, NULL);
    GR_LIST_EACH (stack, game->player.inventory)
        if (is_worth_using(finder, stack->kind))
            add_uses_from_each_cell(finder, stack->kind);
}

/* ---- Trying them ----------------------------------------------------------------------------- */

/* On a plain floor, changing terrain is of use only if it clears an obstacle. */
static bool was_of_use(const struct move_finder *finder, struct solution_step step,
                       size_t first_change)
{
    const struct game *game = finder->area.game;
    const enum need need = step.item ? needs[step.item->effect] : NEED_NOTHING;
    const bool changes_terrain =
        need == NEED_OBSTACLE || need == NEED_HARMFUL_DOOR || step.command.type == COMMAND_CLOSE;

    if (!changes_terrain || !finder->is_plain || finder->walls_can_change ||
        game->monsters.count > 0 || (step.item && is_wanted_for_itself(finder, step.item)))
        return true;
    for (size_t i = first_change; i < game->changed_cells.count; i++)
        if (is_obstacle(game->changed_cells.at[i].was))
            return true;
    return false;
}

/* Nothing is gained by leaving a foe wounded, unless the time or the blows themselves count. */
static bool strikes_again(const struct free_area *area, const struct actor *foe,
                          const struct actor *before)
{
    const unsigned by_blows = 1U << TRIGGER_BUMP | 1U << TRIGGER_HIT | 1U << TRIGGER_AMBUSH;

    return foe->kind == before->kind && foe->hp > 0 && foe->hp < before->hp &&
           area->game->fate == FATE_PLAYING && !area->urgency.counts_turns &&
           !area->relevance->has_timers && !(area->armed & by_blows);
}

bool try_move(struct move_finder *finder, struct search_move *move)
{
    struct game *game = finder->area.game;
    const size_t first_change = game->changed_cells.count;
    const struct command command = move->step.command;
    const struct actor *foe =
        command.type == COMMAND_STEP
            ? game_monster_at(game, gr_neighbour(move->from, command.direction))
            : NULL;

    place_player(&finder->area, move->from);
    for (bool again = true; again; move->times++) {
        const struct actor before = foe ? *foe : (struct actor){0};
        if (!solution_step_apply(game, move->step))
            return false;
        again = foe && strikes_again(&finder->area, foe, &before);
    }
    return was_of_use(finder, move->step, first_change);
}
