/* The lesser and the greater of two numbers. Each argument may be evaluated twice. */
#ifndef GRIDROGUE_KIT_MINMAX_H
#define GRIDROGUE_KIT_MINMAX_H

#define GR_MIN(a, b) ((a) < (b) ? (a) : (b))
#define GR_MAX(a, b) ((a) > (b) ? (a) : (b))
#define GR_CLAMP(value, low, high) GR_MIN(GR_MAX(value, low), high)

#endif
