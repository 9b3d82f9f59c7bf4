/* A menu over the game, steered by the game's keys. */
#ifndef UI_PLAY_MENU_H
#define UI_PLAY_MENU_H

#include "ui/play/controls.h"

/* False if the player chooses nothing. `verb` says what choosing does. */
bool menu_run(struct play *play, gr_menu menu, const char *verb, size_t *chosen);

/* The same, for entries that each stand for one of `cells`, which the map then points out. */
bool menu_run_on_map(struct play *play, gr_menu menu, const gr_point *cells, const char *verb,
                     size_t *chosen);

/* Entries take the letters that do not steer or close a menu, for as long as those last. */
void list_menu_letters(const gr_keymap *keys, char *letters);

#endif
