/* The lesser and the greater of two numbers. Each argument may be evaluated twice. */
#ifndef BASE_MINMAX_H
#define BASE_MINMAX_H

#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define CLAMP(value, low, high) MIN(MAX(value, low), high)

#endif
