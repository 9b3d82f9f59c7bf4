/* A list to choose from, in a box over the game. */
#ifndef UI_PLAY_MENU_H
#define UI_PLAY_MENU_H

#include "gridrogue/kit.h"
#include "ui/play/controls.h"

struct menu_entry {
    const char *name, *description;
    const struct item_stack *stack; /* if it is an item, which is shown with its glyph and count */
};

struct menu {
    const char *title;
    const char *preamble; /* may be empty */
    const char *verb;     /* what choosing does */
    bool deliberate;      /* a letter only selects, since a stray key must not choose */
    GR_LIST(struct menu_entry) entries;
};

/* False if the player chooses nothing. Either way, it frees the entries. */
bool menu_run(struct play *play, struct menu *menu, size_t *chosen);

#endif
