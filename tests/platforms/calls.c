/* Writes what the C library gives to the file `transcript`, which scripts/test-platforms compares. */
#include "../../ffi/tests/c/check.h"

static FILE *transcript;

static void show(const char *text) { CHECK(fprintf(transcript, "%s\n", text) > 0); }

static void show_and_free(char *text) {
    show(text);
    logigrid_string_free(text);
}

static int is_odd(void *data, const logigrid_values *values, bool *holds) {
    int64_t number;
    uint8_t scale;
    (void)data;
    if (logigrid_values_number(values, 0, &number, &scale)) return 1;
    *holds = number % 2 != 0;
    return 0;
}

static void grids(void) {
    const char *codes[] = {"en", "de", "es"}, *lent;
    logigrid_puzzle *puzzle = parsed("Name: Zoë, Bo, 明\r\nAge: 7..9\r\n1. Age(Zoë) > Age(明)");
    logigrid_odds *odds;
    logigrid_certificate *proof;
    char *text;
    OK(logigrid_puzzle_odds(puzzle, NULL, &odds));
    OK(logigrid_odds_draw_grid(odds, "svg", &text));
    show_and_free(text);
    OK(logigrid_puzzle_certify(puzzle, "all", NULL, 0, NULL, &proof));
    OK(logigrid_certificate_to_json(proof, &text));
    show_and_free(text);
    for (size_t at = 0; at < 3; at++) {
        logigrid_language *language;
        logigrid_puzzle *worded;
        logigrid_explanation *explanation;
        OK(logigrid_language_new(codes[at], &language));
        OK(logigrid_puzzle_in_language(puzzle, language, &worded));
        OK(logigrid_puzzle_explain(worded, NULL, NULL, &explanation));
        OK(logigrid_explanation_text(explanation, &lent));
        show(lent);
    }
    INVALID("unknown_name", logigrid_puzzle_parse("A: é, b\nB: c, d\n1. é is ü", &puzzle));
    show(logigrid_error_message());
    FAILS(LOGIGRID_ERROR_UTF8, logigrid_puzzle_parse("A: \xff", &puzzle));
}

static void models(void) {
    logigrid_model_draft *draft;
    logigrid_model *model;
    size_t variable;
    char *count;
    OK(logigrid_model_draft_new(&draft));
    OK(logigrid_model_draft_add_range(draft, "x", -5000000003, -4999999997, &variable));
    OK(logigrid_model_draft_callback(draft, "odd", &variable, 1, is_odd, NULL, false));
    OK(logigrid_model_draft_build(draft, &model));
    OK(logigrid_model_count(model, NULL, &count));
    SAME(count, "4");
}

static void batches(void) {
    logigrid_request *request;
    logigrid_batch_report *report;
    logigrid_record_list *records;
    const logigrid_record *record;
    char *text;
    OK(logigrid_request_new("knights", &request));
    OK(logigrid_generate_batch(request, 3, "größe.jsonl", "日本.txt", 2, NULL, NULL, NULL, &report));
    OK(logigrid_load_records("größe.jsonl", NULL, &records));
    OK(logigrid_record_list_at(records, 2, &record));
    OK(logigrid_record_to_prose(record, &text));
    show_and_free(text);
}

int main(void) {
    CHECK((transcript = fopen("transcript", "wb")) != NULL);
    grids();
    models();
    batches();
    return fclose(transcript);
}
