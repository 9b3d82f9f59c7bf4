/* Decoding what terminals send. */
#include "term/decode.h"

#include "support/test.h"

static const struct {
    const char *bytes;
    gr_input input;
} sequences[] = {
    {"o", {GR_INPUT_KEY, .key = 'o'}},
    {"地", {GR_INPUT_KEY, .key = U'地'}},
    {"\n", {GR_INPUT_KEY, .key = GR_KEY_ENTER}},
    {"\033[A", {GR_INPUT_KEY, .key = GR_KEY_UP}},
    {"\033OD", {GR_INPUT_KEY, .key = GR_KEY_LEFT}},
    {"\033[1~", {GR_INPUT_KEY, .key = GR_KEY_HOME}},
    {"\033[6~", {GR_INPUT_KEY, .key = GR_KEY_PAGE_DOWN}},
    {"\033[E", {GR_INPUT_KEY, .key = GR_KEY_CENTRE}},
    {"\033[G", {GR_INPUT_KEY, .key = GR_KEY_CENTRE}},
    {"\033[1;2C", {GR_INPUT_KEY, .key = GR_KEY_RIGHT | GR_KEY_SHIFT}},
    {"\033[5;2~", {GR_INPUT_KEY, .key = GR_KEY_PAGE_UP | GR_KEY_SHIFT}},
    {"\033Oq", {GR_INPUT_KEY, .key = '1'}},
    {"\033Ok", {GR_INPUT_KEY, .key = '+'}},
    {"\033OM", {GR_INPUT_KEY, .key = GR_KEY_ENTER}},
    {"\033[<35;300;7M", {GR_INPUT_HOVER, .at = {299, 6}}},
    {"\033[<0;1;2M", {GR_INPUT_CLICK, .at = {0, 1}, GR_BUTTON_LEFT}},
    {"\033[<64;1;1M", {GR_INPUT_WHEEL, .wheel = -1}},
    {"\033[M qq", {GR_INPUT_CLICK, .at = {80, 80}, GR_BUTTON_LEFT}},
    {"\033[<0;1;2m", {GR_INPUT_RELEASE, .at = {0, 1}, GR_BUTTON_LEFT}},
    {"\033[M#!!", {.type = GR_INPUT_RELEASE}},
    {"\033[<1;1;1M", {GR_INPUT_CLICK, .button = GR_BUTTON_MIDDLE}},
    {"\033[<18;1;1M", {GR_INPUT_CLICK, GR_KEY_CTRL, .button = GR_BUTTON_RIGHT}},
    {"\033[<129;1;1M", {GR_INPUT_CLICK, .button = GR_BUTTON_FORWARD}},
    {"\033[<32;1;1M", {GR_INPUT_HOVER, .button = GR_BUTTON_LEFT}},
    {"\033[1;5A", {GR_INPUT_KEY, .key = GR_KEY_UP | GR_KEY_CTRL}},
    {"\033[3;8~", {GR_INPUT_KEY, .key = GR_KEY_DELETE | GR_KEY_MODIFIERS}},
    {"\033OP", {GR_INPUT_KEY, .key = GR_KEY_F1}},
    {"\033[[B", {GR_INPUT_KEY, .key = GR_KEY_F1 + 1}},
    {"\033[24~", {GR_INPUT_KEY, .key = GR_KEY_F12}},
    {"\030", {GR_INPUT_KEY, .key = 'x' | GR_KEY_CTRL}},
    {"\033q", {GR_INPUT_KEY, .key = 'q' | GR_KEY_ALT}},
    {"\033\030", {GR_INPUT_KEY, .key = 'x' | GR_KEY_CTRL | GR_KEY_ALT}},
    {"\033[<66;1;1M", {GR_INPUT_NONE}},          /* a wheel tilted sideways */
    {"\033[12;40R", {GR_INPUT_NONE}},            /* a reply about the cursor */
    {"\033[7$", {GR_INPUT_NONE}},                /* Shift-Home in rxvt */
    {"\033[?2026;2$y", {GR_INPUT_NONE}},         /* a reply about a mode */
    {"\033]11;rgb:00/00/00\a", {GR_INPUT_NONE}}, /* one about a colour */
    {"\033P>|xterm\033\\", {GR_INPUT_NONE}},     /* one about a version */
    {"\033[99999999999999;1;1;1q", {GR_INPUT_NONE}},
};

TEST_EACH(a_sequence_is_taken_whole_and_only_once_it_is_whole, ROWS(sequences))
{
    const gr_input *expected = &sequences[_i].input;
    const size_t length = strlen(sequences[_i].bytes);
    gr_input input;
    char bytes[64];

    stpcpy(stpcpy(bytes, sequences[_i].bytes), "q");
    for (size_t part = 0; part < length; part++)
        ck_assert_uint_eq(gr_input_decode(bytes, part, false, &input), 0);
    ck_assert_uint_eq(gr_input_decode(bytes, length + 1, false, &input), length);
    ck_assert_int_eq(input.type, expected->type);
    ck_assert_uint_eq(input.key, expected->key);
    ck_assert_int_eq(input.button, expected->button);
    ck_assert_int_eq(input.wheel, expected->wheel);
    assert_point(input.at, expected->at.x, expected->at.y);
}

TEST(escape_is_a_key_when_nothing_follows_it)
{
    gr_input input;

    ck_assert_uint_eq(gr_input_decode("\033", 1, true, &input), 1);
    ck_assert_uint_eq(input.key, GR_KEY_ESCAPE);
    ck_assert_uint_eq(gr_input_decode("\033\033[A", 4, false, &input), 1);
    ck_assert_uint_eq(input.key, GR_KEY_ESCAPE);
    ck_assert_uint_eq(gr_input_decode("\033[1;", 4, true, &input), 0);
}

TEST_EACH(any_bytes_are_used_up, 10)
{
    static const char alphabet[] = "\033\033\033[[O]<;;19M~$A\\\a\xe5\x9c\xff";
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);
    char bytes[2000];
    gr_input input;

    for (size_t i = 0; i < sizeof bytes; i++)
        bytes[i] = alphabet[gr_rng_below(&rng, sizeof alphabet)];
    for (size_t at = 0; at < sizeof bytes; at++) {
        const size_t length = gr_input_decode(bytes + at, sizeof bytes - at, true, &input);

        const bool may_be_unfinished = bytes[at] == GR_KEY_ESCAPE && sizeof bytes - at < 100;

        require((length > 0 || may_be_unfinished) && length <= sizeof bytes - at,
                "took %zu bytes at %zu", length, at);
    }
}
