/*
 * The levels in a snapshot. Each level file is copied once, however many levels use it, with the
 * names by which the files lead to each other. A level that has no such file, as when it is from a
 * map of another format, is spelled out instead. Version 1 spelled out every level.
 */
#ifndef SAVE_SNAPSHOT_LEVELS_H
#define SAVE_SNAPSHOT_LEVELS_H

#include "gridrogue/kit.h"
#include "level/adventure.h"

void snapshot_levels_write(const struct adventure *adventure, FILE *out);
void snapshot_levels_read(struct adventure *adventure, gr_line_reader *reader);

#endif
