/* The moves that cost a breath. Each key asks for a direction, and shows where the move can go. */
#ifndef UI_PLAY_BREATH_KEYS_H
#define UI_PLAY_BREATH_KEYS_H

#include "ui/play/controls.h"

void ask_to_sprint(struct play *play);
void ask_to_vault(struct play *play);
void ask_to_shove(struct play *play);
void ask_to_slam(struct play *play);

/*
 * Where no way will do, none is asked for. A direction that was typed with the key must not then
 * become a step, so this says whether an action is such a one, and tells the player if so.
 */
bool is_unasked_direction(struct play *play, enum action action);

#endif
