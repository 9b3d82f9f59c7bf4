/* A game is a folder whose game.ini has a [game] section. */
#ifndef LEVEL_GAME_FOLDER_H
#define LEVEL_GAME_FOLDER_H

#include "level/file_cache.h"

/*
 * Opens the level that a path means: the first of a game, for its folder or its game.ini, and
 * otherwise the file itself. If that is in a game's folder, the cache then has the game. Returns
 * NULL after reporting why it cannot.
 */
gr_ini_document *open_level_file(struct file_cache *cache, const char *path,
                                 gr_diagnostics *diagnostics);

/* The first level of the cache's game, or NULL after reporting why it cannot be opened. */
gr_ini_document *open_game_start(struct file_cache *cache, gr_diagnostics *diagnostics);

/* Whether a folder is a game. */
bool is_game_folder(const char *folder);

/* The game.ini of a folder that has one, or else a copy of the path. The caller frees it. */
char *path_of_game(const char *path);

/* An entry of [game], or else of [level], or NULL. */
const gr_ini_entry *game_setting(const gr_ini_document *game, const char *key);

/*
 * Opens a level that another names at `at`. It must lie within the game's folder or, without a
 * game, that of `from`. Returns NULL after reporting why it cannot.
 */
gr_ini_document *open_linked_level(struct file_cache *cache, const gr_ini_document *from,
                                   const char *name, gr_location at, gr_diagnostics *diagnostics);

#endif
