/* A survey's answers as one flat block of bytes, which Python holds and pickles as it is.
 *
 *     header   4 bytes: tubes    4 bytes: buckets
 *     starts   4 bytes for each bucket and one more: the number of its first row
 *     rows     2 bytes a tube, then 1 byte: pours left, or DEAD
 *
 * Numbers are little-endian, so a table means the same on every machine.
 */
#ifndef PRISM_TABLE_H
#define PRISM_TABLE_H

#include "position.h"

enum { DEAD = 255, NOT_IN_TABLE = -1 };

typedef struct {
    Position position;
    uint8_t pours_left;
} Answer;

size_t table_bytes(uint32_t positions, int tubes);

/* Fills table_bytes() bytes from records that begin with an Answer and lie `stride` bytes apart. */
void table_write(uint8_t *table, const char *answers, size_t stride, uint32_t positions, int tubes);

/* Pours left, DEAD or NOT_IN_TABLE. It stays inside `bytes`, whatever they hold. */
int table_look_up(const uint8_t *table, size_t bytes, const Position *position, int tubes);

#endif
