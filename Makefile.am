ACLOCAL_AMFLAGS = -I .build-aux
AM_MAKEFLAGS = --no-print-directory
ARFLAGS = cr

leveldir = $(pkgdatadir)/levels
pkgconfigdir = $(libdir)/pkgconfig

AM_CFLAGS = -std=c11 -Wall -Wextra
AM_CPPFLAGS = -D_GNU_SOURCE -I$(srcdir)/src -DLEVEL_DIR='"$(leveldir)"' \
	$(CURSES_CFLAGS) $(INIH_CFLAGS) $(EXPAT_CFLAGS)

# The library.

lib_LTLIBRARIES = libgridrogue.la
include_HEADERS = src/gridrogue.h
pkgconfig_DATA = src/gridrogue.pc
libgridrogue_la_CPPFLAGS = -I$(srcdir)/src
libgridrogue_la_CFLAGS = $(AM_CFLAGS) -fvisibility=hidden
libgridrogue_la_LDFLAGS = -version-info 0:0:0 -no-undefined
libgridrogue_la_SOURCES = \
	src/lib/array.h src/lib/bitmap.c src/lib/bitmap.h src/lib/buckets.h src/lib/caves.c \
	src/lib/chart.c src/lib/chart.h src/lib/explorer.c src/lib/extremes.h src/lib/fans.h \
	src/lib/grid.c src/lib/grid.h src/lib/maze.c src/lib/moves.h src/lib/path.c \
	src/lib/path.h src/lib/path_jump.c src/lib/path_sweep.c src/lib/path_wade.c \
	src/lib/pruning.c src/lib/pruning.h src/lib/quadtree.h src/lib/quadtree_build.c \
	src/lib/quadtree_edit.c src/lib/quadtree_node.c src/lib/quadtree_query.c \
	src/lib/regions.c src/lib/regions.h src/lib/rng.c src/lib/rooms.c src/lib/scout.c \
	src/lib/scout.h src/lib/sight.c src/lib/sight.h src/lib/sight_query.c src/lib/sketch.c \
	src/lib/sketch.h src/lib/values.c src/lib/walker.c src/lib/wave.c src/lib/wave.h \
	src/lib/wave_flee.c src/lib/wave_front.c src/lib/wave_query.c

# The program. All but main() is in an archive that the tests and the benchmark link too.
# -static takes libgridrogue.a, so that ./gridrogue is the real program and not libtool's wrapper.

