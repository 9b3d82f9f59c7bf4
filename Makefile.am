ACLOCAL_AMFLAGS = -I .build-aux
AM_MAKEFLAGS = --no-print-directory
ARFLAGS = cr

leveldir = $(pkgdatadir)/levels
pkgconfigdir = $(libdir)/pkgconfig
cmakedir = $(libdir)/cmake/gridrogue

AM_CFLAGS = -std=c11 -Wall -Wextra
# The first two give a 32-bit system large files, and dates beyond 2038.
AM_CPPFLAGS = -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64 \
	-I$(srcdir)/src -I$(srcdir)/src/include -DLEVEL_DIR='"$(leveldir)"' \
	$(CURSES_CFLAGS) $(INIH_CFLAGS) $(EXPAT_CFLAGS)

# The library.

lib_LTLIBRARIES = libgridrogue.la
include_HEADERS = src/include/gridrogue.h
pkgconfig_DATA = src/gridrogue.pc
cmake_DATA = src/gridrogue-config.cmake src/gridrogue-config-version.cmake
dist_man_MANS = man/libgridrogue.3
libgridrogue_la_CPPFLAGS = -I$(srcdir)/src -I$(srcdir)/src/include
# Without SSE, gcc warns of how vectors are passed, but none is passed into or out of the library.
libgridrogue_la_CFLAGS = $(AM_CFLAGS) -fvisibility=hidden -Wno-psabi
libgridrogue_la_LDFLAGS = -version-info 1:0:1 -no-undefined
libgridrogue_la_SOURCES = \
	src/grid/array.h src/grid/bitmap.c src/grid/bitmap.h src/grid/bucket_queue.h \
	src/grid/dice.c src/grid/direction.c src/grid/grid.c src/grid/grid.h src/grid/inline.c \
	src/grid/islands.c src/grid/islands.h \
	src/grid/legs.h src/grid/light.c src/grid/line.c src/grid/minmax.h src/grid/moves.h \
	src/grid/pruning.c src/grid/pruning.h src/grid/regions.c src/grid/regions.h \
	src/grid/rng.c src/grid/specialised.h src/grid/status.c \
	src/grid/step_batch.h src/grid/version.c src/grid/walker.c src/grid/weights.c \
	src/grid/explore/explorer.c src/grid/explore/known_cells.c src/grid/explore/known_cells.h \
	src/grid/explore/known_wave.c src/grid/explore/known_wave.h \
	src/grid/generate/cavern.c src/grid/generate/caves.c src/grid/generate/caves.h \
	src/grid/generate/draft.c src/grid/generate/draft.h src/grid/generate/generate.c \
	src/grid/generate/halls.c src/grid/generate/maze.c src/grid/generate/plots.c \
	src/grid/generate/plots.h src/grid/generate/rooms.c src/grid/generate/span.h \
	src/grid/generate/town.c \
	src/grid/path/a_star.c src/grid/path/bit_parallel.c src/grid/path/choose.c \
	src/grid/path/direct.c src/grid/path/jump_graph.c src/grid/path/jump_graph.h \
	src/grid/path/jump_scan.c src/grid/path/obstacles.c src/grid/path/obstacles.h \
	src/grid/path/offers.h src/grid/path/open_list.h src/grid/path/path.c \
	src/grid/path/path.h src/grid/path/probe.c src/grid/path/shortcuts.c \
	src/grid/path/string_pull.c src/grid/path/successors.h src/grid/path/tie_break.c \
	src/grid/path/trace.c src/grid/path/weighted.c \
	src/grid/quadtree/box.h src/grid/quadtree/build.c src/grid/quadtree/cut.c \
	src/grid/quadtree/cut.h src/grid/quadtree/edit.c src/grid/quadtree/leaf.c \
	src/grid/quadtree/measure.h src/grid/quadtree/nearest.c src/grid/quadtree/node.c \
	src/grid/quadtree/quadtree.h src/grid/quadtree/select.c src/grid/quadtree/select.h \
	src/grid/quadtree/smallest.c src/grid/quadtree/touching.h src/grid/quadtree/trail.c \
	src/grid/quadtree/trail.h src/grid/quadtree/walk.h src/grid/quadtree/window.c \
	src/grid/sight/beam.h src/grid/sight/between.c src/grid/sight/cone.c \
	src/grid/sight/cone.h src/grid/sight/hex.c src/grid/sight/near.c src/grid/sight/near.h \
	src/grid/sight/query.c src/grid/sight/shadowcast.h src/grid/sight/sight.c \
	src/grid/sight/sight.h src/grid/sight/slivers.c src/grid/sight/slivers.h \
	src/grid/sight/square.c src/grid/sight/wedges.h \
	src/grid/wave/dijkstra.c src/grid/wave/flee.c src/grid/wave/front.c src/grid/wave/query.c \
	src/grid/wave/repair.c src/grid/wave/segment.c src/grid/wave/segment.h \
	src/grid/wave/straight.c src/grid/wave/wave.c src/grid/wave/wave.h

