/* One run of a program: read the command line, set up the context and Ctrl-C, call the command,
 * and make sure that its output arrived. */
#include "internal.h"

#include <signal.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <time.h>

static atomic_bool interrupted, waiting;
static cbg_context *_Atomic context_to_cancel;

static void on_interrupt(int signal_number)
{
    (void)signal_number;
    if (waiting)
        _Exit(CLI_INTERRUPTED);
    interrupted = true;
    cbg_context_cancel(context_to_cancel);
}

static void catch_signals(cbg_context *context)
{
    context_to_cancel = context;
    /* Without SA_RESTART a blocked read returns, and with SA_RESETHAND a second Ctrl-C kills. */
    struct sigaction action = {.sa_handler = on_interrupt, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
}

void cli_set_waiting(const cli_run *run, bool is_waiting)
{
    waiting = is_waiting;
    cli_check_interrupt(run);
}

bool cli_interrupted(void)
{
    return interrupted;
}

double cli_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

static int32_t on_progress(void *user, const char *stage, uint64_t done, uint64_t total)
{
    (void)user;
    cli_progress_show(stage, done, total);
    return 0;
}

static bool is_common(const cli_run *run, const char *option)
{
    return cli_find_option(run->command->options, option) == NULL;
}

static void set_up_context(cli_run *run)
{
    cli_check(run, cbg_context_new(&run->context), NULL);
    cbg_context *context = run->context;
    const uint64_t memory = cli_bytes(run, "memory", cbg_context_memory_limit(context));
    cli_check(run, cbg_context_set_memory_limit(context, memory), "--memory");
    cli_check(run, cbg_context_set_progress(context, on_progress, NULL), NULL);

    if (is_common(run, "threads")) {
        const uint64_t threads = cli_number(run, "threads", 1, CBG_MAX_THREADS, 0);
        cli_check(run, cbg_context_set_threads(context, (uint32_t)threads), "--threads");
    }
    if (is_common(run, "time") && cli_has(run, "time")) {
        const double seconds = cli_seconds(run, "time", 0);
        cli_check(run, cbg_context_set_time_limit(context, seconds), "--time");
        if (!run->command->interactive)
            run->deadline = cli_now() + seconds;
    }
}

cbg_context *cli_context(cli_run *run)
{
    if (run->deadline != 0) {
        const double instant = 1e-9; /* since 0 would lift the limit */
        const double left = run->deadline - cli_now();
        cbg_context_set_time_limit(run->context, left > instant ? left : instant);
    }
    return run->context;
}

void cli_poll(cli_run *run, const char *stage, uint64_t done, uint64_t total)
{
    cli_check_interrupt(run);
    if (ferror(stdout))
        cli_check_output(run);
    if (run->deadline != 0 && cli_now() >= run->deadline)
        cli_fail(run, CLI_LIMIT_REACHED, "the time limit was reached; raise it with --time");
    cli_progress_show(stage, done, total);
}

static void check_operand_count(const cli_run *run)
{
    const cli_command *command = run->command;
    if (run->operand_count < command->least_operands)
        cli_fail_usage(run, "%s needs %s", command->name, command->operands);
    if (command->most_operands != CLI_ANY_NUMBER && run->operand_count > command->most_operands)
        cli_fail_usage(run, "unexpected operand '%s': %s takes only %s",
                       run->operands[command->most_operands], command->name,
                       command->most_operands > 0 ? command->operands : "options");
}

static int run_command(cli_run *run)
{
    check_operand_count(run);
    run->json = cli_has(run, "json");
    set_up_context(run);
    catch_signals(run->context);
    cli_progress_restart();

    const int exit_status = run->command->handler(run);

    cli_progress_clear();
    cli_check_interrupt(run);
    context_to_cancel = NULL;
    cbg_context_free(run->context);
    return exit_status;
}

int cli_main(const cli_program *program, int argc, char **argv)
{
    signal(SIGPIPE, SIG_IGN); /* a closed pipe is then a failed write, like any other */
    cli_run run = {.program = program};
    cli_parse_arguments(&run, argc, argv);

    int exit_status = CLI_ANSWERED;
    if (cli_has(&run, "version")) {
        printf("%s %s\n", program->name, cbg_version_text());
    } else if (cli_has(&run, "help")) {
        if (run.command != NULL)
            cli_print_command_help(stdout, program, run.command);
        else
            cli_print_program_help(stdout, program);
    } else if (run.command == NULL) {
        cli_print_program_help(stderr, program);
        exit_status = CLI_BAD_INPUT;
    } else {
        exit_status = run_command(&run);
    }

    cli_check_output(&run);
    free(run.operands);
    free(run.given);
    return exit_status;
}
