/* The proof of one floor, against a search that goes cell by cell and shares no code with it. */
#include "solver/prove_game.h"

#include "gridrogue/kit.h"
#include "support/levels.h"
#include "support/test.h"
#include "support/test_game.h"

enum { WIDTH = 7, HEIGHT = 4, CELLS = WIDTH * HEIGHT, MOST_CHANGES = 9, HP = 6, MAPS = 150 };

static const char kinds[] = "[item red]\nglyph = r\neffect = key\n"
                            "[terrain gate]\nglyph = R\nlike = locked_door\nkey = red\n"
                            "[item cup]\nglyph = $\neffect = prize\n"
                            "[terrain embers]\nglyph = x\nharm = 1\n"
                            "[terrain pit]\nglyph = v\nlike = trap\nharm = 2\n";

/* ---- The plain search ------------------------------------------------------------------------ */

/*
 * A set of changes has a bit for each item that is taken, lock that is open and trap that is
 * sprung.
 */
struct plain {
    char cells[CELLS];
    unsigned bits[CELLS];
    bool diagonals, harm;
    uint8_t best_hp[1 << MOST_CHANGES][CELLS];
    bool reached[CELLS];
    int best_winning_hp;
};

static int count_changed(const struct plain *plain, unsigned changes, char glyph)
{
    int count = 0;
    for (int i = 0; i < CELLS; i++)
        count += plain->cells[i] == glyph && (changes & plain->bits[i]);
    return count;
}

static char glyph_now(const struct plain *plain, unsigned changes, int x, int y)
{
    if (x < 0 || x >= WIDTH || y < 0 || y >= HEIGHT)
        return '#';
    return (char)(changes & plain->bits[y * WIDTH + x] ? '.' : plain->cells[y * WIDTH + x]);
}

static bool can_step(const struct plain *plain, unsigned changes, int x, int y, int dx, int dy)
{
    const char glyph = glyph_now(plain, changes, x + dx, y + dy);
    if (dx && dy &&
        (!plain->diagonals || strchr("#=R", glyph_now(plain, changes, x + dx, y)) ||
         strchr("#=R", glyph_now(plain, changes, x, y + dy))))
        return false;
    if (glyph == '=' || glyph == 'R')
        return count_changed(plain, changes, glyph == '=' ? '(' : 'r') >
               count_changed(plain, changes, glyph);
    return glyph != '#';
}

static void roam(struct plain *plain, unsigned changes, int x, int y, int hp)
{
    const int cell = y * WIDTH + x;
    const char glyph = glyph_now(plain, changes, x, y);
    hp -= !plain->harm ? 0 : glyph == 'v' ? 2 : glyph == 'x';
    changes |= plain->bits[cell];
    if (hp <= plain->best_hp[changes][cell])
        return;
    plain->best_hp[changes][cell] = (uint8_t)hp;
    plain->reached[cell] = true;
    if (glyph == '>' && count_changed(plain, changes, '$') == count_changed(plain, ~0U, '$') &&
        hp > plain->best_winning_hp)
        plain->best_winning_hp = hp;
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++)
            if ((dx || dy) && can_step(plain, changes, x, y, dx, dy))
                roam(plain, changes, x + dx, y + dy, hp);
}

static struct plain search_from(const struct plain *map, bool harm, unsigned changes, int cell)
{
    struct plain plain = *map;
    plain.harm = harm;
    roam(&plain, changes, cell % WIDTH, cell / WIDTH, HP);
    return plain;
}

/* Whether the player can get into a position from which there is no win, harm aside. */
static bool can_lose(const struct plain *map, const struct plain *searched, int start)
{
    unsigned locks = 0;
    for (int i = 0; i < CELLS; i++)
        locks |= strchr("=R", map->cells[i]) ? map->bits[i] : 0;
    bool tried[1 << MOST_CHANGES] = {false};
    for (unsigned changes = 0; changes < ROWS(tried); changes++) {
        if (!searched->best_hp[changes][start] || tried[changes & locks])
            continue;
        tried[changes & locks] = true;
        if (!search_from(map, false, changes, start).best_winning_hp)
            return true;
    }
    return false;
}

/* ---- Random maps ----------------------------------------------------------------------------- */

