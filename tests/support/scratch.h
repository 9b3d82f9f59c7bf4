/* The empty folder in which each test runs, and the files that it puts there. */
#ifndef TESTS_SUPPORT_SCRATCH_H
#define TESTS_SUPPORT_SCRATCH_H

/* The runner makes and removes the folder that holds them all. */
void scratch_open(void);
void scratch_close(void);

/* Moves into a new folder, which also becomes HOME, and pins the rest of the environment. */
void scratch_enter(void);

/* Writes a file, and returns `name`. */
const char *write_file(const char *name, const char *text);

/* The whole of a file. The text lasts until the test ends. */
const char *read_file(const char *name);

#endif
