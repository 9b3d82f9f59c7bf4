/* What the player sees now, and remembers. */
#include "rules/player_map.h"

struct player_map player_map_new(const struct floor *floor)
{
    return (struct player_map){
        .floor = floor_new(floor->level, floor->width, floor->height),
        .seen = allocate(floor_area(floor), sizeof(uint8_t)),
        .sleepers = cell_index_new(floor),
        .entered = allocate(floor->rooms.count + 1, sizeof(bool)),
    };
}

void player_map_free(struct player_map *map)
{
    gr_explorer_free(map->explorer);
    terrain_grids_free(map->grids);
    floor_free(map->floor);
    free(map->seen);
    cell_index_free(&map->sleepers);
    free(map->entered);
    free(map->exits.at);
    *map = (struct player_map){0};
}

bool cell_conceals(const struct game *game, gr_point cell)
{
    return !gr_grid_transparent(layer_grid(game->grids, LAYER_WALK), cell);
}

bool monster_in_view(const struct game *game, const struct monster *monster)
{
    if (ground_touches(game->grids, game->player.at, monster->at))
        return true;
    return player_sees(game, monster->at) &&
           (monster->state == STATE_HUNTING || !cell_conceals(game, monster->at));
}

const struct monster *visible_monster_at(const struct game *game, gr_point cell)
{
    const struct monster *monster = game_monster_at(game, cell);
    return monster && monster_in_view(game, monster) ? monster : NULL;
}

const struct monster *visible_monster_beside(const struct game *game)
{
    for (size_t rank = 0; rank < game->visible.count; rank++)
        if (ground_touches(game->grids, game->player.at, visible_monster(game, rank)->at))
            return visible_monster(game, rank);
    return NULL;
}

static uint32_t sleeper_mark(const struct game *game, gr_point cell)
{
    return cell_index_at(&game->map.sleepers, floor_index(game->floor, cell));
}

const struct monster_kind *known_sleeper_at(const struct game *game, gr_point cell)
{
    const uint32_t mark = player_has_seen(game, cell) ? sleeper_mark(game, cell) : 0;
    return mark ? game->monsters.at[mark - 1].kind : NULL;
}

const struct pile *known_pile_at(const struct game *game, gr_point cell)
{
    const struct pile *pile = game_pile_at(game, cell);
    return pile && pile->seen ? pile : NULL;
}

const struct room *known_room_at(const struct game *game, gr_point cell)
{
    uint32_t index;
    const bool found = player_has_seen(game, cell) && gr_quadtree_at(game->rooms, cell, &index);
    return found ? &game->floor->rooms.at[index] : NULL;
}

/* Explore and travel go round sleepers, and round a prize, which cannot be put back. */
static void shun_if_risky(struct game *game, gr_point cell)
{
    const struct pile *pile = known_pile_at(game, cell);
    const bool risky =
        known_sleeper_at(game, cell) || (pile && pile->stack.kind->effect == EFFECT_PRIZE);
    ground_cover(game->map.grids, cell, COVER_SHUNNED, risky);
}

static void note_ground(struct game *game, gr_point cell)
{
    struct player_map *map = &game->map;
    const size_t index = floor_index(game->floor, cell);
    if (map->floor->terrain[index] != game->floor->terrain[index])
        ground_set(map->grids, cell, game->floor->terrain[index]);
    if (map->seen[index])
        return;

    map->seen[index] = true;
    check_memory(gr_explorer_reveal(map->explorer, &cell, 1));
    const struct terrain_kind *terrain = floor_terrain(game->floor, cell);
    if (terrain->base == TERRAIN_EXIT)
        LIST_ADD(map->exits, cell);
    if (terrain->base == TERRAIN_EXIT || terrain->base == TERRAIN_LOCKED_DOOR)
        emit_event(game, (struct event){EVENT_FOUND, .what = &terrain->info, .at = cell});
}

static void note_pile(struct game *game, gr_point cell)
{
    struct pile *pile = game_pile_at(game, cell);
    if (!pile || pile->seen)
        return;
    pile->seen = true;
    shun_if_risky(game, cell);
    emit_event(game, (struct event){EVENT_FOUND, .what = &pile->stack.kind->info,
                                    .amount = pile->stack.count, .at = cell});
}

static void mark_sleeper(struct game *game, gr_point cell, uint32_t mark)
{
    cell_index_set(&game->map.sleepers, floor_index(game->floor, cell), mark);
    if (mark)
        game->monsters.at[mark - 1].last_seen_asleep_at = cell;
    shun_if_risky(game, cell);
}

