/* The starter: built as its users build it, and played without a terminal. */
#include "gridrogue/kit.h"
#include "support/kit_program.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"

TEST(the_starter_is_at_most_300_lines_on_the_kit_alone)
{
    ck_assert_int_eq(shell("test $(wc -l <\"$SOURCE/src/starter/starter.c\") -le 300").status, 0);
    ck_assert_str_eq(shell("grep '#include' \"$SOURCE/src/starter/starter.c\"").out,
                     "#include <gridrogue/kit.h>\n");
}

/* The page breaks lines where it must, so blanks do not count. */
TEST(each_excerpt_in_the_manual_is_in_the_starter)
{
    const struct outcome compared =
        shell("tr -d ' \\n' <\"$SOURCE/src/starter/starter.c\" >whole && "
              "awk '/^[.]Ed/ && inside { print \"\"; inside = 0 } inside { gsub(/ /, \"\"); printf "
              "\"%s\", $0 } "
              "$2 == \"starter.c\" && $1 == \"/*\" { inside = 1 }' "
              "\"$SOURCE/man/libgridrogue-kit.3\" >excerpts && "
              "test -s excerpts && while read -r code; do grep -qF \"$code\" whole || echo "
              "\"$code\"; done <excerpts");

    ck_assert_str_eq(compared.out, "");
    ck_assert_int_eq(compared.status, 0);
}

/* Where only static libraries are built, pkg-config must be told so. */
TEST(the_installed_starter_builds_with_pkg_config_and_passes_its_own_test)
{
    const struct outcome checked = shell(
        "unset MAKEFLAGS MFLAGS DESTDIR; stage=$PWD/stage; "
        "make -s -C '" BUILD_DIR "' install DESTDIR=\"$stage\" >log 2>&1 || cat log >&2; "
        "folder=$(dirname \"$(find \"$stage\" -name gridrogue-kit.pc)\"); "
        "export PKG_CONFIG_PATH=\"$folder:$PKG_CONFIG_PATH\" PKG_CONFIG_SYSROOT_DIR=\"$stage\" "
        "LD_LIBRARY_PATH=\"$folder/..\"; "
        "test -e \"$folder/../libgridrogue-kit.so\" || export PKG_CONFIG='pkg-config --static'; "
        "cp -R \"$stage$(unset PKG_CONFIG_SYSROOT_DIR; pkg-config --variable=starterdir "
        "gridrogue-kit)\" mine && make -s -C mine check");

    ck_assert_str_eq(checked.err, "");
    ck_assert_str_eq(checked.out, "The screens are as expected.\n");
    ck_assert_int_eq(checked.status, 0);
}

/* Gives the starter's own kinds a map of the test's. */
static void draw_level(const char *rows)
{
    setenv("ROWS", rows, 1);
    shell("{ printf '[level]\\nrows =\\n%s\\n' \"$ROWS\"; "
          "sed -n '/^[[]kind/,$p' \"$SOURCE/src/starter/starter.ini\"; } >starter.ini");
}

static void build_starter(void)
{
    shell("cp \"$SOURCE\"/src/starter/starter.* .");
    build_kit_program("starter");
    setenv("GRIDROGUE_HEADLESS", "80x24", 1);
}

static struct outcome run_starter(const char *keys)
{
    return run_command(keys, (const char *const[]){"./starter", "seed", NULL});
}

/* Resumes any game that is saved, and returns the last screen. */
static const char *play(const char *keys)
{
    const struct outcome played = run_starter(keys);

    ck_assert_str_eq(played.err, "");
    ck_assert_int_eq(played.status, 0);
    return played.out;
}

/* Each has a level, and so a save, of its own. */
static const struct {
    const char *rows, *keys, *shown;
} scenes[] = {
    {" |@..r|", "", "@ . .\n"},                              /* the dark hides a rat */
    {" |@/..r|", "l", "@ . r"},                              /* a torch shows it coming */
    {" |@#w|\n |...|", ". .", "@ #\n"},                      /* a wall hides a light */
    {" |@~~w|", ". .", "@ ~ ~ w"},                           /* water stops feet alone */
    {" |@/..g.g|", "l t Tab t", "@ g / g"},                  /* the first body stops a throw */
    {" |@/~~w|", "l t t", "The torch kills the wisp."},      /* a throw strikes */
    {" |@/..~#|", "l t L Esc t l l l l Enter", "@ . / ~ #"}, /* and falls short of water */
    {" |@/.|", "l t Esc t Enter", "Torches 1  Turn 1\n"},    /* neither of these is a throw */
    {" |@/..|", "l t l l Enter l l", "Torches 1  Turn 4\n"}, /* it can be taken back */
    {" |@#|", "l h", "Turn 0\n"},                            /* a wall costs no turn */
    {" |@.........|", "o", "You have seen it all."},         /* explore says why it stops */
    {" |@........r|", "o", "A monster is in view."},
    {" |!@r|", ". . . h", "You drink the potion."},
    {" |@*|", "l h", "You have won!"},
    {" |@O|", ". . . . . . . . . . . . . . . . . . . . . . . . . .", "You have died."},
};

TEST(each_rule_plays_out_on_a_small_map)
{
    build_starter();
    for (size_t i = 0; i < ROWS(scenes); i++) {
        draw_level(scenes[i].rows);
        assert_contains(play(scenes[i].keys), scenes[i].shown);
    }
}

/* The log is left out, since a resumed game shows only its latest messages. */
static char *without_log(const char *screen)
{
    const char *end = screen;

    for (int row = 0; row < 20; row++)
        end = strchr(end, '\n') + 1;
    return gr_format_text("%.*s", (int)(end - screen), screen);
}

TEST(a_game_that_is_left_and_resumed_plays_as_one_that_is_not)
{
    build_starter();
    char *whole = without_log(play("l l k t t l l l l o o t t o . ."));

    shell("rm -r .local");
    play("l l k q");
    play("t t l l");
    play("l l o o");
    char *resumed = without_log(play("t t o . ."));
    ck_assert_str_eq(resumed, whole);
    ck_assert_ptr_null(strstr(whole, "Turn 0"));
    free(whole);
    free(resumed);
}

TEST(an_edited_level_or_an_ended_game_starts_afresh)
{
    build_starter();
    draw_level(" |@.*|");
    assert_contains(play("l"), "Turn 1\n");
    draw_level(" |@..*|");
    assert_contains(play(""), "Turn 0\n");
    draw_level(" |@.*|");
    assert_contains(play("l"), "You have won!");
    assert_contains(play(""), "Turn 0\n");
}

TEST(a_faulty_level_is_refused_with_its_place)
{
    build_starter();
    draw_level(" |@.?|");
    assert_contains(run_starter("").err, "starter.ini:3:5: error: no section has the glyph \"?\"");
    draw_level(" |...|");
    assert_contains(run_starter("").err, "starter.ini:3:3: error: the map has no player");
    write_file("starter.ini", "");
    assert_contains(run_starter("").err, "Add \"rows =\"");
    ck_assert_int_eq(run_starter("").status, 1);
}
