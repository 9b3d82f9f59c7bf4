/* Packs a position into words: the player, the changed cells, the piles taken, and the monsters. */
#include "solver/position.h"

#include "gridrogue/kit.h"
#include "rules/monsters/active_set.h"
#include "rules/movement.h"
#include "rules/piles.h"

enum { WORD_BITS = 64, HALF_BITS = 32 };

struct position_codec position_codec_new(struct game *game)
{
    return (struct position_codec){
        game, gr_copy_array(game->floor->terrain, floor_area(game->floor), 1), game->offers.count};
}

void position_codec_free(struct position_codec *codec)
{
    free(codec->first_terrain);
}

static uint64_t pair(int32_t high, int32_t low)
{
    return (uint64_t)(uint32_t)high << HALF_BITS | (uint32_t)low;
}

static gr_point unpair(uint64_t word)
{
    return (gr_point){(int32_t)(word >> HALF_BITS), (int32_t)(uint32_t)word};
}

static uint64_t pointer_word(const void *pointer)
{
    uint64_t word = 0;

    memcpy(&word, (const void *)&pointer, sizeof pointer);
    return word;
}

static const void *word_pointer(uint64_t word)
{
    const void *pointer;

    memcpy((void *)&pointer, &word, sizeof pointer);
    return pointer;
}

/* The parts are summed, so that the order in which things were gained does not count. */
uint64_t hash_belongings(const struct actor *player)
{
    uint64_t hash = gr_hash_step(1, pair(player->max_hp, player->damage));

    GR_LIST_EACH (stack, player->inventory)
        hash += gr_hash_step(gr_hash_step(2, pointer_word(stack->kind)), (uint64_t)stack->count);
    GR_LIST_EACH (upgrade, player->upgrades)
        hash += gr_hash_step(gr_hash_step(3, pointer_word(*upgrade)), 0);
    return hash;
}

/* ---- Saving ---------------------------------------------------------------------------------- */

static void save_player(const struct actor *player, word_list *words)
{
    GR_LIST_ADD(*words, pair(player->at.x, player->at.y));
    GR_LIST_ADD(*words, pair(player->hp, player->max_hp));
    GR_LIST_ADD(*words, pair(player->damage, (int32_t)player->upgrades.count));
    GR_LIST_EACH (upgrade, player->upgrades)
        GR_LIST_ADD(*words, pointer_word(*upgrade));
    GR_LIST_ADD(*words, player->inventory.count);
    GR_LIST_EACH (stack, player->inventory) {
        GR_LIST_ADD(*words, pointer_word(stack->kind));
        GR_LIST_ADD(*words, (uint64_t)stack->count);
    }
}

static int compare_cells(const void *left, const void *right)
{
    const gr_point a = ((const struct changed_cell *)left)->at;
    const gr_point b = ((const struct changed_cell *)right)->at;

    return a.y != b.y ? a.y - b.y : a.x - b.x;
}

/* Only cells that differ from the start are kept, each once and in order. */
static void save_terrain(const struct position_codec *codec, word_list *words)
{
    struct game *game = codec->game;
    const size_t count_at = words->count;

    GR_LIST_ADD(*words, 0);
    if (game->changed_cells.count > 1)
        qsort(game->changed_cells.at, game->changed_cells.count, sizeof(struct changed_cell),
              compare_cells);
    GR_LIST_EACH (cell, game->changed_cells) {
        const size_t index = floor_index(game->floor, cell->at);
        const bool repeated =
            cell > game->changed_cells.at && gr_point_equal(cell[-1].at, cell->at);
        if (!repeated && game->floor->terrain[index] != codec->first_terrain[index])
            GR_LIST_ADD(*words, pair((int32_t)index, game->floor->terrain[index]));
    }
    words->at[count_at] = words->count - count_at - 1;
}

static void save_piles(const struct game *game, word_list *words)
{
    for (size_t i = 0; i < game->piles.count; i++) {
        if (i % WORD_BITS == 0)
            GR_LIST_ADD(*words, 0);
        words->at[words->count - 1] |= (uint64_t)(game->piles.at[i].stack.count > 0)
                                       << i % WORD_BITS;
    }
}

