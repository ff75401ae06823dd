/* The shortest way to sort one board. */
#ifndef PRISM_SOLVE_H
#define PRISM_SOLVE_H

#include "meter.h"
#include "position.h"

/* Several times what any board is known to need. A longer line would be reported as over budget. */
enum { MAX_POURS = 254 };

typedef struct {
    int length;
    Pour pours[MAX_POURS];
} Line;

/* True with a shortest line. False is a proof that there is none only if the meter is still WITHIN_BUDGET. */
bool solve(const Position *board, int tubes, Meter *meter, Line *line);

#endif
