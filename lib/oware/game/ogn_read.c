/* Reading Oware Game Notation. A record says many things twice: the moves have numbers, captures
 * are marked, and the result is given. Each is checked against the game as it is replayed, so that
 * a lost line, a mistyped letter or other rules do not pass for another game. */
#include "core/memory.h"
#include "core/text/utf8.h"
#include "oware/game/ogn_tokens.h"

#include <inttypes.h>

enum { BYTE_WORK = 10, MOVE_WORK = 2000 };

typedef struct {
    char *bytes;
    size_t length, capacity;
} text_buffer;

typedef struct {
    cbg_job *job;
    cbg_scanner scanner;
    ogn_token token;
    const char *blamed; /* where a failure is reported; NULL for the record as a whole */

    oware_tag *tags; /* until the game takes them */
    cbg_oware_game *game;
    text_buffer value;    /* of the tag being read */
    text_buffer comment;  /* all that has been said since the last move */
    char *tagged_result;  /* kept; may be NULL */
    bool has_fen;         /* the moves may then start at any number */
    int64_t first_number; /* that which the first move has, or would have */
} ogn_reader;

#define REFUSE(reader, ...) cbg_job_fail((reader)->job, CBG_PARSE_ERROR, __VA_ARGS__)

static cbg_status advance(ogn_reader *reader)
{
    const char *before = reader->scanner.at;
    const cbg_status status = cbg_oware_next_token(&reader->scanner, &reader->token);
    reader->blamed = reader->token.start;
    CBG_TRY(status);
    return cbg_job_spend(reader->job, BYTE_WORK * (uint64_t)(reader->scanner.at - before) +
                                          (reader->token.kind == OGN_MOVE ? MOVE_WORK : 0));
}

static cbg_status reserve(cbg_job *job, text_buffer *buffer, size_t more)
{
    char *bytes =
        cbg_grow(job, buffer->bytes, &buffer->capacity, (uint64_t)buffer->length + more, 1);
    if (bytes == NULL)
        return cbg_job_failure(job);
    buffer->bytes = bytes;
    return CBG_OK;
}

static oware_text contents(const text_buffer *buffer)
{
    return (oware_text){buffer->bytes, buffer->length};
}

/* The comment will be written in braces, so any within it become square brackets. */
static cbg_status add_to_comment(ogn_reader *reader, oware_text text)
{
    text_buffer *comment = &reader->comment;
    CBG_TRY(reserve(reader->job, comment, text.length + 1));
    const bool has_braces = memchr(text.bytes, '}', text.length) != NULL;
    comment->bytes[comment->length++] = ' ';
    for (size_t i = 0; i < text.length; i++) {
        char next = text.bytes[i];
        if (has_braces && (next == '{' || next == '}'))
            next = next == '{' ? '[' : ']';
        comment->bytes[comment->length++] = next;
    }
    return CBG_OK;
}

static cbg_status store_comment(ogn_reader *reader)
{
    cbg_oware_game *game = reader->game;
    const oware_text comment = contents(&reader->comment);
    reader->comment.length = 0;
    if (comment.length == 0)
        return CBG_OK;
    if (game->plies == 0)
        return cbg_oware_put_tag(reader->job, &game->tags, OWARE_TEXT("Comment"), comment);
    return cbg_oware_replace_line(reader->job, &game->history[game->plies - 1].comment, comment);
}

/* The tags. */

static cbg_status read_tag(ogn_reader *reader)
{
    const oware_text name = reader->token.name, text = reader->token.text;
    text_buffer *value = &reader->value;
    value->length = 0;
    CBG_TRY(reserve(reader->job, value, text.length + 1));
    for (size_t i = 0; i < text.length; i++) {
        const bool is_escape = text.bytes[i] == '\\' && i + 1 < text.length &&
                               (text.bytes[i + 1] == '\\' || text.bytes[i + 1] == '"');
        i += is_escape;
        value->bytes[value->length++] = text.bytes[i];
    }
    if (cbg_oware_is_named(name, "Comment"))
        return add_to_comment(reader, contents(value));
    const char *earlier = cbg_oware_find_tag(reader->tags, name);
    if (earlier != NULL && !cbg_oware_is_named(contents(value), earlier))
        return REFUSE(reader, "the tag %s is given twice",
                      cbg_excerpt(name.bytes, name.length).text);
    return cbg_oware_put_tag(reader->job, &reader->tags, name, contents(value));
}

static bool mentions(const char *text, const char *lower_case_word)
{
    cbg_scanner scanner = {.at = text, .end = text + strlen(text)};
    for (; !cbg_scan_at_end(&scanner); scanner.at++)
        if (cbg_scan_word(&scanner, lower_case_word))
            return true;
    return false;
}

