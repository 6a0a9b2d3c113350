/* Reference answers from tests/data. A missing file or column ends the program with a message. */
#ifndef TESTS_TABLE_H
#define TESTS_TABLE_H

#include <stddef.h>
#include <stdint.h>

/* A file of tab-separated cells under a header row. */
typedef struct {
    size_t rows; /* without the header; never 0 */
    size_t columns;
    char *text;
    char **cells;
} data_table;

/* The whole of tests/data/<name>, with a NUL added. Free it with free(). */
char *data_file(const char *name, size_t *length);

data_table table_load(const char *name);
void table_free(data_table *table);

const char *table_text(const data_table *table, size_t row, const char *column);
uint64_t table_number(const data_table *table, size_t row, const char *column);

#endif
