/* Runs the real program, as a script would. */
#ifndef TESTS_SUPPORT_PROGRAM_H
#define TESTS_SUPPORT_PROGRAM_H

#include "support/program.h"

#define PROGRAM BUILD_DIR "/gridrogue"

struct outcome {
    int status; /* the exit status, or 128 and the signal */
    const char *out, *err;
};

/* Runs `argv`, which ends with NULL, with `input` as its standard input. */
struct outcome run_command(const char *input, const char *const *argv);

/* gridrogue("e e status", "play", "--text", "level.ini") */
#define gridrogue(input, ...)                                                                      \
    run_command((input), (const char *const[]){(PROGRAM), __VA_ARGS__, NULL})

/* Runs a line of shell, in which $GRIDROGUE is the program and $SOURCE the source tree. */
struct outcome shell(const char *line);

#endif
