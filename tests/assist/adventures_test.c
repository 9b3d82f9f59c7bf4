/* Explore, travel, run and the bots, among events, objects, characters, branches and hexagons. */
#include <string.h>
#include <sys/stat.h>

#include "assist/bot/bot.h"
#include "support/program.h"
#include "support/random_play.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"

#define KINDS                                                                                      \
    "[terrain lever]\nglyph = L\nlike = wall\n[terrain gate]\nglyph = G\nlike = wall\nopaque = "   \
    "no\n"                                                                                         \
    "[terrain plate]\nglyph = _\n[terrain panel]\nglyph = P\nlike = wall\nhides = door\n"          \
    "[object crate]\nglyph = O\n[item bell]\nglyph = B\neffect = none\n"                           \
    "[monster monk]\nglyph = M\nside = neutral\nspeed = 0\nsays = Peace.\n"                        \
    "[monster squire]\nglyph = Q\nside = friend\nfollows = yes\nsays = Sir.\nstate = wandering\n"  \
    "[monster egg]\nglyph = E\nspeed = 0\nhp = 20\n"
#define OPENS(trigger) KINDS "[event opens]\nwhen = " trigger "\nchange = gate to floor\n"
#define HEX "[level]\nmoves = hex\n"

static const struct {
    const char *sections, *rows, *commands, *reason;
    int32_t x;
} stops[] = {
    {KINDS "[event e]\nwhen = turn 2\nsay = Hark.\n", "@......>\n", "travel exit",
     "Hark.\nYou stop, as something", 2},
    {OPENS("turn 2"), "G@.....>\n", "travel exit", "You stop, as something has happened.", 3},
    {KINDS "[event e]\nwhen = turn 2\nnoise = 1\n", "@......>\n", "travel exit", "You arrive.", 7},
    {KINDS, ">@.+....M\n", "explore", "You stop for the monk.", 3},
    {KINDS, ">@.O.+..\n", "explore", "blocked by the crate at 3,0 (2 east). Walk into it to push",
     1},
    {KINDS, ">@.O...\n", "travel 3,0", "blocked by the crate", 2},
    {KINDS, ">@.M.+..\n", "explore", "blocked by the monk at 3,0", 1},
    {KINDS, "@Q....>\n", "travel exit", "You arrive.", 6},
    {OPENS("bump lever"), "L@.G.+.>\n", "explore", "blocked by the gate at 3,0", 1},
    {OPENS("bump lever"), "L@.G.>\n", "travel exit", "blocked by the gate at 3,0", 1},
    {OPENS("step plate"), "G@._.>\n", "travel exit", "blocked by the plate at 3,0", 1},
    {OPENS("step plate"), "G@._.>\n", "travel 3,0 w w travel exit", "You arrive.\nYou are at 5,0",
     5},
    {KINDS "[terrain wire]\nglyph = s\nshown = .\n[event e]\nwhen = step wire\nchange = gate to "
           "floor\n",
     "G@.s.>\n", "travel exit", "You stop, as something has happened.", 3},
    {"[terrain barred]\nglyph = X\nlike = exit\nif = has key\n", "X@...>\n", "travel exit",
     "You arrive.", 5},
    {HEX, "####..>\n@...###\n", "run e", "where the way changes", 6},
    {HEX, "###.###\n@.....>\n", "run e", "where the way changes", 2},
    {HEX KINDS, "##O.>\n@.###\n", "travel exit", "blocked by the crate at 2,0", 0},
};

TEST_EACH(an_autopilot_stops_for_the_right_reason, ROWS(stops))
{
    const struct game *game = begin(stops[_i].sections, stops[_i].rows);

    assert_contains(say(stops[_i].commands), stops[_i].reason);
    ck_assert_int_eq(game->player.at.x, stops[_i].x);
}

TEST_EACH(explore_never_pushes_and_always_comes_to_a_stop, 12)
{
    struct game *game = begin_file(write_eventful_game("game", _i), (uint64_t)_i);
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);

    for (int round = 0; round < 100 && game->fate == FATE_PLAYING; round++) {
        struct autopilot autopilot = {TASK_EXPLORE, .ignores_danger = true};
        for (struct command command; autopilot_next(&autopilot, navigator_of(game), &command);) {
            require(game_apply(game, command) == ACCEPTED && autopilot.steps < 500, "it paces");
            GR_LIST_EACH (notice, game->notices)
                require(notice->type != NOTICE_MOVED_OBJECT, "it pushed");
        }
        autopilot_free(&autopilot);
        game_apply(game, random_command(game, &rng));
    }
}

