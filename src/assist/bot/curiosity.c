/* Lists the things that a puzzled bot can try, and remembers which it has. */
#include "assist/bot/curiosity.h"

#include "assist/known_paths.h"
#include "rules/conditions.h"

enum {
    MOST_GREETED = 1024, /* monsters of a level that have marks of their own */
    MOST_RETRIES = 2,    /* a lever may have to be pulled back, though nothing new came of it */
    LONGEST_WAIT = 100,  /* for an event that comes with time */
    EXITS_A_LEVEL = 4    /* taken in one epoch, which lets it pass through a hub several times */
};

/* `tried` and each of a level's other marks is 1 + the epoch of the last try, or 0. */
struct cell_memory {
    uint32_t tried;
    bool searched;
    bool had_character; /* a character has been seen on it */
};

struct level_memory {
    struct cell_memory *cells; /* laid out like the terrain, or NULL until the level is entered */
    uint32_t *greeted;         /* a mark for each monster, by its handle */
    uint32_t items_used;       /* 1 + the epoch in which `next_slot` was reset */
    size_t next_slot;
    size_t cells_seen;
    uint32_t last_visit;
};

struct inquiry {
    struct curiosity *curiosity;
    struct navigator *navigator;
    const struct game *game;
    struct level_memory *memory;
    bool (*is_worth_a_bump)(const struct inquiry *inquiry, gr_point cell);
    struct attempt attempt;
};

void curiosity_free(struct curiosity *curiosity)
{
    GR_LIST_EACH (memory, curiosity->levels) {
        free(memory->cells);
        free(memory->greeted);
    }
    free(curiosity->levels.at);
    *curiosity = (struct curiosity){0};
}

/* ---- Memory ---------------------------------------------------------------------------------- */

static struct level_memory *memory_of(struct curiosity *curiosity, const struct game *game)
{
    while (curiosity->levels.count <= game->adventure->levels.count)
        GR_LIST_ADD(curiosity->levels, (struct level_memory){0});

    struct level_memory *memory = &curiosity->levels.at[game->level_number];
    if (!memory->cells) {
        memory->cells = gr_allocate(floor_area(game->floor), sizeof *memory->cells);
        memory->greeted = gr_allocate(MOST_GREETED, sizeof *memory->greeted);
    }
    return memory;
}

static void start_epoch(struct curiosity *curiosity)
{
    curiosity->epoch++;
    curiosity->exits_taken = 0;
    curiosity->waits = 0;
}

void curiosity_observe(struct curiosity *curiosity, const struct game *game)
{
    struct level_memory *memory = memory_of(curiosity, game);
    bool news = game->happenings.count > curiosity->happenings;

    memory->last_visit = ++curiosity->commands;
    if (news || game->map.cells_seen > memory->cells_seen) {
        curiosity->discovered_at = curiosity->commands;
        curiosity->retries = 0;
    }
    curiosity->happenings = game->happenings.count;
    memory->cells_seen = game->map.cells_seen;

    GR_LIST_EACH (notice, game->notices)
        news |= notice->type == NOTICE_TOOK;
    if (news)
        start_epoch(curiosity);
    if (curiosity->given && curiosity->latest)
        *curiosity->latest = curiosity->epoch + 1;
    curiosity->given = false;
    GR_LIST_EACH (id, game->company)
        memory->cells[floor_index(game->floor, game_actor(game, *id)->at)].had_character = true;
}

static struct cell_memory *memory_at(const struct inquiry *inquiry, gr_point cell)
{
    return &inquiry->memory->cells[floor_index(inquiry->game->floor, cell)];
}

/* A character may move, so it has a mark of its own. */
static uint32_t *mark_at(const struct inquiry *inquiry, gr_point cell)
{
    const struct actor *monster = visible_monster_at(inquiry->game, cell);

    return monster && monster->id < MOST_GREETED ? &inquiry->memory->greeted[monster->id]
                                                 : &memory_at(inquiry, cell)->tried;
}

static bool is_untried(const struct inquiry *inquiry, gr_point cell)
{
    return player_has_seen(inquiry->game, cell) &&
           *mark_at(inquiry, cell) <= inquiry->curiosity->epoch;
}

