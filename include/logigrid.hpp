// Logigrid for C++17: a header-only layer on logigrid.h, which states each call in full.
//
// Objects free themselves, and may be dropped in any order. Copies share one object, so a `Game`
// and the drafts, which change, can only be moved. A failure throws `Error`.
// What a callback throws ends the library's call, and is thrown again from it.
//
// The main jobs are methods. `Handle::call` makes any other call of logigrid.h that returns a code.
//
// SPDX-License-Identifier: MIT OR Apache-2.0

#ifndef LOGIGRID_HPP
#define LOGIGRID_HPP

#include <chrono>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <iterator>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <tuple>
#include <type_traits>
#include <utility>
#include <vector>

#include "logigrid.h"

namespace logigrid {

// =================================================================================================
// Errors.
// =================================================================================================

// One fault in the input. Its line and column count from 1, and are 0 where it has no place.
struct Fault {
    std::string kind, message;
    size_t line, column;
};

// A call failed. `what()` is ready to print, and the kind and place are those of the first fault.
class Error : public std::runtime_error {
public:
    Error(logigrid_code code, const char *message, std::vector<Fault> faults = {})
        : std::runtime_error(message), code_(code), faults_(std::move(faults)) {}

    logigrid_code code() const noexcept { return code_; }
    // There are none unless the code is `LOGIGRID_ERROR_INVALID`.
    const std::vector<Fault> &faults() const noexcept { return faults_; }
    std::string kind() const { return faults_.empty() ? "" : faults_[0].kind; }
    size_t line() const noexcept { return faults_.empty() ? 0 : faults_[0].line; }
    size_t column() const noexcept { return faults_.empty() ? 0 : faults_[0].column; }

private:
    logigrid_code code_;
    std::vector<Fault> faults_;
};

// A limit ended a call that has no partial answer.
class Stopped : public Error {
public:
    explicit Stopped(const char *message) : Error(LOGIGRID_ERROR_STOPPED, message) {}
};

namespace detail {

// What a callback returns to the library once it has thrown.
inline constexpr int THREW = INT_MIN;

inline std::exception_ptr &thrown() noexcept {
    static thread_local std::exception_ptr exception;
    return exception;
}

template <class Body> int guarded(Body body) noexcept {
    try {
        body();
        return 0;
    } catch (...) {
        thrown() = std::current_exception();
        return THREW;
    }
}

} // namespace detail

// Throws unless a call of logigrid.h succeeded. What a callback threw on one of the library's own
// threads, as in `logigrid_solve_all`, comes as an `Error` with `LOGIGRID_ERROR_CALLBACK`.
inline void check(logigrid_code code) {
    if (code == LOGIGRID_OK) return;
    const std::exception_ptr thrown = std::exchange(detail::thrown(), nullptr);
    if (thrown && logigrid_error_callback_code() == detail::THREW) std::rethrow_exception(thrown);
    if (code == LOGIGRID_ERROR_STOPPED) throw Stopped(logigrid_error_message());
    std::vector<Fault> faults(logigrid_error_fault_count());
    for (size_t at = 0; at < faults.size(); at++) {
        faults[at] = {logigrid_error_fault_kind(at), logigrid_error_fault_message(at),
                      logigrid_error_fault_line(at), logigrid_error_fault_column(at)};
    }
    throw Error(code, logigrid_error_message(), std::move(faults));
}

// =================================================================================================
// Handles.
// =================================================================================================

template <class T> class Handle;

namespace detail {

#define LOGIGRID_OWN(type) \
    inline void release(logigrid_##type *object) { logigrid_##type##_free(object); }
LOGIGRID_OWN(answer) LOGIGRID_OWN(answer_reading) LOGIGRID_OWN(archive) LOGIGRID_OWN(batch_report)
LOGIGRID_OWN(book) LOGIGRID_OWN(certificate) LOGIGRID_OWN(chart) LOGIGRID_OWN(check)
LOGIGRID_OWN(clue_parts) LOGIGRID_OWN(cnf) LOGIGRID_OWN(counts) LOGIGRID_OWN(diagnosis)
LOGIGRID_OWN(dominosa) LOGIGRID_OWN(dominosa_outcome) LOGIGRID_OWN(draft) LOGIGRID_OWN(evaluation)
LOGIGRID_OWN(exact_cover) LOGIGRID_OWN(explanation) LOGIGRID_OWN(filling) LOGIGRID_OWN(game)
LOGIGRID_OWN(grade) LOGIGRID_OWN(grounds) LOGIGRID_OWN(index_list) LOGIGRID_OWN(judgement)
LOGIGRID_OWN(language) LOGIGRID_OWN(layout) LOGIGRID_OWN(method) LOGIGRID_OWN(model_draft)
LOGIGRID_OWN(model) LOGIGRID_OWN(model_odds) LOGIGRID_OWN(model_optimum) LOGIGRID_OWN(model_outcome)
LOGIGRID_OWN(model_solution) LOGIGRID_OWN(model_solutions) LOGIGRID_OWN(odds) LOGIGRID_OWN(optimum)
LOGIGRID_OWN(options) LOGIGRID_OWN(outcome) LOGIGRID_OWN(printed_puzzle) LOGIGRID_OWN(proofreading)
LOGIGRID_OWN(puzzle) LOGIGRID_OWN(read_options) LOGIGRID_OWN(reading) LOGIGRID_OWN(reasoning)
LOGIGRID_OWN(record) LOGIGRID_OWN(record_list) LOGIGRID_OWN(replies) LOGIGRID_OWN(reply)
LOGIGRID_OWN(request) LOGIGRID_OWN(review) LOGIGRID_OWN(samples) LOGIGRID_OWN(score)
LOGIGRID_OWN(sentence) LOGIGRID_OWN(share) LOGIGRID_OWN(solution) LOGIGRID_OWN(solutions)
LOGIGRID_OWN(step) LOGIGRID_OWN(step_list) LOGIGRID_OWN(steps) LOGIGRID_OWN(stop_signal)
LOGIGRID_OWN(theme)
#undef LOGIGRID_OWN

// Frees an object of the library, and keeps the callbacks that it may call until then.
struct Owner {
    void *object = nullptr;
    void (*release)(void *) = nullptr;
    std::shared_ptr<std::vector<std::shared_ptr<void>>> callbacks;

    ~Owner() {
        if (object) release(object);
    }
};

// A string argument, with its zero byte.
class Text {
public:
    Text() = default;
    explicit Text(std::string_view text) : text_(text) {
        if (text.find('\0') == text.npos) return;
        const char *message = "a string holds a zero byte, where it would be cut off; remove it";
        throw Error(LOGIGRID_ERROR_INVALID, message, {{"argument", message, 0, 0}});
    }
    operator const char *() const { return text_ ? text_->c_str() : nullptr; }

private:
    std::optional<std::string> text_;
};

inline Text or_null(std::string_view text) { return text.empty() ? Text() : Text(text); }

// Its pointers last as long as the names do.
inline std::vector<const char *> c_strings(const std::vector<std::string> &names) {
    std::vector<const char *> pointers;
    for (const std::string &name : names) pointers.push_back((Text(name), name.c_str()));
    return pointers;
}

// An argument as C takes it.
inline Text pass(std::string_view text) { return Text(text); }
template <class T> T *pass(const Handle<T> &handle) { return handle.get(); }
inline const char *pass(const Text &text) { return text; }
template <class T> std::enable_if_t<std::is_scalar_v<T>, T> pass(T value) { return value; }

// An output as C++ takes it, from a call on an object of this owner.
using From = const std::shared_ptr<Owner> &;

template <class T> T take(From, T value) { return value; }
inline std::string take(From, const char *lent) { return lent ? lent : ""; }

template <class T> Handle<const T> take(From from, const T *lent) {
    return {lent, from ? from : std::make_shared<Owner>()};
}

inline std::string take(From from, char *given) {
    const Owner owner{given, [](void *it) { logigrid_string_free(static_cast<char *>(it)); }, {}};
    return take(from, static_cast<const char *>(given));
}

inline std::shared_ptr<Owner> own(From from, void *given, void (*release)(void *)) {
    Owner until_shared{given, release, {}};
    auto owner = std::make_shared<Owner>();
    owner->object = std::exchange(until_shared.object, nullptr);
    owner->release = release;
    if (from) owner->callbacks = from->callbacks;
    return owner;
}

template <class T> Handle<T> take(From from, T *given) {
    return {given, own(from, given, [](void *it) { release(static_cast<T *>(it)); })};
}

// The owner of a call's first argument, if that is a handle.
inline std::nullptr_t first_owner(...) { return nullptr; }
template <class T, class... Rest> From first_owner(const Handle<T> *first, const Rest *...) {
    return first->owner();
}

template <class... Parameters, class... Arguments>
auto invoke([[maybe_unused]] From from, logigrid_code (*function)(Parameters...),
            const Arguments &...arguments) {
    if constexpr (sizeof...(Arguments) == sizeof...(Parameters)) {
        check(function(pass(arguments)...));
    } else {
        using Last = std::tuple_element_t<sizeof...(Arguments), std::tuple<Parameters...>>;
        std::remove_pointer_t<Last> output{};
        check(function(pass(arguments)..., &output));
        return take(from, output);
    }
}

} // namespace detail

// Makes a call of logigrid.h, and checks it. An argument may be a handle or any string. Leave out
// the last one, and it is returned: a number, a `std::string` (empty for null) or a `Handle`.
// That keeps alive what it needs of the first argument: the object that lent it, and any callbacks.
template <class Function, class... Arguments>
auto call(Function function, const Arguments &...arguments) {
    return detail::invoke(detail::first_owner(&arguments...), function, arguments...);
}

// Shares an object of the library, or a part that an object lends. It keeps the whole alive.
template <class T> class Handle {
public:
    Handle() = default;
    Handle(T *object, std::shared_ptr<detail::Owner> owner)
        : object_(object), owner_(std::move(owner)) {}
    template <class U, class = std::enable_if_t<std::is_same_v<const U, T>>>
    Handle(const Handle<U> &other) : object_(other.get()), owner_(other.owner()) {}

    T *get() const noexcept { return owner_ ? object_ : nullptr; }
    explicit operator bool() const noexcept { return get() != nullptr; }
    detail::From owner() const noexcept { return owner_; }

    // As `logigrid::call`, with this handle as the first argument.
    template <class Function, class... Arguments>
    auto call(Function function, const Arguments &...arguments) const {
        return detail::invoke(owner_, function, get(), arguments...);
    }

protected:
    // Keeps a callback as long as this object, or anything that is made from it afterwards.
    void keep(std::shared_ptr<void> callback) {
        auto &kept = owner_->callbacks;
        if (kept.use_count() != 1) {
            kept = std::make_shared<std::vector<std::shared_ptr<void>>>(1, kept);
        }
        kept->push_back(std::move(callback));
    }

private:
    T *object_ = nullptr;
    std::shared_ptr<detail::Owner> owner_;
};

// An object that changes, so that a copy would be a surprise.
template <class T> struct UniqueHandle : Handle<T> {
    explicit UniqueHandle(Handle<T> handle) : Handle<T>(std::move(handle)) {}
    UniqueHandle(UniqueHandle &&) = default;
    UniqueHandle &operator=(UniqueHandle &&) = default;
};

namespace detail {

template <class Item, class T> std::optional<Item> maybe(const Handle<T> &handle) {
    return handle ? std::optional<Item>(Item{handle}) : std::nullopt;
}

template <class Item, class T, class Count, class At>
std::vector<Item> listed(const Handle<T> &list, Count count, At at) {
    std::vector<Item> items;
    for (size_t index = 0, size = list ? list.call(count) : 0; index < size; index++) {
        items.push_back(Item{list.call(at, index)});
    }
    return items;
}

inline std::vector<size_t> indexes(const Handle<const logigrid_index_list> &list) {
    return listed<size_t>(list, logigrid_index_list_count, logigrid_index_list_at);
}

} // namespace detail

// A range that makes each item when it is reached. It has one pass, which its copies share: another
// loop goes on from the item after the last that was reached.
template <class Item, class T, auto next> struct Stream : Handle<T> {
    // It searches when it is read or compared, since `views::take` steps past its last item.
    class iterator {
    public:
        using iterator_category = std::input_iterator_tag;
        using value_type = Item;
        using difference_type = std::ptrdiff_t;
        using pointer = const Item *;
        // A copy, so that `const auto &first = *range.begin()` outlives the iterator.
        using reference = const Item;

        iterator() = default;
        explicit iterator(Handle<T> source)
            : source_(std::move(source)), item_(std::make_shared<std::optional<Item>>()) {}

        reference operator*() const { return reached(); }
        pointer operator->() const { return &reached(); }
        iterator &operator++() {
            reached();
            return *this = iterator(source_);
        }
        iterator operator++(int) {
            iterator before = *this;
            ++*this;
            return before;
        }
        bool operator==(const iterator &other) const { return object() == other.object(); }
        bool operator!=(const iterator &other) const { return !(*this == other); }

    private:
        const Item &reached() const {
            if (!*item_) *item_ = Item{source_.call(next)};
            return **item_;
        }
        const void *object() const { return item_ ? reached().get() : nullptr; }

        Handle<T> source_;
        std::shared_ptr<std::optional<Item>> item_;
    };

    iterator begin() const { return iterator(*this); }
    iterator end() const { return {}; }
};

// =================================================================================================
// What calls take. `handle()` gives the form that logigrid.h wants.
// =================================================================================================

// A flag that ends calls from another thread, or from a signal handler. Copies share it.
struct StopSignal : Handle<const logigrid_stop_signal> {
    StopSignal() : Handle(logigrid::call(logigrid_stop_signal_new)) {}
    void stop() const noexcept { logigrid_stop_signal_stop(get()); }
    void reset() const noexcept { logigrid_stop_signal_reset(get()); }
};

// A tick or a cross: between two items of a grid, or on a model's variable and one of its values.
struct Mark {
    size_t a, b;
    bool holds = true;
};

// How long a call may take, and what it starts from.
struct Options {
    std::optional<std::chrono::duration<double>> timeout = {};
    std::optional<uint64_t> work = {};
    std::optional<StopSignal> stop = {};
    // Marks on a grid, and on a model.
    std::vector<Mark> given = {}, given_values = {};
    // The clues to keep.
    std::optional<std::vector<size_t>> clues = {};

