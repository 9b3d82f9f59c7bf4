/* Lists the moves that are worth trying from a position. The rules decide what each does. */
#include "solver/moves.h"

#include "rules/doors.h"
#include "rules/inventory.h"
#include "rules/item_effects.h"
#include "rules/movement.h"
#include "rules/piles.h"

#include "rules/vision.h"
#include "solver/bounds.h"

enum { WORK_FOR_A_CAST = 16 };

/* What an item must have to work on, to be of any help. */
enum need {
    NEED_NEVER,
    NEED_WOUNDS,
    NEED_SOMEWHERE_NEW,
    NEED_OBSTACLE,
    NEED_HARMFUL_DOOR,
    NEED_MONSTER
};

static const enum need needs[EFFECT_COUNT] = {
    [EFFECT_HEAL] = NEED_WOUNDS,        [EFFECT_BLINK] = NEED_SOMEWHERE_NEW,
    [EFFECT_FLOOD] = NEED_OBSTACLE,     [EFFECT_TRAP] = NEED_OBSTACLE,
    [EFFECT_SPIKE] = NEED_HARMFUL_DOOR, [EFFECT_DART] = NEED_MONSTER,
    [EFFECT_SWAP] = NEED_MONSTER,       [EFFECT_GUST] = NEED_MONSTER,
    [EFFECT_SLEEP] = NEED_MONSTER,
};

/* Whether the player is better off without it: it harms, or it blocks the view for a blink. */
static bool is_obstacle(const struct terrain_kind *terrain)
{
    return terrain->harm > 0 || (terrain->opaque && terrain_is_open(terrain));
}

static bool does_the_same(const struct item_kind *a, const struct item_kind *b)
{
    return !b || (a->effect == b->effect && a->power == b->power && a->range == b->range);
}

/* Items with one id share a stack, so taking a weak one could spoil a later level's strong one. */
static bool is_harmless_to_take(const struct game *game, const struct item_kind *kind)
{
    const struct item_stack *held = inventory_find(&game->player, kind->info.id);

    for (size_t i = (size_t)game->depth; i < game->adventure->levels.count; i++)
        if (!does_the_same(kind, level_item(game->adventure->levels.at[i], kind->info.id)))
            return false;
    return (!held || does_the_same(kind, held->kind)) &&
           (kind->effect != EFFECT_PRIZE || game_level(game)->pursuers.count == 0);
}

struct move_finder move_finder_new(struct game *game)
{
    const struct level *level = game_level(game);
    const size_t area = floor_area(game->floor);
    struct move_finder finder = {
        .game = game,
        .marks = gr_allocate(area, sizeof *finder.marks),
        .in_area = gr_allocate(area, sizeof *finder.in_area),
        .came_by = gr_allocate(area, sizeof *finder.came_by),
        .walls_can_change = can_open_walls_or_exits(level),
        .harmless_to_take = gr_allocate(level->items.count, sizeof(bool)),
    };

    finder.has_obstacles = finder.shutting_helps = finder.walls_can_change;
    GR_LIST_EACH (terrain, level->terrains) {
        finder.has_obstacles |= is_obstacle(terrain);
        finder.shutting_helps |= is_obstacle(terrain) && terrain_can_be_shut(terrain);
    }
    GR_LIST_EACH (pile, game->piles) {
        bool *harmless = &finder.harmless_to_take[pile->stack.kind - level->items.at];
        *harmless = *harmless || is_harmless_to_take(game, pile->stack.kind);
    }
    return finder;
}

void move_finder_free(struct move_finder *finder)
{
    free(finder->area.at);
    free(finder->moves.at);
    free(finder->marks);
    free(finder->in_area);
    free(finder->came_by);
    free(finder->harmless_to_take);
}

/* ---- The free area --------------------------------------------------------------------------- */

static bool has_sleeper(const struct game *game)
{
    MONSTERS_EACH (monster, game)
        if (monster->hp > 0 && monster->state == STATE_ASLEEP)
            return true;
    return false;
}

/* A sleeper takes more damage, so whatever could wake one is not free. */
static bool is_loud(const struct move_finder *finder, gr_point cell)
{
    return finder->has_sleeper && (floor_terrain(finder->game->floor, cell)->noise > 0 ||
                                   is_prize(game_pile_at(finder->game, cell)));
}

