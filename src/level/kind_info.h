/* What every definition in a level file starts with. */
#ifndef LEVEL_KIND_INFO_H
#define LEVEL_KIND_INFO_H

#include "level/symbol.h"

struct kind_info {
    const char *id;   /* one word, in lower case */
    const char *name; /* never NULL: it defaults to the id, with blanks for underscores */
    const char *article, *plural; /* or NULL, to go by the name */
    const char *description;      /* never NULL, but may be empty */
    uint32_t glyph;               /* the character that stands for it in rows, or 0 */
    uint32_t shown;               /* the character that the player sees; it defaults to the glyph */
    gr_colour colour;
    gr_colour glow;    /* the colour of its light, or plain for that of a flame */
    int32_t light;     /* how far a terrain, an item, an object or a monster shines */
    bool dark;         /* a level or a room has no light of its own */
    bool echoes;       /* a level or a room carries noise twice as far */
    bool has_likeness; /* another definition names this one in `like` */
    const char *says;  /* what a terrain or a monster tells the player; it may be NULL or empty */
    weighted_list releases;    /* clouds that a terrain, an item or a monster lets out */
    const struct level *level; /* its symbols index this level's lists, wherever it is carried */
    gr_location where;
};

/* The character by which a level's author knows a definition. */
static inline uint32_t author_glyph(const struct kind_info *info)
{
    return info->glyph ? info->glyph : info->shown;
}

#endif
