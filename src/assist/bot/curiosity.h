/*
 * What a bot tries once it has explored all that it can, and has no exit that leads on: what a
 * puzzled player would. Each thing is tried once, and again only after there has been some news.
 */
#ifndef ASSIST_BOT_CURIOSITY_H
#define ASSIST_BOT_CURIOSITY_H

#include "assist/navigator.h"
#include "rules/command.h"

/* A command, and the cell to give it from. */
struct attempt {
    gr_point from;
    struct command command;
};

/* All zero is a fresh one. It lasts for a whole game. */
struct curiosity {
    GR_LIST(struct level_memory) levels; /* by their numbers, from 1 */
    uint32_t epoch;                      /* rises with each piece of news */
    uint32_t commands;                   /* its clock */
    uint32_t discovered_at;              /* when it last saw a new cell, or a new event happened */
    size_t happenings;                   /* that there were then */
    int32_t retries;                     /* of everything, since then */
    size_t exits_taken;                  /* back to known levels, in this epoch */
    int32_t waits;                       /* in this epoch */
    uint32_t *latest; /* the mark that counts the latest attempt as tried, or NULL */
    bool given; /* the bot sets this as it gives that command, whose own news does not renew it */
};

/* To be called once before each command. */
void curiosity_observe(struct curiosity *curiosity, const struct game *game);

/* Chooses the next thing to try, and counts it as tried. The game may refuse its command. */
bool curiosity_next(struct curiosity *curiosity, struct navigator *navigator,
                    struct attempt *attempt);

void curiosity_free(struct curiosity *curiosity);

#endif