static void note_sleeper(struct game *game, gr_point cell)
{
    const struct monster *monster = visible_monster_at(game, cell);
    const bool lies = monster && (monster->state == STATE_ASLEEP || monster->kind->speed == 0);
    const uint32_t mark = lies ? monster_index(game, monster) + 1 : 0;
    const bool hidden =
        !monster && cell_conceals(game, cell) && steps_between(cell, game->player.at) > 1;
    if (sleeper_mark(game, cell) != mark && !hidden)
        mark_sleeper(game, cell, mark);
}

/* A sleeper that is seen elsewhere has left the place where it lay, in view or not. */
static void forget_lair(struct game *game, const struct monster *monster)
{
    if (!gr_point_equal(monster->last_seen_asleep_at, monster->at) &&
        sleeper_mark(game, monster->last_seen_asleep_at) == monster_index(game, monster) + 1)
        mark_sleeper(game, monster->last_seen_asleep_at, 0);
}

static void note_room(struct game *game)
{
    const struct room *room = known_room_at(game, game->player.at);
    if (!room || game->map.entered[room - game->floor->rooms.at])
        return;
    game->map.entered[room - game->floor->rooms.at] = true;
    emit_event(game, (struct event){EVENT_ENTERED, .what = &room->info, .at = game->player.at});
}

static int nearer_first(const void *left, const void *right, void *context)
{
    const struct game *game = context;
    const uint32_t a = *(const uint32_t *)left;
    const uint32_t b = *(const uint32_t *)right;
    const int32_t nearer = squared_distance(game->monsters.at[a].at, game->player.at) -
                           squared_distance(game->monsters.at[b].at, game->player.at);
    return nearer != 0 ? nearer : (a > b) - (a < b);
}

static void cast_sight(struct game *game)
{
    check_memory(gr_sight_cast(game->sight, game->player.at, game_level(game)->sight));
}

static void list_if_visible(struct game *game, gr_point cell)
{
    const struct monster *monster = visible_monster_at(game, cell);
    if (monster)
        LIST_ADD(game->visible, monster_index(game, monster));
}

static void list_visible(struct game *game)
{
    size_t count;
    const gr_point *cells = gr_sight_cells(game->sight, &count);
    game->visible.count = 0;
    for (size_t i = 0; i < count; i++)
        list_if_visible(game, cells[i]);
    /* With a sight of 1, a diagonal neighbour is felt rather than seen. */
    for (gr_direction direction = GR_SOUTH_EAST; direction <= GR_NORTH_EAST; direction++)
        if (!player_sees(game, gr_neighbour(game->player.at, direction)))
            list_if_visible(game, gr_neighbour(game->player.at, direction));
    if (game->visible.count > 1)
        qsort_r(game->visible.at, game->visible.count, sizeof(uint32_t), nearer_first, game);
}

void player_map_update(struct game *game)
{
    cast_sight(game);
    list_visible(game);
    LIST_EACH (index, game->visible)
        forget_lair(game, &game->monsters.at[*index]);

    size_t count;
    const gr_point *cells = gr_sight_cells(game->sight, &count);
    note_ground(game, game->player.at);
    note_room(game);
    for (size_t i = 0; i < count; i++) {
        note_ground(game, cells[i]);
        note_pile(game, cells[i]);
        note_sleeper(game, cells[i]);
    }
    shun_if_risky(game, game->player.at);

    LIST_EACH (index, game->visible) {
        struct monster *monster = &game->monsters.at[*index];
        if (!monster->met)
            emit_event(game, (struct event){EVENT_MET, &monster->kind->info, .at = monster->at});
        monster->met = true;
    }
}

void vision_update(struct game *game, gr_point cell)
{
    if (steps_between(cell, game->player.at) <= game_level(game)->sight)
        cast_sight(game);
}

void player_map_reveal(struct game *game)
{
    const size_t told = game->events.count;
    for (gr_point cell = {0, 0}; cell.y < game->floor->height; cell.y++)
        for (cell.x = 0; cell.x < game->floor->width; cell.x++) {
            note_ground(game, cell);
            note_pile(game, cell);
            game->events.count = told;
        }
}

void player_map_rebuild(struct game *game)
{
    struct player_map *map = &game->map;
    map->grids = terrain_grids_new(map->floor);
    map->explorer = check_alloc(
        gr_explorer_new(layer_grid(map->grids, LAYER_CAREFUL), game_level(game)->sight));

    const uint8_t *seen = map->seen;
    for (gr_point cell = {0, 0}; cell.y < game->floor->height; cell.y++)
        for (cell.x = 0; cell.x < game->floor->width; cell.x++)
            if (*seen++) {
                if (sleeper_mark(game, cell))
                    game->monsters.at[sleeper_mark(game, cell) - 1].last_seen_asleep_at = cell;
                shun_if_risky(game, cell);
                check_memory(gr_explorer_reveal(map->explorer, &cell, 1));
            }
    cast_sight(game);
    list_visible(game);
}