# --disable-game leaves out all from here to the tests.
if GAME

# The kit.

lib_LTLIBRARIES += libgridrogue-kit.la
pkgconfig_DATA += src/gridrogue-kit.pc
kitincludedir = $(pkgincludedir)/kit
pkginclude_HEADERS = src/include/gridrogue/kit.h
kitinclude_HEADERS = \
	src/include/gridrogue/kit/ansi.h src/include/gridrogue/kit/camera.h \
	src/include/gridrogue/kit/canvas.h src/include/gridrogue/kit/choosing.h \
	src/include/gridrogue/kit/clock.h src/include/gridrogue/kit/colour.h \
	src/include/gridrogue/kit/containers.h src/include/gridrogue/kit/diagnostics.h \
	src/include/gridrogue/kit/document.h src/include/gridrogue/kit/files.h \
	src/include/gridrogue/kit/input.h src/include/gridrogue/kit/keymap.h \
	src/include/gridrogue/kit/level_files.h src/include/gridrogue/kit/messages.h \
	src/include/gridrogue/kit/saves.h src/include/gridrogue/kit/schema.h \
	src/include/gridrogue/kit/terminal.h src/include/gridrogue/kit/text.h \
	src/include/gridrogue/kit/values.h
libgridrogue_kit_la_CFLAGS = $(AM_CFLAGS) -fvisibility=hidden
libgridrogue_kit_la_LDFLAGS = -version-info 0:0:0 -no-undefined
libgridrogue_kit_la_LIBADD = libgridrogue.la $(CURSES_LIBS) $(INIH_LIBS) $(THREAD_LIBS)
libgridrogue_kit_la_SOURCES = \
	src/base/alloc.c src/base/alloc.h src/base/clock.c src/base/clock.h src/base/colour.c \
	src/base/diagnostics.c src/base/encoding.c src/base/file_system.c src/base/file_watch.c \
	src/base/folder_watch.h src/base/hash.c src/base/line_reader.c src/base/list.c \
	src/base/message_history.h src/base/messages.c src/base/number.c src/base/paths.c \
	src/base/program.c src/base/read_bytes.c src/base/read_bytes.h src/base/seed.c \
	src/base/spelling.c src/base/strbuf.c src/base/table.c src/base/text_file.c \
	src/base/utf8.c \
	src/base/ini/document.c src/base/ini/includes.c src/base/ini/legend.c \
	src/base/ini/legend.h src/base/ini/level_files.c src/base/ini/line.c src/base/ini/line.h \
	src/base/ini/load.c src/base/ini/parse.c src/base/ini/quote.c src/base/ini/rows.c \
	src/base/ini/scan.c src/base/ini/scan.h src/base/ini/schema.c \
	src/base/ini/value_numbers.c src/base/ini/value_types.c src/base/ini/value_types.h \
	src/base/ini/values.c \
	src/base/save/log.c src/base/save/log.h src/base/save/replace_file.c \
	src/base/save/replace_file.h src/base/save/save.c src/base/save/slot.c \
	src/term/ansi.c src/term/bounds.h src/term/camera.c src/term/canvas.c src/term/cursor.c \
	src/term/decode.c src/term/decode.h src/term/headless.c src/term/headless.h \
	src/term/key_names.c src/term/keyboard.c src/term/keyboard.h src/term/keymap.c \
	src/term/keymap.h src/term/keymap_file.c src/term/menu.c src/term/message_view.c \
	src/term/output.c src/term/output.h src/term/pen.c src/term/pen.h src/term/renderer.c \
	src/term/renderer.h src/term/tour.c src/term/tour.h \
	src/term/rescue.c src/term/rescue.h src/term/script.c \
	src/term/script.h src/term/terminal.c src/term/terminfo.c src/term/terminfo.h \
	src/term/tty.c src/term/tty.h
if HAVE_INOTIFY
libgridrogue_kit_la_SOURCES += src/base/folder_watch_inotify.c
else
libgridrogue_kit_la_SOURCES += src/base/folder_watch_polling.c
endif

# The program. All but main() is in an archive that the tests and the benchmark link too.
# -static takes the static libraries, so that ./gridrogue is the real program and not libtool's wrapper.

bin_PROGRAMS = gridrogue
noinst_LIBRARIES = libprogram.a
program_libs = libprogram.a libgridrogue-kit.la libgridrogue.la $(EXPAT_LIBS)
gridrogue_SOURCES = src/cli/main.c
gridrogue_LDFLAGS = -static

