/* A game played on one heap, as plain data. The arrays belong to whoever made the rule. */
#ifndef CBG_IMPARTIAL_HEAP_RULE_H
#define CBG_IMPARTIAL_HEAP_RULE_H

#include <stdint.h>

typedef enum {
    CBG_HEAP_SUBTRACTION, /* take one of `amounts` */
    CBG_HEAP_ALL_BUT,     /* take any positive number that is not among `amounts` */
    CBG_HEAP_SQUARES,     /* take a positive square */
    CBG_HEAP_OCTAL,       /* take k, and leave what digits[k] allows */
    CBG_HEAP_GRUNDY       /* split the heap into two unequal ones */
} cbg_heap_kind;

/* The bits of an octal digit: what may remain of the heap. The heaps left are never empty. */
enum { CBG_LEAVE_NONE = 1, CBG_LEAVE_ONE = 2, CBG_LEAVE_TWO = 4 };

/* The most digits after the point of an octal code, and the most amounts in a set. */
enum { CBG_HEAP_MAX_DIGITS = 255, CBG_HEAP_MAX_AMOUNTS = 1 << 20 };

typedef struct cbg_heap_rule {
    cbg_heap_kind kind;
    uint32_t count;          /* of amounts, maybe 0; or of digits, digits[0] included */
    const uint64_t *amounts; /* positive and strictly increasing */
    const uint8_t *digits;   /* digits[0] stands before the point, and is 0 or CBG_LEAVE_TWO */
} cbg_heap_rule;

#endif