static bool is_free(const struct move_finder *finder, gr_point cell)
{
    const struct game *game = finder->game;
    const struct terrain_kind *terrain = floor_terrain(game->floor, cell);

    return terrain_is_open(terrain) && enter_cell(terrain, game->grids.player).harm == 0 &&
           !game_pile_at(game, cell) && !game_monster_at(game, cell) && !is_loud(finder, cell);
}

static bool is_in_area(const struct move_finder *finder, gr_point cell)
{
    return finder->in_area[floor_index(finder->game->floor, cell)] == finder->area_mark;
}

static void add_to_area(struct move_finder *finder, gr_point cell, gr_direction came_by)
{
    const size_t index = floor_index(finder->game->floor, cell);

    finder->in_area[index] = finder->area_mark;
    finder->came_by[index] = (uint8_t)came_by;
    GR_LIST_ADD(finder->area, cell);
}

/* Coming back to a cell that is not free has a price, so from there the area is that cell alone. */
void find_free_area(struct move_finder *finder)
{
    const struct game *game = finder->game;

    finder->area.count = 0;
    finder->area_mark++;
    finder->has_sleeper = has_sleeper(game);
    add_to_area(finder, game->player.at, GR_EAST);
    for (size_t i = 0; i < finder->area.count && (i > 0 || is_free(finder, game->player.at)); i++) {
        const gr_point cell = finder->area.at[i];
        DIRECTIONS_EACH (direction) {
            const gr_point next = gr_neighbour(cell, direction);
            if (floor_contains(game->floor, next) && !is_in_area(finder, next) &&
                is_free(finder, next) &&
                gr_grid_can_step(walking_grid(&game->grids), cell, direction))
                add_to_area(finder, next, direction);
        }
    }
    finder->work += (int64_t)finder->area.count;
}

void place_player(struct game *game, gr_point cell)
{
    game->player.at = cell;
    if (!view_is_lazy(game))
        vision_look_around(game);
}

bool stroll_to(struct move_finder *finder, gr_point cell, struct solution *solution)
{
    struct game *game = finder->game;
    GR_LIST(gr_point) way = {0};
    bool walked = true;

    find_free_area(finder);
    if (!is_in_area(finder, cell))
        return false;
    for (; !gr_point_equal(cell, game->player.at);
         cell = gr_neighbour(cell, turned(finder->came_by[floor_index(game->floor, cell)], 2)))
        GR_LIST_ADD(way, cell);
    while (walked && way.count > 0)
        walked = solution_play(solution, game, step_towards_cell(game, way.at[--way.count]));
    free(way.at);
    return walked;
}

/* ---- Listing moves --------------------------------------------------------------------------- */

/* Says whether this is the first time in a pass that a cell comes up. */
static bool mark(struct move_finder *finder, gr_point cell)
{
    uint32_t *last = &finder->marks[floor_index(finder->game->floor, cell)];
    const bool first = *last != finder->mark;

    *last = finder->mark;
    return first;
}

static void add_move(struct move_finder *finder, gr_point from, struct command command,
                     const struct item_kind *item)
{
    GR_LIST_ADD(finder->moves, (struct search_move){from, {command, item}});
}

/* Whether a step there can be walked back, and leaves the player no worse off in any way. */
static bool step_only_helps(const struct move_finder *finder, gr_point cell)
{
    const struct game *game = finder->game;
    const struct level *level = game_level(game);
    const struct cell_entry entry =
        enter_cell(floor_terrain(game->floor, cell), game->grids.player);
    const struct pile *pile = game_pile_at(game, cell);

    return !finder->walls_can_change && is_free(finder, finder->area.at[0]) && entry.harm == 0 &&
           !entry.key && !game_monster_at(game, cell) && !is_loud(finder, cell) &&
           (entry.becomes == NO_TERRAIN ||
            (!is_obstacle(&level->terrains.at[entry.becomes]) && game->monsters.count == 0)) &&
           (!pile || finder->harmless_to_take[pile->stack.kind - level->items.at]);
}

