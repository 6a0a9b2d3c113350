/* Choosing the way to solve a Chomp board. The solver keeps its tables, and a table serves every
 * shape that fits in its own, so the rest of a game is read from the first. */
#include "impartial/boards/games/chomp.h"

#include "impartial/boards/direct/chomp_table.h"
#include "impartial/bouton.h"

static void trim(cbg_chomp_shape *shape)
{
    while (shape->rows > 1 && shape->lengths[shape->rows - 1] == 0)
        shape->rows--;
}

static void shape_of(cbg_board board, cbg_chomp_shape *shape)
{
    shape->rows = cbg_layout_of(board.rules)->rows;
    cbg_impartial_chomp_rows(board, shape->lengths);
    trim(shape);
}

static uint32_t count_cells(const cbg_chomp_shape *shape)
{
    uint32_t cells = 0;
    for (uint32_t row = 0; row < shape->rows; row++)
        cells += shape->lengths[row];
    return cells;
}

uint32_t cbg_impartial_chomp_cells(cbg_board board)
{
    cbg_chomp_shape shape;
    shape_of(board, &shape);
    return count_cells(&shape);
}

/* Without cell b2, the top row and the first column are two Nim heaps. */
static bool is_nim(const cbg_chomp_shape *shape)
{
    return shape->rows == 1 || shape->lengths[1] == 1;
}

uint64_t cbg_impartial_chomp_positions(cbg_board board)
{
    cbg_chomp_shape shape;
    shape_of(board, &shape);
    return cbg_impartial_chomp_count(&shape);
}

/* Whether a table can answer where this content is needed. */
static bool serves(cbg_chomp_content held, cbg_chomp_content needed)
{
    return held == needed || (held == CBG_CHOMP_VALUES && needed == CBG_CHOMP_OUTCOMES);
}

static cbg_status read_table(cbg_impartial_solver *solver, const cbg_chomp_shape *shape,
                             cbg_chomp_content content, uint64_t *value)
{
    cbg_job *job = solver->search.job;
    cbg_chomp_table *table = solver->chomp_tables;
    for (; table != NULL; table = table->next) {
        CBG_TRY(cbg_job_spend(job, 10 + shape->rows));
        if (serves(table->content, content) && cbg_impartial_chomp_fits(shape, &table->largest))
            break;
    }
    if (table == NULL) {
        /* The tables that the new one makes needless go first, to leave it their memory. */
        for (cbg_chomp_table **link = &solver->chomp_tables; (table = *link) != NULL;) {
            if (serves(content, table->content) &&
                cbg_impartial_chomp_fits(&table->largest, shape)) {
                *link = table->next;
                cbg_impartial_chomp_table_free(job, table);
            } else {
                link = &table->next;
            }
        }
        CBG_TRY(cbg_impartial_chomp_table_new(job, shape, content, &table));
        table->next = solver->chomp_tables;
        solver->chomp_tables = table;
    }
    *value = cbg_impartial_chomp_read(table, shape);
    return CBG_OK;
}

cbg_status cbg_impartial_chomp_value(cbg_impartial_solver *solver, cbg_board board, uint64_t *value)
{
    cbg_chomp_shape shape;
    shape_of(board, &shape);
    if (!is_nim(&shape))
        return read_table(solver, &shape, CBG_CHOMP_VALUES, value);
    *value = (shape.lengths[0] - 1u) ^ (shape.rows - 1);
    return CBG_OK;
}

cbg_status cbg_impartial_chomp_wins(cbg_impartial_solver *solver, cbg_board board, bool *wins)
{
    cbg_chomp_shape shape;
    shape_of(board, &shape);
    cbg_nim_tally arms = {.misere = solver->search.misere};
    cbg_nim_add(&arms, shape.lengths[0] - 1u);
    cbg_nim_add(&arms, shape.rows - 1);
    /* Eating b2 leaves just the arms, which wins at once on a square of any size. */
    if (is_nim(&shape) || !cbg_nim_wins(&arms)) {
        *wins = !is_nim(&shape) || cbg_nim_wins(&arms);
        return CBG_OK;
    }
    uint64_t entry;
    CBG_TRY(read_table(solver, &shape, arms.misere ? CBG_CHOMP_MISERE_OUTCOMES : CBG_CHOMP_OUTCOMES,
                       &entry));
    *wins = entry != 0;
    return CBG_OK;
}

/* The key of a part is its rows' lengths, in the machine's own byte order. */
static cbg_status add_shape(cbg_part_search *search, const cbg_chomp_shape *shape)
{
    if (is_nim(shape)) {
        CBG_TRY(cbg_option_add_nim(search, shape->lengths[0] - 1u));
        return cbg_option_add_nim(search, shape->rows - 1);
    }
    uint8_t key[1 + sizeof shape->lengths];
    key[0] = CBG_TAG_CHOMP;
    memcpy(key + 1, shape->lengths, shape->rows * sizeof *shape->lengths);
    return cbg_impartial_option_add_bytes(search, key, 1 + shape->rows * sizeof *shape->lengths,
                                          count_cells(shape));
}

cbg_status cbg_impartial_chomp_add(cbg_impartial_solver *solver, cbg_board board)
{
    cbg_chomp_shape shape;
    shape_of(board, &shape);
    return add_shape(&solver->search, &shape);
}

cbg_status cbg_impartial_chomp_expand(cbg_impartial_solver *solver, const cbg_entry *part)
{
    cbg_chomp_shape before, after;
    before.rows = part->length / 2u;
    memcpy(before.lengths, part->bytes + 1, part->length - 1u);
    for (uint32_t row = 0; row < before.rows; row++) {
        for (uint32_t column = row == 0; column < before.lengths[row]; column++) {
            after.rows = before.rows;
            for (uint32_t other = 0; other < before.rows; other++)
                after.lengths[other] =
                    (uint16_t)cbg_min(before.lengths[other], other < row ? UINT16_MAX : column);
            trim(&after);
            CBG_TRY(cbg_option_begin(&solver->search));
            CBG_TRY(add_shape(&solver->search, &after));
        }
    }
    return CBG_OK;
}