static int scatter_glyphs(struct plain *map, gr_rng *rng)
{
    static const char *const grounds[] = {"###....", "##...", "##...xx", "#xxxx.", "#..."};
    static const char *const changeables[] = {"((===", "((==rRR$", "(=vvv$", "(==rRv$"};
    const char *grids = grounds[gr_rng_below(rng, ROWS(grounds))];
    const char *changeable = changeables[gr_rng_below(rng, ROWS(changeables))];
    *map = (struct plain){.diagonals = gr_rng_below(rng, 3) > 0};
    for (int i = 0; i < CELLS; i++)
        map->cells[i] = grids[gr_rng_below(rng, (uint32_t)strlen(grids))];
    for (int i = 0; i < MOST_CHANGES; i++) {
        const uint32_t cell = gr_rng_below(rng, CELLS);
        map->cells[cell] = changeable[gr_rng_below(rng, (uint32_t)strlen(changeable))];
        map->bits[cell] = 1U << i;
    }
    const int start = gr_rng_between(rng, 0, CELLS - 1);
    for (int exits = gr_rng_between(rng, 1, 2); exits > 0; exits--) {
        const int cell = (start + gr_rng_between(rng, 1, CELLS - 1)) % CELLS;
        map->cells[cell] = '>';
        map->bits[cell] = 0;
    }
    map->cells[start] = '@';
    map->bits[start] = 0;
    return start;
}

static char *write_map(const struct plain *map)
{
    const char *row = map->cells;
    return gr_format_text("[level]\nbestiary = no\nmoves = %d\n[player]\nhp = %d\n[map]\nrows =\n"
                          " |%.7s|\n |%.7s|\n |%.7s|\n |%.7s|\n%s",
                          map->diagonals ? 8 : 4, HP, row, &row[WIDTH], &row[CELLS - 2 * WIDTH],
                          &row[CELLS - WIDTH], kinds);
}

/* Returns the health with which the game is won, or 0. */
static int32_t play(const struct adventure *adventure, const struct solution *solution)
{
    struct game *game = game_new(adventure, 0);
    bool accepted = true;
    GR_LIST_EACH (step, solution->list)
        accepted = accepted && solution_step_apply(game, *step);
    const int32_t hp = accepted && game->fate == FATE_WON ? game->player.hp : 0;
    game_free(game);
    return hp;
}

static void compare(const struct plain *map, int start)
{
    char *text = write_map(map);
    struct level *level = load_clean(text);
    const struct adventure adventure = {.levels = {&level, 1, 1}};
    struct game *game = game_new(&adventure, 0);
    struct lock_analysis regions = lock_analysis_make(game);
    struct game_proof proof = prove_game(&adventure, 0, (struct solver_hooks){0});
    const struct plain unharmed = search_from(map, false, 0, start);
    const int best_hp = search_from(map, true, 0, start).best_winning_hp;

    require(proof.answer == (best_hp > 0 ? ANSWER_YES : ANSWER_NO), "answer %d for:\n%s",
            proof.answer, text);
    require((regions.verdict == VERDICT_OPEN) == (unharmed.best_winning_hp > 0),
            "verdict %d for:\n%s", regions.verdict, text);
    for (int i = 0; i < CELLS; i++)
        require(lock_analysis_reaches(&regions, (gr_point){i % WIDTH, i / WIDTH}) ==
                    unharmed.reached[i],
                "reach of cell %d in:\n%s", i, text);
    if (best_hp > 0) {
        const int32_t hp = play(&adventure, &proof.solution);
        require((regions.locks.can_lose == ANSWER_YES) == can_lose(map, &unharmed, start),
                "waste in:\n%s", text);
        require(hp > 0, "the solution fails in:\n%s", text);
        require(best_hp < HP || hp == HP, "needless harm in:\n%s", text);
    }
    game_proof_free(&proof);
    lock_analysis_free(&regions);
    game_free(game);
    level_free(level);
    free(text);
}

TEST_EACH(the_solver_agrees_with_a_search_cell_by_cell_and_its_solutions_win, 8)
{
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);
    for (int i = 0; i < MAPS; i++) {
        struct plain map;
        const int start = scatter_glyphs(&map, &rng);
        compare(&map, start);
    }
}

/* Rows of closets off one passage, which is where twins are found. */
TEST_EACH(the_solver_agrees_on_closets_that_are_alike, 2)
{
    static const char *const picks[] = {"((.>$r", "====R", ".(", ""};
    gr_rng rng = gr_rng_seed((uint64_t)_i, 1);
    for (int i = 0; i < MAPS; i++) {
        struct plain map = {.cells = "?#?#?#>"
                                     "?#?#?#="
                                     "@(?...."
                                     "#######",
                            .diagonals = true};
        unsigned bit = 1;
        for (int cell = 0; cell < CELLS; cell++) {
            const char *pick = picks[cell / WIDTH];
            if (map.cells[cell] == '?')
                map.cells[cell] = pick[gr_rng_below(&rng, (uint32_t)strlen(pick))];
            if (strchr("($r=R", map.cells[cell])) {
                map.bits[cell] = bit;
                bit *= 2;
            }
        }
        compare(&map, 2 * WIDTH);
    }
}

