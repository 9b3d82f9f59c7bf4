/* Finds a sentence's text, and checks the text that a game gives it. */
#include "level/sentences.h"

#include <string.h>

#include "level/definitions.h"

const struct sentence_info sentences[SENTENCE_COUNT] = {
    [NO_SENTENCE] = {"", ""},
#define SENTENCE(name, id, text) [SENTENCE_##name] = {(id), (text)},
#include "level/sentence_list.h"
#undef SENTENCE
};

const struct gap_info gaps[GAP_COUNT] = {
    [GAP_WHO] = {"{who}", TOPIC_WHO, "the rat"},
    [GAP_A_WHO] = {"{a who}", TOPIC_WHO, "a rat"},
    [GAP_WHAT] = {"{what}", TOPIC_WHAT, "the dart"},
    [GAP_A_WHAT] = {"{a what}", TOPIC_WHAT, "a dart, or 3 darts"},
    [GAP_NAME] = {"{name}", TOPIC_WHAT, "dart"},
    [GAP_ABOUT] = {"{about}", TOPIC_WHAT, "its description"},
    [GAP_N] = {"{n}", TOPIC_AMOUNT, "3"},
    [GAP_TURNS] = {"{turns}", TOPIC_AMOUNT, "1 turn, or 3 turns"},
    [GAP_WHERE] = {"{where}", TOPIC_PLACE, "3 north and 1 east"},
    [GAP_CELL] = {"{cell}", TOPIC_PLACE, "12,4"},
    [GAP_GAME] = {"{game}", TOPIC_ALWAYS, "the game's title"},
    [GAP_AUTHOR] = {"{author}", TOPIC_ALWAYS, "its author"},
    [GAP_LEVEL] = {"{level}", TOPIC_ALWAYS, "the level's name"},
    [GAP_FLOOR] = {"{floor}", TOPIC_ALWAYS, "its depth"},
    [GAP_TURN] = {"{turn}", TOPIC_ALWAYS, "the turn"},
    [GAP_S] = {"{s}", TOPIC_ALWAYS, "the s of a verb, but none after a plural such as spores"},
    [GAP_BRACE] = {"{{", TOPIC_ALWAYS, "one opening brace"},
};

enum gap gap_at(const char *text)
{
    for (enum gap gap = 0; *text == '{' && gap < GAP_COUNT; gap++)
        if (strncmp(text, gaps[gap].spelling, strlen(gaps[gap].spelling)) == 0)
            return gap;
    return GAP_COUNT;
}

const char *sentence_text(const struct level *level, enum sentence sentence)
{
    const struct message *own =
        (const struct message *)definition_find(level, SECTION_MESSAGE, sentences[sentence].id);

    return own ? own->text : sentences[sentence].text;
}

static bool may_use(enum sentence sentence, enum gap gap)
{
    for (enum gap other = 0; other < GAP_COUNT; other++)
        if (gaps[other].topic == gaps[gap].topic &&
            strstr(sentences[sentence].text, gaps[other].spelling))
            return true;
    return gaps[gap].topic == TOPIC_ALWAYS;
}

static void report_gap(const struct message *message, enum sentence sentence, const char *start,
                       gr_diagnostics *diagnostics)
{
    const int length = (int)GR_MIN(strcspn(start, "}") + 1, (size_t)GR_MAX_SPELLED_SIZE);
    char *written = gr_format_text("%.*s", length, start);
    gr_spelling spelling = {.word = written};
    const char *usable[GAP_COUNT + 1] = {0};
    size_t count = 0;

    for (enum gap gap = 0; gap < GAP_S; gap++) {
        if (!may_use(sentence, gap))
            continue;
        usable[count++] = gaps[gap].spelling;
        gr_spelling_offer(&spelling, gaps[gap].spelling);
    }

    char *list = gr_join_words(usable, "and");
    gr_report_error(diagnostics, message->text_at, "the message %s has no gap \"%s\"%s",
                    message->info.id, written, spelling.hint);
    gr_report_note(diagnostics, "Its gaps are %s. For a brace, write {{.", list);
    free(list);
    free(written);
}

static void check_gaps(const struct message *message, enum sentence sentence,
                       gr_diagnostics *diagnostics)
{
    for (const char *at = message->text; at && (at = strchr(at, '{'));) {
        const enum gap gap = gap_at(at);
        if (gap == GAP_COUNT || !may_use(sentence, gap)) {
            report_gap(message, sentence, at, diagnostics);
            return;
        }
        at += strlen(gaps[gap].spelling);
    }
}

void check_message(const struct message *message, gr_diagnostics *diagnostics)
{
    gr_spelling spelling = {.word = message->info.id};

    for (enum sentence sentence = NO_SENTENCE + 1; sentence < SENTENCE_COUNT; sentence++) {
        if (strcmp(sentences[sentence].id, message->info.id) == 0) {
            check_gaps(message, sentence, diagnostics);
            return;
        }
        gr_spelling_offer(&spelling, sentences[sentence].id);
    }
    gr_report_error(diagnostics, message->info.where, "there is no message \"%s\"%s",
                    message->info.id, spelling.hint);
    gr_report_note(diagnostics, "gridrogue-level(5) lists them, under [message ID].");
}