    Handle<logigrid_options> handle() const {
        const auto it = call(logigrid_options_new);
        if (timeout) it.call(logigrid_options_set_timeout, timeout->count());
        if (work) it.call(logigrid_options_set_work, *work);
        if (stop) it.call(logigrid_options_set_stop_signal, *stop);
        if (clues) it.call(logigrid_options_set_clues, clues->data(), clues->size());
        for (auto [a, b, holds] : given) it.call(logigrid_options_add_given, a, b, holds);
        for (auto [a, b, holds] : given_values) {
            it.call(logigrid_options_add_given_value, a, b, holds);
        }
        return it;
    }
};

// How to explain: in the style "full" or "brief", and with techniques up to a level.
struct Method {
    std::string style = "full", up_to = {};

    Handle<logigrid_method> handle() const {
        const auto it = call(logigrid_method_new);
        it.call(logigrid_method_set_style, style);
        if (!up_to.empty()) it.call(logigrid_method_up_to, up_to);
        return it;
    }
};

// A series of puzzles to generate. What is left empty has its default.
struct Request {
    std::string kind = "grid", seed = {}, level = {}, theme = {}, language = {};
    std::optional<size_t> categories = {}, items = {};

    Handle<logigrid_request> handle() const {
        const auto it = call(logigrid_request_new, kind);
        it.call(logigrid_request_set_text, "seed", detail::or_null(seed));
        it.call(logigrid_request_set_text, "level", detail::or_null(level));
        it.call(logigrid_request_set_text, "theme", detail::or_null(theme));
        it.call(logigrid_request_set_text, "language", detail::or_null(language));
        if (categories) it.call(logigrid_request_set_number, "categories", *categories);
        if (items) it.call(logigrid_request_set_number, "items", *items);
        return it;
    }
};

// What a rule of your own reads, in the order that it declared. They last until it returns.
struct Values {
    const logigrid_values *values;

