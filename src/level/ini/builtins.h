/* The definitions that every level starts with. */
#ifndef LEVEL_INI_BUILTINS_H
#define LEVEL_INI_BUILTINS_H

/* A level file: the terrain in the order of enum builtin_terrain, and the key. */
extern const char builtin_definitions[];

enum { BUILTIN_ITEM_COUNT = 1 };

#endif
