/* A level's slot is named after its path, and its save says which level that was. */
#include "save/slot_names.h"

#include <dirent.h>
#include <fnmatch.h>
#include <inttypes.h>
#include <limits.h>
#include <sys/stat.h>

#include "gridrogue/kit.h"
#include "save/snapshot.h"

enum { DIGEST_DIGITS = 16, LONGEST_START = 4 * PATH_MAX };

/* Only the folder is resolved, so that a run outlives its level's file. */
struct level_identity identify_level(const char *path)
{
    char *folder = gr_path_beside(path, "."), *resolved = realpath(folder, NULL);
    struct level_identity level = {
        .path = gr_format_text("%s/%s", resolved ? resolved : folder, gr_file_name(path))};
    gr_text_file *source = strcmp(path, "-") != 0 && S_ISREG(gr_file_status(path).mode)
                               ? gr_text_file_read(path, &(gr_diagnostics){0})
                               : NULL;

    if (source)
        level.digest = gr_digest_lines(source->text, source->text + source->size);
    gr_text_file_free(source);
    free(folder);
    free(resolved);
    return level;
}

/* Frees `name`. */
static char *path_of_slot(char *name, const uint64_t *seed)
{
    char *file = seed ? gr_format_text("saves/%s-seed-%" PRIu64 ".save", name, *seed)
                      : gr_format_text("saves/%s.save", name);
    char *path = gr_state_path(file);

    free(name);
    free(file);
    return path;
}

/* A stem alone would do for many texts, such as all that are not in Latin letters. */
char *unique_file_name(const char *text)
{
    char *stem = gr_file_stem(gr_file_name(text));
    char *name = gr_format_text("%s-%016" PRIx64, stem, gr_digest_lines(text, text + strlen(text)));

    free(stem);
    return name;
}

char *slot_path(const struct level_identity *level, const uint64_t *seed)
{
    return path_of_slot(level->path ? unique_file_name(level->path) : gr_copy_text("campaign"),
                        seed);
}

char *puzzle_slot_path(const char *puzzle_path)
{
    char *name = unique_file_name(gr_file_name(puzzle_path));
    char *path = path_of_slot(gr_format_text("puzzle-%s", name), NULL);

    free(name);
    return path;
}

/* ---- Renamed levels -------------------------------------------------------------------------- */

enum likeness { UNRELATED, MAY_BE_RENAMED, RENAMED };

static bool share_folder_or_name(const char *a, const char *b)
{
    const size_t folder = (size_t)(gr_file_name(a) - a);

    return strcmp(gr_file_name(a), gr_file_name(b)) == 0 ||
           (folder == (size_t)(gr_file_name(b) - b) && strncmp(a, b, folder) == 0);
}

/* Whether two slots differ only in their digests, and so are for one file name and one seed. */
static bool differ_in_digest(const char *a, const char *b)
{
    size_t first = 0, end = strlen(a);

    if (strlen(b) != end)
        return false;
    while (first < end && a[first] == b[first])
        first++;
    while (end > first && a[end - 1] == b[end - 1])
        end--;
    return end - first <= DIGEST_DIGITS && end - first > DIGEST_DIGITS / 2;
}

/* Compares a level with the one that a run started from, which was at `old_path`. */
static enum likeness compare_levels(const struct level_identity *level, const char *old_path,
                                    uint64_t old_digest)
{
    const bool has_same_text = old_digest == level->digest;

    if (!gr_file_status(old_path).mode) {
        if (has_same_text)
            return RENAMED;
        return share_folder_or_name(old_path, level->path) ? MAY_BE_RENAMED : UNRELATED;
    }
    if (!has_same_text)
        return UNRELATED;

    /* Unless this level is a copy of the old one, another has taken the old name. */
    const struct level_identity now_there = identify_level(old_path);
    free(now_there.path);
    return now_there.digest == level->digest ? UNRELATED : MAY_BE_RENAMED;
}

/* A save of version 1 does not say where its level was, so only the slot's name can tell. */
static enum likeness compare_run(const struct level_identity *level, const uint64_t *seed,
                                 const char *save, const struct run_info *info)
{
    char *old_path = gr_copy_text(info->level_path ? info->level_path : level->path);
    char *slot = slot_path(&(struct level_identity){.path = old_path}, seed);
    enum likeness likeness = UNRELATED;

    if (!info->level_path)
        likeness = differ_in_digest(save, slot) ? MAY_BE_RENAMED : UNRELATED;
    else if (strcmp(save, slot) == 0)
        likeness = compare_levels(level, old_path, info->level_digest);
    free(old_path);
    free(slot);
    return likeness;
}

static enum likeness compare_save(const struct level_identity *level, const uint64_t *seed,
                                  const char *save)
{
    char start[LONGEST_START + 1] = "";
    FILE *file = S_ISREG(gr_file_status(save).mode) ? fopen(save, "re") : NULL;
    if (!file)
        return UNRELATED;

    gr_line_reader reader;
    struct run_info info = {0};
    gr_line_reader_open(&reader, start, fread(start, 1, LONGEST_START, file));
    const enum likeness likeness =
        snapshot_read_info(&reader, &info) ? compare_run(level, seed, save, &info) : UNRELATED;
    gr_line_reader_close(&reader);
    fclose(file);
    return likeness;
}

static int is_save(const struct dirent *entry)
{
    return fnmatch("*.save", entry->d_name, 0) == 0;
}

char *find_renamed_run(const struct level_identity *level, const uint64_t *seed)
{
    char *folder = gr_state_path("saves"), *slot = slot_path(level, seed), *related = NULL;
    struct dirent **names = NULL;
    const int count = scandir(folder, &names, is_save, alphasort);
    bool moved = false;

    for (int i = 0; i < count; i++) {
        char *save = gr_format_text("%s/%s", folder, names[i]->d_name);
        const enum likeness likeness = moved ? UNRELATED : compare_save(level, seed, save);
        moved = moved || (likeness == RENAMED && gr_slot_move(save, slot));
        if (likeness != UNRELATED) {
            free(related);
            related = moved ? NULL : gr_copy_text(save);
        }
        free(save);
        free(names[i]);
    }
    free(names);
    free(folder);
    free(slot);
    return related;
}
