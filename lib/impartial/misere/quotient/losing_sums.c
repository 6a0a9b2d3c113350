/* Every level answers one question: which of its sums are losing, if those in some given sets count
 * as won whatever their moves? At the top, the given sums are the empty one and those with
 * too many scarce heaps.
 *
 * A sum with j heaps of the last kind is won if it is in entry j of a given set, or if a move in
 * one of those heaps leads to a losing sum with j − 1. All its other moves keep j as it is. So
 * entry j of the answer is the answer to a question on the level below. Once the given lists and
 * the previous entry are both as they were before, the entries repeat for ever.
 *
 * An answer is remembered with the given sets that it needed. It also fits any later question that
 * gives those sets, if it has no sum in common with the other sets given. Most questions are
 * answered in this way. */
#include "impartial/misere/quotient/losing_sums.h"

#include "core/memory.h"
#include "core/numbers.h"

#include <string.h>

static const uint32_t NONE = UINT32_MAX;

enum { QUESTION_WORK = 50, STEP_WORK = 5 };

typedef struct {
    uint32_t *items;
    size_t count, capacity;
} numbers;

typedef struct {
    uint32_t set, length, loop;
    uint16_t entries[CBG_MAX_LIST]; /* as answers of the level below */
    uint32_t needs;                 /* where its newest record starts in `needs` */
    uint32_t image;                 /* where its record starts in `images`, or NONE */
} answer;

typedef struct {
    uint32_t answer; /* NONE unless the set is one */
    uint32_t mark;
} set_note;

typedef struct cbg_losing_level {
    uint32_t *moves;
    size_t moves_length;
    bool scarce;

    answer *answers;
    size_t answer_count, answer_capacity;
    numbers needs;  /* records: where the same answer's previous one starts, a count, the sets */
    numbers images; /* records: a count, and the sets; see find_image() */

    /* For each of the first `noted` sets, a note, and a bit for each answer that it meets. */
    set_note *notes;
    uint64_t *meets;
    size_t note_capacity, meets_capacity;
    uint32_t noted, row_words, mark;

    /* The question in progress. From `loop` on, the given lists all repeat with `period`. */
    numbers given, needed;
    uint32_t loop, period, length;
    uint16_t entries[CBG_MAX_LIST];
} level;

static cbg_job *job_of(const cbg_losing_sums *sums)
{
    return sums->diagram.budget->job;
}

static cbg_status append(cbg_job *job, numbers *list, const uint32_t *items, size_t count)
{
    if (list->count + count > list->capacity) {
        uint32_t *grown =
            cbg_grow(job, list->items, &list->capacity, list->count + count, sizeof *grown);
        if (grown == NULL)
            return cbg_job_failure(job);
        list->items = grown;
    }
    for (size_t i = 0; i < count; i++)
        list->items[list->count++] = items[i];
    return CBG_OK;
}

/* Marks a set with the level's present mark, and tells whether it had that mark already. */
static bool was_marked(level *here, uint32_t set)
{
    const bool marked = here->notes[set].mark == here->mark;
    here->notes[set].mark = here->mark;
    return marked;
}

static void clear_marks(level *here)
{
    if (++here->mark != 0)
        return;
    for (uint32_t set = 0; set < here->noted; set++)
        here->notes[set].mark = 0;
    here->mark = 1;
}

static uint64_t *meets_of(const level *here, uint32_t set)
{
    return here->meets + (size_t)set * here->row_words;
}

/* Whether a set and an answer have a sum in common. Level 0 is for the caller. */
static bool meet(const level *below, cbg_looped_list list, const answer *other)
{
    const uint32_t period = list.length - list.loop, other_period = other->length - other->loop;
    const uint32_t end = (uint32_t)cbg_max(list.loop, other->loop) +
                         (period == other_period ? period : period * other_period);
    for (uint32_t step = 0, i = 0, j = 0; step < end; step++) {
        if (cbg_has_bit(meets_of(below, list.entries[i]), other->entries[j]))
            return true;
        i = i + 1 < list.length ? i + 1 : list.loop;
        j = j + 1 < other->length ? j + 1 : other->loop;
    }
    return false;
}

