/* Runs the real program, as a script would. */
#include "support/program.h"

#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/scratch.h"
#include "support/test.h"

struct outcome run_command(const char *input, const char *const *argv)
{
    const int writing = O_WRONLY | O_CREAT | O_TRUNC;
    posix_spawn_file_actions_t streams;
    pid_t child;
    int status;

    posix_spawn_file_actions_init(&streams);
    posix_spawn_file_actions_addopen(&streams, 0, write_file(".stdin", input), O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&streams, 1, ".stdout", writing, 0600);
    posix_spawn_file_actions_addopen(&streams, 2, ".stderr", writing, 0600);
    require(posix_spawnp(&child, argv[0], &streams, NULL, (char *const *)argv, environ) == 0,
            "cannot run %s", argv[0]);
    posix_spawn_file_actions_destroy(&streams);
    require(waitpid(child, &status, 0) == child, "cannot wait for %s", argv[0]);

    return (struct outcome){WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
                            read_file(".stdout"), read_file(".stderr")};
}

struct outcome shell(const char *line)
{
    setenv("GRIDROGUE", PROGRAM, 1);
    setenv("SOURCE", SOURCE_DIR, 1);
    return run_command("", (const char *const[]){"sh", "-c", line, NULL});
}
