/* Reading English, proofreading, and reading an answer. */
#include "check.h"

#define LISTS "Names: Ann, Bo, Cy\nPets: cat, dog, parrot\nRank: 1, 2, 3\n"

static void reads_a_text(void) {
    logigrid_reading *reading = NULL;
    logigrid_puzzle *puzzle = NULL;
    const char *text, *statement, *meaning, *kind;
    size_t count = 0;
    OK(logigrid_read(LISTS "1. Ann owns the parot.\n2. Bo does not own the cat.", NULL, NULL, NULL,
                     &reading));
    OK(logigrid_reading_clue(reading, 1, &text, &statement, &meaning));
    SAME(text, "Bo does not own the cat.");
    SAME(statement, "Bo is not cat");
    CONTAINS(meaning, "not");
    OK(logigrid_reading_clue_note_count(reading, 0, &count));
    CHECK(count == 1);
    OK(logigrid_reading_clue_note(reading, 0, 0, &kind, &text));
    SAME(kind, "mended");
    OK(logigrid_reading_note_count(reading, &count));
    CHECK(count == 0 && logigrid_reading_note(reading, 0, &kind, &text) != LOGIGRID_OK);
    OK(logigrid_reading_text(reading, &text));
    CONTAINS(text, ".lg: Ann is parrot");
    OK(logigrid_reading_puzzle(reading, &puzzle));
    logigrid_reading_free(reading);
    CHECK(item_named(puzzle, "cat") == 3);
    logigrid_puzzle_free(puzzle);
}

static void reports_and_takes_options(void) {
    const char *clues[] = {"Ann owns the cat unless it rains.", "Bo ranks higher than Cy."};
    const char *text, *statement, *meaning;
    logigrid_puzzle *lists = parsed(LISTS);
    logigrid_draft *categories = NULL;
    logigrid_read_options *how = NULL;
    logigrid_reading *reading = NULL;
    size_t count = 0;
    OK(logigrid_puzzle_draft(lists, &categories));
    INVALID("not_understood", logigrid_read_parts(clues, 2, categories, NULL, NULL, &reading));
    CONTAINS(logigrid_error_message(), "unless it rains");
    SAME(logigrid_error_fault_kind(1), "ambiguous");
    OK(logigrid_read_options_new(&how));
    OK(logigrid_read_options_set_partial(how, true));
    OK(logigrid_read_options_set_guess(how, false));
    INVALID("argument", logigrid_read_options_set_convention(how, "highest", "middle"));
    OK(logigrid_read_options_set_convention(how, "highest", "first"));
    OK(logigrid_read_parts(clues, 2, categories, how, NULL, &reading));
    OK(logigrid_reading_unread_count(reading, &count));
    CHECK(count == 1);
    OK(logigrid_reading_unread(reading, 0, &text));
    CONTAINS(text, "clue 1");
    OK(logigrid_reading_clue(reading, 0, &text, &statement, &meaning));
    SAME(statement, "Rank(Cy) > Rank(Bo)");
    logigrid_reading_free(reading);
    logigrid_read_options_free(how);
    logigrid_draft_free(categories);
    logigrid_puzzle_free(lists);
}

static void proofreads(void) {
    logigrid_puzzle *puzzle = parsed(LISTS "1. Rank(Ann) < Rank(Bo) | Ann finished after Bo.");
    logigrid_proofreading *found = NULL;
    const logigrid_solution *filling = NULL;
    const char *label, *verdict, *reason;
    size_t count = 0;
    OK(logigrid_puzzle_proofread(puzzle, NULL, NULL, &found));
    OK(logigrid_proofreading_count(found, &count));
    OK(logigrid_proofreading_verdict(found, 0, &label, &verdict, &reason));
    OK(logigrid_proofreading_filling(found, 0, &filling));
    CHECK(count == 1 && filling != NULL);
    SAME(label, "1");
    SAME(verdict, "differs");
    OK(logigrid_proofreading_read_as(found, 0, &reason));
    SAME(reason, "Rank(Ann) > Rank(Bo)");
    OK(logigrid_proofreading_note_count(found, 0, &count));
    CHECK(count == 0 && logigrid_proofreading_note(found, 0, 0, &label, &reason) != LOGIGRID_OK);
    logigrid_proofreading_free(found);
    logigrid_puzzle_free(puzzle);
}

