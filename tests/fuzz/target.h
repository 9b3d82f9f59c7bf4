/* What every libFuzzer target here shares. Each is one file, so this defines its start too. */
#ifndef TESTS_FUZZ_TARGET_H
#define TESTS_FUZZ_TARGET_H

#include <ftw.h>

#include "gridrogue/kit.h"
#include "level/search_path.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

/* The target's own files are here, and so are the program's state and settings. */
static char folder[] = "/tmp/gridrogue-fuzz-XXXXXX";

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

static void remove_folder(void)
{
    nftw(folder, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

__attribute__((constructor)) static void make_folder(void)
{
    if (!mkdtemp(folder) || atexit(remove_folder) != 0)
        abort();
    setenv("XDG_STATE_HOME", folder, 1);
    setenv("XDG_CONFIG_HOME", folder, 1);
    gr_set_program_name("gridrogue");
    look_for_levels_beside(BUILD_DIR "/gridrogue");
}

/* Takes the input up to its first form feed, which is dropped. */
static inline gr_bytes take_part(gr_bytes *input)
{
    const char *start = input->at, *feed = memchr(start, '\f', input->size);
    const size_t size = feed ? (size_t)(feed - start) : input->size, taken = size + (feed != NULL);

    *input = (gr_bytes){start + taken, input->size - taken};
    return (gr_bytes){start, size};
}

/* Writes a file in the folder, and gives its path, which lasts until the next call. */
static inline const char *write_part(const char *name, gr_bytes part)
{
    static char path[sizeof folder + 64];

    snprintf(path, sizeof path, "%s/%s", folder, name);
    gr_make_folders(path);

    FILE *file = gr_check_alloc(fopen(path, "w"));
    fwrite(part.at, 1, part.size, file);
    fclose(file);
    return path;
}

/* Closes a buffer of what the user would have been shown, which must be safe to print. */
static inline void require_printable(gr_strbuf *buffer)
{
    char *text = gr_strbuf_close(buffer);

    if (strlen(text) != buffer->size || strpbrk(text, "\033\r\b\a"))
        abort();
    free(text);
}

/* The game that has every section and key. */
#define MEDLEY SOURCE_DIR "/tests/data/medley"

#endif
