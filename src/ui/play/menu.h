/* A menu over the game, steered by the game's keys. */
#ifndef UI_PLAY_MENU_H
#define UI_PLAY_MENU_H

#include "ui/play/controls.h"

/* False if the player chooses nothing. `verb` says what choosing does. */
bool menu_run(struct play *play, gr_menu menu, const char *verb, size_t *chosen);

/* What each entry of a menu stands for. Either may be NULL. */
struct menu_links {
    const gr_point *cells;      /* the map points out the selected entry's cell */
    const enum action *actions; /* an action's key chooses its entry */
};

bool menu_run_linked(struct play *play, gr_menu menu, struct menu_links links, const char *verb,
                     size_t *chosen);

/* Entries take the letters that do not steer or close a menu, for as long as those last. */
void list_menu_letters(const gr_keymap *keys, char *letters);

#endif