# These hold the prefix, so they are made again once ./configure has been run again.
prefixed = src/level/search_path.$(OBJEXT) libgridrogue.la libgridrogue-kit.la
$(prefixed): Makefile
gridrogue_LDADD = $(program_libs)
libprogram_a_SOURCES = \
	src/assist/news.c src/assist/news.h \
	src/assist/autopilot.c src/assist/autopilot.h src/assist/destinations.c \
	src/assist/event_forecast.c src/assist/event_forecast.h \
	src/assist/destinations.h src/assist/errand.c src/assist/errand.h src/assist/forecast.c \
	src/assist/forecast.h src/assist/guessed_map.c src/assist/guessed_map.h \
	src/assist/hazards.c src/assist/hazards.h src/assist/known_paths.c \
	src/assist/known_paths.h src/assist/lone_explorer.c src/assist/lone_explorer.h \
	src/assist/navigator.c src/assist/navigator.h src/assist/quick_commands.c \
	src/assist/quick_commands.h src/assist/sandbox.c src/assist/sandbox.h \
	src/assist/threats.c src/assist/threats.h \
	src/assist/bot/bot.c src/assist/bot/bot.h src/assist/bot/curiosity.c \
	src/assist/bot/curiosity.h src/assist/bot/running_fight.c src/assist/bot/running_fight.h \
	src/assist/bot/order.c src/assist/bot/order.h \
	src/assist/bot/upgrade_choice.c src/assist/bot/upgrade_choice.h \
	src/assist/bot/runner.c src/assist/bot/runner.h src/assist/bot/style.h \
	src/assist/bot/standing_fight.c src/assist/bot/standing_fight.h \
	src/check/check_game.c src/check/check_game.h src/check/exits.c src/check/exits.h \
	src/check/expectations.c src/check/expectations.h src/check/explain.c src/check/explain.h \
	src/check/explain_adventure.c src/check/explain_adventure.h src/check/idle_events.c \
	src/check/idle_events.h src/check/idle_settings.c src/check/idle_settings.h \
	src/check/level_tests.c src/check/level_tests.h src/check/reach.c src/check/reach.h \
	src/check/unreached.c src/check/unreached.h \
	src/cli/arguments.c src/cli/arguments.h src/cli/first_levels.c src/cli/first_levels.h \
	src/cli/hunt_tally.c src/cli/hunt_tally.h src/cli/open_map.c src/cli/open_map.h \
	src/cli/open_terminal.c src/cli/open_terminal.h src/cli/options.c src/cli/options.h \
	src/cli/print_field.c src/cli/print_field.h src/cli/print_map.c src/cli/print_map.h \
	src/cli/print_number.c src/cli/print_number.h src/cli/progress.c src/cli/progress.h \
	src/cli/query_file.c src/cli/query_file.h src/cli/router.c src/cli/router.h \
	src/cli/stray_levels.c src/cli/stray_levels.h src/cli/subcommands.c src/cli/subcommands.h \
	src/cli/usage.c src/cli/usage.h src/cli/walk_folder.c src/cli/walk_folder.h \
	src/cli/cmd/check.c src/cli/cmd/completion.c src/cli/cmd/convert.c src/cli/cmd/generate.c \
	src/cli/cmd/path.c src/cli/cmd/play.c src/cli/cmd/replay.c src/cli/cmd/rooms.c \
	src/cli/cmd/scores.c src/cli/cmd/show.c src/cli/cmd/simulate.c src/cli/cmd/walk.c \
	src/cli/cmd/watch.c \
	src/level/adventure.c src/level/adventure.h src/level/adventure_load.c \
	src/level/behaviour_list.h src/level/check_map.c src/level/check_map.h \
	src/level/definitions.c src/level/definitions.h src/level/door_forms.c \
	src/level/door_forms.h src/level/effect_list.h src/level/event.h src/level/file_cache.c \
	src/level/file_cache.h src/level/floor.c src/level/floor.h src/level/game_folder.c \
	src/level/game_folder.h src/level/glyph_map.c src/level/glyph_map.h src/level/kind_info.h \
	src/level/kinds.h src/level/level.c src/level/level.h src/level/level_graph.c \
	src/level/level_graph.h src/level/listeners.c src/level/listeners.h src/level/load.c \
	src/level/load.h src/level/place_symbol.c src/level/place_symbol.h \
	src/level/prize_events.c src/level/prize_events.h src/level/references.c \
	src/level/references.h src/level/search_path.c src/level/search_path.h \
	src/level/sentence_list.h src/level/sentences.c src/level/sentences.h src/level/strew.c \
	src/level/strew.h src/level/symbol.c src/level/symbol.h src/level/talent_list.h \
	src/level/terrain.h src/level/trigger_list.h \
	src/level/generate/breaches.c src/level/generate/furnish.c src/level/generate/generator.c \
	src/level/generate/generator.h src/level/generate/layout.c \
	src/level/generate/layout_list.h src/level/generate/populate.c \
	src/level/generate/room_names.c src/level/generate/scatter.c \
	src/level/generate/start_exit.c src/level/generate/styles.c src/level/generate/styles.h \
	src/level/generate/vaults.c src/level/generate/weighted_draw.c \
	src/level/generate/weighted_draw.h \
	src/level/import/alphabet.c src/level/import/alphabet.h src/level/import/blank_floor.c \
	src/level/import/blank_floor.h src/level/import/deep_water.c \
	src/level/import/deep_water.h src/level/import/default_endpoints.c \
	src/level/import/default_endpoints.h src/level/import/import.h \
	src/level/import/maze_xml.c src/level/import/moving_ai.c src/level/import/plain_text.c \
	src/level/import/text_grid.c src/level/import/text_grid.h src/level/import/text_layout.c \
	src/level/import/text_layout.h src/level/import/text_walls.c \
	src/level/import/text_walls.h \
	src/level/ini/builtins.c src/level/ini/builtins.h src/level/ini/check_definition.c \
	src/level/ini/check_definition.h src/level/ini/check_recipe.c \
	src/level/ini/check_recipe.h src/level/ini/check_terrain.c src/level/ini/check_terrain.h \
	src/level/ini/clauses.c src/level/ini/clauses.h src/level/ini/default_text.c \
	src/level/ini/default_text.h src/level/ini/define.c src/level/ini/define.h \
	src/level/ini/read.c src/level/ini/read.h src/level/ini/rows.c src/level/ini/rows.h \
	src/level/ini/schema.c src/level/ini/schema.h src/level/ini/section_bits.h \
	src/level/ini/shared_definitions.c src/level/ini/shared_definitions.h \
	src/level/ini/unknown_id.c src/level/ini/unknown_id.h src/level/ini/value_read.c \
	src/level/ini/value_read.h src/level/ini/value_write.c src/level/ini/value_write.h \
	src/level/ini/write.c src/level/ini/write.h src/level/ini/write_floor.c \
	src/rules/actor.c src/rules/actor.h src/rules/arrival.c src/rules/aside.c \
	src/rules/aside.h src/rules/breath.c src/rules/breath.h src/rules/cell_index.c \
	src/rules/cell_index.h src/rules/chronicle.c src/rules/chronicle.h src/rules/clouds.c \
	src/rules/clouds.h src/rules/combat.c src/rules/combat.h src/rules/command.c \
	src/rules/command.h src/rules/command_text.c src/rules/command_text.h \
	src/rules/command_type.h src/rules/conditions.c src/rules/conditions.h src/rules/doors.c \
	src/rules/doors.h src/rules/enter_cell.c src/rules/enter_cell.h src/rules/entrances.c \
	src/rules/entrances.h src/rules/event_changes.c src/rules/event_changes.h \
	src/rules/event_state.c src/rules/event_state.h src/rules/events.c src/rules/events.h \
	src/rules/game.c src/rules/game.h src/rules/geometry.c src/rules/geometry.h \
	src/rules/hearing.c src/rules/hearing.h src/rules/inventory.c src/rules/inventory.h \
	src/rules/item_effects.c src/rules/item_effects.h src/rules/lighting.c \
	src/rules/lighting.h src/rules/movement.c src/rules/movement.h src/rules/nemesis.c \
	src/rules/nemesis.h src/rules/notice.h src/rules/objects.c src/rules/objects.h \
	src/rules/piles.c src/rules/piles.h src/rules/placement.c src/rules/placement.h \
	src/rules/player_map.c src/rules/player_map.h src/rules/rumours.c src/rules/rumours.h \
	src/rules/step.c src/rules/step.h src/rules/terrain_grids.c src/rules/terrain_grids.h \
	src/rules/room_index.c src/rules/room_index.h \
	src/rules/triggers.c src/rules/triggers.h src/rules/turn.c src/rules/turn.h \
	src/rules/undo.c src/rules/undo.h src/rules/upgrades.c src/rules/upgrades.h \
	src/rules/vision.c src/rules/vision.h \
	src/rules/monsters/active_set.c src/rules/monsters/active_set.h \
	src/rules/monsters/behaviours.c src/rules/monsters/behaviours.h \
	src/rules/monsters/characters.c src/rules/monsters/characters.h \
	src/rules/monsters/move_plan.h src/rules/monsters/pathing.c src/rules/monsters/pathing.h \
	src/rules/monsters/senses.c src/rules/monsters/senses.h \
	src/rules/monsters/status.c src/rules/monsters/status.h \
	src/rules/noise.c src/rules/noise.h src/rules/scent.c src/rules/scent.h \
	src/rules/monsters/wander_search.c src/rules/monsters/wander_search.h \
	src/save/autosave.c src/save/autosave.h src/save/fields.c src/save/fields.h \
	src/save/first_run.c src/save/first_run.h src/save/log_entry.c src/save/log_entry.h \
	src/save/recording_read.c src/save/recording_read.h src/save/recording_write.c \
	src/save/recording_write.h src/save/schema.c src/save/schema.h src/save/scores.c \
	src/save/scores.h src/save/slot_load.c src/save/slot_load.h src/save/slot_names.c \
	src/save/slot_names.h src/save/snapshot.c src/save/snapshot.h \
	src/save/snapshot_chronicle.c src/save/snapshot_chronicle.h src/save/snapshot_events.c \
	src/save/snapshot_events.h src/save/snapshot_game.c src/save/snapshot_game.h \
	src/save/snapshot_levels.c src/save/snapshot_levels.h src/save/snapshot_map.c \
	src/save/snapshot_map.h src/save/validate.c src/save/validate.h \
	src/solver/bounds.c src/solver/bounds.h src/solver/dead_end.c src/solver/dead_end.h \
	src/solver/facts.c src/solver/facts.h src/solver/floor_walk.c src/solver/floor_walk.h \
	src/solver/free_area.c src/solver/free_area.h src/solver/heap.c src/solver/heap.h \
	src/solver/lock_analysis.c src/solver/lock_analysis.h src/solver/lock_search.c \
	src/solver/lock_search.h src/solver/lock_state.c src/solver/lock_state.h \
	src/solver/moves.c src/solver/moves.h src/solver/packed_floor.c src/solver/packed_floor.h \
	src/solver/part_store.c src/solver/part_store.h src/solver/plain.c src/solver/plain.h \
	src/solver/position.c src/solver/position.h src/solver/prove_game.c \
	src/solver/prove_game.h src/solver/push_distance.c src/solver/push_distance.h \
	src/solver/reachability.c src/solver/reachability.h src/solver/reachable_cells.c \
	src/solver/reachable_cells.h src/solver/region_graph.c src/solver/region_graph.h \
	src/solver/region_walk.c src/solver/region_walk.h src/solver/relevance.c \
	src/solver/relevance.h src/solver/replay.c src/solver/replay.h src/solver/safe_step.c \
	src/solver/safe_step.h src/solver/search_graph.c src/solver/search_graph.h \
	src/solver/search_outcome.c src/solver/search_outcome.h src/solver/solution.c \
	src/solver/solution.h src/solver/stage.c src/solver/stage.h src/solver/state_search.c \
	src/solver/state_search.h src/solver/test_playback.c src/solver/test_playback.h \
	src/solver/unknown_reason.c src/solver/unknown_reason.h \
	src/ui/confirm.c src/ui/confirm.h src/ui/console.c src/ui/console.h src/ui/frame_diff.c \
	src/ui/frame_diff.h src/ui/frame_player.c src/ui/frame_player.h src/ui/map_cell.h \
	src/ui/rgb.h src/ui/game_loop.c src/ui/game_loop.h src/ui/legibility.c \
	src/ui/legibility.h src/ui/pager.c src/ui/pager.h src/ui/playback.c src/ui/playback.h \
	src/ui/reenactment.c src/ui/reenactment.h \
	src/ui/replay_screen.c src/ui/replay_screen.h src/ui/session.c src/ui/session.h \
	src/ui/stored_run.c src/ui/stored_run.h src/ui/tints.c src/ui/tints.h \
	src/ui/keys/actions.c src/ui/keys/help.c src/ui/keys/keymap.c src/ui/keys/keymap.h \
	src/ui/play/breath_keys.c src/ui/play/breath_keys.h src/ui/play/column.c \
	src/ui/play/column.h src/ui/play/command_menu.c src/ui/play/command_menu.h \
	src/ui/play/compass.c src/ui/play/compass.h src/ui/play/controls.c \
	src/ui/play/controls.h src/ui/play/cursor.c src/ui/play/cursor.h \
	src/ui/play/cursor_layer.c src/ui/play/cursor_layer.h \
	src/ui/play/cursor_text.c src/ui/play/cursor_text.h src/ui/play/descent.c \
	src/ui/play/descent.h src/ui/play/effects.c src/ui/play/effects.h src/ui/play/ending.c \
	src/ui/play/ending.h src/ui/play/floor_charts.c src/ui/play/floor_charts.h \
	src/ui/play/frame_capture.c src/ui/play/frame_capture.h src/ui/play/held_key.c \
	src/ui/play/held_key.h src/ui/play/help.c src/ui/play/help.h src/ui/play/hints.c \
	src/ui/play/hints.h src/ui/play/hunt_layer.c src/ui/play/hunt_layer.h \
	src/ui/play/item_screen.c src/ui/play/item_screen.h src/ui/play/lamplight.c \
	src/ui/play/lamplight.h src/ui/play/last_screens.c src/ui/play/last_screens.h \
	src/ui/play/layout.c src/ui/play/layout.h src/ui/play/legend.c src/ui/play/legend.h \
	src/ui/play/lettered_places.c src/ui/play/lettered_places.h \
	src/ui/play/lettering.c src/ui/play/lettering.h src/ui/play/map_drawing.c \
	src/ui/play/map_drawing.h src/ui/play/map_view.c src/ui/play/map_view.h \
	src/ui/play/menu.c src/ui/play/menu.h src/ui/play/message_screen.c \
	src/ui/play/message_screen.h src/ui/play/mist.c src/ui/play/mist.h src/ui/play/mouse.c \
	src/ui/play/mouse.h src/ui/play/palette.c src/ui/play/palette.h src/ui/play/panel.c \
	src/ui/play/panel.h src/ui/play/panel_lists.c src/ui/play/panel_lists.h \
	src/ui/play/play.c src/ui/play/play.h src/ui/play/poster.c src/ui/play/poster.h \
	src/ui/play/puzzles.c src/ui/play/puzzles.h src/ui/play/route_map.c \
	src/ui/play/route_map.h src/ui/play/rumour_layer.c src/ui/play/rumour_layer.h \
	src/ui/play/scenery.c src/ui/play/scenery.h src/ui/play/screen.c src/ui/play/screen.h \
	src/ui/play/story_file.c src/ui/play/story_file.h \
	src/ui/play/threat_layer.c src/ui/play/threat_layer.h src/ui/play/travel.c \
	src/ui/play/travel.h src/ui/play/turns.c src/ui/play/turns.h \
	src/ui/play/upgrade_screen.c src/ui/play/upgrade_screen.h src/ui/play/view_state.h \
	src/ui/text/answers.c src/ui/text/answers.h src/ui/text/dialogue.c src/ui/text/dialogue.h \
	src/ui/text/directions.c src/ui/text/directions.h \
	src/ui/text/hunt_reports.c src/ui/text/hunt_reports.h src/ui/text/reports.c \
	src/ui/text/reports.h src/ui/text/text_mode.c src/ui/text/text_mode.h \
	src/ui/watch/demo.h src/ui/watch/explore.c src/ui/watch/map_painter.c \
	src/ui/watch/map_painter.h src/ui/watch/quadtree.c src/ui/watch/screen.c \
	src/ui/watch/screen.h src/ui/watch/walk.c src/ui/watch/watch.c src/ui/watch/watch.h \
	src/ui/watch/wave.c \
	src/ui/words/describe.c src/ui/words/describe.h src/ui/words/describe_hunt.c \
	src/ui/words/describe_hunt.h src/ui/words/narration.c src/ui/words/narration.h \
	src/ui/words/phrases.c src/ui/words/phrases.h src/ui/words/story.c src/ui/words/story.h

