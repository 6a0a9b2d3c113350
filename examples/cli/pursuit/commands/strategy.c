/* `strategy` and `verify`: a proof that some cops win, and a check of it that solves nothing. */
#include "common/files.h"
#include "common/terminal.h"
#include "pursuit/commands.h"
#include "pursuit/opening.h"

#include <combgames/pursuit_strategy.h>

#include <inttypes.h>
#include <string.h>

typedef struct {
    int64_t capture_time; /* CBG_NONE if there is a flaw */
    char flaw[CBG_PURSUIT_MAX_TEXT];
} verdict;

static verdict verify(const question *asked, const cbg_pursuit_strategy *strategy)
{
    verdict found;
    size_t length;
    check_answer(asked, cbg_pursuit_strategy_verify(cli_context(asked->run), asked->graph, strategy,
                                                    &found.capture_time, found.flaw,
                                                    sizeof found.flaw, &length));
    return found;
}

/* A handle does not tell its size, so this is the header's estimate. */
static void count_memory_of(cli_run *run, const cbg_pursuit_strategy *strategy)
{
    const uint64_t bytes_each = 8 * (uint64_t)cbg_pursuit_strategy_cops(strategy) + 30;
    cli_hold_memory(run, bytes_each * cbg_pursuit_strategy_move_count(strategy), "the strategy");
}

static cli_buffer text_of(const question *asked, const cbg_pursuit_strategy *strategy)
{
    cli_run *run = asked->run;
    cli_buffer text = {0};
    size_t length;
    check_answer(asked, cbg_pursuit_strategy_format(cli_context(run), asked->graph, strategy, NULL,
                                                    0, &length));
    cli_buffer_reserve(run, &text, (uint64_t)length + 1, "the text of the strategy");
    check_answer(asked, cbg_pursuit_strategy_format(cli_context(run), asked->graph, strategy,
                                                    text.bytes, text.capacity, &text.length));
    return text;
}

static void answer_strategy(const question *asked)
{
    cli_run *run = asked->run;
    opening start = {.cops = cli_limited(run, "cops", 1, CBG_PURSUIT_MAX_TABLE_COPS, 0)};
    check_answer(asked, count_cops(asked, &start));
    cbg_pursuit_strategy *strategy;
    check_answer(asked, cbg_pursuit_strategy_new(cli_context(run), asked->graph, start.cops,
                                                 asked->rules, &strategy));
    count_memory_of(run, strategy);
    cli_buffer text = strategy != NULL ? text_of(asked, strategy) : (cli_buffer){0};
    if (run->json) {
        const int64_t turns = strategy != NULL ? verify(asked, strategy).capture_time : CBG_NONE;
        json_line json = begin_json_answer(asked);
        json_number(&json, "cops", start.cops);
        json_bool(&json, "cops_win", strategy != NULL);
        json_optional(&json, "capture_time", turns);
        json_number(&json, "moves", cbg_pursuit_strategy_move_count(strategy));
        json_text(&json, "strategy", text.bytes);
        json_end(&json);
    } else if (strategy != NULL) {
        fwrite(text.bytes, 1, text.length, stdout);
    } else {
        cli_warn(run, "the robber escapes from %" PRIu32 " cop%s, so there is no strategy to write",
                 start.cops, cli_plural(start.cops));
    }
    cli_buffer_free(run, &text);
    cbg_pursuit_strategy_free(strategy);
}

static int run_strategy(cli_run *run)
{
    return answer_only_graph(run, answer_strategy);
}

const cli_command strategy_command = {
    .name = "strategy",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "Write a winning strategy of the cops, as a proof that others can check",
    .details = "It is plain text: the placement, and a move for each position that can be reached. "
               "It wins within the capture time.",
    .example = "cbg-pursuit strategy --graph cycle:5",
    .options = (const cli_option *const[]){INPUT_OPTIONS, &cops_option, RULE_OPTIONS, NULL},
    .handler = run_strategy,
};

