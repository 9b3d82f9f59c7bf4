/* What --help prints, made from the tables of commands and options. */
#include "cli/usage.h"

#include <stdio.h>
#include <string.h>

enum { PAGE_WIDTH = 79, SUMMARY_COLUMN = 14, HELP_COLUMN = 24 };

/* Prints lines as one paragraph. */
static void print_filled(const char *text)
{
    for (int column = 0; *text; text += strspn(text, " \n")) {
        const int length = (int)strcspn(text, " \n");
        if (column + 1 + length > PAGE_WIDTH) {
            putchar('\n');
            column = 0;
        }
        column += printf("%s%.*s", column ? " " : "", length, text);
        text += length;
    }
    putchar('\n');
}

static void print_synopsis(const struct subcommand *command)
{
    printf("Usage: gridrogue %s", command->name);
    if (command->keywords)
        printf(" %s", command->keywords);
    if (command->operands)
        printf(" %s", command->operands);
    puts(command->options ? " [OPTION]..." : "");
}

static void print_option(const struct option_entry *entry)
{
    int column = printf("  --%s", entry->name);

    if (entry->value)
        column += printf(" %s", entry->value);
    if (column + 2 > HELP_COLUMN) {
        putchar('\n');
        column = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - column, "", entry->help);
}

void print_usage(const struct subcommand *command)
{
    print_synopsis(command);
    putchar('\n');
    print_filled(command->details);
    puts("\nOptions:");
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (option_is_in(command->options | OPTION(HELP), id))
            print_option(&option_table[id]);
}

void print_overview(void)
{
    puts("Usage: gridrogue [COMMAND] [FILE] [OPTION]...\n\n"
         "A terminal roguelike, and tools for its levels and for other maps.\n\n"
         "Commands:");
    for (const struct subcommand *const *each = subcommands; *each; each++)
        printf("  %-*s%s%s\n", SUMMARY_COLUMN - 2, (*each)->name, (*each)->summary,
               each == subcommands ? " (the default)" : "");
    putchar('\n');
    print_filled("FILE is a level (.ini), bare rows (.txt), a Moving AI map (.map), a maze (.xml), "
                 "or - for standard input. X,Y is a column and a row, from 0 at the top left. "
                 "The exit status is 0 when done, 1 when the answer is no, and 2 for wrong usage "
                 "or input that cannot be used.");
    puts("\nMore: gridrogue COMMAND --help, gridrogue --version, man gridrogue");
}
