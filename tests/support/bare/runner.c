/* Runs the library's tests without Check, each in a process of its own, as it is registered. */
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "support/test.h"

enum { SECONDS_ALLOWED = 600 };

static int passed, failed;

static bool passes(const TTest *test, int row)
{
    int status;

    fflush(stdout);
    const pid_t child = fork();
    if (child == 0) {
        alarm(SECONDS_ALLOWED);
        test->fn(row);
        exit(EXIT_SUCCESS);
    }
    return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

void test_register(const char *file, const TTest *test, int count)
{
    for (int row = 0; row < count; row++) {
        if (passes(test, row)) {
            passed++;
        } else {
            failed++;
            printf("%s: %s:%d failed\n", file, test->name, row);
        }
    }
}

int main(void)
{
    printf("%d passed, %d failed\n", passed, failed);
    return failed == 0 && passed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
