/* Splitting the command line into a command, its options and its operands, in any order. */
#include "internal.h"

#include <string.h>

static const cli_option json = {"json", NULL, "Print one JSON object a line"};
static const cli_option threads = {"threads", "N", "Use N threads (default: all cores)"};
static const cli_option memory = {"memory", "SIZE", "Stop at this much memory (default: 2G)"};
static const cli_option time_limit = {"time", "SECONDS", "Stop after this long"};
static const cli_option help = {"help", NULL, "Show this help"};
static const cli_option version = {"version", NULL, "Show the version"};
static const cli_option turn_limit = {"time", "SECONDS", "Limit each search to this long"};

const cli_option *const *cli_common_options(const cli_command *command)
{
    static const cli_option *const usual[] = {&json, &threads, &memory, &time_limit,
                                              &help, &version, NULL};
    static const cli_option *const interactive[] = {&threads, &memory,  &turn_limit,
                                                    &help,    &version, NULL};
    return command != NULL && command->interactive ? interactive : usual;
}

static const cli_option *find_named(const cli_option *const *options, const char *name,
                                    size_t length)
{
    for (; options != NULL && *options != NULL; options++)
        if (strlen((*options)->name) == length && memcmp((*options)->name, name, length) == 0)
            return *options;
    return NULL;
}

const cli_option *cli_find_option(const cli_option *const *options, const char *name)
{
    return find_named(options, name, strlen(name));
}

/* What "--name" or "--name=value" means to a command, which may be NULL. */
static const cli_option *option_for(const cli_command *command, const char *argument)
{
    if (strcmp(argument, "-h") == 0)
        return &help;
    if (strncmp(argument, "--", 2) != 0)
        return NULL;
    const char *name = argument + 2;
    const size_t length = strcspn(name, "=");
    const cli_option *own = command != NULL ? find_named(command->options, name, length) : NULL;
    return own != NULL ? own : find_named(cli_common_options(command), name, length);
}

/* "-" is standard input, and "-3" an operand for the command to refuse in its own words. */
static bool is_option(const char *argument)
{
    return argument[0] == '-' && argument[1] != '\0' && (argument[1] < '0' || argument[1] > '9');
}

static bool takes_next_argument(const cli_program *program, const char *argument)
{
    for (const cli_command *const *command = program->commands; *command != NULL; command++) {
        const cli_option *option = option_for(*command, argument);
        if (option != NULL)
            return option->value != NULL && strchr(argument, '=') == NULL;
    }
    return false;
}

/* The index of the first word from `from` on that is no option or value, or argc. */
static int find_word(const cli_program *program, int from, int argc, char **argv)
{
    int i = from;
    while (i < argc && is_option(argv[i]))
        i += takes_next_argument(program, argv[i]) ? 2 : 1;
    return i < argc ? i : argc;
}

static const cli_command *find_command(const cli_run *run, const char *name)
{
    for (const cli_command *const *command = run->program->commands; *command != NULL; command++)
        if (strcmp((*command)->name, name) == 0)
            return *command;
    cli_fail_usage(run, "unknown command '%s'", name);
}

/* Returns how many further arguments it used. `next` is NULL at the end of the line. */
static int take_option(cli_run *run, const char *argument, const char *next)
{
    const cli_option *option = option_for(run->command, argument);
    if (option == NULL && option_for(NULL, argument) != NULL)
        cli_fail_usage(run, "%s is interactive, and has no %s", run->command->name, argument);
    if (option == NULL)
        cli_fail_usage(run, "unknown option '%s'", argument);
    const char *equals = strchr(argument, '=');
    if (option->value == NULL && equals != NULL)
        cli_fail_usage(run, "--%s takes no value", option->name);

    const bool uses_next = option->value != NULL && equals == NULL;
    if (uses_next && next == NULL)
        cli_fail_usage(run, "--%s needs %s", option->name, option->value);
    const char *joined = equals != NULL ? equals + 1 : "";
    run->given[run->given_count++] = (struct cli_given_option){option, uses_next ? next : joined};
    return uses_next;
}

void cli_parse_arguments(cli_run *run, int argc, char **argv)
{
    run->operands = cli_resize(run, NULL, (size_t)argc, sizeof *run->operands);
    run->given = cli_resize(run, NULL, (size_t)argc, sizeof *run->given);

    int command_at = find_word(run->program, 1, argc, argv);
    int help_at = argc;
    if (command_at < argc && strcmp(argv[command_at], "help") == 0) {
        help_at = command_at;
        command_at = find_word(run->program, help_at + 1, argc, argv);
    }
    if (command_at < argc)
        run->command = find_command(run, argv[command_at]);

    bool options_ended = false;
    for (int i = 1; i < argc; i++) {
        if (i == command_at)
            continue;
        if (i == help_at)
            take_option(run, "--help", NULL);
        else if (options_ended || !is_option(argv[i]))
            run->operands[run->operand_count++] = argv[i];
        else if (strcmp(argv[i], "--") == 0)
            options_ended = true;
        else
            i += take_option(run, argv[i], argv[i + 1]);
    }
}