/* Gives `meets` room for so many rows of so many words, and zeroes what is new. */
static cbg_status reserve_meets(cbg_job *job, level *here, uint32_t rows, uint32_t words)
{
    uint64_t *meets =
        cbg_grow(job, here->meets, &here->meets_capacity, (uint64_t)rows * words, sizeof *meets);
    if (meets == NULL)
        return cbg_job_failure(job);
    const size_t old = here->row_words, noted = here->noted;
    memset(meets + noted * words, 0, (rows - noted) * words * sizeof *meets);
    for (size_t row = words > old ? noted : 0; row-- > 0;) {
        memmove(meets + row * words, meets + row * old, old * sizeof *meets);
        memset(meets + row * words + old, 0, (words - old) * sizeof *meets);
    }
    here->meets = meets;
    here->row_words = words;
    return CBG_OK;
}

/* Takes note of the sets that a level has gained. Those of the level below are noted. */
static cbg_status note_sets(cbg_losing_sums *sums, uint32_t depth)
{
    level *here = &sums->levels[depth];
    const uint32_t count = cbg_diagram_set_count(&sums->diagram, depth);
    if (here->noted == count)
        return CBG_OK;
    set_note *notes =
        cbg_grow(job_of(sums), here->notes, &here->note_capacity, count, sizeof *notes);
    if (notes == NULL)
        return cbg_job_failure(job_of(sums));
    here->notes = notes;
    CBG_TRY(reserve_meets(job_of(sums), here, count, here->row_words));
    for (; here->noted < count; here->noted++) {
        CBG_TRY(cbg_budget_spend(sums->diagram.budget, STEP_WORK * here->answer_count));
        notes[here->noted] = (set_note){.answer = NONE};
        for (size_t i = 0; i < here->answer_count; i++)
            if (meet(here - 1, cbg_diagram_list(&sums->diagram, depth, here->noted),
                     &here->answers[i]))
                cbg_set_bit(meets_of(here, here->noted), i);
    }
    return CBG_OK;
}

static cbg_status note_sets_up_to(cbg_losing_sums *sums, uint32_t depth)
{
    for (uint32_t at = 1; at <= depth; at++)
        CBG_TRY(note_sets(sums, at));
    return CBG_OK;
}

/* Makes an answer of a set, whose entries are those of the question in progress. */
static cbg_status add_answer(cbg_losing_sums *sums, uint32_t depth, uint32_t set)
{
    level *here = &sums->levels[depth];
    const size_t index = here->answer_count;
    answer *answers =
        cbg_grow(job_of(sums), here->answers, &here->answer_capacity, index + 1, sizeof *answers);
    if (answers == NULL)
        return cbg_job_failure(job_of(sums));
    here->answers = answers;
    if (index == 64 * (size_t)here->row_words)
        CBG_TRY(reserve_meets(job_of(sums), here, here->noted, 2 * here->row_words));
    answers[index] = (answer){.set = set, .needs = NONE, .image = NONE};

    if (depth > 0) {
        CBG_TRY(cbg_budget_spend(sums->diagram.budget, (uint64_t)STEP_WORK * here->noted));
        const cbg_looped_list list = cbg_diagram_list(&sums->diagram, depth, set);
        answers[index].length = list.length;
        answers[index].loop = list.loop;
        memcpy(answers[index].entries, here->entries, sizeof here->entries);
        for (uint32_t other = 0; other < here->noted; other++)
            if (meet(here - 1, cbg_diagram_list(&sums->diagram, depth, other), &answers[index]))
                cbg_set_bit(meets_of(here, other), index);
    }
    here->notes[set].answer = (uint32_t)here->answer_count++;
    return CBG_OK;
}

/* Records that a set answers any question that gives the sets now in `needed`. */
static cbg_status remember(cbg_losing_sums *sums, uint32_t depth, uint32_t set, uint32_t *found)
{
    level *here = &sums->levels[depth];
    CBG_TRY(note_sets(sums, depth));
    if (here->notes[set].answer == NONE)
        CBG_TRY(add_answer(sums, depth, set));
    *found = here->notes[set].answer;
    const uint32_t head[] = {here->answers[*found].needs, (uint32_t)here->needed.count};
    here->answers[*found].needs = (uint32_t)here->needs.count;
    CBG_TRY(append(job_of(sums), &here->needs, head, CBG_LENGTH(head)));
    return append(job_of(sums), &here->needs, here->needed.items, here->needed.count);
}

