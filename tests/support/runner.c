/*
 * Runs every registered test, each in a process and an empty folder of its own.
 * Usage: runner [--skipped N] [PART-OF-A-FILE-NAME]...
 */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gridrogue/kit.h"
#include "level/search_path.h"
#include "support/scratch.h"
#include "support/test.h"

enum { MAX_TESTS = 4096, SECONDS_ALLOWED = 30, MESSAGE_BYTES = 16384 };

static struct registration {
    const char *file;
    const TTest *test;
    int count;
} registered[MAX_TESTS];
static size_t registered_count;

void test_register(const char *file, const TTest *test, int count)
{
    if (registered_count == MAX_TESTS)
        abort();
    registered[registered_count++] = (struct registration){file, test, count};
}

static bool is_chosen(const char *file, char *const *parts)
{
    for (char *const *part = parts; *part; part++)
        if (strstr(file, *part))
            return true;
    return !*parts;
}

static Suite *gather(char *const *parts)
{
    Suite *suite = suite_create("gridrogue");
    for (size_t i = 0; i < registered_count; i++) {
        const struct registration *entry = &registered[i];
        if (!is_chosen(entry->file, parts))
            continue;
        TCase *tcase = tcase_create(entry->test->name);
        tcase_set_timeout(tcase, SECONDS_ALLOWED);
        tcase_add_checked_fixture(tcase, scratch_enter, NULL);
        tcase_add_loop_test(tcase, entry->test, 0, entry->count);
        suite_add_tcase(suite, tcase);
    }
    return suite;
}

int main(int argc, char **argv)
{
    const bool skips = argc > 2 && strcmp(argv[1], "--skipped") == 0;

    gr_set_program_name("gridrogue");
    look_for_levels_beside(argv[0]);
    check_set_max_msg_size(MESSAGE_BYTES);
    scratch_open();
    SRunner *runner = srunner_create(gather(argv + (skips ? 3 : 1)));
    srunner_run_all(runner, CK_ENV);
    const int failed = srunner_ntests_failed(runner);
    const int passed = srunner_ntests_run(runner) - failed;
    srunner_free(runner);
    scratch_close();

    printf("%d passed, %d failed", passed, failed);
    if (skips)
        printf(", %s skipped", argv[2]);
    putchar('\n');
    return failed == 0 && passed > 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
