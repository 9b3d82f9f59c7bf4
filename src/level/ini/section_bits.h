/* Short names for sets of section types, for the tables that say where a key or an id belongs. */
#ifndef LEVEL_INI_SECTION_BITS_H
#define LEVEL_INI_SECTION_BITS_H

#include "level/ini/schema.h"

enum {
    LEVEL = 1 << SECTION_LEVEL,
    GAME = 1 << SECTION_GAME,
    PLAYER = 1 << SECTION_PLAYER,
    MAP = 1 << SECTION_MAP,
    ROOM = 1 << SECTION_ROOM,
    TERRAIN = 1 << SECTION_TERRAIN,
    MONSTER = 1 << SECTION_MONSTER,
    ITEM = 1 << SECTION_ITEM,
    OBJECT = 1 << SECTION_OBJECT,
    CLOUD = 1 << SECTION_CLOUD,
    UPGRADE = 1 << SECTION_UPGRADE,
    STACK = 1 << SECTION_STACK,
    CHOICE = 1 << SECTION_CHOICE,
    VAULT = 1 << SECTION_VAULT,
    PLACE = 1 << SECTION_PLACE,
    EVENT = 1 << SECTION_EVENT,
    MESSAGE = 1 << SECTION_MESSAGE,
    TEST = 1 << SECTION_TEST,
    ANY_ROOM = ROOM | VAULT | PLACE /* vaults and places are the rooms of a generated floor */
};

#endif
