#include "oracles/sequence_naive.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Every game but Grundy's is an octal code, if a code may be as long as the heap. */
typedef struct {
    unsigned char *digits;
    size_t largest; /* the last digit that is not 0, or the largest amount listed */
} long_code;

static void *zeroed(size_t count, size_t size)
{
    void *block = calloc(count, size);
    if (block == NULL)
        abort();
    return block;
}

static bool is_octal(const char *game)
{
    return game[1] == '.';
}

static long_code read_code(const char *game, size_t count)
{
    long_code code = {zeroed(count + strlen(game), 1), 0};
    if (is_octal(game)) {
        for (size_t take = 0; game[take + 1] != '\0'; take++) {
            code.digits[take] = (unsigned char)(game[take == 0 ? 0 : take + 1] - '0');
            code.largest = code.digits[take] != 0 ? take : code.largest;
        }
    } else if (strcmp(game, "grundy") == 0) {
        code.digits[0] = 4;
    } else if (strcmp(game, "squares") == 0) {
        for (size_t root = 1; root * root < count; root++)
            code.digits[root * root] = 3;
    } else {
        if (game[0] == 'a')
            memset(code.digits + 1, 3, count);
        for (char *next = strchr(game, ':'); *next != '\0';) {
            const size_t amount = strtoul(next + 1, &next, 10);
            if (amount < count)
                code.digits[amount] = game[0] == 'a' ? 0 : 3;
            code.largest = amount > code.largest ? amount : code.largest;
        }
    }
    return code;
}

uint64_t *naive_sequence_values(const char *game, size_t count)
{
    const long_code code = read_code(game, count);
    const size_t least_difference = strcmp(game, "grundy") == 0;
    const bool bounded = is_octal(game) || least_difference || strncmp(game, "sub", 3) == 0;
    uint64_t *values = zeroed(count, sizeof *values);
    size_t *option_of = zeroed(2 * count, sizeof *option_of); /* the last heap with each option */

    for (size_t heap = 1; heap < count; heap++) {
        for (size_t take = 0; take <= heap && (take <= code.largest || !bounded); take++) {
            const size_t rest = heap - take;
            if (code.digits[take] & (rest == 0 ? 1 : 2))
                option_of[values[rest]] = heap;
            if (code.digits[take] & 4)
                for (size_t part = 1; 2 * part + least_difference <= rest; part++)
                    option_of[values[part] ^ values[rest - part]] = heap;
        }
        while (option_of[values[heap]] == heap)
            values[heap]++;
    }
    free(option_of);
    free(code.digits);
    return values;
}

/* How many values it takes to prove a period. */
static size_t proof_length(const char *game, size_t largest, size_t preperiod, size_t period)
{
    if (is_octal(game))
        return 2 * (preperiod > 0 ? preperiod : 1) + 2 * period + largest;
    if (strncmp(game, "sub", 3) == 0)
        return preperiod + period + largest;
    return game[0] == 'a' ? preperiod + period + 2 * largest + 1 : SIZE_MAX;
}

naive_period naive_sequence_period(const char *game, const uint64_t *values, size_t count)
{
    const long_code code = read_code(game, count);
    free(code.digits);
    for (size_t period = 1; period < count; period++) {
        const uint64_t saltus = game[0] == 'a' ? values[count - 1] - values[count - 1 - period] : 0;
        size_t preperiod = count - period;
        while (preperiod > 0 && values[preperiod - 1] + saltus == values[preperiod - 1 + period])
            preperiod--;
        if (count >= proof_length(game, code.largest, preperiod, period))
            return (naive_period){(int64_t)preperiod, (int64_t)period, saltus};
    }
    return (naive_period){-1, -1, 0};
}
