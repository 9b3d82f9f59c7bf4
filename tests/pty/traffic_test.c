/* How many bytes the game sends to the terminal. */
#include <stdlib.h>

#include "pty/pty.h"
#include "support/program.h"
#include "support/test.h"
#include "support/test_game.h"

enum { MOST_PLAIN_BYTES = 150, MOST_COLOURED_BYTES = 1000 };

static const struct {
    const char *no_colour, *colour_term;
    size_t most_bytes;
} terminals[] = {
    {"1", "", MOST_PLAIN_BYTES},
    {"", "", MOST_COLOURED_BYTES},
    {"", "truecolor", MOST_COLOURED_BYTES},
};

/* Returns the most bytes that a median step may send to it. */
static size_t use_terminal(int row)
{
    setenv("NO_COLOR", terminals[row].no_colour, 1);
    setenv("PTY_COLORTERM", terminals[row].colour_term, 1);
    return terminals[row].most_bytes;
}

struct tally {
    int steps, cheap;
};

/* Steps at random, mostly straight on, and counts the steps and those that are cheap. */
static void wander(struct pty *pty, size_t most_bytes, struct tally *tally)
{
    gr_rng rng = gr_rng_seed(1, 0);
    char key[] = "l";

    pty_expect(pty, "Turn 0");
    pty_settle(pty);
    for (int i = 0; i < 100; i++) {
        const size_t bytes = pty_bytes(pty);
        const gr_point before = pty_cursor(pty);

        pty_send(pty, key);
        pty_settle(pty);
        if (strstr(pty_screen(pty), "Esc back") || strstr(pty_screen(pty), "another run"))
            break; /* from here on, the cursor would move in a menu or on the end screen */
        const bool moved = !gr_point_equal(pty_cursor(pty), before);
        tally->steps += moved;
        tally->cheap += moved && pty_bytes(pty) - bytes <= most_bytes;
        if (!moved || gr_rng_below(&rng, 10) == 0)
            key[0] = "hjklyubn"[gr_rng_below(&rng, 8)];
    }
    pty_free(pty);
}

static void assert_median_is_cheap(struct tally tally, int least_steps)
{
    ck_assert_int_gt(tally.steps, least_steps);
    ck_assert_int_gt(tally.cheap, tally.steps / 2);
}

/* One walk may end in a brawl after a few steps, so there are several. */
TEST_EACH(a_step_in_the_campaign_sends_few_bytes, ROWS(terminals))
{
    const size_t most_bytes = use_terminal(_i);
    struct tally tally = {0};

    for (char seed[] = "1"; seed[0] <= '4'; seed[0]++)
        wander(pty_gridrogue("--seed", seed, "--save", seed), most_bytes, &tally);
    assert_median_is_cheap(tally, 100);
}

TEST_EACH(so_does_a_step_on_a_map_that_scrolls, ROWS(terminals))
{
    const size_t most_bytes = use_terminal(_i);
    struct tally tally = {0};

    shell("$GRIDROGUE generate rooms --size 200x90 --seed 2 >large.ini");
    wander(pty_gridrogue("large.ini", "--seed", "1"), most_bytes, &tally);
    assert_median_is_cheap(tally, 20);
}

TEST(a_held_key_is_obeyed_in_full_but_drawn_once)
{
    struct pty *pty = pty_gridrogue(write_level("level.ini", "", "@..>\n"));
    char keys[201] = "";

    pty_expect(pty, "Turn 0");
    pty_send(pty, "."); /* so that the opening messages have faded */
    pty_settle(pty);
    const size_t before = pty_bytes(pty);
    pty_send(pty, memset(keys, '.', sizeof keys - 1));
    pty_expect(pty, "Turn 201");
    ck_assert_uint_le(pty_bytes(pty) - before, MOST_PLAIN_BYTES);
    pty_free(pty);
}
