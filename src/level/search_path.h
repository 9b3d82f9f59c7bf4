/* Where level files are. */
#ifndef LEVEL_SEARCH_PATH_H
#define LEVEL_SEARCH_PATH_H

/* Notes where the program is, from the name by which it was run. */
void look_for_levels_beside(const char *command);

/*
 * The path of a file among the game's own levels, which are in $GRIDROGUE_LEVELS, else in levels/
 * beside the program, else where they were installed. The caller frees it.
 */
char *levels_path(const char *name);

/*
 * The path of the campaign: the game campaign/, or else the chain from campaign.ini. The caller
 * frees it.
 */
char *campaign_path(void);

#endif