/* Where a record of this answer starts whose sets are all marked, or NONE. */
static uint32_t satisfied_need(const level *here, const answer *known)
{
    for (uint32_t at = known->needs; at != NONE; at = here->needs.items[at]) {
        const uint32_t *record = here->needs.items + at;
        uint32_t held = 0;
        while (held < record[1] && here->notes[record[2 + held]].mark == here->mark)
            held++;
        if (held == record[1])
            return at;
    }
    return NONE;
}

/* Looks for a known answer to the question, whose given sets are the marked ones. */
static cbg_status recall(cbg_losing_sums *sums, level *here, uint32_t *found)
{
    const size_t words = (size_t)cbg_words_for(here->answer_count);
    CBG_TRY(cbg_budget_spend(sums->diagram.budget,
                             QUESTION_WORK + (STEP_WORK + words) * here->given.count));
    here->needed.count = 0;
    for (size_t word = 0; word < words; word++) {
        uint64_t met = 0;
        for (size_t i = 0; i < here->given.count; i++)
            met |= meets_of(here, here->given.items[i])[word];
        for (uint64_t apart = ~met; apart != 0; apart &= apart - 1) {
            *found = (uint32_t)(64 * word + cbg_lowest_bit(apart));
            if (*found >= here->answer_count)
                break;
            const uint32_t at = satisfied_need(here, &here->answers[*found]);
            if (at != NONE) {
                const uint32_t *record = here->needs.items + at;
                return append(job_of(sums), &here->needed, record + 2, record[1]);
            }
        }
    }
    *found = NONE;
    return CBG_OK;
}

/* The image of an answer is its shift by each move of the next kind of heap: the sums that, beside
 * one more such heap, have a move into the answer. */
static cbg_status find_image(cbg_losing_sums *sums, uint32_t depth, answer *known)
{
    level *here = &sums->levels[depth];
    const level *above = here + 1;
    numbers *shifts = &here->given; /* free until the next question */
    shifts->count = 0;
    CBG_TRY(cbg_budget_spend(sums->diagram.budget, STEP_WORK * above->moves_length));
    for (size_t at = 0; at < above->moves_length; at++) {
        uint32_t set = known->set;
        for (; above->moves[at] != 0; at++)
            CBG_TRY(cbg_impartial_diagram_shift(&sums->diagram, depth, above->moves[at], &set));
        CBG_TRY(append(job_of(sums), shifts, &set, 1));
    }
    CBG_TRY(note_sets_up_to(sums, depth));

    uint32_t count = 0;
    clear_marks(here);
    for (size_t i = 0; i < shifts->count; i++)
        if (!was_marked(here, shifts->items[i]))
            shifts->items[count++] = shifts->items[i];
    known->image = (uint32_t)here->images.count;
    CBG_TRY(append(job_of(sums), &here->images, &count, 1));
    return append(job_of(sums), &here->images, shifts->items, count);
}

/* Marks, on the level below, the sums that the next entry wins by a move in the last kind. Gives
 * their record, or NULL for the first entry, which has no heap of that kind. */
static const uint32_t *mark_image(level *here)
{
    level *below = here - 1;
    clear_marks(below);
    if (here->length == 0)
        return NULL;
    const uint32_t *image =
        below->images.items + below->answers[here->entries[here->length - 1]].image;
    for (uint32_t i = 1; i <= image[0]; i++)
        below->notes[image[i]].mark = below->mark;
    return image;
}

static uint32_t next_entry_of(const cbg_losing_sums *sums, uint32_t depth, uint32_t set)
{
    return cbg_list_entry(cbg_diagram_list(&sums->diagram, depth, set), sums->levels[depth].length);
}

