/* Every position that play can make of one Chomp board, solved. */
#ifndef CBG_IMPARTIAL_BOARDS_DIRECT_CHOMP_TABLE_H
#define CBG_IMPARTIAL_BOARDS_DIRECT_CHOMP_TABLE_H

#include "impartial/boards/rules/board.h"

/* The lengths of the rows that have a cell. */
typedef struct cbg_chomp_shape {
    uint32_t rows;
    uint16_t lengths[CBG_BOARD_SIZE];
} cbg_chomp_shape;

/* Outcomes take a bit a position and far less time than values, which take a byte or two. */
typedef enum { CBG_CHOMP_VALUES, CBG_CHOMP_OUTCOMES, CBG_CHOMP_MISERE_OUTCOMES } cbg_chomp_content;

typedef struct cbg_chomp_table {
    struct cbg_chomp_table *next; /* for its owner */
    cbg_chomp_content content;
    cbg_chomp_shape largest;
    bool is_wide; /* its values need two bytes */
    void *entries;

    /* What a row of each length adds to the rank, from `weights + starts[row]`. */
    uint32_t starts[CBG_BOARD_SIZE];
    uint64_t weights[];
} cbg_chomp_table;

/* How many positions fit in a shape, the empty one included. It saturates. */
uint64_t cbg_impartial_chomp_count(const cbg_chomp_shape *shape);

/* A table of the job. After a failure nothing of it is left. */
cbg_status cbg_impartial_chomp_table_new(cbg_job *job, const cbg_chomp_shape *largest,
                                         cbg_chomp_content content, cbg_chomp_table **table);
void cbg_impartial_chomp_table_free(cbg_job *job, cbg_chomp_table *table);

bool cbg_impartial_chomp_fits(const cbg_chomp_shape *shape, const cbg_chomp_shape *largest);

/* The value of a shape that fits; in a table of outcomes, 1 if it is won and 0 if it is lost. */
uint32_t cbg_impartial_chomp_read(const cbg_chomp_table *table, const cbg_chomp_shape *shape);

#endif
