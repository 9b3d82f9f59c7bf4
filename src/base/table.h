/* A hash table from words to numbers. */
#ifndef BASE_TABLE_H
#define BASE_TABLE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* All zero is an empty one. It borrows its words. */
struct index {
    struct index_slot *slots;
    size_t count, capacity;
};

/* Stores a number under a word, in place of any that was there. */
void index_put(struct index *index, const char *word, uint32_t number);
bool index_find(const struct index *index, const char *word, uint32_t *number);
void index_free(struct index *index);

uint64_t hash_text(const char *text);

#endif
