/* libgridrogue-kit: the terminal, level files and saves, and the basics under them. */
#ifndef GRIDROGUE_KIT_H
#define GRIDROGUE_KIT_H

#include "gridrogue.h"

#include "gridrogue/kit/alloc.h"
#include "gridrogue/kit/ansi.h"
#include "gridrogue/kit/camera.h"
#include "gridrogue/kit/canvas.h"
#include "gridrogue/kit/choosing.h"
#include "gridrogue/kit/clock.h"
#include "gridrogue/kit/colour.h"
#include "gridrogue/kit/diagnostics.h"
#include "gridrogue/kit/document.h"
#include "gridrogue/kit/files.h"
#include "gridrogue/kit/hash.h"
#include "gridrogue/kit/input.h"
#include "gridrogue/kit/keymap.h"
#include "gridrogue/kit/level_files.h"
#include "gridrogue/kit/line_reader.h"
#include "gridrogue/kit/list.h"
#include "gridrogue/kit/messages.h"
#include "gridrogue/kit/minmax.h"
#include "gridrogue/kit/number.h"
#include "gridrogue/kit/saves.h"
#include "gridrogue/kit/schema.h"
#include "gridrogue/kit/source.h"
#include "gridrogue/kit/spelling.h"
#include "gridrogue/kit/strbuf.h"
#include "gridrogue/kit/table.h"
#include "gridrogue/kit/terminal.h"
#include "gridrogue/kit/utf8.h"
#include "gridrogue/kit/values.h"

#endif
