/* The ugi command: the engine behind the protocol that Gygès front ends speak.
 *
 * One thread reads requests while another searches, so `stop` and `isready` are always heard. The
 * protocol sends boards and no history. When a board follows from the engine's last move, it is
 * taken as the same game, so that the engine still sees repetitions coming. */
#include "commands.h"
#include "ugi_request.h"

#include <inttypes.h>
#include <pthread.h>
#include <signal.h>
#include <string.h>

enum { BYTES_PER_MIB = 1 << 20 };

static const cli_option threads_option = {"threads", "N", "Search on N threads (default: 1)"};

typedef struct {
    cli_run *run;
    cbg_context *reading; /* for the requests, since the run's context serves the search */
    double settings[UGI_OPTION_COUNT];
    cbg_gyges_position position;
    bool has_position; /* false after a board was refused, so that no other is searched instead */

    /* While a search runs, these are its own. */
    bool is_searching, is_endless;
    pthread_t searcher;
    cbg_gyges_options *options;
    cbg_gyges_game *game;
} ugi_engine;

static void print_move(const char *before, cbg_gyges_move move)
{
    printf("%s%d|%d", before, move.start, move.end);
    if (move.drop != CBG_GYGES_NO_SQUARE)
        printf("|%d", move.drop);
}

static void print_info(void *user, const cbg_gyges_analysis *analysis)
{
    (void)user;
    const double rate = analysis->seconds > 0 ? (double)analysis->nodes / analysis->seconds : 0;
    flockfile(stdout);
    printf("info ply %u", (unsigned)analysis->depth);
    print_move(" bestmove ", analysis->line[0]);
    printf(" score %d nodes %" PRIu64 " nps %.0f time %.3f pv", (int)analysis->score,
           analysis->nodes, rate, analysis->seconds);
    for (uint32_t i = 0; i < analysis->line_length; i++)
        print_move(" ", analysis->line[i]);
    putchar('\n');
    cli_flush();
    funlockfile(stdout);
}

static void print_best_move(const cbg_gyges_analysis *analysis)
{
    flockfile(stdout);
    if (analysis->line_length > 0)
        print_move("bestmove ", analysis->line[0]);
    else
        fputs("bestmove null", stdout);
    printf(" score %d time %.3f\n", (int)analysis->score, analysis->seconds);
    cli_flush();
    funlockfile(stdout);
}

static void *search(void *argument)
{
    ugi_engine *engine = argument;
    cbg_context *context = engine->run->context;
    cbg_gyges_analysis analysis = {.line_length = 0};
    const cbg_status status =
        cbg_gyges_game_best_move(context, engine->game, engine->options, &analysis);
    if (status != CBG_OK && status != CBG_CANCELLED)
        printf("info string %s\n", cbg_context_error(context));
    if (analysis.line_length > 0)
        (void)cbg_gyges_game_play(NULL, engine->game, &analysis.line[0]);
    print_best_move(&analysis);
    return NULL;
}

static void await_search(ugi_engine *engine, bool stops_it)
{
    if (!engine->is_searching)
        return;
    if (stops_it)
        cbg_context_cancel(engine->run->context);
    pthread_join(engine->searcher, NULL);
    cbg_context_clear_cancel(engine->run->context);
    engine->is_searching = false;
}

/* Plays the opponent's move that leads to the client's board, if there is one. */
static bool continue_game(ugi_engine *engine)
{
    if (cbg_gyges_game_state(engine->game) != CBG_GYGES_PLAYING)
        return false;
    const cbg_gyges_position before = present_position(engine->run, engine->game);
    cbg_gyges_move moves[CBG_GYGES_MAX_MOVES];
    size_t count = 0;
    cbg_gyges_moves(NULL, &before, moves, CBG_GYGES_MAX_MOVES, &count);
    for (size_t i = 0; i < count; i++) {
        cbg_gyges_position after;
        if (cbg_gyges_play(NULL, &before, &moves[i], &after) == CBG_OK &&
            memcmp(&after, &engine->position, sizeof after) == 0)
            return cbg_gyges_game_play(NULL, engine->game, &moves[i]) == CBG_OK &&
                   cbg_gyges_game_state(engine->game) == CBG_GYGES_PLAYING;
    }
    return false;
}

/* The settings are within their ranges, so no setter can fail. */
static void apply_settings(ugi_engine *engine)
{
    const double *settings = engine->settings;
    cbg_gyges_options *options = engine->options;
    const bool limits_depth =
        settings[UGI_MAX_PLY] > 0 && settings[UGI_MAX_PLY] < CBG_GYGES_MAX_DEPTH;
    engine->is_endless = !limits_depth && settings[UGI_MAX_TIME] == 0 &&
                         settings[UGI_MAX_NODES] == 0 && settings[UGI_LEVEL] == CBG_GYGES_MAX_LEVEL;
    cbg_gyges_options_set_depth(options, limits_depth ? (uint32_t)settings[UGI_MAX_PLY]
                                                      : CBG_GYGES_MAX_DEPTH);
    cbg_gyges_options_set_time(options, settings[UGI_MAX_TIME]);
    cbg_gyges_options_set_nodes(options, (uint64_t)settings[UGI_MAX_NODES]);
    cbg_gyges_options_set_level(options, (uint32_t)settings[UGI_LEVEL]);
    cbg_gyges_options_set_table_size(options, (uint64_t)settings[UGI_TABLE_MIB] * BYTES_PER_MIB);
    cbg_gyges_options_set_seed(options, settings[UGI_RANDOMIZE] != 0 ? seed_from_clock() : 0);
    cbg_context_set_threads(engine->run->context, (uint32_t)settings[UGI_THREADS]);
}

