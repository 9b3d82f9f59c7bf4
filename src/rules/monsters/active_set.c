/* Which monsters take part in a turn. */
#include "rules/monsters/active_set.h"

#include "rules/aside.h"

/* How far beyond the player's sight wanderers keep moving. */
enum { ACTIVE_MARGIN = 32 };

static gr_rect cell_rect(gr_point cell)
{
    return (gr_rect){cell.x, cell.y, 1, 1};
}

static gr_rect active_area(const struct game *game)
{
    return square_around(game->player.at, game_level(game)->sight + ACTIVE_MARGIN,
                         floor_bounds(game->floor));
}

/* One that never acts has a part in a turn only while an enchantment runs out. */
static enum activity activity_of(const struct game *game, const struct actor *monster, gr_rect area)
{
    const bool inert =
        monster->state == STATE_ASLEEP || (game->monsters_aside && !keeps_watch(game, monster));

    if (monster->hp == 0 || (inert && monster->oblivious == 0))
        return ACTIVITY_NONE;
    const bool idle = monster->state == STATE_WANDERING && !(monster->kind->senses & SENSE_TRAIL) &&
                      !gr_rect_contains(area, monster->at);
    return idle ? ACTIVITY_DORMANT : ACTIVITY_ACTIVE;
}

void active_set_rebuild(struct game *game)
{
    const gr_rect area = active_area(game);
    GR_LIST(gr_entry) dormant = {0};
    game->active.count = 0;
    MONSTERS_EACH (monster, game) {
        monster->activity = activity_of(game, monster, area);
        if (monster->activity == ACTIVITY_ACTIVE)
            GR_LIST_ADD(game->active, monster->id);
        if (monster->activity == ACTIVITY_DORMANT)
            GR_LIST_ADD(dormant, (gr_entry){monster->id, cell_rect(monster->at)});
    }
    gr_quadtree_free(game->dormant);
    game->dormant = gr_check_alloc(gr_quadtree_new());
    gr_check_memory(gr_quadtree_load(game->dormant, dormant.at, dormant.count));
    free(dormant.at);
}

static void leave_dormancy(struct game *game, struct actor *monster)
{
    if (monster->activity == ACTIVITY_DORMANT)
        gr_check_memory(gr_quadtree_remove(game->dormant, monster->id, cell_rect(monster->at)));
    monster->activity = ACTIVITY_ACTIVE;
}

void active_set_add(struct game *game, struct actor *monster)
{
    if (monster->activity != ACTIVITY_ACTIVE)
        GR_LIST_ADD(game->active, monster->id);
    leave_dormancy(game, monster);
}

static bool activate(void *context, uint32_t index, gr_rect cell)
{
    (void)cell;
    struct game *game = context;
    GR_LIST_ADD(game->active, index);
    return true;
}

void active_set_update(struct game *game)
{
    const gr_rect area = active_area(game);
    gr_quadtree_window(game->dormant, area, activate, game);

    size_t kept = 0;
    bool sorted = true;
    GR_LIST_EACH (id, game->active) {
        struct actor *monster = game_actor(game, *id);
        leave_dormancy(game, monster);
        monster->activity = activity_of(game, monster, area);
        if (monster->activity == ACTIVITY_DORMANT)
            gr_check_memory(gr_quadtree_insert(game->dormant, *id, cell_rect(monster->at)));
        if (monster->activity != ACTIVITY_ACTIVE)
            continue;
        sorted = sorted && (kept == 0 || game->active.at[kept - 1] < *id);
        game->active.at[kept++] = *id;
    }
    game->active.count = kept;
    if (!sorted)
        qsort(game->active.at, kept, sizeof(actor_id), compare_handles);
}
