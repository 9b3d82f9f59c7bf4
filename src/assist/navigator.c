/* Keeps grids and an explorer in step with the player's map. */
#include "assist/navigator.h"

#include "rules/clouds.h"
#include "rules/piles.h"
#include "rules/triggers.h"

/*
 * A second set of whole grids and workspaces would not fit beside the game's own on a vast floor.
 * There the grids store only a window round what has been seen, as all the rest is rock. Its margin
 * is wider than any noise carries. Its edges lie on a lattice, so that it seldom has to grow.
 */
enum { MOST_CELLS_STORED_WHOLE = 2048 * 2048, WINDOW_MARGIN = 256, WINDOW_LATTICE = 128 };

void navigator_free(struct navigator *navigator)
{
    gr_sight_free(navigator->sight);
    gr_sight_free(navigator->known_sight);
    gr_explorer_free(navigator->explorer);
    terrain_grids_free(&navigator->grids);
    *navigator = (struct navigator){.game = navigator->game};
}

static bool cannot_be_undone(const struct event *event)
{
    return event->ending != ENDING_NONE || event->rouses ||
           (!event->repeats && event->changes.count + event->spawns.count + event->take.count > 0);
}

/*
 * Ground is irreversible if it stands out to the eye, and a step onto it can fire an event that
 * cannot be undone. A trigger that is hidden under plain floor stays a surprise. Says whether any
 * changed.
 */
static bool find_irreversible_ground(struct navigator *navigator)
{
    const struct game *game = navigator->game;
    const struct level *level = game_level(game);
    bool changed = false;

    navigator->firings = game->firings;
    for (size_t i = BUILTIN_TERRAIN_COUNT; i < level->terrains.count; i++) {
        const struct terrain_kind *terrain = &level->terrains.at[i];
        const struct listener_range listeners =
            listeners_find(&level->listeners, TRIGGER_STEP, terrain->info.id, "");
        bool irreversible = false;

        GR_LIST_EACH (listener, listeners) {
            const struct event *event = &level->events.at[listener->event];
            irreversible |= cannot_be_undone(event) && !is_event_spent(game, listener->event);
        }
        irreversible &= terrain->info.shown != level->terrains.at[terrain->base].info.shown;
        changed |= irreversible != navigator->irreversible[i];
        navigator->irreversible[i] = irreversible;
    }
    return changed;
}

/* Explore and travel go round sleepers, and round a prize, which cannot be put back. */
static void learn_cell(struct navigator *navigator, gr_point cell)
{
    const struct game *game = navigator->game;
    const bool avoided =
        known_sleeper_at(game, cell) || is_prize(known_pile_at(game, cell)) ||
        navigator->irreversible[game->map.floor->terrain[floor_index(game->floor, cell)]];

    terrain_grids_override(&navigator->grids, cell, OVERRIDE_AVOIDED, avoided);
    terrain_grids_override(&navigator->grids, cell, OVERRIDE_OBJECT, known_object_at(game, cell));
    terrain_grids_override(&navigator->grids, cell, OVERRIDE_HARMFUL,
                           player_sees(game, cell) && cloud_harm(game, &game->player, cell) > 0);
    gr_check_memory(gr_explorer_reveal(navigator->explorer, &cell, 1));
}

/* The least window for a player who has seen no more than the cells from `low` to `high`. */
static gr_rect window_round(const struct floor *floor, gr_point low, gr_point high)
{
    const gr_point first = {GR_MAX(low.x - low.x % WINDOW_LATTICE - WINDOW_MARGIN, 0),
                            GR_MAX(low.y - low.y % WINDOW_LATTICE - WINDOW_MARGIN, 0)};
    const gr_point last = {
        GR_MIN((high.x | (WINDOW_LATTICE - 1)) + WINDOW_MARGIN, floor->width - 1),
        GR_MIN((high.y | (WINDOW_LATTICE - 1)) + WINDOW_MARGIN, floor->height - 1)};

    return rect_between(first, last);
}

