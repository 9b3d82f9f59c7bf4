/* Exports the header's inline functions: C emits the code of one where it is declared extern. */
#include "gridrogue.h"

/* NOLINTBEGIN(readability-redundant-declaration) */
extern inline bool gr_point_equal(gr_point a, gr_point b);
extern inline bool gr_rect_contains(gr_rect rect, gr_point cell);
/* NOLINTEND(readability-redundant-declaration) */
