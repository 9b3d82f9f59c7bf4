/* The files of an adventure, which its levels share, and the definitions that all start from. */
#ifndef LEVEL_FILE_CACHE_H
#define LEVEL_FILE_CACHE_H

#include "gridrogue/kit.h"
#include "level/ini/schema.h"

enum { MAX_CHAIN = 999 };

/* The limit for a level in a save of version 1, where every definition has all of its keys. */
enum { MAX_SPELLED_OUT_STATEMENTS = 4 * GR_MAX_STATEMENTS };

struct file_cache {
    size_t references;
    gr_level_files *files;                /* all but the built-in definitions */
    gr_ini_document *builtins, *bestiary; /* NULL until they are asked for */
    const gr_ini_document *game;          /* the game.ini that the levels belong to, or NULL */
    union definition *presets;            /* each section type's defaults, once asked for */
    struct shared_definitions *shared;    /* NULL until a level has read them */
};

/* A new file cache has one holder, and the last to release it frees it. */
struct file_cache *file_cache_new(void);
struct file_cache *file_cache_retain(struct file_cache *cache);
void file_cache_release(struct file_cache *cache);

/* Each returns a parsed document. The bestiary is NULL if the game's levels have none. */
gr_ini_document *file_cache_builtins(struct file_cache *cache);
gr_ini_document *file_cache_bestiary(struct file_cache *cache, gr_diagnostics *diagnostics);

#endif