static void count_as_tried(const struct inquiry *inquiry, uint32_t *mark)
{
    *mark = inquiry->curiosity->epoch + 1;
    inquiry->curiosity->latest = mark;
}

/* ---- Things to try --------------------------------------------------------------------------- */

static bool is_unusual(const struct game *game, gr_point cell)
{
    return level_has_events(game_level(game)) &&
           known_terrain(game, cell) >= game_level(game)->terrains.at + BUILTIN_TERRAIN_COUNT;
}

static bool find_place(struct inquiry *inquiry, gr_cell_test *test)
{
    return find_nearest_by(inquiry->navigator, LAYER_WALK, test, inquiry, &inquiry->attempt.from);
}

static bool use_an_inert_item(struct inquiry *inquiry)
{
    const struct actor *player = &inquiry->game->player;
    struct level_memory *memory = inquiry->memory;

    if (memory->items_used <= inquiry->curiosity->epoch)
        memory->next_slot = 0;
    memory->items_used = inquiry->curiosity->epoch + 1;
    while (memory->next_slot < player->inventory.count) {
        inquiry->attempt = (struct attempt){player->at, {COMMAND_USE, .slot = memory->next_slot}};
        if (player->inventory.at[memory->next_slot++].kind->effect == EFFECT_NONE) {
            inquiry->curiosity->latest = &memory->items_used;
            return true;
        }
    }
    return false;
}

static bool find_side_to_bump(const struct inquiry *inquiry, gr_point from, gr_direction *found)
{
    if (known_object_at(inquiry->game, from) || known_sleeper_at(inquiry->game, from))
        return false;
    DIRECTIONS_EACH (side) {
        const gr_point cell = gr_neighbour(from, side);
        *found = side;
        if (crosses_side(inquiry->game->floor, side) && inquiry->is_worth_a_bump(inquiry, cell) &&
            is_untried(inquiry, cell))
            return true;
    }
    return false;
}

static bool has_side_to_bump(void *context, gr_point cell)
{
    return find_side_to_bump(context, cell, &(gr_direction){0});
}

static bool bump(struct inquiry *inquiry,
                 bool (*test)(const struct inquiry *inquiry, gr_point cell))
{
    struct attempt *attempt = &inquiry->attempt;

    inquiry->is_worth_a_bump = test;
    attempt->command = (struct command){.type = COMMAND_STEP};
    if (!find_place(inquiry, has_side_to_bump))
        return false;
    find_side_to_bump(inquiry, attempt->from, &attempt->command.direction);
    count_as_tried(inquiry,
                   mark_at(inquiry, gr_neighbour(attempt->from, attempt->command.direction)));
    return true;
}

/* Killing a foe that lies still may be what an event waits for. */
static bool is_character_or_fixture(const struct inquiry *inquiry, gr_point cell)
{
    const struct game *game = inquiry->game;
    const struct actor *monster = visible_monster_at(game, cell);

    return (monster && !is_foe(monster)) || known_sleeper_at(game, cell) ||
           (is_unusual(game, cell) && known_terrain(game, cell)->cost == 0);
}

static bool bump_a_character_or_a_fixture(struct inquiry *inquiry)
{
    return bump(inquiry, is_character_or_fixture);
}

/* An object that has come to rest on unusual ground is probably where it belongs. */
static bool is_loose_object(const struct inquiry *inquiry, gr_point cell)
{
    return known_object_at(inquiry->game, cell) && !is_unusual(inquiry->game, cell);
}

static bool push_an_object(struct inquiry *inquiry)
{
    return bump(inquiry, is_loose_object);
}

static bool is_worth_standing_on(void *context, gr_point cell)
{
    const struct inquiry *inquiry = context;
    const struct game *game = inquiry->game;
    const struct room *room = level_has_events(game_level(game)) ? known_room_at(game, cell) : NULL;
    const bool unentered = room && !game->map.entered[room - game->floor->rooms.at];
    const bool had_character = memory_at(inquiry, cell)->had_character && !player_sees(game, cell);

    return (is_unusual(game, cell) || unentered || had_character) &&
           known_terrain(game, cell)->harm < game->player.hp && !known_object_at(game, cell) &&
           is_untried(inquiry, cell);
}

