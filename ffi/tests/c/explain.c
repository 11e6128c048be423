/* Explanations, walked as data. */
#include "check.h"

static const char PETS[] = "Name: Amy, Bo, Cy\nPet: cat, dog, eel\n1. Amy is cat\n2. Bo is dog\n";

/* Reads every conclusion by its kind, and counts those of each kind. */
static void walk(const logigrid_step_list *steps, size_t kinds[5]) {
    size_t count = 0, facts = 0, a = 0, b = 0;
    bool holds = false;
    OK(logigrid_step_list_count(steps, &count));
    for (size_t index = 0; index < count; index++) {
        const logigrid_step *step = NULL;
        const logigrid_step_list *substeps = NULL;
        OK(logigrid_step_list_at(steps, index, &step));
        OK(logigrid_step_conclusion_count(step, &facts));
        for (size_t at = 0; at < facts; at++) {
            const logigrid_fact *fact = NULL;
            logigrid_kind_of_fact kind = LOGIGRID_FACT_VALUE;
            char *statement = NULL;
            OK(logigrid_step_conclusion(step, at, &fact));
            OK(logigrid_fact_kind(fact, &kind));
            kinds[kind]++;
            if (kind == LOGIGRID_FACT_MARK) {
                OK(logigrid_fact_mark(fact, &a, &b, &holds));
                INVALID("argument", logigrid_fact_truth(fact, &a, &holds));
            } else if (kind == LOGIGRID_FACT_TRUTH) {
                OK(logigrid_fact_truth(fact, &a, &holds));
            } else {
                OK(kind == LOGIGRID_FACT_TIE ? logigrid_fact_alike(fact, &holds)
                                             : logigrid_fact_bounds(fact, &a, &b));
                OK(logigrid_fact_member(fact, 1, &a, &b, &holds));
            }
            OK(logigrid_fact_statement(fact, &statement));
            logigrid_string_free(statement);
        }
        OK(logigrid_step_substeps(step, &substeps));
        walk(substeps, kinds);
    }
}

static void steps_are_data(void) {
    logigrid_puzzle *puzzle = example("thieves");
    logigrid_explanation *explanation = NULL;
    const logigrid_step_list *steps = NULL;
    const logigrid_grade *grade = NULL;
    const logigrid_step *step = NULL;
    const char *text = NULL;
    size_t kinds[5] = {0}, count = 0;

    OK(logigrid_puzzle_explain(puzzle, NULL, NULL, &explanation));
    logigrid_puzzle_free(puzzle);
    OK(logigrid_explanation_steps(explanation, &steps));
    walk(steps, kinds);
    CHECK(kinds[LOGIGRID_FACT_MARK] > 0 && kinds[LOGIGRID_FACT_COUNT] > 0);
    OK(logigrid_step_list_count(steps, &count));
    CHECK(logigrid_step_list_at(steps, count, &step) != LOGIGRID_OK);
    OK(logigrid_explanation_ending(explanation, &text));
    SAME(text, "solved");
    OK(logigrid_explanation_text(explanation, &text));
    CONTAINS(text, "That solves the puzzle");
    OK(logigrid_explanation_grade(explanation, &grade));
    OK(logigrid_grade_level(grade, &text));
    SAME(text, "hard");
    logigrid_explanation_free(explanation);
}

static void a_method_narrows_the_reasoner(const logigrid_puzzle *puzzle) {
    logigrid_method *method = NULL;
    logigrid_grade *grade = NULL;
    size_t count = 0;

    OK(logigrid_method_new(&method));
    INVALID("unknown_name", logigrid_method_up_to(method, "tricky"));
    OK(logigrid_method_set_board(method, "rows"));
    OK(logigrid_method_clear_techniques(method));
    OK(logigrid_method_set_technique(method, "direct_entry", true));
    OK(logigrid_puzzle_grade(puzzle, NULL, method, &grade));
    OK(logigrid_grade_technique_count(grade, "direct_entry", &count));
    CHECK(count == 2);
    OK(logigrid_grade_technique_count(grade, "cross_out", &count));
    CHECK(count == 0);
    logigrid_grade_free(grade);
    logigrid_method_free(method);
}