static gr_rect choose_window(const struct game *game)
{
    const struct floor *floor = game->floor;
    gr_point low = game->player.at, high = low;

    if (floor_area(floor) <= MOST_CELLS_STORED_WHOLE)
        return floor_bounds(floor);
    GR_RECT_EACH (cell, floor_bounds(floor))
        if (game->map.seen[floor_index(floor, cell)]) {
            low = (gr_point){GR_MIN(low.x, cell.x), GR_MIN(low.y, cell.y)};
            high = (gr_point){GR_MAX(high.x, cell.x), GR_MAX(high.y, cell.y)};
        }
    return window_round(floor, low, high);
}

static bool window_serves(const struct navigator *navigator, gr_point cell)
{
    const gr_rect needed = window_round(navigator->game->floor, cell, cell);
    const gr_point last = {needed.x + needed.w - 1, needed.y + needed.h - 1};

    return gr_rect_contains(navigator->grids.window, (gr_point){needed.x, needed.y}) &&
           gr_rect_contains(navigator->grids.window, last);
}

static void rebuild(struct navigator *navigator)
{
    const struct game *game = navigator->game;

    navigator_free(navigator);
    find_irreversible_ground(navigator);
    navigator->revision = game->revision;
    navigator->changes_read = game->map.changes.count;
    navigator->grids =
        terrain_grids_new_window(game->map.floor, actor_mover(&game->player), choose_window(game));
    navigator->explorer = gr_check_alloc(
        gr_explorer_new(layer_grid(&navigator->grids, LAYER_CAREFUL), game_level(game)->sight));
    GR_RECT_EACH (cell, navigator->grids.window)
        if (player_has_seen(game, cell))
            learn_cell(navigator, cell);
}

static void catch_up(struct navigator *navigator)
{
    const struct game *game = navigator->game;

    if (navigator->revision != game->revision ||
        (navigator->firings != game->firings && find_irreversible_ground(navigator)))
        rebuild(navigator);
    while (navigator->changes_read < game->map.changes.count) {
        const gr_point cell = game->map.changes.at[navigator->changes_read++];
        terrain_grids_refresh(&navigator->grids, cell);
        if (!player_has_seen(game, cell))
            continue;
        if (window_serves(navigator, cell))
            learn_cell(navigator, cell);
        else
            rebuild(navigator);
    }
}

struct terrain_grids *known_grids(struct navigator *navigator)
{
    catch_up(navigator);
    return &navigator->grids;
}

gr_explorer *navigator_explorer(struct navigator *navigator)
{
    catch_up(navigator);
    return navigator->explorer;
}

const gr_sight *known_view_from(struct navigator *navigator, gr_point cell, int32_t radius)
{
    catch_up(navigator);
    if (!navigator->known_sight)
        navigator->known_sight = gr_check_alloc(gr_sight_new(walking_grid(&navigator->grids)));
    gr_check_memory(gr_sight_cast(navigator->known_sight, cell, radius));
    return navigator->known_sight;
}

const gr_sight *known_cone_of(struct navigator *navigator, const struct actor *monster)
{
    known_view_from(navigator, monster->at, 1);
    cast_cone(navigator->known_sight, navigator->game, monster);
    return navigator->known_sight;
}

const gr_point *line_of_fire(struct navigator *navigator, gr_point to, size_t *count)
{
    const struct game *game = navigator->game;
    const gr_point *line = NULL;

    catch_up(navigator);
    if (!navigator->sight)
        navigator->sight = gr_check_alloc(gr_sight_new(walking_grid(&game->grids)));
    gr_check_memory(gr_sight_cast(navigator->sight, game->player.at, game_level(game)->sight));
    if (gr_check_memory(gr_sight_line(navigator->sight, to, &line, count)) != GR_OK)
        *count = 0;
    return line;
}