/* Puts the question for the next entry to the level below. */
static cbg_status ask_below(cbg_losing_sums *sums, uint32_t depth)
{
    level *here = &sums->levels[depth], *below = here - 1;
    if (here->length == CBG_MAX_LIST)
        return cbg_job_fail(job_of(sums), CBG_TOO_LARGE,
                            "the outcomes do not repeat within %d equal heaps", CBG_MAX_LIST);
    if (here->length > 0) {
        answer *previous = &below->answers[here->entries[here->length - 1]];
        if (previous->image == NONE)
            CBG_TRY(find_image(sums, depth - 1, previous));
    }
    const uint32_t *image = mark_image(here);
    below->given.count = 0;
    if (image != NULL)
        CBG_TRY(append(job_of(sums), &below->given, image + 1, image[0]));
    for (size_t i = 0; i < here->given.count; i++) {
        const uint32_t entry = next_entry_of(sums, depth, here->given.items[i]);
        if (!was_marked(below, entry))
            CBG_TRY(append(job_of(sums), &below->given, &entry, 1));
    }
    return CBG_OK;
}

/* Takes the next entry from the level below. What that needed came from the image or from the
 * given sets, and those given sets are then needed too. */
static cbg_status take_entry(cbg_losing_sums *sums, uint32_t depth, uint32_t entry)
{
    level *here = &sums->levels[depth], *below = here - 1;
    mark_image(here);
    for (size_t i = 0; i < here->needed.count; i++)
        was_marked(below, next_entry_of(sums, depth, here->needed.items[i]));
    for (size_t i = 0; i < below->needed.count; i++) {
        if (was_marked(below, below->needed.items[i]))
            continue;
        const uint32_t *source = here->given.items;
        while (next_entry_of(sums, depth, *source) != below->needed.items[i])
            source++;
        CBG_TRY(append(job_of(sums), &here->needed, source, 1));
    }
    here->entries[here->length++] = (uint16_t)entry;
    return CBG_OK;
}

static void begin_answer(cbg_losing_sums *sums, uint32_t depth)
{
    level *here = &sums->levels[depth];
    here->length = 0;
    here->loop = here->period = 1;
    for (size_t i = 0; i < here->given.count; i++) {
        const cbg_looped_list list = cbg_diagram_list(&sums->diagram, depth, here->given.items[i]);
        here->loop = (uint32_t)cbg_max(here->loop, list.loop);
        const uint32_t step = here->period;
        while (here->period % (list.length - list.loop) != 0 && here->period <= CBG_MAX_LIST)
            here->period += step;
    }
}

/* Ends the answer if its next entry would repeat an earlier one; otherwise `found` is NONE. */
static cbg_status end_answer(cbg_losing_sums *sums, uint32_t depth, uint32_t *found)
{
    const level *here = &sums->levels[depth], *below = here - 1;
    *found = NONE;
    for (uint32_t loop = here->length; loop >= here->loop + here->period;) {
        loop -= here->period;
        if (here->entries[loop - 1] != here->entries[here->length - 1])
            continue;
        uint32_t entries[CBG_MAX_LIST + 1], set;
        for (uint32_t i = 0; i < here->length; i++)
            entries[i] = below->answers[here->entries[i]].set;
        CBG_TRY(
            cbg_impartial_diagram_set(&sums->diagram, depth, entries, here->length, loop, &set));
        return remember(sums, depth, set, found);
    }
    return CBG_OK;
}

/* Takes the sets of sums with more than 0, 1, 2, ... scarce heaps up one level. */
static cbg_status raise_excess(cbg_losing_sums *sums, uint32_t depth, uint32_t most_scarce,
                               uint32_t everything, uint32_t *more_than)
{
    for (uint32_t bound = most_scarce + 1; bound-- > 0;) {
        uint32_t entries[CBG_MOST_SCARCE + 3] = {more_than[bound]}, length = 1;
        for (; sums->levels[depth].scarce && length <= bound + 1; length++)
            entries[length] = length <= bound ? more_than[bound - length] : everything;
        CBG_TRY(cbg_impartial_diagram_set(&sums->diagram, depth, entries, length, length - 1,
                                          &more_than[bound]));
    }
    return CBG_OK;
}

