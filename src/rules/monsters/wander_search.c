/* What a monster does while it does not sense the player: it wanders, or it searches. */
#include "rules/monsters/wander_search.h"

#include "rules/hearing.h"
#include "rules/monsters/pathing.h"

enum {
    WANDER_REACH = 10,
    ROUND_REACH = 40,  /* the furthest room that a guard's round goes on to */
    ROUND_CHOICES = 8, /* of the rooms that follow its last one */
    GLANCE = 5,        /* actions for which a monster looks about where it lost the player */
    COMB_REACH = 5,
    COMB_STEPS = 70
};

static bool combs(const struct actor *monster)
{
    return monster->kind->behaviour == BEHAVIOUR_PATROL && monster->state == STATE_SEARCHING;
}

/* A guard searches with the walker. Only the length of the walk is stored, so it is replayed. */
gr_point monster_waypoint(struct game *game, const struct actor *monster)
{
    if (!combs(monster) || monster->progress == 0)
        return monster->goal;
    gr_walker *walker = layer_walker(&game->grids, monster_layer(monster));
    gr_frame frame = {monster->goal, monster->heading % 4};
    gr_point cell = monster->goal;
    if (gr_check_memory(gr_walker_roam(walker, frame, COMB_REACH)) != GR_OK)
        return cell;
    for (int32_t steps = 0;
         steps < monster->progress && gr_check_memory(gr_walker_next(walker, &frame)) == GR_OK;) {
        steps += !gr_point_equal(frame.cell, cell);
        cell = frame.cell;
    }
    return cell;
}

/* Makes a cell near `centre` its goal, if it finds one that it could stand on. */
static void pick_goal_near(struct game *game, struct actor *monster, gr_point centre, int32_t reach)
{
    const gr_grid *grid = layer_grid(&game->grids, monster_layer(monster));
    for (int tries = 0; tries < 4; tries++) {
        gr_point cell = centre;
        cell.x += gr_rng_between(&game->rng, -reach, reach);
        cell.y += gr_rng_between(&game->rng, -reach, reach);
        if (gr_grid_cost(grid, cell) > 0) {
            monster->goal = cell;
            return;
        }
    }
}

/* A guard goes from room to room in the level's order, so the player can learn its round. */
static bool continue_round(struct game *game, struct actor *guard)
{
    const size_t rooms = game->floor->rooms.count;
    if (rooms < 2)
        return false;
    uint32_t last = (uint32_t)((size_t)guard->progress % rooms);
    if (steps_between(game->floor, rect_middle(game->floor->rooms.at[last].rect), guard->at) >
        ROUND_REACH)
        gr_quadtree_at(game->rooms, guard->at, &last);

    for (size_t ahead = 1; ahead <= ROUND_CHOICES; ahead++) {
        const size_t next = (last + ahead) % rooms;
        if (steps_between(game->floor, rect_middle(game->floor->rooms.at[next].rect), guard->at) <=
            ROUND_REACH) {
            guard->progress = (int32_t)next;
            guard->goal = rect_middle(game->floor->rooms.at[next].rect);
            if (floor_terrain(game->floor, guard->goal)->cost == 0)
                pick_goal_near(game, guard, guard->goal, 2);
            return true;
        }
    }
    return false;
}

void monster_wander(struct game *game, struct actor *monster, const struct move_plan *move)
{
    if (move->distance != GR_UNREACHED && take_step(game, monster, move))
        return;
    if (monster->kind->behaviour != BEHAVIOUR_PATROL || !continue_round(game, monster))
        pick_goal_near(game, monster, monster->at, WANDER_REACH);
}

static void give_up(struct game *game, struct actor *monster)
{
    if (reads_the_hunt(game) && monster->met && !(monster->kind->senses & SENSE_TRAIL))
        emit_notice(
            game, (struct notice){NOTICE_CALLED_OFF, &monster->kind->info, .at = monster->seen_at});
    monster->state = STATE_WANDERING;
    monster->goal = monster->at;
    monster->progress = 0;
    monster->oblivious = 0;
}

/* Looks for a few more actions, a little further along the way that its target was going. */
static void glance_about(struct game *game, struct actor *monster)
{
    if (monster->patience > GLANCE)
        monster->patience = GLANCE;
    const gr_point ahead = gr_neighbour(monster->at, monster->heading);
    pick_goal_near(game, monster, gr_neighbour(ahead, monster->heading), 2);
}

void monster_search(struct game *game, struct actor *monster, const struct move_plan *move)
{
    const bool stepped = take_step(game, monster, move);
    if (monster->state != STATE_SEARCHING || monster->oblivious > 0)
        return;

    const bool arrived = gr_point_equal(monster->at, move->waypoint) ||
                         (!stepped && steps_between(game->floor, monster->at, move->waypoint) == 1);
    if (arrived && combs(monster)) {
        monster->patience = GLANCE;
        if (++monster->progress > COMB_STEPS)
            give_up(game, monster);
        return;
    }
    if (arrived)
        glance_about(game, monster);
    /* A monster that is making headway on a detour does not lose patience. */
    if (!(stepped && monster->detouring && monster->patience > GLANCE) && --monster->patience <= 0)
        give_up(game, monster);
}
