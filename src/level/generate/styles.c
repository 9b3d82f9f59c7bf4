/* The kinds of map that a level can ask to have generated. */
#include "level/generate/styles.h"

#define GENERATORS "rooms", "caves", "maze"

const char *const generator_words[LAYOUT_COUNT + 1] = {"no", GENERATORS};
const char *const layout_words[LAYOUT_COUNT + 1] = {"any", GENERATORS};
