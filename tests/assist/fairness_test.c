/* Every blow in the campaign can be foreseen. */
#include "assist/bot/bot.h"
#include "assist/forecast.h"
#include "support/test.h"
#include "support/test_game.h"

enum { GAMES = 8, MOST_COMMANDS = 500, MOST_MONSTERS = 200, WHIM_PERCENT = 25 };

struct tally {
    int64_t safe_moves, blows;
};

/* What the player could tell of a monster before a command. */
struct sign {
    bool alive, seen, heard;
};

/*
 * A blow names a kind and a cell. The striker may have moved or died since, so the nearest is taken
 * of those that were alive before it.
 */
static struct sign sign_of_striker(const struct game *game, const struct notice *blow,
                                   const struct sign *signs)
{
    const gr_point from = blow->type == NOTICE_STOLE ? blow->at : blow->from;
    struct sign nearest = {0};
    int32_t least = INT32_MAX;

    MONSTERS_EACH (monster, game) {
        const int32_t squared = squared_distance(game->floor, monster->at, from);
        if (&monster->kind->info == blow->who && signs[monster->id].alive && squared < least) {
            least = squared;
            nearest = signs[monster->id];
        }
    }
    return nearest;
}

static bool is_shown_as_safe(const struct game *game, struct command command)
{
    return command.type == COMMAND_STEP
               ? is_safe_step(game, command.direction)
               : command_costs_breath(command.type) && is_harmless(game, command);
}

static void play_and_judge(struct game *game, struct command command, struct tally *tally)
{
    const bool safe = is_shown_as_safe(game, command);
    struct sign signs[MOST_MONSTERS] = {0};

    ck_assert_uint_lt(game->monsters.count, MOST_MONSTERS / 2);
    MONSTERS_EACH (monster, game)
        signs[monster->id].alive = monster->hp > 0;
    GR_LIST_EACH (id, game->visible)
        signs[*id].seen = true;
    GR_LIST_EACH (id, game->heard)
        signs[*id].heard = true;
    tally->safe_moves += safe && game->visible.count > 0;
    ck_assert_int_eq(game_apply(game, command), ACCEPTED);
    GR_LIST_EACH (notice, game->notices) {
        ck_assert_msg(!safe || notice->type != NOTICE_HARMED,
                      "seed %d, turn %d: a safe move was harmed by the %s", (int)game->seed,
                      game->turn, notice->what ? notice->what->name : "");
        if (!is_attack_on_player(notice))
            continue;
        const struct sign sign = sign_of_striker(game, notice, signs);

        ck_assert_msg(!safe || !sign.seen, "seed %d, turn %d: a safe move was hit by the %s",
                      (int)game->seed, game->turn, notice->who->name);
        ck_assert_msg(sign.seen || sign.heard, "seed %d, turn %d: the %s struck unannounced",
                      (int)game->seed, game->turn, notice->who->name);
        tally->blows++;
    }
}

/* With foes in view, a whim now and then tries the moves that a sensible bot would not. */
static bool choose_whim(const struct game *game, gr_rng *rng, struct command *command)
{
    static const enum command_type moves[] = {COMMAND_STEP,  COMMAND_STEP,  COMMAND_SPRINT,
                                              COMMAND_VAULT, COMMAND_SHOVE, COMMAND_SLAM};

    if (game->visible.count == 0 || gr_rng_between(rng, 1, 100) > WHIM_PERCENT)
        return false;
    for (size_t tries = 0; tries < GR_COUNT_OF(moves) * GR_DIRECTIONS; tries++) {
        command->type = moves[gr_rng_between(rng, 0, GR_COUNT_OF(moves) - 1)];
        command->direction = (gr_direction)gr_rng_between(rng, 0, GR_DIRECTIONS - 1);
        if (game_check(game, *command) == ACCEPTED && is_shown_as_safe(game, *command))
            return true;
    }
    return false;
}

/* The player is kept whole, so that the deeper floors are tried too. */
static void play_game(uint64_t seed, struct tally *tally)
{
    struct game *game = begin_file(SOURCE_DIR "/levels/campaign", seed);
    gr_rng rng = gr_rng_seed(seed, 1);
    struct bot bot = {0};
    struct command command = {0};

    for (int i = 0; i < MOST_COMMANDS && game->fate == FATE_PLAYING &&
                    (choose_whim(game, &rng, &command) || bot_next(&bot, game, &command));
         i++) {
        play_and_judge(game, command, tally);
        game->player.hp = game->player.max_hp;
    }
    bot_free(&bot);
}

TEST_EACH(a_safe_move_is_never_hit_from_in_view_and_no_blow_comes_unannounced, 3)
{
    struct tally tally = {0};

    for (int game = 0; game < GAMES; game++)
        play_game((uint64_t)_i * GAMES + (uint64_t)game, &tally);
    ck_assert_int_gt(tally.safe_moves, 100);
    ck_assert_int_gt(tally.blows, 20);
}

TEST(a_cloud_that_harms_or_can_catch_fire_is_known_without_its_colour)
{
    const struct level *level = game_level(begin_file(SOURCE_DIR "/levels/campaign", 1));
    int dangers = 0;

    GR_LIST_EACH (cloud, level->clouds) {
        if (cloud->harm == 0 && cloud->burns_to.count == 0)
            continue;
        dangers++;
        GR_LIST_EACH (other, level->clouds)
            require(other == cloud || other->info.shown != cloud->info.shown, "%s looks like %s",
                    cloud->info.id, other->info.id);
        GR_LIST_EACH (terrain, level->terrains)
            require(terrain->info.shown != cloud->info.shown, "%s looks like %s", cloud->info.id,
                    terrain->info.id);
    }
    ck_assert_int_ge(dangers, 3);
}
