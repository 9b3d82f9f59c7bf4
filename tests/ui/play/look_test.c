/* Light, memory, the hunt's marks and effects, as they are drawn. */
#include "rules/hearing.h"
#include "rules/rumours.h"
#include "support/test.h"
#include "support/test_game.h"
#include "ui/legibility.h"
#include "ui/play/effects.h"
#include "ui/play/screen.h"

static gr_canvas canvas;
static struct view_state view;

static void draw(struct game *game, int32_t width, int32_t height)
{
    const struct session session = {game, .navigator = navigator_of(game)};

    gr_canvas_reset(&canvas, width, height);
    screen_draw(&canvas, &session, &view);
}

static gr_canvas_cell drawn_at(int32_t x, int32_t y)
{
    gr_point screen;

    ck_assert(gr_camera_to_screen(&view.camera, (gr_point){x, y}, &screen));
    return *gr_canvas_at(&canvas, screen);
}

static gr_rgb behind(int32_t x, int32_t y)
{
    return gr_colour_rgb(drawn_at(x, y).style.background);
}

static double brightness(int32_t x, int32_t y)
{
    return gr_colour_contrast(drawn_at(x, y).style.background, GR_RGB(0, 0, 0));
}

static void assert_shows(const char *text)
{
    char *screen = gr_canvas_text(&canvas);

    assert_contains(screen, text);
    free(screen);
}

static const char *const moods[] = {
    "[level]\nmapped = yes\n",
    "[level]\nmapped = yes\nstone = #000000\nground = #000000\nglow = #000000\nshade = #ffffff\n",
    "[level]\nmapped = yes\nstone = #ffffff\nground = #ffffff\nglow = #ffffff\nshade = #000000\n",
};

TEST_EACH(light_falls_off_and_memory_is_darker_still_in_any_mood, ROWS(moods))
{
    draw(begin(moods[_i], "@...........>\n#############\n"), 80, 24);
    ck_assert(brightness(1, 0) > brightness(8, 0));
    ck_assert(brightness(8, 0) > brightness(10, 0));
    ck_assert(brightness(1, 1) > 1.5 * brightness(1, 0));
    ck_assert(brightness(1, 1) > 1.5 * brightness(11, 1));
}

static const char crystal[] = "[terrain crystal]\nglyph = %\nlight = 4\nglow = #0080ff\n";

TEST(light_takes_the_colour_of_its_source)
{
    draw(begin(crystal, ">@.....%\n"), 80, 24);
    ck_assert_int_gt(behind(2, 0).r, behind(2, 0).b);
    ck_assert_int_lt(behind(6, 0).r, behind(6, 0).b / 2);
}

TEST(a_lamp_that_was_never_seen_colours_nothing)
{
    draw(begin(crystal, ">@.........\n"), 80, 24);
    const gr_style plain = drawn_at(9, 0).style;

    draw(begin(crystal, ">@........%\n"), 80, 24);
    ck_assert(gr_style_equal(drawn_at(9, 0).style, plain));
}

TEST(a_large_screen_has_square_cells_and_says_what_things_do)
{
    draw(begin("[player]\nitems = potion\n", ">@.~\n"), 160, 50);
    assert_shows("> @ . ~");
    assert_shows("~  water");
    assert_shows("It heals");
    assert_shows("Upgrades");
}

TEST(a_crowd_leaves_the_lead_and_the_breath_in_view)
{
    draw(begin("[level]\nnemesis = orc\nlead = 140\n[player]\nbreath = 3\nitems = dart\n",
               "gggggggg\nggg@gggg\nggggggg>\n"),
         80, 24);
    assert_shows("Lead 140, due in 140");
    assert_shows("Breath 3/3");
    assert_shows("/ dart");
}

TEST_EACH(footsteps_are_marked_only_for_a_player_who_hears, 2)
{
    struct game *game = begin(_i ? "[player]\nhearing = 12\n" : "", ">@+.j\n");

    say("wait");
    draw(game, 80, 24);
    ck_assert_uint_eq(drawn_at(monster(0)->at.x, 0).character, _i ? U'♪' : ' ');
}

TEST(fire_has_its_own_sign_and_lights_the_ground)
{
    static const char fire[] =
        "[level]\nglow = #ffffff\n[cloud fire]\nshown = &\nburns = yes\nlight = 3\n"
        "glow = #ff2000\n[event spark]\nwhen = turn 1\nspawn = fire in hearth\n"
        "[room hearth]\nrect = 6,0,1,1\n";
    struct game *game = begin(fire, ">@......\n");

    draw(game, 80, 24);
    const gr_rgb cold = behind(5, 0);
    say("wait");
    draw(game, 80, 24);
    ck_assert_uint_eq(drawn_at(6, 0).character, '&');
    ck_assert_int_gt(behind(5, 0).r, cold.r);
    ck_assert_int_lt(behind(5, 0).b, cold.b);
}

