/*
 * The proof of a whole game, against a plain search that knows nothing but game_apply. The games
 * are random chains of one to three tiny levels.
 */
#include "solver/prove_game.h"

#include "gridrogue/kit.h"
#include "rules/item_effects.h"
#include "support/scratch.h"
#include "support/test.h"

enum { BATCHES = 14, GAMES_IN_A_BATCH = 25, MOST_LEVELS = 3, MOST_STATES = 1500 };

/* One kind for each effect and talent, and terrain that combines the keys in awkward ways. */
static const char kinds[] = "[item red]\nglyph = r\neffect = key\n"
                            "[item cup]\nglyph = $\neffect = prize\n"
                            "[item sip]\nglyph = !\neffect = heal\npower = 2\n"
                            "[item draught]\nglyph = D\neffect = heal\npower = 5\n"
                            "[item haste]\nglyph = H\neffect = haste\npower = 1\n"
                            "[item chart]\nglyph = M\neffect = map\n"
                            "[item spike]\nglyph = -\neffect = spike\n"
                            "[item smoke]\nglyph = %\neffect = smoke\npower = 1\nrange = 1\n"
                            "[item gust]\nglyph = G\neffect = gust\npower = 2\n"
                            "[item blink]\nglyph = *\neffect = blink\nrange = 2\n"
                            "[item swap]\nglyph = 8\neffect = swap\nrange = 3\n"
                            "[item dart]\nglyph = /\neffect = dart\npower = 2\nrange = 3\n"
                            "[item decoy]\nglyph = &\neffect = decoy\npower = 3\nrange = 1\n"
                            "[item pod]\nglyph = ?\neffect = sleep\npower = 2\nrange = 2\n"
                            "[item snare]\nglyph = _\neffect = trap\nrange = 1\n"
                            "[item jar]\nglyph = 0\neffect = flood\npower = 1\nrange = 2\n"
                            "[terrain gate]\nglyph = R\nlike = locked_door\nkey = red\n"
                            "[terrain embers]\nglyph = x\nharm = 2\n"
                            "[terrain fire]\nglyph = X\nharm = 5\n"
                            "[terrain acid]\nglyph = a\nlike = water\nharm = 3\n"
                            "[terrain bars]\nglyph = I\ncost = 0\n"
                            "[terrain thorns]\nglyph = t\nlike = door\nharm = 3\n"
                            "[terrain blades]\nglyph = b\nlike = open_door\nharm = 3\n"
                            "[monster statue]\nglyph = S\nspeed = 0\nhp = 2\ndamage = 0\n"
                            "[monster idol]\nglyph = Z\nspeed = 0\nhp = 6\nstate = asleep\n"
                            "[terrain gravel]\nglyph = ,\nnoise = 3\n";

static const char *const talents[] = {"health", "damage",    "armour",     "ambush",   "quiet",
                                      "wading", "scentless", "light_feet", "throwing", "healing"};

/* ---- Random games ---------------------------------------------------------------------------- */

static char pick(gr_rng *rng, const char *glyphs)
{
    return glyphs[gr_rng_below(rng, (uint32_t)strlen(glyphs))];
}

/* A level draws from a theme, so that obstacles often meet the items that answer them. */
static void write_rows(FILE *out, gr_rng *rng)
{
    static const char *const themes[] = {
        "..##((==rR$+",   "..#xxX^^!D$a~",  "..##II*\"+=(0",    "..#SSS8G/?^*",
        "..#tb-+'^x0!_X", ".#.#HM%&\"~(=^", ".#$(=RxX^!*S8/0I", "...ZZ///,~$?",
    };
    const char *theme = themes[gr_rng_below(rng, ROWS(themes))];
    const int32_t height = gr_rng_between(rng, 1, 2), width = height == 1 ? 6 : 4;
    const int32_t start = gr_rng_between(rng, 0, 1);

    for (int32_t cell = 0; cell < width * height; cell++) {
        const char glyph = pick(rng, cell == start                ? "@"
                                     : cell == width * height - 1 ? ">"
                                                                  : theme);
        fprintf(out, "%s%c%s", cell % width == 0 ? " |" : "", glyph,
                cell % width == width - 1 ? "|\n" : "");
    }
}

