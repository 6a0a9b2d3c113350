/* The rules as a list of names, such as "lazy,robber-speed=2", and which names go together. */
#include "pursuit/rules.h"

#include "core/numbers.h"
#include "core/text/output.h"
#include "core/text/scanner.h"
#include "core/text/utf8.h"
#include "graph/adjacency.h"

#include <inttypes.h>

/* The names from 0 to LAST_VARIANT are the variants. */
enum { LAST_VARIANT = CBG_PURSUIT_LAZY_ZOMBIE, LAZY, COP_SPEED, ROBBER_SPEED, RADIUS, NAME_COUNT };

static const char names[NAME_COUNT][16] = {[CBG_PURSUIT_ORDINARY] = "plain",
                                           [CBG_PURSUIT_ATTACK] = "attack",
                                           [CBG_PURSUIT_SURROUND] = "surround",
                                           [CBG_PURSUIT_RESTLESS] = "restless",
                                           [CBG_PURSUIT_ACTIVE] = "active",
                                           [CBG_PURSUIT_FULLY_ACTIVE] = "fully-active",
                                           [CBG_PURSUIT_ZOMBIE] = "zombie",
                                           [CBG_PURSUIT_LAZY_ZOMBIE] = "lazy-zombie",
                                           [LAZY] = "lazy",
                                           [COP_SPEED] = "cop-speed",
                                           [ROBBER_SPEED] = "robber-speed",
                                           [RADIUS] = "radius"};

static cbg_status refuse_pair(cbg_context *context, unsigned first, unsigned second)
{
    return cbg_fail(context, CBG_INVALID_ARGUMENT,
                    "the rules '%s' and '%s' have no agreed meaning together%s", names[first],
                    names[second],
                    first == LAZY && second == CBG_PURSUIT_ZOMBIE
                        ? "; for zombies who may stay, write 'lazy-zombie'"
                        : "");
}

cbg_status cbg_pursuit_check_combination(cbg_context *context, const cbg_pursuit_rules *rules)
{
    const cbg_pursuit_variant variant = rules->variant;
    if (variant == CBG_PURSUIT_ORDINARY)
        return CBG_OK;
    if (rules->lazy && variant != CBG_PURSUIT_ATTACK && variant != CBG_PURSUIT_SURROUND)
        return refuse_pair(context, LAZY, variant);
    if (rules->cop_speed != 1)
        return refuse_pair(context, COP_SPEED, variant);
    if (rules->robber_speed != 1)
        return refuse_pair(context, ROBBER_SPEED, variant);
    return rules->radius != 0 ? refuse_pair(context, RADIUS, variant) : CBG_OK;
}

cbg_status cbg_pursuit_check_direction(cbg_context *context, const cbg_graph *graph,
                                       const cbg_pursuit_rules *rules)
{
    if (!graph->directed || rules->variant == CBG_PURSUIT_ORDINARY ||
        cbg_pursuit_robber_must_move(rules))
        return CBG_OK;
    return cbg_fail(context, CBG_INVALID_ARGUMENT,
                    "the rule '%s' has no agreed meaning on a directed graph",
                    names[rules->variant]);
}

cbg_status cbg_pursuit_check_game(cbg_context *context, const cbg_graph *graph, uint32_t cops,
                                  const cbg_pursuit_rules *rules)
{
    CBG_REQUIRE(context, graph);
    if (cops == 0 || graph->vertex_count == 0)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "a game needs at least one %s",
                        cops == 0 ? "cop" : "vertex");
    if (cops > CBG_PURSUIT_MAX_TABLE_COPS)
        return cbg_fail(context, CBG_TOO_LARGE,
                        "%" PRIu32 " cops are over the limit of %d for a table or a position", cops,
                        CBG_PURSUIT_MAX_TABLE_COPS);
    return cbg_pursuit_check_direction(context, graph, rules);
}

static bool ends_name(const cbg_scanner *scanner)
{
    cbg_scanner ahead = *scanner;
    return cbg_scan_at_end(&ahead) || cbg_scan_space(&ahead) || cbg_scan_one_of(&ahead, ",=");
}

static cbg_status scan_name(cbg_scanner *scanner, unsigned *name)
{
    for (*name = 0; *name < NAME_COUNT; ++*name) {
        cbg_scanner ahead = *scanner;
        if (cbg_scan_word(&ahead, names[*name]) && ends_name(&ahead)) {
            *scanner = ahead;
            return CBG_OK;
        }
    }
    if (ends_name(scanner))
        return cbg_scan_expected(scanner, "the name of a rule");
    const char *start = scanner->at;
    while (!ends_name(scanner))
        scanner->at++;
    return cbg_fail(scanner->context, CBG_PARSE_ERROR,
                    "there is no rule '%s'; the rules are plain, lazy, cop-speed=S, "
                    "robber-speed=S, robber-speed=inf, radius=D, attack, surround, restless, "
                    "active, fully-active, zombie and lazy-zombie",
                    cbg_excerpt(start, (size_t)(scanner->at - start)).text);
}

