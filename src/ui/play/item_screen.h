/* The screens on which the player uses an item, and chooses an upgrade. */
#ifndef UI_PLAY_ITEM_SCREEN_H
#define UI_PLAY_ITEM_SCREEN_H

#include "ui/play/controls.h"

void show_inventory(struct play *play);
void choose_upgrade(struct play *play);

#endif
