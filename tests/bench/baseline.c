/* Calls into the library of release 1.0.0. */
#include "bench/baseline.h"

#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>

void *baseline_symbol(const char *name)
{
    void *library = dlopen(BUILD_DIR "/tests/bench/baseline.so", RTLD_NOW | RTLD_LOCAL);
    void *symbol = library ? dlsym(library, name) : NULL;

    if (!symbol) {
        fprintf(stderr, "bench: %s\n", dlerror());
        exit(EXIT_FAILURE);
    }
    return symbol;
}
