/* What the player is told of a step, against what then happens. */
#include "assist/forecast.h"

#include "gridrogue/kit.h"
#include "rules/player_map.h"
#include "rules/turn.h"
#include "support/random_play.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"

#define ORC "[monster orc]\nlike = orc\nsenses = always\n"

static const struct {
    const char *sections, *rows, *told;
} forecasts[] = {
    {ORC, ".~...\n.@.o>\n", "cannot be struck here. Safe steps: w nw."},
    {"", "..^\n>@.\n", "Safe steps: e w n nw."},
    {ORC, ">o@..\n", "can be struck here. Safe steps: e."},
    {"", ">b@..\n", "can be struck here. Safe steps: none."},
    {"[player]\nitems = dart\n[monster thief]\nlike = thief\ndamage = 0\n", ">t@\n", "can be"},
    {ORC "[monster goblin]\nlike = goblin\nsenses = always\n", "#######\n>.@go.#\n#######\n",
     "Safe steps: w."},
    {"[level]\nsight = 3\n[terrain mud]\nglyph = m\ncost = 4\n[monster orc]\nlike = orc\nstate = "
     "asleep\n",
     ">@mo.j\n", "Safe steps: w."},
    {"[player]\nitems = key\n", ">#=@$\n", "Safe steps: e w."},
};

TEST_EACH(threats_tells_which_steps_are_safe, ROWS(forecasts))
{
    begin(forecasts[_i].sections, forecasts[_i].rows);
    assert_contains(say("threats"), forecasts[_i].told);
}

/* The bat has a way round the wall, which the player has not seen. */
TEST(a_step_is_not_called_safe_on_the_hope_that_the_unseen_is_solid)
{
    const struct game *game = begin("[monster bat]\nlike = bat\nspeed = 400\nsenses = always\n",
                                    "#####\n>@Ib#\n#~#.#\n#...#\n");

    ck_assert(!is_safe_step(game, GR_SOUTH));
    assert_contains(say("s"), "hits you");
}

TEST(a_move_is_called_fatal_only_if_something_else_is_not)
{
    const struct game *game = begin("[player]\nhp = 3\n", ">@^\n");
    ck_assert_str_eq(
        avoidable_killer(game, (struct command){COMMAND_STEP, .direction = GR_EAST})->id, "trap");
    ck_assert_ptr_null(
        avoidable_killer(game, (struct command){COMMAND_STEP, .direction = GR_WEST}));

    game = begin("[player]\nhp = 3\n" ORC, ">@.o\n");
    ck_assert_str_eq(
        avoidable_killer(game, (struct command){COMMAND_STEP, .direction = GR_EAST})->id, "orc");

    game = begin("[player]\nhp = 3\nitems = blink\n", ">@.^\n");
    ck_assert_str_eq(avoidable_killer(game, (struct command){COMMAND_USE, .target = {3, 0}})->id,
                     "trap");

    game = begin("[player]\nhp = 1\n", ">.@b\n");
    ck_assert_ptr_null(
        avoidable_killer(game, (struct command){COMMAND_STEP, .direction = GR_WEST}));
}

/* ---- Arenas ---------------------------------------------------------------------------------- */

enum { ARENAS = 40, MOST_COMMANDS = 25, WIDTH = 13, HEIGHT = 9 };

static const char arena_kinds[] =
    "[player]\nhp = 500\nitems = haste 2, smoke, decoy 2, sleep, gust, dart 3, flood, snare\n"
    "[terrain mud]\nglyph = m\ncost = 4\n[terrain lava]\nglyph = L\nharm = 3\n";

static const char eventful_kinds[] =
    "[object crate]\nglyph = O\n[terrain plate]\nglyph = _\n[terrain lamp]\nglyph = l\nlight = 2\n"
    "[terrain gate]\nglyph = X\nlike = wall\nopaque = no\n[terrain gap]\nglyph = x\n"
    "[monster squire]\nside = friend\nfollows = yes\nhp = 6\ndamage = 2\n[monster hermit]\nside = "
    "neutral\n"
    "[event swap]\nwhen = step plate, 5 after swap\nrepeat = yes\nchange = gate to gap, gap to "
    "gate\n"
    "[event alarm]\nwhen = turn 12\nrouse = yes\n";

