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
    if (strcasecmp(word, keyword) == 0)
        return true;
    for (size_t i = 0; i < GR_COUNT_OF(synonyms); i++)
        if (*keyword == *synonyms[i].ours && strcasecmp(word, synonyms[i].other) == 0)
            return strcasecmp(keyword, synonyms[i].ours) == 0;
    return false;
}

bool gr_schema_find_key(const gr_ini_schema *schema, unsigned section, const char *name,
                        size_t *number)
{
    for (*number = 0; *number < schema->key_count; ++*number) {
        const gr_key_syntax key = schema->key(*number);
        if (key.sections >> section & 1 && gr_word_means(name, key.name))
            return true;
    }
    return false;
}
