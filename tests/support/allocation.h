/* Makes a chosen allocation fail. The linker sends malloc, calloc and realloc through here. */
#ifndef TESTS_SUPPORT_ALLOCATION_H
#define TESTS_SUPPORT_ALLOCATION_H

#include <stdbool.h>

/* Lets `successes` allocations through, and fails the one after them. */
void fail_allocation_after(long successes);

/* Stops failing, and says whether that allocation was ever asked for. */
bool allocation_failed(void);

#endif
