/* Sequences that come in parts, with time between them. */
#include "term/keyboard.h"

#include "support/test.h"

/* Adds bytes at a time, and gives the keys that are then taken. Esc is written as ^. */
static const char *keys_after(struct keyboard *keyboard, const char *bytes, int64_t now_ms)
{
    static char keys[16];
    char *end = keys;
    gr_input input;

    gr_keyboard_expire(keyboard, now_ms);
    keyboard->count = (size_t)(stpcpy(keyboard->bytes + keyboard->count, bytes) - keyboard->bytes);
    for (bool taken = true; taken && keyboard->count > 0;) {
        taken = gr_keyboard_take(keyboard, true, &input);
        gr_keyboard_note_stall(keyboard, taken, now_ms);
        if (input.type == GR_INPUT_KEY)
            *end++ = (char)(input.key == GR_KEY_ESCAPE ? '^' : input.key);
    }
    *end = '\0';
    return keys;
}

static const struct {
    const char *first, *first_keys;
    int64_t pause_ms;
    const char *second, *second_keys;
} parts[] = {
    {"\033[<35;", "", 2000, "6;6Ml", "l"},
    {"\033", "^", 2000, "[<35;6;6Ml", "l"},
    {"\033X", "X", 100, "l", "l"},
    {"\033P", "P", 100, "6", "6"},
    {"\033^", "^", 100, "hl", "hl"},
    {"\033_", "_", 100, "l", "l"},
    {"\033]", "]", 100, "l", "l"},
    {"\033]", "]", 2000, "2;hello.\al", "l"},
    {"\033", "^", 2000, "]2;hello.\al", "l"},
    {"\033", "^", 100, "X", "X"},
    {"\033[", "", 4000, "l", "l"},
    {"\033Xl", "", 4000, "l", "l"},
};

TEST_EACH(the_rest_of_a_sequence_is_awaited_for_a_while_and_never_obeyed, ROWS(parts))
{
    struct keyboard keyboard = {0};

    ck_assert_str_eq(keys_after(&keyboard, parts[_i].first, 1), parts[_i].first_keys);
    ck_assert_str_eq(keys_after(&keyboard, parts[_i].second, parts[_i].pause_ms),
                     parts[_i].second_keys);
}
