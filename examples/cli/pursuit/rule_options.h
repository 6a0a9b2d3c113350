/* The options that choose the rules, and the words for them in answers. */
#ifndef PURSUIT_RULE_OPTIONS_H
#define PURSUIT_RULE_OPTIONS_H

#include "common/cli.h"

#include <combgames/pursuit.h>

extern const cli_option rules_option, lazy_option, no_symmetry_option;

/* For a command's list of options. */
#define RULE_OPTIONS &rules_option, &lazy_option, &no_symmetry_option

/* What those options ask for. The caller frees it. */
cbg_pursuit_options *read_rules(cli_run *run);

typedef struct {
    char text[CBG_PURSUIT_MAX_TEXT];
} rules_name;

/* As --rules takes them. */
rules_name name_of_rules(const cbg_pursuit_options *rules);

/* The lazy game is named by a word in the answer: this gives "lazy " for it, and otherwise "". */
const char *lazy_prefix(const cbg_pursuit_options *rules);

/* Any other variant is named before the answer, as ", rules attack". */
void print_variant(const cbg_pursuit_options *rules);

/* "cop number", or "lazy cop number". */
const char *cop_number_name(const cbg_pursuit_options *rules);

#endif
