/* The screen on which the player chooses an upgrade. */
#ifndef UI_PLAY_UPGRADE_SCREEN_H
#define UI_PLAY_UPGRADE_SCREEN_H

#include "ui/play/controls.h"

void choose_upgrade(struct play *play);

/* Opens that menu unasked. Until the player pauses, a letter may be a step, and only selects. */
void offer_upgrades(struct play *play);

/* A heading, and the upgrades that the player has. The caller frees it. */
char *upgrades_text(const struct actor *player, const char *heading);

#endif
