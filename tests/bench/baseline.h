/* Calls into the library of release 1.0.0, which `make bench` builds from git. */
#ifndef TESTS_BENCH_BASELINE_H
#define TESTS_BENCH_BASELINE_H

#include "gridrogue.h"

/* That release's form of a call, as in BASELINE(gr_path_find)(path, from, to). It is looked up each
 * time, so keep the pointer outside a timed loop. */
#define BASELINE(name) ((__typeof__(&(name)))baseline_symbol(#name))

void *baseline_symbol(const char *name);

#endif
