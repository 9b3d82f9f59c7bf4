/* Packs the stored part of a game, and restores it. Actors, timers and clouds go in whole. */
#include "solver/position.h"

#include "rules/clouds.h"
#include "rules/inventory.h"
#include "rules/monsters/active_set.h"
#include "rules/movement.h"
#include "rules/objects.h"
#include "rules/piles.h"

/*
 * These stop the build when a stored member is added. If it can bear on a win with monsters aside,
 * pack it here and add it to facts.c. Then give the new size.
 */
#ifdef __LP64__
_Static_assert(offsetof(struct game, depth) - sizeof(struct actor) - sizeof(struct player_map) ==
                   412,
               "solver/position.c must know every member");
_Static_assert(sizeof(struct event_state) == 80, "solver/position.c must know every member");
#endif

enum { WORD_SIZE = sizeof(uint64_t), WORD_BITS = 64 };

/* ---- The store ------------------------------------------------------------------------------- */

struct part_store part_store_new(void)
{
    struct part_store store = {0};

    GR_LIST_ADD(store.words, 0);
    return store;
}

struct part part_at(const struct part_store *store, part_id id)
{
    return (struct part){&store->words.at[id + 1], (size_t)store->words.at[id]};
}

static size_t words_for(size_t size)
{
    return (size + WORD_SIZE - 1) / WORD_SIZE;
}

static void put(struct part_store *store, const void *bytes, size_t size)
{
    const size_t start = store->words.count;

    for (size_t left = words_for(size); left > 0; left--)
        GR_LIST_ADD(store->words, 0);
    if (size > 0)
        memcpy(&store->words.at[start], bytes, size);
}

#define PUT_LIST(store, list)                                                                      \
    put(store, (const void *)(list).at, (list).count * sizeof(__typeof__(*(list).at)))

static void put_flags(struct part_store *store, const bool *flags, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (i % WORD_BITS == 0)
            GR_LIST_ADD(store->words, 0);
        store->words.at[store->words.count - 1] |= (uint64_t)flags[i] << i % WORD_BITS;
    }
}

static part_id begin_part(struct part_store *store)
{
    GR_LIST_ADD(store->words, 0);
    return (part_id)store->words.count - 1;
}

/* Gives the part that was begun at `id`, or drops it and gives `before` if the two are the same. */
static part_id end_part(struct part_store *store, part_id id, part_id before)
{
    uint64_t *words = store->words.at;

    words[id] = (store->words.count - id - 1) * WORD_SIZE;
    if (words[id] != words[before] ||
        memcmp(&words[id + 1], &words[before + 1], (size_t)words[id]) != 0)
        return id;
    store->words.count = id;
    return before;
}

part_id part_add(struct part_store *store, struct part part)
{
    const part_id id = begin_part(store);

    put(store, part.at, part.size);
    return end_part(store, id, 0);
}

/* What is left to read of a part. */
struct reader {
    const uint64_t *at, *end;
};

static struct reader reader_of(const struct part_store *store, part_id id)
{
    const uint64_t *first = &store->words.at[id + 1];
    return (struct reader){first, first + store->words.at[id] / WORD_SIZE};
}

static void get(struct reader *reader, void *bytes, size_t size)
{
    memcpy(bytes, reader->at, size);
    reader->at += words_for(size);
}

/* Fills a list with so many of what PUT_LIST wrote. */
#define GET_LIST(reader, list, number)                                                             \
    do {                                                                                           \
        while ((list).capacity < (number))                                                         \
            (list).at = (__typeof__((list).at))gr_list_make_room(                                  \
                (void *)(list).at, (list).capacity, &(list).capacity,                              \
                sizeof(__typeof__(*(list).at)));                                                   \
        (list).count = (number);                                                                   \
        if ((list).count > 0)                                                                      \
            get(reader, (void *)(list).at, (list).count * sizeof(__typeof__(*(list).at)));         \
    } while (0)

