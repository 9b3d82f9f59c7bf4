/*
 * libgridrogue-kit: the terminal, level files and saves, and the basics under them.
 *
 * It ends the program when memory runs out, once the terminal is restored, and reports every other
 * failure. The manual is libgridrogue-kit(3), which leads to the pages on its terminal and parts.
 */
#ifndef GRIDROGUE_KIT_H
#define GRIDROGUE_KIT_H

#include "gridrogue.h"

/* The basics. */
#include "gridrogue/kit/containers.h"
#include "gridrogue/kit/diagnostics.h"
#include "gridrogue/kit/files.h"
#include "gridrogue/kit/text.h"

/* Level files and saves. */
#include "gridrogue/kit/document.h"
#include "gridrogue/kit/level_files.h"
#include "gridrogue/kit/saves.h"
#include "gridrogue/kit/schema.h"
#include "gridrogue/kit/values.h"

/* The terminal. */
#include "gridrogue/kit/ansi.h"
#include "gridrogue/kit/camera.h"
#include "gridrogue/kit/canvas.h"
#include "gridrogue/kit/choosing.h"
#include "gridrogue/kit/clock.h"
#include "gridrogue/kit/colour.h"
#include "gridrogue/kit/input.h"
#include "gridrogue/kit/keymap.h"
#include "gridrogue/kit/messages.h"
#include "gridrogue/kit/terminal.h"

#endif
