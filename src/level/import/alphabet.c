/* Maps the bytes of a row to the codes of a legend. */
#include "level/import/alphabet.h"

void alphabet_start(struct alphabet *alphabet, const char *advice)
{
    for (size_t byte = 0; byte < GR_COUNT_OF(alphabet->codes); byte++)
        alphabet->codes[byte] = NO_CODE;
    alphabet->advice = advice;
}

void alphabet_add(struct alphabet *alphabet, const char *glyphs, int code)
{
    for (; *glyphs; glyphs++)
        alphabet->codes[(uint8_t)*glyphs] = (int16_t)code;
}

void alphabet_refuse(const struct alphabet *alphabet, uint32_t glyph, gr_location at,
                     gr_diagnostics *diagnostics)
{
    if (glyph == '\t')
        gr_report_error(diagnostics, at, "a row cannot hold a tab");
    else if (glyph >= ' ' && glyph <= '~')
        gr_report_error(diagnostics, at, "unknown character \"%c\"", (int)glyph);
    else
        gr_report_error(diagnostics, at, "unknown character \"%s\" (U+%04X)",
                        gr_utf8_encode(glyph).bytes, glyph);
    gr_report_note(diagnostics, "%s", alphabet->advice);
}
