/* The ways in which a bot can play. */
#ifndef ASSIST_BOT_STYLE_H
#define ASSIST_BOT_STYLE_H

enum bot_style {
    BOT_CAREFUL,  /* it weighs prizes against the lead, flees, and spends breath and items */
    BOT_CARELESS, /* it explores, and hits what is beside it */
    BOT_BRAWLER,  /* it fights well and takes everything, but never flees or minds the lead */
    BOT_DIVER     /* it heads for the exit, and takes nothing out of its way */
};

/* In that order. */
#define BOT_KEYWORDS "careful|careless|brawler|diver"

#endif
