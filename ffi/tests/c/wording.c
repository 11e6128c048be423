/* Puzzles and clues in English. */
#include "check.h"

static const char PETS[] = "Name: Amy, Bo\n"
                           "Pet: cat, dog\n"
                           "phrase Pet is: owns the {}\n"
                           "1? Amy is cat and Bo is dog\n"
                           "2. holds(1) or Bo is cat\n";

static void reads(logigrid_sentence *sentence, const char *wanted) {
    const char *text = NULL;
    OK(logigrid_sentence_text(sentence, &text));
    SAME(text, wanted);
    logigrid_sentence_free(sentence);
}

static void each_part_has_words(const logigrid_puzzle *puzzle) {
    logigrid_sentence *sentence = NULL;
    size_t amy = item_named(puzzle, "Amy"), dog = item_named(puzzle, "dog");
    char *printed = NULL;

    OK(logigrid_sentence_of_item(puzzle, dog, &sentence));
    reads(sentence, "the one who owns the dog");
    OK(logigrid_sentence_of_mark(puzzle, amy, dog, false, &sentence));
    reads(sentence, "Amy does not own the dog.");
    OK(logigrid_sentence_of_part(puzzle, 0, 1, &sentence));
    reads(sentence, "Bo owns the dog.");
    OK(logigrid_sentence_of_expr(puzzle, "Pet(Bo)", &sentence));
    reads(sentence, "Bo's pet");
    OK(logigrid_sentence_of_question(puzzle, "Name(cat)", &sentence));
    reads(sentence, "Who owns the cat?");

    OK(logigrid_puzzle_to_english(puzzle, &printed));
    CONTAINS(printed, "\n1. (may be false) Amy owns the cat, and Bo owns the dog.\n");
    OK(logigrid_sentence_of_puzzle(puzzle, &sentence));
    reads(sentence, printed);
    logigrid_string_free(printed);
}

static void a_sentence_comes_in_pieces(const logigrid_puzzle *puzzle) {
    logigrid_sentence *sentence = NULL;
    const char *text = NULL;
    size_t count = 0, item = 0, clue = 0;

    OK(logigrid_sentence_of_clue(puzzle, 1, &sentence));
    OK(logigrid_sentence_piece_count(sentence, &count));
    CHECK(count == 7);
    OK(logigrid_sentence_piece(sentence, 0, &text, &item, &clue));
    CHECK(same_text(text, "Either ") && item == LOGIGRID_NONE && clue == LOGIGRID_NONE);
    OK(logigrid_sentence_piece(sentence, 1, &text, &item, &clue));
    CHECK(same_text(text, "clue 1") && item == LOGIGRID_NONE && clue == 0);
    OK(logigrid_sentence_piece(sentence, 5, &text, &item, &clue));
    CHECK(same_text(text, "cat") && item == item_named(puzzle, "cat") && clue == LOGIGRID_NONE);
    FAILS(LOGIGRID_ERROR_RANGE, logigrid_sentence_piece(sentence, count, &text, &item, &clue));
    reads(sentence, "Either clue 1 is true or Bo owns the cat, or both.");
}

static void phrases_are_listed(const logigrid_puzzle *puzzle) {
    const char *role = NULL, *text = NULL;
    size_t count = 0, category = 0;

    OK(logigrid_puzzle_phrase_count(puzzle, &count));
    OK(logigrid_puzzle_phrase(puzzle, 0, &category, &role, &text));
    CHECK(count == 1 && category == 1 && same_text(role, "is") && same_text(text, "owns the {}"));
}

static void bad_arguments_are_refused(const logigrid_puzzle *puzzle) {
    logigrid_sentence *sentence = NULL;

    FAILS(LOGIGRID_ERROR_RANGE, logigrid_sentence_of_clue(puzzle, 2, &sentence));
    INVALID("argument", logigrid_sentence_of_part(puzzle, 0, 2, &sentence));
    FAILS(LOGIGRID_ERROR_RANGE, logigrid_sentence_of_item(puzzle, 4, &sentence));
    INVALID("unknown_name", logigrid_sentence_of_expr(puzzle, "Cy is cat", &sentence));
    CHECK(logigrid_sentence_of_clue(NULL, 0, &sentence) != LOGIGRID_OK && sentence == NULL);
}

static void a_printed_puzzle_has_parts(void) {
    logigrid_puzzle *puzzle = parsed("title: Clues:\nName: Amy, Bo\nPet: cat, dog\n"
                                     "7. Amy is cat or Bo is cat | Someone purrs.\n");
    logigrid_printed_puzzle *printed = NULL;
    logigrid_sentence *sentence = NULL, *gloss = NULL;
    const char *label = NULL;
    size_t count = 9;

    OK(logigrid_puzzle_printed(puzzle, &printed));
    logigrid_puzzle_free(puzzle);
    OK(logigrid_printed_puzzle_entry(printed, "title", 0, &sentence));
    reads(sentence, "Clues:");
    OK(logigrid_printed_puzzle_entry(printed, "categories", 1, &sentence));
    reads(sentence, "Pet: cat, dog");
    OK(logigrid_printed_puzzle_entry_count(printed, "story", &count));
    CHECK(count == 0);
    OK(logigrid_printed_puzzle_clue(printed, 0, &label, &sentence, &gloss));
    SAME(label, "7");
    reads(sentence, "Someone purrs.");
    CHECK(gloss != NULL);
    logigrid_sentence_free(gloss);
    FAILS(LOGIGRID_ERROR_RANGE, logigrid_printed_puzzle_entry(printed, "clues", 1, &sentence));
    INVALID("unknown_name", logigrid_printed_puzzle_entry_count(printed, "index", &count));
    logigrid_printed_puzzle_free(printed);
}

static void a_puzzle_takes_another_language(const logigrid_puzzle *puzzle) {
    logigrid_language *german;
    logigrid_puzzle *worded;
    const char *code;
    char *text;
    INVALID("unknown_name", logigrid_language_new("fr", &german));
    INVALID("version", logigrid_language_parse("Code = fr", &german));
    OK(logigrid_language_new("de", &german));
    OK(logigrid_language_code(german, &code));
    SAME(code, "de");
    OK(logigrid_puzzle_in_language(puzzle, german, &worded));
    logigrid_language_free(german);
    OK(logigrid_puzzle_language(worded, &code));
    SAME(code, "de");
    OK(logigrid_puzzle_to_prose(worded, &text));
    CHECK(strstr(text, "Hinweise:") != NULL);
    logigrid_string_free(text);
    logigrid_puzzle_free(worded);
}

int main(void) {
    logigrid_puzzle *puzzle = parsed(PETS);
    each_part_has_words(puzzle);
    a_sentence_comes_in_pieces(puzzle);
    phrases_are_listed(puzzle);
    a_puzzle_takes_another_language(puzzle);
    a_printed_puzzle_has_parts();
    bad_arguments_are_refused(puzzle);
    logigrid_puzzle_free(puzzle);
    return 0;
}
