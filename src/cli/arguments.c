/* Checks a command line against the tables of commands and options. */
#include "cli/arguments.h"

#include <getopt.h>
#include <string.h>

#include "gridrogue/kit.h"

/* getopt_long returns an option's id plus this, so that none is taken for a letter. */
enum { FIRST_CODE = 256 };

static void list_options(uint32_t set, struct option *list)
{
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const struct option_entry *entry = &option_table[id];
        if (option_is_in(set, id))
            *list++ = (struct option){entry->name, entry->value ? required_argument : no_argument,
                                      NULL, FIRST_CODE + (int)id};
    }
    *list = (struct option){0};
}

static void complain_of_unknown(const struct subcommand *command, const struct option *known,
                                const char *word)
{
    char *name = gr_check_alloc(strndup(word, strcspn(word, "=")));
    gr_spelling spelling = {.word = name + strspn(name, "-")};

    for (; known->name; known++)
        gr_spelling_offer(&spelling, known->name);
    if (spelling.nearest)
        complain("%s has no option %s; did you mean --%s?", command->name, name, spelling.nearest);
    else
        complain("%s has no option %s", command->name, name);
    free(name);
}

/* getopt_long has refused a word: the one before optind, unless it is within a run of letters. */
static void complain_of_refused(const struct subcommand *command, const struct option *known,
                                char **words)
{
    if (optopt >= FIRST_CODE) {
        const struct option_entry *entry = &option_table[optopt - FIRST_CODE];
        if (entry->value)
            complain("--%s needs a value: %s", entry->name, entry->value);
        else
            complain("--%s takes no value", entry->name);
    } else if (optopt) {
        complain("%s has no option -%c; options start with two dashes", command->name, optopt);
    } else {
        complain_of_unknown(command, known, words[optind - 1]);
    }
}

static bool take_option(enum option_id id, const char *value, struct arguments *arguments)
{
    const struct option_entry *entry = &option_table[id];
    const char *wanted = entry->read ? entry->read(value, arguments) : NULL;

    if (wanted)
        complain("--%s must be %s, not \"%s\"", entry->name, wanted, value);
    arguments->given |= UINT32_C(1) << id;
    return !wanted;
}

static bool options_agree(uint32_t given)
{
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const uint32_t clashes = option_table[id].excludes & given;
        if (option_is_in(given, id) && clashes) {
            complain("--%s cannot be used with --%s", option_table[id].name,
                     option_table[__builtin_ctz(clashes)].name);
            return false;
        }
    }
    return true;
}

static bool check_operands(const struct subcommand *command, struct arguments *arguments)
{
    const int count = arguments->operand_count;

    if (command->keywords && count > 0)
        arguments->keyword = keyword_number(command->keywords, arguments->operands[0]);
    if (arguments->keyword < 0)
        complain("%s needs one of %s, not \"%s\"", command->name, command->keywords,
                 arguments->operands[0]);
    else if (count < command->least)
        complain("%s needs %s", command->name,
                 command->keywords && count == 0 ? command->keywords : command->operands);
    else if (count > command->most)
        complain("%s has no use for \"%s\"", command->name, arguments->operands[command->most]);
    else
        return true;
    return false;
}

bool parse_arguments(const struct subcommand *command, int count, char **words,
                     struct arguments *arguments)
{
    struct option known[OPTION_COUNT + 1];

    *arguments = (struct arguments){0};
    list_options(command->options | OPTION(HELP), known);
    for (int code; (code = getopt_long(count, words, ":h", known, NULL)) != -1;) {
        if (code == '?' || code == ':') {
            complain_of_refused(command, known, words);
            return false;
        }
        const int id = code == 'h' ? OPTION_HELP : code - FIRST_CODE;
        if (!take_option((enum option_id)id, optarg, arguments))
            return false;
        if (id == OPTION_HELP)
            return true;
    }
    arguments->operands = words + optind;
    arguments->operand_count = count - optind;
    return options_agree(arguments->given) && check_operands(command, arguments);
}