static cbg_status ask_top(cbg_losing_sums *sums, uint32_t most_scarce)
{
    uint32_t empty_sum = 1, nothing = 0, everything = 1, more_than[CBG_MOST_SCARCE + 1] = {0};
    for (uint32_t depth = 1; depth <= sums->diagram.top; depth++) {
        CBG_TRY(raise_excess(sums, depth, most_scarce, everything, more_than));
        uint32_t alone[3] = {empty_sum, nothing}, none[2] = {nothing}, all[2] = {everything};
        CBG_TRY(cbg_impartial_diagram_set(&sums->diagram, depth, alone, 2, 1, &empty_sum));
        CBG_TRY(cbg_impartial_diagram_set(&sums->diagram, depth, none, 1, 0, &nothing));
        CBG_TRY(cbg_impartial_diagram_set(&sums->diagram, depth, all, 1, 0, &everything));
    }
    CBG_TRY(note_sets_up_to(sums, sums->diagram.top));
    level *top = &sums->levels[sums->diagram.top];
    const uint32_t given[] = {empty_sum, more_than[most_scarce]};
    clear_marks(top);
    was_marked(top, given[0]);
    was_marked(top, given[1]);
    top->given.count = 0;
    return append(job_of(sums), &top->given, given, CBG_LENGTH(given));
}

cbg_status cbg_impartial_losing_solve(cbg_losing_sums *sums, uint32_t most_scarce, uint32_t *losing)
{
    CBG_TRY(ask_top(sums, most_scarce));
    for (uint32_t depth = sums->diagram.top;; depth--) {
        uint32_t found;
        CBG_TRY(recall(sums, &sums->levels[depth], &found));
        if (found == NONE)
            begin_answer(sums, depth);
        while (found != NONE) {
            if (depth == sums->diagram.top) {
                *losing = sums->levels[depth].answers[found].set;
                return CBG_OK;
            }
            CBG_TRY(take_entry(sums, ++depth, found));
            CBG_TRY(end_answer(sums, depth, &found));
        }
        CBG_TRY(ask_below(sums, depth));
    }
}

/* Level 0 knows both its answers from the start: the empty sum loses unless it is given. */
static cbg_status make_lowest_level(cbg_losing_sums *sums)
{
    level *lowest = &sums->levels[0];
    *lowest = (level){.row_words = 1};
    const uint32_t nothing = 0, empty_sum = 1;
    uint32_t found;
    CBG_TRY(remember(sums, 0, empty_sum, &found));
    cbg_set_bit(meets_of(lowest, empty_sum), found);
    CBG_TRY(append(job_of(sums), &lowest->needed, &empty_sum, 1));
    return remember(sums, 0, nothing, &found);
}

cbg_status cbg_impartial_losing_add_kind(cbg_losing_sums *sums, uint32_t *moves, size_t length,
                                         bool scarce)
{
    const bool first = sums->levels == NULL;
    const uint32_t depth = sums->diagram.top + 1;
    level *levels =
        cbg_grow(job_of(sums), sums->levels, &sums->level_capacity, depth + 1, sizeof *levels);
    if (levels == NULL)
        return cbg_job_failure(job_of(sums));
    sums->levels = levels;
    if (first)
        CBG_TRY(make_lowest_level(sums));
    levels[depth] = (level){.moves_length = length, .scarce = scarce, .row_words = 1};
    levels[depth].moves = moves;
    return cbg_impartial_diagram_add_level(&sums->diagram);
}

void cbg_impartial_losing_drop_kind(cbg_losing_sums *sums)
{
    level *top = &sums->levels[sums->diagram.top], *below = top - 1;
    void *blocks[] = {top->moves, top->answers, top->needs.items, top->images.items,
                      top->notes, top->meets,   top->given.items, top->needed.items};
    for (size_t i = 0; i < CBG_LENGTH(blocks); i++)
        cbg_free(job_of(sums), blocks[i]);
    below->images.count = 0;
    for (size_t i = 0; i < below->answer_count; i++)
        below->answers[i].image = NONE;
    cbg_impartial_diagram_drop_level(&sums->diagram);
}
