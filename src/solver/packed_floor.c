/* Packs each part of a floor, and restores it. Monsters, timers and clouds go in whole. */
#include "solver/packed_floor.h"

#include "rules/clouds.h"
#include "rules/monsters/active_set.h"
#include "rules/movement.h"
#include "rules/objects.h"
#include "rules/piles.h"

/* ---- Terrain --------------------------------------------------------------------------------- */

/* A cell, and the number of the terrain or the kind of object that it has. */
struct numbered_cell {
    uint32_t index, number;
};

static void put_cell(struct part_store *store, size_t index, size_t number)
{
    part_put(store, &(struct numbered_cell){(uint32_t)index, (uint32_t)number},
             sizeof(struct numbered_cell));
}

static void pack_terrain(struct part_store *store, const struct game *game)
{
    GR_LIST_EACH (cell, game->changed_cells) {
        const size_t index = floor_index(game->floor, cell->at);
        put_cell(store, index, game->floor->terrain[index]);
    }
}

static void restore_terrain(struct part_reader reader, struct stage *stage)
{
    struct game *game = stage->game;

    for (size_t i = game->changed_cells.count; i-- > 0;) {
        const gr_point cell = game->changed_cells.at[i].at;
        set_terrain(game, cell, stage->first_terrain[floor_index(game->floor, cell)]);
    }
    game->changed_cells.count = 0;
    for (struct numbered_cell cell; reader.at < reader.end;) {
        part_get(&reader, &cell, sizeof cell);
        set_terrain(game, floor_point(game->floor, cell.index), (int32_t)cell.number);
    }
}

/* ---- What lies and stands on it -------------------------------------------------------------- */

