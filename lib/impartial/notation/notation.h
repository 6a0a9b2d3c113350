/* The pieces of notation that rule sets, positions and moves share. */
#ifndef CBG_IMPARTIAL_NOTATION_H
#define CBG_IMPARTIAL_NOTATION_H

#include "core/text/output.h"
#include "core/text/scanner.h"
#include "impartial/rules.h"

/* Steps over a mark and the blanks round it, if that comes next. */
bool cbg_impartial_scan_mark(cbg_scanner *scanner, const char *mark);

/* Rough nanoseconds to read or write a number. */
enum { CBG_NUMBER_WORK = 50 };

/* All zero is empty. It grows in the job's memory. */
typedef struct cbg_number_list {
    uint64_t *numbers;
    size_t count, capacity;
    bool is_borrowed;
} cbg_number_list;

/* An empty list that allocates nothing until it outgrows the caller's array. */
static inline cbg_number_list cbg_number_list_in(uint64_t *room, size_t capacity)
{
    return (cbg_number_list){.numbers = room, .capacity = capacity, .is_borrowed = true};
}

cbg_status cbg_impartial_append_number(cbg_job *job, cbg_number_list *list, uint64_t number);

/* Adds to the list a number, or a range such as 1-5. `what` is for a message. */
cbg_status cbg_impartial_scan_range(cbg_job *job, cbg_scanner *scanner, const char *what,
                                    cbg_number_list *list);

/* Adds to the list some numbers with commas between them. `what` is for a message. */
cbg_status cbg_impartial_scan_numbers(cbg_job *job, cbg_scanner *scanner, const char *what,
                                      cbg_number_list *list);

/* Reads numbers and ranges, such as 1-3,7, as a one-heap rule set of the job. */
cbg_status cbg_impartial_scan_amounts(cbg_job *job, cbg_scanner *scanner, const cbg_family *family,
                                      cbg_impartial_rules **rules);

/* Writes a rule set that lists numbers or vectors. */
cbg_status cbg_impartial_write_vectors(cbg_job *job, cbg_writer *writer,
                                       const cbg_impartial_rules *rules);

/* Writes "1, 2 or 3". Only the first CBG_MOST_CHOICES are read and shown. */
enum { CBG_MOST_CHOICES = 10 };
void cbg_impartial_write_choices(cbg_writer *writer, const uint64_t *numbers, size_t count);

/* Reads a rule set of the job, and stops after it. Of a board only the name is read, and `rules` is
 * NULL, since the rest follows the '@'. */
cbg_status cbg_impartial_scan_rules(cbg_job *job, cbg_scanner *scanner, const cbg_family **family,
                                    cbg_impartial_rules **rules);

cbg_status cbg_impartial_write_rules(cbg_job *job, cbg_writer *writer,
                                     const cbg_impartial_rules *rules);

/* Numbers with commas between them. */
void cbg_impartial_write_heaps(cbg_writer *writer, const uint64_t *heaps, size_t count);

/* The heaps of all the parts, with commas between them, or "nothing". */
void cbg_impartial_write_parts(cbg_writer *writer, cbg_parts parts, uint32_t width);

/* Parts as in a sentence: "1, 2 and 3", or "(1,2) and (3,4)". */
void cbg_impartial_write_part_list(cbg_writer *writer, cbg_parts parts, uint32_t width);

/* A move in words. It need not be legal, but it takes no more than there is. */
void cbg_impartial_describe(cbg_writer *writer, const cbg_impartial_component *component,
                            cbg_parts parts);

/* The heaps of one component, for a message. */
typedef struct cbg_heaps_text {
    char text[MAX_HEAPS * sizeof "18446744073709551615"];
} cbg_heaps_text;
cbg_heaps_text cbg_impartial_spell_heaps(const uint64_t *heaps, uint32_t count);

#endif
