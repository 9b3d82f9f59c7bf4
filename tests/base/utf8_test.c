/* UTF-8 text, the index and the nearest spelling. */
#include "gridrogue/kit.h"

#include <locale.h>
#include <string.h>

#include "support/test.h"

TEST(every_character_decodes_as_it_was_encoded)
{
    for (uint32_t character = 1; character < GR_NOT_A_CHARACTER; character++) {
        const gr_utf8_bytes encoded = gr_utf8_encode(character);
        const char *text = encoded.bytes;
        if (character >= 0xD800 && character <= 0xDFFF)
            require(gr_utf8_next(&text) == GR_NOT_A_CHARACTER, "surrogate %X passed", character);
        else
            require(gr_utf8_next(&text) == character && !*text, "%X came back changed", character);
    }
}

static const char *const malformed[] = {"\x80",         "\xC0\xAF",         "\xE2\x82",
                                        "\xE0\x80\xAF", "\xF4\x90\x80\x80", "\xFF"};

TEST_EACH(a_malformed_character_is_passed_a_byte_at_a_time, ROWS(malformed))
{
    const char *text = malformed[_i];

    ck_assert_uint_eq(gr_utf8_next(&text), GR_NOT_A_CHARACTER);
    ck_assert_ptr_eq(text, malformed[_i] + 1);
}

TEST(width_and_case_do_not_depend_on_the_locale)
{
    char word[] = "ÉCU_Дом";

    setlocale(LC_ALL, "C");
    ck_assert_uint_eq(gr_text_width("a洞窟e\xCC\x81"), 6);
    gr_text_lower(word);
    ck_assert_str_eq(word, "écu_дом");
}

TEST(printable_text_holds_no_control_character)
{
    char *safe = gr_text_printable("a\033[2J\tb\xC2\x9B\xFF\n洞");

    ck_assert_str_eq(safe, "a?[2J b???洞");
    free(safe);
}

static const struct {
    const char *word, *nearest;
} slips[] = {{"sihgt", "sight"}, {"MOVE", "moves"}, {"nmae", "name"}, {"colour", NULL}};

TEST_EACH(only_a_near_spelling_is_suggested, ROWS(slips))
{
    static const char *const words[] = {"size", "sight", "moves", "name"};
    gr_spelling spelling = {.word = slips[_i].word};

    for (size_t i = 0; i < ROWS(words); i++)
        gr_spelling_offer(&spelling, words[i]);
    ck_assert_pstr_eq(spelling.nearest, slips[_i].nearest);
}

TEST(an_index_finds_the_last_number_put_under_each_word)
{
    enum { WORDS = 1000 };
    static char words[WORDS][8];
    gr_table index = {0};
    uint32_t number;

    for (uint32_t i = 0; i < 2 * WORDS; i++) {
        snprintf(words[i % WORDS], sizeof *words, "w%u", i % WORDS);
        *gr_table_entry(&index, gr_text_key(words[i % WORDS])) = i;
    }
    for (uint32_t i = 0; i < WORDS; i++)
        require(gr_table_find(&index, gr_text_key(words[i]), &number) && number == WORDS + i,
                "lost %s", words[i]);
    ck_assert(!gr_table_find(&index, gr_text_key("w"), &number));
    gr_table_free(&index);
}
