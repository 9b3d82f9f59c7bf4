/* A question whose answer is yes or no. Whatever is not a clear yes is no. */
#ifndef UI_QUESTION_H
#define UI_QUESTION_H

#include "ui/terminal.h"

bool ask_on_screen(struct terminal *terminal, const char *question);

/* Asks on standard output, and reads a line. */
bool ask_in_words(const char *question);

#endif
