/* A search's budget. All its memory comes from here, so the count is exact. */
#ifndef PRISM_METER_H
#define PRISM_METER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The clock is read once in this many positions. */
enum { CLOCK_INTERVAL = 256 };

/* native.py knows these by number. */
typedef enum { WITHIN_BUDGET, OUT_OF_MEMORY, OUT_OF_TIME, NOT_A_BOARD } Status;

typedef struct {
    size_t bytes_left;
    double deadline;
    uint64_t expanded; /* positions whose pours were listed */
    Status status;     /* once it is not WITHIN_BUDGET, the search's result means nothing */
} Meter;

Meter meter_start(size_t max_bytes, double max_seconds);
void meter_check_clock(Meter *meter);

/* Resizes a block (NULL for a new one). On failure the old block stays, and the result is NULL. */
void *meter_resize(Meter *meter, void *block, size_t old_bytes, size_t new_bytes);
void meter_free(Meter *meter, void *block, size_t bytes);

/* Counts one expansion. False when the search must stop. */
static inline bool meter_tick(Meter *meter) {
    if (++meter->expanded % CLOCK_INTERVAL == 0) meter_check_clock(meter);
    return meter->status == WITHIN_BUDGET;
}

#endif