    bool truth(size_t index) const { return call(logigrid_values_truth, values, index); }
    std::string item(size_t index) const { return call(logigrid_values_item, values, index); }
    int64_t integer(size_t index) const {
        int64_t units = 0;
        if (call(logigrid_values_number, values, index, &units) == 0) return units;
        throw Error(LOGIGRID_ERROR_RANGE, "the value is not whole; use logigrid_values_number");
    }
};

namespace detail {

template <class Rule> int ask(void *rule, const logigrid_values *values, bool *holds) noexcept {
    return guarded([&] { *holds = (*static_cast<const Rule *>(rule))(Values{values}); });
}

} // namespace detail

// =================================================================================================
// What calls give. A picture's format is "svg", or "text" for a terminal.
// =================================================================================================

// What solving found: up to two solutions, and the limit that ended it, if one did.
template <class Solution> struct Outcome {
    logigrid_status status;
    std::optional<Solution> solution, other;
    logigrid_stop_reason stopped;
};

// The best solution found, and its value as exact decimal text.
template <class Solution> struct Optimum {
    std::optional<Solution> solution;
    std::string value;
    bool proved;
};

// So many of so many solutions, as exact decimal text, and their rounded quotient.
struct Share {
    std::string favourable, total;
    double value;
};

struct Solution : Handle<const logigrid_solution> {
    bool together(size_t a, size_t b) const { return call(logigrid_solution_together, a, b); }
    // The item that a row has in a category. `index` is 0 unless it has several.
    std::optional<std::string> item_name(size_t row, size_t category, size_t index = 0) const {
        const char *name = nullptr;
        call(logigrid_solution_item_name, row, category, index, &name);
        return name ? std::optional<std::string>(name) : std::nullopt;
    }
    std::vector<size_t> false_clues() const {
        return detail::listed<size_t>(*this, logigrid_solution_false_clue_count,
                                      logigrid_solution_false_clue);
    }
    std::string draw_grid(std::string_view format = "svg") const {
        return call(logigrid_solution_draw_grid, format);
    }
    std::string draw_chart(std::string_view format = "svg") const {
        return call(logigrid_solution_draw_chart, format);
    }
};

struct ModelSolution : Handle<const logigrid_model_solution> {
    // Which of its values a variable has. `Model::value_text` names it.
    size_t value(size_t variable) const { return call(logigrid_model_solution_value, variable); }
};

using Solutions = Stream<Solution, logigrid_solutions, logigrid_solutions_next>;
using Samples = Stream<Solution, logigrid_samples, logigrid_samples_next>;
using ModelSolutions =
    Stream<ModelSolution, logigrid_model_solutions, logigrid_model_solutions_next>;

struct Odds : Handle<const logigrid_odds> {
    Share together(size_t a, size_t b) const {
        const auto it = call(logigrid_odds_together, a, b);
        return {it.call(logigrid_share_favourable), it.call(logigrid_share_total),
                it.call(logigrid_share_to_double)};
    }
    std::string draw_grid(std::string_view format = "svg") const {
        return call(logigrid_odds_draw_grid, format);
    }
};

struct ModelOdds : Handle<const logigrid_model_odds> {
    Share of(size_t variable, size_t value) const {
        const char *favourable = nullptr;
        const double share = call(logigrid_model_odds_of, variable, value, &favourable);
        return {favourable, call(logigrid_model_odds_total), share};
    }
};

struct Step : Handle<const logigrid_step> {
    std::string text() const { return call(logigrid_step_text); }
    std::string technique() const { return call(logigrid_step_technique); }
    std::vector<size_t> clues() const {
        return detail::listed<size_t>(*this, logigrid_step_clue_count, logigrid_step_clue);
    }
};

struct Explanation : Handle<const logigrid_explanation> {
    std::string text() const { return call(logigrid_explanation_text); }
    std::string to_html() const { return call(logigrid_explanation_to_html); }
    std::string ending() const { return call(logigrid_explanation_ending); }
    std::string level() const {
        return call(logigrid_explanation_grade).call(logigrid_grade_level);
    }
    // The steps that a reader is told.
    std::vector<Step> walkthrough() const { return list(call(logigrid_explanation_walkthrough)); }
    // The full log, of every mark.
    std::vector<Step> steps() const { return list(call(logigrid_explanation_steps)); }

private:
    static std::vector<Step> list(const Handle<const logigrid_step_list> &steps) {
        return detail::listed<Step>(steps, logigrid_step_list_count, logigrid_step_list_at);
    }
};

// What is wrong with a puzzle: the clues in conflict if it has no solution, and those that are each
// not needed if it has one.
struct Diagnosis {
    std::string text;
    std::vector<size_t> conflict, redundant;
};

struct Certificate : Handle<const logigrid_certificate> {
    static Certificate from_json(std::string_view json) {
        return {logigrid::call(logigrid_certificate_from_json, json)};
    }
    std::string to_json() const { return call(logigrid_certificate_to_json); }
    std::string claim() const { return call(logigrid_certificate_claim); }
};

struct Check : Handle<const logigrid_check> {
    logigrid_verdict verdict() const { return call(logigrid_check_verdict); }
    // Empty unless it was rejected.
    std::string reason() const { return call(logigrid_check_reason); }
};

// A player's marks. A cell is two items of a grid, or a variable and one of its values.
struct Game : UniqueHandle<logigrid_game> {
    using UniqueHandle::UniqueHandle;
    static Game from_json(std::string_view json, const Options &options = {}) {
        return Game(logigrid::call(logigrid_game_from_json, json, options.handle()));
    }
    std::string to_json() const { return call(logigrid_game_to_json); }

