/* Small pieces of English: names with their articles, and bearings. */
#include "ui/words/phrases.h"

#include <string.h>
#include <strings.h>

#include "gridrogue/kit.h"

static bool is_lower(char letter)
{
    return letter >= 'a' && letter <= 'z';
}

/* Writes a word, with a capital if it starts the sentence. */
static void write_start(FILE *out, const char *word, bool capital)
{
    if (capital && is_lower(*word))
        fputc(*word++ - 'a' + 'A', out);
    fputs(word, out);
}

static bool takes_no_article(const struct kind_info *thing)
{
    return thing->article ? strcmp(thing->article, "none") == 0 || !*thing->article
                          : strncasecmp(thing->name, "the ", 4) == 0;
}

static void write_with_article(FILE *out, const char *article, const struct kind_info *thing,
                               bool capital)
{
    if (takes_no_article(thing)) {
        write_start(out, thing->name, capital);
        return;
    }
    write_start(out, article, capital);
    fprintf(out, " %s", thing->name);
}

/* A name with a capital is a proper name, and takes "the". */
static const char *article_of_one(const struct kind_info *thing)
{
    const char *name = thing->name;

    if (thing->article)
        return thing->article;
    if (*name >= 'A' && *name <= 'Z')
        return "the";
    return *name && strchr("aeiou", *name) ? "an" : "a";
}

/* Writes "a rat" or "3 rats". */
static void write_some(FILE *out, const struct kind_info *thing, int32_t count, bool capital)
{
    const char *name = thing->name;
    const char last = name[strlen(name) - (*name != '\0')];

    if (count <= 1)
        write_with_article(out, article_of_one(thing), thing, capital);
    else if (thing->plural)
        fprintf(out, "%d %s", count, thing->plural);
    else
        fprintf(out, "%d %s%s", count, name, is_lower(last) && last != 's' ? "s" : "");
}

/* It goes by the spelling: spores and bars are plural, but not gas, moss or a pair of tongs. */
static bool is_plural(const struct kind_info *thing)
{
    const size_t length = strlen(thing->name);
    const char *article = thing->article ? thing->article : "";

    return length > 2 && thing->name[length - 1] == 's' &&
           !strchr("aisu", thing->name[length - 2]) && *article != 'a';
}

/* Among hexagons it gives the fewest steps, by the names of the commands that take them. */
static void write_bearing(FILE *out, const struct game *game, gr_point to)
{
    const int32_t down = to.y - game->player.at.y, across = to.x - game->player.at.x;
    const bool slants = is_hexagonal(game->floor) && (down < 0) != (across < 0);
    const int32_t slant = slants ? GR_MIN(abs(down), abs(across)) : 0;
    const struct {
        int32_t steps;
        const char *way;
    } legs[] = {
        {slant, down < 0 ? "north-east" : "south-west"},
        {abs(down) - slant, down < 0 ? "north" : "south"},
        {abs(across) - slant, across < 0 ? "west" : "east"},
    };
    int written = 0;

    for (size_t i = 0; i < GR_COUNT_OF(legs); i++)
        if (legs[i].steps > 0)
            fprintf(out, "%s%d %s", written++ ? " and " : "", legs[i].steps, legs[i].way);
    if (!written)
        fputs("here", out);
}

/* It goes by the way that the cell lies on the screen, where rows of hexagons are staggered. */
static void write_rough_bearing(FILE *out, const struct game *game, gr_point to)
{
    const int32_t steps = steps_between(game->floor, game->player.at, to);
    const int32_t down = 2 * (to.y - game->player.at.y);
    const int32_t across =
        2 * (to.x - game->player.at.x) + (is_hexagonal(game->floor) ? down / 2 : 0);
    const char *vertical = 2 * abs(down) < abs(across) ? "" : down < 0 ? "north" : "south";
    const char *sideways = 2 * abs(across) < abs(down) ? "" : across < 0 ? "west" : "east";

    if (steps <= 1)
        fputs(steps == 0 ? "here" : "beside you", out);
    else
        fprintf(out, "to the %s%s%s", vertical, *vertical && *sideways ? "-" : "", sideways);
}

