/* Loads a level from a file of any format. */
#ifndef LEVEL_LOAD_H
#define LEVEL_LOAD_H

#include "gridrogue/kit.h"
#include "level/level.h"

struct file_cache;

/* What a caller cannot do without. Each that is lacking is an error. */
enum needs {
    NEED_NOTHING = 0, /* a file of definitions alone will do */
    NEED_FLOOR = 1,   /* a map, or `generate` */
    NEED_START = 2,   /* a start in its map, if it has a map */
    NEED_EXIT = 4,    /* an exit in its map, if it has a map */
    NEED_TO_PASS_CHECK = NEED_START | NEED_EXIT,
    NEED_TO_PLAY = NEED_FLOOR | NEED_TO_PASS_CHECK
};

/*
 * Loads one level, and follows none of its exits. The file's ending tells its format; without a
 * known one, as for "-", its first lines do. Reports every problem that it finds, and returns NULL
 * if any was more than a warning. `needs` is of enum needs.
 */
struct level *level_load(const char *path, unsigned needs, gr_diagnostics *diagnostics);

/*
 * Loads a level from text, which it copies. `name` is for messages, and its ending tells the
 * format. No file is read but the bestiary, unless the text declines it, so `include` is an error.
 */
struct level *level_load_text(const char *name, const char *text, size_t size, unsigned needs,
                              gr_diagnostics *diagnostics);

/* Loads a level from a document of a file cache. */
struct level *level_load_document(struct file_cache *cache, gr_ini_document *document,
                                  unsigned needs, gr_diagnostics *diagnostics);

/*
 * These are level_load and level_load_document for a .txt map whose wall characters are listed in
 * `walls`. With NULL, the walls are guessed.
 */
struct level *level_load_with_walls(const char *path, const char *walls, unsigned needs,
                                    gr_diagnostics *diagnostics);
struct level *level_load_document_with_walls(struct file_cache *cache, gr_ini_document *document,
                                             const char *walls, unsigned needs,
                                             gr_diagnostics *diagnostics);

/* Reports a start or an exit that the level's map lacks, if it has a map. */
void level_check_endpoints(const struct level *level, gr_diagnostics *diagnostics);

/* The files read for a level and the rest of its adventure, the bestiary too. */
const gr_level_files *level_files(const struct level *level);

#endif
