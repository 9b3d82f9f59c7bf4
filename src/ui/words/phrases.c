/* Small pieces of English: names with their articles, and bearings. */
#include "ui/words/phrases.h"

#include <string.h>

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

static void write_bearing(FILE *out, gr_point from, gr_point to)
{
    const int32_t down = to.y - from.y;
    const int32_t across = to.x - from.x;
    if (down != 0)
        fprintf(out, "%d %s%s", abs(down), down < 0 ? "north" : "south", across ? " and " : "");
    if (across != 0)
        fprintf(out, "%d %s", abs(across), across < 0 ? "west" : "east");
    if (down == 0 && across == 0)
        fputs("here", out);
}

static bool is_gap(const char *at, const char *gap)
{
    return strncmp(at, gap, strlen(gap)) == 0;
}

static void fill_gap(FILE *out, const char *gap, struct phrase_args of, bool capital)
{
    if (is_gap(gap, "{who}"))
        write_with_article(out, "the", of.who, capital);
    else if (is_gap(gap, "{a who}"))
        write_some(out, of.who, 1, capital);
    else if (is_gap(gap, "{what}"))
        write_with_article(out, "the", of.what, capital);
    else if (is_gap(gap, "{a what}"))
        write_some(out, of.what, of.amount, capital);
    else if (is_gap(gap, "{name}"))
        write_start(out, of.what->name, capital);
    else if (is_gap(gap, "{about}"))
        fputs(of.what->description, out);
    else if (is_gap(gap, "{where}"))
        write_bearing(out, of.from, of.at);
    else if (is_gap(gap, "{cell}"))
        fprintf(out, "%d,%d", of.at.x, of.at.y);
    else
        fprintf(out, "%d", of.amount);
}

void write_phrase(FILE *out, const char *template, struct phrase_args args)
{
    for (const char *at = template; *at; at++) {
        /* An empty description takes its blank with it. */
        if (is_gap(at, " {about}") && !*args.what->description)
            continue;
        if (*at != '{') {
            fputc(*at, out);
            continue;
        }
        fill_gap(out, at, args, at == template);
        at += strcspn(at, "}");
    }
}

char *phrase(const char *template, struct phrase_args args)
{
    gr_strbuf buffer;
    write_phrase(gr_strbuf_open(&buffer), template, args);
    return gr_strbuf_close(&buffer);
}
