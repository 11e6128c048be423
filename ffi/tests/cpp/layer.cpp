// The C++ layer. It is one program, since each takes seconds to compile.
#include <algorithm>

#include "../c/check.h"
#include "logigrid.hpp"

namespace lg = logigrid;
using namespace std::chrono_literals;

static const char GRID[] = "Name: Amy, Bo, Cy\nAge: 7..9\nPet: cat, dog, eel\n";
static const char CLUES[] = "1. Age(cat) = Age(Bo) + 1\n2. Age(Cy) > Age(Amy) > Age(eel)\n";

static_assert(!std::is_copy_constructible_v<lg::Game> && std::is_move_assignable_v<lg::Game>);

static lg::Puzzle pets() { return lg::parse(std::string(GRID) + CLUES); }
static bool has(const std::string &text, const char *part) { return text.find(part) != text.npos; }

// Each test of a failure expects one kind of exception, and looks at it as `error`.
#define THROWS(Kind, action, condition)            \
    try {                                          \
        action;                                    \
        CHECK(!"it throws");                       \
    } catch ([[maybe_unused]] const Kind &error) { \
        CHECK(condition);                          \
    }

static void parts_outlive_what_they_came_from() {
    const lg::Solution solution = *pets().solve().solution;
    CHECK(solution.item_name(0, 2) == "cat" && solution.false_clues().empty());
    CHECK(has(solution.draw_grid(), "<svg") && has(solution.draw_chart("text"), "eel"));
    const lg::Puzzle again{lg::call(logigrid_solution_puzzle, *pets().solve().solution)};
    CHECK(again.item_name(again.item("9", "Age")) == "9" && again.category("Pet") == 2);

    std::string told;
    for (const lg::Step &step : pets().explain().walkthrough()) told += step.text();
    CHECK(has(told, "Cy") && pets().explain().steps()[0].clues().size() == 1);
    CHECK(pets().explain({}, {"brief"}).text().size() < pets().explain().text().size());
    CHECK(pets().in_language("de").hint()->text() != pets().hint()->text());
}

static void ranges_suit_the_algorithms() {
    const lg::Puzzle open = lg::parse(GRID);
    const size_t amy = open.item("Amy"), cat = open.item("cat");
    const auto has_cat = [&](const lg::Solution &it) { return it.together(amy, cat); };
    const lg::Solutions all = open.solutions();
    CHECK(std::count_if(all.begin(), all.end(), has_cat) == 12 && all.begin() == all.end());
    CHECK(open.count() == "36" && open.odds().together(amy, cat).favourable == "12");
    auto draw = open.samples(7).begin();
    const lg::Solution first = *draw++;
    CHECK(first.draw_chart() == open.samples(7).begin()->draw_chart());
    const auto &kept = *open.solutions().begin();
    CHECK(kept.false_clues().empty());
    std::advance(draw, 2);
    CHECK(draw->draw_chart() == std::next(open.samples(7).begin(), 3)->draw_chart());
    // As `views::take(2)` does, this steps past the last item that it reads.
    const lg::Solutions paged = open.solutions();
    auto page = paged.begin();
    for (int taken = 0; taken < 2; taken++, ++page) CHECK(page != paged.end());
    CHECK(std::distance(paged.begin(), paged.end()) == 34);

    lg::Options options;
    options.given = {{amy, cat, false}};
    CHECK(open.count(options) == "24");
    options = {};
    options.clues.emplace();
    CHECK(pets().count(options) == "36");
}

static void failures_have_a_kind_and_a_place() {
    THROWS(lg::Error, lg::parse(std::string(GRID) + "1. Amy is cow"),
           error.kind() == "unknown_name" && error.line() == 4 && error.column() == 11 &&
               has(error.what(), "cow") && error.faults().size() == 1);
    THROWS(lg::Error, lg::parse(GRID + std::string(1, '\0') + CLUES), error.kind() == "argument");
    THROWS(lg::Error, lg::load("no such file.lg"), error.kind() == "io");
    THROWS(lg::Error, pets().item_name(99), error.code() == LOGIGRID_ERROR_RANGE);
    THROWS(lg::Error, lg::Draft().clue("1", "Amy is"), error.kind() == "syntax");
    THROWS(lg::Stopped, pets().count({0ms}), error.code() == LOGIGRID_ERROR_STOPPED);

    lg::Options options;
    options.stop.emplace().stop();
    CHECK(pets().solve(options).stopped == LOGIGRID_STOPPED_BY_SIGNAL);
    CHECK(pets().solve({1h, 0}).stopped == LOGIGRID_STOPPED_BY_WORK);
    // A view need not end where its string does.
    CHECK(pets().item(std::string_view("Bob", 2)) == 1);
}

