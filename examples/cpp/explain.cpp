// Tells how to solve a puzzle file, or else what is wrong with it.
//
//   c++ -std=c++17 explain.cpp $(pkg-config --cflags --libs logigrid) -o explain
//   ./explain zebra.lg
#include <cstdio>

#include <logigrid.hpp>

int main(int argc, char **argv) try {
    const logigrid::Options limits{std::chrono::seconds(30)};
    const logigrid::Puzzle puzzle =
        argc > 1 ? logigrid::load(argv[1]) : logigrid::generate().puzzle().value();

    const auto outcome = puzzle.solve(limits);
    if (outcome.status != LOGIGRID_STATUS_UNIQUE) {
        std::puts(puzzle.diagnose(limits).text.c_str());
        return 1;
    }
    int number = 0;
    for (const logigrid::Step &step : puzzle.explain(limits).walkthrough()) {
        std::printf("%d. %s\n", ++number, step.text().c_str());
    }
    std::printf("\n%s\n", outcome.solution->draw_chart("text").c_str());
} catch (const logigrid::Error &error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 2;
}