/* Of a monster that never acts, being asleep matters only for the damage that a dart does. */
static void save_monsters(const struct game *game, word_list *words)
{
    const size_t count_at = words->count;

    GR_LIST_ADD(*words, 0);
    MONSTERS_EACH (monster, game) {
        if (monster->hp == 0)
            continue;
        words->at[count_at]++;
        GR_LIST_ADD(*words, pointer_word(monster->kind));
        GR_LIST_ADD(*words, pair(monster->at.x, monster->at.y));
        GR_LIST_ADD(*words, pair(monster->hp, monster->state == STATE_ASLEEP));
    }
}

uint64_t position_save(struct position_codec *codec, word_list *words)
{
    const struct game *game = codec->game;
    uint64_t hash = gr_hash_step(hash_belongings(&game->player), (uint64_t)game->depth);

    save_player(&game->player, words);
    const size_t first = words->count;
    GR_LIST_ADD(*words, pair(game->offers.count > 0, game->roused));
    save_terrain(codec, words);
    save_piles(game, words);
    save_monsters(game, words);
    for (size_t i = first; i < words->count; i++)
        hash = gr_hash_step(hash, words->at[i]);
    return hash;
}

/* ---- Restoring. Each part returns where the next one starts. --------------------------------- */

static const uint64_t *restore_player(struct actor *player, const uint64_t *words)
{
    player->at = unpair(*words++);
    player->hp = unpair(*words).x;
    player->max_hp = unpair(*words++).y;
    player->damage = unpair(*words).x;
    player->upgrades.count = player->inventory.count = 0;
    for (int32_t left = unpair(*words++).y; left > 0; left--)
        GR_LIST_ADD(player->upgrades, word_pointer(*words++));
    for (uint64_t left = *words++; left > 0; left--, words += 2)
        GR_LIST_ADD(player->inventory,
                    (struct item_stack){word_pointer(words[0]), (int32_t)words[1]});
    return words;
}

static const uint64_t *restore_terrain(const struct position_codec *codec, const uint64_t *words)
{
    struct game *game = codec->game;
    const int32_t width = game->floor->width;

    for (size_t i = game->changed_cells.count; i-- > 0;) {
        const gr_point cell = game->changed_cells.at[i].at;
        set_terrain(game, cell, codec->first_terrain[floor_index(game->floor, cell)]);
    }
    game->changed_cells.count = 0;
    for (uint64_t left = *words++; left > 0; left--) {
        const gr_point change = unpair(*words++);
        set_terrain(game, (gr_point){change.x % width, change.x / width}, change.y);
    }
    return words;
}

/* With monsters aside nothing is dropped, so the piles are those that the floor began with. */
static const uint64_t *restore_piles(struct game *game, const uint64_t *words)
{
    for (size_t i = 0; i < game->piles.count; i++) {
        struct pile *pile = &game->piles.at[i];
        const bool there = words[i / WORD_BITS] >> i % WORD_BITS & 1;
        if (there == (pile->stack.count > 0))
            continue;
        pile->stack.count = there ? pile->stack.kind->count : 0;
        cell_index_set(&game->pile_cells, pile->at, there ? (uint32_t)i + 1 : 0);
        game->prizes += (there ? 1 : -1) * is_prize(pile);
    }
    return words + (game->piles.count + WORD_BITS - 1) / WORD_BITS;
}

static void restore_monsters(struct game *game, const uint64_t *words)
{
    if (game->monsters.count > 0) {
        MONSTERS_EACH (monster, game)
            cell_index_set(&game->monster_cells, monster->at, 0);
        game_remove_monsters(game);
        active_set_rebuild(game);
        game->visible.count = 0;
    }
    for (uint64_t left = *words++; left > 0; left--, words += 3) {
        const enum monster_state state = unpair(words[2]).y ? STATE_ASLEEP : STATE_WANDERING;
        const actor_id id = spawn_monster(game, word_pointer(words[0]), unpair(words[1]), state);
        game_actor(game, id)->hp = unpair(words[2]).x;
    }
}

void position_restore(struct position_codec *codec, const uint64_t *words)
{
    struct game *game = codec->game;

    game->fate = FATE_PLAYING;
    game->killer = NULL;
    words = restore_player(&game->player, words);
    terrain_grids_set_player(&game->grids, actor_mover(&game->player));
    /* Taking an offer only empties the list, so the offers are still in its array. */
    game->offers.count = unpair(*words).x ? codec->offers : 0;
    game->roused = unpair(*words++).y;
    restore_monsters(game, restore_piles(game, restore_terrain(codec, words)));
}