bin_PROGRAMS = gridrogue
noinst_LIBRARIES = libprogram.a
program_libs = libprogram.a libgridrogue.la $(CURSES_LIBS) $(INIH_LIBS) $(EXPAT_LIBS)
gridrogue_SOURCES = src/cli/main.c
gridrogue_LDFLAGS = -static
gridrogue_LDADD = $(program_libs)
libprogram_a_SOURCES = \
	src/cli/check.c src/cli/check_files.c src/cli/check_files.h src/cli/check_floors.c \
	src/cli/check_floors.h src/cli/check_proof.c src/cli/check_proof.h src/cli/check_tests.c \
	src/cli/check_tests.h src/cli/completion.c src/cli/convert.c src/cli/generate.c \
	src/cli/options.c src/cli/options.h src/cli/output.c src/cli/output.h src/cli/parse.c \
	src/cli/parse.h src/cli/path.c src/cli/picture.c src/cli/picture.h src/cli/play.c \
	src/cli/progress.c src/cli/progress.h src/cli/queries.c src/cli/queries.h \
	src/cli/replay.c src/cli/rooms.c src/cli/saving.c src/cli/saving.h src/cli/scores.c \
	src/cli/show.c src/cli/simulate.c src/cli/sitting.c src/cli/sitting.h \
	src/cli/subcommand.c src/cli/subcommand.h src/cli/subject.c src/cli/subject.h \
	src/cli/usage.c src/cli/usage.h src/cli/walk.c src/cli/watch.c \
	src/game/atlas.c src/game/atlas.h src/game/behaviours.c src/game/behaviours.h \
	src/game/bot.c src/game/bot.h src/game/chart.c src/game/chart.h src/game/combat.c \
	src/game/combat.h src/game/command.c src/game/command.h src/game/event.h \
	src/game/forecast.c src/game/forecast.h src/game/game.c src/game/game.h \
	src/game/gauntlet.c src/game/gauntlet.h src/game/ground.c src/game/ground.h \
	src/game/items.c src/game/items.h src/game/journey.c src/game/journey.h src/game/locks.c \
	src/game/locks.h src/game/marks.c src/game/marks.h src/game/memo.c src/game/memo.h \
	src/game/motion.c src/game/motion.h src/game/notation.c src/game/notation.h \
	src/game/pack.c src/game/pack.h src/game/pilot.c src/game/pilot.h src/game/pursuit.c \
	src/game/pursuit.h src/game/roaming.c src/game/roaming.h src/game/roster.c \
	src/game/roster.h src/game/routes.c src/game/routes.h src/game/senses.c src/game/senses.h \
	src/game/siege.c src/game/siege.h src/game/solver.c src/game/solver.h src/game/survey.c \
	src/game/survey.h src/game/tactics.c src/game/tactics.h src/game/traveller.c \
	src/game/traveller.h src/game/turn.c src/game/turn.h src/game/wayfinding.c \
	src/game/wayfinding.h \
	src/level/adventure.c src/level/adventure.h src/level/catalogue.c src/level/catalogue.h \
	src/level/chain.c src/level/chain.h src/level/floor.c src/level/floor.h \
	src/level/folder.c src/level/folder.h \
	src/level/formats/bare_rows.c src/level/formats/cells.c src/level/formats/cells.h \
	src/level/formats/ends.c src/level/formats/ends.h src/level/formats/formats.h \
	src/level/formats/maze_xml.c src/level/formats/moving_ai.c \
	src/level/index.c src/level/index.h \
	src/level/ini/builtins.c src/level/ini/builtins.h src/level/ini/define.c \
	src/level/ini/define.h src/level/ini/descriptions.c src/level/ini/descriptions.h \
	src/level/ini/document.c src/level/ini/document.h src/level/ini/keys.c \
	src/level/ini/keys.h src/level/ini/parse.c src/level/ini/print.c src/level/ini/print.h \
	src/level/ini/read.c src/level/ini/read.h src/level/ini/rows.c src/level/ini/rows.h \
	src/level/ini/scan.c src/level/ini/scan.h src/level/ini/settings.c \
	src/level/ini/settings.h src/level/ini/values.c src/level/ini/values.h \
	src/level/kinds.h src/level/level.c src/level/level.h src/level/load.c src/level/load.h \
	src/level/lottery.c src/level/lottery.h src/level/memory.c src/level/memory.h \
	src/level/plan.c src/level/plan.h src/level/report.c src/level/report.h src/level/shelf.c \
	src/level/shelf.h src/level/site.c src/level/site.h src/level/site_ends.c \
	src/level/site_layout.c src/level/site_places.c src/level/site_populate.c \
	src/level/site_scatter.c src/level/site_vaults.c src/level/source.c src/level/source.h \
	src/level/spelling.c src/level/spelling.h src/level/stamp.c src/level/stamp.h \
	src/level/text.c src/level/text.h src/level/write.c src/level/write.h \
	src/level/write_floor.c \
	src/store/cells.c src/store/cells.h src/store/files.c src/store/files.h \
	src/store/keeper.c src/store/keeper.h src/store/record.c src/store/record.h \
	src/store/recorder.c src/store/recorder.h src/store/recording.c src/store/recording.h \
	src/store/scanner.c src/store/scanner.h src/store/schema.c src/store/schema.h \
	src/store/scores.c src/store/scores.h src/store/slot.c src/store/slot.h \
	src/store/snapshot.c src/store/snapshot.h src/store/soundness.c src/store/soundness.h \
	src/store/step.c src/store/step.h \
	src/ui/actions.c src/ui/actions.h src/ui/canvas.c src/ui/canvas.h src/ui/config.c \
	src/ui/describe.c src/ui/describe.h src/ui/film.c src/ui/film.h src/ui/input.c \
	src/ui/input.h src/ui/key_help.c src/ui/keys.c src/ui/keys.h src/ui/messages.c \
	src/ui/messages.h src/ui/narration.c src/ui/narration.h src/ui/pager.c src/ui/pager.h \
	src/ui/palette.c src/ui/palette.h src/ui/phrases.c src/ui/phrases.h \
	src/ui/play/ending.c src/ui/play/ending.h src/ui/play/filming.c src/ui/play/filming.h \
	src/ui/play/help.c src/ui/play/help.h src/ui/play/inventory.c src/ui/play/inventory.h \
	src/ui/play/look.c src/ui/play/look.h src/ui/play/map_view.c src/ui/play/map_view.h \
	src/ui/play/menu.c src/ui/play/menu.h src/ui/play/panel.c src/ui/play/panel.h \
	src/ui/play/play.c src/ui/play/play.h src/ui/play/scene.c src/ui/play/scene.h \
	src/ui/play/watcher.c src/ui/play/watcher.h \
	src/ui/playback.c src/ui/playback.h src/ui/question.c src/ui/question.h src/ui/replay.c \
	src/ui/replay.h src/ui/session.c src/ui/session.h src/ui/terminal.c src/ui/terminal.h \
	src/ui/text_mode.c src/ui/text_mode.h src/ui/text_reports.c src/ui/text_reports.h \
	src/ui/viewport.c src/ui/viewport.h \
	src/ui/watch/board.c src/ui/watch/board.h src/ui/watch/explore_lesson.c \
	src/ui/watch/lesson.h src/ui/watch/rooms_lesson.c src/ui/watch/stage.c \
	src/ui/watch/stage.h src/ui/watch/walk_lesson.c src/ui/watch/watch.c src/ui/watch/watch.h \
	src/ui/watch/wave_lesson.c

