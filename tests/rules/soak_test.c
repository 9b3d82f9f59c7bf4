/* Random commands, and whole games by the bots, keep the game's invariants. */
#include <stdio.h>

#include "assist/bot/bot.h"
#include "assist/threats.h"
#include "rules/command_text.h"
#include "rules/player_map.h"
#include "save/validate.h"
#include "support/program.h"
#include "support/random_play.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"

enum { SOAKS = 20, COMMANDS_EACH = 50000 };

static void check_invariants(const struct game *game)
{
    const struct actor *player = &game->player;
    require(floor_terrain(game->floor, player->at)->cost > 0, "the player is in a wall");
    require(!game_monster_at(game, player->at), "the player shares a cell");
    require(player->hp <= player->max_hp &&
                (player->hp == 0) == (game->fate == FATE_DEAD && !game->ended_by),
            "health is %d", player->hp);
    MONSTERS_EACH (each, game) {
        if (each->hp == 0)
            continue;
        require(floor_terrain(game->floor, each->at)->cost > 0, "a monster is in a wall");
        require(game_monster_at(game, each->at) == each, "two monsters share a cell");
        require(each->energy < TURN_ENERGY || game->fate == FATE_DEAD,
                "%s has an action left over on turn %d", each->kind->info.id, game->turn);
    }
    GR_LIST_EACH (stack, player->inventory)
        require(stack->count > 0, "an empty stack is carried");
}

/* A million in all. */
TEST_EACH(random_commands_keep_the_invariants, SOAKS)
{
    const struct adventure *adventure =
        begin_file(write_crowded_level("soak.ini", _i), 0)->adventure;

    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);
    for (int given = 0; given < COMMANDS_EACH;) {
        struct game *game = game_new(adventure, gr_rng_next(&rng));
        for (int i = 0; i < 1000 && game->fate == FATE_PLAYING; i++, given++) {
            game_apply(game, random_command(game, &rng));
            check_invariants(game);
        }
        game_free(game);
    }
}

/* What a soak of the medley has come to, so that it is known to have tried everything. */
struct tally {
    bool accepted[COMMAND_TYPE_COUNT];
    uint32_t levels, events; /* a bit for each */
};

static void soak_medley(const struct adventure *medley, gr_rng *rng, struct tally *tally)
{
    struct game *game = game_new(medley, gr_rng_next(rng));

    for (int i = 0; i < 500 && game->fate == FATE_PLAYING; i++) {
        const struct command command = random_command(game, rng);
        tally->accepted[command.type] |= game_apply(game, command) == ACCEPTED;
        tally->levels |= 1U << game->level_number;
        for (size_t k = 0; game->level_number == 1 && k < game_level(game)->events.count; k++)
            tally->events |= (uint32_t)game->events.fired[k] << k;
        check_invariants(game);

        const char *fault = validate_game(game);
        require(!fault, "on turn %d, %s", game->turn, fault);
    }
    game_free(game);
}

TEST(every_command_level_and_event_of_the_medley_keeps_the_invariants)
{
    const struct adventure *medley = begin_file(MEDLEY, 0)->adventure;
    gr_rng rng = gr_rng_seed(0, 0);
    struct tally tally = {0};

    for (int games = 0; games < 1000; games++)
        soak_medley(medley, &rng, &tally);
    for (int type = 0; type < COMMAND_TYPE_COUNT; type++)
        ck_assert_msg(tally.accepted[type], "command %d was never accepted", type);
    for (size_t i = 0; i < medley->levels.count; i++)
        ck_assert_msg(tally.levels >> (i + 1) & 1, "level %zu was never reached", i + 1);
    for (size_t i = 0; i < medley->levels.at[0]->events.count; i++) {
        const struct kind_info *event = &medley->levels.at[0]->events.at[i].info;
        ck_assert_msg(tally.events >> i & 1 || !event->where.source, "%s never fired", event->id);
    }
}

struct warning {
    gr_point cell;
    bool given;
};

static void heed(void *context, const struct actor *striker, gr_point cell)
{
    (void)striker;
    struct warning *warning = context;
    warning->given |= gr_point_equal(cell, warning->cell);
}

TEST_EACH(no_blow_lands_on_a_waiting_player_where_the_overlay_showed_none, 30)
{
    struct game *game = begin_file(
        write_file(
            "hall.ini",
            "[player]\nhp = 500\n[level]\nsight = 30\n"
            "[choice foe]\nglyph = X\nof = rat, hound, bat, archer, brute, shambler\n"
            "[map]\nrows =\n|X..........X|\n|....~~......|\n|.X...@....X>|\n|..........~X|\n"),
        (uint64_t)_i);
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);
    for (int i = 0; i < 60 && game->fate == FATE_PLAYING; i++) {
        game_apply(game,
                   (struct command){COMMAND_STEP, .direction = gr_rng_below(&rng, GR_DIRECTIONS)});
        struct warning warning = {.cell = game->player.at};
        for (size_t rank = 0; rank < game->visible.count; rank++)
            visit_reach(navigator_of(game), visible_monster(game, rank), heed, &warning);
        const int32_t before = game->player.hp;
        game_apply(game, (struct command){.type = COMMAND_WAIT});
        require(warning.given || game->player.hp == before, "an unforeseen blow on turn %d",
                game->turn);
    }
}

