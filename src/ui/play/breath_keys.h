/* The moves that cost a breath. Each key asks for a direction, and shows where the move can go. */
#ifndef UI_PLAY_BREATH_KEYS_H
#define UI_PLAY_BREATH_KEYS_H

#include "ui/play/controls.h"

void ask_to_sprint(struct play *play);
void ask_to_vault(struct play *play);
void ask_to_shove(struct play *play);
void ask_to_slam(struct play *play);

#endif