dist_man_MANS += \
	man/gridrogue-level.5 \
	man/gridrogue.6 \
	man/libgridrogue-kit-parts.3 \
	man/libgridrogue-kit-terminal.3 \
	man/libgridrogue-kit.3

nobase_dist_pkgdata_DATA = \
	levels/bestiary.ini \
	levels/campaign/1-gatehouse.ini \
	levels/campaign/2-cellars.ini \
	levels/campaign/2-kennels.ini \
	levels/campaign/2-orchard.ini \
	levels/campaign/3-cistern.ini \
	levels/campaign/3-granary.ini \
	levels/campaign/3-grottoes.ini \
	levels/campaign/4-barracks.ini \
	levels/campaign/4-fen.ini \
	levels/campaign/4-hedge-maze.ini \
	levels/campaign/5-catacombs.ini \
	levels/campaign/5-foundry.ini \
	levels/campaign/5-village.ini \
	levels/campaign/6-butts.ini \
	levels/campaign/6-gallery.ini \
	levels/campaign/6-mine.ini \
	levels/campaign/6-trapline.ini \
	levels/campaign/7-chapel.ini \
	levels/campaign/7-deer-park.ini \
	levels/campaign/7-gaol.ini \
	levels/campaign/8-lodge.ini \
	levels/campaign/dare.ini \
	levels/campaign/game.ini \
	levels/campaign/ground.ini \
	levels/campaign/items.ini \
	levels/campaign/monsters.ini \
	levels/campaign/tutorial.ini \
	levels/campaign/upgrades.ini \
	levels/campaign/vaults.ini \
	levels/examples/belfry.ini \
	levels/examples/cistern.ini \
	levels/examples/hive.ini \
	levels/examples/kennels.ini \
	levels/heist/drains.ini \
	levels/heist/game.ini \
	levels/heist/pledges.ini \
	levels/heist/shop.ini \
	levels/heist/strongroom.ini \
	levels/heist/yard.ini \
	levels/puzzles/1-doorway.ini \
	levels/puzzles/2-doors.ini \
	levels/puzzles/3-wet-feet.ini \
	levels/puzzles/4-pillar.ini \
	levels/puzzles/5-mind-the-step.ini \
	levels/puzzles/6-gauntlet.ini \
	levels/puzzles/7-ram.ini \
	levels/puzzles/8-wind-up.ini