static char *random_level(gr_rng *rng, int depth, bool last)
{
    gr_strbuf text;
    FILE *out = gr_strbuf_open(&text);

    fprintf(out, "[level]\nbestiary = no\ninclude = kinds.ini\nmoves = %c\n", pick(rng, "488"));
    if (!last)
        fprintf(out, "next = %d.ini\n", depth + 1);
    if (depth > 1 && gr_rng_below(rng, 2)) {
        fputs("offers = 2\n", out);
        for (int i = 0; i < 2; i++)
            fprintf(out, "[upgrade gift%d]\ntalent = %s\npower = 2\n", i,
                    talents[gr_rng_below(rng, ROWS(talents))]);
    }
    if (depth == 1)
        fprintf(out, "[player]\nhp = %c\ndamage = %c\n", pick(rng, "4578"), pick(rng, "001"));
    fputs("[map]\nrows =\n", out);
    write_rows(out, rng);
    return gr_strbuf_close(&text);
}

/* Writes 1.ini and those after it. Returns all of their text, for the caller to free. */
static char *write_random_game(gr_rng *rng)
{
    const int levels = gr_rng_between(rng, 1, MOST_LEVELS);
    gr_strbuf all;
    FILE *out = gr_strbuf_open(&all);

    for (int depth = 1; depth <= levels; depth++) {
        char *name = gr_format_text("%d.ini", depth);
        char *text = random_level(rng, depth, depth == levels);
        write_file(name, text);
        fprintf(out, "; %s\n%s", name, text);
        free(name);
        free(text);
    }
    return gr_strbuf_close(&all);
}

/* ---- The plain search ------------------------------------------------------------------------ */

/* A state is the commands that lead to it. */
struct state {
    size_t parent;
    struct command command;
};

struct plain_search {
    const struct adventure *adventure;
    GR_LIST(struct state) states;
    gr_table met;
};

static struct game *game_in_state(const struct plain_search *search, size_t state)
{
    if (state == 0)
        return game_new(search->adventure, 0);

    struct game *game = game_in_state(search, search->states.at[state].parent);
    game_apply(game, search->states.at[state].command);
    return game;
}

static uint64_t hash_actor(uint64_t hash, const struct actor *actor)
{
    const int32_t numbers[] = {actor->at.x, actor->at.y, actor->hp, actor->state == STATE_ASLEEP};

    for (size_t i = 0; i < ROWS(numbers); i++)
        hash = gr_hash_step(hash, (uint64_t)numbers[i]);
    GR_LIST_EACH (stack, actor->inventory)
        hash += gr_hash_step(gr_hash_step(1, (uintptr_t)stack->kind), (uint64_t)stack->count);
    GR_LIST_EACH (upgrade, actor->upgrades)
        hash = gr_hash_step(hash, (uintptr_t)*upgrade);
    return hash;
}

/* It leaves out the clock, and what only tells monsters where to go. */
static uint64_t hash_state(const struct game *game)
{
    uint64_t hash =
        hash_actor(gr_hash_step((uint64_t)game->depth, game->offers.count), &game->player);

    for (size_t i = 0; i < floor_area(game->floor); i++)
        hash = gr_hash_step(hash, game->floor->terrain[i]);
    GR_LIST_EACH (pile, game->piles)
        hash = gr_hash_step(hash, (uint64_t)pile->stack.count);
    GR_LIST_EACH (cloud, game->clouds)
        hash = gr_hash_step(hash, (uint64_t)(cloud->until - game->turn));
    MONSTERS_EACH (monster, game)
        hash = hash_actor(hash, monster);
    return hash;
}

struct commands {
    GR_LIST(struct command) list;
};

static void offer(struct commands *commands, const struct game *game, struct command command)
{
    if (game_check(game, command) == ACCEPTED)
        GR_LIST_ADD(commands->list, command);
}

static struct commands accepted_commands(const struct game *game)
{
    struct commands commands = {0};

