#include "check.h"

typedef const logigrid_expr *expr;

static logigrid_draft *d;

static expr name(const char *text) { return logigrid_expr_name(d, text); }
static expr number(int64_t value) { return logigrid_expr_number(d, value, 0); }
static expr join(expr a, const char *op, expr b) { return logigrid_expr_binary(d, a, op, b); }
static expr of(const char *category, expr row) { return logigrid_expr_call(d, category, &row, 1); }

static void start(void) {
    OK(logigrid_draft_new(&d));
    OK(logigrid_draft_add_category(d, "Name", (const char *[]){"Amy", "Bo", "Cy"}, 3, 0));
    OK(logigrid_draft_add_category(d, "Age", (const char *[]){"7", "8", "9"}, 3, 0));
}

static logigrid_puzzle *finish(void) {
    logigrid_puzzle *puzzle;
    OK(logigrid_draft_build(d, &puzzle));
    logigrid_draft_free(d);
    return puzzle;
}

static void says_all_that_text_can(void) {
    logigrid_puzzle *built, *read = parsed(
        "title: All lines\nstory: Once.\nName: Amy, Bo, Cy\nAge: 7..9\n"
        "Day (for Kids): Mon = 1 * 0..2, Tue = 2.5\nKind (repeats): good, bad\nHero: of Name\n"
        "phrase Age more: is older than\nKids = Amy, Bo\n"
        "define older(a, b): Age(a) > Age(b)\ntruthful: good\nlying: bad\nfalse clues: 0..1\n"
        "1. older(Amy, Bo) | Amy is older.\n2? Age(Cy) - 1 = -0.5\n"
        "3. all(x in Kids: Hero(x) is not x)\n4. gap(Age, Amy, Bo) = 1\n"
        "Cy says: Amy is one of (Age[7], Tue)\nask: Age(Cy)\nmaximize: sum(x: Day(x))\n");
    const char *x[] = {"x"}, *parameters[] = {"a", "b"};
    expr kids, pair[2], options[2], variable, a, b;
    bool equal;
    start();
    kids = name("Kids"), pair[0] = name("Amy"), pair[1] = name("Bo");
    options[0] = logigrid_expr_item(d, "Age", "7"), options[1] = name("Tue");
    variable = logigrid_expr_variable(d, "x");
    a = logigrid_expr_variable(d, "a"), b = logigrid_expr_variable(d, "b");
    OK(logigrid_draft_set_title(d, "All lines"));
    OK(logigrid_draft_add_story(d, "Once."));
    OK(logigrid_draft_add_category(d, "Day", (const char *[]){"Mon", "Tue"}, 2, 0));
    OK(logigrid_draft_set_category_rows(d, "Day", kids));
    OK(logigrid_draft_set_item_number(d, "Day", "Mon", "1"));
    OK(logigrid_draft_set_item_number(d, "Day", "Tue", "2.5"));
    OK(logigrid_draft_set_item_rows(d, "Day", "Mon", 0, 2));
    OK(logigrid_draft_add_category(d, "Kind", (const char *[]){"good", "bad"}, 2, LOGIGRID_REPEATS));
    OK(logigrid_draft_add_category_of(d, "Hero", "Name", 0));
    OK(logigrid_draft_add_phrase(d, "Age", "more", "is older than"));
    OK(logigrid_draft_add_list(d, "Kids", pair, 2));
    OK(logigrid_draft_add_definition(d, "older", parameters, 2, join(of("Age", a), ">", of("Age", b)), NULL));
    OK(logigrid_draft_add_truthful(d, name("good")));
    OK(logigrid_draft_add_lying(d, name("bad")));
    OK(logigrid_draft_set_false_clues(d, 0, 1));
    OK(logigrid_draft_add_clue(d, "1", logigrid_expr_call(d, "older", pair, 2), "Amy is older."));
    OK(logigrid_draft_add_doubtful_clue(d, "2",
        join(join(of("Age", name("Cy")), "-", number(1)), "=", logigrid_expr_number(d, -5, 1)), NULL));
    OK(logigrid_draft_add_clue(d, "3",
        logigrid_expr_quantifier(d, "all", x, &kids, 1, join(of("Hero", variable), "is not", variable)), NULL));
    OK(logigrid_draft_add_clue(d, "4", logigrid_expr_state(d, "next_to", pair, 2, "Age", NULL), NULL));
    OK(logigrid_draft_add_testimony(d, name("Cy"),
        join(pair[0], "is one of", logigrid_expr_list(d, options, 2)), NULL));
    OK(logigrid_draft_add_question(d, logigrid_expr_parse(d, "Age(Cy)")));
    OK(logigrid_draft_maximize(d, logigrid_expr_quantifier(d, "sum", x, NULL, 1, of("Day", variable))));
    built = finish();
    OK(logigrid_puzzle_equals(built, read, &equal));
    CHECK(equal);
    logigrid_puzzle_free(built);
    logigrid_puzzle_free(read);
}