# The starter is installed as source, for its users to build. Its Makefile has another name here, so
# that it is not taken for one that configure makes.
starterdir = $(pkgdatadir)/starter
dist_starter_DATA = src/starter/starter.c src/starter/starter.ini src/starter/test.screen
dist_starter_SCRIPTS = src/starter/test.sh

completiondir = $(datadir)/bash-completion/completions

# bash looks for a file named after the command, which in the build folder is the program.
install-data-local:
	$(MKDIR_P) '$(DESTDIR)$(completiondir)'
	$(INSTALL_DATA) $(srcdir)/src/cli/gridrogue.bash '$(DESTDIR)$(completiondir)/gridrogue'
	$(MKDIR_P) '$(DESTDIR)$(starterdir)'
	$(INSTALL_DATA) $(srcdir)/src/starter/starter.mk '$(DESTDIR)$(starterdir)/Makefile'

uninstall-local:
	rm -f '$(DESTDIR)$(completiondir)/gridrogue' '$(DESTDIR)$(starterdir)/Makefile'

uninstall-hook:
	test ! -d '$(DESTDIR)$(pkgdatadir)' || find '$(DESTDIR)$(pkgdatadir)' -type d -empty -delete

# An uninstalled program finds levels/ beside itself.
all-local:
	@test -e levels || ln -s $(srcdir)/levels levels

