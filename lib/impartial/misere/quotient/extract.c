/* Two sums are equivalent if the same sums, added to either, make it losing. That is to say that
 * they shift the set of losing sums alike. So the classes are the distinct shifts of that set, much
 * as the states of a minimal automaton are the distinct residuals of its language. */
#include "impartial/misere/quotient/extract.h"

#include "core/memory.h"

typedef struct {
    uint16_t set;
    uint16_t prefix; /* the class times the generator of `products` is this one */
    uint32_t products;
} found_class;

typedef struct {
    cbg_diagram *diagram;
    found_class *classes;
    uint16_t *class_of_set;
    size_t class_capacity, set_capacity, sets;
    uint32_t order;

    /* For each generator, its product with each class that it and the earlier ones reach. */
    uint16_t *products;
    size_t product_count, product_capacity;
} extraction;

/* Makes room for the sets that the diagram has now, and for one more class and product. */
static cbg_status reserve(extraction *found)
{
    cbg_job *job = found->diagram->budget->job;
    const size_t sets = cbg_diagram_set_count(found->diagram, found->diagram->top);
    found->class_of_set =
        cbg_grow(job, found->class_of_set, &found->set_capacity, sets, sizeof *found->class_of_set);
    found->classes = cbg_grow(job, found->classes, &found->class_capacity, found->order + 1,
                              sizeof *found->classes);
    found->products = cbg_grow(job, found->products, &found->product_capacity,
                               found->product_count + 1, sizeof *found->products);
    if (found->class_of_set == NULL || found->classes == NULL || found->products == NULL)
        return cbg_job_failure(job);
    while (found->sets < sets)
        found->class_of_set[found->sets++] = CBG_NO_CLASS;
    return CBG_OK;
}

static void add_class(extraction *found, uint32_t set, uint32_t prefix, size_t products)
{
    found->class_of_set[set] = (uint16_t)found->order;
    found->classes[found->order++] =
        (found_class){(uint16_t)set, (uint16_t)prefix, (uint32_t)products};
}

/* Gives the class of one kind of heap. If that is new, it adds all its multiples too. */
static cbg_status add_kind(extraction *found, uint32_t kind, uint16_t *kind_class)
{
    const size_t first = found->product_count;
    const uint32_t known = found->order;
    for (uint32_t x = 0; x < found->order; x++) {
        uint32_t set = found->classes[x].set;
        CBG_TRY(cbg_impartial_diagram_shift(found->diagram, found->diagram->top, kind, &set));
        CBG_TRY(reserve(found));
        if (found->class_of_set[set] == CBG_NO_CLASS)
            add_class(found, set, x, first);
        if (x == CBG_IDENTITY)
            *kind_class = found->class_of_set[set];
        if (*kind_class < known)
            break;
        found->products[found->product_count++] = found->class_of_set[set];
    }
    return CBG_OK;
}

/* Row x is the row of its prefix, times a generator. That generator's products are known only up to
 * the last class that it reaches, so the row is filled that far and mirrored for the rest. */
static cbg_status fill_table(const extraction *found, cbg_monoid *monoid)
{
    const size_t order = monoid->order;
    uint16_t *table = monoid->table;
    table[0] = CBG_IDENTITY;
    for (size_t x = 1; x < order; x++) {
        const uint16_t *times = found->products + found->classes[x].products;
        const uint16_t *prefix = table + found->classes[x].prefix * order;
        for (size_t y = 0; y <= x; y++)
            table[x * order + y] = table[y * order + x] = times[prefix[y]];
        CBG_TRY(cbg_budget_spend(found->diagram->budget, 4 * x));
    }
    for (size_t x = 0; x < order; x++) {
        table[order * order + x] = cbg_impartial_diagram_has_empty_sum(
            found->diagram, found->diagram->top, found->classes[x].set);
        CBG_TRY(cbg_budget_spend(found->diagram->budget, 4 * (uint64_t)found->diagram->top));
    }
    return CBG_OK;
}

static cbg_status extract(extraction *found, uint32_t losing, uint16_t *classes,
                          cbg_monoid **monoid)
{
    CBG_TRY(reserve(found));
    add_class(found, losing, CBG_IDENTITY, 0);
    for (uint32_t kind = 1; kind <= found->diagram->top; kind++)
        CBG_TRY(add_kind(found, kind, &classes[kind]));
    *monoid = cbg_impartial_monoid_new(found->diagram->budget->job, found->order);
    if (*monoid == NULL)
        return cbg_job_failure(found->diagram->budget->job);
    return fill_table(found, *monoid);
}

cbg_status cbg_impartial_extract_monoid(cbg_diagram *diagram, uint32_t losing, uint16_t *classes,
                                        cbg_monoid **monoid)
{
    extraction found = {.diagram = diagram};
    const cbg_status status = extract(&found, losing, classes, monoid);
    cbg_free(diagram->budget->job, found.classes);
    cbg_free(diagram->budget->job, found.class_of_set);
    cbg_free(diagram->budget->job, found.products);
    return status;
}
