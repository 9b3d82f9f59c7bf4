/* A game as lines of text. Each game that it holds follows it, in the same form. */
#include "save/snapshot_game.h"

#include "save/schema.h"
#include "save/snapshot_chronicle.h"
#include "save/snapshot_events.h"
#include "save/snapshot_map.h"

static const char kept_word[] = "kept", checkpoint_word[] = "checkpoint";

static const struct field entered_fields[] = {{"room", 0, FIELD_FROM(0, INT32_MAX)}};
static const struct record entered_record = RECORD("entered", entered_fields);

/* A drawn floor's rooms are its level's. */
static void write_floor(const struct game *game, FILE *out)
{
    const struct floor *floor = game->floor;

    record_write(&floor_record, floor, game, out);
    if (floor->level->recipe.layout != LAYOUT_DRAWN)
        GR_LIST_EACH (room, floor->rooms)
            record_write(&room_record, room, game, out);
    for (int32_t room = 0; (size_t)room < floor->rooms.count; room++)
        if (game->map.entered[room])
            record_write(&entered_record, &room, game, out);
}

static void write_game(const struct game *game, FILE *out)
{
    record_write(&game_record, game, game, out);
    write_floor(game, out);
    record_write(&player_record, game, game, out);
    for (const struct stored_list *list = stored_lists; list->size; list++) {
        const void *element;
        for (size_t i = 0; (element = stored_element(list, game, i)); i++)
            record_write(&list->record, element, game, out);
    }
    MONSTERS_EACH (monster, game)
        record_write(&monster_record, monster, game, out);
    snapshot_map_write(game, out);
    snapshot_events_write(game, out);
}

void snapshot_game_write(const struct game *game, FILE *out)
{
    write_game(game, out);
    GR_LIST_EACH (kept, game->kept) {
        fprintf(out, "%s\n", kept_word);
        write_game(*kept, out);
    }
    if (game->checkpoint) {
        fprintf(out, "%s\n", checkpoint_word);
        write_game(game->checkpoint, out);
    }
    snapshot_chronicle_write(game, out);
}

static void read_rooms(struct floor *floor, gr_line_reader *reader)
{
    if (floor->level->recipe.layout == LAYOUT_DRAWN)
        GR_LIST_EACH (room, floor->level->rooms)
            GR_LIST_ADD(floor->rooms, *room);
    while (gr_line_reader_match(reader, room_record.word)) {
        struct room room = {0};
        record_read(&room_record, &room, NULL, reader);
        GR_LIST_ADD(floor->rooms, room);
    }
}

static bool read_floor(struct game *game, gr_line_reader *reader)
{
    struct floor size = {0};

    if ((size_t)game->level_number > game->adventure->levels.count)
        return gr_line_reader_fail(reader, "there is no level %d", game->level_number);
    if (!record_read(&floor_record, &size, game, reader))
        return false;

    const struct level *level = adventure_level(game->adventure, game->level_number);
    if (size.width != level_bounds(level).w || size.height != level_bounds(level).h)
        return gr_line_reader_fail(reader, "the floor is not the size of its level");

    struct floor *floor = floor_new(level, size.width, size.height);
    floor->start = size.start;
    read_rooms(floor, reader);
    game_set_floor(game, floor);
    while (gr_line_reader_match(reader, entered_record.word)) {
        int32_t room = 0;
        record_read(&entered_record, &room, game, reader);
        if ((size_t)room >= floor->rooms.count)
            return gr_line_reader_fail(reader, "there is no room %d", room);
        game->map.entered[room] = true;
    }
    return true;
}

static void read_game(struct game *game, gr_line_reader *reader)
{
    if (!record_read(&game_record, game, game, reader) || !read_floor(game, reader))
        return;
    record_read(&player_record, game, game, reader);
    if (game->fate == FATE_DEAD && game->ended_by)
        game->killer = game->ended_by;
    for (const struct stored_list *list = stored_lists; list->size; list++)
        while (gr_line_reader_match(reader, list->record.word))
            record_read(&list->record, gr_any_list_add(game, list->offset, list->size), game,
                        reader);
    while (gr_line_reader_match(reader, monster_record.word)) {
        struct actor monster = {0};
        if (record_read(&monster_record, &monster, game, reader))
            game_add_monster(game, monster);
    }
    snapshot_map_read(game, reader);
    snapshot_events_read(game, reader);
}

/* Gives NULL unless the next line is `word`. */
static struct game *read_held_game(const struct game *holder, const char *word,
                                   gr_line_reader *reader)
{
    if (!gr_line_reader_match(reader, word))
        return NULL;

    struct game *game = game_blank(holder->adventure);
    gr_line_reader_advance(reader);
    read_game(game, reader);
    return game;
}

void snapshot_game_read(struct game *game, gr_line_reader *reader)
{
    read_game(game, reader);
    for (struct game *kept; (kept = read_held_game(game, kept_word, reader));)
        GR_LIST_ADD(game->kept, kept);
    game->checkpoint = read_held_game(game, checkpoint_word, reader);
    snapshot_chronicle_read(game, reader);
}
