/* Joins the glyphs in a level's rows to the sections that define them. */
#ifndef BASE_INI_LEGEND_H
#define BASE_INI_LEGEND_H

#include "gridrogue/kit.h"

typedef GR_LIST(const gr_ini_section *) gr_section_list;

/*
 * Gives a legend to all rows whose key asks for one, once every value of the level has been read.
 * `definitions` has a list for each type of section, in the order of the level's elements. Reports
 * each glyph that has two meanings or none.
 */
void gr_attach_legends(gr_value_reader reader, const gr_section_list *definitions);

/* The first key that gives a type of section its glyph, or NULL. */
const gr_ini_key *gr_glyph_key(const gr_ini_schema *schema, unsigned type);

#endif
