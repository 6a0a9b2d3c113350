/* The test of Plambeck and Siegel. Call a sum losing if its class is. By induction that is its true
 * outcome, provided that no move joins two losing sums, and that every other sum has a move to a
 * losing one or no move at all.
 *
 * The first is a fact about each heap and its options. For the second, a sum matters only through
 * its class and the set of its options' classes, and a larger set can only help it. So it suffices
 * to keep, for each class, the sums whose sets are minimal. There are finitely many. */
#include "impartial/misere/quotient/verify.h"

#include "core/memory.h"
#include "core/numbers.h"
#include "core/random.h"

#include <string.h>

static bool intersect(const uint64_t *a, const uint64_t *b, size_t words)
{
    for (size_t i = 0; i < words; i++)
        if (a[i] & b[i])
            return true;
    return false;
}

static bool includes(const uint64_t *whole, const uint64_t *part, size_t words)
{
    for (size_t i = 0; i < words; i++)
        if (part[i] & ~whole[i])
            return false;
    return true;
}

static uint64_t *partners_of(const cbg_verifier *verifier, size_t x)
{
    return verifier->partners + x * verifier->words;
}

static uint64_t *options_of(const cbg_verifier *verifier, size_t sum)
{
    return verifier->kept_options + sum * verifier->words;
}

/* Whether multiplying by two generators gives the same in either order. */
static bool commute(const cbg_monoid *monoid, uint32_t a, uint32_t b)
{
    const uint16_t *times_a = cbg_monoid_row(monoid, a), *times_b = cbg_monoid_row(monoid, b);
    for (uint32_t x = 0; x < monoid->order; x++)
        if (times_a[times_b[x]] != times_b[times_a[x]])
            return false;
    return true;
}

/* If the generators' rows commute as maps, and every other row is the composition that its word
 * spells, then the product is commutative and associative. */
static cbg_status check_product(const cbg_verifier *verifier, cbg_word *words, bool *valid)
{
    const cbg_monoid *monoid = verifier->monoid;
    *valid = cbg_impartial_monoid_words(monoid, words);
    for (uint32_t y = 0; *valid && y < monoid->order; y++)
        *valid = cbg_monoid_product(monoid, CBG_IDENTITY, y) == y;
    for (uint32_t x = 1; *valid && x < monoid->order; x++) {
        const uint16_t *row = cbg_monoid_row(monoid, x);
        const uint16_t *prefix = cbg_monoid_row(monoid, words[x].prefix);
        const uint16_t *factor = cbg_monoid_row(monoid, words[x].factor);
        unsigned differences = 0;
        for (uint32_t y = 0; y < monoid->order; y++)
            differences |= row[y] ^ factor[prefix[y]];
        *valid = differences == 0;
        for (uint32_t other = 1; *valid && words[x].factor == x && other < x; other++)
            *valid = words[other].factor != other || commute(monoid, x, other);
        CBG_TRY(cbg_budget_spend(verifier->budget, monoid->order));
    }
    return CBG_OK;
}

/* Also checks that the entries are classes, before anything else uses them as indices. */
static cbg_status find_partners(const cbg_verifier *verifier, bool *valid)
{
    const cbg_monoid *monoid = verifier->monoid;
    *valid = false;
    for (uint32_t x = 0; x < monoid->order; x++) {
        const uint16_t *row = cbg_monoid_row(monoid, x);
        for (uint32_t first = 0; first < monoid->order; first += 64) {
            uint64_t losing = 0;
            for (uint32_t y = (uint32_t)cbg_min(first + 64, monoid->order); y-- > first;) {
                if (row[y] >= monoid->order)
                    return CBG_OK;
                losing = 2 * losing + cbg_monoid_loses(monoid, row[y]);
            }
            partners_of(verifier, x)[first / 64] = losing;
        }
        CBG_TRY(cbg_budget_spend(verifier->budget, monoid->order));
    }
    *valid = true;
    return CBG_OK;
}

static cbg_status check_distinct(const cbg_verifier *verifier, uint32_t *hashes, bool *valid)
{
    for (uint32_t x = 0; *valid && x < verifier->monoid->order; x++) {
        const uint64_t *partners = partners_of(verifier, x);
        uint64_t hash = 0;
        for (size_t i = 0; i < verifier->words; i++)
            hash = cbg_mix(hash + partners[i] + 1);
        hashes[x] = (uint32_t)hash;
        for (uint32_t y = 0; y < x; y++)
            if (hashes[y] == hashes[x] &&
                memcmp(partners, partners_of(verifier, y), verifier->words * sizeof hash) == 0)
                *valid = false;
        CBG_TRY(cbg_budget_spend(verifier->budget, x + 4 * verifier->words));
    }
    return CBG_OK;
}

