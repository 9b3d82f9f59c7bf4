/* Takes a game back to an earlier moment on its floor. */
#include "rules/undo.h"

#include "rules/command.h"

void set_checkpoint(struct game *game)
{
    game_free(game->checkpoint);
    game->checkpoint =
        game_level(game)->undo && !game->monsters_aside ? game_copy_stored(game) : NULL;
    game->history.count = 0;
}

void rewind_game(struct game *game, size_t count)
{
    struct game *replayed = game_copy(game->checkpoint);

    replayed->checkpoint = game->checkpoint;
    replayed->kept = game->kept;
    for (size_t i = 0; i < count; i++)
        game_apply(replayed, game->history.at[i]);
    replayed->revision += game->revision;
    replayed->notices.count = 0;

    /* The two change places, so that whoever holds `game` has the earlier moment. */
    struct game discarded = *game;
    discarded.checkpoint = NULL;
    memset(&discarded.kept, 0, sizeof discarded.kept);
    *game = *replayed;
    *replayed = discarded;
    game_free(replayed);
}
