/* What the rules take for granted. Single values are checked as they are read, by schema.c. */
#include "save/validate.h"

#include "rules/scent.h"

enum occupant {
    CREATURE = 1, /* or an object */
    PILE = 2,
    CLOUD = 4
};

/* A run that an event has lost counts as dead, but leaves the player some health. */
static bool fate_fits_health(const struct game *game)
{
    const bool dead = game->fate == FATE_DEAD;
    const bool killed = dead && !game->ended_by;

    return game->player.hp <= game->player.max_hp && killed == (game->player.hp == 0) &&
           dead == (game->killer != NULL);
}

static bool lists_are_short(const struct game *game)
{
    return game->scent.count <= scent_kept(game) && game->offers.count <= MAX_OFFERS;
}

static bool has_nothing_twice(const struct game *game)
{
    gr_table items = {0}, upgrades = {0};

    GR_LIST_EACH (stack, game->player.inventory)
        *gr_table_entry(&items, gr_text_key(stack->kind->info.id)) = 0;
    GR_LIST_EACH (upgrade, game->player.upgrades)
        *gr_table_entry(&upgrades, gr_text_key((*upgrade)->info.id)) = 0;
    GR_LIST_EACH (offer, game->offers)
        *gr_table_entry(&upgrades, gr_text_key((*offer)->info.id)) = 0;

    const bool distinct = items.count == game->player.inventory.count &&
                          upgrades.count == game->player.upgrades.count + game->offers.count;
    gr_table_free(&items);
    gr_table_free(&upgrades);
    return distinct;
}

static bool targets_exist(const struct game *game)
{
    MONSTERS_EACH (monster, game)
        if (monster->target > game->monsters.count)
            return false;
    return game->nemesis <= game->monsters.count;
}

static bool loot_has_kinds(const struct game *game)
{
    MONSTERS_EACH (monster, game)
        if (monster->loot.count > 0 && !monster->loot.kind)
            return false;
    return true;
}

static bool is_wall(const struct game *game, gr_point cell)
{
    return terrain_is_wall(floor_terrain(game->floor, cell));
}

static bool nobody_is_walled_in(const struct game *game)
{
    MONSTERS_EACH (monster, game)
        if (monster->hp > 0 && is_wall(game, monster->at))
            return false;
    return !is_wall(game, game->player.at);
}

/* Marks a cell as occupied, and says whether it was free until then. */
static bool occupy(const struct game *game, uint8_t *cells, gr_point cell, enum occupant occupant)
{
    uint8_t *occupants = &cells[floor_index(game->floor, cell)];
    *occupants ^= (uint8_t)occupant;
    return *occupants & occupant;
}

static bool no_cell_is_shared(const struct game *game)
{
    uint8_t *cells = gr_allocate(floor_area(game->floor), 1);
    bool apart = occupy(game, cells, game->player.at, CREATURE);

    MONSTERS_EACH (monster, game)
        apart = apart && (monster->hp == 0 || occupy(game, cells, monster->at, CREATURE));
    GR_LIST_EACH (object, game->objects)
        apart = apart && occupy(game, cells, object->at, CREATURE);
    GR_LIST_EACH (pile, game->piles)
        apart = apart && (pile->stack.count == 0 || occupy(game, cells, pile->at, PILE));
    GR_LIST_EACH (cloud, game->clouds)
        apart = apart && occupy(game, cells, cloud->at, CLOUD);
    free(cells);
    return apart;
}

static bool player_has_seen_own_cell(const struct game *game)
{
    return game->map.seen[floor_index(game->floor, game->player.at)];
}

static bool places_are_on_floor(const struct game *game)
{
    GR_LIST_EACH (room, game->floor->rooms)
        if (!floor_contains(game->floor, (gr_point){room->rect.x + room->rect.w - 1,
                                                    room->rect.y + room->rect.h - 1}))
            return false;
    return floor_contains(game->floor, game->floor->start);
}

static bool history_fits_checkpoint(const struct game *game)
{
    GR_LIST_EACH (command, game->history)
        if (command->type == COMMAND_DESCEND && game->fate == FATE_PLAYING)
            return false;
    return !game->checkpoint || game->checkpoint->level_number == game->level_number;
}

static const char *validate_alone(const struct game *game)
{
    static const struct {
        bool (*holds)(const struct game *game);
        const char *otherwise;
    } laws[] = {
        {fate_fits_health, "the player's health does not fit the state of the run"},
        {lists_are_short, "there is too much scent, or too many offers"},
        {has_nothing_twice, "an item or an upgrade is listed twice"},
        {targets_exist, "a monster's target does not exist"},
        {loot_has_kinds, "a monster's loot is of no kind"},
        {nobody_is_walled_in, "someone is in a wall"},
        {no_cell_is_shared, "two things share a cell"},
        {places_are_on_floor, "a room or the start is off the floor"},
        {history_fits_checkpoint, "what can be undone is of another floor"},
        {player_has_seen_own_cell, "the player stands on an unseen cell"},
    };

    for (size_t i = 0; i < GR_COUNT_OF(laws); i++)
        if (!laws[i].holds(game))
            return laws[i].otherwise;
    return NULL;
}

const char *validate_game(const struct game *game)
{
    const char *impossibility = validate_alone(game);

    GR_LIST_EACH (kept, game->kept)
        impossibility = impossibility ? impossibility : validate_alone(*kept);
    return impossibility || !game->checkpoint ? impossibility : validate_alone(game->checkpoint);
}
