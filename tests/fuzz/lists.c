/* A libFuzzer target that reads each input as scores, as key bindings and as a list of queries. */
#include "cli/query_file.h"
#include "save/scores.h"
#include "target.h"
#include "ui/keys/keymap.h"

static void read_queries(const char *path)
{
    const struct arguments arguments = {.queries = path};
    struct queries queries;

    if (queries_read_cells(&queries, &arguments))
        free(queries.points.at);
    if (queries_read_routes(&queries, &arguments, 49, 49))
        free(queries.points.at);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size)
{
    const char *path = write_part("gridrogue/scores", (gr_bytes){bytes, size});
    gr_strbuf buffer;
    gr_diagnostics diagnostics = {.out = gr_strbuf_open(&buffer)};
    struct ranking ranking = scores_rank(&diagnostics);
    gr_keymap *keys = keymap_default();

    gr_keymap_load(keys, path, NULL, &diagnostics);
    free(keymap_help(keys, CONTEXT_PLAY));
    read_queries(path);
    gr_keymap_free(keys);
    ranking_free(&ranking);
    require_printable(&buffer);
    return 0;
}