TEST(a_rumour_is_drawn_near_the_truth)
{
    draw(begin("[level]\nrumours = yes\n", "@.+..................>....\n"), 80, 24);
    bool drawn = false;
    for (int32_t x = 21 - RUMOUR_BLUR; x <= 21 + RUMOUR_BLUR; x++)
        drawn = drawn || drawn_at(x, 0).character == '>';
    ck_assert(drawn);
}

TEST(a_rumour_that_was_not_where_it_was_drawn_becomes_a_question)
{
    struct game *game = begin("[level]\nrumours = yes\n", "@.+.>\n");

    game->rumours.at[0].near = (gr_point){2, 0};
    draw(game, 80, 24);
    ck_assert_uint_eq(drawn_at(3, 0).character, U'¿');
}

TEST(the_mark_of_where_they_look_hides_no_shut_door)
{
    struct game *game = begin("[player]\nhearing = 5\nbreath = 1\n[monster slug]\nglyph = s\n"
                              "speed = 10\nstate = wandering\n",
                              "s...@'..>\n");
    gr_point presumed;

    say("e slam e");
    ck_assert(find_presumed_place(game, &presumed));
    assert_point(presumed, 5, 0);
    draw(game, 80, 24);
    ck_assert_uint_eq(drawn_at(5, 0).character, '+');
}

TEST(a_blow_fades_and_hides_nothing)
{
    struct game *game = begin("[monster post]\nglyph = P\nhp = 30\nspeed = 0\n", ">@P\n");
    double last = 21;

    say("e");
    ck_assert(has_effects(game));
    for (int32_t frame = 1; frame <= EFFECT_FRAMES + 1; frame++) {
        view.effect_frame = frame % (EFFECT_FRAMES + 1);
        draw(game, 80, 24);
        ck_assert_uint_eq(drawn_at(2, 0).character, 'P');
        ck_assert(brightness(2, 0) < last);
        last = brightness(2, 0);
    }
}

TEST(a_fire_in_view_flickers)
{
    struct game *game = begin("[cloud fire]\nburns = yes\nlasts = 9\n[event spark]\nwhen = turn 1\n"
                              "spawn = fire in hearth\n[room hearth]\nrect = 6,0,1,1\n",
                              ">@......\n");

    say("wait wait");
    ck_assert(has_effects(game));
    draw(game, 80, 24);
    const double still = brightness(6, 0);
    view.effect_frame = 1;
    draw(game, 80, 24);
    ck_assert(brightness(6, 0) > still);
}

TEST(a_lamp_that_is_remembered_keeps_its_pool_of_light)
{
    draw(begin("[level]\nmapped = yes\n[terrain lamp]\nglyph = %\nlight = 3\nglow = #ff0000\n",
               ">@+.........................%\n"),
         80, 24);
    ck_assert_int_gt(behind(27, 0).r, behind(20, 0).r + 16);
}

TEST(a_monster_stands_out_from_ground_of_its_own_colour)
{
    draw(begin("[level]\nground = #00ff00\n[monster frog]\nglyph = F\ncolour = green\nspeed = 0\n",
               ">@.F.\n"),
         80, 24);
    ck_assert(gr_colour_contrast(drawn_at(3, 0).style.colour, drawn_at(3, 0).style.background) > 7);
}

static const struct {
    struct display display;
    uint32_t seen, remembered;
} walls[] = {
    {{GR_TRUECOLOUR, .paper = GR_RGB(0, 0, 0)}, ' ', ' '},
    {{256, .paper = GR_RGB(255, 255, 255)}, ' ', ' '},
    {{16, .paper = GR_RGB(0, 0, 0)}, ' ', '#'},
    {{0, GR_RGB(0, 0, 0), .lacks_dim = true}, ' ', '#'},
    {{GR_TRUECOLOUR, GR_RGB(0, 0, 0), .as_text = true}, '#', '#'},
};

TEST_EACH(walls_are_solid_and_sight_differs_from_memory_on_any_terminal, ROWS(walls))
{
    draw(begin("[level]\nmapped = yes\n", "@.+...>\n#######\n"), 80, 24);
    make_legible(&canvas, walls[_i].display);

    gr_style remembered = drawn_at(4, 0).style;
    remembered.emphasis &= walls[_i].display.lacks_dim ? ~GR_DIM : ~0;
    ck_assert_uint_eq(drawn_at(1, 1).character, walls[_i].seen);
    ck_assert_uint_eq(drawn_at(5, 1).character, walls[_i].remembered);
    ck_assert(!gr_style_equal(drawn_at(1, 0).style, remembered));
}

