/* Shows, without a search, that a floor cannot be won. */
#include "solver/bounds.h"

#include "rules/inventory.h"
#include "solver/floor_walk.h"
#include "solver/plain.h"
#include "solver/region_walk.h"

static void count_item(struct means *means, struct item_stack stack)
{
    means->effects |= 1U << stack.kind->effect;
    if (stack.kind->effect == EFFECT_HEAL)
        means->healing += (int64_t)stack.count * stack.kind->power;
}

struct means means_of(const struct actor *player)
{
    struct means means = {.player = actor_copy(player)};

    GR_LIST_EACH (stack, player->inventory)
        count_item(&means, *stack);
    return means;
}

void means_free(struct means *means)
{
    actor_free(&means->player);
}

/*
 * An item joins any stack that has its id, even one from an earlier level, and then acts as that
 * stack's kind. So it is counted as both kinds.
 */
static void gather_item(struct means *means, struct item_stack stack)
{
    const struct item_stack *held = inventory_find(&means->player, stack.kind->info.id);

    if (held &&
        (held->kind->effect != stack.kind->effect || held->kind->power != stack.kind->power))
        count_item(means, (struct item_stack){held->kind, stack.count});
    count_item(means, stack);
    inventory_add(&means->player, stack);
}

/* Any of the level's upgrades may be offered, depending on those that the player has. */
void means_gather(struct means *means, const struct game *game)
{
    const struct level *level = game_level(game);

    GR_LIST_EACH (pile, game->piles)
        gather_item(means, pile->stack);
    if (level->offers == 0)
        return;
    GR_LIST_EACH (upgrade, level->upgrades) {
        if (upgrade->talent == TALENT_HEALTH)
            means->healing += upgrade->power;
        if (upgrade->talent == TALENT_HEALING)
            means->healing += (int64_t)upgrade->power * (int64_t)game->adventure->levels.count;
        if (upgrade->talent == TALENT_LIGHT_FEET && !actor_mover(&means->player).light_feet)
            GR_LIST_ADD(means->player.upgrades, upgrade);
    }
}

bool can_open_walls_or_exits(const struct level *level)
{
    GR_LIST_EACH (terrain, level->terrains) {
        if (terrain->cost == 0 && terrain_can_be_shut(terrain))
            return true;
        for (enum terrain_change change = 0; change < TERRAIN_CHANGE_COUNT; change++)
            if (terrain_changes(terrain, change) &&
                (terrain_is_exit(terrain) ||
                 terrain_is_exit(&level->terrains.at[terrain->becomes[change]])))
                return true;
    }
    return false;
}

/* Whether sight slips between two solid cells, from `cell` into another node diagonally below. */
static bool has_diagonal_gap(const struct region_graph *graph, gr_point cell, gr_direction side)
{
    const gr_point beside = gr_neighbour(cell, side), beyond = gr_neighbour(beside, GR_SOUTH);
    const struct floor *floor = graph->floor;

    return floor_terrain(floor, beside)->cost == 0 &&
           floor_terrain(floor, gr_neighbour(cell, GR_SOUTH))->cost == 0 &&
           !terrain_is_wall(floor_terrain(floor, beyond)) &&
           region_graph_node_at(graph, cell) != region_graph_node_at(graph, beyond);
}

/* Whether the player can see anywhere that cannot be walked to, as through bars. */
static bool sight_outreaches_walking(const struct region_graph *graph)
{
    const struct floor *floor = graph->floor;

    for (gr_point cell = {0, 0}; cell.y < floor->height; cell.y++) {
        for (cell.x = 0; cell.x < floor->width; cell.x++) {
            const struct terrain_kind *terrain = floor_terrain(floor, cell);
            if (terrain->cost == 0 && !terrain->opaque)
                return true;
            if (!terrain_is_wall(terrain) &&
                (has_diagonal_gap(graph, cell, GR_EAST) || has_diagonal_gap(graph, cell, GR_WEST)))
                return true;
        }
    }
    return false;
}

static bool can_leap(const struct means *means)
{
    return means_include(means, EFFECT_BLINK) || means_include(means, EFFECT_SWAP);
}

bool may_go_beyond_walking(const struct means *means, const struct lock_analysis *analysis)
{
    return !analysis->graph || can_open_walls_or_exits(analysis->graph->floor->level) ||
           (can_leap(means) &&
            (is_hexagonal(analysis->graph->floor) || sight_outreaches_walking(analysis->graph)));
}

/* Whether harm can be avoided in any way but by walking round it. */
static bool may_avoid_harm(const struct means *means, const struct game *game)
{
    GR_LIST_EACH (terrain, game_level(game)->terrains)
        if (terrain->harm > 0 && terrain_can_be_shut(terrain))
            return true;
    /* A monster that is blown onto a trap springs it. */
    return can_leap(means) || means_include(means, EFFECT_FLOOD) ||
           means_include(means, EFFECT_TRAP) ||
           (means_include(means, EFFECT_GUST) && game->monsters.count > 0) ||
           can_open_walls_or_exits(game_level(game));
}

static bool is_deadly_even_with(const struct means *means, struct game *game)
{
    if (!floor_has_harm(game) || may_avoid_harm(means, game))
        return false;

    struct region_graph *graph = region_graph_new(game, NULL, HARM_GATED);
    const bool deadly = graph && least_harm_to_exit(graph) >= means->player.hp + means->healing;
    region_graph_free(graph);
    return deadly;
}

bool is_unwinnable_even_with(const struct means *means, struct game *game)
{
    struct actor arrived = game->player;

    /* The lock search counts the floor's own keys as it finds them, so they are left out here. */
    game->player = actor_copy(&means->player);
    game->player.at = arrived.at;
    GR_LIST_EACH (pile, game->piles)
        inventory_take(&game->player, pile->stack.kind, pile->stack.count);
    terrain_grids_set_player(&game->grids, actor_mover(&game->player));

    struct lock_analysis analysis = lock_analysis_make(game);
    const bool shut_in =
        analysis.locks.can_win == ANSWER_NO && !may_go_beyond_walking(means, &analysis);
    lock_analysis_free(&analysis);

    const bool unwinnable = shut_in || is_deadly_even_with(means, game);
    actor_free(&game->player);
    game->player = arrived;
    terrain_grids_set_player(&game->grids, actor_mover(&game->player));
    return unwinnable;
}

bool is_lost_on_arrival(struct game *game)
{
    if (!floor_is_plain(game))
        return false;

    struct means means = means_of(&game->player);
    means_gather(&means, game);
    const bool lost = is_unwinnable_even_with(&means, game);
    means_free(&means);
    return lost;
}
