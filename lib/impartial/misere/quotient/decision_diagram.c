/* A shift follows the diagram down to the level of its kind. There may be hundreds of levels, so it
 * does not recurse: each level holds the one step that is in progress on it. */
#include "impartial/misere/quotient/decision_diagram.h"

#include "combgames/impartial_misere.h"
#include "core/memory.h"

#include <string.h>

enum { UNKNOWN = UINT16_MAX, SET_WORK = 60 };

cbg_status cbg_impartial_diagram_add_level(cbg_diagram *diagram)
{
    cbg_job *job = diagram->budget->job;
    cbg_diagram_level *levels =
        cbg_grow(job, diagram->levels, &diagram->level_capacity, diagram->top + 2, sizeof *levels);
    if (levels == NULL)
        return cbg_job_failure(job);
    diagram->levels = levels;
    levels[++diagram->top] = (cbg_diagram_level){0};
    return CBG_OK;
}

void cbg_impartial_diagram_drop_level(cbg_diagram *diagram)
{
    cbg_diagram_level *level = &diagram->levels[diagram->top--];
    cbg_impartial_free_keys(diagram->budget->job, &level->lists);
    cbg_free(diagram->budget->job, level->shifted);
}

static uint32_t least_period(const uint32_t *cycle, uint32_t length)
{
    for (uint32_t period = 1; 2 * period <= length; period++)
        if (length % period == 0 &&
            memcmp(cycle, cycle + period, (length - period) * sizeof *cycle) == 0)
            return period;
    return length;
}

cbg_status cbg_impartial_diagram_set(cbg_diagram *diagram, uint32_t level, uint32_t *entries,
                                     uint32_t length, uint32_t loop, uint32_t *set)
{
    cbg_job *job = diagram->budget->job;
    CBG_TRY(cbg_budget_spend(diagram->budget, SET_WORK));
    length = loop + least_period(entries + loop, length - loop);
    for (; loop > 0 && entries[loop - 1] == entries[length - 1]; loop--)
        length--;
    entries[length] = loop;

    cbg_diagram_level *sets = &diagram->levels[level];
    const uint32_t known = sets->lists.count;
    CBG_TRY(cbg_impartial_add_key(job, &sets->lists, entries, length + 1, set));
    if (*set < known)
        return CBG_OK;
    if (known == CBG_IMPARTIAL_MAX_QUOTIENT_ORDER)
        return cbg_job_fail(job, CBG_TOO_LARGE, "the search for it passed %d classes",
                            CBG_IMPARTIAL_MAX_QUOTIENT_ORDER);
    uint16_t *shifted = cbg_grow(job, sets->shifted, &sets->shifted_capacity,
                                 (uint64_t)(known + 1) * level, sizeof *shifted);
    if (shifted == NULL)
        return cbg_job_failure(job);
    sets->shifted = shifted;
    memset(shifted + (size_t)known * level, 0xff, level * sizeof *shifted);
    return CBG_OK;
}

static uint16_t *known_shift(const cbg_diagram *diagram, uint32_t level, uint32_t kind,
                             uint32_t set)
{
    return &diagram->levels[level].shifted[(size_t)set * level + kind - 1];
}

/* Fills in the shifted list as far as it can. False if the level below must first do an entry. */
static bool shift_entries(const cbg_diagram *diagram, uint32_t level, uint32_t kind,
                          cbg_looped_list list)
{
    cbg_diagram_level *step = &diagram->levels[level];
    for (; step->done < list.length; step->done++) {
        const uint32_t entry =
            level == kind ? cbg_list_entry(list, step->done + 1)
                          : *known_shift(diagram, level - 1, kind, list.entries[step->done]);
        if (entry == UNKNOWN)
            return false;
        step->entries[step->done] = entry;
    }
    return true;
}

static void begin_shift(const cbg_diagram *diagram, uint32_t level, uint32_t set)
{
    diagram->levels[level].shifting = set;
    diagram->levels[level].done = 0;
}

cbg_status cbg_impartial_diagram_shift(cbg_diagram *diagram, uint32_t level, uint32_t kind,
                                       uint32_t *set)
{
    begin_shift(diagram, level, *set);
    for (uint32_t at = level; *known_shift(diagram, level, kind, *set) == UNKNOWN;) {
        cbg_diagram_level *step = &diagram->levels[at];
        const cbg_looped_list list = cbg_diagram_list(diagram, at, step->shifting);
        if (!shift_entries(diagram, at, kind, list)) {
            begin_shift(diagram, --at, list.entries[step->done]);
            continue;
        }
        uint32_t made;
        CBG_TRY(
            cbg_impartial_diagram_set(diagram, at, step->entries, list.length, list.loop, &made));
        *known_shift(diagram, at++, kind, step->shifting) = (uint16_t)made;
    }
    *set = *known_shift(diagram, level, kind, *set);
    return CBG_OK;
}

bool cbg_impartial_diagram_has_empty_sum(const cbg_diagram *diagram, uint32_t level, uint32_t set)
{
    for (; level > 0; level--)
        set = cbg_diagram_list(diagram, level, set).entries[0];
    return set == 1;
}