static size_t count_left(struct reader reader, size_t size)
{
    return (size_t)(reader.end - reader.at) * WORD_SIZE / size;
}

static void get_flags(struct reader *reader, bool *flags, size_t count)
{
    for (size_t i = 0; i < count; i++)
        flags[i] = reader->at[i / WORD_BITS] >> i % WORD_BITS & 1;
    reader->at += (count + WORD_BITS - 1) / WORD_BITS;
}

struct kept_floors kept_floors_at(const struct part_store *store, part_id kept)
{
    const struct part part = part_at(store, kept);
    return (struct kept_floors){part.at, part.size / sizeof(struct kept_floor)};
}

const struct kept_floor *find_kept_floor(struct kept_floors kept, int32_t level_number)
{
    GR_LIST_EACH (floor, kept)
        if (floor->floor.level_number == level_number)
            return floor;
    return NULL;
}

/* ---- Terrain --------------------------------------------------------------------------------- */

/* A cell, and the number of the terrain or the kind of object that it has. */
struct numbered_cell {
    uint32_t index, number;
};

static gr_point cell_at(const struct floor *floor, uint32_t index)
{
    return (gr_point){(int32_t)index % floor->width, (int32_t)index / floor->width};
}

static void put_cell(struct part_store *store, size_t index, size_t number)
{
    put(store, &(struct numbered_cell){(uint32_t)index, (uint32_t)number},
        sizeof(struct numbered_cell));
}

struct stage stage_new(struct game *game)
{
    game->changed_cells.count = 0;
    return (struct stage){game, gr_copy_array(game->floor->terrain, floor_area(game->floor), 1)};
}

void stage_free(struct stage *stage)
{
    game_free(stage->game);
    free(stage->first_terrain);
}

void stage_compare(const struct stage *stage, struct game *game)
{
    game->changed_cells.count = 0;
    for (uint32_t i = 0; i < floor_area(game->floor); i++)
        if (game->floor->terrain[i] != stage->first_terrain[i])
            GR_LIST_ADD(game->changed_cells, (struct changed_cell){.at = cell_at(game->floor, i)});
}