    logigrid_cell cell(size_t a, size_t b) const { return call(logigrid_game_cell, a, b); }
    void set(size_t a, size_t b, bool holds = true) { call(logigrid_game_set, a, b, holds); }
    void clear(size_t a, size_t b) { call(logigrid_game_clear, a, b); }
    void undo() { call(logigrid_game_undo); }
    void redo() { call(logigrid_game_redo); }
    std::optional<Step> hint() { return detail::maybe<Step>(call(logigrid_game_hint)); }
    void apply(const Step &hint) { call(logigrid_game_apply, hint); }
    // How many marks are wrong.
    size_t check() const { return call(logigrid_game_check); }
    bool is_solved() const { return call(logigrid_game_is_solved); }
    std::string draw_grid(std::string_view format = "svg") const {
        return call(logigrid_game_draw_grid, format);
    }
};

// =================================================================================================
// Grids.
// =================================================================================================

struct Puzzle : Handle<const logigrid_puzzle> {
    static Puzzle from_json(std::string_view json) {
        return {logigrid::call(logigrid_puzzle_from_json, json)};
    }
    std::string to_json() const { return call(logigrid_puzzle_to_json); }
    std::string to_text() const { return call(logigrid_puzzle_to_text); }
    std::string to_prose() const { return call(logigrid_puzzle_to_prose); }
    Puzzle with_clue(std::string_view clue) const {
        return {call(logigrid_puzzle_with_clue, clue)};
    }
    Puzzle in_language(std::string_view code) const {
        return {call(logigrid_puzzle_in_language, logigrid::call(logigrid_language_new, code))};
    }

