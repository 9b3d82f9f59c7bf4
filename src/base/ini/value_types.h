/* The kit's own types of value. */
#ifndef BASE_INI_VALUE_TYPES_H
#define BASE_INI_VALUE_TYPES_H

#include "gridrogue/kit.h"

/* The type of a key, whether it is the kit's or the schema's own. */
const gr_value_type *gr_type_of_key(const gr_ini_schema *schema, const gr_ini_key *key);

/* The readers that have files of their own. */
void gr_read_number(const gr_value *value);
void gr_read_range(const gr_value *value);
void gr_read_dice(const gr_value *value);
void gr_read_rows(const gr_value *value);

#endif
