/* Reading files, and messages about them. */
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "gridrogue/kit.h"
#include "level/load.h"
#include "support/levels.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(every_byte_is_located_on_its_line)
{
    enum { LINES = 300 };
    char text[LINES * 8], *end = text;
    for (int i = 0; i < LINES; i++)
        end += sprintf(end, "%.*s\n", i % 7, "abcdef");
    gr_text_file *source = gr_text_file_from_memory("lines", text, strlen(text));

    gr_location wanted = {source, 1, 0};
    for (size_t i = 0; text[i]; i++) {
        const gr_location got = gr_text_file_locate(source, i);
        require(got.line == wanted.line && got.offset == wanted.offset, "byte %zu", i);
        require(gr_text_file_line(source, got.line).text + got.offset == source->text + i,
                "byte %zu", i);
        wanted.line += text[i] == '\n';
        wanted.offset = text[i] == '\n' ? 0 : wanted.offset + 1;
    }
    ck_assert_uint_eq(gr_text_file_line(source, LINES + 1).length, 0);
    gr_text_file_free(source);
}

static const struct {
    const char *path, *message;
} unreadable[] = {
    {"missing.ini", "missing.ini: error: cannot read it: No such file"},
    {"folder", "folder: error: it is a folder"},
    {"vast.ini", "vast.ini: error: it is too large: the limit is 128 MiB"},
    {"/dev/zero", "/dev/zero: error: it is too large"},
    {"odd\033[2J%s.ini", "odd?[2J%s.ini: error"},
};

TEST(a_file_may_have_as_many_lines_as_the_limit_and_no_more)
{
    char *text = memset(gr_allocate(GR_MAX_SOURCE_LINES + 2, 1), '\n', GR_MAX_SOURCE_LINES);
    gr_diagnostics diagnostics = {0};
    gr_text_file *source = gr_text_file_read(write_file("full.ini", text), &diagnostics);

    ck_assert_ptr_nonnull(source);
    text[GR_MAX_SOURCE_LINES] = '\n';
    ck_assert_ptr_null(gr_text_file_read(write_file("over.ini", text), &diagnostics));
    ck_assert_int_eq(diagnostics.failures, 1);
    gr_text_file_free(source);
    free(text);
}

TEST_EACH(a_file_that_cannot_be_read_is_a_failure_and_not_an_error, ROWS(unreadable))
{
    char messages[256] = "";
    gr_diagnostics diagnostics = {.out = fmemopen(messages, sizeof messages, "w")};

    ck_assert_int_eq(mkdir("folder", 0700), 0);
    ck_assert_int_eq(truncate(write_file("vast.ini", ""), GR_MAX_SOURCE_SIZE + 1), 0);
    ck_assert_ptr_null(level_load(unreadable[_i].path, NEED_NOTHING, &diagnostics));
    fclose(diagnostics.out);
    assert_contains(messages, unreadable[_i].message);
    ck_assert_int_eq(diagnostics.failures, 1);
    ck_assert_int_eq(diagnostics.errors, 0);
}

TEST(a_nul_is_a_located_error)
{
    static const char text[] = "[level]\nname = a\0b\n" TINY_MAP;
    char messages[256] = "";
    gr_diagnostics diagnostics = {.out = fmemopen(messages, sizeof messages, "w")};

    ck_assert_ptr_null(level_load_text("a.ini", text, sizeof text - 1, NEED_NOTHING, &diagnostics));
    fclose(diagnostics.out);
    assert_contains(messages, "a.ini:2:9: error: the byte 0x00");
}

TEST(the_caret_stands_under_the_place_after_wide_characters)
{
    bool loads;
    char *messages = messages_of_file(
        write_file("a.ini", "[item 薬]\n[player]\n\titems = 薬, 薬草x 2\n" TINY_MAP), &loads);

    assert_contains(messages, "a.ini:3:13: error: unknown item \"薬草x\"");
    assert_contains(messages, "    3 |  items = 薬, 薬草x 2\n"
                              "      |              ^\n");
    free(messages);
}

TEST(only_the_part_of_a_long_line_round_the_caret_is_quoted)
{
    bool loads;
    char *level = gr_format_text("[map]\nrows =\n|@%2000s`%2000s>|\n", "", "");
    char *messages = messages_of_file(write_file("a.ini", level), &loads);
    const char *quoted = strchr(messages, '\n') + 1, *caret = strchr(quoted, '\n') + 1;

    assert_contains(messages, "a.ini:3:2003: error: unknown glyph");
    ck_assert_uint_lt(strlen(messages), 500);
    ck_assert_int_eq(quoted[strcspn(caret, "^")], '`');
    free(level);
    free(messages);
}

/* Joining two files leaves the first kind, and copying from a web page the second. */
static const struct {
    const char *line, *note;
} unseen[] = {
    {"\uFEFF[player]\n", "Column 1 has the invisible character U+FEFF."},
    {"[player]\nhp = 3\u200B\n", "Column 7 has the invisible character U+200B."},
};

TEST_EACH(an_invisible_character_in_a_faulty_line_is_named, ROWS(unseen))
{
    char *level = gr_format_text(TINY_MAP "%s", unseen[_i].line);
    bool loads;
    char *messages = messages_of_file(write_file("a.ini", level), &loads);

    assert_contains(messages, unseen[_i].note);
    free(messages);
    free(level);
}

TEST(messages_stop_after_fifty)
{
    FILE *file = fopen("a.ini", "w");
    bool loads;
    int count = 0;

    fputs(TINY_MAP "[level]\n", file);
    for (int i = 0; i < 200; i++)
        fprintf(file, "key%d = 1\n", i);
    fclose(file);
    char *messages = messages_of_file("a.ini", &loads);
    for (const char *rest = messages; (rest = strstr(rest, ": error: ")); rest++)
        count++;
    ck_assert_int_eq(count, 50);
    assert_contains(messages, "a.ini: stopping after 50 messages\n");
    free(messages);
}
