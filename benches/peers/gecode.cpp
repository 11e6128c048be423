// Gecode's side of the peer benchmark. It reads one puzzle a line, as `gecode.py` writes them, and
// prints for each its best time, how many solutions it found (up to two), and the first.

#include <chrono>
#include <ctime>
#include <iostream>
#include <iterator>
#include <memory>
#include <sstream>
#include <vector>

#include <gecode/int.hh>
#include <gecode/minimodel.hh>
#include <gecode/search.hh>

using namespace Gecode;
using Numbers = std::vector<int>;

// In the order of `KINDS` and `OPERATORS` in gecode.py.
enum Kind { SAME, DIFFERENT, BEFORE, OFFSET, GAP, EITHER };
enum Operator { KNIGHT, NOT, AND, OR, IFF, IF };

// One variable for each item: its row. The first category's items are constants.
struct Grid : Space {
  IntVarArray row;

  Grid(const Numbers& in, IntPropLevel level) : row(*this, in[0] * (in[1] - 1), 0, in[0] - 1) {
    const int rows = in[0];
    for (int first = 0; first < row.size(); first += rows) {
      distinct(*this, row.slice(first, 1, rows), level);
    }
    auto of = [&](int item) { return item < rows ? IntVar(*this, item, item) : row[item - rows]; };
    for (size_t at = 2; at < in.size(); at += 4) {
      const int kind = in[at], second = in[at + 2], third = in[at + 3];
      IntVar a = of(in[at + 1]);
      if (second < rows && (kind == SAME || kind == DIFFERENT)) {
        rel(*this, a, kind == SAME ? IRT_EQ : IRT_NQ, second);
        continue;
      }
      IntVar b = of(second);
      switch (kind) {
        case SAME: rel(*this, a, IRT_EQ, b, IPL_DOM); break;
        case DIFFERENT: rel(*this, a, IRT_NQ, b); break;
        case BEFORE: rel(*this, a, IRT_LE, b); break;
        case OFFSET: linear(*this, IntArgs({-1, 1}), IntVarArgs({a, b}), IRT_EQ, third, IPL_DOM); break;
        case GAP: {
          IntVar difference(*this, IntSet({-third, third}));
          linear(*this, IntArgs({1, -1, -1}), IntVarArgs({a, b, difference}), IRT_EQ, 0, IPL_DOM);
          break;
        }
        case EITHER:
          member(*this, IntVarArgs({b, of(third)}), a);
          rel(*this, b, IRT_NQ, of(third));
          break;
      }
    }
    branch(*this, row, INT_VAR_AFC_SIZE_MAX(0.99), INT_VAL_MIN());
  }
  Grid(Grid& other) : Space(other) { row.update(*this, other.row); }
  Space* copy() override { return new Grid(*this); }
  Numbers values() const {
    Numbers all;
    for (const IntVar& var : row) all.push_back(var.val());
    return all;
  }
};

// One variable for each islander, equal to what they say. Statements are in prefix form.
struct Island : Space {
  BoolVarArray knight;

  Island(const Numbers& in, IntPropLevel) : knight(*this, in[0], 0, 1) {
    for (size_t at = 1; at < in.size();) {
      BoolVar speaker = knight[in[at++]];
      rel(*this, speaker == statement(in, at));
    }
    branch(*this, knight, BOOL_VAR_NONE(), BOOL_VAL_MIN());
  }
  BoolExpr statement(const Numbers& in, size_t& at) {
    const int op = in[at++];
    if (op == KNIGHT) return knight[in[at++]];
    BoolExpr a = statement(in, at);
    if (op == NOT) return !a;
    BoolExpr b = statement(in, at);
    return op == AND ? a && b : op == OR ? a || b : op == IFF ? a == b : a >> b;
  }
  Island(Island& other) : Space(other) { knight.update(*this, other.knight); }
  Space* copy() override { return new Island(*this); }
  Numbers values() const {
    Numbers all;
    for (const BoolVar& var : knight) all.push_back(var.val());
    return all;
  }
};

struct Result {
  double seconds = 1e9;
  int found = 0;
  Numbers first;
};

// Returns false if the time ran out.
template <class Model>
bool solve(const Numbers& in, IntPropLevel level, Search::Stop* stop, Result& result) {
  const std::clock_t before = std::clock();
  const auto start = std::chrono::steady_clock::now();
  Search::Options options;
  options.stop = stop;
  options.clone = false;
  DFS<Model> search(new Model(in, level), options);
  std::unique_ptr<Model> first(search.next()), second(first ? search.next() : nullptr);
  const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - start;
  // Processor time is too coarse for a short run, which is seldom interrupted.
  const double seconds = taken.count() > 1e-3 ? double(std::clock() - before) / CLOCKS_PER_SEC : taken.count();
  result = {std::min(result.seconds, seconds), (first ? 1 : 0) + (second ? 1 : 0), first ? first->values() : Numbers()};
  return !search.stopped();
}

int main(int, char** arguments) {
  const auto run = std::string(arguments[1]) == "grid" ? solve<Grid> : solve<Island>;
  const IntPropLevel level = std::string(arguments[2]) == "domain" ? IPL_DOM : IPL_VAL;
  const double allowed = std::stod(arguments[3]);
  std::vector<Numbers> puzzles;
  for (std::string line; std::getline(std::cin, line);) {
    std::istringstream numbers(line);
    puzzles.emplace_back(std::istream_iterator<int>(numbers), std::istream_iterator<int>());
  }
  std::vector<Result> results(puzzles.size());
  // The first pass is under the time limit. If it was quick, the rest go without that cost.
  Search::TimeStop stop(allowed * 1000);
  const auto start = std::chrono::steady_clock::now();
  for (int pass = 0;; pass++) {
    for (size_t index = 0; index < puzzles.size(); index++) {
      if (!run(puzzles[index], level, pass == 0 ? &stop : nullptr, results[index])) return 0;
    }
    if (std::chrono::steady_clock::now() - start > std::chrono::seconds(3)) break;
  }
  for (const Result& result : results) {
    std::cout << result.seconds << ' ' << result.found;
    for (int value : result.first) std::cout << ' ' << value;
    std::cout << '\n';
  }
}
