/* Requests, records, batches and archives. */
#include "check.h"

#define OUTPUT "target/generate-test.jsonl"
#define ARCHIVE "target/generate-test.txt"

static logigrid_request *small(const char *kind) {
    logigrid_request *request = NULL;
    OK(logigrid_request_new(kind, &request));
    OK(logigrid_request_set_number(request, "items", 4));
    OK(logigrid_request_set_text(request, "level", "easy"));
    OK(logigrid_request_set_text(request, "seed", "spring"));
    return request;
}

static void a_record_loads_back_and_verifies(const char *kind) {
    logigrid_request *request = small(kind);
    logigrid_record *record = NULL, *loaded = NULL;
    const logigrid_puzzle *puzzle = NULL;
    const logigrid_dominosa *dominosa = NULL;
    const char *fingerprint = NULL;
    char *json = NULL, *own = NULL;
    bool equal = false, unique = false, solved = false;
    double seconds = -1;
    OK(logigrid_generate(request, 1, NULL, &record));
    OK(logigrid_record_to_json(record, &json));
    OK(logigrid_record_from_json(json, &loaded));
    OK(logigrid_record_verify(loaded, NULL));
    OK(logigrid_record_equals(record, loaded, &equal));
    OK(logigrid_record_verified(loaded, &unique, &solved, &seconds));
    CHECK(equal && unique && solved && seconds >= 0);
    OK(logigrid_record_puzzle(record, &puzzle));
    OK(logigrid_record_dominosa(record, &dominosa));
    OK(puzzle ? logigrid_puzzle_fingerprint(puzzle, NULL, &own)
              : logigrid_dominosa_fingerprint(dominosa, &own));
    OK(logigrid_record_fingerprint(record, &fingerprint));
    SAME(fingerprint, own);
    logigrid_string_free(own);
    logigrid_string_free(json);
    logigrid_record_free(loaded);
    logigrid_record_free(record);
    logigrid_request_free(request);
}

static void it_builds_on_a_base(void) {
    logigrid_request *request = small("grid");
    logigrid_puzzle *base = parsed("Name: Amy, Bo, Cy, Di\nAge: 7..10");
    logigrid_record *record = NULL;
    const char *row[] = {"Bo", "7"};
    char *json = NULL;
    OK(logigrid_request_set_base(request, base));
    logigrid_puzzle_free(base);
    OK(logigrid_request_add_solution_row(request, row, 2));
    OK(logigrid_request_add_clue_type(request, "before", 1));
    OK(logigrid_generate(request, 0, NULL, &record));
    OK(logigrid_record_to_json(record, &json));
    CONTAINS(json, "{\"Age\": \"7\", \"Name\": \"Bo\"}");
    logigrid_string_free(json);
    logigrid_record_free(record);
    INVALID("unknown_name", logigrid_request_set_number(request, "size", 1));
    OK(logigrid_request_set_number(request, "version", logigrid_generator_version() + 1));
    INVALID("version", logigrid_generate(request, 0, NULL, &record));
    FAILS(LOGIGRID_ERROR_NULL, logigrid_generate(NULL, 0, NULL, &record));
    logigrid_request_free(request);
}

static int note(void *data, size_t done, const logigrid_record *record) {
    const char *fingerprint = NULL;
    OK(logigrid_record_fingerprint(record, &fingerprint));
    strcpy(data, fingerprint);
    return done == 2;
}

