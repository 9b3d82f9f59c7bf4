/* Commands as words, as text mode, solutions, logs and recordings write them: "use dart 5,3". */
#ifndef RULES_COMMAND_TEXT_H
#define RULES_COMMAND_TEXT_H

#include "rules/command.h"

enum parse_result {
    PARSED_OK,
    PARSED_UNFINISHED, /* another word must follow */
    PARSED_UNKNOWN,    /* the first word is not a command */
    PARSED_BAD_ITEM,
    PARSED_BAD_DIRECTION,
    PARSED_BAD_CELL,
    PARSED_BAD_NUMBER
};

/* "e", "sw" and so on. */
const char *direction_word(gr_direction direction);
bool read_direction(const char *word, gr_direction *direction);

/* "playing", "won" or "dead". */
const char *fate_word(enum fate fate);

/* Writes a command that is about to be applied to `game`. The caller frees the text. */
char *command_write(const struct game *game, struct command command);

/* Likewise without a game, given the item that it uses, if any. */
char *command_words(struct command command, const struct item_kind *kind);

/* Reads one command, in any letter case, with one blank between its words. */
enum parse_result command_read(const struct game *game, const char *text, struct command *command);

/* "turn=0 depth=1 x=1 y=1 hp=20 state=playing ...", without a line end. The caller frees it. */
char *status_line(const struct game *game);

#endif