static cbg_pursuit_strategy *read_strategy(const question *asked, const char *operand)
{
    static const cli_file_kind kind = {.name = "a strategy", .largest = UINT64_MAX};
    cli_run *run = asked->run;
    const char *path = strcmp(operand, "-") != 0 ? operand : NULL;
    cli_buffer text = cli_read_file(run, path, &kind);
    cbg_pursuit_strategy *strategy;
    cli_check(run,
              cbg_pursuit_strategy_parse(cli_context(run), asked->graph,
                                         text.bytes != NULL ? text.bytes : "", text.length,
                                         &strategy),
              cli_file_name(path));
    cli_buffer_free(run, &text);
    count_memory_of(run, strategy);

    const rules_name wanted = name_of_rules(asked->rules);
    const rules_name found = name_of_rules(cbg_pursuit_strategy_options(strategy));
    if ((cli_has(run, "rules") || cli_has(run, "lazy")) && strcmp(wanted.text, found.text) != 0)
        cli_fail(run, CLI_BAD_INPUT, "%s: the strategy is for the rules %s, not %s",
                 cli_file_name(path), found.text, wanted.text);
    return strategy;
}

static void print_verdict(const question *asked, const cbg_pursuit_strategy *strategy,
                          const verdict *found)
{
    const uint32_t cops = cbg_pursuit_strategy_cops(strategy);
    const bool is_valid = found->capture_time != CBG_NONE;
    if (asked->run->json) {
        const rules_name rules = name_of_rules(asked->rules);
        json_line json = begin_json_answer(asked);
        json_text(&json, "rules", rules.text);
        json_number(&json, "cops", cops);
        json_bool(&json, "valid", is_valid);
        json_optional(&json, "capture_time", found->capture_time);
        json_number(&json, "moves", cbg_pursuit_strategy_move_count(strategy));
        json_text(&json, "flaw", is_valid ? NULL : found->flaw);
        json_end(&json);
        return;
    }
    begin_text_answer(asked);
    if (is_valid) {
        printf("a valid strategy for %" PRIu32 " %scop%s, capture time %" PRId64, cops,
               lazy_prefix(asked->rules), cli_plural(cops), found->capture_time);
    } else {
        fputs("the strategy fails: ", stdout);
        cli_put_text(stdout, found->flaw);
    }
    putchar('\n');
}

static void answer_verify(const question *given)
{
    /* The input has taken its operand, if it needed one, and the strategy's comes next. */
    const cli_run *run = given->run;
    cbg_pursuit_strategy *strategy = read_strategy(given, run->operands[run->operand_count]);
    question asked = *given;
    asked.rules = cbg_pursuit_strategy_options(strategy);
    const verdict found = verify(&asked, strategy);
    print_verdict(&asked, strategy, &found);
    cbg_pursuit_strategy_free(strategy);
}

static int run_verify(cli_run *run)
{
    if (run->operand_count == 1 && !cli_has(run, "graph"))
        cli_fail(run, CLI_BAD_INPUT,
                 "give a GRAPH file, or --graph NAME, and then a STRATEGY file");
    if (run->operand_count == 2 && strcmp(run->operands[0], "-") == 0 &&
        strcmp(run->operands[1], "-") == 0)
        cli_fail(run, CLI_BAD_INPUT, "only one of the two files can be standard input");
    run->operand_count--;
    return answer_only_graph(run, answer_verify);
}

const cli_command verify_command = {
    .name = "verify",
    .operands = "[GRAPH] STRATEGY",
    .least_operands = 1,
    .most_operands = 2,
    .summary = "Check a strategy of the cops, using only the rules",
    .details = "It plays the strategy against every choice of the robber, under the rules that the "
               "strategy names; --rules insists on which those are. A strategy that fails is an "
               "answer too, so a script should read 'valid' from --json.",
    .example = "cbg-pursuit strategy --graph petersen | cbg-pursuit verify --graph petersen -",
    .options = (const cli_option *const[]){INPUT_OPTIONS, &rules_option, &lazy_option, NULL},
    .handler = run_verify,
};