distclean-local:
	test ! -h levels || rm levels

run: all
	./gridrogue

endif GAME

# The tests. Their runner stands at the top, to find levels/ as the program does.

tests_cppflags = $(AM_CPPFLAGS) -I$(srcdir)/tests \
	-DSOURCE_DIR='"$(abs_srcdir)"' -DBUILD_DIR='"$(abs_builddir)"'
wrap_allocation = -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
run_tests_CPPFLAGS = $(tests_cppflags) $(CHECK_CFLAGS) $(VTERM_CFLAGS)
run_tests_LDFLAGS = -static $(wrap_allocation)
run_tests_LDADD = $(program_libs) $(CHECK_LIBS) $(VTERM_LIBS)
run_tests_SOURCES = $(library_tests) $(plain_tests)

if HAVE_VTERM
run_tests_SOURCES += $(terminal_tests)
else
skipped = --skipped `cd $(srcdir) && cat $(terminal_tests) | grep -c '^TEST'`
endif

# The library alone is tested without Check. For a cross build, give a command as EMULATOR.
run_library_tests_CPPFLAGS = $(tests_cppflags) -I$(srcdir)/tests/support/bare
run_library_tests_LDFLAGS = -static $(wrap_allocation)
run_library_tests_LDADD = libgridrogue.la -lm
run_library_tests_SOURCES = $(library_tests) tests/support/bare/check.h tests/support/bare/runner.c