dist_man_MANS = \
	man/gridrogue-level.5 \
	man/gridrogue.6 \
	man/libgridrogue.3

nobase_dist_pkgdata_DATA = \
	levels/bestiary.ini \
	levels/campaign-2-cellars.ini \
	levels/campaign-3-grottoes.ini \
	levels/campaign-4-barracks.ini \
	levels/campaign-5-gardens.ini \
	levels/campaign-6-labyrinth.ini \
	levels/campaign-7-foundry.ini \
	levels/campaign-8-lodge.ini \
	levels/campaign.ini \
	levels/examples/belfry.ini \
	levels/examples/cistern.ini \
	levels/examples/kennels.ini \
	levels/places.ini \
	levels/puzzles/1-doorway.ini \
	levels/puzzles/2-doors.ini \
	levels/puzzles/3-wet-feet.ini \
	levels/puzzles/4-pillar.ini \
	levels/puzzles/5-mind-the-step.ini \
	levels/puzzles/6-gauntlet.ini \
	levels/puzzles/7-ram.ini \
	levels/puzzles/8-wind-up.ini \
	levels/vaults.ini

completiondir = $(datadir)/bash-completion/completions
noinst_DATA = gridrogue.bash
MOSTLYCLEANFILES = gridrogue.bash

gridrogue.bash: gridrogue$(EXEEXT)
	$(AM_V_GEN)./gridrogue completion >$@.new && mv $@.new $@

# bash looks for a file named after the command, which in the build folder is the program.
install-data-local: gridrogue.bash
	$(MKDIR_P) '$(DESTDIR)$(completiondir)'
	$(INSTALL_DATA) gridrogue.bash '$(DESTDIR)$(completiondir)/gridrogue'

uninstall-local:
	rm -f '$(DESTDIR)$(completiondir)/gridrogue'

uninstall-hook:
	test ! -d '$(DESTDIR)$(pkgdatadir)' || find '$(DESTDIR)$(pkgdatadir)' -type d -empty -delete

# An uninstalled program finds levels/ beside itself.
all-local:
	@test -e levels || ln -s $(srcdir)/levels levels

distclean-local:
	test ! -h levels || rm levels

run: all
	./gridrogue

# The tests. Their runner stands at the top, to find levels/ as the program does.

check_PROGRAMS = run-tests
tests_cppflags = $(AM_CPPFLAGS) -I$(srcdir)/tests \
	-DSOURCE_DIR='"$(abs_srcdir)"' -DBUILD_DIR='"$(abs_builddir)"'
run_tests_CPPFLAGS = $(tests_cppflags) $(CHECK_CFLAGS) $(VTERM_CFLAGS)
run_tests_LDFLAGS = -static -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
run_tests_LDADD = $(program_libs) $(CHECK_LIBS) $(VTERM_LIBS)
run_tests_SOURCES = $(plain_tests)

if HAVE_VTERM
run_tests_SOURCES += $(terminal_tests)
else
skipped = --skipped `cd $(srcdir) && cat $(terminal_tests) | grep -c '^TEST'`
endif

# ONLY=wave runs the tests whose file names hold "wave".
check-local: run-tests
	@CC='$(CC)' CFLAGS='$(CFLAGS)' ./run-tests $(skipped) $(ONLY)

