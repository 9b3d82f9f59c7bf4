/* Finds the keys of a schema by name. */
#include "gridrogue/kit.h"

#include <strings.h>

static const struct {
    const char *other, *ours;
} synonyms[] = {
    {"color", "colour"}, {"behavior", "behaviour"}, {"gray", "grey"}, {"armor", "armour"},
    {"true", "yes"},     {"false", "no"},           {"on", "yes"},    {"off", "no"},
};

bool gr_word_means(const char *word, const char *keyword)
{
    enum { CASE_BIT = 'a' ^ 'A' };

    /* Most words that are compared differ in their first letters, and that needs no call. */
    if ((*word | CASE_BIT) == (*keyword | CASE_BIT) && strcasecmp(word, keyword) == 0)
        return true;
    for (size_t i = 0; i < GR_COUNT_OF(synonyms); i++)
        if (*keyword == *synonyms[i].ours && strcasecmp(word, synonyms[i].other) == 0)
            return strcasecmp(keyword, synonyms[i].ours) == 0;
    return false;
}

const gr_ini_key *gr_schema_key(const gr_ini_schema *schema, unsigned section, const char *name)
{
    for (const gr_ini_key *key = schema->keys; key < schema->keys + schema->key_count; key++)
        if (gr_key_is_in(key, section) && gr_word_means(name, key->name))
            return key;
    return NULL;
}
