/* Colours and measures of colour that several screens use. */
#ifndef UI_RGB_H
#define UI_RGB_H

#include "gridrogue/kit.h"

#define BLACK GR_RGB(0, 0, 0)
#define WHITE GR_RGB(255, 255, 255)

static inline int32_t strongest_channel(gr_rgb rgb)
{
    return GR_MAX(rgb.r, GR_MAX(rgb.g, rgb.b));
}

static inline int32_t weakest_channel(gr_rgb rgb)
{
    return GR_MIN(rgb.r, GR_MIN(rgb.g, rgb.b));
}

#endif
