/* The parts of gridrogue.6 that are made from the tables of commands and options. */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#include "cli/subcommands.h"
#include "support/manual.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

enum { SOURCE_WIDTH = 70 };

/* Prints sentences as lines of roff text, in which a minus sign must be told from a hyphen. */
static void print_text(FILE *out, const char *text)
{
    int column = 0;

    for (const char *at = text; *at; at++) {
        const bool minus = *at == '-' && (at == text || !isalpha((unsigned char)at[-1]));
        if (column == 0 && (*at == '.' || *at == '\''))
            column += fprintf(out, "\\&");
        if (*at == '\n' || (*at == ' ' && column + 1 + strcspn(at + 1, " \n") > SOURCE_WIDTH)) {
            fputc('\n', out);
            column = 0;
        } else {
            column += fprintf(out, "%s%c", minus ? "\\" : "", *at);
        }
    }
}

static void print_keywords(FILE *out, const char *keywords)
{
    fputs("Cm ", out);
    for (; *keywords; keywords++)
        fprintf(out, *keywords == '|' ? " %c " : "%c", *keywords);
}

static void print_option(FILE *out, const char *macro, const struct option_entry *entry)
{
    fprintf(out, ".%s Fl -%s%s", macro, entry->name, entry->value ? " " : "");
    if (option_has_keywords(entry))
        print_keywords(out, entry->value);
    else if (entry->value)
        fprintf(out, "Ar %s", entry->value);
    fputc('\n', out);
}

static void print_synopsis(FILE *out)
{
    for (const struct subcommand *const *each = subcommands; *each; each++) {
        const char *operands = (*each)->operands;
        fprintf(out, ".Nm\n.%sCm %s\n", each == subcommands ? "Op " : "", (*each)->name);
        if ((*each)->keywords) {
            fputc('.', out);
            print_keywords(out, (*each)->keywords);
            fputc('\n', out);
        }
        if (operands && *operands == '[')
            fprintf(out, ".Op Ar %.*s\n", (int)strlen(operands) - 2, operands + 1);
        else if (operands)
            fprintf(out, ".Ar %s\n", operands);
        for (enum option_id id = 0; id < OPTION_COUNT; id++)
            if (option_is_in((*each)->options, id))
                print_option(out, "Op", &option_table[id]);
    }
}

static void print_commands(FILE *out)
{
    for (const struct subcommand *const *each = subcommands; *each; each++) {
        fprintf(out, ".It Cm %s\n", (*each)->name);
        print_text(out, (*each)->details);
    }
}

static void print_options(FILE *out)
{
    for (enum option_id id = 0; id < OPTION_COUNT; id++) {
        const char *help = option_table[id].help;
        print_option(out, "It", &option_table[id]);
        fputc(toupper((unsigned char)*help), out);
        print_text(out, help + 1);
        fputs(".\n", out);
    }
}

static const struct {
    const char *name;
    void (*print)(FILE *out);
} parts[] = {
    {"synopsis", print_synopsis}, {"commands", print_commands}, {"options", print_options}};

TEST_EACH(the_manual_has_the_commands_and_options_of_the_tables, ROWS(parts))
{
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);

    parts[_i].print(out);
    fclose(out);
    assert_manual_part("gridrogue.6", parts[_i].name, text);
    free(text);
}

/* It is kept in the source, so that a cross build need not run the program. */
TEST(the_installed_completion_is_what_the_program_prints)
{
    const char *const path = SOURCE_DIR "/src/cli/gridrogue.bash";
    const char *script = gridrogue("", "completion").out;

    if (getenv("UPDATE_MAN"))
        write_file(path, script);
    ck_assert_msg(strcmp(read_file(path), script) == 0,
                  "src/cli/gridrogue.bash is out of date: run make check UPDATE_MAN=1");
}
