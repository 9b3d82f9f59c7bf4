/* The answers of text mode that take no time. */
#ifndef UI_TEXT_REPORTS_H
#define UI_TEXT_REPORTS_H

#include <stdio.h>

#include "assist/navigator.h"

/* These write users' text as it is, so their output goes through gr_text_print. */
void report_map(FILE *out, struct navigator *navigator);
void report_monsters(FILE *out, struct navigator *navigator);
void report_surroundings(FILE *out, struct navigator *navigator);
void report_threats(FILE *out, struct navigator *navigator);
void report_inventory(FILE *out, struct navigator *navigator);
void report_offers(FILE *out, struct navigator *navigator);

#endif
