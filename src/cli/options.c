/* The table of options, and the readers of their values. */
#include "cli/options.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#include "gridrogue/kit.h"
#include "level/ini/value_read.h"

enum { MAX_GAMES = 1000000 };

int keyword_number(const char *keywords, const char *word)
{
    for (int number = 0; *keywords; number++) {
        const size_t length = strcspn(keywords, "|");
        if (strlen(word) == length && strncasecmp(keywords, word, length) == 0)
            return number;
        keywords += length + (keywords[length] == '|');
    }
    return -1;
}

static const char *read_point(const char *text, gr_point *point)
{
    return gr_scan_point(&text, point) && !*text ? NULL : "a column and a row, such as 3,5";
}

static const char *read_from(const char *text, struct arguments *arguments)
{
    return read_point(text, &arguments->from);
}

static const char *read_to(const char *text, struct arguments *arguments)
{
    return read_point(text, &arguments->to);
}

static const char *read_at(const char *text, struct arguments *arguments)
{
    return read_point(text, &arguments->at);
}

static const char *read_moves(const char *text, struct arguments *arguments)
{
    const int number = keyword_number(option_table[OPTION_MOVES].value, text);

    arguments->octile = number > GR_MOVES_HEX;
    arguments->moves = arguments->octile ? GR_MOVES_8 : (gr_moves)number;
    return number >= 0 ? NULL : "4, 8, 8cut, hex or octile";
}

static const char *read_walls(const char *text, struct arguments *arguments)
{
    bool valid = *text != '\0';

    arguments->walls = text;
    while (valid && *text)
        valid = gr_character_width(gr_utf8_next(&text)) > 0;
    return valid ? NULL : "one or more printable characters, such as '#X'";
}

static const char *read_queries(const char *text, struct arguments *arguments)
{
    arguments->queries = text;
    return *text ? NULL : "the name of a file, or -";
}

static const char *read_save(const char *text, struct arguments *arguments)
{
    arguments->save = text;
    return *text ? NULL : "the name of a file";
}

static const char *read_bot(const char *text, struct arguments *arguments)
{
    const int number = keyword_number(option_table[OPTION_BOT].value, text);

    arguments->bot = (enum bot_style)GR_MAX(number, 0);
    return number >= 0 ? NULL : "careful, careless, brawler or diver";
}

static const char *read_family(const char *text, struct arguments *arguments)
{
    arguments->family = text;
    return *text ? NULL : "the name of a family of upgrades";
}

static const char *read_games(const char *text, struct arguments *arguments)
{
    int64_t games;
    const bool valid = gr_parse_integer(text, 1, MAX_GAMES, &games);

    arguments->games = (int32_t)games;
    return valid ? NULL : "a whole number from 1 to 1000000";
}

static const char *read_seed(const char *text, struct arguments *arguments)
{
    const time_t now = time(NULL);
    struct tm today;

    /* The day is that of Greenwich, so that everyone has the same one. */
    if (strcasecmp(text, "today") == 0 && gmtime_r(&now, &today)) {
        arguments->seed = (uint64_t)(today.tm_year + 1900) * 10000 +
                          (uint64_t)(today.tm_mon + 1) * 100 + (uint64_t)today.tm_mday;
        return NULL;
    }
    return gr_parse_unsigned(text, &arguments->seed)
               ? NULL
               : "today, or a whole number from 0 to 18446744073709551615";
}

static const char *read_size(const char *text, struct arguments *arguments)
{
    gr_point size = {0, 0};
    const bool valid = gr_scan_pair(&text, 'x', &size) && !*text && size.x >= MIN_GENERATED_WIDTH &&
                       size.x <= MAX_MAP_SIDE && size.y >= MIN_GENERATED_HEIGHT &&
                       size.y <= MAX_MAP_SIDE;

    arguments->width = size.x;
    arguments->height = size.y;
    return valid ? NULL : "a width and a height, from 21x11 to 4096x4096";
}

const struct option_entry option_table[OPTION_COUNT] = {
    [OPTION_FROM] = {"from", "X,Y", "begin here, not at the start", .read = read_from},
    [OPTION_TO] = {"to", "X,Y", "head for here, not for the nearest exit", .read = read_to},
    [OPTION_AT] = {"at", "X,Y", "ask about this cell", .read = read_at},
    /* The first four keywords are in the order of gr_moves. */
    [OPTION_MOVES] = {"moves", "4|8|8cut|hex|octile", "move by this rule, not by the level's",
                      .read = read_moves},
    [OPTION_WALLS] = {"walls", "CHARS", "take only these characters for walls in a .txt map",
                      .read = read_walls},
    [OPTION_FIELD] = {"field", .help = "draw each cell's distance instead of the route"},
    [OPTION_QUERIES] = {"queries", "LIST", "answer each line of this file", read_queries,
                        OPTION(FROM) | OPTION(TO) | OPTION(AT) | OPTION(FIELD), .names_file = true},
    [OPTION_TRACE] = {"trace", .help = "give every frame of the search, not just the route"},
    [OPTION_MAP] = {"map", .help = "draw the answer on the map"},
    [OPTION_EXPLORE] = {"explore", .help = "explore until all that can be reached is seen",
                        .excludes = OPTION(TO) | OPTION(TRACE)},
    [OPTION_BOT] = {"bot", BOT_KEYWORDS, "choose who plays (default: careful)", .read = read_bot},
    [OPTION_FAMILY] = {"family", "NAME", "let the bot take only the upgrades of this family",
                       .read = read_family},
    [OPTION_GAMES] = {"games", "N", "play this many games", .read = read_games},
    [OPTION_SEED] = {"seed", "N", "decide all chance by this number, or today", .read = read_seed},
    [OPTION_SIZE] = {"size", "WxH", "make it this large, from 21x11 to 4096x4096",
                     .read = read_size},
    [OPTION_TEXT] = {"text", .help = "play in plain sentences, for screen readers and scripts"},
    [OPTION_NEW] = {"new", .help = "start over instead of resuming"},
    [OPTION_SAVE] = {"save", "SLOT", "keep the run in this file", read_save, .names_file = true},
    [OPTION_RELOAD] = {"reload", .help = "load the level again whenever it is saved",
                       .excludes = OPTION(TEXT) | OPTION(SAVE)},
    [OPTION_SOLUTION] = {"solution", .help = "print text-mode commands that win, monsters aside"},
    [OPTION_STRICT] = {"strict", .help = "count warnings as faults"},
    [OPTION_VERIFY] = {"verify", .help = "only check that the commands still give the same game"},
    [OPTION_HELP] = {"help", .help = "describe the command"},
};
