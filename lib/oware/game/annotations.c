/* Tags and comments. A tag that follows from the game is never stored, so it cannot go stale. */
#include "oware/game/annotations.h"

#include "core/text/utf8.h"

#include <inttypes.h>

static const char roster[][8] = {"Variant", "Event", "Site",  "Date",
                                 "Round",   "South", "North", "Result"};

static bool is_on_roster(oware_text name)
{
    for (size_t i = 0; i < CBG_LENGTH(roster); i++)
        if (cbg_oware_is_named(name, roster[i]))
            return true;
    return false;
}

static bool has_usual_start(const cbg_oware_game *game)
{
    const cbg_oware_position usual = oware_start();
    return memcmp(&game->history[0].position, &usual, sizeof usual) == 0;
}

const char *cbg_oware_tag_at(const cbg_oware_game *game, uint32_t index)
{
    if (index < CBG_LENGTH(roster))
        return roster[index];
    uint32_t next = CBG_LENGTH(roster);
    if (!has_usual_start(game) && next++ == index)
        return "FEN";
    if (!oware_is_abapa(&game->rules) && next++ == index)
        return "Rules";
    for (const oware_tag *tag = game->tags; tag != NULL; tag = tag->next)
        if (!is_on_roster(OWARE_TEXT(tag->name)) && next++ == index)
            return tag->name;
    return NULL;
}

/* False if the tag does not follow from the game. */
static bool write_derived_tag(cbg_writer *writer, const cbg_oware_game *game, oware_text name)
{
    if (cbg_oware_is_named(name, "Variant")) {
        cbg_write_text(writer, game->rules.awari ? "Awari" : "Oware Abapa");
    } else if (cbg_oware_is_named(name, "FEN")) {
        if (!has_usual_start(game))
            cbg_oware_write_fen(writer, &game->history[0].position);
    } else if (cbg_oware_is_named(name, "Rules")) {
        if (!oware_is_abapa(&game->rules))
            cbg_oware_write_rules(writer, &game->rules);
    } else if (cbg_oware_is_named(name, "Result") && game->ending != CBG_OWARE_ENDING_NONE) {
        cbg_write_number(writer, cbg_oware_game_score(game, CBG_OWARE_SOUTH));
        cbg_write_char(writer, '-');
        cbg_write_number(writer, cbg_oware_game_score(game, CBG_OWARE_NORTH));
    } else {
        return false;
    }
    return true;
}

const char *cbg_oware_tag_value(const cbg_oware_game *game, oware_text name,
                                char room[CBG_OWARE_MAX_TEXT])
{
    cbg_writer writer = cbg_writer_begin(room, CBG_OWARE_MAX_TEXT);
    if (write_derived_tag(&writer, game, name)) {
        cbg_write_char(&writer, '\0');
        return room;
    }
    const char *given = cbg_oware_find_tag(game->tags, name);
    if (given != NULL)
        return given;
    return cbg_oware_is_named(name, "Result") ? "*" : is_on_roster(name) ? "?" : "";
}

static cbg_status give_text(cbg_context *context, const char *text, char *buffer, size_t capacity,
                            size_t *count)
{
    CBG_REQUIRE(context, count);
    cbg_writer writer = cbg_writer_begin(buffer, capacity);
    cbg_write_text(&writer, text);
    return cbg_writer_end(context, &writer, count);
}

uint32_t cbg_oware_game_tag_count(const cbg_oware_game *game)
{
    if (game == NULL)
        return 0;
    uint32_t count = CBG_LENGTH(roster);
    count += !has_usual_start(game);
    count += !oware_is_abapa(&game->rules);
    for (const oware_tag *tag = game->tags; tag != NULL; tag = tag->next)
        count += !is_on_roster(OWARE_TEXT(tag->name));
    return count;
}

cbg_status cbg_oware_game_tag_name(cbg_context *context, const cbg_oware_game *game, uint32_t index,
                                   char *buffer, size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, game);
    const char *name = cbg_oware_tag_at(game, index);
    if (name == NULL)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "the game has no tag number %" PRIu32,
                        index);
    return give_text(context, name, buffer, capacity, count);
}

cbg_status cbg_oware_game_tag(cbg_context *context, const cbg_oware_game *game, const char *name,
                              size_t name_length, char *buffer, size_t capacity, size_t *count)
{
    CBG_REQUIRE(context, game);
    CBG_REQUIRE(context, name);
    char room[CBG_OWARE_MAX_TEXT];
    return give_text(context, cbg_oware_tag_value(game, (oware_text){name, name_length}, room),
                     buffer, capacity, count);
}

static cbg_status check_settable(cbg_context *context, const cbg_oware_game *game, oware_text name)
{
    bool is_name = name.length > 0;
    for (size_t i = 0; i < name.length; i++)
        is_name &= oware_fits_tag_name(name.bytes[i]);
    if (!is_name)
        return cbg_fail(context, CBG_INVALID_ARGUMENT,
                        "a tag's name has only letters, digits and '_', unlike '%s'",
                        cbg_excerpt(name.bytes, name.length).text);
    cbg_writer nowhere = cbg_writer_begin(NULL, 0);
    if (write_derived_tag(&nowhere, game, name))
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "the tag %s follows from the game",
                        cbg_excerpt(name.bytes, name.length).text);
    return CBG_OK;
}

cbg_status cbg_oware_game_set_tag(cbg_context *context, cbg_oware_game *game, const char *name,
                                  size_t name_length, const char *value, size_t value_length)
{
    CBG_REQUIRE(context, game);
    CBG_REQUIRE(context, name);
    CBG_REQUIRE(context, value);
    const oware_text tag = {name, name_length};
    CBG_TRY(check_settable(context, game, tag));
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(
        &job, cbg_oware_put_tag(&job, &game->tags, tag, (oware_text){value, value_length}));
}

/* Aualé fails on a comment before the first move, so that one is kept in a tag. */
static const char opening_comment[] = "Comment";

cbg_status cbg_oware_game_comment(cbg_context *context, const cbg_oware_game *game, uint32_t ply,
                                  char *buffer, size_t capacity, size_t *count)
{
    cbg_oware_position position;
    CBG_TRY(cbg_oware_game_position(context, game, ply, &position)); /* it checks the ply */
    if (ply == 0)
        return cbg_oware_game_tag(context, game, opening_comment, strlen(opening_comment), buffer,
                                  capacity, count);
    const char *comment = game->history[ply - 1].comment;
    return give_text(context, comment != NULL ? comment : "", buffer, capacity, count);
}

cbg_status cbg_oware_game_set_comment(cbg_context *context, cbg_oware_game *game, uint32_t ply,
                                      const char *text, size_t length)
{
    cbg_oware_position position;
    CBG_TRY(cbg_oware_game_position(context, game, ply, &position));
    CBG_REQUIRE(context, text);
    if (ply == 0)
        return cbg_oware_game_set_tag(context, game, opening_comment, strlen(opening_comment), text,
                                      length);
    if (memchr(text, '}', length) != NULL)
        return cbg_fail(context, CBG_INVALID_ARGUMENT, "a '}' would end the comment in a record");
    cbg_job job;
    cbg_job_begin(&job, context);
    return cbg_job_end(&job, cbg_oware_replace_line(&job, &game->history[ply - 1].comment,
                                                    (oware_text){text, length}));
}
