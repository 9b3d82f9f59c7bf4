/* Counts the turns and the floors on which a bot was hunted. */
#include "cli/hunt_tally.h"

#include <inttypes.h>

#include "rules/nemesis.h"

/* The search starts from the newest floor, which is nearly always the one. */
static struct visited_floor *current_floor(struct hunt_record *record, const struct game *game)
{
    for (size_t i = record->floors.count; i > 0; i--)
        if (record->floors.at[i - 1].level_number == game->level_number)
            return &record->floors.at[i - 1];
    GR_LIST_ADD(record->floors, (struct visited_floor){.level_number = game->level_number});
    return &record->floors.at[record->floors.count - 1];
}

/* A hunter is a foe that is hunting or searching. In a chase, one is hunting in view. */
void hunt_record_note(struct hunt_record *record, const struct game *game)
{
    bool is_hunted = false, is_chased = false;

    GR_LIST_EACH (id, game->visible) {
        is_hunted |= game_actor(game, *id)->state >= STATE_SEARCHING;
        is_chased |= game_actor(game, *id)->state == STATE_HUNTING;
    }
    GR_LIST_EACH (id, game->heard)
        is_hunted |= game_actor(game, *id)->state >= STATE_SEARCHING;

    record->hunted_turns += is_hunted ? game->turn - record->turn : 0;
    record->turn = game->turn;
    current_floor(record, game)->had_chase |= is_chased;
}

void hunt_tally_add(struct hunt_tally *tally, struct hunt_record *record, const struct game *game)
{
    if (game->fate == FATE_WON && nemesis_kind(game)) {
        tally->wins++;
        tally->turns += record->turn;
        tally->hunted_turns += record->hunted_turns;
        GR_LIST_EACH (floor, record->floors) {
            const gr_table_key key = gr_hash_key(gr_hash_step(0, (uint64_t)floor->level_number));
            tally->floors++;
            tally->chases += floor->had_chase;
            tally->shared += (*gr_table_entry(&tally->visits, key))++;
        }
    }
    free(record->floors.at);
}

void hunt_tally_print(struct hunt_tally *tally)
{
    if (tally->wins > 0)
        printf("in wins, a hunter was in sight or earshot on %" PRId64 "%% of turns, and %" PRId64
               " of %" PRId64 " floors had a chase\n",
               100 * tally->hunted_turns / GR_MAX(tally->turns, 1), tally->chases, tally->floors);
    if (tally->wins > 1)
        printf("two wins shared %" PRId64 "%% of their floors on average\n",
               200 * tally->shared / (tally->wins - 1) / tally->floors);
    gr_table_free(&tally->visits);
}
