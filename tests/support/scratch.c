/* The empty folder in which each test runs, and the files that it puts there. */
#include "support/scratch.h"

#include <ftw.h>
#include <limits.h>
#include <locale.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/test.h"

static char root[] = "/tmp/gridrogue-tests-XXXXXX";

/* Every text that read_file has returned, kept within reach so that it is not a leak. */
static struct kept_text {
    struct kept_text *next;
    char text[];
} * kept;

void scratch_open(void)
{
    if (!mkdtemp(root)) {
        perror(root);
        exit(EXIT_FAILURE);
    }
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *place)
{
    (void)status, (void)type, (void)place;
    return remove(path);
}

void scratch_close(void)
{
    nftw(root, remove_entry, 16, FTW_DEPTH | FTW_PHYS);
}

void scratch_enter(void)
{
    static const char *const unset[] = {"XDG_STATE_HOME", "XDG_CONFIG_HOME", "GRIDROGUE_LEVELS",
                                        "NO_COLOR",       "LINES",           "COLUMNS"};
    char folder[PATH_MAX];

    snprintf(folder, sizeof folder, "%s/XXXXXX", root);
    require(mkdtemp(folder) && chdir(folder) == 0, "cannot enter %s", folder);
    setenv("HOME", folder, 1);
    setenv("LC_ALL", "C.UTF-8", 1);
    for (size_t i = 0; i < ROWS(unset); i++)
        unsetenv(unset[i]);
    setlocale(LC_CTYPE, "");
}

const char *write_file(const char *name, const char *text)
{
    FILE *file = fopen(name, "w");
    require(file && fputs(text, file) >= 0 && fclose(file) == 0, "cannot write %s", name);
    return name;
}

const char *read_file(const char *name)
{
    struct stat status;
    FILE *file = fopen(name, "r");
    require(file && fstat(fileno(file), &status) == 0, "cannot read %s", name);

    struct kept_text *read = malloc(sizeof *read + (size_t)status.st_size + 1);
    require(read, "no memory for %s", name);
    read->text[fread(read->text, 1, (size_t)status.st_size, file)] = '\0';
    fclose(file);
    read->next = kept;
    kept = read;
    return read->text;
}
