/* The kinds of map that a level can ask to have generated. */
#ifndef LEVEL_GENERATE_STYLES_H
#define LEVEL_GENERATE_STYLES_H

enum layout { LAYOUT_DRAWN, LAYOUT_ROOMS, LAYOUT_CAVES, LAYOUT_MAZE, LAYOUT_COUNT };

/* Their words in a level file: for `generate`, and for the `layout` of a place. Each ends in NULL.
 */
extern const char *const generator_words[LAYOUT_COUNT + 1], *const layout_words[LAYOUT_COUNT + 1];

#endif
