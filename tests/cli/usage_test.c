/* The command line: help, wrong usage, failed output and completion. */
#include <stdio.h>

#include "cli/subcommands.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(help_lists_every_command_and_each_command_its_options)
{
    const struct outcome overview = gridrogue("", "--help");

    ck_assert_int_eq(overview.status, 0);
    for (const struct subcommand *const *each = subcommands; *each; each++) {
        const struct outcome help = gridrogue("", (*each)->name, "--help");
        assert_contains(overview.out, (*each)->summary);
        ck_assert_int_eq(help.status, 0);
        ck_assert_str_eq(help.err, "");
        ck_assert_str_eq(gridrogue("", "help", (*each)->name).out, help.out);
        for (enum option_id id = 0; id < OPTION_COUNT; id++)
            if (option_is_in((*each)->options, id))
                assert_contains(help.out, option_table[id].help);
    }
}

TEST(the_version_is_printed)
{
    assert_contains(gridrogue("", "--version").out, "gridrogue 1.");
}

static const struct {
    const char *words, *message;
} misuses[] = {
    {"pahts a.txt", "no command or file \"pahts\"; did you mean \"path\"?"},
    {"path", "path needs FILE"},
    {"path a.txt b.txt", "no use for \"b.txt\""},
    {"path missing.txt", "missing.txt: error: cannot read it"},
    {"path .", "it is a folder"},
    {"path a.txt --feild", "no option --feild; did you mean --field?"},
    {"path a.txt --trace", "path has no option --trace"},
    {"path a.txt -x", "no option -x"},
    {"path a.txt --from", "--from needs a value: X,Y"},
    {"path a.txt --field=yes", "--field takes no value"},
    {"path a.txt --from 1", "--from must be a column and a row"},
    {"path a.txt --to 1,2,3", "--to must be a column and a row"},
    {"path a.txt --to 4294967296,0", "--to must be a column and a row"},
    {"path a.txt --moves 6", "--moves must be 4, 8, 8cut, hex or octile, not \"6\""},
    {"path a.txt --seed -1", "--seed must be today, or a whole number"},
    {"path a.txt --seed 18446744073709551616", "--seed must be today, or a whole number"},
    {"path a.txt --queries list --field", "--queries cannot be used with --field"},
    {"path - --queries - <a.txt", "cannot both be standard input"},
    {"path a.txt --from 9,0", "--from 9,0 is outside the map, which runs from 0,0 to 3,0"},
    {"path a.txt --to -1,0", "--to -1,0 is outside the map"},
    {"path a.txt --to 3,0", "--to 3,0 is solid: wall"},
    {"walk a.txt --explore --trace", "--explore cannot be used with --trace"},
    {"walk a.txt --moves 8", "--moves needs --explore"},
    {"rooms a.txt", "rooms needs --at X,Y or --queries LIST"},
    {"rooms a.txt --at 0,1", "--at 0,1 is outside the map"},
    {"generate", "generate needs rooms|caves|maze|halls|town|cavern"},
    {"generate cellars", "not \"cellars\""},
    {"generate maze --size 20x11", "--size must be"},
    {"generate maze --size 21x4097", "--size must be"},
    {"show a.txt >/dev/full", "cannot write the output: No space left on device"},
    {"--help >/dev/full", "cannot write the output"},
};

TEST_EACH(wrong_usage_is_named_and_exits_2, ROWS(misuses))
{
    char line[128];

    write_file("a.txt", "@.>#\n");
    snprintf(line, sizeof line, "\"$GRIDROGUE\" %s", misuses[_i].words);

    const struct outcome outcome = shell(line);
    assert_contains(outcome.err, misuses[_i].message);
    ck_assert_str_eq(outcome.out, "");
    ck_assert_int_eq(outcome.status, 2);
}

TEST(the_greatest_seed_is_taken)
{
    ck_assert_int_eq(gridrogue("@>", "path", "--seed=18446744073709551615", "-").status, 0);
}

TEST(no_word_of_the_command_line_reaches_the_terminal_as_a_control_sequence)
{
    assert_contains(gridrogue("", "\033[2J%n").err, "\"?[2J%n\"");
    assert_contains(gridrogue("", "path", "--\033[2J%n").err, "--?[2J%n");
    assert_contains(gridrogue("", "path", "-", "--to", "\033[2J%n").err, "\"?[2J%n\"");
    assert_contains(gridrogue("", "show", write_file("\033[2J%n.txt", "@>")).out, "?[2J%n: 2x1");
}

static const struct {
    const char *words, *offered;
} completions[] = {
    {"con", "convert\n"},
    {"path a.txt --f", "--from --field\n"},
    {"path a.txt --moves 8", "8 8cut\n"},
    {"path a.txt --moves = h", "hex\n"},
    {"path a.txt --from ''", "\n"},
    {"generate ''", "rooms caves maze halls town cavern\n"},
    {"watch w", "wave walk\n"},
    {"watch wave w", "files\n"},
    {"path --queries ''", "files\n"},
    {"levels/", "files\n"},
};

TEST_EACH(bash_completes_commands_options_and_keywords, ROWS(completions))
{
    char script[512];

    write_file("completion", gridrogue("", "completion").out);
    snprintf(script, sizeof script,
             ". ./completion; compopt() { printf files; }; COMP_WORDS=(gridrogue %s);"
             "COMP_CWORD=$((${#COMP_WORDS[@]} - 1)); _gridrogue; echo \"${COMPREPLY[*]}\"",
             completions[_i].words);

    const struct outcome outcome =
        run_command("", (const char *const[]){"bash", "--norc", "-c", script, NULL});
    ck_assert_str_eq(outcome.out, completions[_i].offered);
}
