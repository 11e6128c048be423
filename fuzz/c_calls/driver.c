/* Turns bytes into a sequence of calls that keep to the header's rules, however little sense they
 * make. None may crash, leak, report an internal error, or give a handle when it fails. */

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "logigrid.h"

#define LENGTH(array) (sizeof(array) / sizeof(array)[0])
#define FILL(array, element) \
    for (size_t at = 0; at < LENGTH(array); at++) array[at] = at < 5 ? (element) : array[at % 5]
#define OR_NULL(array) (rarely() ? NULL : (array))
#define TAKE(array, keep)                                             \
    for (size_t at = 0; at < LENGTH(array); at++) {                   \
        if (array[at] != NULL && !is_ok) fail("a failed call wrote"); \
        if (array[at] != NULL) keep;                                  \
    }

static const uint8_t *next_byte, *end_byte;
static const char *scratch_prefix;
static logigrid_options *plain_options;
static int fails;
size_t calls_made, calls_succeeded;

static void fail(const char *why) {
    fprintf(stderr, "%s: %s\n", why, logigrid_error_message());
    abort();
}

static size_t draw(size_t bound) { return next_byte < end_byte ? *next_byte++ % bound : 0; }
static bool rarely(void) { return draw(32) == 31; }

static uint64_t draw_number(void) {
    static const uint64_t odd[] = {12, 64, 1000, UINT32_MAX, 1ULL << 63, UINT64_MAX - 1, UINT64_MAX};
    return rarely() ? odd[draw(LENGTH(odd))] : draw(draw(2) == 0 ? 3 : 9);
}

/* The sanitizer sees whether the whole string is there. */
static void read_through(const char *text) {
    volatile size_t length = text == NULL ? 0 : strlen(text);
    (void)length;
}

static bool succeeded(logigrid_code code, const char *name) {
    if (code == LOGIGRID_ERROR_INTERNAL) fail(name);
    if (code != LOGIGRID_OK && *logigrid_error_message() == '\0') fail("an error has no message");
    calls_made++;
    calls_succeeded += code == LOGIGRID_OK;
    return code == LOGIGRID_OK;
}

/* The options with a cap on work, so that a sequence ends soon. All options are ours to change. */
static const logigrid_options *bounded(const logigrid_options *options) {
    logigrid_options *changed = options == NULL ? plain_options : (logigrid_options *)options;
    logigrid_options_set_work(changed, 20000);
    return changed;
}

/* The library is never given a path but these two. */
static const char *scratch_path(const char *role) {
    static char paths[2][4096];
    int which = strcmp(role, "output") == 0;
    snprintf(paths[which], sizeof paths[which], "%s-%d", scratch_prefix, which);
    return paths[which];
}

static int a_logigrid_rule_callback(void *data, const logigrid_values *values, bool *holds) {
    logigrid_value_kind kind = LOGIGRID_VALUE_NOTHING;
    logigrid_values_kind(values, 0, &kind);
    *holds = kind != LOGIGRID_VALUE_NOTHING;
    return data != NULL;
}

static int a_logigrid_objective_callback(void *data, const logigrid_values *values, int64_t *units,
                                         uint8_t *scale) {
    logigrid_values_number(values, 0, units, scale);
    return data != NULL;
}

static int a_logigrid_improved_callback(void *data, const char *value,
                                        const logigrid_solution *solution) {
    read_through(value);
    return data != NULL && solution != NULL;
}

static int a_logigrid_model_improved_callback(void *data, const char *value,
                                              const logigrid_model_solution *solution) {
    read_through(value);
    return data != NULL && solution != NULL;
}

static int a_logigrid_batch_callback(void *data, size_t done, const logigrid_record *record) {
    return data != NULL && done > 0 && record != NULL;
}

#include "calls.inc"

/* Files are made and removed at `scratch` with an ending added. */
void run_calls(const uint8_t *bytes, size_t length, const char *scratch) {
    next_byte = bytes;
    end_byte = bytes + length;
    scratch_prefix = scratch;
    logigrid_options_new(&plain_options);
    while (next_byte < end_byte) {
        size_t high = draw(256);
        CALLS[(high * 256 + draw(256)) % LENGTH(CALLS)]();
    }
    for (int at = 0; at < KEPT; at++) read_through(lent[STRING][at].pointer);
    release_all();
    logigrid_options_free(plain_options);
    remove(scratch_path("output"));
    remove(scratch_path("archive"));
}
