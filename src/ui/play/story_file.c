/* Saves a run's story in the folder of stories. */
#include "ui/play/story_file.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

/* The name has a digest of the text, so that a story can only ever replace itself. */
static char *story_path(const struct game *game, const char *text)
{
    char *stem = gr_file_stem(adventure_title(game->adventure));
    char *name = gr_format_text("stories/%s-%08" PRIx32 ".txt", stem,
                                (uint32_t)gr_digest_lines(text, text + strlen(text)));
    char *path = gr_state_path(name);

    free(name);
    free(stem);
    return path;
}

/* Returns the path, or NULL with the reason in errno. */
static char *write_story(const struct poster *poster)
{
    gr_strbuf buffer;
    poster_write(poster, gr_strbuf_open(&buffer));
    char *text = gr_strbuf_close(&buffer), *path = story_path(poster->game, text);

    gr_make_folders(path);
    FILE *file = fopen(path, "we");
    const bool written = file && fputs(text, file) != EOF;
    const bool saved = file && fclose(file) == 0 && written;
    const int reason = errno;

    free(text);
    if (saved)
        return path;
    free(path);
    errno = reason;
    return NULL;
}

/* A path is kept short, so that it stands whole on one row. */
static char *tell_of_story(const char *path)
{
    const char *home = getenv("HOME");
    const size_t length = home ? strlen(home) : 0;
    const bool at_home = length > 1 && strncmp(path, home, length) == 0 && path[length] == '/';

    return gr_format_text("Saved as %s%s", at_home ? "~" : "", at_home ? path + length : path);
}

char *story_file_save(const struct poster *poster)
{
    char *path = write_story(poster);
    char *outcome =
        path ? tell_of_story(path) : gr_format_text("Cannot save the story: %s.", strerror(errno));

    free(path);
    return outcome;
}
