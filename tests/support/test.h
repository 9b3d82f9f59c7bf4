/* Declares tests that register themselves with the runner. */
#ifndef TESTS_SUPPORT_TEST_H
#define TESTS_SUPPORT_TEST_H

#include <check.h>

#include "gridrogue.h"

/* Adds a test to the case named after `file`, to be run `count` times. */
void test_register(const char *file, const TTest *test, int count);

/* A test that runs once for each `_i` from 0 to count - 1: a row of a table, or a seed. */
#define TEST_EACH(name, count)                                                                     \
    static void name##_fn(int _i);                                                                 \
    __attribute__((constructor)) static void name##_register(void)                                 \
    {                                                                                              \
        static const TTest test = {#name, name##_fn, __FILE__, __LINE__};                          \
        test_register(__FILE__, &test, (int)(count));                                              \
    }                                                                                              \
    static void name##_fn(int _i __attribute__((unused)))

#define TEST(name) TEST_EACH(name, 1)

#define ROWS(table) (sizeof(table) / sizeof *(table))

/* ck_assert writes to a pipe each time that it passes. This does not, so it suits inner loops. */
#define require(condition, ...)                                                                    \
    do {                                                                                           \
        if (!(condition))                                                                          \
            ck_abort_msg(__VA_ARGS__);                                                             \
    } while (0)

#define assert_point(point, column, row)                                                           \
    do {                                                                                           \
        const gr_point got = (point);                                                              \
        ck_assert_msg(got.x == (column) && got.y == (row), "%s is %d,%d, not %d,%d", #point,       \
                      got.x, got.y, (column), (row));                                              \
    } while (0)

#define assert_mention(text, part, wanted)                                                         \
    do {                                                                                           \
        const char *const searched_text = (text);                                                  \
        ck_assert_msg((strstr(searched_text, (part)) != NULL) == (wanted),                         \
                      "%s\"%s\" in:\n%.3000s", (wanted) ? "no " : "", (part), searched_text);      \
    } while (0)

#define assert_contains(text, part) assert_mention(text, part, true)
#define assert_lacks(text, part) assert_mention(text, part, false)

#endif
