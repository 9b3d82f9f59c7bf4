/* The time, for those that wait. */
#ifndef GRIDROGUE_KIT_CLOCK_H
#define GRIDROGUE_KIT_CLOCK_H

#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

/*
 * Milliseconds from some moment before the program started. It never goes back. A headless
 * terminal moves it forward in place of waiting.
 */
int64_t gr_clock_ms(void);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#ifdef __cplusplus
}
#endif

#endif
