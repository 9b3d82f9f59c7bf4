/* Lets the monsters into a proof's game for the length of a test. */
#include "solver/test_playback.h"

#include "rules/undo.h"

/*
 * A test was written for its own seed. If the level's floor is the same with any seed, the monsters
 * are given that seed's random numbers, so that they act as the author saw them.
 */
static void borrow_chance(struct game *game, const struct level_test *test)
{
    if (level_is_random(game_level(game)))
        return;

    struct game *own = game_new_at(game->adventure, (uint64_t)test->seed, game->level_number,
                                   &game->player, false);
    game->rng = own->rng;
    game_free(own);
}

static void play_to_exit(struct game *game, struct test_player player,
                         const struct level_test *test)
{
    borrow_chance(game, test);
    game->ends_on_leaving = true;
    player.play(player.context, game, test);
    game->ends_on_leaving = false;
    if (game->fate == FATE_WON && !game->ended_by) {
        game->fate = FATE_PLAYING;
        game->turn--;
    }
    game->monsters_aside = true;
    game->nemesis = PLAYER_ID;
    set_checkpoint(game);
}

struct game *start_by_test(const struct adventure *adventure, uint64_t seed,
                           struct test_player player, const struct level_test *test)
{
    struct game *game = game_new(adventure, seed);

    borrow_chance(game, test);
    player.play(player.context, game, test);
    if (game->fate == FATE_WON)
        return game;
    game_free(game);
    game = game_new(adventure, seed);
    play_to_exit(game, player, test);
    return game;
}

void descend_by_test(struct game *game, struct test_player player, const struct level_test *test)
{
    game->monsters_aside = false;
    game_apply(game, (struct command){.type = COMMAND_DESCEND});
    play_to_exit(game, player, test);
}
