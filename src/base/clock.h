/* The time, for those that wait. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>

/* Milliseconds from some moment before the program started. It never goes back. */
int64_t clock_ms(void);

#endif
