/* Chomp never splits and its values are large, so pruning a search gains little. Instead the shapes
 * are ranked in dictionary order, in which every bite leads to a lower rank, and solved in turn.
 *
 * A value is the least that no bite leaves. Outcomes are sieved: the first shape that is not marked
 * as won is lost, and it marks every shape that can be bitten down to it. Few shapes are lost, so
 * the sieve visits each shape about once, where a value takes a step for each cell. */
#include "impartial/boards/direct/chomp_table.h"

#include "core/memory.h"

/* Rough nanoseconds. */
enum { BITE_WORK = 2, MARK_WORK = 6 };

/* The shapes that agree above this row and are shorter in it, for each length up to the row's own
 * plus 1. `below` is that for the next row, or NULL. */
static void weigh_row(const cbg_chomp_shape *largest, uint32_t row, const uint64_t *below,
                      uint64_t *weights)
{
    weights[0] = 0;
    for (uint32_t length = 0; length <= largest->lengths[row]; length++) {
        const uint64_t shapes =
            below != NULL ? below[cbg_min(length, largest->lengths[row + 1]) + 1] : 1;
        weights[length + 1] = cbg_saturating_add(weights[length], shapes);
    }
}

uint64_t cbg_impartial_chomp_count(const cbg_chomp_shape *shape)
{
    uint64_t weights[2][CBG_BOARD_SIZE + 1] = {{0}};
    for (uint32_t row = shape->rows; row-- > 0;)
        weigh_row(shape, row, row + 1 < shape->rows ? weights[(row + 1) % 2] : NULL,
                  weights[row % 2]);
    return weights[0][shape->lengths[0] + 1];
}

static const uint64_t *weights_of(const cbg_chomp_table *table, uint32_t row)
{
    return table->weights + table->starts[row];
}

/* Steps rows `first` to `last` to the next lengths in dictionary order that are at least `least`,
 * and keeps the rank in step. False after the last. */
CBG_INLINE bool step_rows(const cbg_chomp_table *table, uint16_t *lengths, uint32_t first,
                          uint32_t last, uint16_t least, uint64_t *rank)
{
    for (uint32_t row = last + 1; row-- > first;) {
        const uint64_t *weights = weights_of(table, row);
        const bool grows = lengths[row] < table->largest.lengths[row] &&
                           (row == 0 || lengths[row] < lengths[row - 1]);
        const uint16_t length = grows ? lengths[row] + 1 : least;
        *rank += weights[length] - weights[lengths[row]];
        lengths[row] = length;
        if (grows)
            return true;
    }
    return false;
}

/* A bite in column c cuts its row and those below to c cells. Going up the rows, `bitten[c]` is the
 * rank after that bite, and each row changes it by its own weights alone. A value v is seen when
 * `seen[v]` holds this rank. The empty shape has the value `cells`, which is never the least. */
CBG_INLINE cbg_status fill_values(cbg_job *job, const cbg_chomp_table *table, uint64_t count,
                                  uint32_t cells, uint64_t *seen, bool is_wide)
{
    uint8_t *narrow = table->entries;
    uint16_t *wide = table->entries;
    uint16_t lengths[CBG_BOARD_SIZE] = {0};
    uint64_t bitten[CBG_BOARD_SIZE];
    const uint32_t last_row = table->largest.rows - 1;
    uint32_t value = cells;
    for (uint64_t rank = 0;;) {
        if (is_wide)
            wide[rank] = (uint16_t)value;
        else
            narrow[rank] = (uint8_t)value;
        if (!step_rows(table, lengths, 0, last_row, 0, &rank))
            return CBG_OK;
        uint32_t started = 0;
        for (uint32_t row = last_row + 1; row-- > 0;) {
            const uint64_t *weights = weights_of(table, row);
            const uint32_t length = lengths[row];
            const uint64_t own = weights[length];
            for (; started < length; started++)
                bitten[started] = rank;
            for (uint32_t column = 0; column < length; column++) {
                const uint64_t after = bitten[column] += weights[column] - own;
                seen[is_wide ? wide[after] : narrow[after]] = rank;
            }
        }
        for (value = 0; seen[value] == rank;)
            value++;
        cbg_job_report(job, "positions", rank, count);
        CBG_TRY(cbg_job_spend(job, BITE_WORK * (uint64_t)cells));
    }
}

static void mark_won(uint64_t *won, uint64_t rank)
{
    won[rank / 64] |= cbg_bit(rank % 64);
}

/* A bite leaves a run of rows of equal length, and they may have been any longer before it. */
static cbg_status mark_predecessors(cbg_job *job, const cbg_chomp_table *table, uint64_t lost)
{
    const uint32_t rows = table->largest.rows;
    uint16_t lengths[CBG_BOARD_SIZE];
    uint64_t rest = lost;
    for (uint32_t row = 0, length = table->largest.lengths[0]; row < rows; row++) {
        length = (uint32_t)cbg_min(length, table->largest.lengths[row]);
        while (weights_of(table, row)[length] > rest)
            length--;
        rest -= weights_of(table, row)[length];
        lengths[row] = (uint16_t)length;
    }
    for (uint32_t first = 0, last = 0; first < rows; first = ++last) {
        const uint16_t length = lengths[first];
        while (last + 1 < rows && lengths[last + 1] == length)
            last++;
        for (uint64_t rank = lost; step_rows(table, lengths, first, last, length, &rank);) {
            mark_won(table->entries, rank);
            CBG_TRY(cbg_job_spend(job, MARK_WORK));
        }
    }
    return cbg_job_spend(job, BITE_WORK * (uint64_t)(rows + table->largest.lengths[0]));
}

