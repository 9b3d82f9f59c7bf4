/* The wording of notices, refusals and stops, which the screen and text mode share. */
#ifndef UI_WORDS_NARRATION_H
#define UI_WORDS_NARRATION_H

#include "assist/autopilot.h"
#include "gridrogue/kit.h"
#include "ui/words/phrases.h"

/* The title of the game and its author, if it has a title. */
gr_sentence narrate_title(const struct game *game);

/* Words one of the game's notices, and any after it that go in one sentence. Moves past them. */
gr_sentence narrate_notices(const struct game *game, size_t *next, enum bearings bearings);

/* A warning, if the player's health has just become low. */
gr_sentence narrate_wounds(const struct game *game, int32_t hp_before);

gr_sentence narrate_refusal(const struct game *game, struct command command, enum refusal refusal);
gr_sentence narrate_stop(const struct game *game, const struct autopilot *autopilot,
                         enum bearings bearings);

bool is_low_health(const struct actor *player, int32_t hp);

/* The sentence that tells of a refusal. */
enum sentence refusal_sentence(enum refusal refusal);

/* How the run ended, in one sentence, which a game may leave empty. The caller frees it. */
char *narrate_fate(const struct game *game);

gr_sentence ask_about_fatal_step(const struct kind_info *killer);

#endif
