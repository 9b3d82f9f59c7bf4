/* The keys that use an item: from the inventory, or again. */
#ifndef UI_PLAY_ITEM_SCREEN_H
#define UI_PLAY_ITEM_SCREEN_H

#include "ui/play/controls.h"

void show_inventory(struct play *play);

/* Uses the item in a slot, or starts to aim it. */
void use_item(struct play *play, size_t slot);

/* Throws another of the item that was last thrown, at the nearest foe. */
void throw_again(struct play *play);

#endif
