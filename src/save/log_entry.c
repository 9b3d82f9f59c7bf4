/* An accepted command, with a hash of the state that it led to. */
#include "save/log_entry.h"

#include <inttypes.h>
#include <string.h>

#include "gridrogue/kit.h"
#include "rules/command_text.h"
#include "save/schema.h"

/* Hashes are summed wherever their order comes from derived state, which a load makes afresh. */
static uint64_t hash_sight(const struct game *game)
{
    size_t count;
    const gr_point *cells = gr_sight_cells(game->sight, &count);
    uint64_t sum = 0;

    for (size_t i = 0; i < count; i++) {
        const size_t index = floor_index(game->floor, cells[i]);
        const struct terrain_kind *terrain = floor_terrain(game->floor, cells[i]);
        sum += gr_hash_step(gr_hash_step(index, cell_index_at(&game->pile_cells, cells[i])),
                            (uint64_t)terrain->base << 8 | (uint64_t)terrain->cost);
        sum += index * cell_index_at(&game->object_cells, cells[i]);
    }
    return sum;
}

/* Only monsters in view or on the hunt count, as a load may leave the others inactive. */
static uint64_t hash_monsters(const struct game *game)
{
    uint64_t sum = 0;

    GR_LIST_EACH (index, game->active) {
        const struct actor *monster = game_actor(game, *index);
        if (monster->hp > 0 &&
            (monster->state == STATE_SEARCHING || monster->state == STATE_HUNTING))
            sum += record_hash(&monster_record, monster);
    }
    GR_LIST_EACH (index, game->visible)
        sum += record_hash(&monster_record, game_actor(game, *index));
    return sum;
}

uint64_t state_hash(const struct game *game)
{
    uint64_t hash =
        gr_hash_step(record_hash(&game_record, game), record_hash(&player_record, game));

    for (const struct stored_list *list = stored_lists; list->size; list++) {
        const void *element;
        for (size_t i = 0; !list->is_long && (element = stored_element(list, game, i)); i++)
            hash = gr_hash_step(hash, record_hash(&list->record, element));
    }
    return gr_hash_step(gr_hash_step(hash, hash_sight(game)), hash_monsters(game));
}

void log_entry_write(struct log_entry entry, FILE *out)
{
    fprintf(out, "turn %d %s %016" PRIx64 "\n", entry.turn, entry.command, entry.hash);
}

bool log_entry_read(char *line, struct log_entry *entry)
{
    const char *word = gr_text_cut(&line, ' '), *turn = gr_text_cut(&line, ' ');
    char *hash = line ? strrchr(line, ' ') : NULL;
    int64_t number;

    if (!hash || strcmp(word, "turn") != 0 || !gr_parse_integer(turn, 0, INT32_MAX, &number))
        return false;
    *hash++ = '\0';
    *entry = (struct log_entry){(int32_t)number, .command = line};
    return gr_read_digest(hash, &entry->hash);
}

bool log_entry_replay(struct log_entry entry, struct game *game)
{
    struct command command;

    if (command_read(game, entry.command, &command) != PARSED_OK ||
        game_check(game, command) != ACCEPTED)
        return false;
    chronicle_apply(game, command);
    return game->turn == entry.turn && state_hash(game) == entry.hash;
}
