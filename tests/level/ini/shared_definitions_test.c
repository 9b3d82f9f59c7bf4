/* A level that copies the shared definitions is the level that reading them would give. */
#include "level/adventure.h"
#include "level/definitions.h"
#include "level/game_folder.h"
#include "level/ini/write.h"
#include "level/load.h"
#include "support/program.h"
#include "support/scratch.h"
#include "support/test.h"
#include "support/test_game.h"

static char *spell_out(const struct level *level)
{
    gr_strbuf buffer;

    level_write(level, WRITE_SELF_CONTAINED, gr_strbuf_open(&buffer));
    return gr_strbuf_close(&buffer);
}

TEST(each_level_of_the_campaign_is_as_it_is_when_loaded_alone)
{
    struct adventure *campaign =
        adventure_load(SOURCE_DIR "/levels/campaign", &(gr_diagnostics){0});

    GR_LIST_EACH (level, campaign->levels) {
        struct level *alone =
            level_load((*level)->info.where.source->name, 0, &(gr_diagnostics){0});
        char *copied = spell_out(*level), *read = spell_out(alone);

        ck_assert(strcmp(copied, read) == 0);
        ck_assert_ptr_eq((*level)->monsters.at->info.level, *level);
        ck_assert_ptr_eq(level_terrain(*level, "locked_door")->key, level_item(*level, "key"));
        free(copied);
        free(read);
        level_free(alone);
    }
    adventure_free(campaign);
}

/* An adventure frees the references that it has checked, so these levels are loaded singly. */
TEST(a_level_that_copies_definitions_has_their_references_too)
{
    const char *path = SOURCE_DIR "/levels/campaign/2-cellars.ini";
    gr_diagnostics diagnostics = {.out = stderr};
    struct file_cache *cache = file_cache_new();
    gr_ini_document *document = open_level_file(cache, path, &diagnostics);
    struct level *read = level_load_document(cache, document, 0, &diagnostics);
    struct level *copied = level_load_document(cache, document, 0, &diagnostics);

    ck_assert_ptr_nonnull(copied->definitions->shared_ids);
    ck_assert_uint_gt(read->references.count, 0);
    ck_assert_uint_eq(copied->references.count, read->references.count);
    level_free(copied);
    level_free(read);
    file_cache_release(cache);
}

static const struct {
    const char *shared, *first, *second, *message;
} clashes[] = {
    {"[monster imp]\n[choice luck]\nglyph = L\nof = imp\n", "", "[item imp]\neffect = heal\n",
     "\"imp\" is ambiguous"},
    {"[choice luck]\nglyph = L\nof = imp\n", "[monster imp]\n", "", "unknown"},
};

TEST_EACH(a_level_s_own_ids_still_decide_what_a_shared_file_means, ROWS(clashes))
{
    char *first =
        gr_format_text("[level]\ninclude = shared.ini\nnext = 2.ini\n%s", clashes[_i].first);
    char *second = gr_format_text("[level]\ninclude = shared.ini\n%s", clashes[_i].second);

    write_file("shared.ini", clashes[_i].shared);
    write_level("2.ini", second, "@>\n");
    assert_contains(gridrogue("", "--text", write_level("1.ini", first, "@>\n")).err,
                    clashes[_i].message);
    free(first);
    free(second);
}
