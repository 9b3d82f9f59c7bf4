/* Lets a terminal that never sleeps make time pass. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>

/* Moves gr_clock_ms forward, as if the program had slept. */
void gr_clock_skip(int64_t ms);

#endif