/* Gives each behaviour a speed, senses, range and state that the bestiary may not have. */
static void write_odd_kinds(FILE *out, gr_rng *rng)
{
    static const char *const ids[] = {"orc",   "jackal", "guard", "archer",
                                      "thief", "brute",  "crier", "gargoyle"};
    static const char *const senses[] = {"sight", "scent", "sight, scent", "always"};

    for (size_t i = 0; i < ROWS(ids); i++) {
        fprintf(out, "[monster %s]\nlike = %s\nspeed = %d\n", ids[i], ids[i],
                50 * gr_rng_between(rng, 1, 6));
        fprintf(out, "senses = %s\n", senses[gr_rng_below(rng, ROWS(senses))]);
        fprintf(out, "range = %d\n", gr_rng_between(rng, 1, 7));
        fprintf(out, "state = %s\n", gr_rng_below(rng, 5) ? "wandering" : "asleep");
    }
}

/* Each monster of an arena is of another kind, so that a notice says which one struck. */
static void write_arena(gr_rng *rng, const char *grounds, bool eventful)
{
    char monsters[] = "rojhGatBbecZY";
    char cells[HEIGHT][WIDTH + 1] = {0};
    gr_strbuf text;
    FILE *out = gr_strbuf_open(&text);

    for (int i = 0; i < WIDTH * HEIGHT; i++)
        cells[i / WIDTH][i % WIDTH] = grounds[gr_rng_below(rng, (uint32_t)strlen(grounds))];
    for (uint32_t left = (uint32_t)strlen(monsters), n = 1 + gr_rng_below(rng, 4); n > 0; n--) {
        char *picked = &monsters[gr_rng_below(rng, left--)];
        cells[gr_rng_below(rng, HEIGHT)][gr_rng_below(rng, WIDTH)] = *picked;
        *picked = monsters[left];
    }
    cells[0][0] = '>';
    cells[HEIGHT / 2][WIDTH / 2] = '@';
    fprintf(out, "%s%s[level]\n", arena_kinds, eventful ? eventful_kinds : "");
    if (eventful)
        fprintf(out, "dark = %s\nstrew = squire, hermit\n", gr_rng_below(rng, 3) ? "no" : "yes");
    fprintf(out, "moves = %s\n",
            eventful && gr_rng_below(rng, 2) ? "hex"
            : gr_rng_below(rng, 4)           ? "8"
                                             : "4");
    fprintf(out, "sight = %d\n", gr_rng_below(rng, 4) ? 8 : gr_rng_between(rng, 1, 4));
    if (gr_rng_below(rng, 2))
        write_odd_kinds(out, rng);
    fputs("[map]\nrows =\n", out);
    for (int y = 0; y < HEIGHT; y++)
        fprintf(out, " |%s|\n", cells[y]);
    write_file("arena.ini", gr_strbuf_close(&text));
    free(text.text);
}

struct history {
    struct command commands[MOST_COMMANDS];
    size_t count;
};

static bool is_in_view(const struct game *game, const struct kind_info *kind)
{
    for (size_t rank = 0; rank < game->visible.count; rank++)
        if (&visible_monster(game, rank)->kind->info == kind)
            return true;
    return false;
}

/* Plays the game again and then gives a command. Says whether something that was in view hurt. */
static bool is_hurt_by(const struct game *game, const struct history *history,
                       struct command command)
{
    struct game *replay = game_new(game->adventure, game->seed);
    bool hurt = false;

    for (size_t i = 0; i < history->count; i++)
        game_apply(replay, history->commands[i]);
    game_apply(replay, command);
    GR_LIST_EACH (notice, replay->notices)
        hurt |= notice->type == NOTICE_HARMED ||
                (is_attack_on_player(notice) && is_in_view(game, notice->who));
    game_free(replay);
    return hurt;
}

/* Whether the player has all that it takes to know exactly what will happen. */
static bool knows_everything(const struct game *game)
{
    bool knows = true;

    for (size_t i = 0; i < floor_area(game->floor); i++)
        knows &= player_sees(game, (gr_point){(int32_t)i % WIDTH, (int32_t)i / WIDTH});
    MONSTERS_EACH (monster, game)
        knows &= monster->hp == 0 ||
                 (monster_in_view(game, monster) && monster->oblivious == 0 &&
                  monster->kind->senses != SENSE_SCENT &&
                  (monster->state == STATE_ASLEEP || monster->kind->senses == SENSE_ALWAYS ||
                   within_radius(game->floor, monster->at, game->player.at, 6)));
    return knows && game->clouds.count == 0;
}