static bool stand_somewhere_new(struct inquiry *inquiry)
{
    inquiry->attempt.command = (struct command){.type = COMMAND_WAIT};
    if (!find_place(inquiry, is_worth_standing_on))
        return false;
    count_as_tried(inquiry, mark_at(inquiry, inquiry->attempt.from));
    return true;
}

static bool is_beside_unsearched_wall(void *context, gr_point cell)
{
    const struct inquiry *inquiry = context;
    const struct game *game = inquiry->game;

    DIRECTIONS_EACH (side) {
        const gr_point wall = gr_neighbour(cell, side);
        if (crosses_side(game->floor, side) && player_has_seen(game, wall) &&
            terrain_is_wall(known_terrain(game, wall)) && !memory_at(inquiry, wall)->searched)
            return !known_object_at(game, cell);
    }
    return false;
}

/* It knows whether the game has secrets at all, as a player of it would, but not where they are. */
static bool search_the_walls(struct inquiry *inquiry)
{
    const struct game *game = inquiry->game;
    bool has_secrets = false;

    GR_LIST_EACH (terrain, game_level(game)->terrains)
        has_secrets |= terrain_is_secret(terrain);
    if (!has_secrets || !find_place(inquiry, is_beside_unsearched_wall))
        return false;
    inquiry->attempt.command = (struct command){.type = COMMAND_WAIT};
    DIRECTIONS_EACH (side)
        if (has_neighbour(game->floor, side) &&
            player_has_seen(game, gr_neighbour(inquiry->attempt.from, side)))
            memory_at(inquiry, gr_neighbour(inquiry->attempt.from, side))->searched = true;
    return true;
}

/* It makes for the level that it has been away from for longest, and so comes round to them all. */
static bool go_back(struct inquiry *inquiry)
{
    const struct game *game = inquiry->game;
    struct curiosity *curiosity = inquiry->curiosity;
    uint32_t oldest = UINT32_MAX;

    if (curiosity->exits_taken >= EXITS_A_LEVEL * game->adventure->levels.count)
        return false;
    GR_LIST_EACH (cell, game->map.exits) {
        const struct terrain_kind *exit = known_terrain(game, *cell);
        const int32_t number = exit_destination(game_level(game), exit, game->seed);
        if (curiosity->levels.at[number].last_visit >= oldest ||
            !conditions_hold(game, exit->conditions) ||
            find_known_path(inquiry->navigator, LAYER_WALK, *cell).length == 0)
            continue;
        oldest = curiosity->levels.at[number].last_visit;
        inquiry->attempt = (struct attempt){*cell, {.type = COMMAND_DESCEND}};
    }
    curiosity->exits_taken++;
    return oldest != UINT32_MAX;
}

static bool bide_its_time(struct inquiry *inquiry)
{
    inquiry->attempt = (struct attempt){inquiry->game->player.at, {.type = COMMAND_WAIT}};
    return level_has_events(game_level(inquiry->game)) &&
           inquiry->curiosity->waits++ < LONGEST_WAIT;
}

bool curiosity_next(struct curiosity *curiosity, struct navigator *navigator,
                    struct attempt *attempt)
{
    static bool (*const ideas[])(struct inquiry *) = {
        bump_a_character_or_a_fixture,
        use_an_inert_item,
        stand_somewhere_new,
        push_an_object,
        search_the_walls,
        go_back,
        bide_its_time,
    };
    const struct game *game = navigator->game;
    struct inquiry inquiry = {curiosity, navigator, game, .memory = memory_of(curiosity, game)};

    for (;; start_epoch(curiosity)) {
        curiosity->latest = NULL;
        for (size_t i = 0; i < GR_COUNT_OF(ideas); i++) {
            if (ideas[i](&inquiry)) {
                *attempt = inquiry.attempt;
                return true;
            }
        }
        if (curiosity->retries++ >= MOST_RETRIES)
            return false;
    }
}
