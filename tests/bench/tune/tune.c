/* Fits the weights of the Gygès evaluation, and prints them as lib/gyges/weights.c.
 *
 *     gyges-tune play GAMES NODES SEED > samples     the engine plays itself
 *     gyges-tune fit < samples > weights.c
 *
 * A sample is a position and the chance that its side wins: a blend of how the game ended and of
 * what the search thought. The fit is a logistic regression, since a score is a sum of weights.
 * New weights are kept only if they then win a match against the old. */
#include "combgames/gyges.h"
#include "gyges/evaluate.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { TERMS = sizeof(gyges_weights) / sizeof(int16_t) };
enum { MOST_PLIES = 120, MOST_OPENING_PLIES = 4, ONE_RANDOM_MOVE_IN = 8, NEWTON_STEPS = 8 };

static const double POINTS_PER_LOGIT = 100;
static const double WEIGHT_OF_SEARCH = 0.3; /* against what happened later */
static const double RIDGE = 20;             /* keeps the weights of rare terms near 0 */

static void check(cbg_status status)
{
    if (status != CBG_OK) {
        fprintf(stderr, "gyges-tune: %s\n", cbg_status_text(status));
        exit(EXIT_FAILURE);
    }
}

static double chance_of(double logit)
{
    return 1 / (1 + exp(-logit));
}

/* --- Self-play ------------------------------------------------------------------------------- */

typedef struct {
    double chance; /* by the search */
    bool deviated; /* a random move was played, so what followed says nothing of this position */
} game_step;

static cbg_gyges_analysis think(const cbg_gyges_game *game, cbg_gyges_options *options,
                                uint32_t level)
{
    cbg_gyges_analysis analysis;
    check(cbg_gyges_options_set_level(options, level));
    check(cbg_gyges_game_best_move(NULL, game, options, &analysis));
    return analysis;
}

static void print_samples(const cbg_gyges_game *game, const game_step *steps)
{
    const int32_t state = cbg_gyges_game_state(game);
    double later = state == CBG_GYGES_SOUTH_WON || state == CBG_GYGES_NORTH_WON ? 0 : 0.5;
    for (uint32_t ply = cbg_gyges_game_plies(game); ply-- > 0;) {
        const double share = steps[ply].deviated ? 1 : WEIGHT_OF_SEARCH;
        later = share * steps[ply].chance + (1 - share) * (1 - later);

        cbg_gyges_position position;
        char text[CBG_GYGES_MAX_TEXT];
        size_t length;
        check(cbg_gyges_game_position(NULL, game, ply, &position));
        check(cbg_gyges_position_format(NULL, &position, text, sizeof text, &length));
        printf("%.4f %s\n", later, text);
    }
}

static void play_game(cbg_gyges_options *options, cbg_random *random)
{
    cbg_gyges_game *game;
    check(cbg_gyges_game_new(NULL, NULL, &game));
    while (cbg_gyges_game_state(game) == CBG_GYGES_SETTING_UP) {
        uint8_t row[CBG_GYGES_WIDTH];
        check(cbg_gyges_options_set_seed(options, cbg_random_next(random)));
        check(cbg_gyges_options_set_level(options, 1));
        check(cbg_gyges_game_best_setup(NULL, game, options, row));
        check(cbg_gyges_game_set_up(NULL, game, row));
    }

    game_step steps[MOST_PLIES] = {{0}};
    const uint64_t opening = cbg_random_below(random, MOST_OPENING_PLIES + 1);
    for (uint32_t ply = 0; ply < MOST_PLIES && cbg_gyges_game_state(game) == CBG_GYGES_PLAYING;
         ply++) {
        cbg_gyges_analysis analysis = think(game, options, CBG_GYGES_MAX_LEVEL);
        steps[ply] =
            (game_step){chance_of(analysis.score / POINTS_PER_LOGIT),
                        ply < opening || cbg_random_below(random, ONE_RANDOM_MOVE_IN) == 0};
        if (steps[ply].deviated)
            analysis = think(game, options, 2);
        check(cbg_gyges_game_play(NULL, game, &analysis.line[0]));
    }
    print_samples(game, steps);
    cbg_gyges_game_free(game);
}

static void play(uint64_t games, uint64_t nodes, uint64_t seed)
{
    cbg_random random = {seed};
    cbg_gyges_options *options;
    check(cbg_gyges_options_new(NULL, &options));
    check(cbg_gyges_options_set_nodes(options, nodes));
    for (uint64_t game = 0; game < games; game++)
        play_game(options, &random);
    cbg_gyges_options_free(options);
}

/* --- Fitting --------------------------------------------------------------------------------- */

typedef struct {
    float chance;
    uint8_t counts[TERMS];
} sample;

/* A term's count is the score under weights that are 1 for it and 0 for the others. */
static bool count_terms(const gyges_board *board, uint8_t *counts)
{
    const gyges_evaluator evaluate = cbg_gyges_evaluator(cbg_context_vector_level(NULL));
    for (size_t term = 0; term < TERMS; term++) {
        int16_t unit[TERMS] = {0};
        unit[term] = 1;
        gyges_weights weights;
        memcpy(&weights, unit, sizeof weights);
        const gyges_estimate estimate = evaluate(&weights, board);
        if (estimate.winning_path != 0)
            return false;
        counts[term] = (uint8_t)estimate.score;
    }
    return true;
}

