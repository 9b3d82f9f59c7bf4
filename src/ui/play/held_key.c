/* Tells a key's repeats from presses, and notices new danger. */
#include "ui/play/held_key.h"

#include "assist/news.h"
#include "assist/threats.h"
#include "ui/words/narration.h"

/* Keyboards repeat at least ten times a second, once the key has been down for up to 660 ms. */
enum { LONGEST_REPEAT_MS = 110, LONGEST_DELAY_MS = 700 };

void held_key_free(struct held_key *held)
{
    free(held->threats.at);
    *held = (struct held_key){0};
}

bool held_key_admits(struct held_key *held, uint32_t key, int64_t now_ms)
{
    const int64_t gap = now_ms - held->done_ms;
    const bool repeats = key == held->key && gap <= LONGEST_REPEAT_MS;

    /* One short pause may be only the delay before a key starts to repeat. */
    if (!repeats && (key != held->key || gap > LONGEST_DELAY_MS || held->repeats_dropped > 0 ||
                     ++held->pauses > 1))
        held->alarmed = false;
    held->key = key;
    held->done_ms = now_ms;
    held->repeats_dropped = held->alarmed && repeats ? held->repeats_dropped + 1 : 0;
    return held->repeats_dropped == 0;
}

static bool was_a_threat(const struct held_key *held, actor_id monster)
{
    GR_LIST_EACH (id, held->threats)
        if (*id == monster)
            return true;
    return false;
}

/* Lists the threats afresh, and says whether any is new. */
static bool update_threats(struct held_key *held, struct navigator *navigator)
{
    const struct game *game = navigator->game;
    struct held_key now = {0};
    bool any_new = false;

    for (size_t rank = 0; rank < game->visible.count; rank++) {
        const struct actor *monster = visible_monster(game, rank);
        if (is_threat(navigator, monster)) {
            any_new = any_new || game->level_number != held->level_number ||
                      !was_a_threat(held, monster->id);
            GR_LIST_ADD(now.threats, monster->id);
        }
    }
    free(held->threats.at);
    held->threats = now.threats;
    return any_new;
}

/* A blow is news if none came the turn before, and the player did not start the fight. */
static bool has_alarming_notices(struct held_key *held, const struct game *game)
{
    bool hurt = false, fought = false, signalled = false;

    GR_LIST_EACH (notice, game->notices) {
        hurt |= is_attack_on_player(notice) || notice->type == NOTICE_HARMED;
        fought |= notice->type == NOTICE_HIT || notice->type == NOTICE_AMBUSHED ||
                  notice->type == NOTICE_SURPRISED;
        signalled |= notice->type == NOTICE_MET || notice->type == NOTICE_AIMED ||
                     notice->type == NOTICE_BRACED || notice->type == NOTICE_SAID ||
                     notice->type == NOTICE_LUNGE_SIGNALLED || notice->type == NOTICE_NEMESIS_CAME;
    }

    const bool news = signalled || (hurt && !held->was_hurt && !fought);
    held->was_hurt = hurt;
    return news;
}

void held_key_look(struct held_key *held, struct navigator *navigator, int64_t now_ms)
{
    const struct game *game = navigator->game;
    const struct actor *player = &game->player;
    const bool new_threat = update_threats(held, navigator);
    const bool alarming = game->turn != held->turn && has_alarming_notices(held, game);
    const bool weakened = is_low_health(player, player->hp) && !is_low_health(player, held->hp);

    if (held->key && (new_threat || alarming || weakened)) {
        held->alarmed = true;
        held->pauses = 0;
    }
    held->turn = game->turn;
    held->level_number = game->level_number;
    held->hp = player->hp;
    held->done_ms = now_ms;
}