/* ---- Healing --------------------------------------------------------------------------------- */

static const struct {
    const char *items;
    enum answer answer;
} remedies[] = {
    {"draught 2", ANSWER_YES},
    {"draught", ANSWER_NO},
    {"sip 3", ANSWER_NO},
    {"sip, draught", ANSWER_YES}, /* by the draught first, and then the sip */
};

TEST_EACH(every_order_of_healing_is_tried, ROWS(remedies))
{
    char *text = gr_format_text("[player]\nhp = 10\nitems = %s\n[map]\nrows =\n |@fxc>|\n"
                                "[level]\nbestiary = no\n"
                                "[item sip]\nglyph = s\neffect = heal\npower = 2\n"
                                "[item draught]\nglyph = d\neffect = heal\npower = 8\n"
                                "[terrain fire]\nglyph = f\nharm = 8\n"
                                "[terrain embers]\nglyph = x\nharm = 4\n"
                                "[terrain coals]\nglyph = c\nharm = 7\n",
                                remedies[_i].items);
    struct level *level = load_clean(text);
    struct game_proof proof =
        prove_game(&(struct adventure){.levels = {&level, 1, 1}}, 0, (struct solver_hooks){0});

    ck_assert_int_eq(proof.answer, remedies[_i].answer);
    game_proof_free(&proof);
    level_free(level);
    free(text);
}

/* ---- Large floors ---------------------------------------------------------------------------- */

/* Begins a square level with the start and the exit in one corner, and rows of two glyphs. */
static struct game *begin_square(size_t side, char upper, char lower, size_t lower_rows)
{
    char *rows = gr_allocate(side * (side + 1) + 1, 1);

    for (size_t y = 0; y < side; y++) {
        memset(&rows[y * (side + 1)], y < side - lower_rows ? upper : lower, side);
        rows[y * (side + 1) + side] = '\n';
    }
    rows[0] = '@';
    rows[1] = '>';
    struct game *game = begin("", rows);
    free(rows);
    return game;
}

/* Passing all the potions again for each prize would outlast the test. */
TEST(a_solution_gathers_many_prizes_from_among_many_potions)
{
    const struct game *game = begin_square(300, '!', '$', 50);
    struct game_proof proof = prove_game(game->adventure, 0, (struct solver_hooks){0});

    ck_assert_int_eq(proof.answer, ANSWER_YES);
    ck_assert_int_ge(proof.solution.list.count, game->prizes);
    game_proof_free(&proof);
}

TEST(a_floor_of_more_locks_than_a_region_graph_holds_has_no_verdict)
{
    enum { SIDE = 1002 };
    struct lock_analysis analysis = lock_analysis_make(begin_square(SIDE, '=', '=', 0));

    ck_assert_int_eq(analysis.verdict, VERDICT_UNKNOWN);
    ck_assert(lock_analysis_reaches(&analysis, (gr_point){SIDE - 1, SIDE - 1}));
    lock_analysis_free(&analysis);
}

/* Any way out takes 22 keys, and there are too many ways to spend 21. */
TEST(a_search_over_locks_that_runs_out_says_neither_yes_nor_no)
{
    struct game *game = begin("[player]\nitems = key 21\n", ".======================.\n"
                                                            ".======================.\n"
                                                            ".======================.\n"
                                                            "@======================>\n"
                                                            ".======================.\n"
                                                            ".======================.\n");
    struct lock_analysis analysis = lock_analysis_make(game);

    ck_assert_int_eq(analysis.verdict, VERDICT_UNKNOWN);
    ck_assert(lock_analysis_reaches(&analysis, game->floor->exit));
    lock_analysis_free(&analysis);
}

static void play_nothing(void *context, struct game *game, const struct level_test *test)
{
    (void)context;
    (void)game;
    (void)test;
}

static bool count_poll(void *polls)
{
    ++*(int *)polls;
    return true;
}

/* The crates have millions of positions, and the whole budget would take thousands of polls. */
TEST(a_test_that_gets_nowhere_does_not_spend_the_whole_budget_on_a_hopeless_game)
{
    const struct game *game =
        begin("[object crate]\nglyph = O\n[test idle]\nexpect = turn=0\n", "@.......#>\n"
                                                                           "..O..O..##\n"
                                                                           "........##\n"
                                                                           "..O..O..##\n"
                                                                           "........##\n"
                                                                           "..O..O..##\n"
                                                                           "........##\n");
    int polls = 0;
    struct game_proof proof =
        prove_game(game->adventure, 0,
                   (struct solver_hooks){&polls, .play_test = play_nothing, .go_on = count_poll});

    ck_assert_int_eq(proof.answer, ANSWER_NO);
    ck_assert_int_lt(polls, 400);
    game_proof_free(&proof);
}