static cbg_status rules_of_variant(ogn_reader *reader, const char *variant, cbg_oware_rules *rules)
{
    static const char abapa_names[][16] = {"oware", "awale", "awalé",   "awele",
                                           "awélé", "?",     "standard"};
    const oware_text name = OWARE_TEXT(variant);
    rules->awari = cbg_oware_is_named(name, "awari");
    bool is_known = rules->awari || mentions(variant, "abapa");
    for (size_t i = 0; i < CBG_LENGTH(abapa_names); i++)
        is_known |= cbg_oware_is_named(name, abapa_names[i]);
    if (!is_known)
        return REFUSE(reader, "the variant '%s' is unknown; name the rules to read it by",
                      cbg_excerpt(name.bytes, name.length).text);
    return CBG_OK;
}

static cbg_status blame_tag(ogn_reader *reader, const char *name, cbg_status status)
{
    if (status == CBG_OK)
        return CBG_OK;
    return cbg_job_fail(reader->job, status, "the %s tag: %s", name,
                        cbg_context_error(reader->job->context));
}

static cbg_status begin_game(ogn_reader *reader, const cbg_oware_rules *given)
{
    cbg_context *context = reader->job->context;
    const char *named = cbg_oware_find_tag(reader->tags, OWARE_TEXT("Rules"));
    const char *variant = cbg_oware_find_tag(reader->tags, OWARE_TEXT("Variant"));
    const char *fen = cbg_oware_find_tag(reader->tags, OWARE_TEXT("FEN"));
    cbg_oware_rules rules = oware_rules_or_abapa(given);
    cbg_oware_position start = oware_start();
    reader->blamed = NULL;
    if (named != NULL)
        CBG_TRY(blame_tag(reader, "Rules",
                          cbg_oware_read_rules(context, named, strlen(named), &rules)));
    else if (variant != NULL && given == NULL)
        CBG_TRY(rules_of_variant(reader, variant, &rules));
    if (fen != NULL)
        CBG_TRY(
            blame_tag(reader, "FEN", cbg_oware_position_parse(context, fen, strlen(fen), &start)));
    reader->blamed = reader->token.start;
    reader->has_fen = fen != NULL;

    cbg_oware_remove_tag(&reader->tags, OWARE_TEXT("Rules"));
    cbg_oware_remove_tag(&reader->tags, OWARE_TEXT("Variant"));
    cbg_oware_remove_tag(&reader->tags, OWARE_TEXT("FEN"));
    return cbg_oware_begin_game(reader->job, &start, &rules, &reader->game);
}

/* The moves. */

/* If North starts, some count "1. a A 2. b" and others "1... a 2. A b". */
static cbg_status check_number(ogn_reader *reader)
{
    const cbg_oware_game *game = reader->game;
    const int64_t number = (int64_t)reader->token.number;
    const int64_t least = game->plies / 2,
                  most = (game->plies + game->history[0].position.side) / 2;
    if (game->plies == 0 && reader->has_fen)
        reader->first_number = number;
    if (number < reader->first_number + least || number > reader->first_number + most)
        return REFUSE(reader, "move %" PRId64 " stands where move %" PRId64 " should", number,
                      reader->first_number + least);
    return CBG_OK;
}

static const char *way_to_play_on(const cbg_oware_game *game)
{
    if (game->ending == CBG_OWARE_ENDING_MAJORITY)
        return ", as a player has 25; the rule play-on goes further";
    if (game->ending != CBG_OWARE_ENDING_REPETITION)
        return "";
    const oware_board board = oware_board_of(oware_present(game));
    return board.own == 0 || board.other == 0
               ? ", as a position has recurred; the rule playstrategy goes further"
               : ", as a position has recurred";
}

static cbg_status play_move(ogn_reader *reader)
{
    cbg_oware_game *game = reader->game;
    CBG_TRY(store_comment(reader));
    const cbg_status status =
        cbg_oware_append_move(reader->job, game, (uint32_t)reader->token.number);
    if (status != CBG_ILLEGAL_MOVE)
        return status;
    return cbg_job_fail(reader->job, status, "at move %" PRIu32 ", %s%s", game->plies / 2 + 1,
                        cbg_context_error(reader->job->context), way_to_play_on(game));
}

static cbg_status check_capture(ogn_reader *reader)
{
    const cbg_oware_game *game = reader->game;
    if (game->plies == 0)
        return REFUSE(reader, "a capture is marked before any move");
    const uint32_t ply = game->plies - 1, captured = oware_captured_at(game, ply);
    const uint64_t marked = reader->token.number;
    if (marked != captured && marked != cbg_oware_marked_capture(game, ply))
        return REFUSE(reader, "at move %" PRIu32 ", %s captures %" PRIu32 " seeds, not %" PRIu64,
                      ply / 2 + 1, cbg_oware_house_text(game->history[ply].house), captured,
                      marked);
    return CBG_OK;
}

