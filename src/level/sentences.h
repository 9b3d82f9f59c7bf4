/* The sentences that a game can word for itself, and the gaps in them, such as {who}. */
#ifndef LEVEL_SENTENCES_H
#define LEVEL_SENTENCES_H

#include "level/level.h"

enum sentence {
    NO_SENTENCE,
#define SENTENCE(name, id, text) SENTENCE_##name,
#include "level/sentence_list.h"
#undef SENTENCE
    SENTENCE_COUNT
};

struct sentence_info {
    const char *id, *text;
};

extern const struct sentence_info sentences[SENTENCE_COUNT];

enum gap {
    GAP_WHO,
    GAP_A_WHO,
    GAP_WHAT,
    GAP_A_WHAT,
    GAP_NAME,
    GAP_ABOUT,
    GAP_N,
    GAP_TURNS,
    GAP_WHERE,
    GAP_CELL,
    GAP_GAME,
    GAP_AUTHOR,
    GAP_LEVEL,
    GAP_FLOOR,
    GAP_TURN,
    GAP_S,
    GAP_BRACE,
    GAP_COUNT
};

/* What a gap tells of. A sentence may use any gap of a topic that its own text has. */
enum topic { TOPIC_ALWAYS, TOPIC_WHO, TOPIC_WHAT, TOPIC_AMOUNT, TOPIC_PLACE };

struct gap_info {
    const char *spelling;
    enum topic topic;
    const char *example;
};

extern const struct gap_info gaps[GAP_COUNT];

/* The gap with which a text starts, or GAP_COUNT. */
enum gap gap_at(const char *text);

/* The level's own text for a sentence, or else the program's. It may be empty. */
const char *sentence_text(const struct level *level, enum sentence sentence);

/* Reports a [message] whose id is no sentence's, or that has a gap which its sentence lacks. */
void check_message(const struct message *message, gr_diagnostics *diagnostics);

#endif
