/*
 * Stops a held key at new danger. A terminal does not say when a key is let go, so that is judged
 * from the pauses between its repeats.
 */
#ifndef UI_PLAY_HELD_KEY_H
#define UI_PLAY_HELD_KEY_H

#include "assist/navigator.h"
#include "assist/news.h"

/* All zero is a fresh one. */
struct held_key {
    uint32_t key;
    int64_t done_ms;                 /* when the game was last ready for another */
    bool alarmed;                    /* there has been new danger since the key went down */
    int32_t repeats_dropped, pauses; /* since then */

    /* What the player faced after the last key. */
    GR_LIST(actor_id) threats;
    int32_t turn, level_number, hp;
    bool was_hurt;
};

void held_key_free(struct held_key *held);

/* Says whether a key that has just come is to be obeyed. */
bool held_key_admits(struct held_key *held, uint32_t key, int64_t now_ms);

/* To be called at the start, and after obeying each key. */
void held_key_look(struct held_key *held, struct navigator *navigator, int64_t now_ms);

#endif
