/* Game records. This is a stored format: every later version must still read what this writes.
 *
 *     gyges-record 1
 *     south 321123          or one line such as: position 321123/000000/.../321123 S
 *     north 231132
 *     1. 16-35
 *     2. 66-45=54
 *     end
 *
 * The numbers and the last line are there so that a damaged record is refused, rather than read as
 * another game. Blank lines are skipped, and so is anything from a '#' on. */
#include "gyges/game.h"
#include "gyges/notation.h"

#include <string.h>

#define RECORD_TAG "gyges-record"

enum { RECORD_VERSION = 1, LINE_WORK = 1000, BYTE_WORK = 20 };

/* Longer than any line that means something. It keeps the time between polls short. */
enum { LONGEST_LINE = 4096 };

static void write_home_row(cbg_writer *writer, const char *side, const uint8_t *row)
{
    if (row[0] == 0)
        return;
    cbg_write_text(writer, side);
    for (unsigned column = 0; column < CBG_GYGES_WIDTH; column++)
        cbg_write_number(writer, row[column]);
    cbg_write_char(writer, '\n');
}

cbg_status cbg_gyges_game_format(cbg_context *context, const cbg_gyges_game *game, char *buffer,
                                 size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, game);
    cbg_writer writer = cbg_writer_begin(buffer, capacity);
    cbg_write_text(&writer, RECORD_TAG " ");
    cbg_write_number(&writer, RECORD_VERSION);
    cbg_write_char(&writer, '\n');

    const cbg_gyges_position *start = &game->turns[0].position;
    if (game->has_setup) {
        write_home_row(&writer, "south ", &start->rings[0]);
        write_home_row(&writer, "north ", &start->rings[GYGES_CELLS - CBG_GYGES_WIDTH]);
    } else {
        cbg_write_text(&writer, "position ");
        cbg_gyges_write_position(&writer, start);
        cbg_write_char(&writer, '\n');
    }
    for (uint32_t ply = 0; ply < game->plies; ply++) {
        cbg_write_number(&writer, ply + 1);
        cbg_write_text(&writer, ". ");
        cbg_gyges_write_move(&writer, game->turns[ply].move);
        cbg_write_char(&writer, '\n');
    }
    cbg_write_text(&writer, "end\n");
    return cbg_writer_end(context, &writer, count);
}

typedef struct {
    cbg_job *job;
    cbg_scanner rest;
    cbg_scanner line; /* without its comment and the spaces before it; empty after the last */
    size_t line_number;
    cbg_gyges_game *game;
} record_reader;

static size_t length_of(const cbg_scanner *scanner)
{
    return (size_t)(scanner->end - scanner->at);
}

static cbg_status take_line(record_reader *reader)
{
    cbg_scanner *rest = &reader->rest, *line = &reader->line;
    reader->line_number++;
    *line = *rest;
    line->end = NULL;
    for (; !cbg_scan_at_end(rest) && *rest->at != '\n' && *rest->at != '\r'; rest->at++) {
        if (rest->at - line->at == LONGEST_LINE)
            return cbg_fail(rest->context, CBG_PARSE_ERROR, "a line has at most %d bytes",
                            LONGEST_LINE);
        if (*rest->at == '#' && line->end == NULL)
            line->end = rest->at;
    }
    if (line->end == NULL)
        line->end = rest->at;
    CBG_TRY(cbg_job_spend(reader->job, LINE_WORK + (uint64_t)(rest->at - line->at) * BYTE_WORK));
    cbg_scan_one_of(rest, "\r");
    cbg_scan_one_of(rest, "\n");
    cbg_scan_space(line);
    return CBG_OK;
}

/* Checks that the line has been read to its end, and goes to the next that is not blank. */
static cbg_status next_line(record_reader *reader)
{
    CBG_TRY(scan_end(&reader->line, "the end of the line"));
    while (cbg_scan_at_end(&reader->line) && !cbg_scan_at_end(&reader->rest))
        CBG_TRY(take_line(reader));
    return CBG_OK;
}