/* Reads the "=2" that follows the name of a speed or of the radius. */
static cbg_status scan_value(cbg_scanner *scanner, unsigned name, uint32_t *value)
{
    if (!cbg_scan_one_of(scanner, "="))
        return cbg_fail(scanner->context, CBG_PARSE_ERROR, "'%s' needs a number, as in '%s=2'",
                        names[name], names[name]);
    cbg_scan_space(scanner);
    if (name == ROBBER_SPEED && cbg_scan_word(scanner, "inf")) {
        *value = CBG_PURSUIT_INFINITE_SPEED;
        return CBG_OK;
    }
    const char *what = name == RADIUS      ? "a radius"
                       : name == COP_SPEED ? "the cops' speed"
                                           : "the robber's speed, or 'inf',";
    uint64_t number;
    CBG_TRY(cbg_scan_number(scanner, what, CBG_GRAPH_MAX_VERTICES, &number));
    if (number == 0 && name != RADIUS)
        return cbg_fail(scanner->context, CBG_INVALID_ARGUMENT, "'%s' must be at least 1",
                        names[name]);
    *value = (uint32_t)number;
    return CBG_OK;
}

/* `seen` has a bit for each name that came earlier in the list. */
static cbg_status scan_rule(cbg_scanner *scanner, uint64_t *seen, cbg_pursuit_rules *rules)
{
    unsigned name;
    CBG_TRY(scan_name(scanner, &name));
    if (*seen & cbg_bit(name))
        return cbg_fail(scanner->context, CBG_PARSE_ERROR, "the rule '%s' is given twice",
                        names[name]);
    if (*seen != 0 && ((*seen | cbg_bit(name)) & cbg_bit(CBG_PURSUIT_ORDINARY)))
        return cbg_fail(scanner->context, CBG_INVALID_ARGUMENT,
                        "'plain' is the ordinary game, and cannot be combined with '%s'",
                        names[cbg_highest_bit(*seen | cbg_bit(name))]);
    *seen |= cbg_bit(name);

    cbg_scan_space(scanner);
    if (name > LAZY)
        return scan_value(scanner, name,
                          name == RADIUS      ? &rules->radius
                          : name == COP_SPEED ? &rules->cop_speed
                                              : &rules->robber_speed);
    if (cbg_scan_peek(scanner) == '=')
        return cbg_fail(scanner->context, CBG_PARSE_ERROR, "the rule '%s' takes no number",
                        names[name]);
    if (name == LAZY)
        rules->lazy = true;
    else if (rules->variant == CBG_PURSUIT_ORDINARY)
        rules->variant = (cbg_pursuit_variant)name;
    else
        return refuse_pair(scanner->context, rules->variant, name);
    return CBG_OK;
}

cbg_status cbg_pursuit_options_set_rules(cbg_context *context, cbg_pursuit_options *options,
                                         const char *text, size_t length)
{
    CBG_REQUIRE(context, options);
    cbg_scanner scanner;
    CBG_TRY(cbg_scan_begin(context, text, length, &scanner));
    cbg_pursuit_rules rules = cbg_pursuit_options_or_defaults(NULL).rules;
    uint64_t seen = 0;
    do {
        cbg_scan_space(&scanner);
        CBG_TRY(scan_rule(&scanner, &seen, &rules));
        cbg_scan_space(&scanner);
    } while (cbg_scan_one_of(&scanner, ","));
    if (!cbg_scan_at_end(&scanner))
        return cbg_scan_expected(&scanner, "a comma between rules");
    CBG_TRY(cbg_pursuit_check_combination(context, &rules));
    options->rules = rules;
    return CBG_OK;
}

static void write_name(cbg_writer *writer, unsigned name)
{
    if (writer->length > 0)
        cbg_write_char(writer, ',');
    cbg_write_text(writer, names[name]);
}

static void write_value(cbg_writer *writer, unsigned name, uint32_t value, uint32_t ordinary)
{
    if (value == ordinary)
        return;
    write_name(writer, name);
    cbg_write_char(writer, '=');
    if (value == CBG_PURSUIT_INFINITE_SPEED)
        cbg_write_text(writer, "inf");
    else
        cbg_write_number(writer, value);
}

cbg_status cbg_pursuit_options_format_rules(cbg_context *context,
                                            const cbg_pursuit_options *options, char *buffer,
                                            size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, count);
    const cbg_pursuit_rules rules = cbg_pursuit_options_or_defaults(options).rules;
    cbg_writer writer = cbg_writer_begin(buffer, capacity);
    if (rules.lazy)
        write_name(&writer, LAZY);
    write_value(&writer, COP_SPEED, rules.cop_speed, 1);
    write_value(&writer, RADIUS, rules.radius, 0);
    write_value(&writer, ROBBER_SPEED, rules.robber_speed, 1);
    if (rules.variant != CBG_PURSUIT_ORDINARY || writer.length == 0)
        write_name(&writer, rules.variant);
    return cbg_writer_end(context, &writer, count);
}
