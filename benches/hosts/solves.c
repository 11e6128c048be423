/* Reads and solves one puzzle many times, and fails if the memory in use grows.
 *
 *   solves COUNT [PUZZLE.lg]
 */

#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>

#include "logigrid.h"

static long peak_kilobytes(void) {
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

static bool is_unique(const char *text) {
    logigrid_puzzle *puzzle = NULL;
    logigrid_outcome *outcome = NULL;
    logigrid_status status = LOGIGRID_STATUS_UNKNOWN;
    bool failed = logigrid_puzzle_parse(text, &puzzle) ||
                  logigrid_puzzle_solve(puzzle, NULL, &outcome) ||
                  logigrid_outcome_status(outcome, &status);
    logigrid_outcome_free(outcome);
    logigrid_puzzle_free(puzzle);
    return !failed && status == LOGIGRID_STATUS_UNIQUE;
}

int main(int count, char **arguments) {
    logigrid_puzzle *puzzle = NULL;
    char *text = NULL;
    long solves = count > 1 ? atol(arguments[1]) : 0, early = 0;
    if (logigrid_puzzle_load(count > 2 ? arguments[2] : "examples/puzzles/zebra.lg", &puzzle) ||
        logigrid_puzzle_to_text(puzzle, &text)) {
        puts(logigrid_error_message());
        return 2;
    }
    for (long done = 0; done < solves; done++) {
        if (!is_unique(text)) return 2;
        if (done == solves / 10) early = peak_kilobytes();
    }
    logigrid_string_free(text);
    logigrid_puzzle_free(puzzle);
    printf("C, %ld solves: peak %ld KB after a tenth, %ld KB at the end\n", solves, early,
           peak_kilobytes());
    return peak_kilobytes() > early + 1024;
}
