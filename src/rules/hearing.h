/* What a player with hearing knows of the foes that are out of view. */
#ifndef RULES_HEARING_H
#define RULES_HEARING_H

#include "rules/game.h"

enum {
    LISTENING = 8,  /* is added to the hearing of a player who waits, who then hears sleepers too */
    MARK_TURNS = 20 /* for which the place where someone was last seen is worth showing */
};

static inline bool reads_the_hunt(const struct game *game)
{
    return game->player.hearing > 0 && !game->monsters_aside;
}

/* Lists the foes in earshot, in game->heard. The nemesis is heard twice as far. */
void hearing_update(struct game *game);

/* Tells of those that are newly in earshot, and notes where those in view are. */
void hearing_take_note(struct game *game);

/* Whether the player was told nothing of a foe, by sight or by ear, on giving a command that turn.
 */
static inline bool was_unannounced(const struct game *game, const struct actor *monster,
                                   int32_t turn)
{
    return reads_the_hunt(game) && is_foe(monster) && monster->heard_on <= turn;
}

/* Whether a foe is out of view, and the place where it was last seen is still fresh. */
bool has_fresh_mark(const struct game *game, const struct actor *monster);

/* Finds where the foes last saw the player, if that is elsewhere and one of them is searching. */
bool find_presumed_place(const struct game *game, gr_point *place);

#endif