static void steps_are_pulled_and_asked_for(const logigrid_puzzle *puzzle) {
    logigrid_explanation *explanation = NULL;
    logigrid_step_list *why = NULL;
    const logigrid_step_list *log = NULL;
    logigrid_steps *steps = NULL;
    logigrid_step *step = NULL;
    const char *ending = NULL;
    size_t count = 0, pulled = 0;

    OK(logigrid_puzzle_steps(puzzle, NULL, NULL, &steps));
    for (OK(logigrid_steps_next(steps, NULL, &step)); step; pulled++) {
        logigrid_step_free(step);
        OK(logigrid_steps_next(steps, NULL, &step));
    }
    OK(logigrid_steps_ending(steps, &ending));
    SAME(ending, "solved");
    logigrid_steps_free(steps);

    OK(logigrid_puzzle_explain(puzzle, NULL, NULL, &explanation));
    OK(logigrid_explanation_steps(explanation, &log));
    OK(logigrid_step_list_count(log, &count));
    CHECK(count == pulled);
    INVALID("argument", logigrid_explanation_why(explanation, 0, 99, &why));
    OK(logigrid_explanation_why(explanation, 0, item_named(puzzle, "dog"), &why));
    logigrid_explanation_free(explanation);
    OK(logigrid_step_list_count(why, &count));
    CHECK(count == 1);
    logigrid_step_list_free(why);
}

static void hints_start_from_marks(const logigrid_puzzle *puzzle) {
    logigrid_options *options = NULL;
    logigrid_step *step = NULL;
    logigrid_sentence *words = NULL;
    logigrid_clue_parts *parts = NULL;
    const char *text = NULL;
    size_t clue = 9, part = 9;
    bool used_up = true, broken = false;

    OK(logigrid_puzzle_hint(puzzle, NULL, NULL, &step));
    OK(logigrid_step_hint(step, "clue", &words));
    OK(logigrid_sentence_text(words, &text));
    CONTAINS(text, "clue 1");
    logigrid_sentence_free(words);
    logigrid_step_free(step);

    OK(logigrid_options_new(&options));
    OK(logigrid_options_add_given(options, 0, item_named(puzzle, "dog"), true));
    INVALID("wrong_marks", logigrid_puzzle_hint(puzzle, options, NULL, &step));
    OK(logigrid_puzzle_clue_parts(puzzle, options, &parts));
    OK(logigrid_clue_parts_at(parts, 0, &clue, &part, &used_up, &broken));
    CHECK(clue == 0 && part == 0 && !used_up && broken);
    logigrid_clue_parts_free(parts);
    logigrid_options_free(options);
}

static void a_brief_step_cites_clues_and_knows_what_it_uses(void) {
    logigrid_puzzle *puzzle = example("zebra");
    logigrid_method *method = NULL;
    logigrid_explanation *explanation = NULL;
    const logigrid_step_list *steps = NULL;
    const logigrid_step *step = NULL;
    const char *text = NULL;
    size_t count = 0, number = 0;

    OK(logigrid_method_new(&method));
    INVALID("unknown_name", logigrid_method_set_style(method, "terse"));
    OK(logigrid_method_set_style(method, "brief"));
    OK(logigrid_puzzle_explain(puzzle, NULL, method, &explanation));
    OK(logigrid_explanation_walkthrough(explanation, &steps));
    OK(logigrid_step_list_at(steps, 0, &step));
    OK(logigrid_step_text(step, &text));
    SAME(text, "House 2 is blue (clues 9 and 14).");
    OK(logigrid_step_list_at(steps, 1, &step));
    OK(logigrid_step_use_count(step, &count));
    OK(logigrid_step_use(step, 0, &number));
    CHECK(count == 1 && number == 1);
    logigrid_explanation_free(explanation);
    logigrid_method_free(method);
    logigrid_puzzle_free(puzzle);
}

static void why_is_bounded(void) {
    logigrid_puzzle *puzzle = example("zebra");
    logigrid_explanation *explanation = NULL;
    logigrid_options *options = NULL;
    logigrid_step_list *why = NULL;
    size_t zebra = item_named(puzzle, "zebra"), count = 0;

    OK(logigrid_puzzle_explain(puzzle, NULL, NULL, &explanation));
    OK(logigrid_options_new(&options));
    OK(logigrid_explanation_why_within(explanation, 4, zebra, options, &why));
    OK(logigrid_step_list_count(why, &count));
    CHECK(count > 1);
    logigrid_step_list_free(why);
    OK(logigrid_options_set_work(options, 1));
    FAILS(LOGIGRID_ERROR_STOPPED,
          logigrid_explanation_why_within(explanation, 4, zebra, options, &why));
    logigrid_options_free(options);
    logigrid_explanation_free(explanation);
    logigrid_puzzle_free(puzzle);
}

int main(void) {
    logigrid_puzzle *puzzle = parsed(PETS);
    steps_are_data();
    a_method_narrows_the_reasoner(puzzle);
    steps_are_pulled_and_asked_for(puzzle);
    hints_start_from_marks(puzzle);
    why_is_bounded();
    a_brief_step_cites_clues_and_knows_what_it_uses();
    logigrid_puzzle_free(puzzle);
    return 0;
}
