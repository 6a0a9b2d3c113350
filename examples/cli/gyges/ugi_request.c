/* Reading a line of UGI. Words may be in any letter case, since clients differ. */
#include "ugi_request.h"

#include <ctype.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

const ugi_option_range ugi_options[UGI_OPTION_COUNT] = {
    [UGI_MAX_PLY] = {"maxPly", 0, 1e9, 0}, /* clients ask for 99 plies when they mean no limit */
    [UGI_MAX_TIME] = {"maxTime", 0, 1e9, 0},
    [UGI_MAX_NODES] = {"maxNodes", 0, 1e19, 0},
    [UGI_THREADS] = {"threads", 1, CBG_MAX_THREADS, 1},
    [UGI_RANDOMIZE] = {"randomize", 0, 1, 0},
    [UGI_LEVEL] = {"level", 1, CBG_GYGES_MAX_LEVEL, CBG_GYGES_MAX_LEVEL},
    [UGI_TABLE_MIB] = {"tableMiB", 0, 1 << 20, 8},
};

typedef struct {
    const char *at;
    size_t length;
} text_span;

static text_span take_word(text_span *rest)
{
    for (; rest->length > 0 && isspace((unsigned char)*rest->at); rest->length--)
        rest->at++;
    text_span word = {rest->at, 0};
    while (word.length < rest->length && !isspace((unsigned char)word.at[word.length]))
        word.length++;
    *rest = (text_span){rest->at + word.length, rest->length - word.length};
    return word;
}

static bool is_word(text_span word, const char *name)
{
    return word.length == strlen(name) && strncasecmp(word.at, name, word.length) == 0;
}

static bool read_value(text_span word, double *value)
{
    const bool is_on = is_word(word, "true") || is_word(word, "on");
    *value = is_on;
    if (is_on || is_word(word, "false") || is_word(word, "off"))
        return true;
    char digits[32] = "", *end;
    if (word.length == 0 || word.length >= sizeof digits)
        return false;
    memcpy(digits, word.at, word.length);
    *value = strtod(digits, &end);
    return end == digits + word.length;
}

static const char *read_option(text_span *rest, ugi_request *request)
{
    const text_span name = take_word(rest);
    size_t option = 0;
    while (option < UGI_OPTION_COUNT && !is_word(name, ugi_options[option].name))
        option++;
    if (option == UGI_OPTION_COUNT)
        return "unknown option";
    request->option = (ugi_option)option;

    double value;
    if (!read_value(take_word(rest), &value))
        return "the option needs a number";
    if (!(value >= ugi_options[option].least && value <= ugi_options[option].most))
        return "the value is out of range";
    if (option != UGI_MAX_TIME && value != (double)(uint64_t)value)
        return "the option needs a whole number";
    request->value = value;
    return NULL;
}

static const char *read_board(cbg_context *context, text_span *rest, cbg_gyges_position *position)
{
    text_span board = take_word(rest);
    if (is_word(board, "data"))
        board = take_word(rest);
    else if (!is_word(board, "start"))
        return "expected 'setpos start' or 'setpos data BOARD'";
    if (cbg_gyges_position_parse(context, board.at, board.length, position) != CBG_OK)
        return cbg_context_error(context);
    return position->side == CBG_GYGES_SOUTH ? NULL : "the engine always plays South";
}

ugi_request ugi_parse(cbg_context *context, const char *line, size_t length)
{
    static const char *const verbs[] = {[UGI_NOTHING] = "",
                                        [UGI_UNKNOWN] = "",
                                        [UGI_HELLO] = "ugi",
                                        [UGI_IS_READY] = "isready",
                                        [UGI_SET_POSITION] = "setpos",
                                        [UGI_SHOW_POSITION] = "showpos",
                                        [UGI_SET_OPTION] = "setoption",
                                        [UGI_GO] = "go",
                                        [UGI_STOP] = "stop",
                                        [UGI_QUIT] = "quit"};
    text_span rest = {line, length};
    const text_span word = take_word(&rest);
    ugi_request request = {.verb = UGI_NOTHING};
    while (request.verb < UGI_QUIT && !is_word(word, verbs[request.verb]))
        request.verb++;
    if (!is_word(word, verbs[request.verb]))
        return (ugi_request){.verb = UGI_UNKNOWN, .problem = "unknown command"};

    if (request.verb == UGI_SET_POSITION)
        request.problem = read_board(context, &rest, &request.position);
    else if (request.verb == UGI_SET_OPTION)
        request.problem = read_option(&rest, &request);
    else
        return request; /* a client that adds words to `go` still waits for its move */
    if (request.problem == NULL && take_word(&rest).length > 0)
        request.problem = "there are words too many";
    return request;
}
