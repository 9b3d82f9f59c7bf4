/* Writes text so that it is read back the same. */
#include "base/ini/scan.h"
#include "base/ini/value_types.h"

bool gr_value_needs_quotes(const gr_ini_schema *schema, const gr_ini_key *key, const char *text)
{
    const char *end = text + strlen(text);

    return gr_skip_blanks(text, end) > text || *text == ';' || strstr(text, " ;") ||
           gr_before_hash_comment(text, end,
                                  gr_type_of_key(schema, key)->syntax & GR_SYNTAX_PROSE) < end ||
           (*text == '"' && gr_find_closing(text + 1, end, '"'));
}

void gr_value_print(const gr_ini_schema *schema, const gr_ini_key *key, const char *text, FILE *out)
{
    const char *end = text + strlen(text), *quote;

    if (!gr_value_needs_quotes(schema, key, text)) {
        fputs(text, out);
        return;
    }
    /*
     * A quote that would seem to close the value ends a line, and the rest goes on below. Where a
     * value has only the one line, an apostrophe must stand in for it.
     */
    fputc('"', out);
    while ((quote = gr_find_closing(text, end, '"')) && gr_skip_blanks(quote + 1, end) < end) {
        fprintf(out, "%.*s%s", (int)(quote - text), text,
                gr_type_of_key(schema, key)->syntax & GR_SYNTAX_CONTINUES ? "\"\"\n  \"" : "' ");
        text = quote + 2;
    }
    fprintf(out, "%s\"", text);
}
