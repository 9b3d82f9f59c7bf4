/*
 * The proof of a whole game, against a plain search that knows nothing but game_apply. The games
 * are random, of one to three tiny levels: plain chains, and adventures with events and loops.
 */
#include "level/ini/schema.h"
#include "solver/reachability.h"
#include "solver/relevance.h"
#include "support/plain_search.h"
#include "support/scratch.h"
#include "support/test.h"

enum { BATCHES = 14, ADVENTURE_BATCHES = 14, GAMES_IN_A_BATCH = 25, MOST_LEVELS = 3 };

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

static const char *const talents[] = {
#define TALENT(name, keyword, description) keyword,
#include "level/talent_list.h"
#undef TALENT
};

/* ---- Random games ---------------------------------------------------------------------------- */

static char pick(gr_rng *rng, const char *glyphs)
{
    return glyphs[gr_rng_below(rng, (uint32_t)strlen(glyphs))];
}

/* A level draws from a theme, so that obstacles often meet the items that answer them. */
static void write_rows(FILE *out, gr_rng *rng, const char *theme)
{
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

static void write_chain_level(FILE *out, gr_rng *rng, int depth, int levels)
{
    static const char *const themes[] = {
        "..##((==rR$+",   "..#xxX^^!D$a~",  "..##II*\"+=(0",    "..#SSS8G/?^*",
        "..#tb-+'^x0!_X", ".#.#HM%&\"~(=^", ".#$(=RxX^!*S8/0I", "...ZZ///,~$?",
    };

    fprintf(out, "[level]\nbestiary = no\ninclude = kinds.ini\nmoves = %c\n", pick(rng, "488"));
    if (depth < levels)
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
    write_rows(out, rng, themes[gr_rng_below(rng, ROWS(themes))]);
}

/* ---- Random adventures ----------------------------------------------------------------------- */

static const char props[] =
    "[object crate]\nglyph = O\n"
    "[terrain plate]\nglyph = p\n"
    "[terrain rune]\nglyph = u\n"
    "[terrain lever]\nglyph = L\nlike = wall\n"
    "[terrain grate]\nglyph = g\nlike = wall\nopaque = no\n"
    "[terrain panel]\nglyph = s\nlike = wall\nhides = door\n"
    "[stack weight]\nglyph = W\nof = plate, crate\n"
    "[item token]\nglyph = o\neffect = none\n"
    "[monster egg]\nglyph = E\nspeed = 0\nhp = 2\ndamage = 0\nbecomes = statue\ndrops = token\n"
    "[monster sage]\nglyph = N\nspeed = 0\nside = neutral\nsays = Hello.\n";

static const char *const triggers[] = {"arrive",
                                       "enter nook",
                                       "step rune",
                                       "step rune",
                                       "bump lever",
                                       "bump lever",
                                       "bump sage",
                                       "bump statue",
                                       "take token",
                                       "use token",
                                       "use sip",
                                       "use red",
                                       "kill statue",
                                       "kill egg",
                                       "seen",
                                       "turn 3",
                                       "turn 7",
                                       "2 after e0",
                                       "4 after e1",
                                       "3 after first",
                                       "cover plate",
                                       "cover plate with crate",
                                       "uncover plate",
                                       "uncover plate with crate",
                                       "wait",
                                       "hit",
                                       "hurt",
                                       "ambush",
                                       "sprint, vault, shove, slam"};
static const char *const conditions[] = {"has token", "not has token", "e0",        "not e0",
                                         "not e1",    "first",         "not first", "with sage",
                                         "in nook",   "on rune",       "roused"};
static const char *const effects[] = {"change = grate to rune, rune to grate",
                                      "change = floor to grate in nook",
                                      "change = wall to floor in nook",
                                      "change = lever to floor here",
                                      "change = embers to floor",
                                      "change = floor to embers",
                                      "change = statue to none",
                                      "change = sage to egg",
                                      "spawn = crate in nook",
                                      "spawn = token in nook",
                                      "spawn = statue in nook",
                                      "give = token",
                                      "give = red",
                                      "take = token",
                                      "heal = 2",
                                      "harm = 2",
                                      "daze = 2\nbreath = 1\nlead = 3",
                                      "noise = 4",
                                      "rouse = yes",
                                      "say = Hm.",
                                      "end = won",
                                      "end = lost",
                                      "end = lost"};

#define ANY_OF(rng, texts) ((texts)[gr_rng_below(rng, ROWS(texts))])

/* What piles things up is never repeated, so that the game stays finite. */
static void write_event(FILE *out, gr_rng *rng, const char *id, const char *effect)
{
    fprintf(out, "[event %s]\nwhen = %s\n%s\n", id, ANY_OF(rng, triggers), effect);
    if (gr_rng_below(rng, 3) == 0)
        fprintf(out, "if = %s\n", ANY_OF(rng, conditions));
    if (gr_rng_below(rng, 2) && !strstr(effect, "give") && !strstr(effect, "spawn") &&
        !strstr(effect, "egg"))
        fputs("repeat = yes\n", out);
}

static void write_adventure_level(FILE *out, gr_rng *rng, int number, int levels)
{
    static const char *const themes[] = {"....ggLuo<",  "......OpWg<", ".....gguLNo<x",
                                         "....SEgLs/",  "...ssgupO*<", "...~uLgH!xrR<",
                                         "....ZEgN%+o$"};

    fprintf(out, "[level]\nbestiary = no\ninclude = kinds.ini, props.ini\nmoves = %s\n",
            ANY_OF(rng, ((const char *[]){"4", "8", "hex"})));
    if (number < levels)
        fprintf(out, "next = %d.ini\n", number + 1);
    if (number == 1) {
        fputs("[player]\nhp = 5\ndamage = 1\n", out);
        write_event(out, rng, "first", ANY_OF(rng, effects));
    }
    fprintf(out, "[terrain stair]\nglyph = <\nlike = exit\nto = %d.ini\n%s",
            gr_rng_between(rng, 1, levels), gr_rng_below(rng, 2) ? "arrive = nook\n" : "");
    if (gr_rng_below(rng, 4) == 0)
        fprintf(out, "[terrain exit]\nif = %s\n", ANY_OF(rng, conditions));
    fprintf(out, "[room nook]\nrect = %d, 0, 2, 1\n", gr_rng_between(rng, 0, 2));
    write_event(out, rng, "e0", "change = grate to floor");
    write_event(out, rng, "e1", ANY_OF(rng, effects));
    write_event(out, rng, "e2", ANY_OF(rng, effects));
    fputs("[map]\nrows =\n", out);
    write_rows(out, rng, ANY_OF(rng, themes));
}

/* ---- The comparison -------------------------------------------------------------------------- */

typedef void level_writer(FILE *out, gr_rng *rng, int number, int levels);

/* Writes 1.ini and those after it. Returns all of their text, for the caller to free. */
static char *write_random_game(gr_rng *rng, level_writer *write_level)
{
    const int levels = gr_rng_between(rng, 1, MOST_LEVELS);
    gr_strbuf all, one;
    FILE *out = gr_strbuf_open(&all);

    for (int number = 1; number <= levels; number++) {
        write_level(gr_strbuf_open(&one), rng, number, levels);
        char *name = gr_format_text("%d.ini", number), *text = gr_strbuf_close(&one);
        write_file(name, text);
        fprintf(out, "; %s\n%s", name, text);
        free(name);
        free(text);
    }
    return gr_strbuf_close(&all);
}

static void require_firings_are_reachable(const struct adventure *adventure, const gr_table *fired,
                                          const char *text)
{
    struct reachability *reachability = reachability_new(adventure, 0, 0);

    GR_LIST_EACH (level, adventure->levels)
        GR_LIST_EACH (event, (*level)->events)
            require(!set_has_id(fired, event->info.id) ||
                        set_has_id(&reachability->events, event->info.id),
                    "%s is ruled out, but fires:\n%s", event->info.id, text);
    reachability_free(reachability);
}

static enum answer compare_on_random_game(gr_rng *rng, level_writer *write_level)
{
    char *text = write_random_game(rng, write_level);
    struct adventure *adventure = adventure_load("1.ini", &(gr_diagnostics){.out = stderr});
    gr_table fired = {0};

    require(adventure, "this does not load:\n%s", text);
    struct game_proof proof = prove_game(adventure, 0, (struct solver_hooks){0});
    const enum answer plain = search_plainly(adventure, &fired);
    const bool is_decided = proof.answer != ANSWER_UNKNOWN;

    /* Neither search spends breath, which one talent gives. */
    require(is_decided || (proof.reason == UNKNOWN_BREATH && strstr(text, "talent = breath")),
            "undecided, for reason %d:\n%s", proof.reason, text);
    require(plain == ANSWER_UNKNOWN || !is_decided || proof.answer == plain, "wrongly %s:\n%s",
            proof.answer == ANSWER_YES ? "passed" : "failed", text);
    require(proof.answer != ANSWER_YES || wins_in_play(adventure, &proof.solution),
            "the solution fails:\n%s", text);
    require_firings_are_reachable(adventure, &fired, text);
    gr_table_free(&fired);
    game_proof_free(&proof);
    adventure_free(adventure);
    free(text);
    return plain;
}

static void compare_on_batch(int batch, level_writer *write_level)
{
    gr_rng rng = gr_rng_seed((uint64_t)batch, 0);
    int answers[ANSWER_UNKNOWN + 1] = {0};

    write_file("kinds.ini", kinds);
    write_file("props.ini", props);
    for (int i = 0; i < GAMES_IN_A_BATCH; i++)
        answers[compare_on_random_game(&rng, write_level)]++;
    ck_assert_int_gt(answers[ANSWER_YES], GAMES_IN_A_BATCH / 10);
    ck_assert_int_gt(answers[ANSWER_NO], GAMES_IN_A_BATCH / 10);
}

TEST_EACH(a_proof_agrees_with_a_plain_search_and_its_solution_wins, BATCHES)
{
    compare_on_batch(_i, write_chain_level);
}

TEST_EACH(so_it_does_with_events_objects_secrets_hexagons_and_loops, ADVENTURE_BATCHES)
{
    compare_on_batch(_i, write_adventure_level);
}

static bool is_mentioned(const char *word, const char *const *texts, size_t count)
{
    for (size_t i = 0; i < count; i++)
        for (const char *at = texts[i]; (at = strstr(at, word)); at++)
            if ((at == texts[i] || strchr(" \n", at[-1])) && strchr(" ,", at[strlen(word)]))
                return true;
    return false;
}

/* So a new trigger or key of an event cannot go untried against the solver. */
TEST(the_random_games_use_every_trigger_and_all_that_an_event_can_do)
{
    static const char *const in_write_event[] = {"when", "if", "repeat"};

#define TRIGGER(name, keyword, ...)                                                                \
    require(is_mentioned(keyword, triggers, ROWS(triggers)), "no game waits for %s", keyword);
#include "level/trigger_list.h"
#undef TRIGGER
    for (const gr_ini_key *key = level_keys; key < level_keys + level_key_count; key++)
        require(key->sections != 1U << SECTION_EVENT ||
                    is_mentioned(key->name, effects, ROWS(effects)) ||
                    is_mentioned(key->name, in_write_event, ROWS(in_write_event)),
                "no event has the key %s: relevance.c and reachability.c may need to know of it",
                key->name);
}
