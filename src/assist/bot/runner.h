/*
 * A bot that runs from a nemesis: it makes for prizes and exits by their rumours, keeps clear of
 * foes where it can, and spends breath and items to get away. A brawler only borrows its sense of
 * direction.
 */
#ifndef ASSIST_BOT_RUNNER_H
#define ASSIST_BOT_RUNNER_H

#include "assist/bot/style.h"
#include "assist/guessed_map.h"
#include "rules/command.h"

/* All zero is a fresh one, for one floor. */
struct runner {
    enum bot_style style; /* as last given */
    struct guessed_map map;
    gr_point goal;
    int32_t goal_age; /* commands since that was chosen */
    bool has_goal;
    int32_t idle;   /* commands since it last saw a new cell */
    size_t known;   /* the cells that it had seen then */
    int32_t waited; /* commands in a row without a step */
    GR_LIST(gr_obstacle) obstacles;
    GR_LIST(gr_point) given_up; /* goals that proved out of reach */
};

/* Chooses a command that the game will accept. False if it knows of nowhere to go. */
bool runner_next(struct runner *runner, enum bot_style style, struct navigator *navigator,
                 struct command *command);

void runner_free(struct runner *runner);

#endif
