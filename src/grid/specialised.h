/* Forced inlining, for code that is written once and compiled for each case. */
#ifndef GRID_SPECIALISED_H
#define GRID_SPECIALISED_H

/* Inlines a function into each caller, so that constant arguments are compiled away. */
#define SPECIALISED static inline __attribute__((always_inline))

#endif
