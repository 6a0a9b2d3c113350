/* Writing a game record, with each comment where it was read, and giving the comments alone. */
#include "gyges/text/record.h"

#include "core/text/utf8.h"
#include "gyges/text/notation.h"

/* The index of the first comment that follows this line or a later one. */
static size_t first_comment_from(const cbg_gyges_game *game, uint32_t anchor)
{
    size_t low = 0, high = game->comment_count;
    while (low < high) {
        const size_t middle = low + (high - low) / 2;
        if (game->comments[middle].anchor < anchor)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

typedef struct {
    const cbg_gyges_game *game;
    cbg_writer writer;
    uint64_t line_start;
} record_writer;

/* Ends the line in progress, if there is one, and writes the comments that follow `anchor`. */
static void end_line(record_writer *record, uint32_t anchor)
{
    const cbg_gyges_game *game = record->game;
    cbg_writer *writer = &record->writer;
    const bool was_taken_back =
        anchor > line_of_move(game->plies_read) && anchor < GYGES_LINE_OF_END;
    for (size_t i = was_taken_back ? game->comment_count : first_comment_from(game, anchor);
         i < game->comment_count && game->comments[i].anchor == anchor; i++) {
        const gyges_comment *comment = &game->comments[i];
        const uint64_t used = writer->length - record->line_start;
        if (used > 0) {
            const bool fits = used + 1 + comment->length <= GYGES_LONGEST_LINE;
            cbg_write_char(writer, comment->is_trailing && fits ? ' ' : '\n');
        }
        cbg_write_bytes(writer, game->comment_text + comment->offset, comment->length);
    }
    if (writer->length > record->line_start)
        cbg_write_char(writer, '\n');
    record->line_start = writer->length;
}

static void write_player(record_writer *record, unsigned side)
{
    const int32_t player = record->game->players[side];
    if (player != CBG_NONE) {
        cbg_write_text(&record->writer, player_keyword(side));
        cbg_write_text(&record->writer, player == CBG_GYGES_HUMAN ? " human" : " level ");
        if (player != CBG_GYGES_HUMAN)
            cbg_write_number(&record->writer, (uint64_t)player);
    }
    end_line(record, GYGES_LINE_OF_PLAYER + side);
}

static void write_home_row(record_writer *record, unsigned side)
{
    const uint8_t *rings = record->game->turns[0].position.rings;
    const uint8_t *row = side == CBG_GYGES_SOUTH ? rings : rings + GYGES_CELLS - CBG_GYGES_WIDTH;
    if (row[0] != 0) {
        cbg_write_text(&record->writer, side == CBG_GYGES_SOUTH ? "south " : "north ");
        for (unsigned column = 0; column < CBG_GYGES_WIDTH; column++)
            cbg_write_number(&record->writer, row[column]);
    }
    end_line(record, GYGES_LINE_OF_START + side);
}

cbg_status cbg_gyges_game_format(cbg_context *context, const cbg_gyges_game *game, char *buffer,
                                 size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, game);
    record_writer record = {.game = game, .writer = cbg_writer_begin(buffer, capacity)};
    cbg_writer *writer = &record.writer;
    end_line(&record, GYGES_BEFORE_RECORD);

    /* The earliest format that will do, so that an earlier release reads all that it can. */
    const bool has_players = game->players[0] != CBG_NONE || game->players[1] != CBG_NONE;
    cbg_write_text(writer, GYGES_RECORD_TAG " ");
    cbg_write_number(writer, has_players ? GYGES_RECORD_WITH_PLAYERS : GYGES_RECORD_PLAIN);
    end_line(&record, GYGES_LINE_OF_VERSION);
    write_player(&record, CBG_GYGES_SOUTH);
    write_player(&record, CBG_GYGES_NORTH);

    if (game->has_setup) {
        write_home_row(&record, CBG_GYGES_SOUTH);
        write_home_row(&record, CBG_GYGES_NORTH);
    } else {
        cbg_write_text(writer, "position ");
        cbg_gyges_write_position(writer, &game->turns[0].position);
        end_line(&record, GYGES_LINE_OF_START);
    }
    for (uint32_t number = 1; number <= game->plies; number++) {
        cbg_write_number(writer, number);
        cbg_write_text(writer, ". ");
        cbg_write_text(writer, cbg_gyges_move_name(game->turns[number - 1].move).text);
        end_line(&record, line_of_move(number));
    }
    cbg_write_text(writer, "end");
    end_line(&record, GYGES_LINE_OF_END);
    return cbg_writer_end(context, writer, count);
}

/* Writes the comments from one line to another, as printable UTF-8 without the '#'. */
static void write_comments(cbg_writer *writer, const cbg_gyges_game *game, uint32_t first,
                           uint32_t last)
{
    for (size_t i = first_comment_from(game, first);
         i < game->comment_count && game->comments[i].anchor <= last; i++) {
        const char *text = game->comment_text + game->comments[i].offset;
        cbg_scanner rest = {NULL, text + 1, text + game->comments[i].length};
        cbg_scan_space(&rest);
        char printable[GYGES_LONGEST_LINE + 1];
        cbg_utf8_copy_printable(printable, sizeof printable, rest.at, (size_t)(rest.end - rest.at));
        cbg_write_text(writer, writer->length > 0 ? "\n" : "");
        cbg_write_text(writer, printable);
    }
}

cbg_status cbg_gyges_game_comment(cbg_context *context, const cbg_gyges_game *game, uint32_t ply,
                                  char *buffer, size_t capacity, size_t *count)
{
    cbg_gyges_position position;
    CBG_TRY(cbg_gyges_game_position(context, game, ply, &position)); /* it checks the ply */
    cbg_writer writer = cbg_writer_begin(buffer, capacity);
    if (ply <= game->plies_read)
        write_comments(&writer, game, ply == 0 ? GYGES_BEFORE_RECORD : line_of_move(ply),
                       line_of_move(ply));
    if (ply == game->plies)
        write_comments(&writer, game, GYGES_LINE_OF_END, GYGES_LINE_OF_END);
    return cbg_writer_end(context, &writer, count);
}
