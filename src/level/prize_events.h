/*
 * Gives a level the two events that its prizes stand for:
 *
 *     [event]                          [event]
 *     when = take PRIZE                when = take PRIZE
 *     if = not roused                  rouse = yes
 *     spawn = PURSUERS behind          repeat = yes
 */
#ifndef LEVEL_PRIZE_EVENTS_H
#define LEVEL_PRIZE_EVENTS_H

#include "level/level.h"

/* They follow the events that files define, and no file can name them. */
void add_prize_events(struct level *level);

#endif