static const struct display rich_displays[] = {
    {GR_TRUECOLOUR, .paper = GR_RGB(0, 0, 0)},
    {GR_TRUECOLOUR, .paper = GR_RGB(255, 255, 255)},
    {256, .paper = GR_RGB(0, 0, 0)},
    {256, .paper = GR_RGB(255, 255, 255)},
};

/* The colour of a wall's top, which a half block has as its ink. */
static gr_colour wall_at(int32_t x, int32_t y)
{
    const gr_canvas_cell cell = drawn_at(x, y);

    return cell.character == U'▀' ? cell.style.colour : cell.style.background;
}

TEST_EACH(a_remembered_wall_has_a_contrast_of_three_with_the_floor_and_the_mist,
          ROWS(moods) * ROWS(rich_displays))
{
    draw(begin(moods[_i % ROWS(moods)], "@+.###\n###.#>\n    # \n"), 80, 24);
    make_legible(&canvas, rich_displays[_i / ROWS(moods)]);
    for (int32_t x = 3; x <= 4; x++) {
        ck_assert(gr_colour_contrast(wall_at(x, 0), drawn_at(3, 1).style.background) >= 3);
        ck_assert(gr_colour_contrast(wall_at(x, 0), drawn_at(3, 2).style.background) >= 3);
    }
}

TEST(footsteps_do_not_cut_into_the_name_of_a_rumour)
{
    struct game *game = begin("[level]\nrumours = yes\n[player]\nhearing = 20\n",
                              "@+.......>\n##.......#\n##......j#\n");

    say("wait");
    ck_assert_uint_eq(game->heard.count, 1);
    game->rumours.at[0].near = gr_neighbour(monster(0)->at, GR_NORTH);
    draw(game, 160, 50);
    ck_assert_uint_eq(drawn_at(monster(0)->at.x, monster(0)->at.y).character, U'♪');
    ck_assert_uint_eq(drawn_at(monster(0)->at.x - 1, monster(0)->at.y).character, ' ');
}

TEST(the_legend_gives_its_things_the_room_that_its_terrain_leaves)
{
    draw(begin("[player]\nhearing = 5\n", ">@.!\n"), 130, 36);
    assert_shows("they look here");
}

TEST(a_square_wall_without_colour_fills_both_its_columns)
{
    draw(begin("", "#####\n#>@.#\n"), 160, 50);
    make_legible(&canvas, (struct display){0});
    assert_shows("##> @ . ##");
}

TEST(the_legend_names_a_cloud_in_view)
{
    struct game *game = begin("[cloud fire]\nshown = ▲\n[event spark]\nwhen = turn 1\n"
                              "spawn = fire in hearth\n[room hearth]\nrect = 3,0,1,1\n",
                              ">@..\n");

    say("wait");
    draw(game, 160, 50);
    assert_shows("▲  fire");
}

TEST(the_key_to_the_threats_has_no_red_but_for_danger_and_routes)
{
    view.threats = true;
    draw(begin("", ">@.g\n"), 80, 24);
    make_legible(&canvas, (struct display){16, .paper = GR_RGB(0, 0, 0)});

    const gr_canvas_cell *safe = gr_canvas_at(&canvas, (gr_point){17, view.log.y});
    ck_assert(safe[0].character == '.' && safe[3].character == 's');
    ck_assert_uint_eq(safe->style.colour, GR_COLOUR_PLAIN);
}

TEST(the_legend_lists_an_exit_once_though_another_is_rumoured)
{
    draw(begin("[level]\nrumours = yes\n", ">@+.........>\n"), 160, 50);

    char *screen = gr_canvas_text(&canvas);
    assert_contains(screen, ">  exit");
    assert_lacks(strstr(screen, ">  exit") + 1, ">  exit");
    free(screen);
}

TEST(a_large_screen_names_its_rumours)
{
    draw(begin("[level]\nrumours = yes\n", "@.+..................>....\n"), 160, 50);

    gr_point sign = {0, 0};
    while (drawn_at(sign.x, 0).character != '>')
        sign.x++;
    gr_camera_to_screen(&view.camera, sign, &sign);
    ck_assert_uint_eq(gr_canvas_at(&canvas, (gr_point){sign.x - 1, sign.y + 1})->character, 'x');
}
