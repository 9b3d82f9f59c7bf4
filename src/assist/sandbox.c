/* Copies what the player knows into a game of its own. */
#include "assist/sandbox.h"

#include "rules/player_map.h"

/* What a monster may have made of a cell since the player last saw it. */
static int32_t after_monsters(const struct terrain_kind *terrain, int32_t number)
{
    if (terrain_is_shut(terrain) && !terrain_is_fastened(terrain))
        return terrain->becomes[WHEN_OPENED];
    if (terrain_changes(terrain, WHEN_BROKEN))
        return terrain->becomes[WHEN_BROKEN];
    return terrain_changes(terrain, WHEN_SPRUNG) ? terrain->becomes[WHEN_SPRUNG] : number;
}

static int32_t assumed_terrain(const struct game *game, gr_point cell, enum assumption assumption)
{
    static const int32_t unseen[ASSUMPTION_COUNT] = {TERRAIN_ROCK, TERRAIN_FLOOR, TERRAIN_WATER};
    const int32_t known = game->map.floor->terrain[floor_index(game->floor, cell)];

    if (assumption == ASSUME_ROCK || player_sees(game, cell))
        return known;
    if (player_has_seen(game, cell))
        return after_monsters(known_terrain(game, cell), known);
    return unseen[assumption];
}

struct room_copy {
    const struct floor *from;
    struct floor *to;
    gr_rect window;
};

static bool copy_room(void *context, uint32_t index, gr_rect rect)
{
    const struct room_copy *copy = context;
    const gr_rect window = copy->window;
    const gr_point first = {GR_MAX(rect.x, window.x), GR_MAX(rect.y, window.y)};
    const gr_point last = {GR_MIN(rect.x + rect.w, window.x + window.w) - 1,
                           GR_MIN(rect.y + rect.h, window.y + window.h) - 1};

    GR_LIST_ADD(copy->to->rooms, (struct room){copy->from->rooms.at[index].info,
                                               rect_between(sandbox_cell(window, first),
                                                            sandbox_cell(window, last))});
    return true;
}

static void copy_ground(struct game *sandbox, const struct game *game, gr_rect window,
                        enum assumption assumption)
{
    struct floor *floor = floor_new(game_level(game), window.w, window.h);

    gr_quadtree_window(game->rooms, window, copy_room,
                       &(struct room_copy){game->floor, floor, window});
    game_set_floor(sandbox, floor);

    uint8_t *terrain = sandbox->floor->terrain;
    for (gr_point cell = {0, window.y}; cell.y < window.y + window.h; cell.y++)
        for (cell.x = window.x; cell.x < window.x + window.w; cell.x++)
            *terrain++ = (uint8_t)assumed_terrain(game, cell, assumption);
    /* A vault needs a landing that has been seen. */
    for (int32_t y = 0; y < window.h; y++)
        memcpy(sandbox->map.seen + floor_index(sandbox->floor, (gr_point){0, y}),
               game->map.seen + floor_index(game->floor, (gr_point){window.x, window.y + y}),
               (size_t)window.w);
    GR_LIST_EACH (scent, game->scent)
        GR_LIST_ADD(sandbox->scent,
                    gr_rect_contains(window, *scent) ? sandbox_cell(window, *scent) : NOWHERE);
    GR_LIST_EACH (cloud, game->clouds)
        if (gr_rect_contains(window, cloud->at))
            GR_LIST_ADD(sandbox->clouds,
                        (struct cloud){sandbox_cell(window, cloud->at), cloud->until, cloud->kind});
}

static void copy_darkness(struct game *sandbox, const struct game *game, gr_rect window)
{
    if (!game->lighting.dark)
        return;
    sandbox->lighting.dark = gr_allocate(floor_area(sandbox->floor), sizeof(bool));
    for (int32_t y = 0; y < window.h; y++)
        memcpy(sandbox->lighting.dark + floor_index(sandbox->floor, (gr_point){0, y}),
               game->lighting.dark + floor_index(game->floor, (gr_point){window.x, window.y + y}),
               (size_t)window.w);
}

static void copy_things(struct game *sandbox, const struct game *game, gr_rect window)
{
    for (gr_point cell = {0, window.y}; cell.y < window.y + window.h; cell.y++) {
        for (cell.x = window.x; cell.x < window.x + window.w; cell.x++) {
            const struct pile *pile = known_pile_at(game, cell);
            const struct object *object = known_object_at(game, cell);
            if (pile)
                GR_LIST_ADD(sandbox->piles,
                            (struct pile){sandbox_cell(window, cell), pile->stack, true});
            if (object)
                GR_LIST_ADD(sandbox->objects,
                            (struct object){object->kind, sandbox_cell(window, cell), true});
        }
    }
}

static void copy_monster(struct game *sandbox, const struct actor *monster, gr_rect window)
{
    struct actor *copy = game_add_monster(sandbox, actor_copy(monster));

    copy->tie_break = monster->tie_break;
    copy->target = PLAYER_ID;
    copy->at = sandbox_cell(window, monster->at);
    copy->goal = sandbox_cell(window, monster->goal);
    copy->aim = sandbox_cell(window, monster->aim);
    copy->last_seen_asleep_at = copy->at;
}

/* They keep their order, which decides who acts first among equals. */
static void copy_monsters(struct game *sandbox, const struct game *game, gr_rect window)
{
    GR_LIST(actor_id) ids = {0};

    GR_LIST_EACH (id, game->visible)
        GR_LIST_ADD(ids, *id);
    GR_LIST_EACH (id, game->company)
        GR_LIST_ADD(ids, *id);
    if (ids.count > 1)
        qsort(ids.at, ids.count, sizeof(actor_id), compare_handles);
    GR_LIST_EACH (id, ids)
        if (gr_rect_contains(window, game_actor(game, *id)->at))
            copy_monster(sandbox, game_actor(game, *id), window);
    free(ids.at);
}

struct game *sandbox_new(const struct game *game, gr_rect window, enum assumption assumption)
{
    struct game *sandbox = game_blank(game->adventure);

    sandbox->level_number = game->level_number;
    sandbox->turn = game->turn;
    sandbox->rng = gr_rng_seed(0, 0);
    sandbox->roused = game->roused || assumption != ASSUME_ROCK;
    sandbox->faded_scent = game->faded_scent;
    sandbox->player = actor_copy(&game->player);
    sandbox->player.at = sandbox_cell(window, game->player.at);
    copy_ground(sandbox, game, window, assumption);
    copy_darkness(sandbox, game, window);
    copy_things(sandbox, game, window);
    copy_monsters(sandbox, game, window);
    game_rebuild_derived(sandbox);
    return sandbox;
}