static void a_stopped_batch_resumes(void) {
    logigrid_request *request = small("houses");
    logigrid_batch_report *report = NULL;
    logigrid_archive *archive = NULL;
    char last[33] = "";
    size_t kept = 0, written = 0;
    bool found = false;
    remove(OUTPUT);
    remove(ARCHIVE);
    FAILS(LOGIGRID_ERROR_CALLBACK,
          logigrid_generate_batch(request, 3, OUTPUT, ARCHIVE, 2, NULL, note, last, &report));
    OK(logigrid_generate_batch(request, 3, OUTPUT, ARCHIVE, 0, NULL, NULL, NULL, &report));
    OK(logigrid_batch_report_kept(report, &kept));
    OK(logigrid_batch_report_written(report, &written));
    OK(logigrid_archive_open(ARCHIVE, &archive));
    OK(logigrid_archive_contains(archive, last, &found));
    CHECK(kept == 2 && written == 1 && found);
    logigrid_archive_free(archive);
    OK(logigrid_archive_open_within(ARCHIVE, NULL, &archive));
    OK(logigrid_archive_add_within(archive, last, NULL, &found));
    CHECK(!found);
    logigrid_archive_free(archive);
    logigrid_batch_report_free(report);
    logigrid_request_free(request);
    remove(OUTPUT);
    remove(ARCHIVE);
}

static void it_draws_on_a_theme_of_ones_own(void) {
    logigrid_request *request = small("knights");
    logigrid_theme *theme = NULL;
    logigrid_record *record = NULL;
    char *text = NULL;
    CHECK(logigrid_theme_parse("logigrid-theme 1\ntitel: Dogs", &theme) != LOGIGRID_OK);
    CHECK(strstr(logigrid_error_message(), "line 2") != NULL);
    OK(logigrid_theme_load("tests/generate/samples/dog-show.theme", &theme));
    OK(logigrid_theme_languages(theme, &text));
    SAME(text, "en");
    logigrid_string_free(text);
    OK(logigrid_theme_kind(theme, &text));
    SAME(text, "grid");
    logigrid_string_free(text);
    OK(logigrid_request_set_theme(request, theme));
    logigrid_theme_free(theme);
    OK(logigrid_request_set_text(request, "language", "de"));
    CHECK(logigrid_generate(request, 0, NULL, &record) != LOGIGRID_OK);
    OK(logigrid_request_set_text(request, "language", NULL));
    OK(logigrid_generate(request, 0, NULL, &record));
    OK(logigrid_record_to_english(record, &text));
    CHECK(strstr(text, "four owners") != NULL && strstr(text, "Breed: ") != NULL);
    logigrid_string_free(text);
    logigrid_record_free(record);
    logigrid_request_free(request);
}

static void a_mixed_batch_is_loaded_and_saved(void) {
    logigrid_request *houses = small("houses"), *knights = small("knights");
    const logigrid_request *requests[2];
    logigrid_batch_report *report = NULL;
    logigrid_record_list *list = NULL;
    const logigrid_record *record = NULL;
    char *json = NULL;
    size_t count = 0;
    requests[0] = knights, requests[1] = houses;
    OK(logigrid_request_set_text(houses, "board", "rows"));
    OK(logigrid_request_set_score(houses, 5, 500));
    OK(logigrid_generate_mixed_batch(requests, 2, 2, OUTPUT, NULL, 1, NULL, NULL, NULL, &report));
    OK(logigrid_load_records(OUTPUT, NULL, &list));
    OK(logigrid_record_list_at(list, 1, &record));
    OK(logigrid_record_to_json(record, &json));
    CONTAINS(json, "\"board\": \"rows\"");
    CONTAINS(json, "[5, 500]");
    CHECK(logigrid_save_records(OUTPUT, &record, 1, NULL) != LOGIGRID_OK);
    CHECK(remove(OUTPUT) == 0);
    OK(logigrid_save_records(OUTPUT, &record, 1, NULL));
    logigrid_record_list_free(list);
    OK(logigrid_load_records(OUTPUT, NULL, &list));
    OK(logigrid_record_list_count(list, &count));
    CHECK(count == 1);
    logigrid_record_list_free(list);
    logigrid_string_free(json);
    logigrid_batch_report_free(report);
    logigrid_request_free(houses);
    logigrid_request_free(knights);
    remove(OUTPUT);
}

int main(void) {
    a_record_loads_back_and_verifies("grid");
    a_record_loads_back_and_verifies("knights");
    a_record_loads_back_and_verifies("dominosa");
    it_builds_on_a_base();
    it_draws_on_a_theme_of_ones_own();
    a_stopped_batch_resumes();
    a_mixed_batch_is_loaded_and_saved();
    return 0;
}
