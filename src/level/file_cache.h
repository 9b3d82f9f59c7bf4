/*
 * The files of an adventure. Each is read and parsed once, however many levels use it, and levels
 * borrow their text from it.
 */
#ifndef LEVEL_FILE_CACHE_H
#define LEVEL_FILE_CACHE_H

#include "gridrogue/kit.h"
#include "level/ini/schema.h"

enum { MAX_CHAIN = 999, MAX_LOADED_MIB = 2 * GR_MAX_SOURCE_MIB };

/* The most sections, keys, rows and listed ids, over all the files of an adventure. */
enum { MAX_STATEMENTS = 2000000 };

/* Likewise for a level in a save of version 1, where every definition has all of its keys. */
enum { MAX_SPELLED_OUT_STATEMENTS = 4 * MAX_STATEMENTS };

enum file_origin {
    FROM_FILES,
    FROM_TEXT, /* one level from memory, which has no folder */
    FROM_SAVE  /* copies of files, among which only the links lead */
};

/* A name in one document that means another. Both are given by number. */
struct file_link {
    char *key; /* the first one's number, a slash, and the name */
    const char *name;
    uint32_t from, to;
};

struct file_cache {
    size_t references;
    enum file_origin origin;
    GR_LIST(gr_ini_document *) documents; /* all but the built-in definitions */
    GR_LIST(struct file_link) links;
    gr_table links_by_key;
    GR_LIST(char *) real_paths;
    gr_table by_real_path;                /* the numbers of the documents that are from files */
    gr_ini_document *builtins, *bestiary; /* NULL until they are asked for */
    union definition *presets;            /* for each section type, likewise */
    size_t statements, bytes;             /* spent so far */
};

/* A new file cache has one holder, and the last to release it frees it. */
struct file_cache *file_cache_new(void);
struct file_cache *file_cache_retain(struct file_cache *cache);
void file_cache_release(struct file_cache *cache);

/* A file, or "-", not yet parsed if it is new. Returns NULL after reporting why it cannot. */
gr_ini_document *file_cache_open(struct file_cache *cache, const char *path,
                                 gr_diagnostics *diagnostics);

/* Takes a source that is not from a file. */
gr_ini_document *file_cache_add(struct file_cache *cache, gr_text_file *source);

/* The number of the document that has a source. */
uint32_t file_cache_number(const struct file_cache *cache, const gr_text_file *source);

/* Notes a link, unless it is known. */
void file_cache_link(struct file_cache *cache, uint32_t from, const char *name, uint32_t to);

/* Both are parsed. The bestiary is NULL if the game's levels have none. */
gr_ini_document *file_cache_builtins(struct file_cache *cache);
gr_ini_document *file_cache_bestiary(struct file_cache *cache, gr_diagnostics *diagnostics);

/*
 * Opens the file that `name`, written at `at`, means. It must be inside the folder of the file
 * `level`, links and all. Returns NULL after reporting why it cannot.
 */
gr_ini_document *file_cache_open_named(struct file_cache *cache, const gr_text_file *level,
                                       const char *name, gr_location at,
                                       gr_diagnostics *diagnostics);

/*
 * Counts a use of so much against the limits on an adventure, which keep a few small files from
 * multiplying into a vast one. Returns false after reporting that they are passed.
 */
bool file_cache_charge(struct file_cache *cache, size_t statements, size_t bytes, gr_location at,
                       gr_diagnostics *diagnostics);

bool file_cache_is_over_limit(const struct file_cache *cache);

#endif
