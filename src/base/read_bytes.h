/* Reads a whole file, and changes none of its bytes. */
#ifndef BASE_READ_BYTES_H
#define BASE_READ_BYTES_H

#include "gridrogue/kit.h"

/*
 * Reads a file, or standard input for "-", and puts a NUL after it. The caller frees it. Returns
 * NULL after reporting why it cannot.
 */
char *gr_read_bytes(const char *path, int limit_mib, size_t *size, gr_diagnostics *diagnostics);

/* What messages call the file at a path. */
const char *gr_name_of_path(const char *path);

#endif