/* The piles that the floor was built with take a bit each, and those dropped since go in whole. */
static void pack_piles(struct part_store *store, const struct game *game)
{
    const size_t placed = game->floor->items.count;

    for (size_t i = 0; i < placed; i++)
        part_put_bit(store, i, game->piles.at[i].stack.count > 0);
    for (size_t i = placed; i < game->piles.count; i++)
        if (game->piles.at[i].stack.count > 0)
            part_put(store, &game->piles.at[i], sizeof(struct pile));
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

static void restore_piles(struct part_reader reader, struct stage *stage)
{
    struct game *game = stage->game;
    const size_t placed = game->floor->items.count;

    while (game->piles.count > placed)
        set_pile_count(game, --game->piles.count, 0);
    for (size_t i = 0; i < placed; i++)
        set_pile_count(game, i, part_bit(reader, i) ? game->piles.at[i].stack.kind->count : 0);
    part_skip_bits(&reader, placed);
    for (struct pile pile; reader.at < reader.end;) {
        part_get(&reader, &pile, sizeof pile);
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
static void restore_objects(struct part_reader reader, struct stage *stage)
{
    struct game *game = stage->game;
    const struct numbered_cell *cells = (const void *)reader.at;
    const size_t count = part_count_left(reader, sizeof *cells);

    for (size_t i = 0; i < game->objects.count; i++)
        if (i >= count || floor_index(game->floor, game->objects.at[i].at) != cells[i].index)
            index_object(game, game->objects.at[i].at, 0);
    game->objects.count = 0;
    for (size_t i = 0; i < count; i++) {
        const gr_point cell = floor_point(game->floor, cells[i].index);
        GR_LIST_ADD(game->objects,
                    (struct object){&game_level(game)->objects.at[cells[i].number], cell, false});
        if (!game_object_at(game, cell))
            index_object(game, cell, i + 1);
    }
}

/*
 * Dead monsters are left out, so the others may get new ids. That is safe, as a monster in a proof
 * never acts on its target.
 */
static void pack_monsters(struct part_store *store, const struct game *game)
{
    MONSTERS_EACH (monster, game)
        if (monster->hp > 0)
            part_put(store, monster, sizeof *monster);
}

static bool has_monsters(const struct game *game, struct part_reader reader)
{
    for (size_t i = 0; i < game->monsters.count; i++, reader.at += part_words(sizeof(struct actor)))
        if (reader.at == reader.end ||
            memcmp(reader.at, (const char *)game->monsters.at[i], sizeof(struct actor)) != 0)
            return false;
    return reader.at == reader.end;
}

static void restore_monsters(struct part_reader reader, struct stage *stage)
{
    struct game *game = stage->game;

    if (has_monsters(game, reader))
        return;
    MONSTERS_EACH (monster, game)
        cell_index_set(&game->monster_cells, monster->at, 0);
    game_remove_monsters(game);
    game->visible.count = game->company.count = game->heard.count = 0;
    for (struct actor monster; reader.at < reader.end;) {
        part_get(&reader, &monster, sizeof monster);
        monster.target = PLAYER_ID;
        cell_index_set(&game->monster_cells, monster.at, game_add_monster(game, monster)->id);
    }
    active_set_rebuild(game);
}

static void pack_clouds(struct part_store *store, const struct game *game)
{
    PART_PUT_LIST(store, game->clouds);
}

static void restore_clouds(struct part_reader reader, struct stage *stage)
{
    struct game *game = stage->game;
    const size_t count = part_count_left(reader, sizeof(struct cloud));

    GR_LIST_EACH (cloud, game->clouds)
        index_cloud(game, cloud->at, 0);
    PART_GET_LIST(&reader, game->clouds, count);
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

    part_put(store, &numbers, sizeof numbers);
    part_put(store, events->coverage, level->listeners.plates.count);
    part_put_flags(store, events->fired, level->events.count);
    part_put_flags(store, events->raised, level->events.count);
    for (size_t i = 0; events->raised_count > 0 && i < level->events.count; i++)
        if (events->raised[i])
            part_put(store, &events->where[i], sizeof(gr_point));
}

static void restore_events(struct part_reader reader, struct stage *stage)
{
    struct event_state *events = &stage->game->events;
    const struct level *level = game_level(stage->game);
    struct event_numbers numbers;

    part_get(&reader, &numbers, sizeof numbers);
    events->raised_count = (size_t)numbers.raised_count;
    events->clock_start = numbers.clock_start;
    events->turn_triggers = numbers.turn_triggers;
    events->plates_touched = numbers.plates_touched;
    stage->game->roused = numbers.roused;
    part_get(&reader, events->coverage, level->listeners.plates.count);
    part_get_flags(&reader, events->fired, level->events.count);
    part_get_flags(&reader, events->raised, level->events.count);
    for (size_t i = 0; reader.at < reader.end; i++)
        if (events->raised[i])
            part_get(&reader, &events->where[i], sizeof(gr_point));
}

static void pack_timers(struct part_store *store, const struct game *game)
{
    PART_PUT_LIST(store, game->events.timers);
}

static void restore_timers(struct part_reader reader, struct stage *stage)
{
    const size_t count = part_count_left(reader, sizeof(struct timer));

    PART_GET_LIST(&reader, stage->game->events.timers, count);
}

/* ---- A floor --------------------------------------------------------------------------------- */

/* Events are restored after terrain, objects and monsters, as restoring those touches plates. */
static const struct {
    void (*pack)(struct part_store *store, const struct game *game);
    void (*restore)(struct part_reader reader, struct stage *stage);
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
        const part_id id = part_begin(store);
        floor_parts[part].pack(store, game);
        floor.parts[part] = part_end(store, id, before->parts[part]);
    }
    return floor;
}

void floor_restore(const struct part_store *store, struct stage *stage,
                   const struct packed_floor *floor)
{
    stage->game->turn = floor->turn;
    stage->game->scent.count = stage->game->map.changes.count = 0;
    for (enum floor_part part = 0; part < FLOOR_PART_COUNT; part++)
        floor_parts[part].restore(part_reader_at(store, floor->parts[part]), stage);
}