static void check_forecasts(const struct game *game, const struct history *history)
{
    const bool exact = !level_has_events(game_level(game)) && knows_everything(game);

    DIRECTIONS_EACH (side) {
        if (!is_known_move(game, side))
            continue;
        const bool safe = is_safe_step(game, side);
        const bool hurt =
            is_hurt_by(game, history, (struct command){COMMAND_STEP, .direction = side});
        require(safe ? !hurt : hurt || !exact,
                "step %d is wrongly called %s after %zu commands on:\n%s", side,
                safe ? "safe" : "unsafe", history->count, read_file("arena.ini"));
    }
    const bool struck = is_hurt_by(game, history, (struct command){.type = COMMAND_WAIT});
    require(forecast_wait(game).attacker ? struck || !exact : !struck,
            "a wait is misjudged after %zu commands on:\n%s", history->count,
            read_file("arena.ini"));
}

static const char *const grounds[] = {
    ".", "....~~mm", ".....~m^L,I'", "..~~~", "......##+\"\"~m^L,I", "....#+'", "..\"~"};

static void play_arenas(uint64_t seed, const char *ground, bool eventful)
{
    gr_rng rng = gr_rng_seed(seed, 0);

    for (uint64_t arena = 0; arena < ARENAS; arena++) {
        write_arena(&rng, ground, eventful);
        struct game *game = begin_file("arena.ini", arena);
        for (struct history history = {0}; history.count < MOST_COMMANDS; history.count++) {
            check_forecasts(game, &history);
            history.commands[history.count] = random_command(game, &rng);
            game_apply(game, history.commands[history.count]);
        }
    }
}

TEST_EACH(a_step_is_called_safe_if_and_only_if_nothing_in_view_can_hurt, 2 * ROWS(grounds))
{
    play_arenas((uint64_t)_i, grounds[(size_t)_i % ROWS(grounds)], false);
}

static const char *const eventful_grounds[] = {"......O", ".......OO_Xxl", "........#+O_Xxl~\"^"};

/* What an event will do is hidden, so here a forecast may err, but only towards caution. */
TEST_EACH(a_safe_step_is_safe_among_objects_friends_events_darkness_and_hexagons, 45)
{
    play_arenas((uint64_t)_i, eventful_grounds[(size_t)_i % ROWS(eventful_grounds)], true);
}

#define OVER_A_PIT                                                                                 \
    "[player]\ndamage = 9\n[terrain pit]\nglyph = X\nharm = 99\n[stack perch]\nglyph = P\n"        \
    "of = pit, ghost\n[monster ghost]\nglyph = G\nhp = 1\ngait = fly\nrecovers = 9\n"

TEST(changing_places_with_one_over_a_pit_is_known_to_be_fatal_and_is_no_blow)
{
    const struct game *game = begin(OVER_A_PIT, ">@P\n");

    say("e");
    ck_assert(is_felled(monster(0)));
    ck_assert_ptr_nonnull(avoidable_killer(game, command_step(game->player.at, monster(0)->at)));
    say("fight");
    ck_assert_int_eq(game->fate, FATE_PLAYING);
}

TEST(a_slow_step_is_not_safe_if_fire_would_spread_to_it_meanwhile)
{
    const struct game *game =
        begin("[terrain peat]\nglyph = p\ncost = 2\nburns_to = floor\n[terrain vent]\nglyph = v\n"
              "[cloud fire]\nburns = yes\nharm = 1\nlasts = 9\n[room far]\nrect = 3, 0, 1, 1\n"
              "[event lit]\nwhen = arrive\nspawn = fire in far\n",
              ">@pv\n");

    ck_assert(!is_safe_step(game, GR_EAST));
    assert_contains(say("e"), "The fire hurts you");
}

TEST(a_forecast_knows_which_room_the_player_is_in)
{
    const struct game *game =
        begin("[level]\nbestiary = no\noffers = 1\n[room keep]\nrect = 1, 0, 1, 1\n"
              "[upgrade walls]\ntalent = armour\npower = 3\nif = in keep\n"
              "[monster ogre]\nglyph = O\ndamage = 5\n",
              ">@O\n");

    say("choose 1");
    ck_assert_int_eq(forecast_wait(game).damage, 2);
}

TEST(one_that_gains_steps_does_not_strike_with_one_past_a_corner_that_it_could_smash)
{
    const struct game *game =
        begin("[terrain hedge]\nlike = wall\nglyph = h\nbreaks_to = floor\n"
              "[monster ogre]\nglyph = O\ngait = smash\ngains = 1\nsenses = always\n",
              "#>#\n#@.\n#hO\n");

    ck_assert(is_safe_step(game, GR_NORTH));
    say("n");
    ck_assert_int_eq(game->player.hp, game->player.max_hp);
}