plain_tests = \
	tests/cli/check_test.c tests/cli/formats_test.c tests/cli/generate_test.c \
	tests/cli/manual_test.c tests/cli/path_test.c tests/cli/rooms_test.c \
	tests/cli/usage_test.c tests/cli/walk_test.c \
	tests/game/behaviours_test.c tests/game/chase_test.c tests/game/command_test.c \
	tests/game/forecast_test.c tests/game/items_test.c tests/game/pilot_test.c \
	tests/game/soak_test.c tests/game/solver_test.c \
	tests/layers_test.c \
	tests/level/faults_test.c tests/level/files_test.c tests/level/floor_test.c \
	tests/level/manual_test.c tests/level/read_test.c tests/level/source_test.c \
	tests/level/text_test.c tests/level/write_test.c \
	tests/lib/explorer_test.c tests/lib/generate_test.c tests/lib/grid_test.c \
	tests/lib/interface_test.c tests/lib/path_test.c tests/lib/quadtree_test.c \
	tests/lib/regions_test.c tests/lib/rng_test.c tests/lib/sight_test.c \
	tests/lib/walker_test.c tests/lib/wave_steps_test.c tests/lib/wave_test.c \
	tests/store/keeper_test.c tests/store/kill_test.c tests/store/samples_test.c \
	tests/store/slot_test.c tests/store/snapshot_test.c \
	tests/support/allocation.c tests/support/allocation.h tests/support/canvas_text.c \
	tests/support/canvas_text.h tests/support/chance.c tests/support/chance.h \
	tests/support/grids.c tests/support/grids.h tests/support/levels.c tests/support/levels.h \
	tests/support/manual.c tests/support/manual.h tests/support/program.c \
	tests/support/program.h tests/support/runner.c tests/support/scratch.c \
	tests/support/scratch.h tests/support/shapes.h tests/support/snapshots.h \
	tests/support/story.c tests/support/story.h tests/support/test.h \
	tests/ui/canvas_test.c tests/ui/film_test.c tests/ui/input_test.c tests/ui/keys_test.c \
	tests/ui/playback_test.c tests/ui/scene_test.c tests/ui/text_mode_test.c \
	tests/ui/viewport_test.c

terminal_tests = \
	tests/terminal/checklist_test.c \
	tests/terminal/job.c tests/terminal/job.h \
	tests/terminal/output_test.c \
	tests/terminal/play_test.c \
	tests/terminal/pty.c tests/terminal/pty.h \
	tests/terminal/saving_test.c \
	tests/terminal/screens.h \
	tests/terminal/traffic_test.c \
	tests/terminal/watch_test.c

# The benchmark. Only it needs libtcod, Boost and a C++ compiler.

EXTRA_PROGRAMS = tests/bench/bench
tests_bench_bench_CPPFLAGS = $(tests_cppflags)
tests_bench_bench_LDFLAGS = -static
tests_bench_bench_LDADD = tests/bench/rtree.o $(program_libs) -ltcod -lstdc++ -lm
tests_bench_bench_SOURCES = \
	tests/bench/bench.c tests/bench/bench.h \
	tests/bench/chase_bench.c \
	tests/bench/commands_bench.c \
	tests/bench/explore.c \
	tests/bench/maps.c tests/bench/maps.h \
	tests/bench/process.c tests/bench/process.h \
	tests/bench/quadtree_bench.c \
	tests/bench/search_bench.c \
	tests/bench/sight_bench.c \
	tests/bench/terminal_bench.c \
	tests/bench/town.c tests/bench/town.h \
	tests/bench/turn_bench.c

tests/bench/rtree.o: tests/bench/rtree.cpp tests/bench/rtree.h
	@$(MKDIR_P) tests/bench
	$(AM_V_GEN)$(CXX) $(tests_cppflags) $(CFLAGS) -DNDEBUG -c -o $@ $(srcdir)/tests/bench/rtree.cpp

# MAPS=folder adds outside maps, and ONLY=quadtree runs one benchmark.
bench: all tests/bench/bench
	@GRIDROGUE_LEVELS='$(abs_srcdir)/levels' MAPS='$(MAPS)' tests/bench/bench $(ONLY)

# `make fuzz ONLY=save` fuzzes one parser in tests/fuzz for five minutes. It needs clang.
fuzz: all
	clang -g -O1 -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all $(DEFS) \
	  $(tests_cppflags) $(srcdir)/tests/fuzz/$(ONLY).c -o run-fuzzer \
	  `find $(srcdir)/src -name '*.c' ! -name main.c` $(CURSES_LIBS) $(INIH_LIBS) $(EXPAT_LIBS)
	$(MKDIR_P) corpus/$(ONLY)
	./run-fuzzer -max_total_time=300 corpus/$(ONLY) $(srcdir)/levels $(srcdir)/tests/data

CLEANFILES = tests/bench/bench tests/bench/rtree.o run-fuzzer

EXTRA_DIST = \
	src/README \
	tests/bench/README tests/bench/rtree.cpp tests/bench/rtree.h \
	tests/data/ended-1 tests/data/log-1 tests/data/make-samples.sh tests/data/recording-1.rec \
	tests/data/save-1 tests/data/scores-1 \
	tests/fuzz/level.c tests/fuzz/loaded.h tests/fuzz/maps.c tests/fuzz/recording.c \
	tests/fuzz/save.c tests/fuzz/stored.h tests/fuzz/text.c

.PHONY: run bench fuzz
