/** @file
 * The theory of misère play in impartial games: quotients and genus symbols.
 *
 * To solve a position, cbg_impartial_solve() is enough: it builds the quotient that it needs. This
 * header is for looking at the structure behind its answers.
 *
 * Two sums of heaps are in one *class* if no third sum, added to both, gives them different
 * outcomes. The classes form a commutative monoid, the *misère quotient* of Plambeck and Siegel. A
 * sum is losing exactly when the product of its heaps' classes is a losing class. The *partial*
 * quotient up to a heap allows any number of heaps, but none larger than that.
 */
#ifndef COMBGAMES_IMPARTIAL_MISERE_H
#define COMBGAMES_IMPARTIAL_MISERE_H

#include "impartial.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Limits. */
enum {
    CBG_IMPARTIAL_MAX_QUOTIENT_ORDER = 1 << 14 /**< Classes in a quotient. */
};

/** A verified misère quotient of one game. Classes count from 0, which is the identity. */
typedef struct cbg_impartial_quotient cbg_impartial_quotient;

/** Finds the quotient of a one-heap game up to heap `last`, stopping early if it proves a period.
 *
 * Subtraction, octal and hexadecimal games can have a proved period; the quotient is then that of
 * all heaps. A partial quotient may be infinite, so the search for one can give up, with
 * #CBG_TOO_LARGE. That does not prove it infinite. Free the result with
 * cbg_impartial_quotient_free().
 *
 * *Anytime*: under a limit status it gives the last quotient that was verified, which must still be
 * freed, or NULL if there is none.
 */
cbg_status cbg_impartial_quotient_new(cbg_context *context, const cbg_impartial_rules *rules,
                                      uint64_t last, cbg_impartial_quotient **quotient);

/** Frees a quotient. */
void cbg_impartial_quotient_free(cbg_impartial_quotient *quotient);

/** How many classes there are. */
uint32_t cbg_impartial_quotient_order(const cbg_impartial_quotient *quotient);

/** The largest heap whose class is known: 2^64 − 1 if there is a period. */
uint64_t cbg_impartial_quotient_last(const cbg_impartial_quotient *quotient);

/** The least period of the heaps' classes, or #CBG_NONE if none is proved. */
int64_t cbg_impartial_quotient_period(const cbg_impartial_quotient *quotient);

/** The least heap from which the period holds, or #CBG_NONE if none is proved. */
int64_t cbg_impartial_quotient_preperiod(const cbg_impartial_quotient *quotient);

/** The classes of `count` known heaps from `first`: the *pretending function*. */
cbg_status cbg_impartial_quotient_classes(cbg_context *context,
                                          const cbg_impartial_quotient *quotient, uint64_t first,
                                          size_t count, uint32_t *classes);

/** The product of `count` classes: the class of the sum. */
cbg_status cbg_impartial_quotient_product(cbg_context *context,
                                          const cbg_impartial_quotient *quotient,
                                          const uint32_t *classes, size_t count, uint32_t *product);

/** Lists the losing classes, the *P-portion*, in increasing order. */
cbg_status cbg_impartial_quotient_losing(cbg_context *context,
                                         const cbg_impartial_quotient *quotient, uint32_t *classes,
                                         size_t capacity, size_t *count);

/** Writes a class as a word in the generators, such as `ab^2`. The identity is `1`.
 *
 * The generators are `a`, `b` and so on, then `a'`: the classes of those heaps that no sum of
 * smaller heaps matches.
 */
cbg_status cbg_impartial_quotient_format_class(cbg_context *context,
                                               const cbg_impartial_quotient *quotient,
                                               uint32_t class_id, char *buffer, size_t capacity,
                                               size_t *count);

/** Writes the generators and relations of the monoid, such as `<a, b | a^2 = 1, b^3 = b>`.
 *
 * Replacing left sides by right sides takes any word to the one that names its class.
 */
cbg_status cbg_impartial_quotient_format(cbg_context *context,
                                         const cbg_impartial_quotient *quotient, char *buffer,
                                         size_t capacity, size_t *count);

/** Finds Conway's genus of a position: its Grundy value in normal play, and a list of exponents.
 *
 * Exponent k is the misère Grundy value of the position plus k Nim heaps of 2, which is the one Nim
 * heap that makes that sum losing. The list is the shortest whose last two go on alternating: a
 * Kayles heap of 5 has the genus 4^146. It is seldom longer than ten.
 *
 * Positions of equal genus need not be equivalent. The call costs what a quotient with Nim does, or
 * else a search of every position that can follow.
 */
cbg_status cbg_impartial_genus(cbg_context *context, const cbg_impartial_component *position,
                               size_t size, uint64_t *grundy, uint64_t *exponents, size_t capacity,
                               size_t *count);

#ifdef __cplusplus
}
#endif

#endif