static void go(ugi_engine *engine)
{
    cli_run *run = engine->run;
    await_search(engine, true);
    if (!engine->has_position) {
        puts("info string the last board was refused");
        print_best_move(&(cbg_gyges_analysis){.line_length = 0});
        return;
    }
    if (!continue_game(engine)) {
        cbg_gyges_game_free(engine->game);
        cli_check(run, cbg_gyges_game_new(run->context, &engine->position, &engine->game), NULL);
    }
    apply_settings(engine);

    /* Ctrl-C must reach the thread that waits for input. */
    sigset_t all, before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    const int error = pthread_create(&engine->searcher, NULL, search, engine);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (error != 0)
        cli_fail(run, CLI_LIMIT_REACHED, "cannot start a thread: %s", strerror(error));
    engine->is_searching = true;
}

static void greet(void)
{
    printf("id name cbg-gyges %s\nid author libcombgames\n", cbg_version_text());
    for (size_t option = 0; option < UGI_OPTION_COUNT; option++)
        printf("option %s\n", ugi_options[option].name);
    puts("ugiok");
}

static void show_position(const ugi_engine *engine)
{
    flockfile(stdout);
    print_board(&engine->position, NULL);
    funlockfile(stdout);
}

static void obey(ugi_engine *engine, const ugi_request *request)
{
    switch (request->verb) {
    case UGI_HELLO:
        greet();
        break;
    case UGI_IS_READY:
        puts("readyok");
        break;
    case UGI_SET_POSITION:
        engine->position = request->position;
        break;
    case UGI_SHOW_POSITION:
        show_position(engine);
        break;
    case UGI_SET_OPTION:
        engine->settings[request->option] = request->value;
        break;
    case UGI_GO:
        go(engine);
        break;
    case UGI_STOP:
    case UGI_QUIT:
        await_search(engine, true);
        break;
    case UGI_NOTHING:
    case UGI_UNKNOWN:
        break;
    }
}

static void serve(ugi_engine *engine)
{
    char line[CLI_LINE_SIZE];
    size_t length;
    ugi_request request = {.verb = UGI_NOTHING};
    while (request.verb != UGI_QUIT && cli_read_line(engine->run, line, &length)) {
        request = ugi_parse(engine->reading, line, length < sizeof line ? length : sizeof line);
        if (length > sizeof line)
            request.problem = "the line is too long";
        if (request.verb == UGI_SET_POSITION)
            engine->has_position = request.problem == NULL;
        if (request.problem != NULL)
            printf("info string %s\n", request.problem);
        else
            obey(engine, &request);
    }
    /* A script that ends with `go` gets its answer, if the search has a limit. */
    await_search(engine, engine->is_endless);
}

static int run_ugi(cli_run *run)
{
    ugi_engine engine = {.run = run, .has_position = true};
    for (size_t option = 0; option < UGI_OPTION_COUNT; option++)
        engine.settings[option] = ugi_options[option].initial;
    engine.settings[UGI_THREADS] = (double)cli_number(run, "threads", 1, CBG_MAX_THREADS, 1);
    cli_check(run, cbg_context_new(&engine.reading), NULL);
    cli_check(run, cbg_context_set_progress(run->context, NULL, NULL), NULL);
    cli_check(run, cbg_gyges_options_new(run->context, &engine.options), NULL);
    cli_check(run, cbg_gyges_options_set_listener(engine.options, print_info, NULL), NULL);
    cli_check(run,
              cbg_gyges_position_parse(run->context, "start", strlen("start"), &engine.position),
              NULL);

    serve(&engine);

    cbg_gyges_game_free(engine.game);
    cbg_gyges_options_free(engine.options);
    cbg_context_free(engine.reading);
    return CLI_ANSWERED;
}

const cli_command ugi_command = {
    .name = "ugi",
    .operands = "",
    .summary = "Be the engine of a front end that speaks UGI",
    .details = "It reads ugi, isready, setpos, showpos, setoption, go, stop and quit. The engine "
               "always plays South. Squares count from 0 to 35, and the goals are 36 and 37.",
    .example = "printf 'setpos start\\nsetoption maxPly 3\\ngo\\n' | cbg-gyges ugi",
    .options = (const cli_option *const[]){&threads_option, NULL},
    .interactive = true,
    .handler = run_ugi,
};
