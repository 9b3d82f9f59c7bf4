/* Joins the glyphs in a level's rows to the sections that define them. */
#include "base/ini/legend.h"

struct meaning {
    uint32_t glyph;
    unsigned type;
    const gr_ini_section *section;
    const void *element;
};

struct gr_legend {
    GR_LIST(struct meaning) meanings; /* in the order of their glyphs */
};

const gr_ini_key *gr_glyph_key(const gr_ini_schema *schema, unsigned type)
{
    for (size_t i = 0; i < schema->key_count; i++)
        if (schema->keys[i].type == GR_VALUE_GLYPH && gr_key_is_in(&schema->keys[i], type))
            return &schema->keys[i];
    return NULL;
}

static char *element_at(gr_value_reader reader, unsigned number, size_t index)
{
    const gr_section_type *type = &reader.files->schema->sections[number];

    return gr_any_list_at(reader.level, type->list).at + index * type->size;
}

static int compare_glyphs(const void *a, const void *b)
{
    const uint32_t left = ((const struct meaning *)a)->glyph;
    const uint32_t right = ((const struct meaning *)b)->glyph;

    return (left > right) - (left < right);
}

static void report_clash(gr_value_reader reader, const struct meaning *first,
                         const struct meaning *second)
{
    const gr_ini_schema *schema = reader.files->schema;
    const gr_ini_entry *entry =
        gr_section_entry(second->section, gr_glyph_key(schema, second->type)->name);

    gr_report_error(reader.diagnostics, entry ? entry->at : second->section->at,
                    "\"%s\" is already the glyph of [%s %s]", gr_utf8_encode(first->glyph).bytes,
                    schema->sections[first->type].name, first->section->id);
}

static const struct gr_legend *make_legend(gr_value_reader reader, unsigned types,
                                           const gr_section_list *definitions)
{
    const gr_ini_schema *schema = reader.files->schema;
    struct gr_legend *legend = gr_level_files_keep(reader.files, gr_allocate(1, sizeof *legend));
    gr_table places = {0}; /* of each glyph among the meanings, from 1 */

    for (unsigned type = 0; type < schema->section_count; type++) {
        for (size_t i = 0; (types >> type & 1) && i < definitions[type].count; i++) {
            const char *element = element_at(reader, type, i);
            struct meaning meaning = {0, type, definitions[type].at[i], element};

            memcpy(&meaning.glyph, element + gr_glyph_key(schema, type)->field, sizeof(uint32_t));
            if (meaning.glyph == 0)
                continue;
            uint32_t *place = gr_table_entry(&places, gr_hash_key(gr_hash_step(0, meaning.glyph)));
            if (*place && legend->meanings.at) {
                report_clash(reader, &legend->meanings.at[*place - 1], &meaning);
            } else {
                GR_LIST_ADD(legend->meanings, meaning);
                *place = (uint32_t)legend->meanings.count;
            }
        }
    }
    gr_table_free(&places);
    if (gr_level_files_keep(reader.files, legend->meanings.at))
        qsort(legend->meanings.at, legend->meanings.count, sizeof(struct meaning), compare_glyphs);
    return legend;
}

static const struct meaning *find_meaning(const struct gr_legend *legend, uint32_t glyph)
{
    const struct meaning wanted = {.glyph = glyph};

    if (!legend || legend->meanings.count == 0)
        return NULL;
    return bsearch(&wanted, legend->meanings.at, legend->meanings.count, sizeof wanted,
                   compare_glyphs);
}

/* Each unknown glyph is reported once, where it first stands. */
static void attach(gr_rows *rows, const struct gr_legend *legend, gr_diagnostics *diagnostics)
{
    const gr_rect all = {0, 0, rows->width, rows->height};
    gr_table reported = {0};

    rows->legend = legend;
    GR_RECT_EACH (cell, all) {
        const uint32_t glyph = gr_rows_glyph(rows, cell);

        if (find_meaning(legend, glyph) ||
            (*gr_table_entry(&reported, gr_hash_key(gr_hash_step(0, glyph))))++)
            continue;
        gr_report_error(diagnostics, gr_rows_locate(rows, cell), "no section has the glyph \"%s\"",
                        gr_utf8_encode(glyph).bytes);
        if (reported.count > GR_MAX_MESSAGES_A_FILE)
            break;
    }
    gr_table_free(&reported);
}

void gr_attach_legends(gr_value_reader reader, const gr_section_list *definitions)
{
    const gr_ini_schema *schema = reader.files->schema;

    for (const gr_ini_key *key = schema->keys; key < schema->keys + schema->key_count; key++) {
        if (!key->legend)
            continue;
        const struct gr_legend *legend = make_legend(reader, key->legend, definitions);
        for (unsigned type = 0; type < schema->section_count; type++) {
            const bool has_id = schema->sections[type].size > 0;
            const size_t owners = has_id ? definitions[type].count : 1;

            for (size_t i = 0; gr_key_is_in(key, type) && i < owners; i++) {
                char *owner = has_id ? element_at(reader, type, i) : reader.level;
                attach((gr_rows *)(owner + key->field), legend, reader.diagnostics);
            }
        }
    }
}

const void *gr_rows_lookup(const gr_rows *rows, gr_point cell, unsigned sections)
{
    const struct meaning *meaning = find_meaning(rows->legend, gr_rows_glyph(rows, cell));

    return meaning && (sections >> meaning->type & 1) ? meaning->element : NULL;
}