static cbg_status read_moves(ogn_reader *reader, oware_text *result)
{
    for (const ogn_token *token = &reader->token; token->kind != OGN_END;) {
        if (token->kind == OGN_COMMENT)
            CBG_TRY(add_to_comment(reader, token->text));
        else if (token->kind == OGN_TAG)
            return REFUSE(reader, "a tag follows the moves, but a record holds one game");
        else if (result->length != 0)
            return REFUSE(reader, "the record goes on after its result, but it holds one game");
        else if (token->kind == OGN_NUMBER)
            CBG_TRY(check_number(reader));
        else if (token->kind == OGN_MOVE)
            CBG_TRY(play_move(reader));
        else if (token->kind == OGN_CAPTURE)
            CBG_TRY(check_capture(reader));
        else
            *result = token->text;
        CBG_TRY(advance(reader));
    }
    return store_comment(reader);
}

/* The result. Programs differ on counting the board after 25, so only the winner must agree. A
 * game that the rules do not stop, as after a resignation, keeps the result that it was given. */
static cbg_status take_result(ogn_reader *reader, oware_text result)
{
    cbg_oware_game *game = reader->game;
    const int32_t claimed = cbg_oware_state_claimed(result);
    if (game->ending == CBG_OWARE_ENDING_NONE)
        return result.length == 0 || cbg_oware_is_named(result, "*") ||
                       cbg_oware_is_named(result, "?")
                   ? CBG_OK
                   : cbg_oware_put_tag(reader->job, &game->tags, OWARE_TEXT("Result"), result);
    if (claimed != CBG_OWARE_PLAYING && claimed != cbg_oware_game_state(game))
        return REFUSE(reader,
                      "the result is given as %s, but by the rules it is %" PRIu32 "-%" PRIu32,
                      cbg_excerpt(result.bytes, result.length).text,
                      cbg_oware_game_score(game, CBG_OWARE_SOUTH),
                      cbg_oware_game_score(game, CBG_OWARE_NORTH));
    return CBG_OK;
}

static cbg_status read_record(ogn_reader *reader, const cbg_oware_rules *rules)
{
    const ogn_token *token = &reader->token;
    bool has_tags = false;
    CBG_TRY(advance(reader));
    while (token->kind == OGN_TAG || token->kind == OGN_COMMENT) {
        has_tags |= token->kind == OGN_TAG;
        CBG_TRY(token->kind == OGN_TAG ? read_tag(reader) : add_to_comment(reader, token->text));
        CBG_TRY(advance(reader));
    }
    CBG_TRY(begin_game(reader, rules));

    /* A move would clear the result, so the game gets it last. */
    const char *tagged = cbg_oware_find_tag(reader->tags, OWARE_TEXT("Result"));
    CBG_TRY(cbg_oware_replace_line(reader->job, &reader->tagged_result,
                                   OWARE_TEXT(tagged != NULL ? tagged : "")));
    cbg_oware_remove_tag(&reader->tags, OWARE_TEXT("Result"));
    reader->game->tags = reader->tags;
    reader->tags = NULL;

    oware_text result = OWARE_TEXT("");
    CBG_TRY(read_moves(reader, &result));
    reader->blamed = NULL;
    if (!has_tags && reader->game->plies == 0)
        return REFUSE(reader, "the record has no tags and no moves");
    CBG_TRY(take_result(reader, result));
    return reader->tagged_result != NULL ? take_result(reader, OWARE_TEXT(reader->tagged_result))
                                         : CBG_OK;
}

static size_t line_of(const char *text, const char *place)
{
    size_t line = 1;
    for (; text < place; text++)
        line += *text == '\n' || (*text == '\r' && (text + 1 == place || text[1] != '\n'));
    return line;
}

cbg_status cbg_oware_game_parse(cbg_context *context, const char *text, size_t length,
                                const cbg_oware_rules *rules, cbg_oware_game **game)
{
    CBG_REQUIRE(context, game);
    *game = NULL;
    cbg_job job;
    ogn_reader reader = {.job = &job, .first_number = 1};
    CBG_TRY(cbg_scan_begin(context, text, length, &reader.scanner));
    cbg_job_begin(&job, context);
    const cbg_status status = cbg_job_end(&job, read_record(&reader, rules));
    cbg_oware_free_tags(reader.tags);
    cbg_release(reader.tagged_result);
    if (status == CBG_OK) {
        *game = reader.game;
        return CBG_OK;
    }
    cbg_oware_game_free(reader.game);
    if (reader.blamed == NULL || (cbg_is_limit(status) && status != CBG_TOO_LARGE))
        return status;
    return cbg_fail(context, status, "line %zu: %s", line_of(text, reader.blamed),
                    cbg_context_error(context));
}
