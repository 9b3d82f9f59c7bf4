/* The time, for those that wait. */
#ifndef GRIDROGUE_KIT_CLOCK_H
#define GRIDROGUE_KIT_CLOCK_H

#include <stdint.h>

/* Milliseconds from some moment before the program started. It never goes back. */
int64_t gr_clock_ms(void);

#endif
