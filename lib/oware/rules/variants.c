/* Rules as text: names joined by commas. */
#include "oware/rules/variants.h"

#include "core/memory.h"
#include "core/text/scanner.h"

static const struct {
    char name[16];
    size_t offset;
} switches[] = {
    {"awari", offsetof(cbg_oware_rules, awari)},
    {"halve-cycles", offsetof(cbg_oware_rules, halves_cycles)},
    {"playstrategy", offsetof(cbg_oware_rules, playstrategy)},
    {"play-on", offsetof(cbg_oware_rules, plays_on)},
};

static cbg_status read_name(cbg_scanner *scanner, cbg_oware_rules *rules)
{
    if (cbg_scan_word(scanner, "abapa"))
        return CBG_OK;
    for (size_t i = 0; i < CBG_LENGTH(switches); i++) {
        if (cbg_scan_word(scanner, switches[i].name)) {
            *(bool *)((char *)rules + switches[i].offset) = true;
            return CBG_OK;
        }
    }
    if (!cbg_scan_word(scanner, "max-plies="))
        return cbg_scan_expected(
            scanner, "abapa, awari, halve-cycles, playstrategy, play-on or max-plies=N");
    uint64_t plies;
    CBG_TRY(cbg_scan_number(scanner, "a number of plies", CBG_OWARE_MAX_PLIES, &plies));
    if (plies == 0)
        return cbg_fail(scanner->context, CBG_PARSE_ERROR, "max-plies must be at least 1");
    rules->max_plies = (uint32_t)plies;
    return CBG_OK;
}

cbg_status cbg_oware_read_rules(cbg_context *context, const char *text, size_t length,
                                cbg_oware_rules *rules)
{
    cbg_scanner scanner;
    CBG_TRY(cbg_scan_begin(context, text, length, &scanner));
    *rules = oware_rules_or_abapa(NULL);
    do {
        cbg_scan_space(&scanner);
        CBG_TRY(read_name(&scanner, rules));
        cbg_scan_space(&scanner);
    } while (cbg_scan_one_of(&scanner, ","));
    return cbg_scan_at_end(&scanner) ? CBG_OK : cbg_scan_expected(&scanner, "a comma");
}

void cbg_oware_write_rules(cbg_writer *writer, const cbg_oware_rules *rules)
{
    const char *separator = "";
    if (oware_is_abapa(rules))
        cbg_write_text(writer, "abapa");
    for (size_t i = 0; i < CBG_LENGTH(switches); i++) {
        if (*(const bool *)((const char *)rules + switches[i].offset)) {
            cbg_write_text(writer, separator);
            cbg_write_text(writer, switches[i].name);
            separator = ",";
        }
    }
    if (rules->max_plies != 0) {
        cbg_write_text(writer, separator);
        cbg_write_text(writer, "max-plies=");
        cbg_write_number(writer, rules->max_plies);
    }
}

cbg_status cbg_oware_copy_rules(cbg_context *context, const cbg_oware_rules *rules,
                                cbg_oware_rules **copy)
{
    void *block;
    const cbg_status status = cbg_new_copy(context, rules, sizeof *rules, &block);
    *copy = block;
    return status;
}

cbg_status cbg_oware_rules_parse(cbg_context *context, const char *text, size_t length,
                                 cbg_oware_rules **rules)
{
    CBG_REQUIRE(context, rules);
    *rules = NULL;
    cbg_oware_rules read;
    CBG_TRY(cbg_oware_read_rules(context, text, length, &read));
    return cbg_oware_copy_rules(context, &read, rules);
}

cbg_status cbg_oware_rules_format(cbg_context *context, const cbg_oware_rules *rules, char *buffer,
                                  size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, count);
    const cbg_oware_rules in_force = oware_rules_or_abapa(rules);
    cbg_writer writer = cbg_writer_begin(buffer, capacity);
    cbg_oware_write_rules(&writer, &in_force);
    return cbg_writer_end(context, &writer, count);
}

void cbg_oware_rules_free(cbg_oware_rules *rules)
{
    cbg_release(rules);
}