    size_t row_count() const { return call(logigrid_puzzle_row_count); }
    size_t category_count() const { return call(logigrid_puzzle_category_count); }
    size_t clue_count() const { return call(logigrid_puzzle_clue_count); }
    std::string category_name(size_t at) const { return call(logigrid_puzzle_category_name, at); }
    std::string item_name(size_t item) const { return call(logigrid_puzzle_item_name, item); }
    std::string clue_label(size_t clue) const { return call(logigrid_puzzle_clue_label, clue); }
    size_t category(std::string_view name) const {
        return call(logigrid_puzzle_find_category, name);
    }
    size_t item(std::string_view name, std::string_view category = {}) const {
        return call(logigrid_puzzle_find_item, detail::or_null(category), name);
    }

    Outcome<Solution> solve(const Options &options = {}) const {
        const auto it = call(logigrid_puzzle_solve, options.handle());
        return {it.call(logigrid_outcome_status),
                detail::maybe<Solution>(it.call(logigrid_outcome_solution)),
                detail::maybe<Solution>(it.call(logigrid_outcome_other)),
                it.call(logigrid_outcome_stopped)};
    }
    Solutions solutions(const Options &options = {}) const {
        return {call(logigrid_puzzle_solutions, options.handle())};
    }
    // Uniform and independent. The range has no end.
    Samples samples(uint64_t seed, const Options &options = {}) const {
        return {call(logigrid_puzzle_samples, seed, nullptr, options.handle())};
    }
    // `improved(value, solution)` hears of each solution that beats the last.
    template <class Improved>
    Optimum<Solution> optimize(const Options &options, Improved improved) const {
        auto hear = [&](const char *value, const logigrid_solution *lent) {
            const Solution solution{detail::invoke(owner(), logigrid_solution_copy, lent)};
            improved(std::string(value), solution);
        };
        const logigrid_improved_callback callback = [](void *data, auto value, auto lent) {
            return detail::guarded([&] { (*static_cast<decltype(hear) *>(data))(value, lent); });
        };
        return optimum(call(logigrid_puzzle_optimize, options.handle(), callback, &hear));
    }
    Optimum<Solution> optimize(const Options &options = {}) const {
        return optimum(call(logigrid_puzzle_optimize, options.handle(), nullptr, nullptr));
    }