static sample *read_samples(size_t *count)
{
    sample *samples = NULL;
    size_t capacity = 0;
    char line[CBG_GYGES_MAX_TEXT];
    for (*count = 0; fgets(line, sizeof line, stdin) != NULL;) {
        if (*count == capacity) {
            capacity = 2 * capacity + 1;
            sample *grown = realloc(samples, capacity * sizeof *samples);
            check(grown != NULL ? CBG_OK : CBG_OUT_OF_MEMORY);
            samples = grown;
        }
        char *rest;
        cbg_gyges_position position;
        gyges_board board;
        samples[*count].chance = strtof(line, &rest);
        check(cbg_gyges_position_parse(NULL, rest, strlen(rest), &position));
        check(cbg_gyges_load(NULL, &position, &board));
        *count += pieces_of(&board) != 0 && count_terms(&board, samples[*count].counts);
    }
    return samples;
}

/* The equations of one step of Newton's method; the last column is the right-hand side. */
typedef double equations[TERMS][TERMS + 1];

/* Returns the sample's loss. */
static double add_sample(equations system, const double *logits, const sample *one)
{
    size_t used[TERMS], count = 0;
    double logit = 0;
    for (size_t term = 0; term < TERMS; term++)
        if (one->counts[term] != 0) {
            used[count++] = term;
            logit += logits[term] * one->counts[term];
        }
    const double chance = chance_of(logit);
    for (size_t i = 0; i < count; i++) {
        const double times = one->counts[used[i]];
        system[used[i]][TERMS] += (one->chance - chance) * times;
        for (size_t j = 0; j < count; j++)
            system[used[i]][used[j]] += chance * (1 - chance) * times * one->counts[used[j]];
    }
    return -one->chance * log(chance) - (1 - one->chance) * log(1 - chance);
}

/* Leaves only the diagonal. The matrix is positive definite, so it needs no pivoting. */
static void eliminate(equations system)
{
    for (size_t pivot = 0; pivot < TERMS; pivot++)
        for (size_t row = 0; row < TERMS; row++) {
            const double factor = row != pivot ? system[row][pivot] / system[pivot][pivot] : 0;
            for (size_t column = pivot; column <= TERMS; column++)
                system[row][column] -= factor * system[pivot][column];
        }
}

static void print_row(const char *before, const int16_t *values, size_t count, const char *after)
{
    printf("%s{", before);
    for (size_t i = 0; i < count; i++)
        printf("%s%d", i > 0 ? ", " : "", values[i]);
    printf("}%s", after);
}

static void print_weights(const double *logits)
{
    int16_t points[TERMS];
    for (size_t term = 0; term < TERMS; term++)
        points[term] = (int16_t)lround(logits[term] * POINTS_PER_LOGIT);
    gyges_weights weights;
    memcpy(&weights, points, sizeof weights);

    printf("/* The weights of the evaluation, as tests/bench/tune fitted them to self-play. */\n"
           "#include \"gyges/evaluate.h\"\n\nconst gyges_weights cbg_gyges_weights = {\n"
           ".to_move = %d,\n.threatened = %d,\n",
           weights.to_move, weights.threatened);
    print_row(".sides = {", weights.sides[0], GYGES_SIDE_TERMS, ",\n");
    print_row("", weights.sides[1], GYGES_SIDE_TERMS, "},\n.pieces = {\n");
    for (size_t control = 0; control < GYGES_CONTROLS; control++)
        for (size_t size = 0; size < GYGES_SIZES; size++)
            print_row(size == 0 ? "{" : "", weights.pieces[control][size], CBG_GYGES_WIDTH,
                      size + 1 == GYGES_SIZES ? "},\n" : ", ");
    printf("}};\n");
}

static void fit(void)
{
    size_t count;
    sample *samples = read_samples(&count);
    double logits[TERMS] = {0}, loss = 0;
    for (int step = 0; step < NEWTON_STEPS; step++) {
        equations system = {{0}};
        for (size_t term = 0; term < TERMS; term++) {
            system[term][term] = RIDGE;
            system[term][TERMS] = -RIDGE * logits[term];
        }
        loss = 0;
        for (size_t i = 0; i < count; i++)
            loss += add_sample(system, logits, &samples[i]) / (double)count;
        eliminate(system);
        for (size_t term = 0; term < TERMS; term++)
            logits[term] += system[term][TERMS] / system[term][term];
    }
    fprintf(stderr, "%zu samples, loss %.5f\n", count, loss);
    print_weights(logits);
    free(samples);
}

int main(int argc, char **argv)
{
    if (argc == 5 && strcmp(argv[1], "play") == 0) {
        play(strtoull(argv[2], NULL, 10), strtoull(argv[3], NULL, 10), strtoull(argv[4], NULL, 10));
    } else if (argc == 2 && strcmp(argv[1], "fit") == 0) {
        fit();
    } else {
        fputs("usage: gyges-tune play GAMES NODES SEED > samples; gyges-tune fit < samples\n",
              stderr);
        return EXIT_FAILURE;
    }
    return EXIT_SUCCESS;
}
