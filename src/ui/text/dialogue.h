/* The state of a game in text mode, and the reading of its words and places. */
#ifndef UI_TEXT_DIALOGUE_H
#define UI_TEXT_DIALOGUE_H

#include "ui/session.h"
#include "ui/text/hunt_reports.h"

enum { LONGEST_WORD = 1024 };

struct dialogue {
    struct session *session;
    FILE *in;
    char word[LONGEST_WORD + 1];
    size_t faults;
    bool typed;      /* by a person, for whom a line is a whole request */
    bool line_ended; /* right after the last word */
    bool over;
    struct hunt_told told;
    destination_list places; /* as they were last numbered on this floor */
};

/* Reads the next word, or ends the dialogue. A word without an end is not text, and ends it too. */
bool read_word(struct dialogue *dialogue);

/* Skips the rest of a typed line: all of it, or only blanks. Says whether the line has ended. */
bool skip_typed(struct dialogue *dialogue, bool words_too);

/* Reads the word that a command needs. A person who left it out is told what was `expected`. */
bool read_argument(struct dialogue *dialogue, const char *expected);

/* Says that the last word is not what was expected, and drops the rest of a typed line. */
void reject_word(struct dialogue *dialogue, const char *expected);

/* Says whether the floor has a direction, and if not tells the player so. */
bool is_direction_here(struct dialogue *dialogue, gr_direction direction);

/* Reads X,Y, or a word that stands for a place. */
bool read_destination(struct dialogue *dialogue, struct destination *place);

/* Likewise, and leaves X,Y as the last word. */
bool read_place(struct dialogue *dialogue, gr_point *cell);

#endif