/* What a step does depends only on where it ends, so each cell is stepped onto from one side. */
static bool add_steps(struct move_finder *finder)
{
    const struct game *game = finder->game;

    finder->mark++;
    GR_LIST_EACH (from, finder->area) {
        DIRECTIONS_EACH (direction) {
            const gr_point to = gr_neighbour(*from, direction);
            if (!floor_contains(game->floor, to) || is_in_area(finder, to) ||
                passage_from(&game->grids, *from, direction) >= PASSAGE_SOLID || !mark(finder, to))
                continue;
            const bool only_helps = step_only_helps(finder, to);
            if (only_helps)
                finder->moves.count = 0;
            add_move(finder, *from, (struct command){COMMAND_STEP, .direction = direction}, NULL);
            if (only_helps)
                return true;
        }
    }
    return false;
}

static bool may_help(const struct move_finder *finder, const struct item_kind *item)
{
    switch (needs[item->effect]) {
    case NEED_OBSTACLE:
        return finder->has_obstacles;
    case NEED_HARMFUL_DOOR:
        return finder->shutting_helps;
    case NEED_MONSTER:
        return finder->game->monsters.count > 0;
    default:
        return needs[item->effect] != NEED_NEVER;
    }
}

/* Only a swap's outcome depends on where the player stands, so other targets are tried once. */
static void add_aimed_uses(struct move_finder *finder, const struct item_kind *item)
{
    const struct game *game = finder->game;
    size_t count;
    const gr_point *cells = cells_in_view(game, &count);

    for (const gr_point *target = cells; target < cells + count; target++) {
        const bool pointless = item->effect == EFFECT_BLINK && is_in_area(finder, *target);
        if (!pointless && item_check(game, item, *target) == ACCEPTED &&
            (item->effect == EFFECT_SWAP || mark(finder, *target)))
            add_move(finder, game->player.at, (struct command){COMMAND_USE, .target = *target},
                     item);
    }
}

/* `item` is NULL for closing doors. */
static void add_uses_from_each_cell(struct move_finder *finder, const struct item_kind *item)
{
    struct game *game = finder->game;

    finder->mark++;
    finder->work += WORK_FOR_A_CAST * (int64_t)finder->area.count;
    GR_LIST_EACH (from, finder->area) {
        game->player.at = *from;
        vision_look_around(game);
        if (item && item_aim(item) != AIM_NONE)
            add_aimed_uses(finder, item);
        else if (item ? item_check(game, item, *from) == ACCEPTED
                      : has_door_to_shut(game, WHEN_CLOSED))
            add_move(finder, *from, (struct command){.type = item ? COMMAND_USE : COMMAND_CLOSE},
                     item);
    }
}

bool find_moves(struct move_finder *finder)
{
    const struct game *game = finder->game;
    const gr_point here = finder->area.at[0];

    finder->moves.count = 0;
    if (add_steps(finder))
        return true;
    for (size_t slot = 0; slot < game->offers.count; slot++)
        add_move(finder, here, (struct command){COMMAND_CHOOSE, .slot = slot}, NULL);
    if (finder->shutting_helps)
        add_uses_from_each_cell(finder, NULL);
    GR_LIST_EACH (stack, game->player.inventory) {
        if (needs[stack->kind->effect] == NEED_WOUNDS)
            add_move(finder, here, (struct command){.type = COMMAND_USE}, stack->kind);
        else if (may_help(finder, stack->kind))
            add_uses_from_each_cell(finder, stack->kind);
    }
    return false;
}

/* ---- Trying them ----------------------------------------------------------------------------- */

bool try_move(struct move_finder *finder, struct search_move move)
{
    struct game *game = finder->game;
    const enum need need = move.step.item ? needs[move.step.item->effect] : NEED_NEVER;
    const bool changes_terrain = need == NEED_OBSTACLE || need == NEED_HARMFUL_DOOR ||
                                 move.step.command.type == COMMAND_CLOSE;
    const size_t changes_before = game->changed_cells.count;

    place_player(game, move.from);
    if (!solution_play(NULL, game, move.step))
        return false;
    if (!changes_terrain || finder->walls_can_change || game->monsters.count > 0)
        return true;
    for (size_t i = changes_before; i < game->changed_cells.count; i++)
        if (is_obstacle(game->changed_cells.at[i].was))
            return true;
    return false;
}
