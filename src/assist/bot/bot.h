/* A player for `simulate`. It knows only what the player's map and the view tell. */
#ifndef ASSIST_BOT_BOT_H
#define ASSIST_BOT_BOT_H

#include "assist/autopilot.h"
#include "assist/bot/curiosity.h"
#include "assist/bot/runner.h"

/* Start with its style, perhaps a family, and the rest zero. */
struct bot {
    enum bot_style style;
    const char *family; /* the only one of which it takes upgrades, or NULL */
    struct runner runner;

    struct navigator navigator;
    struct autopilot autopilot; /* while it explores */
    int32_t level_number;
    bool explored;         /* on this floor */
    int32_t standoff;      /* commands spent on tactics since anyone was last hurt */
    int32_t idle_commands; /* commands since it last found, took or killed anything */
    bool has_refuge;       /* it is falling back on a narrow place */
    gr_point refuge;

    /* The way that it is on, the next cell last. It is kept until there is news. */
    GR_LIST(gr_point) way;
    size_t changes_read; /* of the player's map */

    struct curiosity curiosity; /* it alone is kept from floor to floor */
    bool at_a_loss;             /* it has no lock to open, and no way on */
    bool has_attempt;
    struct attempt attempt;
};

/* Chooses a command that the game will accept. False when the game is over, or the bot is stuck. */
bool bot_next(struct bot *bot, const struct game *game, struct command *command);
void bot_free(struct bot *bot);

#endif
