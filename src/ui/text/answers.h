/* Prints text mode's reports, and chooses those that follow a command unasked. */
#ifndef UI_TEXT_ANSWERS_H
#define UI_TEXT_ANSWERS_H

#include "ui/text/dialogue.h"

/* Closes the buffer, and prints it line by line. */
void print_buffer(struct dialogue *dialogue, gr_strbuf *buffer);

void answer(struct dialogue *dialogue, void (*report)(FILE *out, struct navigator *navigator));

void report_story(FILE *out, struct navigator *navigator);

/* Numbers the places afresh, and tells them. */
void list_places(struct dialogue *dialogue);

/* Tells what a glance at the screen would show after a command. */
void tell_outcome(struct dialogue *dialogue, int32_t hp_before);

#endif
