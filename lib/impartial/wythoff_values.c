/* Grundy values of Wythoff's game. The moves from a cell lead along its row, its column and its
 * diagonal, so each of these lines keeps the set of values seen on it, and the mex is the first
 * bit that is clear in all three sets.
 *
 * The table is symmetric: only cells (i, j) with i ≤ j are computed, by rising j, and one set
 * serves both row n and column n. Such a cell's value lies between j − 2i and j + i (Landman), so
 * a set can pass from a finished line to a new one after clearing just that window. */
#include "core/memory.h"
#include "core/numbers.h"
#include "impartial/box.h"

#include <string.h>

enum { CELL_WORK = 20 };

typedef struct {
    uint64_t *words;
    size_t first_gap; /* no word before it has a value that the line could still take */
} value_set;

typedef struct {
    uint64_t short_side, long_side;
    size_t short_stride, long_stride;
    uint32_t *values;
    value_set *lines;     /* one for each n up to the short side, and one for all later columns */
    value_set *diagonals; /* a ring: only short side + 1 are in use at a time */
} sweep;

/* Empties a set for a line that starts in column j. */
static void recycle(const sweep *table, value_set *set, uint64_t j)
{
    const uint64_t side = table->short_side;
    const size_t first = (size_t)((j - cbg_min(j, 2 * side)) / 64);
    const size_t last = (size_t)(cbg_min(j + 2 * side, table->long_side + side) / 64);
    memset(set->words + first, 0, (last - first + 1) * sizeof *set->words);
    set->first_gap = first;
}

static void insert(value_set *set, size_t word, uint64_t bit)
{
    set->words[word] |= bit;
    while (set->words[set->first_gap] == UINT64_MAX)
        set->first_gap++;
}

static uint32_t take_mex(value_set *row, value_set *column, value_set *diagonal, uint64_t least)
{
    size_t word = (size_t)cbg_max(cbg_max(row->first_gap, column->first_gap),
                                  cbg_max(diagonal->first_gap, least / 64));
    uint64_t seen = word == least / 64 ? cbg_bit(least % 64) - 1 : 0;
    while ((seen |= row->words[word] | column->words[word] | diagonal->words[word]) == UINT64_MAX) {
        seen = 0;
        word++;
    }
    const uint64_t bit = ~seen & (seen + 1);
    insert(row, word, bit);
    insert(column, word, bit);
    insert(diagonal, word, bit);
    return (uint32_t)(64 * word + cbg_lowest_bit(bit));
}

static cbg_status sweep_column(cbg_job *job, const sweep *table, size_t j)
{
    const size_t side = (size_t)table->short_side;
    value_set *column = &table->lines[cbg_min(j, side + 1)];
    size_t diagonal = j % (side + 1);
    if (j > side) {
        recycle(table, column, j);
        recycle(table, &table->diagonals[diagonal], j);
    }
    for (size_t i = 0; i <= cbg_min(j, side); i++) {
        const uint32_t value =
            take_mex(&table->lines[i], column, &table->diagonals[diagonal], j - cbg_min(j, 2 * i));
        table->values[i * table->short_stride + j * table->long_stride] = value;
        if (j <= side)
            table->values[j * table->short_stride + i * table->long_stride] = value;
        diagonal = diagonal > 0 ? diagonal - 1 : side;
        CBG_TRY(cbg_job_spend(job, CELL_WORK + i / 64));
    }
    return CBG_OK;
}

cbg_status cbg_impartial_wythoff_values(cbg_job *job, const cbg_impartial_component *corner,
                                        uint32_t *values)
{
    const uint64_t x = corner->heaps[0], y = corner->heaps[1];
    const size_t set_count = 2 * (size_t)cbg_min(x, y) + 3;
    const size_t set_words = (size_t)((x + y) / 64 + 2); /* the last stays clear */
    const uint64_t mark = cbg_mark(job);
    value_set *sets = cbg_allocate(job, set_count, sizeof *sets);
    if (sets == NULL)
        return cbg_job_failure(job);
    uint64_t *words = cbg_allocate_zeroed(job, (uint64_t)set_count * set_words, sizeof *words);
    if (words == NULL)
        return cbg_job_failure(job);
    for (size_t i = 0; i < set_count; i++)
        sets[i] = (value_set){.words = words + i * set_words};

    const sweep table = {.short_side = cbg_min(x, y),
                         .long_side = cbg_max(x, y),
                         .short_stride = x <= y ? (size_t)y + 1 : 1,
                         .long_stride = x <= y ? 1 : (size_t)y + 1,
                         .values = values,
                         .lines = sets,
                         .diagonals = sets + cbg_min(x, y) + 2};
    for (size_t j = 0; j <= table.long_side; j++) {
        cbg_job_report(job, "Wythoff columns", j, table.long_side + 1);
        CBG_TRY(sweep_column(job, &table, j));
    }
    cbg_free_since(job, mark);
    return CBG_OK;
}
