#include "check.h"

static void reports_every_fault_with_its_place(void) {
    logigrid_puzzle *untouched = (logigrid_puzzle *)&untouched, *puzzle = untouched;
    CHECK(same_text(logigrid_error_message(), "") && logigrid_error_fault_count() == 0);
    INVALID("unknown_name", logigrid_puzzle_parse(
        "First: Jane, Kate\nLast: Brookes, Adams\n1. Jane is Brooks\n2. Kat is Adams\n", &puzzle));
    CHECK(puzzle == untouched && logigrid_error_fault_count() == 2);
    CHECK(logigrid_error_fault_line(0) == 3 && logigrid_error_fault_column(0) == 12);
    CHECK(logigrid_error_fault_line(1) == 4 && logigrid_error_fault_kind(2) == NULL);
    CONTAINS(logigrid_error_fault_message(0), "did you mean `Brookes`?");
    CONTAINS(logigrid_error_message(), "2. Kat is Adams");
    INVALID("io", logigrid_puzzle_load("examples/puzzles/absent.lg", &puzzle));
    INVALID("syntax", logigrid_puzzle_from_json("{", &puzzle));
}

static void refuses_bad_arguments(void) {
    logigrid_puzzle *puzzle = example("agents"), *other;
    const char *name = "untouched";
    size_t first = 77, index;
    FAILS(LOGIGRID_ERROR_NULL, logigrid_puzzle_parse(NULL, &other));
    FAILS(LOGIGRID_ERROR_NULL, logigrid_puzzle_parse("A: a, b", NULL));
    FAILS(LOGIGRID_ERROR_NULL, logigrid_puzzle_row_count(NULL, &index));
    CONTAINS(logigrid_error_message(), "`logigrid_puzzle`");
    FAILS(LOGIGRID_ERROR_NULL, logigrid_puzzle_without(puzzle, NULL, 1, &other));
    FAILS(LOGIGRID_ERROR_NULL, logigrid_puzzle_category_items(puzzle, 0, &first, NULL));
    FAILS(LOGIGRID_ERROR_UTF8, logigrid_puzzle_parse("A: \xff", &other));
    FAILS(LOGIGRID_ERROR_RANGE, logigrid_puzzle_category_name(puzzle, 3, &name));
    FAILS(LOGIGRID_ERROR_RANGE, logigrid_puzzle_item_name(puzzle, 15, &name));
    FAILS(LOGIGRID_ERROR_RANGE, logigrid_puzzle_clue_label(puzzle, SIZE_MAX, &name));
    FAILS(LOGIGRID_ERROR_RANGE, logigrid_puzzle_without(puzzle, &first, 1, &other));
    FAILS(LOGIGRID_ERROR_RANGE, logigrid_puzzle_without(puzzle, &first, SIZE_MAX, &other));
    CHECK(first == 77 && same_text(name, "untouched"));
    logigrid_puzzle_free(puzzle);
    logigrid_puzzle_free(NULL);
    logigrid_string_free(NULL);
}

static void reads_categories(void) {
    logigrid_puzzle *puzzle = example("market");
    const char *text, *again;
    size_t category, first, count, min, max;
    uint32_t flags;
    OK(logigrid_puzzle_title(puzzle, &text));
    SAME(text, "Market stalls");
    OK(logigrid_puzzle_find_category(puzzle, "Price", &category));
    OK(logigrid_puzzle_category_items(puzzle, category, &first, &count));
    OK(logigrid_puzzle_category_flags(puzzle, category, &flags));
    CHECK(category == 2 && first == 7 && count == 6 && flags == LOGIGRID_SPARE);
    OK(logigrid_puzzle_item_number(puzzle, first, &text));
    OK(logigrid_puzzle_item_number(puzzle, first, &again));
    CHECK(same_text(text, "1.5") && text == again);
    OK(logigrid_puzzle_item_number(puzzle, 0, &text));
    CHECK(text == NULL);
    OK(logigrid_puzzle_item_rows(puzzle, item_named(puzzle, "Friday"), &min, &max));
    CHECK(min == 2 && max == 2);
    OK(logigrid_puzzle_category_items_per_row(puzzle, 4, 0, &min, &max));
    CHECK(min == 0 && max == 3);
    logigrid_puzzle_free(puzzle);
}

