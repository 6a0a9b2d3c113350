/* It does not use Check, so that the benchmarks can read the same files. */
#include "support/table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static _Noreturn void give_up(const char *problem, const char *name)
{
    fprintf(stderr, "test data: %s: %s\n", problem, name);
    abort();
}

char *data_file(const char *name, size_t *length)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", TEST_DATA, name);
    FILE *file = fopen(path, "rb");
    if (file == NULL || fseek(file, 0, SEEK_END) != 0)
        give_up("cannot open", path);
    *length = (size_t)ftell(file);
    rewind(file);
    char *text = malloc(*length + 1);
    if (text == NULL || fread(text, 1, *length, file) != *length)
        give_up("cannot read", path);
    fclose(file);
    text[*length] = '\0';
    return text;
}

data_table table_load(const char *name)
{
    size_t length, cells = 0, lines = 0;
    data_table table = {.text = data_file(name, &length)};
    table.cells = calloc(length + 1, sizeof *table.cells);
    if (table.cells == NULL)
        give_up("out of memory", name);

    for (char *cell = table.text; *cell != '\0';) {
        char *end = cell + strcspn(cell, "\t\n");
        if (*end == '\0')
            give_up("no final newline", name);
        table.cells[cells++] = cell;
        if (*end == '\n' && lines++ == 0)
            table.columns = cells;
        *end = '\0';
        cell = end + 1;
    }
    if (lines < 2 || cells != lines * table.columns)
        give_up("empty or ragged", name);
    table.rows = lines - 1;
    return table;
}

void table_free(data_table *table)
{
    free(table->cells);
    free(table->text);
}

const char *table_text(const data_table *table, size_t row, const char *column)
{
    for (size_t i = 0; i < table->columns && row < table->rows; i++)
        if (strcmp(table->cells[i], column) == 0)
            return table->cells[(row + 1) * table->columns + i];
    give_up("no such cell", column);
}

uint64_t table_number(const data_table *table, size_t row, const char *column)
{
    const char *text = table_text(table, row, column);
    char *end;
    const uint64_t number = strtoull(text, &end, 10);
    if (end == text || *end != '\0')
        give_up("not a number", text);
    return number;
}