    // As decimal text, since it may fit no integer.
    std::string count(const Options &options = {}) const {
        return call(logigrid_puzzle_count, options.handle());
    }
    Odds odds(const Options &options = {}) const {
        return {call(logigrid_puzzle_odds, options.handle())};
    }
    Explanation explain(const Options &options = {}, const Method &method = {}) const {
        return {call(logigrid_puzzle_explain, options.handle(), method.handle())};
    }
    std::optional<Step> hint(const Options &options = {}, const Method &method = {}) const {
        return detail::maybe<Step>(call(logigrid_puzzle_hint, options.handle(), method.handle()));
    }
    Game game(std::string_view board = "pairs", const Options &options = {}) const {
        return Game(call(logigrid_game_new, board, options.handle()));
    }
    Diagnosis diagnose(const Options &options = {}) const {
        const auto it = call(logigrid_puzzle_diagnose, options.handle(), nullptr);
        return {it.call(logigrid_diagnosis_text),
                detail::indexes(it.call(logigrid_diagnosis_conflict)),
                detail::indexes(it.call(logigrid_diagnosis_redundant))};
    }
    // With no claim, it proves the strongest that is true.
    Certificate certify(std::string_view claim = {}, const Options &options = {}) const {
        return {call(logigrid_puzzle_certify, detail::or_null(claim), nullptr, size_t{0},
                     options.handle())};
    }
    Check check(const Certificate &certificate, const Options &options = {}) const {
        return {call(logigrid_puzzle_check, certificate, options.handle())};
    }
    std::string draw_grid(std::string_view format = "svg", const Options &options = {}) const {
        return call(logigrid_puzzle_draw_grid, options.handle(), nullptr, format);
    }

private:
    static Optimum<Solution> optimum(const Handle<logigrid_optimum> &it) {
        return {detail::maybe<Solution>(it.call(logigrid_optimum_solution)),
                it.call(logigrid_optimum_value), it.call(logigrid_optimum_proved)};
    }
};

// A puzzle from `.lg` text, from a file whose path is in UTF-8, or from English.
inline Puzzle parse(std::string_view text) { return {call(logigrid_puzzle_parse, text)}; }
inline Puzzle load(std::string_view path) { return {call(logigrid_puzzle_load, path)}; }
inline Puzzle read(std::string_view text, const Options &options = {}) {
    const auto reading = call(logigrid_read, text, nullptr, nullptr, options.handle());
    return {reading.call(logigrid_reading_puzzle)};
}

// Sheets for paper, as HTML, with the solutions at the back.
inline std::string book(const std::vector<Puzzle> &puzzles, std::string_view title = {},
                        const Options &options = {}) {
    const auto it = call(logigrid_book_new);
    for (const Puzzle &each : puzzles) it.call(logigrid_book_add_puzzle, each, options.handle());
    return it.call(logigrid_book_to_html_within, detail::or_null(title), true, options.handle());
}

// The lines of a puzzle that is being built. Terms and statements are `.lg` text.
struct Draft : UniqueHandle<logigrid_draft> {
    Draft() : UniqueHandle(logigrid::call(logigrid_draft_new)) {}
    explicit Draft(const Puzzle &start) : UniqueHandle(start.call(logigrid_puzzle_draft)) {}