static void fill_gap_from_game(FILE *out, enum gap gap, const struct game *game)
{
    const struct level *level = game_level(game);

    if (gap == GAP_GAME)
        fputs(adventure_title(game->adventure), out);
    else if (gap == GAP_AUTHOR)
        fputs(level->story.author ? level->story.author : "", out);
    else if (gap == GAP_LEVEL)
        fputs(level->info.name, out);
    else
        fprintf(out, "%d", gap == GAP_FLOOR ? game->depth : game->turn);
}

/* It stands in for what the player cannot make out. */
static const struct kind_info *or_something(const struct kind_info *thing)
{
    static const struct kind_info something = {
        .name = "something", .article = "none", .description = ""};

    return thing ? thing : &something;
}

/* `thing` is what the gap tells of, or else what was last named. */
static void fill_gap(FILE *out, enum gap gap, const struct kind_info *thing, struct phrase_args of,
                     bool capital)
{
    if (gap == GAP_WHO || gap == GAP_WHAT)
        write_with_article(out, "the", thing, capital);
    else if (gap == GAP_A_WHO || gap == GAP_A_WHAT)
        write_some(out, thing, gap == GAP_A_WHO ? 1 : of.amount, capital);
    else if (gap == GAP_NAME)
        write_start(out, thing->name, capital);
    else if (gap == GAP_ABOUT)
        fputs(thing->description, out);
    else if (gap == GAP_N)
        fprintf(out, "%d", of.amount);
    else if (gap == GAP_TURNS)
        fprintf(out, "%d turn%s", of.amount, gr_plural((size_t)of.amount));
    else if (gap == GAP_WHERE && of.bearings == BEARINGS_ROUGH)
        write_rough_bearing(out, of.game, of.at);
    else if (gap == GAP_WHERE)
        write_bearing(out, of.game, of.at);
    else if (gap == GAP_CELL)
        fprintf(out, "%d,%d", of.at.x, of.at.y);
    else if (gap == GAP_S)
        fputs(is_plural(thing) ? "" : "s", out);
    else if (gap == GAP_BRACE)
        fputc('{', out);
    else
        fill_gap_from_game(out, gap, of.game);
}

static bool starts_sentence(const char *template, const char *at)
{
    return at == template || (at - template >= 2 && at[-1] == ' ' && strchr(".!?", at[-2]));
}

void write_phrase(FILE *out, const char *template, struct phrase_args args)
{
    static const char coordinates[] = " at {cell}";
    const struct kind_info *thing = or_something(NULL);

    for (const char *at = template; *at;) {
        const enum gap gap = gap_at(at);

        if (args.bearings == BEARINGS_ROUGH && strncmp(at, coordinates, strlen(coordinates)) == 0) {
            at += strlen(coordinates);
            continue;
        }
        if (gap != GAP_COUNT) {
            if (gaps[gap].topic == TOPIC_WHO || gaps[gap].topic == TOPIC_WHAT)
                thing = or_something(gaps[gap].topic == TOPIC_WHO ? args.who : args.what);
            fill_gap(out, gap, thing, args, starts_sentence(template, at));
            at += strlen(gaps[gap].spelling);
            continue;
        }
        /* An empty description takes its blank with it. */
        if (*at != ' ' || gap_at(at + 1) != GAP_ABOUT || *or_something(args.what)->description)
            fputc(*at, out);
        at++;
    }
}

char *phrase(const char *template, struct phrase_args args)
{
    gr_strbuf buffer;
    write_phrase(gr_strbuf_open(&buffer), template, args);
    return gr_strbuf_close(&buffer);
}

char *word_sentence(const struct game *game, enum sentence sentence, struct phrase_args args)
{
    const char *template = sentence_text(game_level(game), sentence);

    args.game = game;
    return *template ? phrase(template, args) : NULL;
}
