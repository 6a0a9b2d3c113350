/* The library reads the list of rules and judges it, so this file knows only `plain` and `lazy`. */
#include "rule_options.h"

#include <string.h>

const cli_option rules_option = {
    "rules", "LIST",
    "A variant, as names joined by commas: plain, lazy, cop-speed=S, robber-speed=S (or inf), "
    "radius=D, attack, surround, restless, active, fully-active, zombie, lazy-zombie"};
const cli_option lazy_option = {"lazy", NULL, "At most one cop moves in a turn"};
const cli_option no_symmetry_option = {"no-symmetry", NULL,
                                       "Solve without using the graph's symmetry, as a check"};

cbg_pursuit_options *read_rules(cli_run *run)
{
    cbg_context *context = cli_context(run);
    cbg_pursuit_options *rules;
    cli_check(run, cbg_pursuit_options_new(context, &rules), NULL);
    const char *list = cli_text(run, "rules", "plain");
    cli_check(run, cbg_pursuit_options_set_rules(context, rules, list, strlen(list)), "--rules");
    if (cli_has(run, "lazy") && cbg_pursuit_options_set_lazy(rules, 1) != CBG_OK)
        cli_fail(run, CLI_BAD_INPUT, "--lazy has no agreed meaning with --rules %s", list);
    cli_check(run, cbg_pursuit_options_set_symmetry(rules, !cli_has(run, "no-symmetry")), NULL);
    return rules;
}

rules_name name_of_rules(const cbg_pursuit_options *rules)
{
    rules_name name;
    size_t length;
    if (cbg_pursuit_options_format_rules(NULL, rules, name.text, sizeof name.text, &length) !=
        CBG_OK)
        name.text[0] = '\0';
    return name;
}

const char *lazy_prefix(const cbg_pursuit_options *rules)
{
    const rules_name name = name_of_rules(rules);
    return strcmp(name.text, "lazy") == 0 ? "lazy " : "";
}

void print_variant(const cbg_pursuit_options *rules)
{
    const rules_name name = name_of_rules(rules);
    if (strcmp(name.text, "plain") != 0 && strcmp(name.text, "lazy") != 0)
        printf(", rules %s", name.text);
}

const char *cop_number_name(const cbg_pursuit_options *rules)
{
    return *lazy_prefix(rules) != '\0' ? "lazy cop number" : "cop number";
}
