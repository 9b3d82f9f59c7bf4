/*
 * Readers of the map formats other than level files. level_load picks one by the file's ending,
 * and gives it a level that has the built-in kinds, the bestiary and every default. The reader
 * fills its map (see glyph_map.h) and reports any faults. level_load then counts starts, exits and
 * monsters, and frees the level if there was an error. A reader that needs UTF-8 checks for it.
 * None is given a file that is all blank.
 */
#ifndef LEVEL_IMPORT_IMPORT_H
#define LEVEL_IMPORT_IMPORT_H

#include "gridrogue/kit.h"
#include "level/level.h"

/* `walls` is the characters that are walls, or NULL to go by the drawing. */
void read_bare_rows(struct level *level, const gr_text_file *source, const char *walls,
                    gr_diagnostics *diagnostics);
void read_moving_ai(struct level *level, const gr_text_file *source, gr_diagnostics *diagnostics);
void read_maze_xml(struct level *level, const gr_text_file *source, gr_diagnostics *diagnostics);

#endif
