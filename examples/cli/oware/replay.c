/* The replay command: checks a record, and shows where its game stands. */
#include "commands.h"

#include <stdlib.h>
#include <string.h>

static const cli_option ogn_option = {"ogn", NULL, "Write the record again, as Aualé reads it"};

/* Each of these three gives text to be freed with free(). */

static char *tag_name(cli_run *run, const cbg_oware_game *game, uint32_t index)
{
    size_t length;
    cli_check(run, cbg_oware_game_tag_name(NULL, game, index, NULL, 0, &length), NULL);
    char *name = cli_resize(run, NULL, length + 1, 1);
    cli_check(run, cbg_oware_game_tag_name(NULL, game, index, name, length + 1, &length), NULL);
    return name;
}

static char *tag_value(cli_run *run, const cbg_oware_game *game, const char *name)
{
    size_t length;
    cli_check(run, cbg_oware_game_tag(NULL, game, name, strlen(name), NULL, 0, &length), NULL);
    char *value = cli_resize(run, NULL, length + 1, 1);
    cli_check(run, cbg_oware_game_tag(NULL, game, name, strlen(name), value, length + 1, &length),
              NULL);
    return value;
}

static char *comment_on(cli_run *run, const cbg_oware_game *game, uint32_t ply)
{
    size_t length;
    cli_check(run, cbg_oware_game_comment(NULL, game, ply, NULL, 0, &length), NULL);
    char *comment = cli_resize(run, NULL, length + 1, 1);
    cli_check(run, cbg_oware_game_comment(NULL, game, ply, comment, length + 1, &length), NULL);
    return comment;
}

static void json_annotations(cli_run *run, json_line *json, const cbg_oware_game *game)
{
    json_open_object(json, "tags");
    for (uint32_t index = 0; index < cbg_oware_game_tag_count(game); index++) {
        char *name = tag_name(run, game, index), *value = tag_value(run, game, name);
        json_text(json, name, value);
        free(value);
        free(name);
    }
    json_close_object(json);
    json_open_object(json, "comments");
    for (uint32_t ply = 1; ply <= cbg_oware_game_plies(game); ply++) {
        char key[16], *comment = comment_on(run, game, ply);
        snprintf(key, sizeof key, "%u", (unsigned)ply);
        if (*comment != '\0')
            json_text(json, key, comment);
        free(comment);
    }
    json_close_object(json);
}

static void print_json(cli_run *run, const cbg_oware_game *game)
{
    static const char *const states[] = {[CBG_OWARE_PLAYING] = "playing",
                                         [CBG_OWARE_SOUTH_WON] = "south won",
                                         [CBG_OWARE_NORTH_WON] = "north won",
                                         [CBG_OWARE_DRAWN] = "drawn"};
    static const char *const endings[] = {[CBG_OWARE_ENDING_MAJORITY] = "majority",
                                          [CBG_OWARE_ENDING_NO_MOVE] = "no move",
                                          [CBG_OWARE_ENDING_REPETITION] = "repetition",
                                          [CBG_OWARE_ENDING_PLY_LIMIT] = "ply limit"};
    const cbg_oware_position position = present_position(game);
    json_line json = json_begin();
    json_text(&json, "fen", fen_of(&position).text);
    json_text(&json, "state", states[cbg_oware_game_state(game)]);
    json_text(&json, "ending", endings[cbg_oware_game_ending(game)]);
    json_open_array(&json, "score");
    json_number(&json, NULL, cbg_oware_game_score(game, CBG_OWARE_SOUTH));
    json_number(&json, NULL, cbg_oware_game_score(game, CBG_OWARE_NORTH));
    json_close_array(&json);
    json_open_array(&json, "moves");
    for (uint32_t ply = 0, house; cbg_oware_game_move(NULL, game, ply, &house) == CBG_OK; ply++)
        json_text(&json, NULL, cbg_oware_house_text(house));
    json_close_array(&json);
    json_open_array(&json, "legal");
    for (uint32_t house = 0; house < CBG_OWARE_HOUSES; house++)
        if (is_legal(game, house))
            json_text(&json, NULL, cbg_oware_house_text(house));
    json_close_array(&json);
    json_annotations(run, &json, game);
    json_end(&json);
}

static void print_summary(cli_run *run, const cbg_oware_game *game)
{
    for (uint32_t index = 0; index < cbg_oware_game_tag_count(game); index++) {
        char *name = tag_name(run, game, index), *value = tag_value(run, game, name);
        if (strcmp(value, "?") != 0 && strcmp(value, "*") != 0)
            printf("%s: %s\n", name, value); /* the library has made them printable */
        free(value);
        free(name);
    }
    const cbg_oware_position position = present_position(game);
    const unsigned plies = cbg_oware_game_plies(game);
    print_board(&position);
    printf("After %u %s: %s\n", plies, plies == 1 ? "ply" : "plies", fen_of(&position).text);
    print_state(game);
}

static void print_record(cli_run *run, const cbg_oware_game *game)
{
    char *record = record_of(run, game);
    json_document document;
    json_document_begin(run, &document);
    fputs(record, document.stream);
    json_document_end(run, &document, "ogn");
    free(record);
}

static int replay(cli_run *run)
{
    if (run->operand_count == 0 && cli_is_terminal(stdin))
        cli_fail(run, CLI_BAD_INPUT, "no game: give a FILE, or - to type one");
    const bool has_file = run->operand_count > 0 && strcmp(run->operands[0], "-") != 0;
    cbg_oware_game *game = load_game(run, has_file ? run->operands[0] : NULL);
    if (cli_has(run, "ogn"))
        print_record(run, game);
    else if (run->json)
        print_json(run, game);
    else
        print_summary(run, game);

    char *result = tag_value(run, game, "Result");
    if (cbg_oware_game_state(game) == CBG_OWARE_PLAYING && strcmp(result, "*") != 0)
        cli_warn(run,
                 "the result is given as %s, but the moves do not finish the game: a player gave "
                 "up, or the record is cut short",
                 result);
    free(result);
    cbg_oware_game_free(game);
    return CLI_ANSWERED;
}

const cli_command replay_command = {
    .name = "replay",
    .operands = "[FILE]",
    .most_operands = 1,
    .summary = "Check a game in Oware Game Notation, and show where it stands",
    .details = "Without a FILE, it reads standard input.",
    .example = "echo '1. E d 2. F c 3. D f+4' | cbg-oware replay",
    .options = (const cli_option *const[]){&rules_option, &ogn_option, NULL},
    .handler = replay,
};
