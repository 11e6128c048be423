/* Counts, odds, samples and questions. */
#include "check.h"

static const char *PETS = "Name: Ann, Bo, Cy\nPet: cat, dog, fish\nAge: 5, 6, 7\n"
                          "1. cat is not Bo\n2. Age(cat) < Age(Cy)\nask: Name(cat)\n";

static void counts(const logigrid_puzzle *puzzle) {
    char *text = NULL;
    bool has = false;
    size_t pet = 1, missing = 3, clue = 9, length = 0;
    const char *entry = NULL;
    logigrid_counts *each = NULL;
    logigrid_options *options = NULL;

    OK(logigrid_puzzle_count(puzzle, NULL, &text));
    SAME(text, "6");
    logigrid_string_free(text);
    OK(logigrid_puzzle_count_on(puzzle, &pet, 1, NULL, &text));
    SAME(text, "2");
    logigrid_string_free(text);
    CHECK(logigrid_puzzle_count_on(puzzle, &missing, 1, NULL, &text) != LOGIGRID_OK);
    CHECK(logigrid_puzzle_count(NULL, NULL, &text) != LOGIGRID_OK);
    OK(logigrid_puzzle_has_at_least(puzzle, "6", NULL, &has));
    CHECK(has);
    OK(logigrid_puzzle_has_at_least_on(puzzle, "3", &pet, 1, NULL, &has));
    CHECK(!has);
    INVALID("syntax", logigrid_puzzle_has_at_least(puzzle, "-1", NULL, &has));

    OK(logigrid_puzzle_counts_without(puzzle, NULL, &each));
    OK(logigrid_counts_entry(each, 1, &clue, &entry));
    CHECK(clue == 1 && same_text(entry, "24"));
    logigrid_counts_free(each);
    OK(logigrid_puzzle_counts_in_order(puzzle, NULL, &each));
    OK(logigrid_counts_entry_count(each, &length));
    OK(logigrid_counts_entry(each, 1, &clue, &entry));
    CHECK(length == 2 && same_text(entry, "6"));
    logigrid_counts_free(each);

    OK(logigrid_options_new(&options));
    OK(logigrid_options_set_work(options, 1));
    FAILS(LOGIGRID_ERROR_STOPPED, logigrid_puzzle_count(puzzle, options, &text));
    logigrid_options_free(options);
}

static void odds_and_samples(const logigrid_puzzle *puzzle) {
    logigrid_odds *odds = NULL;
    logigrid_share *share = NULL;
    logigrid_samples *samples = NULL;
    logigrid_solution *sample = NULL;
    const char *text = NULL;
    double value = 0;
    bool together = false;

    OK(logigrid_puzzle_odds(puzzle, NULL, &odds));
    OK(logigrid_odds_together(odds, 0, 6, &share));
    CHECK(logigrid_odds_together(odds, 0, 9, &share) != LOGIGRID_OK);
    logigrid_odds_free(odds);
    OK(logigrid_share_text(share, &text));
    SAME(text, "2/3");
    OK(logigrid_share_favourable(share, &text));
    SAME(text, "4");
    OK(logigrid_share_total(share, &text));
    SAME(text, "6");
    logigrid_share_free(share);
    OK(logigrid_puzzle_odds_of(puzzle, "Bo is dog", NULL, &share));
    OK(logigrid_share_to_double(share, &value));
    CHECK(value == 0.5);
    logigrid_share_free(share);

    OK(logigrid_puzzle_samples(puzzle, 0, "spring", NULL, &samples));
    OK(logigrid_samples_next(samples, &sample));
    logigrid_samples_free(samples);
    OK(logigrid_solution_together(sample, 0, 3, &together));
    CHECK(together);
    logigrid_solution_free(sample);
    OK(logigrid_puzzle_sample(puzzle, 0, "spring", NULL, &sample));
    OK(logigrid_solution_together(sample, 0, 3, &together));
    CHECK(together);
    logigrid_solution_free(sample);
}

