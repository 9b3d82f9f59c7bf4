/* Tries every command from every state, breadth first, each in a copy of the game. */
#include "support/plain_search.h"

#include "rules/item_effects.h"

enum { MOST_STATES = 1500 };

struct plain_search {
    GR_LIST(struct game *) states;
    gr_table met, *fired;
};

static uint64_t hash_numbers(uint64_t hash, const int32_t *numbers, size_t count)
{
    for (size_t i = 0; i < count; i++)
        hash = gr_hash_step(hash, (uint64_t)numbers[i]);
    return hash;
}

#define HASH(hash, ...)                                                                            \
    hash_numbers(hash, (int32_t[]){__VA_ARGS__}, sizeof(int32_t[]){__VA_ARGS__} / sizeof(int32_t))

static uint64_t hash_actor(uint64_t hash, const struct actor *actor)
{
    hash = HASH(gr_hash_step(hash, (uintptr_t)actor->kind), actor->at.x, actor->at.y, actor->hp,
                actor->state == STATE_ASLEEP, actor->haste, actor->oblivious);
    GR_LIST_EACH (stack, actor->inventory)
        hash += gr_hash_step(gr_hash_step(1, (uintptr_t)stack->kind), (uint64_t)stack->count);
    GR_LIST_EACH (upgrade, actor->upgrades)
        hash = gr_hash_step(hash, (uintptr_t)*upgrade);
    return hash;
}

static uint64_t hash_events(uint64_t hash, const struct game *game, int32_t now)
{
    const struct level *level = game_level(game);

    for (size_t i = 0; i < level->events.count; i++)
        hash = HASH(hash, game->events.fired[i], game->events.raised[i]);
    GR_LIST_EACH (timer, game->events.timers)
        hash = HASH(hash, timer->event, GR_MAX(timer->due - now, 0), timer->at.x, timer->at.y);
    if (level->listeners.types >> TRIGGER_TURN & 1)
        hash = HASH(hash, GR_MIN(game->turn - game->events.clock_start, LONGEST_TIMER));
    return hash;
}

/* It leaves out what only tells monsters where to go. */
static uint64_t hash_floor(const struct game *game, int32_t now)
{
    uint64_t hash = HASH(0, game->level_number, game->roused);

    for (size_t i = 0; i < floor_area(game->floor); i++)
        hash = gr_hash_step(hash, game->floor->terrain[i]);
    GR_LIST_EACH (pile, game->piles)
        hash = pile->stack.count
                   ? HASH(gr_hash_step(hash, (uintptr_t)pile->stack.kind), pile->at.x, pile->at.y)
                   : hash;
    GR_LIST_EACH (object, game->objects)
        hash = HASH(hash, object->at.x, object->at.y);
    GR_LIST_EACH (cloud, game->clouds)
        hash = HASH(hash, cloud->at.x, cloud->at.y, cloud->until - game->turn);
    MONSTERS_EACH (monster, game)
        hash = monster->hp > 0 ? hash_actor(hash, monster) : hash;
    return hash_events(hash, game, now);
}

static uint64_t hash_state(const struct game *game)
{
    uint64_t hash =
        hash_actor(gr_hash_step(hash_floor(game, game->turn), game->offers.count), &game->player);
    bool ages_count = false;

    GR_LIST_EACH (level, game->adventure->levels)
        ages_count |= *level != game_level(game) && (*level)->listeners.types >> TRIGGER_AFTER & 1;
    GR_LIST_EACH (kept, game->kept)
        hash += hash_floor(*kept, game->turn);
    GR_LIST_EACH (happening, game->happenings)
        hash += HASH(gr_hash_text(happening->id),
                     ages_count ? GR_MIN(game->turn - happening->turn, LONGEST_TIMER) : 0);
    return hash;
}

struct commands {
    GR_LIST(struct command) list;
};

static void offer(struct commands *commands, const struct game *game, struct command command)
{
    if (game_check(game, command) == ACCEPTED)
        GR_LIST_ADD(commands->list, command);
}

static struct commands accepted_commands(const struct game *game)
{
    struct commands commands = {0};

    offer(&commands, game, (struct command){.type = COMMAND_DESCEND});
    offer(&commands, game, (struct command){.type = COMMAND_WAIT});
    offer(&commands, game, (struct command){.type = COMMAND_CLOSE});
    DIRECTIONS_EACH (direction)
        offer(&commands, game, (struct command){COMMAND_STEP, .direction = direction});
    for (size_t slot = 0; slot < game->offers.count; slot++)
        offer(&commands, game, (struct command){COMMAND_CHOOSE, .slot = slot});
    for (size_t slot = 0; slot < game->player.inventory.count; slot++) {
        const bool aimed = item_aim(game->player.inventory.at[slot].kind) != AIM_NONE;
        for (int32_t i = 0; i < (aimed ? (int32_t)floor_area(game->floor) : 1); i++) {
            const gr_point target = {i % game->floor->width, i / game->floor->width};
            offer(&commands, game, (struct command){COMMAND_USE, .slot = slot, .target = target});
        }
    }
    return commands;
}

/* Takes over a game. Says whether it is won. */
static bool add_state(struct plain_search *search, struct game *game)
{
    const bool won = game->fate == FATE_WON;

    GR_LIST_EACH (happening, game->happenings)
        gr_table_entry(search->fired, gr_text_key(happening->id));
    if (game->fate == FATE_PLAYING &&
        !(*gr_table_entry(&search->met, gr_hash_key(hash_state(game))))++)
        GR_LIST_ADD(search->states, game);
    else
        game_free(game);
    return won;
}

static bool expand(struct plain_search *search, const struct game *game)
{
    const struct commands commands = accepted_commands(game);
    bool won = false;

    GR_LIST_EACH (command, commands.list) {
        struct game *next = game_copy(game);
        game_apply(next, *command);
        won |= add_state(search, next);
    }
    free(commands.list.at);
    return won;
}

enum answer search_plainly(const struct adventure *adventure, gr_table *fired)
{
    struct plain_search search = {.fired = fired};
    enum answer answer = add_state(&search, game_new(adventure, 0)) ? ANSWER_YES : ANSWER_NO;

    for (size_t state = 0; state < search.states.count; state++) {
        if (answer == ANSWER_NO)
            answer = expand(&search, search.states.at[state]) ? ANSWER_YES
                     : state > MOST_STATES                    ? ANSWER_UNKNOWN
                                                              : ANSWER_NO;
        game_free(search.states.at[state]);
    }
    free((void *)search.states.at);
    gr_table_free(&search.met);
    return answer;
}

bool wins_in_play(const struct adventure *adventure, const struct solution *solution)
{
    struct game *game = game_new(adventure, 0);
    bool accepted = true;

    GR_LIST_EACH (step, solution->list)
        accepted = accepted && solution_step_apply(game, *step);
    accepted = accepted && game->fate == FATE_WON;
    game_free(game);
    return accepted;
}
