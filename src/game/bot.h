/* A player for `simulate`. It knows only what the chart and the view tell. */
#ifndef GAME_BOT_H
#define GAME_BOT_H

#include "game/pilot.h"

/* Start with `careless` set or not, and the rest zero. */
struct bot {
    bool careless;

    struct pilot pilot; /* while it explores */
    int32_t depth;
    bool explored;      /* on this floor */
    int32_t standoff;   /* commands spent on tactics since anyone was last hurt */
    int32_t since_news; /* commands since it last found, took or killed anything */
    bool has_post;      /* it is falling back on a narrow place */
    gr_point post;
};

/* Chooses a command that the game will accept. False when the game is over, or the bot is stuck. */
bool bot_next(struct bot *bot, const struct game *game, struct command *command);
void bot_free(struct bot *bot);

#endif
