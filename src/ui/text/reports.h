/* The answers of text mode that take no time. */
#ifndef UI_TEXT_REPORTS_H
#define UI_TEXT_REPORTS_H

#include <stdio.h>

#include "rules/game.h"

/* These write users' text as it is, so their output goes through text_print. */
void report_status(FILE *out, const struct game *game);
void report_map(FILE *out, const struct game *game);
void report_monsters(FILE *out, const struct game *game);
void report_surroundings(FILE *out, const struct game *game);
void report_threats(FILE *out, const struct game *game);
void report_inventory(FILE *out, const struct game *game);
void report_offers(FILE *out, const struct game *game);

#endif