if !GAME
check_PROGRAMS = run-library-tests
check-local: run-library-tests
	@$(EMULATOR) ./run-library-tests
else
if HAVE_CHECK
# ONLY=wave runs the tests whose file names hold "wave".
check_PROGRAMS = run-tests
check-local: run-tests
	@CC='$(CC)' CFLAGS='$(CFLAGS)' ./run-tests $(skipped) $(ONLY)
else
check-local:
	@echo 'The tests need Check. On Debian, install check, and then run ./configure again.' >&2
	@false
endif
endif

library_tests = \
	tests/grid/dice_test.c tests/grid/explorer_test.c tests/grid/flee_test.c \
	tests/grid/generate_test.c tests/grid/grid_test.c tests/grid/light_test.c \
	tests/grid/line_test.c tests/grid/near_sight_test.c tests/grid/path_memory_test.c \
	tests/grid/path_options_test.c tests/grid/path_test.c tests/grid/quadtree_test.c \
	tests/grid/regions_test.c tests/grid/rng_test.c tests/grid/sight_test.c \
	tests/grid/straight_test.c tests/grid/walker_test.c tests/grid/wave_steps_test.c \
	tests/grid/wave_test.c tests/grid/weights_test.c tests/grid/window_test.c \
	tests/support/allocation.c tests/support/allocation.h tests/support/grids.c \
	tests/support/grids.h tests/support/shapes.h tests/support/test.h

