/* Finds the command that the command line names, and runs it. */
#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

#include "cli/arguments.h"
#include "cli/progress.h"
#include "cli/usage.h"
#include "gridrogue/kit.h"
#include "level/search_path.h"

static bool is_one_of(const char *keywords, const char *word)
{
    return keyword_number(keywords, word) >= 0;
}

/* Whether a word that names no command is meant for the default one, rather than mistyped. */
static bool is_option_or_file(const char *word)
{
    return *word == '-' || strpbrk(word, "./") || access(word, F_OK) == 0;
}

static enum exit_status refuse_command(const char *word)
{
    gr_spelling spelling = {.word = word};

    for (const struct subcommand *const *each = subcommands; *each; each++)
        gr_spelling_offer(&spelling, (*each)->name);
    complain("there is no command or file \"%s\"%s", word, spelling.hint);
    fputs("Try: gridrogue --help\n", stderr);
    return EXIT_UNUSABLE;
}

static enum exit_status help(const char *topic)
{
    const struct subcommand *command = topic ? subcommand_named(topic) : NULL;

    if (topic && !command && !is_option_or_file(topic) && strcmp(topic, "help") != 0)
        return refuse_command(topic);
    if (command)
        print_usage(command);
    else
        print_overview();
    return EXIT_DONE;
}

static enum exit_status run(const struct subcommand *command, int count, char **words)
{
    struct arguments arguments;

    if (!parse_arguments(command, count, words, &arguments)) {
        fprintf(stderr, "Try: gridrogue %s --help\n", command->name);
        return EXIT_UNUSABLE;
    }
    return GIVEN(&arguments, HELP) ? help(command->name) : command->run(&arguments);
}

static enum exit_status dispatch(int count, char **words)
{
    if (count < 2)
        return run(subcommands[0], count, words);

    const struct subcommand *command = subcommand_named(words[1]);
    if (command)
        return run(command, count - 1, words + 1);
    if (is_one_of("--help|-h|help", words[1]))
        return help(words[2]);
    if (is_one_of("--version", words[1])) {
        printf("gridrogue %d.%d.%d\n", gr_version() / 10000, gr_version() / 100 % 100,
               gr_version() % 100);
        return EXIT_DONE;
    }
    if (is_option_or_file(words[1]))
        return run(subcommands[0], count, words);
    return refuse_command(words[1]);
}

int main(int argc, char **argv)
{
    gr_set_program_name("gridrogue");
    look_for_levels_beside(argc > 0 ? argv[0] : "");
    setvbuf(stderr, NULL, _IOLBF, BUFSIZ);
    enum exit_status status = dispatch(argc, argv);

    progress_stop();
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write the output: %s", strerror(errno));
        status = EXIT_UNUSABLE;
    }
    /* Ending by the signal tells a shell to stop its script too. */
    if (progress_was_interrupted())
        raise(SIGINT);
    return (int)status;
}
