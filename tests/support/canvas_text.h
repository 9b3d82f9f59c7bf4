/* Reads a canvas as text. */
#ifndef TESTS_SUPPORT_CANVAS_TEXT_H
#define TESTS_SUPPORT_CANVAS_TEXT_H

#include "gridrogue/kit.h"

/* The characters as UTF-8, a line for each row, without trailing blanks. The caller frees it. */
char *canvas_text(const gr_canvas *canvas);

#endif