static cbg_status read_version(record_reader *reader)
{
    cbg_scanner *line = &reader->line;
    if (!cbg_scan_word(line, RECORD_TAG))
        return cbg_scan_expected(line, "'" RECORD_TAG "', the first word of a saved game,");
    cbg_scan_space(line);
    uint64_t version;
    CBG_TRY(cbg_scan_number(line, "the format's version", UINT32_MAX, &version));
    if (version != RECORD_VERSION)
        return cbg_fail(line->context, CBG_PARSE_ERROR,
                        "the record is in format %u, and this version reads format %d only",
                        (unsigned)version, RECORD_VERSION);
    return next_line(reader);
}

static cbg_status read_home_row(record_reader *reader)
{
    cbg_scanner *line = &reader->line;
    uint8_t row[CBG_GYGES_WIDTH];
    cbg_scan_space(line);
    for (unsigned column = 0; column < CBG_GYGES_WIDTH; column++) {
        if (!cbg_scan_one_of(line, "123"))
            return cbg_scan_expected(line, "six ring counts from 1 to 3");
        row[column] = (uint8_t)(line->at[-1] - '0');
    }
    CBG_TRY(cbg_gyges_game_set_up(line->context, reader->game, row));
    return next_line(reader);
}

static cbg_status read_start(record_reader *reader)
{
    cbg_scanner *line = &reader->line;
    if (cbg_scan_word(line, "position")) {
        cbg_gyges_position start;
        CBG_TRY(cbg_gyges_position_parse(line->context, line->at, length_of(line), &start));
        CBG_TRY(cbg_gyges_game_begin(reader->job, &start, &reader->game));
        line->at = line->end;
        return next_line(reader);
    }
    CBG_TRY(cbg_gyges_game_begin(reader->job, NULL, &reader->game));
    if (!cbg_scan_word(line, "south"))
        return CBG_OK;
    CBG_TRY(read_home_row(reader));
    return cbg_scan_word(line, "north") ? read_home_row(reader) : CBG_OK;
}

static cbg_status read_move(record_reader *reader)
{
    cbg_scanner *line = &reader->line;
    uint64_t number;
    CBG_TRY(cbg_scan_number(line, "a move's number, or 'end',", UINT32_MAX, &number));
    if (!cbg_scan_one_of(line, "."))
        return cbg_scan_expected(line, "a full stop after the move's number");
    if (number != reader->game->plies + 1)
        return cbg_fail(line->context, CBG_PARSE_ERROR, "expected move %u but found move %u",
                        (unsigned)reader->game->plies + 1, (unsigned)number);

    cbg_gyges_path path;
    CBG_TRY(cbg_gyges_path_parse(line->context, line->at, length_of(line), &path));
    if (path.length != 2)
        return cbg_scan_expected(line, "a move such as 16-35 or 66-45=54");
    const cbg_gyges_move move = make_move(path.squares[0], path.squares[1], path.drop);
    CBG_TRY(cbg_gyges_game_extend(reader->job, reader->game, &move));
    line->at = line->end;
    return next_line(reader);
}

static cbg_status read_record(record_reader *reader)
{
    cbg_scanner *line = &reader->line;
    CBG_TRY(next_line(reader));
    CBG_TRY(read_version(reader));
    CBG_TRY(read_start(reader));
    while (!cbg_scan_word(line, "end")) {
        if (cbg_scan_at_end(line))
            return cbg_fail(line->context, CBG_PARSE_ERROR,
                            "the record is cut short: its last line should be 'end'");
        CBG_TRY(read_move(reader));
    }
    CBG_TRY(next_line(reader));
    return scan_end(line, "nothing after 'end'");
}

cbg_status cbg_gyges_game_parse(cbg_context *context, const char *text, size_t length,
                                cbg_gyges_game **game)
{
    CBG_REQUIRE(context, game);
    *game = NULL;
    cbg_job job;
    record_reader reader = {.job = &job};
    CBG_TRY(cbg_scan_begin(context, text, length, &reader.rest));
    reader.line = (cbg_scanner){context, text, text};

    cbg_job_begin(&job, context);
    const cbg_status status = read_record(&reader);
    if (status == CBG_OK) {
        cbg_gyges_game_keep(&job, reader.game);
        *game = reader.game;
    } else {
        cbg_explain(context, "line %zu: %s", (size_t)cbg_max(reader.line_number, 1),
                    cbg_context_error(context));
    }
    return cbg_job_end(&job, status);
}
