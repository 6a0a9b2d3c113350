/* Any bytes as a list of rules. A refusal has a message, and what is accepted is written as a text
 * that reads back to itself. */
#include "combgames/pursuit.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    cbg_context *context;
    cbg_pursuit_options *options;
    if (cbg_context_new(&context) != CBG_OK || cbg_pursuit_options_new(context, &options) != CBG_OK)
        abort();
    if (cbg_pursuit_options_set_rules(context, options, (const char *)data, size) != CBG_OK &&
        cbg_context_error(context)[0] == '\0')
        abort();

    char text[CBG_PURSUIT_MAX_TEXT], again[CBG_PURSUIT_MAX_TEXT];
    size_t length;
    if (cbg_pursuit_options_format_rules(context, options, text, sizeof text, &length) != CBG_OK ||
        cbg_pursuit_options_set_rules(context, options, text, length) != CBG_OK ||
        cbg_pursuit_options_format_rules(context, options, again, sizeof again, &length) !=
            CBG_OK ||
        strcmp(text, again) != 0)
        abort();
    cbg_pursuit_options_free(options);
    cbg_context_free(context);
    return 0;
}
