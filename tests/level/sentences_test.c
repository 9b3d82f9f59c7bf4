/* The sentences that a [message] can replace, and their list in the manual. */
#include "level/sentences.h"

#include <string.h>

#include "support/manual.h"
#include "support/program.h"
#include "support/test.h"
#include "support/test_game.h"

/* mdoc wants each sentence of text to start a line, and no line to be long. */
static void write_text(FILE *out, const char *text)
{
    enum { LONGEST = 78 };

    while (*text) {
        const char *stop = strstr(text, ". ");
        size_t length = stop ? (size_t)(stop + 1 - text) : strlen(text);
        while (length > LONGEST || (text[length] && text[length] != ' '))
            length--;
        fprintf(out, "%.*s\n", (int)length, text);
        text += length + (text[length] == ' ');
    }
}

TEST(the_manual_lists_every_gap_and_every_sentence)
{
    gr_strbuf buffer;
    FILE *out = gr_strbuf_open(&buffer);

    fputs(".Pp\nThe text may have these gaps, which are filled in as it is told:\n"
          ".Bl -tag -width description -compact\n",
          out);
    for (enum gap gap = 0; gap < GAP_COUNT; gap++)
        fprintf(out, ".It Li \"%s\"\n%s%s\n", gaps[gap].spelling, gaps[gap].example,
                gaps[gap].topic == TOPIC_ALWAYS ? ", in any message" : "");
    fputs(
        ".El\n.Pp\nA message may use the gaps that the program's sentence has, and any other that\n"
        "tells of the same creature, thing or place.\nThese are the ids and their sentences:\n"
        ".Bl -tag -width refused_nothing_to_vault -compact\n",
        out);
    for (enum sentence sentence = NO_SENTENCE + 1; sentence < SENTENCE_COUNT; sentence++) {
        fprintf(out, ".It Cm %s\n", sentences[sentence].id);
        write_text(out, sentences[sentence].text);
    }
    fputs(".El\n", out);
    assert_manual_part("gridrogue-level.5", "sentences", gr_strbuf_close(&buffer));
    free(buffer.text);
}

TEST(each_sentence_has_an_id_of_its_own_and_only_real_gaps)
{
    for (enum sentence sentence = NO_SENTENCE + 1; sentence < SENTENCE_COUNT; sentence++) {
        const struct message message = {{.id = sentences[sentence].id},
                                        .text = sentences[sentence].text};
        gr_diagnostics diagnostics = {0};

        check_message(&message, &diagnostics);
        require(diagnostics.errors == 0, "%s has a bad gap", message.info.id);
        for (enum sentence other = 0; other < sentence; other++)
            require(strcmp(sentences[other].id, message.info.id) != 0, "two are %s",
                    message.info.id);
    }
}

static const struct {
    const char *sections, *error;
} faults[] = {
    {"[message rouzed]\ntext = Hm.\n",
     "error: there is no message \"rouzed\"; did you mean \"roused\"?"},
    {"[message hit]\ntext = You slap {woh}.\n",
     "a.ini:2:8: error: the message hit has no gap \"{woh}\"; did you mean \"{who}\"?"},
    {"[message roused]\ntext = {who} wakes.\n", "has no gap \"{who}\""},
    {"[message hit]\ntext = You slap {who\n", "has no gap \"{who\""},
    {"[message hit]\ntext = {\n", "For a brace, write {{."},
};

TEST_EACH(an_unknown_id_or_gap_is_an_error_in_check_and_in_play, ROWS(faults))
{
    write_level("a.ini", faults[_i].sections, "@.>\n");
    assert_contains(gridrogue("", "check", "a.ini").err, faults[_i].error);

    const struct outcome played = gridrogue("", "play", "--text", "a.ini");
    assert_contains(played.err, faults[_i].error);
    ck_assert_int_ne(played.status, 0);
}
