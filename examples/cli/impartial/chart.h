/* An SVG chart, whose axes count whole numbers from 0. Each number has a cell. */
#ifndef IMPARTIAL_CHART_H
#define IMPARTIAL_CHART_H

#include "common/cli.h"

#define CHART_LOSING_COLOUR "#c2410c"

typedef struct {
    const char *label;
    uint64_t last;
    int pixels;
} chart_axis;

typedef struct {
    FILE *out;
    chart_axis x, y;
    /* A byte for each pixel, so that a million dots make no larger a file than the chart's area. */
    unsigned char *dots;
} chart;

/* Texts are written as they are, so they hold no markup. */
chart chart_begin(cli_run *run, FILE *out, const char *title, const char *legend, chart_axis x,
                  chart_axis y);

double chart_cell_size(chart_axis axis);

/* Fills a cell at once. `text` may be NULL. */
void chart_cell(const chart *page, uint64_t x, uint64_t y, const char *fill, const char *text,
                const char *ink);

void chart_dot(chart *page, uint64_t x, uint64_t y, bool losing);

/* Draws the dots and the axes, and ends the file. */
void chart_end(chart *page);

#endif
