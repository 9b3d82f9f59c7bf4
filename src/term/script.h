/* The script of a headless terminal. */
#ifndef TERM_SCRIPT_H
#define TERM_SCRIPT_H

#include "gridrogue/kit.h"

enum step_kind { STEP_INPUT, STEP_RESIZE, STEP_BACKGROUND, STEP_PACE, STEP_SHOW };

struct step {
    enum step_kind kind;
    gr_input input; /* what the program is given, for the first three kinds */
    union {
        gr_point size;
        gr_colour background;
        int32_t pace_ms;
    };
};

struct script {
    GR_LIST(struct step) steps;
};

/*
 * Adds a step for each word, and returns NULL. If a word is unknown, it adds none, and returns that
 * word for the caller to free.
 */
char *gr_script_add(struct script *script, const char *text);

/* Reads a size such as 80x24. False unless a canvas can have it. */
bool gr_script_parse_size(const char *word, gr_point *size);
bool gr_is_canvas_size(gr_point size);

#endif
