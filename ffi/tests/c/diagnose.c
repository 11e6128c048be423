/* A diagnosis for each number of solutions. */
#include "check.h"

#define PETS "Name: Ann, Bo\nPet: cat, dog\n"

static logigrid_diagnosis *diagnosed(const char *text, const logigrid_review *review) {
    logigrid_puzzle *puzzle = parsed(text);
    logigrid_diagnosis *diagnosis = NULL;
    OK(logigrid_puzzle_diagnose(puzzle, NULL, review, &diagnosis));
    logigrid_puzzle_free(puzzle);
    return diagnosis;
}

static size_t length(const logigrid_index_list *clues) {
    size_t count = 0;
    OK(logigrid_index_list_count(clues, &count));
    return count;
}

static void none(logigrid_review *review) {
    const logigrid_index_list *clues = NULL;
    const logigrid_solution *solution = NULL;
    size_t count = 0, clue = 0;
    bool unique = false, more = false;
    logigrid_explanation *explanation = NULL;
    logigrid_diagnosis *diagnosis = diagnosed(PETS "1. Ann is cat\n2. Bo is cat\n", review);

    OK(logigrid_diagnosis_conflict(diagnosis, &clues));
    CHECK(length(clues) == 2);
    OK(logigrid_diagnosis_repair_count(diagnosis, &count));
    OK(logigrid_diagnosis_more_repairs(diagnosis, &more));
    OK(logigrid_diagnosis_repair(diagnosis, 0, &clues, &solution, &unique));
    CHECK(count == 1 && more && length(clues) == 1 && solution != NULL && unique);
    OK(logigrid_diagnosis_broken(diagnosis, &clues));
    OK(logigrid_index_list_at(clues, 0, &clue));
    CHECK(clue == 1 && logigrid_index_list_at(clues, 1, &clue) != LOGIGRID_OK);
    OK(logigrid_diagnosis_explain_conflict(diagnosis, NULL, NULL, &explanation));
    OK(logigrid_explanation_conflict_count(explanation, &count));
    CHECK(count == 2);
    logigrid_explanation_free(explanation);
    logigrid_diagnosis_free(diagnosis);
}

static void several(logigrid_review *review) {
    const logigrid_suggestions *suggestions = NULL;
    const logigrid_mark_list *marks = NULL;
    const logigrid_solution *other = NULL;
    const char *text = NULL, *english = NULL;
    size_t count = 0, a = 9, b = 9;
    bool together = false, allows = false;
    logigrid_diagnosis *diagnosis = diagnosed(PETS, review);

    OK(logigrid_diagnosis_allows_intended(diagnosis, &allows));
    OK(logigrid_diagnosis_other(diagnosis, &other));
    OK(logigrid_diagnosis_settled(diagnosis, &marks));
    OK(logigrid_mark_list_count(marks, &count));
    CHECK(allows && other != NULL && count == 0);
    OK(logigrid_diagnosis_differences(diagnosis, &marks));
    OK(logigrid_mark_list_at(marks, 0, &a, &b, &together));
    CHECK(a == 0 && b == 2 && together);
    OK(logigrid_diagnosis_suggestions(diagnosis, &suggestions));
    OK(logigrid_suggestions_count(suggestions, &count));
    OK(logigrid_suggestions_at(suggestions, 0, &text, &english));
    CHECK(count == 1 && same_text(text, "Ann is cat"));
    CONTAINS(english, "cat");
    OK(logigrid_diagnosis_sticking(diagnosis, &marks, &suggestions));
    CHECK(marks == NULL && suggestions == NULL);
    logigrid_diagnosis_free(diagnosis);
}

static void one(void) {
    const logigrid_index_list *redundant = NULL, *sufficient = NULL;
    const char *text = NULL;
    logigrid_status status = LOGIGRID_STATUS_NONE;
    logigrid_diagnosis *diagnosis = diagnosed(PETS "1. Ann is cat\n2. Bo is dog\n", NULL);

    OK(logigrid_diagnosis_status(diagnosis, &status));
    OK(logigrid_diagnosis_redundant(diagnosis, &redundant));
    OK(logigrid_diagnosis_sufficient(diagnosis, &sufficient));
    CHECK(status == LOGIGRID_STATUS_UNIQUE && length(redundant) == 2 && length(sufficient) == 1);
    OK(logigrid_diagnosis_text(diagnosis, &text));
    CONTAINS(text, "cannot all go together");
    logigrid_diagnosis_free(diagnosis);
}

int main(void) {
    logigrid_review *review = NULL;
    logigrid_answer *intended = NULL;
    size_t cat = 2, dog = 3;

    OK(logigrid_answer_new(&intended));
    OK(logigrid_answer_add_cell(intended, 0, 1, &cat, 1));
    OK(logigrid_answer_add_cell(intended, 1, 1, &dog, 1));
    OK(logigrid_review_new(&review));
    OK(logigrid_review_set_intended(review, intended));
    logigrid_answer_free(intended);
    OK(logigrid_review_set_max_repairs(review, 1));
    OK(logigrid_review_set_level(review, "easy"));
    FAILS(LOGIGRID_ERROR_INVALID, logigrid_review_set_level(review, "simple"));
    none(review);
    several(review);
    one();
    logigrid_review_free(review);
    return 0;
}
