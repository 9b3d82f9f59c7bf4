/* The story of a finished run, as a file of text to share. */
#ifndef UI_PLAY_STORY_FILE_H
#define UI_PLAY_STORY_FILE_H

#include "ui/play/poster.h"

/* Returns a sentence, for the caller to free, that says where it was saved or why it was not. */
char *story_file_save(const struct poster *poster);

#endif
