/* The least number of pours from every position that a board can reach. */
#ifndef PRISM_SURVEY_H
#define PRISM_SURVEY_H

#include "meter.h"
#include "position.h"

typedef struct {
    uint32_t positions, finishable;
    uint8_t *table; /* see table.h; the caller frees it */
    size_t table_bytes;
} Survey;

/* False, with nothing to free, when the meter has stopped it. */
bool survey(const Position *board, int tubes, Meter *meter, Survey *result);

#endif