static void questions(const logigrid_puzzle *puzzle) {
    logigrid_frequency frequency = LOGIGRID_FREQUENCY_NEVER;
    logigrid_reply *reply = NULL;
    logigrid_replies *replies = NULL;
    const logigrid_reply *first = NULL;
    const logigrid_values *values = NULL;
    const logigrid_solution *witness = NULL;
    const char *question = NULL;
    size_t count = 0;
    bool together = false;

    OK(logigrid_puzzle_ask(puzzle, "Ann is cat", NULL, &frequency));
    CHECK(frequency == LOGIGRID_FREQUENCY_ALWAYS);
    INVALID("unknown_name", logigrid_puzzle_ask(puzzle, "Ann is cow", NULL, &frequency));
    OK(logigrid_puzzle_answer(puzzle, "Pet(Bo)", NULL, &reply));
    OK(logigrid_reply_values(reply, &values));
    OK(logigrid_values_count(values, &count));
    OK(logigrid_reply_witness(reply, 1, &witness));
    OK(logigrid_solution_together(witness, 1, 5, &together));
    CHECK(count == 2 && together);
    logigrid_reply_free(reply);

    OK(logigrid_puzzle_answers(puzzle, NULL, &replies));
    OK(logigrid_replies_reply_count(replies, &count));
    OK(logigrid_replies_reply(replies, 0, &first));
    OK(logigrid_reply_question(first, &question));
    CHECK(count == 1 && same_text(question, "Name(cat)"));
    logigrid_replies_free(replies);
}

static void choices(void) {
    logigrid_puzzle *puzzle = parsed(PETS), *built = NULL;
    logigrid_draft *draft = NULL;
    logigrid_replies *replies = NULL;
    const logigrid_reply *chosen = NULL;
    logigrid_reply *reply = NULL;
    const logigrid_values *values = NULL;
    const char *text = NULL;
    size_t count = 0;

    OK(logigrid_puzzle_draft(puzzle, &draft));
    OK(logigrid_draft_add_question_text(
        draft, "ask if Bo is dog:  | Which?\n(A) Cy is dog\n(B) Cy is fish"));
    OK(logigrid_draft_build(draft, &built));
    OK(logigrid_puzzle_answers(built, NULL, &replies));
    OK(logigrid_replies_reply_count(replies, &count));
    OK(logigrid_replies_reply(replies, count - 1, &chosen));
    OK(logigrid_reply_wording(chosen, &text));
    SAME(text, "Which?");
    OK(logigrid_reply_standing(chosen, &text));
    SAME(text, "settled");
    OK(logigrid_reply_text(chosen, &text));
    SAME(text, "B");

    OK(logigrid_puzzle_answer(puzzle, "which(x: could(x is dog))", NULL, &reply));
    OK(logigrid_reply_values(reply, &values));
    bool has_more = true;
    OK(logigrid_reply_has_more(reply, &has_more));
    CHECK(!has_more);
    OK(logigrid_values_member_count(values, 0, &count));
    OK(logigrid_values_member(values, 0, 1, &text));
    CHECK(count == 2 && same_text(text, "Cy"));
    logigrid_reply_free(reply);
    logigrid_replies_free(replies);
    logigrid_puzzle_free(built);
    logigrid_draft_free(draft);
    logigrid_puzzle_free(puzzle);
}

static void reasons(const logigrid_puzzle *puzzle) {
    logigrid_reasoning *reasoning = NULL;
    const logigrid_step_list *steps = NULL;
    const logigrid_values *value = NULL;
    const char *text = NULL;
    size_t count = 0, clue = 0;
    OK(logigrid_puzzle_explain_answer(puzzle, "Name(cat)", NULL, NULL, &reasoning));
    OK(logigrid_reasoning_text(reasoning, &text));
    CONTAINS(text, "Ann");
    OK(logigrid_reasoning_value(reasoning, &value));
    OK(logigrid_values_item(value, 0, &text));
    SAME(text, "Ann");
    OK(logigrid_reasoning_steps(reasoning, &steps));
    OK(logigrid_step_list_count(steps, &count));
    OK(logigrid_reasoning_supposition(reasoning, &clue));
    CHECK(count > 0 && clue == LOGIGRID_NONE);
    logigrid_reasoning_free(reasoning);
    INVALID("ambiguous", logigrid_puzzle_explain_answer(puzzle, "Pet(Bo)", NULL, NULL, &reasoning));
}

int main(void) {
    logigrid_puzzle *puzzle = parsed(PETS);
    counts(puzzle);
    choices();
    odds_and_samples(puzzle);
    questions(puzzle);
    reasons(puzzle);
    logigrid_puzzle_free(puzzle);
    return 0;
}