plain_tests = \
	tests/layers_test.c \
	tests/assist/adventures_test.c tests/assist/autopilot_test.c tests/assist/fairness_test.c \
	tests/assist/forecast_test.c tests/assist/hunt_travel_test.c \
	tests/assist/navigator_test.c tests/assist/threats_test.c \
	tests/base/colour_test.c tests/base/interface_test.c tests/base/legend_test.c \
	tests/base/level_load_test.c tests/base/save_test.c tests/base/seed_test.c \
	tests/base/text_file_test.c tests/base/utf8_test.c \
	tests/check/adventure_check_test.c tests/check/check_test.c \
	tests/check/expectations_test.c \
	tests/cli/game_folder_test.c tests/cli/generate_test.c tests/cli/manual_test.c \
	tests/cli/path_test.c tests/cli/rooms_test.c tests/cli/usage_test.c tests/cli/walk_test.c \
	tests/grid/interface_test.c \
	tests/level/chance_test.c tests/level/files_test.c tests/level/manual_test.c \
	tests/level/sentences_test.c \
	tests/level/generate/floor_test.c \
	tests/level/import/formats_test.c tests/level/import/maze_styles_test.c \
	tests/level/import/moving_ai_test.c tests/level/import/plain_text_test.c \
	tests/level/ini/faults_test.c tests/level/ini/read_test.c \
	tests/level/ini/shared_definitions_test.c tests/level/ini/write_test.c \
	tests/rules/actor_test.c tests/rules/arrival_test.c tests/rules/aside_test.c \
	tests/rules/breath_test.c tests/rules/clouds_test.c tests/rules/combat_test.c \
	tests/rules/command_test.c tests/rules/enter_cell_test.c tests/rules/events_test.c \
	tests/rules/hearing_test.c tests/rules/item_effects_test.c tests/rules/lighting_test.c \
	tests/rules/nemesis_test.c tests/rules/soak_test.c tests/rules/step_test.c \
	tests/rules/undo_test.c tests/rules/upgrades_test.c \
	tests/rules/monsters/behaviours_test.c tests/rules/monsters/characters_test.c \
	tests/rules/monsters/pathing_test.c \
	tests/save/autosave_test.c tests/save/kill_test.c tests/save/samples_test.c \
	tests/save/slot_names_test.c tests/save/slot_test.c tests/save/snapshot_test.c \
	tests/solver/small_games_test.c tests/solver/solver_test.c \
	tests/starter/starter_test.c \
	tests/support/kit_program.c tests/support/kit_program.h tests/support/levels.c \
	tests/support/levels.h tests/support/manual.c tests/support/manual.h \
	tests/support/plain_search.c tests/support/plain_search.h tests/support/program.c \
	tests/support/program.h tests/support/random_command.h \
	tests/support/random_play.c tests/support/random_play.h \
	tests/support/runner.c tests/support/scratch.c tests/support/scratch.h \
	tests/support/snapshots.h tests/support/test_game.c tests/support/test_game.h \
	tests/term/camera_test.c tests/term/canvas_test.c tests/term/choosing_test.c \
	tests/term/decode_test.c tests/term/headless_test.c tests/term/keyboard_test.c \
	tests/term/keymap_test.c tests/term/manual_test.c tests/term/pen_test.c \
	tests/term/tour_test.c \
	tests/ui/frame_diff_test.c tests/ui/legibility_test.c tests/ui/playback_test.c \
	tests/ui/keys/keymap_test.c \
	tests/ui/play/adventure_test.c tests/ui/play/fingers_test.c tests/ui/play/held_key_test.c \
	tests/ui/play/look_test.c tests/ui/play/screen_test.c tests/ui/play/story_test.c \
	tests/ui/text/hunt_reports_test.c tests/ui/text/text_mode_test.c \
	tests/ui/words/narration_test.c

terminal_tests = \
	tests/pty/checklist_test.c tests/pty/job.c tests/pty/job.h tests/pty/kit_test.c \
	tests/pty/output_test.c tests/pty/play_test.c tests/pty/pty.c tests/pty/pty.h \
	tests/pty/renderer_test.c tests/pty/saving_test.c tests/pty/screens.h \
	tests/pty/starter_test.c tests/pty/traffic_test.c tests/pty/watch_test.c

include tests/bench/bench.am

# `make fuzz ONLY=save` fuzzes one reader in tests/fuzz, and leaves what it finds in fuzzing/save.
FUZZ_SECONDS = 300
fuzz: all
if FUZZING
	$(MKDIR_P) fuzzing/$(ONLY)
	$(LIBTOOL) --quiet --tag=CC --mode=link $(CC) $(CFLAGS) -fsanitize=fuzzer $(DEFS) \
	  $(tests_cppflags) $(srcdir)/tests/fuzz/$(ONLY).c -o fuzzing/$(ONLY)/run $(program_libs)
	sh $(srcdir)/tests/fuzz/run.sh '$(abs_srcdir)' '$(ONLY)' $(FUZZ_SECONDS)
else
	@echo 'Fuzzing needs a build folder of its own, configured with --enable-fuzzing.' >&2
	@false
endif

CLEANFILES = $(bench_products)

EXTRA_DIST = \
	src/README \
	src/cli/gridrogue.bash \
	src/starter/starter.mk \
	$(bench_extras) \
	tests/data \
	tests/fuzz

.PHONY: run bench fuzz
