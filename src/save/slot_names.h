/* Which slot belongs to a level, and how a run is found again after its level has been renamed. */
#ifndef SAVE_SLOT_NAMES_H
#define SAVE_SLOT_NAMES_H

#include <stdint.h>

/* What is known of the file that a run starts from. All zero is the campaign. */
struct level_identity {
    char *path;      /* from the root */
    uint64_t digest; /* of its text, or 0 if it is not an ordinary file that can be read */
};

/* The caller frees the path. */
struct level_identity identify_level(const char *path);

/* A name for a file that stands for a path or a title, and no other. The caller frees it. */
char *unique_file_name(const char *text);

/* Each gives a path for the caller to free. `seed` is NULL unless one was chosen. */
char *slot_path(const struct level_identity *level, const uint64_t *seed);
char *puzzle_slot_path(const char *puzzle_path);

/*
 * For a level whose slot is empty: moves in a run whose own level is gone, and had the same text.
 * Failing that, gives the path of a run that may be this level's, for the caller to free, or NULL.
 */
char *find_renamed_run(const struct level_identity *level, const uint64_t *seed);

#endif