/* Rank 1 is the poisoned cell alone, where there is no move. */
static cbg_status sieve(cbg_job *job, const cbg_chomp_table *table, uint64_t count)
{
    uint64_t *won = table->entries;
    CBG_TRY(cbg_fill(job, won, 0, (size_t)cbg_words_for(count) * sizeof *won));
    if (table->content == CBG_CHOMP_MISERE_OUTCOMES)
        mark_won(won, 1);
    for (uint64_t rank = 1; rank < count; rank++) {
        const uint64_t unmarked = ~won[rank / 64] >> rank % 64;
        if (unmarked == 0) {
            rank |= 63;
            CBG_TRY(cbg_job_spend(job, 1));
            continue;
        }
        rank += cbg_lowest_bit(unmarked);
        cbg_job_report(job, "positions", rank, count);
        if (rank < count)
            CBG_TRY(mark_predecessors(job, table, rank));
    }
    return CBG_OK;
}

static cbg_status make_table(cbg_job *job, const cbg_chomp_shape *largest,
                             cbg_chomp_content content, cbg_chomp_table **made)
{
    uint32_t cells = 0;
    for (uint32_t row = 0; row < largest->rows; row++)
        cells += largest->lengths[row];
    /* A shape of 2^16 cells has more positions than any memory, so two bytes always do. */
    const bool is_wide = cells > UINT8_MAX, has_values = content == CBG_CHOMP_VALUES;
    const uint64_t count = cbg_impartial_chomp_count(largest);
    const uint64_t bytes = count == UINT64_MAX ? count
                           : has_values        ? cbg_saturating_multiply(count, is_wide ? 2 : 1)
                                               : 8 * cbg_words_for(count);
    CBG_TRY(cbg_require_memory(job, bytes, "the %s of this chomp board",
                               has_values ? "Grundy value" : "outcome"));
    cbg_chomp_table *table = cbg_allocate(
        job, sizeof *table + (cells + 2 * (uint64_t)largest->rows) * sizeof *table->weights, 1);
    void *entries = table != NULL ? cbg_allocate(job, bytes, 1) : NULL;
    if (entries == NULL)
        return cbg_job_failure(job);
    *table = (cbg_chomp_table){
        .content = content, .largest = *largest, .is_wide = is_wide, .entries = entries};
    for (uint32_t row = largest->rows, start = 0; row-- > 0; start += largest->lengths[row] + 2u) {
        table->starts[row] = start;
        weigh_row(largest, row, row + 1 < largest->rows ? weights_of(table, row + 1) : NULL,
                  table->weights + start);
    }
    *made = table;
    if (!has_values)
        return sieve(job, table, count);
    uint64_t *seen = cbg_allocate_zeroed(job, cells + 1, sizeof *seen);
    if (seen == NULL)
        return cbg_job_failure(job);
    CBG_TRY(is_wide ? fill_values(job, table, count, cells, seen, true)
                    : fill_values(job, table, count, cells, seen, false));
    cbg_free(job, seen);
    return CBG_OK;
}

cbg_status cbg_impartial_chomp_table_new(cbg_job *job, const cbg_chomp_shape *largest,
                                         cbg_chomp_content content, cbg_chomp_table **table)
{
    const uint64_t mark = cbg_mark(job);
    const cbg_status status = make_table(job, largest, content, table);
    if (status != CBG_OK)
        cbg_free_since(job, mark);
    return status;
}

void cbg_impartial_chomp_table_free(cbg_job *job, cbg_chomp_table *table)
{
    cbg_free(job, table->entries);
    cbg_free(job, table);
}

bool cbg_impartial_chomp_fits(const cbg_chomp_shape *shape, const cbg_chomp_shape *largest)
{
    if (shape->rows > largest->rows)
        return false;
    for (uint32_t row = 0; row < shape->rows; row++)
        if (shape->lengths[row] > largest->lengths[row])
            return false;
    return true;
}

uint32_t cbg_impartial_chomp_read(const cbg_chomp_table *table, const cbg_chomp_shape *shape)
{
    uint64_t rank = 0;
    for (uint32_t row = 0; row < shape->rows; row++)
        rank += weights_of(table, row)[shape->lengths[row]];
    if (table->content != CBG_CHOMP_VALUES)
        return ((const uint64_t *)table->entries)[rank / 64] >> rank % 64 & 1;
    return table->is_wide ? ((const uint16_t *)table->entries)[rank]
                          : ((const uint8_t *)table->entries)[rank];
}