/* Makes room for one more kept sum, and empties its options. */
static cbg_status reserve_sum(cbg_verifier *verifier)
{
    cbg_job *job = verifier->budget->job;
    const uint64_t count = verifier->kept_count + 1;
    verifier->kept =
        cbg_grow(job, verifier->kept, &verifier->kept_capacity, count, sizeof *verifier->kept);
    verifier->kept_options = cbg_grow(job, verifier->kept_options, &verifier->option_capacity,
                                      count * verifier->words, sizeof *verifier->kept_options);
    if (verifier->kept == NULL || verifier->kept_options == NULL)
        return cbg_job_failure(job);
    memset(options_of(verifier, verifier->kept_count), 0, verifier->words * sizeof(uint64_t));
    return CBG_OK;
}

cbg_status cbg_impartial_verify_table(cbg_verifier *verifier, const cbg_monoid *monoid, bool *valid)
{
    cbg_job *job = verifier->budget->job;
    const uint32_t order = monoid->order;
    cbg_impartial_verifier_free(verifier);
    verifier->monoid = monoid;
    verifier->words = (size_t)cbg_words_for(order);
    verifier->partners =
        cbg_allocate(job, (order + 1) * (uint64_t)verifier->words, sizeof *verifier->partners);
    verifier->first_kept = cbg_allocate(job, order, sizeof *verifier->first_kept);
    cbg_word *words = cbg_allocate(job, order, sizeof *words);
    if (verifier->partners == NULL || verifier->first_kept == NULL || words == NULL)
        return cbg_job_failure(job);

    cbg_status status = find_partners(verifier, valid);
    if (status == CBG_OK && *valid)
        status = check_product(verifier, words, valid);
    cbg_free(job, words);
    CBG_TRY(status);
    CBG_TRY(check_distinct(verifier, verifier->first_kept, valid));
    *valid = *valid && !cbg_monoid_loses(monoid, CBG_IDENTITY);

    memset(verifier->first_kept, 0, order * sizeof *verifier->first_kept);
    CBG_TRY(reserve_sum(verifier));
    verifier->kept[verifier->kept_count++] = (cbg_kept_sum){.class_id = CBG_IDENTITY};
    return CBG_OK;
}

/* The classes beside which some option makes a losing sum. Beside them, the heap must not. */
static cbg_status find_won(const cbg_verifier *verifier, const uint64_t *options, uint64_t **won,
                           size_t *option_count)
{
    *won = partners_of(verifier, verifier->monoid->order);
    *option_count = 0;
    memset(*won, 0, verifier->words * sizeof **won);
    for (size_t word = 0; word < verifier->words; word++) {
        for (uint64_t bits = options[word]; bits != 0; bits &= bits - 1, ++*option_count) {
            const uint64_t *partners = partners_of(verifier, 64 * word + cbg_lowest_bit(bits));
            for (size_t i = 0; i < verifier->words; i++)
                (*won)[i] |= partners[i];
        }
    }
    return cbg_budget_spend(verifier->budget, (*option_count + 8) * verifier->words);
}

/* The smallest kept sum of a class that has no more scarce heaps, and no option classes but these
 * unless that is NULL. CBG_EMPTY_SUM if there is none. */
static uint32_t sum_within(const cbg_verifier *verifier, uint32_t class_id, uint32_t scarce,
                           const uint64_t *options)
{
    uint32_t best = CBG_EMPTY_SUM;
    for (uint32_t sum = verifier->first_kept[class_id]; sum != CBG_EMPTY_SUM;
         sum = verifier->kept[sum].next)
        if (verifier->kept[sum].scarce <= scarce &&
            (options == NULL || includes(options, options_of(verifier, sum), verifier->words)) &&
            (best == CBG_EMPTY_SUM || verifier->kept[sum].size <= verifier->kept[best].size))
            best = sum;
    return best;
}

/* Adds to a set the products of one class with those of another set. Gives how many those are. */
static size_t add_products(const cbg_verifier *verifier, uint32_t x, const uint64_t *classes,
                           uint64_t *products)
{
    const uint16_t *row = cbg_monoid_row(verifier->monoid, x);
    size_t count = 0;
    for (size_t word = 0; word < verifier->words; word++)
        for (uint64_t bits = classes[word]; bits != 0; bits &= bits - 1, count++)
            cbg_set_bit(products, row[64 * word + cbg_lowest_bit(bits)]);
    return count;
}

/* Keeps the sum whose options have just been written, in place of those that it outdoes. */
static void keep(cbg_verifier *verifier, cbg_kept_sum sum)
{
    const uint32_t added = (uint32_t)verifier->kept_count++;
    uint32_t *link = &verifier->first_kept[sum.class_id];
    while (*link != CBG_EMPTY_SUM) {
        cbg_kept_sum *old = &verifier->kept[*link];
        old->outdone =
            sum.scarce <= old->scarce &&
            includes(options_of(verifier, *link), options_of(verifier, added), verifier->words);
        if (old->outdone)
            *link = old->next;
        else
            link = &old->next;
    }
    verifier->kept[added] = sum;
    *link = added;
}

