/* What the C tests share. Each is a whole program, run from the repository's root. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "logigrid.h"

#define CHECK(condition) check_that((condition), #condition, __FILE__, __LINE__)
#define OK(call) CHECK((call) == LOGIGRID_OK)
#define FAILS(code, call) CHECK((call) == (code))
#define SAME(text, wanted) CHECK(same_text((text), (wanted)))
#define CONTAINS(text, part) CHECK(strstr((text), (part)) != NULL)
/* The call is refused, and its first fault is of this kind. */
#define INVALID(kind, call) \
    CHECK((call) == LOGIGRID_ERROR_INVALID && same_text(logigrid_error_fault_kind(0), (kind)))

static inline void check_that(bool holds, const char *what, const char *file, int line) {
    if (!holds) {
        fprintf(stderr, "%s:%d: failed: %s\nlast error: %s\n", file, line, what,
                logigrid_error_message());
        _Exit(1);
    }
}

static inline bool same_text(const char *text, const char *wanted) {
    return text != NULL && strcmp(text, wanted) == 0;
}

static inline logigrid_puzzle *parsed(const char *text) {
    logigrid_puzzle *puzzle = NULL;
    OK(logigrid_puzzle_parse(text, &puzzle));
    return puzzle;
}

/* One of examples/puzzles, by its bare name. */
static inline logigrid_puzzle *example(const char *name) {
    char path[128];
    logigrid_puzzle *puzzle = NULL;
    snprintf(path, sizeof path, "examples/puzzles/%s.lg", name);
    OK(logigrid_puzzle_load(path, &puzzle));
    return puzzle;
}

static inline size_t item_named(const logigrid_puzzle *puzzle, const char *name) {
    size_t item = 0;
    OK(logigrid_puzzle_find_item(puzzle, NULL, name, &item));
    return item;
}

#endif