    void category(std::string_view name, const std::vector<std::string> &items,
                  uint32_t flags = 0) {
        call(logigrid_draft_add_category, name, detail::c_strings(items).data(), items.size(),
             flags);
    }
    void clue(std::string_view label, std::string_view statement, std::string_view wording = {}) {
        call(logigrid_draft_add_clue, label, expr(statement), detail::or_null(wording));
    }
    // `holds(Values)` must be pure. "Age(Amy)" reads an item, and "Age(Amy) + 0" its number.
    template <class Rule>
    void rule(std::string_view label, const std::vector<std::string> &reads, Rule holds,
              std::string_view wording = {}) {
        std::vector<const logigrid_expr *> terms;
        for (const std::string &term : reads) terms.push_back(expr(term));
        const auto kept = std::make_shared<Rule>(std::move(holds));
        const logigrid_expr *rule = logigrid_expr_rule(get(), detail::ask<Rule>, kept.get(),
                                                       terms.data(), terms.size(), false);
        call(logigrid_draft_add_clue, label, rule, detail::or_null(wording));
        keep(kept);
    }
    Puzzle build() const { return {call(logigrid_draft_build)}; }

private:
    const logigrid_expr *expr(std::string_view text) {
        return logigrid_expr_parse(get(), detail::Text(text));
    }
};

// =================================================================================================
// Models of variables. Their calls are those of a grid.
// =================================================================================================

struct Model : Handle<const logigrid_model> {
    static Model from_json(std::string_view json) {
        return {logigrid::call(logigrid_model_from_json, json)};
    }
    std::string to_json() const { return call(logigrid_model_to_json); }
    std::string to_prose() const { return call(logigrid_model_to_prose); }

    size_t variable(std::string_view name) const {
        return call(logigrid_model_find_variable, name);
    }
    std::string value_text(size_t variable, size_t value) const {
        return call(logigrid_model_value_text, variable, value);
    }

    Outcome<ModelSolution> solve(const Options &options = {}) const {
        const auto it = call(logigrid_model_solve, options.handle());
        return {it.call(logigrid_model_outcome_status),
                detail::maybe<ModelSolution>(it.call(logigrid_model_outcome_solution)),
                detail::maybe<ModelSolution>(it.call(logigrid_model_outcome_other)),
                it.call(logigrid_model_outcome_stopped)};
    }
    ModelSolutions solutions(const Options &options = {}) const {
        return {call(logigrid_model_enumerate, options.handle())};
    }
    Optimum<ModelSolution> optimize(const Options &options = {}) const {
        const auto it = call(logigrid_model_optimize, options.handle(), nullptr, nullptr);
        return {detail::maybe<ModelSolution>(it.call(logigrid_model_optimum_solution)),
                it.call(logigrid_model_optimum_value), it.call(logigrid_model_optimum_proved)};
    }
    std::string count(const Options &options = {}) const {
        return call(logigrid_model_count, options.handle());
    }
    ModelOdds odds(const Options &options = {}) const {
        return {call(logigrid_model_find_odds, options.handle())};
    }
    Explanation explain(const Options &options = {}, const Method &method = {}) const {
        return {call(logigrid_model_explain, options.handle(), method.handle())};
    }
    std::optional<Step> hint(const Options &options = {}, const Method &method = {}) const {
        return detail::maybe<Step>(call(logigrid_model_hint, options.handle(), method.handle()));
    }
    Game game(const Options &options = {}) const {
        return Game(call(logigrid_model_game, options.handle()));
    }
    Diagnosis diagnose(const Options &options = {}) const {
        char *text = nullptr;
        logigrid_index_list *conflict = nullptr, *culprits = nullptr, *differences = nullptr;
        logigrid_status status = LOGIGRID_STATUS_UNKNOWN;
        const auto redundant = call(logigrid_model_diagnose, options.handle(), &status, &text,
                                    &conflict, &culprits, &differences);
        logigrid_index_list_free(culprits);
        logigrid_index_list_free(differences);
        const auto in_conflict = detail::take(nullptr, conflict);
        return {detail::take(nullptr, text), detail::indexes(in_conflict),
                detail::indexes(redundant)};
    }
    Certificate certify(std::string_view claim = {}, const Options &options = {}) const {
        return {call(logigrid_model_certify, detail::or_null(claim), nullptr, size_t{0},
                     options.handle())};
    }
    Check check(const Certificate &certificate, const Options &options = {}) const {
        return {call(logigrid_model_check, certificate, options.handle())};
    }
    // The picture of a model that has one: empty, or with a solution.
    std::string draw(std::string_view format = "svg", const ModelSolution &solution = {}) const {
        return call(logigrid_model_draw, solution, format);
    }
};

// The model of a Dominosa, from its grid of numbers.
inline Model dominosa(std::string_view text) {
    return {call(logigrid_dominosa_parse, text, nullptr, size_t{0}).call(logigrid_dominosa_model)};
}

// The variables and rules of a model that is being built. A label may be empty.
struct ModelDraft : UniqueHandle<logigrid_model_draft> {
    using Variables = std::vector<size_t>;