static void keeps_the_first_error_of_a_nest(void) {
    logigrid_puzzle *puzzle;
    expr deep;
    start();
    FAILS(LOGIGRID_ERROR_UTF8, logigrid_draft_add_clue(d, "1", join(of("Age", name("\xff")), "<", number(9)), NULL));
    INVALID("unknown_name", logigrid_draft_add_clue(d, "1", join(name("Amy"), "isnt", name("Bo")), NULL));
    FAILS(LOGIGRID_ERROR_NULL, logigrid_draft_add_clue(d, "1", NULL, NULL));
    FAILS(LOGIGRID_ERROR_RANGE, logigrid_draft_add_category(d, "Pet", NULL, 0, 64));
    CHECK(logigrid_expr_name(NULL, "Amy") == NULL);

    deep = number(1);
    for (int level = 0; level < 1000; level++) deep = logigrid_expr_op(d, "-", &deep, 1);
    OK(logigrid_draft_add_clue(d, "1", join(deep, "=", number(1)), NULL));
    OK(logigrid_draft_add_clue(d, "2", logigrid_expr_op(d, "is", &(expr){name("Amy")}, 1), NULL));
    INVALID("too_large", logigrid_draft_build(d, &puzzle));
    CHECK(logigrid_error_fault_count() == 2);
    logigrid_draft_free(d);
}

static int64_t whole(const logigrid_values *values, size_t index) {
    int64_t units;
    uint8_t scale;
    OK(logigrid_values_number(values, index, &units, &scale));
    CHECK(scale == 0);
    return units;
}

static int product_is(void *data, const logigrid_values *values, bool *holds) {
    int wanted = *(int *)data;
    bool truth;
    INVALID("type", logigrid_values_truth(values, 0, &truth));
    *holds = whole(values, 0) * whole(values, 1) == wanted;
    return wanted < 0 ? wanted : 0;
}

static int tenth(void *data, const logigrid_values *values, int64_t *units, uint8_t *scale) {
    (void)data;
    *units = whole(values, 0), *scale = 1;
    return 0;
}

static void asks_callbacks(void) {
    logigrid_puzzle *puzzle;
    logigrid_optimum *optimum;
    logigrid_outcome *outcome;
    const char *value;
    char *text;
    expr ages[2];
    int wanted = 56;
    start();
    ages[0] = logigrid_expr_parse(d, "Age(Amy) + 0");
    ages[1] = logigrid_expr_parse(d, "Age(Bo) + 0");
    OK(logigrid_draft_add_clue(d, "1", logigrid_expr_rule(d, product_is, &wanted, ages, 2, false), NULL));
    OK(logigrid_draft_maximize(d, logigrid_expr_measure(d, tenth, NULL, ages, 1, false)));
    puzzle = finish();
    OK(logigrid_puzzle_optimize(puzzle, NULL, NULL, NULL, &optimum));
    OK(logigrid_optimum_value(optimum, &value));
    SAME(value, "0.8");
    INVALID("unsupported", logigrid_puzzle_to_json(puzzle, &text));
    wanted = -42;
    FAILS(LOGIGRID_ERROR_CALLBACK, logigrid_puzzle_solve(puzzle, NULL, &outcome));
    CHECK(logigrid_error_callback_code() == -42);
    logigrid_optimum_free(optimum);
    logigrid_puzzle_free(puzzle);
}

int main(void) {
    says_all_that_text_can();
    keeps_the_first_error_of_a_nest();
    asks_callbacks();
    return 0;
}