static void reads_clues(void) {
    logigrid_puzzle *puzzle = example("race");
    logigrid_clue_type type;
    logigrid_role role;
    size_t clue, item, category;
    const char *text;
    OK(logigrid_puzzle_find_clue(puzzle, "2", &clue));
    OK(logigrid_puzzle_clue_type(puzzle, clue, &type));
    OK(logigrid_puzzle_clue_item(puzzle, clue, 0, &item));
    OK(logigrid_puzzle_clue_category(puzzle, clue, &category));
    OK(logigrid_puzzle_clue_amount(puzzle, clue, &text));
    CHECK(type == LOGIGRID_CLUE_OFFSET && item == item_named(puzzle, "Kofi"));
    CHECK(category == 0 && same_text(text, "1"));
    OK(logigrid_puzzle_clue_statement(puzzle, clue, &text));
    SAME(text, "Place(amber) = Place(Kofi) + 1");
    OK(logigrid_puzzle_clue_role(puzzle, 3, &role));
    OK(logigrid_puzzle_clue_speaker(puzzle, 3, &item));
    CHECK(role == LOGIGRID_ROLE_DOUBTFUL && item == LOGIGRID_NONE);
    logigrid_puzzle_free(puzzle);
}

static void check_equal_and_free(const logigrid_puzzle *puzzle, logigrid_puzzle *other) {
    bool equal;
    OK(logigrid_puzzle_equals(puzzle, other, &equal));
    CHECK(equal);
    logigrid_puzzle_free(other);
}

static void goes_round_and_is_edited(void) {
    logigrid_puzzle *puzzle = example("agents"), *other, *longer;
    char *text, *json;
    const char *wording;
    size_t added;
    OK(logigrid_puzzle_to_text(puzzle, &text));
    check_equal_and_free(puzzle, parsed(text));
    OK(logigrid_puzzle_to_json(puzzle, &json));
    OK(logigrid_puzzle_from_json(json, &other));
    check_equal_and_free(puzzle, other);
    OK(logigrid_puzzle_with_clue(puzzle, "Jane is Cooper | So she says.", &longer));
    OK(logigrid_puzzle_find_clue(longer, "6", &added));
    OK(logigrid_puzzle_clue_wording(longer, added, &wording));
    SAME(wording, "So she says.");
    OK(logigrid_puzzle_without(longer, &added, 1, &other));
    check_equal_and_free(puzzle, other);
    logigrid_string_free(text);
    logigrid_string_free(json);
    logigrid_puzzle_free(longer);
    logigrid_puzzle_free(puzzle);
}

static void evaluates_a_filling(void) {
    logigrid_puzzle *puzzle = parsed("Name: Amy, Bo, Cy\nPet: cat, dog, eel\n1. Amy is cat\n2. Bo is dog");
    logigrid_filling *filling;
    logigrid_evaluation *evaluation;
    logigrid_truth truth;
    size_t broken, open, marks, clue;
    OK(logigrid_filling_new(puzzle, &filling));
    OK(logigrid_filling_set(filling, 1, item_named(puzzle, "dog"), LOGIGRID_TRUTH_FALSE));
    FAILS(LOGIGRID_ERROR_RANGE, logigrid_filling_set(filling, 1, 4, 3));
    OK(logigrid_filling_evaluate(filling, NULL, &evaluation));
    OK(logigrid_evaluation_is_solution(evaluation, &truth));
    OK(logigrid_evaluation_counts(evaluation, &broken, &open, &marks));
    OK(logigrid_evaluation_broken(evaluation, 0, &clue));
    CHECK(truth == LOGIGRID_TRUTH_FALSE && broken == 1 && open == 1 && marks == 0 && clue == 1);
    logigrid_evaluation_free(evaluation);
    logigrid_filling_free(filling);
    logigrid_puzzle_free(puzzle);
}

int main(void) {
    SAME(logigrid_version(), LOGIGRID_VERSION);
    reports_every_fault_with_its_place();
    refuses_bad_arguments();
    reads_categories();
    reads_clues();
    goes_round_and_is_edited();
    evaluates_a_filling();
    return 0;
}
