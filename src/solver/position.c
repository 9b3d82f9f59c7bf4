/* Packs what the player takes from floor to floor, and restores it. */
#include "solver/position.h"

#include "rules/inventory.h"

/*
 * These stop the build when a stored member is added. If it can bear on a win with monsters aside,
 * pack it here or in packed_floor.c, and add it to facts.c. Then give the new size.
 */
#ifdef __LP64__
_Static_assert(offsetof(struct game, depth) - sizeof(struct actor) - sizeof(struct player_map) ==
                   412,
               "solver/position.c must know every member");
_Static_assert(sizeof(struct event_state) == 80, "solver/position.c must know every member");
#endif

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

/*
 * The player's lists are packed after the player, who keeps only their counts. The player's cell is
 * left out, so that positions which differ only in that share the part.
 */
static part_id pack_player(struct part_store *store, const struct game *game, part_id before)
{
    const part_id id = part_begin(store);
    struct actor player;

    memcpy(&player, &game->player, sizeof player);
    player.at = (gr_point){0, 0};
    player.inventory.at = NULL;
    player.upgrades.at = NULL;
    player.slots = (gr_table){0};
    player.inventory.capacity = player.upgrades.capacity = 0;
    part_put(store, &player, sizeof player);
    part_put(store, &game->rng, sizeof game->rng);
    PART_PUT_LIST(store, game->player.inventory);
    PART_PUT_LIST(store, game->player.upgrades);
    GR_LIST_ADD(store->words, game->offers.count);
    PART_PUT_LIST(store, game->offers);
    return part_end(store, id, before);
}

static void restore_player(struct part_reader reader, struct game *game)
{
    const bool had_upgrades = game->player.upgrades.count > 0;
    struct actor player;

    inventory_drop_index(&game->player);
    part_get(&reader, &player, sizeof player);
    part_get(&reader, &game->rng, sizeof game->rng);
    PART_GET_LIST(&reader, game->player.inventory, player.inventory.count);
    PART_GET_LIST(&reader, game->player.upgrades, player.upgrades.count);
    player.inventory = game->player.inventory;
    player.upgrades = game->player.upgrades;
    memcpy(&game->player, &player, sizeof player);

    const size_t offers = (size_t)*reader.at++;
    PART_GET_LIST(&reader, game->offers, offers);
    if (had_upgrades || player.upgrades.count > 0)
        terrain_grids_set_player(&game->grids, actor_mover(&game->player));
}

static void restore_happenings(struct part_reader reader, struct game *game)
{
    const struct happening *happenings = (const void *)reader.at;
    const size_t count = part_count_left(reader, sizeof *happenings);
    bool same_ids = count == game->happenings.count;

    for (size_t i = 0; same_ids && i < count; i++)
        same_ids = happenings[i].id == game->happenings.at[i].id;
    PART_GET_LIST(&reader, game->happenings, count);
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
    position.happenings = part_begin(store);
    PART_PUT_LIST(store, game->happenings);
    position.happenings = part_end(store, position.happenings, before->happenings);
    return position;
}

void position_restore(const struct part_store *store, struct stage *stage,
                      const struct position *position)
{
    struct game *game = stage->game;

    game->fate = FATE_PLAYING;
    game->killer = game->ended_by = NULL;
    restore_player(part_reader_at(store, position->player), game);
    game->player.at = position->at;
    restore_happenings(part_reader_at(store, position->happenings), game);
    floor_restore(store, stage, &position->floor);
}
