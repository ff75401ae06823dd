#include "table.h"

enum { HEADER_BYTES = 8, ROWS_A_BUCKET = 2 };

static uint32_t read32(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

static void write32(uint8_t *at, uint32_t value) {
    for (int i = 0; i < 4; i++) at[i] = (uint8_t)(value >> 8 * i);
}

static uint32_t bucket_count(uint32_t positions) { return positions / ROWS_A_BUCKET + 1; }
static size_t row_bytes(int tubes) { return 2 * (size_t)tubes + 1; }
static uint64_t start_offset(uint64_t bucket) { return HEADER_BYTES + 4 * bucket; }
static uint64_t rows_offset(uint32_t buckets) { return start_offset((uint64_t)buckets + 1); }

static uint32_t bucket_of(const Position *position, uint32_t buckets) {
    return (uint32_t)((uint64_t)position->hash * buckets >> 32);
}

size_t table_bytes(uint32_t positions, int tubes) {
    return rows_offset(bucket_count(positions)) + positions * row_bytes(tubes);
}

void table_write(uint8_t *table, const char *answers, size_t stride, uint32_t positions, int tubes) {
    uint32_t buckets = bucket_count(positions);
    memset(table, 0, rows_offset(buckets));
    write32(table, (uint32_t)tubes);
    write32(table + 4, buckets);

    /* A counting sort: each start is first set to its bucket's end, and falls as the rows are written. */
    for (uint32_t i = 0; i < positions; i++) {
        const Answer *answer = (const Answer *)(answers + i * stride);
        uint8_t *start = table + start_offset(bucket_of(&answer->position, buckets));
        write32(start, read32(start) + 1);
    }
    for (uint32_t bucket = 0, end = 0; bucket <= buckets; bucket++) {
        end += read32(table + start_offset(bucket));
        write32(table + start_offset(bucket), end);
    }
    for (uint32_t i = 0; i < positions; i++) {
        const Answer *answer = (const Answer *)(answers + i * stride);
        uint8_t *start = table + start_offset(bucket_of(&answer->position, buckets));
        write32(start, read32(start) - 1);
        uint8_t *row = table + rows_offset(buckets) + read32(start) * row_bytes(tubes);
        for (int place = 0; place < tubes; place++) {
            *row++ = (uint8_t)answer->position.tubes[place];
            *row++ = (uint8_t)(answer->position.tubes[place] >> 8);
        }
        *row = answer->pours_left;
    }
}

int table_look_up(const uint8_t *table, size_t bytes, const Position *position, int tubes) {
    if (bytes < HEADER_BYTES || tubes > MAX_TUBES || read32(table) != (uint32_t)tubes) return NOT_IN_TABLE;
    uint32_t buckets = read32(table + 4);
    if (buckets == 0 || rows_offset(buckets) > bytes) return NOT_IN_TABLE;
    const uint8_t *start = table + start_offset(bucket_of(position, buckets));
    uint32_t end = read32(start + 4);
    if (rows_offset(buckets) + (uint64_t)end * row_bytes(tubes) > bytes) return NOT_IN_TABLE;

    for (uint32_t number = read32(start); number < end; number++) {
        const uint8_t *row = table + rows_offset(buckets) + number * row_bytes(tubes);
        Tube stored[MAX_TUBES] = {0};
        for (int place = 0; place < tubes; place++) stored[place] = (Tube)(row[2 * place] | row[2 * place + 1] << 8);
        if (same_tubes(stored, position->tubes)) return row[2 * tubes];
    }
    return NOT_IN_TABLE;
}
