/*
 * The files of an adventure. Each is read and parsed once, however many levels use it, and levels
 * borrow their text from it.
 */
#ifndef LEVEL_SHELF_H
#define LEVEL_SHELF_H

#include "level/ini/document.h"

enum { MAX_CHAIN = 999, MAX_SHELF_MIB = 2 * MAX_SOURCE_MIB };

struct shelf {
    size_t holders;
    bool sealed;                       /* its level came from memory, and so has no folder */
    LIST(struct document *) documents; /* all but the built-in definitions */
    struct index real_paths;
    struct document *builtins, *bestiary; /* NULL until they are asked for */
    union definition *presets;            /* for each section type, likewise */
    size_t statements, bytes;             /* spent so far */
    size_t chain;                         /* how many times `next` has been followed */
};

/* A new shelf has one holder, and the last to release it frees it. */
struct shelf *shelf_new(void);
struct shelf *shelf_hold(struct shelf *shelf);
void shelf_release(struct shelf *shelf);

/* A file, or "-", not yet parsed if it is new. Returns NULL after reporting why it cannot. */
struct document *shelf_open(struct shelf *shelf, const char *path, struct report *report);

/* Takes a source that is not from a file. */
struct document *shelf_add(struct shelf *shelf, struct source *source);

/* Both are parsed. The bestiary is NULL if the game's levels have none. */
struct document *shelf_builtins(struct shelf *shelf);
struct document *shelf_bestiary(struct shelf *shelf, struct report *report);

/*
 * Opens the file that `name`, written at `at`, means. It must be inside the folder of the file
 * `level`, links and all. Returns NULL after reporting why it cannot.
 */
struct document *shelf_open_named(struct shelf *shelf, const struct source *level, const char *name,
                                  struct location at, struct report *report);

/*
 * Counts a use of so much against the limits on an adventure, which keep a few small files from
 * multiplying into a vast one. Returns false after reporting that they are passed.
 */
bool shelf_spend(struct shelf *shelf, size_t statements, size_t bytes, struct location at,
                 struct report *report);

bool shelf_is_overspent(const struct shelf *shelf);

#endif
