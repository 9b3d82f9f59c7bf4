/* The wording of events, refusals and stops, which the screen and text mode share. */
#ifndef UI_NARRATION_H
#define UI_NARRATION_H

#include "game/pilot.h"

/* A sentence, which its receiver frees. Its text is NULL where there is nothing to say. */
struct sentence {
    char *text;
    enum colour colour;
};

struct sentence narrate_event(const struct game *game, const struct event *event);
struct sentence narrate_refusal(const struct game *game, struct command command,
                                enum refusal refusal);
struct sentence narrate_halt(const struct game *game, struct halt halt);

/* The template that narrate_refusal fills in. */
const char *refusal_template(enum refusal refusal);

/* How the run ended, in one sentence. The caller frees it. */
char *narrate_fate(const struct game *game);

#endif