TEST_EACH(a_bot_plays_the_campaign_to_its_end_with_commands_that_are_accepted, 12)
{
    struct game *game = begin_file(SOURCE_DIR "/tests/data/campaign-1/campaign.ini", (uint64_t)_i);
    struct bot bot = {.style = _i % 2 ? BOT_CARELESS : BOT_CAREFUL};
    for (struct command command; bot_next(&bot, game, &command);) {
        require(game_apply(game, command) == ACCEPTED, "refused on turn %d", game->turn);
        check_invariants(game);
    }
    bot_free(&bot);
    ck_assert_int_ne(game->fate, FATE_PLAYING);
}

TEST_EACH(every_bot_plays_the_hunt_to_its_end_with_commands_that_are_accepted, 24)
{
    struct game *game = begin_file(SOURCE_DIR "/levels/campaign", (uint64_t)_i);
    struct bot bot = {.style = _i < 12 ? BOT_CAREFUL : (enum bot_style)(_i % 4)};

    GR_LIST_EACH (id, game->visible)
        ck_assert_int_ne(game_actor(game, *id)->state, STATE_HUNTING);
    for (struct command command; bot_next(&bot, game, &command);) {
        require(game_apply(game, command) == ACCEPTED, "refused on turn %d", game->turn);
        ck_assert_pstr_eq(validate_game(game), NULL);
    }
    bot_free(&bot);
    ck_assert_int_ne(game->fate, FATE_PLAYING);
}

TEST(a_folder_of_levels_from_the_first_release_still_plays)
{
    assert_contains(shell("cp -r \"$SOURCE/tests/data/campaign-1\" old && chmod u+w old && cp "
                          "\"$SOURCE/levels/bestiary.ini\" old && "
                          "echo status | GRIDROGUE_LEVELS=old \"$GRIDROGUE\" --text")
                        .out,
                    "hp=20 state=playing");
}

TEST(the_careful_bot_shuts_a_door_on_a_hound_that_it_could_not_beat)
{
    const struct game *game =
        begin("[monster hound]\nglyph = h\nlike = hound\nhp = 99\n", ">@'....h\n");
    struct bot bot = {0};
    struct command command;
    ck_assert(bot_next(&bot, game, &command));
    ck_assert_int_eq(command.type, COMMAND_CLOSE);
    bot_free(&bot);
}

/* Writes down the commands of a game that the careful bot wins, and returns its seed. */
static char write_a_win(const char *path)
{
    for (int seed = 0; seed <= 9; seed++) {
        struct game *game = begin_file(SOURCE_DIR "/levels/campaign", (uint64_t)seed);
        FILE *script = fopen(path, "w");
        struct bot bot = {0};
        for (struct command command; bot_next(&bot, game, &command); game_apply(game, command)) {
            char *words = command_write(game, command);
            fprintf(script, "%s\n", words);
            free(words);
        }
        fputs("status\n", script);
        fclose(script);
        bot_free(&bot);
        if (game->fate == FATE_WON)
            return (char)('0' + seed);
    }
    ck_abort_msg("the bot wins none of ten games");
    return 0;
}

TEST(the_campaign_can_be_won_in_text_mode_without_a_map)
{
    const char seed[] = {write_a_win("script"), '\0'};
    const char *status =
        strstr(gridrogue(read_file("script"), "--text", "--seed", seed).out, "\nturn=");
    ck_assert_ptr_nonnull(status);
    assert_contains(status, "state=won");
}

TEST(simulate_reports_wins_and_charts_deaths)
{
    write_level("easy.ini", "", "@(=!>\n");
    assert_contains(gridrogue("", "simulate", "easy.ini", "--games", "3").out, "won 3 of 3\n");

    write_level("hard.ini", "[level]\nname = Den\n[monster ogre]\nglyph = m\nhp = 99\ndamage = 9\n",
                "@.m>\n");
    const char *diagnostics =
        gridrogue("", "simulate", "hard.ini", "--bot", "careless", "--games", "2").out;
    assert_contains(diagnostics, "won 0 of 2\ndied 2, stuck 0\n");
    assert_contains(diagnostics, "  1 Den                            2 100% ####");
    assert_contains(diagnostics, "    ogre                           2 100% ####");

    write_level("sealed.ini", "", "@#>\n");
    assert_contains(gridrogue("", "simulate", "sealed.ini", "--games", "2", "--seed", "7").out,
                    "stuck 2, with seed 7, 8\n");
}