static void callbacks_last_and_their_exceptions_come_back() {
    struct Mine {
        int64_t age;
    };
    const auto product = std::make_shared<int64_t>(56);
    const auto with_rule = [&] {
        lg::Draft draft;
        draft.category("Name", {"Amy", "Bo", "Cy"});
        draft.category("Age", {"7", "8", "9"});
        draft.rule("1", {"Age(Amy) + 0", "Age(Bo) + 0"}, [product](lg::Values ages) {
            if (*product == 0) throw Mine{ages.integer(0)};
            return ages.integer(0) * ages.integer(1) == *product;
        });
        return lg::Draft(draft.build()).build();
    };
    {
        const lg::Solutions solutions = with_rule().solutions();
        CHECK(product.use_count() == 2 && std::distance(solutions.begin(), solutions.end()) == 2);
    }
    CHECK(product.use_count() == 1);
    *product = 0;
    THROWS(Mine, with_rule().solve(), error.age >= 7);

    const lg::Puzzle best = lg::parse(std::string(GRID) + "maximize: Age(cat)");
    lg::Solution last;
    const auto found = best.optimize({}, [&](const std::string &, lg::Solution it) { last = it; });
    CHECK(found.proved && found.value == "9" && last.together(best.item("cat"), best.item("9")));
    THROWS(Mine, best.optimize({}, [](const std::string &, lg::Solution) { throw Mine{1}; }),
           error.age == 1);
}

static void a_game_is_played_by_its_hints() {
    lg::Game game = pets().game();
    game.set(0, pets().item("dog"));
    CHECK(game.check() == 1);
    THROWS(lg::Error, game.hint(), error.kind() == "wrong_marks");
    game.undo();
    while (const auto hint = game.hint()) game.apply(*hint);
    const lg::Game moved = std::move(game);
    CHECK(lg::Game::from_json(moved.to_json()).is_solved());
    THROWS(lg::Error, game.undo(), error.code() == LOGIGRID_ERROR_NULL);
}

static void puzzles_are_read_diagnosed_proved_and_made() {
    CHECK(lg::read("Names: Ann, Bo\nAges: 7, 9\n1. Ann is older than Bo.").count() == "1");
    const lg::Puzzle broken = pets().with_clue("Age(Cy) = 7");
    CHECK(broken.diagnose().conflict.back() == 2 && !broken.solve().solution);
    const auto proof = lg::Certificate::from_json(pets().certify().to_json());
    CHECK(proof.claim() == "unique" && pets().check(proof).verdict() == LOGIGRID_CHECKED);
    CHECK(broken.check(proof).verdict() == LOGIGRID_REJECTED);

    lg::Request request{"grid", "spring", "easy"};
    request.categories = request.items = 3;
    const lg::Record record = lg::generate(request);
    CHECK(record.level() == "easy" && record.puzzle()->row_count() == 3 && !record.model());
    CHECK(has(lg::book({*record.puzzle(), pets()}, "Two <puzzles>"), "Two &lt;puzzles"));
    CHECK(has(pets().call(logigrid_puzzle_to_dimacs, nullptr).call(logigrid_cnf_to_text), "p cnf"));
}

static void models_have_the_same_calls() {
    lg::ModelDraft draft;
    const size_t x = draft.range("x", 1, 4), y = draft.range("y", 1, 4);
    draft.sum("five", {x, y}, "=", 5);
    draft.rule("", {x}, [](lg::Values it) { return it.integer(0) % 2 == 1; });
    const lg::Model model = draft.build();
    CHECK(model.count() == "2" && model.odds().of(y, 1).value == 0.5);
    lg::Options options;
    options.given_values = {{x, 2}};
    CHECK(model.value_text(y, model.solve(options).solution->value(y)) == "2");

    const lg::Model tiles = lg::dominosa("13012/32013/33001/22120");
    CHECK(tiles.draw("text", *tiles.solutions().begin()) != tiles.draw("text"));
    CHECK(tiles.check(tiles.certify()).verdict() == LOGIGRID_CHECKED && tiles.game().hint());
    draft.sum("six", {x, y}, "=", 6);
    CHECK(draft.build().diagnose().conflict.size() == 2);
}

int main() {
    parts_outlive_what_they_came_from();
    ranges_suit_the_algorithms();
    failures_have_a_kind_and_a_place();
    callbacks_last_and_their_exceptions_come_back();
    a_game_is_played_by_its_hints();
    puzzles_are_read_diagnosed_proved_and_made();
    models_have_the_same_calls();
}
