/* Reads the values of an event's keys: lists of short phrases, such as `cover plate with crate`. */
#ifndef LEVEL_INI_CLAUSES_H
#define LEVEL_INI_CLAUSES_H

#include "gridrogue/kit.h"

/* Each fills CLAUSES of one type in level/event.h. */
void read_triggers(const gr_value *value);
void read_conditions(const gr_value *value);
void read_item_amounts(const gr_value *value);
void read_changes(const gr_value *value);
void read_spawns(const gr_value *value);
void read_ways(const gr_value *value);

#endif
