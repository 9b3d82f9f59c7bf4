/* What the files that write and read a save's log must agree on. */
#ifndef BASE_SAVE_LOG_H
#define BASE_SAVE_LOG_H

#include "gridrogue/kit.h"

#define LOG_FORMAT ((gr_file_format){"log", 1})

/* Gives GR_SLOT_UNCLAIMED for a log that can be used. Any other state has been reported. */
gr_slot_state gr_slot_check_log(const gr_slot *slot, gr_log_entry_test *is_entry, void *context,
                                gr_diagnostics *diagnostics);

#endif