static enum fate play_out(struct game *game, bool careless)
{
    struct bot bot = {.style = careless ? BOT_CARELESS : BOT_CAREFUL};

    for (struct command command; bot_next(&bot, game, &command);)
        require(game_apply(game, command) == ACCEPTED, "refused on turn %d", game->turn);
    bot_free(&bot);
    return game->fate;
}

static const struct {
    const char *sections, *rows;
} puzzles[] = {
    {OPENS("bump lever"), "L..@.G.>\n"},
    {OPENS("bump lever") "[level]\ndark = yes\n", "L.....@.....G.>\n"},
    {OPENS("bump lever") HEX, "##L#G>\n@.....\n"},
    {OPENS("bump monk"), "M..@.G.>\n"},
    {OPENS("step plate"), "_..@.G.>\n"},
    {OPENS("use bell"), "B..@.G.>\n"},
    {OPENS("kill egg"), "E..@.G.>\n"},
    {OPENS("turn 60"), "...@.G.>\n"},
    {OPENS("enter nook") "[room nook]\nrect = 0,0,1,1\n", "...@.G.>\n"},
    {OPENS("cover plate with crate"), "_.O.@.G.>\n"},
    {OPENS("bump monk") "if = told\n[event told]\nwhen = bump lever\nsay = Ask him.\n",
     "L....@M\n###G###\n###>###\n"},
    {KINDS, "...#.\n.@.P>\n...#.\n"},
    {KINDS "[terrain out]\nglyph = X\nlike = exit\nif = with squire\n", "Q......@....X\n"},
    {KINDS "[event wins]\nwhen = step plate\nend = won\n", "@..._\n"},
};

TEST_EACH(both_bots_solve_a_simple_puzzle, 2 * ROWS(puzzles))
{
    ck_assert_int_eq(play_out(begin(puzzles[_i / 2].sections, puzzles[_i / 2].rows), _i % 2),
                     FATE_WON);
}

/* The key to the way out of the hub lies on one of its two branches. */
static const char *write_branching_game(const char *left)
{
    mkdir("game", S_IRWXU);
    write_file("game/game.ini",
               "[game]\nstart = hub.ini\n[terrain back]\nglyph = U\nlike = exit\nto = hub.ini\n");
    write_level("game/hub.ini",
                "[terrain left]\nglyph = A\nlike = exit\nto = left.ini\n"
                "[terrain right]\nglyph = C\nlike = exit\nto = right.ini\n"
                "[terrain out]\nglyph = X\nlike = exit\nif = has key\n",
                "A@X..C\n");
    write_level("game/left.ini", left, "U@.\n");
    write_level("game/right.ini", "", "U@.(\n");
    return "game";
}

TEST(a_bot_takes_each_branch_and_comes_back)
{
    ck_assert_int_eq(play_out(begin_file(write_branching_game(""), 0), false), FATE_WON);
}

TEST(travel_prefers_an_exit_to_a_level_that_is_new)
{
    const struct game *game = begin_file(write_branching_game(""), 0);

    say("travel exit descend travel exit descend travel exit");
    assert_point(game->player.at, 5, 0);
}

TEST(simulate_charts_branches_by_depth_and_a_loss_by_its_event)
{
    const char *out = gridrogue("", "simulate", "--games", "2",
                                write_branching_game("[event doom]\nwhen = arrive\nend = lost\n"))
                          .out;

    assert_contains(out, "\n  2 left                           2 100%");
    assert_contains(out, "\n  2 right ");
    assert_contains(out, "lost: doom ");
}

/* These games have no way to win, and no end of levers, gifts and stairs. */
TEST_EACH(a_bot_gives_up_a_game_that_it_cannot_win, 6)
{
    ck_assert_int_ne(play_out(begin_file(write_eventful_game("game", _i), (uint64_t)_i), _i % 2),
                     FATE_WON);
}