static void reads_an_answer(void) {
    logigrid_puzzle *puzzle = parsed("Name: Ann, Bo\nPet: cat, dog\n1. Ann is cat");
    logigrid_answer_reading *reading = NULL;
    const logigrid_answer *answer = NULL;
    logigrid_score *score = NULL;
    const char *form, *kind, *text;
    size_t right, wrong, blank, count;
    OK(logigrid_puzzle_read_answer(puzzle, "{\"Ann\": \"cat\", \"Bo\": \"cat or dog\"}", &reading));
    OK(logigrid_answer_reading_form(reading, &form));
    SAME(form, "json");
    OK(logigrid_answer_reading_note_count(reading, &count));
    OK(logigrid_answer_reading_note(reading, 0, &kind, &text));
    SAME(kind, "hedged");
    OK(logigrid_answer_reading_answer(reading, &answer));
    OK(logigrid_puzzle_score(puzzle, answer, NULL, &score));
    OK(logigrid_score_cells(score, &right, &wrong, &blank));
    CHECK(count == 1 && right == 1 && wrong == 0 && blank == 1);
    logigrid_score_free(score);
    logigrid_answer_reading_free(reading);
    logigrid_options *options = NULL;
    OK(logigrid_options_new(&options));
    OK(logigrid_options_set_timeout(options, 0));
    FAILS(LOGIGRID_ERROR_STOPPED,
          logigrid_puzzle_read_answer_within(puzzle, "Ann has the cat.", options, &reading));
    logigrid_options_free(options);
    OK(logigrid_puzzle_read_answer_within(puzzle, "I give up.", NULL, &reading));
    OK(logigrid_answer_reading_form(reading, &form));
    CHECK(form == NULL);
    logigrid_answer_reading_free(reading);
    logigrid_puzzle_free(puzzle);
}

static void judges_a_reply(void) {
    logigrid_puzzle *puzzle = parsed("Name: Ann, Bo\nPet: cat, dog\n1. Ann is cat\nask: Name(dog)");
    logigrid_judgement *judgement = NULL;
    logigrid_frequency frequency;
    char *prompt = NULL;
    const char *text, *statement;
    bool readable, right, thinking;
    double credit;
    size_t count, start, end;
    OK(logigrid_puzzle_to_prompt(puzzle, &prompt));
    CONTAINS(prompt, "<answer>");
    logigrid_string_free(prompt);
    OK(logigrid_puzzle_judge(puzzle, "<think>Bo has the cat.</think>Answer: Bo", NULL, &judgement));
    OK(logigrid_judgement_readable(judgement, &readable));
    OK(logigrid_judgement_right(judgement, &right));
    OK(logigrid_judgement_credit(judgement, &credit));
    OK(logigrid_judgement_claim_count(judgement, &count));
    CHECK(readable && right && credit == 1 && count == 1);
    OK(logigrid_judgement_claim(judgement, 0, &text, &statement, &frequency));
    SAME(text, "Bo has the cat.");
    OK(logigrid_judgement_claim_place(judgement, 0, &start, &end, &thinking));
    CHECK(frequency == LOGIGRID_FREQUENCY_NEVER && start == 7 && end == 22 && thinking);
    logigrid_judgement_free(judgement);
    logigrid_puzzle_free(puzzle);
}

static void tells_english_from_lg(void) {
    bool prose = false, slip = true;
    OK(logigrid_is_english("1. Ann is two years older than Bo.", &prose));
    OK(logigrid_is_english("Name: Ann, Bo\nPet: cat, dog\n1. Ann is cat\n2. Bo iz dog", &slip));
    CHECK(prose && !slip);
}

int main(void) {
    tells_english_from_lg();
    reads_a_text();
    reports_and_takes_options();
    proofreads();
    reads_an_answer();
    judges_a_reply();
    return 0;
}
