/*
 * Keeps the parts of man pages that are made from tables up to date. A page marks such a part:
 *
 *     .\" BEGIN keys
 *     ...
 *     .\" END keys
 */
#ifndef TESTS_SUPPORT_MANUAL_H
#define TESTS_SUPPORT_MANUAL_H

/*
 * Asserts that a part of man/PAGE is `text`, whose last line is ended. With UPDATE_MAN=1 in the
 * environment, it first rewrites the part.
 */
void assert_manual_part(const char *page, const char *part, const char *text);

#endif