static int compare_cells(const void *left, const void *right)
{
    const gr_point a = ((const struct changed_cell *)left)->at;
    const gr_point b = ((const struct changed_cell *)right)->at;

    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

void stage_tidy(const struct stage *stage)
{
    struct game *game = stage->game;
    struct changed_cell *cells = game->changed_cells.at;
    size_t kept = 0;

    if (game->changed_cells.count > 1)
        qsort(cells, game->changed_cells.count, sizeof *cells, compare_cells);
    GR_LIST_EACH (cell, game->changed_cells) {
        const size_t index = floor_index(game->floor, cell->at);
        if (game->floor->terrain[index] != stage->first_terrain[index] &&
            (kept == 0 || !gr_point_equal(cells[kept - 1].at, cell->at)))
            cells[kept++] = *cell;
    }
    game->changed_cells.count = kept;
}

static void pack_terrain(struct part_store *store, const struct game *game)
{
    GR_LIST_EACH (cell, game->changed_cells) {
        const size_t index = floor_index(game->floor, cell->at);
        put_cell(store, index, game->floor->terrain[index]);
    }
}

static void restore_terrain(struct reader reader, struct stage *stage)
{
    struct game *game = stage->game;

    for (size_t i = game->changed_cells.count; i-- > 0;) {
        const gr_point cell = game->changed_cells.at[i].at;
        set_terrain(game, cell, stage->first_terrain[floor_index(game->floor, cell)]);
    }
    game->changed_cells.count = 0;
    for (struct numbered_cell cell; reader.at < reader.end;) {
        get(&reader, &cell, sizeof cell);
        set_terrain(game, cell_at(game->floor, cell.index), (int32_t)cell.number);
    }
}

/* ---- What lies and stands on it -------------------------------------------------------------- */

/* The piles that the floor was built with take a bit each, and those dropped since go in whole. */
static void pack_piles(struct part_store *store, const struct game *game)
{
    const size_t placed = game->floor->items.count;

    for (size_t i = 0; i < placed; i++) {
        if (i % WORD_BITS == 0)
            GR_LIST_ADD(store->words, 0);
        store->words.at[store->words.count - 1] |= (uint64_t)(game->piles.at[i].stack.count > 0)
                                                   << i % WORD_BITS;
    }
    for (size_t i = placed; i < game->piles.count; i++)
        if (game->piles.at[i].stack.count > 0)
            put(store, &game->piles.at[i], sizeof(struct pile));
}

static void set_pile_count(struct game *game, size_t index, int32_t count)
{
    struct pile *pile = &game->piles.at[index];

    if ((count > 0) == (pile->stack.count > 0))
        return;
    pile->stack.count = count;
    cell_index_set(&game->pile_cells, pile->at, count > 0 ? (uint32_t)index + 1 : 0);
    game->prizes += (count > 0 ? 1 : -1) * is_prize(pile);
}

static void restore_piles(struct reader reader, struct stage *stage)
{
    struct game *game = stage->game;
    const size_t placed = game->floor->items.count;

    while (game->piles.count > placed)
        set_pile_count(game, --game->piles.count, 0);
    for (size_t i = 0; i < placed; i++)
        set_pile_count(game, i,
                       reader.at[i / WORD_BITS] >> i % WORD_BITS & 1
                           ? game->piles.at[i].stack.kind->count
                           : 0);
    reader.at += (placed + WORD_BITS - 1) / WORD_BITS;
    for (struct pile pile; reader.at < reader.end;) {
        get(&reader, &pile, sizeof pile);
        GR_LIST_ADD(game->piles, (struct pile){pile.at, .stack.kind = pile.stack.kind});
        set_pile_count(game, game->piles.count - 1, pile.stack.count);
    }
}

static void pack_objects(struct part_store *store, const struct game *game)
{
    GR_LIST_EACH (object, game->objects)
        put_cell(store, floor_index(game->floor, object->at),
                 (size_t)(object->kind - game_level(game)->objects.at));
}

/* All that are out of place are lifted before any is set down, as one may go where another was. */
static void restore_objects(struct reader reader, struct stage *stage)
{
    struct game *game = stage->game;
    const struct numbered_cell *cells = (const void *)reader.at;
    const size_t count = count_left(reader, sizeof *cells);

    for (size_t i = 0; i < game->objects.count; i++)
        if (i >= count || floor_index(game->floor, game->objects.at[i].at) != cells[i].index)
            index_object(game, game->objects.at[i].at, 0);
    game->objects.count = 0;
    for (size_t i = 0; i < count; i++) {
        const gr_point cell = cell_at(game->floor, cells[i].index);
        GR_LIST_ADD(game->objects,
                    (struct object){&game_level(game)->objects.at[cells[i].number], cell, false});
        if (!game_object_at(game, cell))
            index_object(game, cell, i + 1);
    }
}

/* The dead are left out, so handles change. No monster that stays aside acts on its target. */
static void pack_monsters(struct part_store *store, const struct game *game)
{
    MONSTERS_EACH (monster, game)
        if (monster->hp > 0)
            put(store, monster, sizeof *monster);
}

static bool has_monsters(const struct game *game, struct reader reader)
{
    for (size_t i = 0; i < game->monsters.count; i++, reader.at += words_for(sizeof(struct actor)))
        if (reader.at == reader.end ||
            memcmp(reader.at, (const char *)game->monsters.at[i], sizeof(struct actor)) != 0)
            return false;
    return reader.at == reader.end;
}

static void restore_monsters(struct reader reader, struct stage *stage)
{
    struct game *game = stage->game;

    if (has_monsters(game, reader))
        return;
    MONSTERS_EACH (monster, game)
        cell_index_set(&game->monster_cells, monster->at, 0);
    game_remove_monsters(game);
    game->visible.count = game->company.count = game->heard.count = 0;
    for (struct actor monster; reader.at < reader.end;) {
        get(&reader, &monster, sizeof monster);
        monster.target = PLAYER_ID;
        cell_index_set(&game->monster_cells, monster.at, game_add_monster(game, monster)->id);
    }
    active_set_rebuild(game);
}

static void pack_clouds(struct part_store *store, const struct game *game)
{
    PUT_LIST(store, game->clouds);
}

static void restore_clouds(struct reader reader, struct stage *stage)
{
    struct game *game = stage->game;
    const size_t count = count_left(reader, sizeof(struct cloud));

    GR_LIST_EACH (cloud, game->clouds)
        index_cloud(game, cloud->at, 0);
    GET_LIST(&reader, game->clouds, count);
    for (size_t i = 0; i < count; i++)
        index_cloud(game, game->clouds.at[i].at, i + 1);
}

/* ---- Events ---------------------------------------------------------------------------------- */

struct event_numbers {
    int32_t raised_count, clock_start, turn_triggers;
    int16_t plates_touched, roused;
};

static void pack_events(struct part_store *store, const struct game *game)
{
    const struct event_state *events = &game->events;
    const struct level *level = game_level(game);
    const struct event_numbers numbers = {(int32_t)events->raised_count, events->clock_start,
                                          events->turn_triggers, events->plates_touched,
                                          game->roused};

    put(store, &numbers, sizeof numbers);
    put(store, events->coverage, level->listeners.plates.count);
    put_flags(store, events->fired, level->events.count);
    put_flags(store, events->raised, level->events.count);
    for (size_t i = 0; events->raised_count > 0 && i < level->events.count; i++)
        if (events->raised[i])
            put(store, &events->where[i], sizeof(gr_point));
}

static void restore_events(struct reader reader, struct stage *stage)
{
    struct event_state *events = &stage->game->events;
    const struct level *level = game_level(stage->game);
    struct event_numbers numbers;

    get(&reader, &numbers, sizeof numbers);
    events->raised_count = (size_t)numbers.raised_count;
    events->clock_start = numbers.clock_start;
    events->turn_triggers = numbers.turn_triggers;
    events->plates_touched = numbers.plates_touched;
    stage->game->roused = numbers.roused;
    get(&reader, events->coverage, level->listeners.plates.count);
    get_flags(&reader, events->fired, level->events.count);
    get_flags(&reader, events->raised, level->events.count);
    for (size_t i = 0; reader.at < reader.end; i++)
        if (events->raised[i])
            get(&reader, &events->where[i], sizeof(gr_point));
}

static void pack_timers(struct part_store *store, const struct game *game)
{
    PUT_LIST(store, game->events.timers);
}

static void restore_timers(struct reader reader, struct stage *stage)
{
    const size_t count = count_left(reader, sizeof(struct timer));

    GET_LIST(&reader, stage->game->events.timers, count);
}

/* ---- A floor --------------------------------------------------------------------------------- */

/* Events come after all that may touch a plate, so as to undo that. */
static const struct {
    void (*pack)(struct part_store *store, const struct game *game);
    void (*restore)(struct reader reader, struct stage *stage);
} floor_parts[FLOOR_PART_COUNT] = {
    [PART_TERRAIN] = {pack_terrain, restore_terrain},
    [PART_PILES] = {pack_piles, restore_piles},
    [PART_OBJECTS] = {pack_objects, restore_objects},
    [PART_MONSTERS] = {pack_monsters, restore_monsters},
    [PART_CLOUDS] = {pack_clouds, restore_clouds},
    [PART_EVENTS] = {pack_events, restore_events},
    [PART_TIMERS] = {pack_timers, restore_timers},
};

struct packed_floor floor_pack(struct part_store *store, const struct game *game,
                               const struct packed_floor *before)
{
    struct packed_floor floor = {game->level_number, .turn = game->turn};

    for (enum floor_part part = 0; part < FLOOR_PART_COUNT; part++) {
        const part_id id = begin_part(store);
        floor_parts[part].pack(store, game);
        floor.parts[part] = end_part(store, id, before->parts[part]);
    }
    return floor;
}

void floor_restore(const struct part_store *store, struct stage *stage,
                   const struct packed_floor *floor)
{
    stage->game->turn = floor->turn;
    stage->game->scent.count = stage->game->map.changes.count = 0;
    for (enum floor_part part = 0; part < FLOOR_PART_COUNT; part++)
        floor_parts[part].restore(reader_of(store, floor->parts[part]), stage);
}

/* ---- What goes from floor to floor ----------------------------------------------------------- */

/* The lists keep only their counts. What changes at every step is left out, so as to be shared. */
static part_id pack_player(struct part_store *store, const struct game *game, part_id before)
{
    const part_id id = begin_part(store);
    struct actor player;

    memcpy(&player, &game->player, sizeof player);
    player.at = (gr_point){0, 0};
    player.inventory.at = NULL;
    player.upgrades.at = NULL;
    player.slots = (gr_table){0};
    player.inventory.capacity = player.upgrades.capacity = 0;
    put(store, &player, sizeof player);
    put(store, &game->rng, sizeof game->rng);
    PUT_LIST(store, game->player.inventory);
    PUT_LIST(store, game->player.upgrades);
    GR_LIST_ADD(store->words, game->offers.count);
    PUT_LIST(store, game->offers);
    return end_part(store, id, before);
}

static void restore_player(struct reader reader, struct game *game)
{
    const bool had_upgrades = game->player.upgrades.count > 0;
    struct actor player;

    inventory_drop_index(&game->player);
    get(&reader, &player, sizeof player);
    get(&reader, &game->rng, sizeof game->rng);
    GET_LIST(&reader, game->player.inventory, player.inventory.count);
    GET_LIST(&reader, game->player.upgrades, player.upgrades.count);
    player.inventory = game->player.inventory;
    player.upgrades = game->player.upgrades;
    memcpy(&game->player, &player, sizeof player);

    const size_t offers = (size_t)*reader.at++;
    GET_LIST(&reader, game->offers, offers);
    if (had_upgrades || player.upgrades.count > 0)
        terrain_grids_set_player(&game->grids, actor_mover(&game->player));
}

static void restore_happenings(struct reader reader, struct game *game)
{
    const struct happening *happenings = (const void *)reader.at;
    const size_t count = count_left(reader, sizeof *happenings);
    bool same_ids = count == game->happenings.count;

    for (size_t i = 0; same_ids && i < count; i++)
        same_ids = happenings[i].id == game->happenings.at[i].id;
    GET_LIST(&reader, game->happenings, count);
    if (same_ids)
        return;
    gr_table_free(&game->happened);
    index_happenings(game);
}

struct position position_pack(struct part_store *store, const struct game *game,
                              const struct position *before)
{
    struct position position = {floor_pack(store, game, &before->floor), game->player.at,
                                .kept = before->kept};

    position.player = pack_player(store, game, before->player);
    position.happenings = begin_part(store);
    PUT_LIST(store, game->happenings);
    position.happenings = end_part(store, position.happenings, before->happenings);
    return position;
}

void position_restore(const struct part_store *store, struct stage *stage,
                      const struct position *position)
{
    struct game *game = stage->game;

    game->fate = FATE_PLAYING;
    game->killer = game->ended_by = NULL;
    restore_player(reader_of(store, position->player), game);
    game->player.at = position->at;
    restore_happenings(reader_of(store, position->happenings), game);
    floor_restore(store, stage, &position->floor);
}
