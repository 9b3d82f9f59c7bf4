/* Which presses of a key count as its repeats, once there is new danger. */
#include "ui/play/held_key.h"

#include "support/test.h"
#include "support/test_game.h"

/* The orc comes into view after the `alarm`th wait. A gap is the time before a press. */
static const struct {
    int32_t alarm;
    int32_t gaps_ms[6];
    const char *obeyed;
} holds[] = {
    {3, {0, 500, 30, 30, 30, 30}, "yyynnn"},
    {1, {0, 500, 30, 30, 30, 30}, "yynnnn"},   /* the delay before repeating is no release */
    {3, {0, 500, 30, 30, 200, 30}, "yyynyy"},  /* let go, and held again */
    {1, {0, 200, 200, 200, 30, 30}, "yyyyyy"}, /* tapped */
    {1, {0, 900, 30, 30, 30, 30}, "yyyyyy"},
};

TEST_EACH(repeats_are_dropped_from_new_danger_until_the_key_is_let_go, ROWS(holds))
{
    char rows[] = "@>..........\n";
    rows[8 + holds[_i].alarm] = 'o';
    const struct game *game = begin("[monster orc]\nlike = orc\nsenses = always\n", rows);
    struct held_key held = {0};
    char obeyed[ROWS(holds[_i].gaps_ms) + 1] = "";
    int64_t now = 0;

    held_key_look(&held, navigator_of(game), now);
    for (size_t press = 0; press < ROWS(holds[_i].gaps_ms); press++) {
        now += holds[_i].gaps_ms[press];
        obeyed[press] = held_key_admits(&held, '.', now) ? 'y' : 'n';
        if (obeyed[press] == 'y') {
            say("wait");
            held_key_look(&held, navigator_of(game), now);
        }
    }
    ck_assert_str_eq(obeyed, holds[_i].obeyed);
    held_key_free(&held);
}