    ModelDraft() : UniqueHandle(logigrid::call(logigrid_model_draft_new)) {}

    size_t flag(std::string_view name) { return call(logigrid_model_draft_add_flag, name); }
    size_t range(std::string_view name, int64_t low, int64_t high) {
        return call(logigrid_model_draft_add_range, name, low, high);
    }
    size_t names(std::string_view name, const std::vector<std::string> &values) {
        return call(logigrid_model_draft_add_names, name, detail::c_strings(values).data(),
                    values.size());
    }
    void all_different(std::string_view label, const Variables &variables) {
        call(logigrid_model_draft_all_different, detail::or_null(label), variables.data(),
             variables.size());
    }
    // The comparator is "=", "!=", "<", "<=", ">" or ">=".
    void sum(std::string_view label, const Variables &variables, std::string_view comparator,
             int64_t total) {
        call(logigrid_model_draft_sum, detail::or_null(label), variables.data(), nullptr, nullptr,
             variables.size(), comparator, std::to_string(total));
    }
    // `holds(Values)` must be pure.
    template <class Rule>
    void rule(std::string_view label, const Variables &variables, Rule holds) {
        const auto kept = std::make_shared<Rule>(std::move(holds));
        call(logigrid_model_draft_callback, detail::or_null(label), variables.data(),
             variables.size(), &detail::ask<Rule>, kept.get(), false);
        keep(kept);
    }
    Model build() const { return {call(logigrid_model_draft_build)}; }
};

// =================================================================================================
// Generating.
// =================================================================================================

// A generated puzzle. A grid has a `puzzle` and a `solution`, and a Dominosa a `model`.
struct Record : Handle<const logigrid_record> {
    static Record from_json(std::string_view json) {
        return {logigrid::call(logigrid_record_from_json, json)};
    }
    std::string to_json() const { return call(logigrid_record_to_json); }
    std::string to_prose() const { return call(logigrid_record_to_prose); }
    std::string fingerprint() const { return call(logigrid_record_fingerprint); }
    std::string level() const { return call(logigrid_record_grade).call(logigrid_grade_level); }
    std::optional<Puzzle> puzzle() const {
        return detail::maybe<Puzzle>(call(logigrid_record_puzzle));
    }
    std::optional<Solution> solution() const {
        return detail::maybe<Solution>(call(logigrid_record_solution));
    }
    std::optional<Model> model() const {
        const auto it = call(logigrid_record_dominosa);
        return it ? detail::maybe<Model>(it.call(logigrid_dominosa_model)) : std::nullopt;
    }
};

// Makes puzzle number `index` of the request's series.
inline Record generate(const Request &request = {}, uint64_t index = 0,
                       const Options &options = {}) {
    return {request.handle().call(logigrid_generate, index, options.handle())};
}

// The records of a file, such as `logigrid_generate_batch` writes.
inline std::vector<Record> load_records(std::string_view path, const Options &options = {}) {
    return detail::listed<Record>(call(logigrid_load_records, path, options.handle()),
                                  logigrid_record_list_count, logigrid_record_list_at);
}

} // namespace logigrid

#endif // LOGIGRID_HPP