static bool may_join(const cbg_verifier *verifier, cbg_new_heap heap, uint32_t sum)
{
    return !verifier->kept[sum].outdone &&
           (uint32_t)verifier->kept[sum].scarce + heap.scarce <= verifier->most_scarce;
}

cbg_status cbg_impartial_verify_heap(cbg_verifier *verifier, cbg_new_heap heap, uint32_t class_id,
                                     bool *valid)
{
    uint64_t *won;
    size_t option_count;
    CBG_TRY(find_won(verifier, heap.options, &won, &option_count));
    *valid = option_count > 0 ? !intersect(won, partners_of(verifier, class_id), verifier->words)
                              : class_id == CBG_IDENTITY;

    /* The heap joins every kept sum, those that this loop keeps included. */
    for (uint32_t rest = 0; *valid && option_count > 0 && rest < verifier->kept_count; rest++) {
        if (!may_join(verifier, heap, rest))
            continue;
        const cbg_kept_sum old = verifier->kept[rest];
        const cbg_kept_sum sum = {
            .rest = rest,
            .heap = heap.number,
            .size = old.size + 1,
            .class_id = (uint16_t)cbg_monoid_product(verifier->monoid, class_id, old.class_id),
            .scarce = (uint8_t)(old.scarce + heap.scarce)};
        CBG_TRY(reserve_sum(verifier));
        uint64_t *options = options_of(verifier, verifier->kept_count);
        const size_t products =
            add_products(verifier, old.class_id, heap.options, options) +
            add_products(verifier, class_id, options_of(verifier, rest), options);
        CBG_TRY(cbg_budget_spend(verifier->budget, 2 * products + 16 * verifier->words));
        if (sum_within(verifier, sum.class_id, sum.scarce, options) != CBG_EMPTY_SUM)
            continue;
        *valid = cbg_monoid_loses(verifier->monoid, sum.class_id) ||
                 intersect(options, partners_of(verifier, CBG_IDENTITY), verifier->words);
        keep(verifier, sum);
    }
    return CBG_OK;
}

/* Whether one heap of this class, beside each kept sum, either loses or has a winning move. This is
 * the first round of the full test, and changes nothing. */
static cbg_status is_plausible(const cbg_verifier *verifier, cbg_new_heap heap, uint32_t class_id,
                               const uint64_t *won, bool *plausible)
{
    const uint64_t *partners = partners_of(verifier, class_id);
    uint32_t sum = 0;
    for (*plausible = true; *plausible && sum < verifier->kept_count; sum++) {
        const uint32_t beside = verifier->kept[sum].class_id;
        *plausible = !may_join(verifier, heap, sum) || cbg_has_bit(partners, beside) ||
                     cbg_has_bit(won, beside) ||
                     intersect(options_of(verifier, sum), partners, verifier->words);
    }
    return cbg_budget_spend(verifier->budget, sum * (verifier->words + 2));
}

cbg_status cbg_impartial_verify_like_sum(cbg_verifier *verifier, cbg_new_heap heap, uint32_t *sum,
                                         bool *valid)
{
    const uint32_t order = verifier->monoid->order;
    uint64_t *won;
    size_t option_count;
    CBG_TRY(find_won(verifier, heap.options, &won, &option_count));
    CBG_TRY(cbg_budget_spend(verifier->budget, 8 * (uint64_t)order));
    *sum = CBG_EMPTY_SUM;
    *valid = option_count == 0;

    /* A heap that a kept sum outdoes adds nothing to the kept sums, and most heaps are such. */
    for (uint32_t x = 0; !*valid && x < order; x++) {
        if (intersect(won, partners_of(verifier, x), verifier->words))
            continue;
        *sum = sum_within(verifier, x, heap.scarce, heap.options);
        *valid = *sum != CBG_EMPTY_SUM;
    }
    for (uint32_t x = 0; !*valid && x < order; x++) {
        if (intersect(won, partners_of(verifier, x), verifier->words) ||
            !cbg_impartial_verify_reaches(verifier, x, heap.scarce))
            continue;
        CBG_TRY(is_plausible(verifier, heap, x, won, valid));
        *sum = sum_within(verifier, x, heap.scarce, NULL);
        if (*valid)
            return cbg_impartial_verify_heap(verifier, heap, x, valid);
    }
    return CBG_OK;
}

bool cbg_impartial_verify_reaches(const cbg_verifier *verifier, uint32_t class_id, uint32_t scarce)
{
    return class_id == CBG_IDENTITY ||
           sum_within(verifier, class_id, scarce, NULL) != CBG_EMPTY_SUM;
}

void cbg_impartial_verifier_free(cbg_verifier *verifier)
{
    cbg_job *job = verifier->budget->job;
    cbg_free(job, verifier->partners);
    cbg_free(job, verifier->first_kept);
    cbg_free(job, verifier->kept);
    cbg_free(job, verifier->kept_options);
    *verifier = (cbg_verifier){.budget = verifier->budget, .most_scarce = verifier->most_scarce};
}
