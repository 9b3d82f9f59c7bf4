/* Loads a level file and its includes into the caller's structs. */
#ifndef GRIDROGUE_KIT_LEVEL_FILES_H
#define GRIDROGUE_KIT_LEVEL_FILES_H

#include "gridrogue/kit/document.h"

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/* These limits keep a few small files from multiplying into a vast level. */
enum {
    GR_MAX_INCLUDES = 100,
    GR_MAX_LOADED_MIB = 2 * GR_MAX_SOURCE_MIB,
    GR_MAX_STATEMENTS = 2000000 /* sections, keys and rows */
};

/* The files that were read for one or more levels, and all the memory that the levels point at. */
typedef struct gr_level_files gr_level_files;

/*
 * Fills `level`, a struct of `size` bytes, from the file at `path` and those that it includes.
 * Reports every fault that it finds. If any was more than a warning, it returns NULL and leaves the
 * level as it was. Otherwise the level's texts, rows and lists last until the result is freed.
 */
gr_level_files *gr_level_load(const gr_ini_schema *schema, const char *path, void *level,
                              size_t size, gr_diagnostics *diagnostics);

/* It accepts NULL. */
void gr_level_files_free(gr_level_files *files);

/* Gives the files a block from malloc to free, and returns it. */
void *gr_level_files_keep(gr_level_files *files, void *block);

/* A checksum of the files' text. As the name of a save, it gives an edited level a new game. */
typedef struct gr_digest_text {
    char text[sizeof "0123456789abcdef"];
} gr_digest_text;
gr_digest_text gr_level_files_digest(const gr_level_files *files);

/* The glyph at a cell, or 0 outside the rows. */
uint32_t gr_rows_glyph(const gr_rows *rows, gr_point cell);

/*
 * The element that a cell's glyph stands for, where the rows' key has a `legend`. It is NULL
 * outside the rows, or if the element's type of section has no bit in `sections`.
 */
const void *gr_rows_lookup(const gr_rows *rows, gr_point cell, unsigned sections);

/* Where a cell was written, for a message. Outside the rows, it is nowhere. */
gr_location gr_rows_locate(const gr_rows *rows, gr_point cell);

/* ---- Reloading. What fails leaves the reason in errno. ----------------------------------------
 */

typedef struct gr_file_watch gr_file_watch;

/* It is NULL if files cannot be watched. Freeing accepts NULL. */
gr_file_watch *gr_file_watch_new(void);
void gr_file_watch_free(gr_file_watch *watch);

/* Watches these files instead of those before, and borrows nothing. False if any is missed. */
bool gr_file_watch_follow(gr_file_watch *watch, const gr_level_files *files);

/* A descriptor for the terminal or poll to wait on. It is readable when there may be a change. */
int gr_file_watch_descriptor(const gr_file_watch *watch);

/*
 * Whether a watched file has been saved since the last call. It never waits. Any file in their
 * folders that matches `pattern` counts too, unless that is NULL: after a load has failed, "*.ini"
 * notices an include that is new.
 */
bool gr_file_watch_changed(gr_file_watch *watch, const char *pattern);

/* ---- The steps of loading, for a game whose levels share files or are kept in saves -----------
 */

typedef enum {
    GR_FROM_FILES,
    GR_FROM_TEXT, /* the first document is from memory, so it has no folder and includes nothing */
    GR_FROM_SAVE  /* all are copies of files, among which only the links lead */
} gr_file_origin;

/* A name in one document that means another. Both are given by number. */
typedef struct gr_file_link {
    const char *name;
    uint32_t from, to;
} gr_file_link;

typedef GR_LIST(const gr_ini_document *) gr_document_list;

/* Each file is read and parsed once, however many levels use it. */
struct gr_level_files {
    const gr_ini_schema *schema;
    gr_file_origin origin;  /* the caller may set these three before it adds a file */
    size_t most_statements; /* GR_MAX_STATEMENTS at first */
    const char *limit_note; /* follows the message that a limit is passed, or is NULL */
    GR_LIST(gr_ini_document *) documents;
    GR_LIST(gr_file_link) links;

    /* The rest is the kit's own. */
    gr_table links_by_key, documents_by_real_path;
    GR_LIST(void *) blocks;
    size_t statements, bytes; /* charged so far */
};

gr_level_files *gr_level_files_new(const gr_ini_schema *schema);

/* A file, or "-", not yet parsed if it is new. Returns NULL after reporting why it cannot. */
gr_ini_document *gr_level_files_open(gr_level_files *files, const char *path,
                                     gr_diagnostics *diagnostics);

/*
 * Likewise for the file that `name`, written at `at`, means. It must be inside the folder of the
 * file `level`, symbolic links and all.
 */
gr_ini_document *gr_level_files_open_named(gr_level_files *files, const gr_text_file *level,
                                           const char *name, gr_location at,
                                           gr_diagnostics *diagnostics);

/* Takes a source that is not from a file. */
gr_ini_document *gr_level_files_add(gr_level_files *files, gr_text_file *source);

/* The number of the document that has a source, which must be one of these files. */
uint32_t gr_level_files_number(const gr_level_files *files, const gr_text_file *source);

/* Notes a link, unless it is known. The name is copied. */
void gr_level_files_link(gr_level_files *files, gr_file_link link);

/*
 * Adds to `list` each file that a parsed document includes and that is not there yet, parsed and
 * after its own includes, and then the document. Returns false after reporting that one cannot be
 * included, or that a limit is passed. To read on would then give messages that mislead.
 */
bool gr_level_files_gather(gr_level_files *files, const gr_ini_document *document,
                           gr_document_list *list, gr_diagnostics *diagnostics);

/* The first section that would mean nothing if the document were included, or NULL. */
const gr_ini_section *gr_document_local_section(const gr_ini_document *document);

/* Counts a use of so much against the limits. Returns false after reporting that one is passed. */
bool gr_level_files_charge(gr_level_files *files, size_t statements, size_t bytes, gr_location at,
                           gr_diagnostics *diagnostics);

bool gr_level_files_over_limit(const gr_level_files *files);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
