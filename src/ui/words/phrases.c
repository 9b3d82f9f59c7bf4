/* Small pieces of English: names with their articles, and bearings. */
#include "ui/words/phrases.h"

#include <string.h>

#include "base/strbuf.h"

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

static void write_the(FILE *out, const struct kind_info *thing, bool capital)
{
    if (strncasecmp(thing->name, "the ", 4) != 0)
        write_start(out, "the ", capital);
    fputs(thing->name, out);
}

/* Writes "a rat" or "3 rats". A name with a capital is a proper name, and takes "the". */
static void write_some(FILE *out, const struct kind_info *thing, int32_t count, bool capital)
{
    const char *name = thing->name;
    const char last = name[strlen(name) - (*name != '\0')];
    if (count > 1) {
        fprintf(out, "%d %s%s", count, name, is_lower(last) && last != 's' ? "s" : "");
    } else if (*name >= 'A' && *name <= 'Z') {
        write_the(out, thing, capital);
    } else {
        write_start(out, *name && strchr("aeiou", *name) ? "an " : "a ", capital);
        fputs(name, out);
    }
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
        write_the(out, of.who, capital);
    else if (is_gap(gap, "{a who}"))
        write_some(out, of.who, 1, capital);
    else if (is_gap(gap, "{what}"))
        write_the(out, of.what, capital);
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
    struct strbuf buffer;
    write_phrase(strbuf_open(&buffer), template, args);
    return strbuf_close(&buffer);
}