    offer(&commands, game, (struct command){.type = COMMAND_DESCEND});
    offer(&commands, game, (struct command){.type = COMMAND_WAIT});
    offer(&commands, game, (struct command){.type = COMMAND_CLOSE});
    DIRECTIONS_EACH (direction)
        offer(&commands, game, (struct command){COMMAND_STEP, .direction = direction});
    for (size_t slot = 0; slot < game->offers.count; slot++)
        offer(&commands, game, (struct command){COMMAND_CHOOSE, .slot = slot});
    for (size_t slot = 0; slot < game->player.inventory.count; slot++) {
        const bool aimed = item_aim(game->player.inventory.at[slot].kind) != AIM_NONE;
        for (int32_t i = 0; i < (aimed ? (int32_t)floor_area(game->floor) : 1); i++) {
            const gr_point target = {i % game->floor->width, i / game->floor->width};
            offer(&commands, game, (struct command){COMMAND_USE, .slot = slot, .target = target});
        }
    }
    return commands;
}

/* Tries every command from one state, and says whether one wins. */
static bool expand(struct plain_search *search, size_t state)
{
    struct game *game = game_in_state(search, state);
    const struct commands commands = accepted_commands(game);
    bool won = false;

    game_free(game);
    GR_LIST_EACH (command, commands.list) {
        game = game_in_state(search, state);
        game_apply(game, *command);
        won |= game->fate == FATE_WON;
        if (game->fate == FATE_PLAYING &&
            !(*gr_table_entry(&search->met, gr_hash_key(hash_state(game))))++)
            GR_LIST_ADD(search->states, (struct state){state, *command});
        game_free(game);
    }
    free(commands.list.at);
    return won;
}

static enum answer search_plainly(const struct adventure *adventure)
{
    struct plain_search search = {.adventure = adventure};
    enum answer answer = ANSWER_NO;

    GR_LIST_ADD(search.states, (struct state){0});
    for (size_t state = 0; answer == ANSWER_NO && state < search.states.count; state++)
        answer = expand(&search, state) ? ANSWER_YES
                 : state > MOST_STATES  ? ANSWER_UNKNOWN
                                        : ANSWER_NO;
    free(search.states.at);
    gr_table_free(&search.met);
    return answer;
}

/* ---- The comparison -------------------------------------------------------------------------- */

static bool wins_in_play(const struct adventure *adventure, const struct solution *solution)
{
    struct game *game = game_new(adventure, 0);
    bool accepted = true;

    GR_LIST_EACH (step, solution->list)
        accepted = accepted && solution_step_apply(game, *step);
    accepted = accepted && game->fate == FATE_WON;
    game_free(game);
    return accepted;
}

static enum answer compare_on_random_game(gr_rng *rng)
{
    char *text = write_random_game(rng);
    gr_diagnostics diagnostics = {.out = stderr};
    struct adventure *adventure = adventure_load("1.ini", &diagnostics);

    require(adventure, "this does not load:\n%s", text);
    struct game_proof proof = prove_game(adventure, 0, (struct solver_hooks){0});
    const enum answer plain = search_plainly(adventure);

    require(proof.answer != ANSWER_UNKNOWN, "undecided:\n%s", text);
    require(plain == ANSWER_UNKNOWN || proof.answer == plain, "wrongly %s:\n%s",
            proof.answer == ANSWER_YES ? "passed" : "failed", text);
    require(proof.answer == ANSWER_NO || wins_in_play(adventure, &proof.solution),
            "the solution fails:\n%s", text);
    game_proof_free(&proof);
    adventure_free(adventure);
    free(text);
    return plain;
}

TEST_EACH(a_proof_agrees_with_a_plain_search_and_its_solution_wins, BATCHES)
{
    gr_rng rng = gr_rng_seed((uint64_t)_i, 0);
    int answers[ANSWER_UNKNOWN + 1] = {0};

    write_file("kinds.ini", kinds);
    for (int i = 0; i < GAMES_IN_A_BATCH; i++)
        answers[compare_on_random_game(&rng)]++;
    ck_assert_int_gt(answers[ANSWER_YES], GAMES_IN_A_BATCH / 10);
    ck_assert_int_gt(answers[ANSWER_NO], GAMES_IN_A_BATCH / 10);
}
