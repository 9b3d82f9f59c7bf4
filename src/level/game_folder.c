/* Finds the game that a path is part of. */
#include "level/game_folder.h"

#include <sys/stat.h>

#include "level/ini/schema.h"

static const char game_file[] = "game.ini";

static bool is_ordinary_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

char *path_of_game(const char *path)
{
    const bool has_slash = *path && path[strlen(path) - 1] == '/';
    char *inside = gr_format_text("%s%s%s", path, has_slash ? "" : "/", game_file);

    if (is_ordinary_file(inside))
        return inside;
    free(inside);
    return gr_copy_text(path);
}

const gr_ini_entry *game_setting(const gr_ini_document *game, const char *key)
{
    const gr_ini_entry *entry = gr_section_entry(gr_document_section(game, SECTION_GAME, ""), key);
    return entry ? entry : level_setting(game, key);
}

/* Without [game], it is a level or some other file that happens to have the name. */
static bool has_game_section(const char *path)
{
    gr_level_files *files = gr_level_files_new(&level_schema);
    gr_ini_document *document =
        is_ordinary_file(path) ? gr_level_files_open(files, path, &(gr_diagnostics){0}) : NULL;

    if (document)
        gr_document_parse(document, &(gr_diagnostics){0});
    const bool has = document && gr_document_section(document, SECTION_GAME, "");
    gr_level_files_free(files);
    return has;
}

bool is_game_folder(const char *folder)
{
    char *path = gr_format_text("%s/%s", folder, game_file);
    const bool is_game = has_game_section(path);

    free(path);
    return is_game;
}

static void open_game_beside(struct file_cache *cache, const char *level_path,
                             gr_diagnostics *diagnostics)
{
    char *path = gr_path_beside(level_path, game_file);
    gr_ini_document *game =
        has_game_section(path) ? gr_level_files_open(cache->files, path, diagnostics) : NULL;

    if (game)
        gr_document_parse(game, diagnostics);
    if (game && gr_document_section(game, SECTION_GAME, ""))
        cache->game = game;
    free(path);
}

gr_ini_document *open_game_start(struct file_cache *cache, gr_diagnostics *diagnostics)
{
    const gr_ini_entry *start = game_setting(cache->game, "start");

    if (start && start->length > 0)
        return gr_level_files_open_named(cache->files, cache->game->source, start->value, start->at,
                                         diagnostics);
    gr_report_error(diagnostics, gr_document_section(cache->game, SECTION_GAME, "")->at,
                    "[game] lacks the key \"start\"");
    gr_report_note(diagnostics, "Add \"start =\" and the file of the first level.");
    return NULL;
}

gr_ini_document *open_level_file(struct file_cache *cache, const char *path,
                                 gr_diagnostics *diagnostics)
{
    char *file = path_of_game(path);
    gr_ini_document *document = gr_level_files_open(cache->files, file, diagnostics);

    if (document && is_ordinary_file(file))
        open_game_beside(cache, file, diagnostics);
    free(file);
    return document && document == cache->game ? open_game_start(cache, diagnostics) : document;
}

gr_ini_document *open_linked_level(struct file_cache *cache, const gr_ini_document *from,
                                   const char *name, gr_location at, gr_diagnostics *diagnostics)
{
    const gr_ini_document *top = cache->game ? cache->game : from;

    return gr_level_files_open_named(cache->files, top->source, name, at, diagnostics);
}
