/* Help pages, laid out from the command tables. The manual pages are made from this output, so
 * its shape is fixed: a heading ends with a colon, and two spaces set a term off from its text. */
#include "internal.h"

#include <string.h>

enum { PAGE_WIDTH = 79, COMMAND_COLUMN = 14, OPTION_COLUMN = 24 };

/* Writes one paragraph, starting at column `indent` where the cursor is, and returns its end. */
static const char *wrap_paragraph(FILE *stream, const char *text, int indent)
{
    int column = indent;
    while (*text != '\0' && *text != '\n') {
        const int length = (int)strcspn(text, " \n");
        if (column > indent && column + 1 + length > PAGE_WIDTH)
            column = fprintf(stream, "\n%*s", indent, "") - 1;
        column += fprintf(stream, "%s%.*s", column > indent ? " " : "", length, text);
        text += length;
        text += strspn(text, " ");
    }
    return text;
}

static void print_details(FILE *stream, const char *text)
{
    if (text == NULL)
        return;
    fputc('\n', stream);
    while (*text != '\0') {
        if (*text == ' ')
            text += fwrite(text, 1, strcspn(text, "\n"), stream);
        else
            text = wrap_paragraph(stream, text, 0);
        fputc('\n', stream);
        text += strcspn(text, "\n");
        text += *text == '\n';
    }
}

static void print_term(FILE *stream, const char *term, int column, const char *text)
{
    const int used = fprintf(stream, "  %s", term);
    if (used + 2 > column)
        fprintf(stream, "\n%*s", column, "");
    else
        fprintf(stream, "%*s", column - used, "");
    wrap_paragraph(stream, text, column);
    fputc('\n', stream);
}

static void print_options(FILE *stream, const char *heading, const cli_option *const *options,
                          const cli_option *const *except)
{
    if (options == NULL)
        return;
    fprintf(stream, "\n%s:\n", heading);
    for (; *options != NULL; options++) {
        const cli_option *option = *options;
        if (cli_find_option(except, option->name) != NULL)
            continue;
        char term[128];
        snprintf(term, sizeof term, "--%s%s%s", option->name, option->value != NULL ? " " : "",
                 option->value != NULL ? option->value : "");
        print_term(stream, term, OPTION_COLUMN, option->help);
    }
}

void cli_print_program_help(FILE *stream, const cli_program *program)
{
    fprintf(stream, "Usage: %s COMMAND [OPTION...] [OPERAND...]\n%s.\n", program->name,
            program->summary);
    print_details(stream, program->details);
    fputs("\nCommands:\n", stream);
    for (const cli_command *const *command = program->commands; *command != NULL; command++)
        print_term(stream, (*command)->name, COMMAND_COLUMN, (*command)->summary);
    print_options(stream, "Common options", cli_common_options(NULL), NULL);
    fputs("\nExit status:\n"
          "  0 answered, 1 input or output failed, 2 bad usage or input,\n"
          "  3 a limit was reached, 130 interrupted\n",
          stream);
    fprintf(stream, "\nEach command has its own --help.\n\nExample:\n  %s\n", program->example);
}

void cli_print_command_help(FILE *stream, const cli_program *program, const cli_command *command)
{
    const bool has_operands = command->operands != NULL && command->operands[0] != '\0';
    fprintf(stream, "Usage: %s %s [OPTION...]%s%s\n%s.\n", program->name, command->name,
            has_operands ? " " : "", has_operands ? command->operands : "", command->summary);
    print_details(stream, command->details);
    print_options(stream, "Options", command->options, NULL);
    print_options(stream, "Common options", cli_common_options(command), command->options);
    fprintf(stream, "\nExample:\n  %s\n", command->example);
}
