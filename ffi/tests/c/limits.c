#include <math.h>
#include <pthread.h>
#include <semaphore.h>

#include "check.h"

static sem_t searching;

static int never(void *data, const logigrid_values *values, bool *holds) {
    (void)data, (void)values;
    sem_post(&searching);
    *holds = false;
    return 0;
}

/* The rule reads every row and can only be tried on each of 20! fillings. */
static logigrid_puzzle *endless(void) {
    logigrid_puzzle *puzzle = parsed("Row: 1..20\nValue: 101..120");
    logigrid_draft *draft;
    const logigrid_expr *reads[20];
    OK(logigrid_puzzle_draft(puzzle, &draft));
    logigrid_puzzle_free(puzzle);
    for (int row = 0; row < 20; row++) {
        char text[32];
        snprintf(text, sizeof text, "Value(Row[%d])", row + 1);
        reads[row] = logigrid_expr_parse(draft, text);
    }
    OK(logigrid_draft_add_clue(draft, "1", logigrid_expr_rule(draft, never, NULL, reads, 20, false), NULL));
    OK(logigrid_draft_build(draft, &puzzle));
    logigrid_draft_free(draft);
    return puzzle;
}

static logigrid_stop_reason stopped_by(const logigrid_puzzle *puzzle, logigrid_options *options) {
    logigrid_outcome *outcome;
    logigrid_status status;
    logigrid_stop_reason reason;
    OK(logigrid_puzzle_solve(puzzle, options, &outcome));
    OK(logigrid_outcome_status(outcome, &status));
    OK(logigrid_outcome_stopped(outcome, &reason));
    CHECK((status == LOGIGRID_STATUS_UNKNOWN) == (reason != LOGIGRID_NOT_STOPPED));
    logigrid_outcome_free(outcome);
    return reason;
}

static void *cancel(void *signal) {
    sem_wait(&searching);
    OK(logigrid_stop_signal_stop(signal));
    return NULL;
}

static void each_limit_stops_a_search(void) {
    logigrid_puzzle *puzzle = endless();
    logigrid_options *options;
    logigrid_stop_signal *signal;
    pthread_t thread;
    OK(logigrid_options_new(&options));
    OK(logigrid_stop_signal_new(&signal));
    OK(logigrid_options_set_stop_signal(options, signal));
    CHECK(pthread_create(&thread, NULL, cancel, signal) == 0);
    CHECK(stopped_by(puzzle, options) == LOGIGRID_STOPPED_BY_SIGNAL);
    pthread_join(thread, NULL);
    OK(logigrid_stop_signal_reset(signal));
    logigrid_stop_signal_free(signal);

    FAILS(LOGIGRID_ERROR_RANGE, logigrid_options_set_timeout(options, NAN));
    OK(logigrid_options_set_timeout(options, 0.01));
    CHECK(stopped_by(puzzle, options) == LOGIGRID_STOPPED_BY_TIMEOUT);
    OK(logigrid_options_set_timeout(options, INFINITY));
    OK(logigrid_options_set_work(options, 1000));
    CHECK(stopped_by(puzzle, options) == LOGIGRID_STOPPED_BY_WORK);
    logigrid_options_free(options);
    logigrid_puzzle_free(puzzle);
}

static void a_stopped_pull_is_an_error_and_loses_nothing(void) {
    logigrid_puzzle *puzzle = example("two-islanders");
    logigrid_options *options;
    logigrid_stop_signal *signal;
    logigrid_solutions *solutions;
    logigrid_solution *solution;
    OK(logigrid_options_new(&options));
    OK(logigrid_stop_signal_new(&signal));
    OK(logigrid_options_set_stop_signal(options, signal));
    OK(logigrid_puzzle_solutions(puzzle, options, &solutions));
    for (int found = 0; found < 3; found++) {
        OK(logigrid_stop_signal_stop(signal));
        FAILS(LOGIGRID_ERROR_STOPPED, logigrid_solutions_next(solutions, &solution));
        OK(logigrid_stop_signal_reset(signal));
        OK(logigrid_solutions_next(solutions, &solution));
        CHECK(solution != NULL);
        logigrid_solution_free(solution);
    }
    OK(logigrid_solutions_next(solutions, &solution));
    CHECK(solution == NULL);
    logigrid_solutions_free(solutions);
    logigrid_stop_signal_free(signal);
    logigrid_options_free(options);
    logigrid_puzzle_free(puzzle);
}

static void *share(void *puzzle) {
    const char *name;
    SAME(logigrid_error_message(), "");
    for (size_t round = 0; round < 100; round++) {
        CHECK(stopped_by(puzzle, NULL) == LOGIGRID_NOT_STOPPED);
        OK(logigrid_puzzle_item_name(puzzle, round % 30, &name));
        FAILS(LOGIGRID_ERROR_RANGE, logigrid_puzzle_item_name(puzzle, 30, &name));
    }
    return NULL;
}

static void threads_share_a_puzzle_and_keep_their_own_errors(void) {
    logigrid_puzzle *puzzle = example("zebra");
    pthread_t threads[8];
    FAILS(LOGIGRID_ERROR_NULL, logigrid_options_new(NULL));
    for (int index = 0; index < 8; index++) CHECK(!pthread_create(&threads[index], NULL, share, puzzle));
    for (int index = 0; index < 8; index++) pthread_join(threads[index], NULL);
    CONTAINS(logigrid_error_message(), "is null");
    logigrid_puzzle_free(puzzle);
}

int main(void) {
    CHECK(sem_init(&searching, 0, 0) == 0);
    each_limit_stops_a_search();
    a_stopped_pull_is_an_error_and_loses_nothing();
    threads_share_a_puzzle_and_keep_their_own_errors();
    return 0;
}
