/* gridrogue completion: a bash completion script, made from the tables of commands and options. */
#include <stdio.h>

#include "cli/subcommands.h"

static const char script_head[] =
    "# bash completion for gridrogue, made by \"gridrogue completion\".\n"
    "\n"
    "_gridrogue()\n"
    "{\n"
    "    local word=${COMP_WORDS[COMP_CWORD]} before=${COMP_WORDS[COMP_CWORD-1]}\n"
    "    local words= options= keywords= files=yes\n"
    "\n"
    "    # bash makes three words of --option=value.\n"
    "    if [[ $word == = ]]; then\n"
    "        word=\n"
    "    elif [[ $before == = ]]; then\n"
    "        before=${COMP_WORDS[COMP_CWORD-2]}\n"
    "    fi\n";

static const char script_tail[] = "    COMPREPLY=($(compgen -W \"$words\" -- \"$word\"))\n"
                                  "    if [[ $files && ${#COMPREPLY[@]} == 0 ]]; then\n"
                                  "        compopt -o default 2>/dev/null\n"
                                  "    fi\n"
                                  "    return 0\n"
                                  "}\n"
                                  "\n"
                                  "complete -F _gridrogue gridrogue\n";

static void print_keywords(const char *keywords)
{
    for (; keywords && *keywords; keywords++)
        putchar(*keywords == '|' ? ' ' : *keywords);
}

static void print_command_case(const char *pattern, const struct subcommand *command)
{
    printf("    %s) options='", pattern);
    for (enum option_id id = 0; id < OPTION_COUNT; id++)
        if (option_is_in(command->options, id))
            printf("--%s ", option_table[id].name);
    fputs("--help' keywords='", stdout);
    print_keywords(command->keywords);
    printf("'%s ;;\n", command->operands ? "" : " files=");
}

static void print_commands(void)
{
    puts("\n    case ${COMP_WORDS[1]} in");
    for (const struct subcommand *const *each = subcommands + 1; *each; each++)
        print_command_case((*each)->name, *each);
    print_command_case("*", subcommands[0]);
    fputs("    esac\n"
          "    if ((COMP_CWORD == 1)); then\n"
          "        options+=' --version' files=yes words='",
          stdout);
    for (const struct subcommand *const *each = subcommands; *each; each++)
        printf("%s%s", (*each)->name, each[1] ? " " : "'\n");
    puts("    elif ((COMP_CWORD == 2)) && [[ $keywords ]]; then\n"
         "        words=$keywords files=\n"
         "    fi\n"
         "    if [[ $word == -* ]]; then\n"
         "        words=$options files=\n"
         "    fi");
}

static void print_values(void)
{
    puts("\n    case $before in");
    for (const struct option_entry *entry = option_table; entry < option_table + OPTION_COUNT;
         entry++) {
        if (!entry->value)
            continue;
        printf("    --%s) words='", entry->name);
        print_keywords(option_has_keywords(entry) ? entry->value : NULL);
        printf("' files=%s ;;\n", entry->names_file ? "yes" : "");
    }
    puts("    esac\n");
}

static enum exit_status run_completion(const struct arguments *arguments)
{
    (void)arguments;
    fputs(script_head, stdout);
    print_commands();
    print_values();
    fputs(script_tail, stdout);
    return EXIT_DONE;
}

const struct subcommand completion_subcommand = {
    .name = "completion",
    .summary = "print the script that completes commands in bash",
    .details = "Prints a script that lets bash complete commands, options and their keywords.\n"
               "It is installed with the program.\n",
    .run = run_completion,
};
