/* Logigrid: solve, count, explain, prove and generate logic puzzles.
 *
 * This header is the manual: the rules below, then the types, then the calls by topic. It is made
 * from the library's source by `scripts/refresh`, and compiles as C99 and as C++.
 *
 * Codes. A call returns LOGIGRID_OK or an error code, and writes its outputs only on success. A
 * null pointer, a string that is not UTF-8 and an index out of range are errors, never a crash.
 * `logigrid_error_message` then gives the cause and the cure. A pointer may be null only where a
 * call says so, as an empty array, or as the argument of a `_free`.
 *
 * Ownership. What you get through a pointer that is not const is yours: free it once, with the
 * `_free` of its type. What you get as const belongs to the handle that it came from, and lasts
 * until that is freed. The library keeps no pointer that you pass in, except a callback and its
 * data, so handles may be freed in any order.
 *
 * Threads. Any number of threads may use a handle at once through calls that take it as const. A
 * call that takes it without const must be the only one using it. The library starts no thread
 * unless a call says so.
 *
 * Strings are UTF-8 and end with a zero byte. Indexes count from 0.
 *
 * SPDX-License-Identifier: MIT OR Apache-2.0
 */

#ifndef LOGIGRID_H
#define LOGIGRID_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// The version of this header.
#define LOGIGRID_VERSION "0.1.0"

// Stands for an index where there is none.
#define LOGIGRID_NONE SIZE_MAX

// A category's option: an item may go unused.
#define LOGIGRID_SPARE 1

// A category's option: an item may have any number of rows, or none.
#define LOGIGRID_REPEATS 2

// A category's option: a row may have no item.
#define LOGIGRID_OPTIONAL 4

// A category's option: a row may have any number of items, or none.
#define LOGIGRID_SEVERAL 8

// A category's option: the listed order is meaningful.
#define LOGIGRID_ORDERED 16

// A category's option: the listed order is meaningful, and its ends join.
#define LOGIGRID_CIRCULAR 32

// What a call returns. Later releases may add codes; all but `LOGIGRID_OK` are failures.
typedef enum {
  // The call did its work, and wrote its outputs.
  LOGIGRID_OK = 0,
  // A pointer was null where one is needed.
  LOGIGRID_ERROR_NULL = 1,
  // A string was not UTF-8.
  LOGIGRID_ERROR_UTF8 = 2,
  // An index or a number was out of range.
  LOGIGRID_ERROR_RANGE = 3,
  // The input is at fault; `logigrid_error_fault_kind` says how.
  LOGIGRID_ERROR_INVALID = 4,
  // A limit ended the call before it had an answer.
  LOGIGRID_ERROR_STOPPED = 5,
  // A callback of yours failed; `logigrid_error_callback_code` has what it returned.
  LOGIGRID_ERROR_CALLBACK = 6,
  // A bug in the library. The call was abandoned.
  LOGIGRID_ERROR_INTERNAL = 7,
} logigrid_code;

// Whether a clue may be false.
typedef enum {
  // It is true.
  LOGIGRID_ROLE_PLAIN = 0,
  // It may be false.
  LOGIGRID_ROLE_DOUBTFUL = 1,
  // Someone says it, and may be lying.
  LOGIGRID_ROLE_TESTIMONY = 2,
} logigrid_role;

// What a clue says, however it was written, with the order of its items. "Lower", "higher" and
// amounts are in the numbers of the clue's category. Later releases may add types.
typedef enum {
  // Anything else. The items are those that it mentions, each once, in order.
  LOGIGRID_CLUE_GENERAL = 0,
  // a, b: a is b.
  LOGIGRID_CLUE_SAME = 1,
  // a, b: a is not b.
  LOGIGRID_CLUE_DIFFERENT = 2,
  // a, b: a is somewhere lower than b.
  LOGIGRID_CLUE_BEFORE = 3,
  // a, b: b is exactly the amount, which is positive, higher than a.
  LOGIGRID_CLUE_OFFSET = 4,
  // a, b: they are one place apart, in either order.
  LOGIGRID_CLUE_NEXT_TO = 5,
  // a, b: they are exactly the amount apart, in either order.
  LOGIGRID_CLUE_GAP = 6,
  // a, b, c: b is higher than a and lower than c.
  LOGIGRID_CLUE_BETWEEN = 7,
  // a, b, c, ...: a is one of the others. The amount is 1 where it is exactly one.
  LOGIGRID_CLUE_EITHER_OR = 8,
  // a, b, c, ...: a is none of the others.
  LOGIGRID_CLUE_NEITHER_NOR = 9,
  // a, b, c, d: the first half are different rows, and the second half in some order.
  LOGIGRID_CLUE_PAIRS = 10,
  // a, b, c, ...: all are different rows.
  LOGIGRID_CLUE_ALL_DIFFERENT = 11,
  // a, b, c, d: if a is b, then c is d.
  LOGIGRID_CLUE_IF_THEN = 12,
  // a, b, c, d, ...: at least the amount of "a is b", "c is d", ... are true.
  LOGIGRID_CLUE_AT_LEAST = 13,
  // The same, but at most the amount.
  LOGIGRID_CLUE_AT_MOST = 14,
  // The same, but exactly the amount.
  LOGIGRID_CLUE_EXACTLY = 15,
} logigrid_clue_type;

// How many solutions a puzzle has.
typedef enum {
  // A limit ended the search before it knew.
  LOGIGRID_STATUS_UNKNOWN = 0,
  // It has none.
  LOGIGRID_STATUS_NONE = 1,
  // It has exactly one.
  LOGIGRID_STATUS_UNIQUE = 2,
  // It has two or more.
  LOGIGRID_STATUS_MULTIPLE = 3,
} logigrid_status;

// The limit that ended a call.
typedef enum {
  // The call ran to its end.
  LOGIGRID_NOT_STOPPED = 0,
  // The time ran out.
  LOGIGRID_STOPPED_BY_TIMEOUT = 1,
  // The work allowed was used up.
  LOGIGRID_STOPPED_BY_WORK = 2,
  // The stop signal was raised.
  LOGIGRID_STOPPED_BY_SIGNAL = 3,
} logigrid_stop_reason;

// A truth value that may not be settled yet.
typedef enum {
  // False, however the rest is filled in.
  LOGIGRID_TRUTH_FALSE = 0,
  // True, however the rest is filled in.
  LOGIGRID_TRUTH_TRUE = 1,
  // Not settled yet.
  LOGIGRID_TRUTH_OPEN = 2,
} logigrid_truth;

// The sort of a value.
typedef enum {
  // Not settled yet. Only a callback that asked to be called early sees this.
  LOGIGRID_VALUE_OPEN = 0,
  // The term has no value, as the item of a row that has none.
  LOGIGRID_VALUE_NOTHING = 1,
  // The truth of a statement.
  LOGIGRID_VALUE_TRUTH = 2,
  // A number.
  LOGIGRID_VALUE_NUMBER = 3,
  // An item, or a variable's value, by name.
  LOGIGRID_VALUE_ITEM = 4,
} logigrid_value_kind;

// Someone's answer, whole or partial. A cell that is not given is blank.
typedef struct logigrid_answer logigrid_answer;

// The lines of a puzzle that is being built.
typedef struct logigrid_draft logigrid_draft;

// What the plain evaluator makes of a filling.
typedef struct logigrid_evaluation logigrid_evaluation;

// A term or a statement.
typedef struct logigrid_expr logigrid_expr;

// A grid filled in whole or in part: a tick, a cross or nothing for each row and item, and
// perhaps a truth value for each testimony and doubtful clue.
typedef struct logigrid_filling logigrid_filling;

// The best solution found. Solutions in which the objective has no value do not compete.
typedef struct logigrid_optimum logigrid_optimum;

// What a call starts from, and how long it may take.
typedef struct logigrid_options logigrid_options;

// What solving found.
typedef struct logigrid_outcome logigrid_outcome;

// A checked puzzle. It never changes.
typedef struct logigrid_puzzle logigrid_puzzle;

// How an answer fares.
typedef struct logigrid_score logigrid_score;

// A full set of ticks, with the truth of each clue that may be false.
typedef struct logigrid_solution logigrid_solution;

// A search that gives one solution at a time.
typedef struct logigrid_solutions logigrid_solutions;

// A flag that ends calls from another thread.
typedef struct logigrid_stop_signal logigrid_stop_signal;

// The values of the terms that a callback reads. They last until it returns.
typedef struct logigrid_values logigrid_values;

// A rule: it sets `*holds`. Called early, it sets false only if no way of settling the open
// values can satisfy it.
typedef int (*logigrid_rule_callback)(void *data, const logigrid_values *values, bool *holds);

// An objective: it sets its value, `*units` over 10 to the power `*scale`. The scale starts at 0.
// Called early, it gives a bound on the best value that the open ones allow.
typedef int (*logigrid_objective_callback)(void *data,
                                           const logigrid_values *values,
                                           int64_t *units,
                                           uint8_t *scale);

// Hears of a solution that beats the last, with its value as decimal text. Both last until it
// returns. It returns 0, or any other value to end the call with `LOGIGRID_ERROR_CALLBACK`.
typedef int (*logigrid_improved_callback)(void *data,
                                          const char *value,
                                          const logigrid_solution *solution);

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// =================================================================================================
// The library.
// =================================================================================================

// The version of the library that is running, such as "0.1.0". `LOGIGRID_VERSION` is that of
// this header.
const char *logigrid_version(void);

// Frees a string that came through a `char **`.
void logigrid_string_free(char *string);

// =================================================================================================
// Errors.
//
// A call that fails leaves its error with the calling thread. The strings read here last until
// the next call that fails on that thread. Reading an error never replaces it.
// =================================================================================================

// The whole error, ready to print: each fault with its cause, its cure and, for text, its line
// with the place marked. It is empty, never null, where no call has failed.
const char *logigrid_error_message(void);

// How many faults were found in the input. It is 0 unless the code was `LOGIGRID_ERROR_INVALID`.
size_t logigrid_error_fault_count(void);

// The stable name of a fault's kind, such as "syntax", "unknown_name" or "wrong_marks". Null
// past the last fault.
const char *logigrid_error_fault_kind(size_t fault);

// A fault's cause and cure. Null past the last fault.
const char *logigrid_error_fault_message(size_t fault);

// A fault's line, from 1; or 0 where it has no place in a text.
size_t logigrid_error_fault_line(size_t fault);

// A fault's column in characters, from 1; or 0 where it has no place in a text.
size_t logigrid_error_fault_column(size_t fault);

// After `LOGIGRID_ERROR_CALLBACK`, the value that your callback returned; otherwise 0.
int logigrid_error_callback_code(void);

// =================================================================================================
// Puzzles, their categories and their items.
//
// Categories and clues are numbered from 0 in listed order. Items are numbered from 0 through
// all categories, so row `r` is item `r`.
// =================================================================================================

// Reads a puzzle from `.lg` text.
logigrid_code logigrid_puzzle_parse(const char *text, logigrid_puzzle **puzzle);

// Reads a puzzle from a file, in any encoding that people save text in.
logigrid_code logigrid_puzzle_load(const char *path, logigrid_puzzle **puzzle);

// Reads a puzzle from JSON.
logigrid_code logigrid_puzzle_from_json(const char *json, logigrid_puzzle **puzzle);

// Frees a puzzle.
void logigrid_puzzle_free(logigrid_puzzle *puzzle);

// Makes another handle on the same puzzle, at almost no cost.
logigrid_code logigrid_puzzle_copy(const logigrid_puzzle *puzzle, logigrid_puzzle **copy);

// Whether two puzzles have the same lines, labels and wording included.
logigrid_code logigrid_puzzle_equals(const logigrid_puzzle *puzzle,
                                     const logigrid_puzzle *other,
                                     bool *equal);

// Writes a puzzle as `.lg` text. A puzzle that holds a callback is refused.
logigrid_code logigrid_puzzle_to_text(const logigrid_puzzle *puzzle, char **text);

// Writes a puzzle as JSON. A puzzle that holds a callback is refused.
logigrid_code logigrid_puzzle_to_json(const logigrid_puzzle *puzzle, char **json);

// The title; null where there is none.
logigrid_code logigrid_puzzle_title(const logigrid_puzzle *puzzle, const char **title);

// The story, with a blank line between its paragraphs; empty where there is none.
logigrid_code logigrid_puzzle_story(const logigrid_puzzle *puzzle, const char **story);

// The number of rows, which are the items of the first category.
logigrid_code logigrid_puzzle_row_count(const logigrid_puzzle *puzzle, size_t *count);

// The number of categories.
logigrid_code logigrid_puzzle_category_count(const logigrid_puzzle *puzzle, size_t *count);

// The category of this name.
logigrid_code logigrid_puzzle_find_category(const logigrid_puzzle *puzzle,
                                            const char *name,
                                            size_t *category);

// A category's name.
logigrid_code logigrid_puzzle_category_name(const logigrid_puzzle *puzzle,
                                            size_t category,
                                            const char **name);

// A category's items: the `count` indexes from `first` on.
logigrid_code logigrid_puzzle_category_items(const logigrid_puzzle *puzzle,
                                             size_t category,
                                             size_t *first,
                                             size_t *count);

// The options that a category was declared with, as `LOGIGRID_SPARE` and its like, or'd together.
logigrid_code logigrid_puzzle_category_flags(const logigrid_puzzle *puzzle,
                                             size_t category,
                                             uint32_t *flags);

// For an `of` category, the one whose items it takes; otherwise `LOGIGRID_NONE`.
logigrid_code logigrid_puzzle_category_source(const logigrid_puzzle *puzzle,
                                              size_t category,
                                              size_t *source);

// The least and the most items that a row may have in a category.
logigrid_code logigrid_puzzle_category_items_per_row(const logigrid_puzzle *puzzle,
                                                     size_t category,
                                                     size_t row,
                                                     size_t *min,
                                                     size_t *max);

// The number of items in all categories together.
logigrid_code logigrid_puzzle_item_count(const logigrid_puzzle *puzzle, size_t *count);

// The item of this name. `category` may be null where only one category has the name.
logigrid_code logigrid_puzzle_find_item(const logigrid_puzzle *puzzle,
                                        const char *category,
                                        const char *name,
                                        size_t *item);

// An item's name.
logigrid_code logigrid_puzzle_item_name(const logigrid_puzzle *puzzle,
                                        size_t item,
                                        const char **name);

// An item's category.
logigrid_code logigrid_puzzle_item_category(const logigrid_puzzle *puzzle,
                                            size_t item,
                                            size_t *category);

// An item's number as exact decimal text, such as "5.5"; null where its category has no numbers.
logigrid_code logigrid_puzzle_item_number(const logigrid_puzzle *puzzle,
                                          size_t item,
                                          const char **number);

// The least and the most rows that may have an item.
logigrid_code logigrid_puzzle_item_rows(const logigrid_puzzle *puzzle,
                                        size_t item,
                                        size_t *min,
                                        size_t *max);

// =================================================================================================
// Clues as data, and edited copies of a puzzle.
// =================================================================================================

// The number of clues, testimony included.
logigrid_code logigrid_puzzle_clue_count(const logigrid_puzzle *puzzle, size_t *count);

// The clue with this label.
logigrid_code logigrid_puzzle_find_clue(const logigrid_puzzle *puzzle,
                                        const char *label,
                                        size_t *clue);

// A clue's label: "7", "intro", or "Aria#2" for a speaker's second testimony.
logigrid_code logigrid_puzzle_clue_label(const logigrid_puzzle *puzzle,
                                         size_t clue,
                                         const char **label);

// A clue's statement as `.lg` text, for showing.
logigrid_code logigrid_puzzle_clue_statement(const logigrid_puzzle *puzzle,
                                             size_t clue,
                                             const char **statement);

// The author's own words for a clue; null where there are none.
logigrid_code logigrid_puzzle_clue_wording(const logigrid_puzzle *puzzle,
                                           size_t clue,
                                           const char **wording);

// Whether a clue may be false.
logigrid_code logigrid_puzzle_clue_role(const logigrid_puzzle *puzzle,
                                        size_t clue,
                                        logigrid_role *role);

// For testimony, the item that names its speaker; otherwise `LOGIGRID_NONE`.
logigrid_code logigrid_puzzle_clue_speaker(const logigrid_puzzle *puzzle,
                                           size_t clue,
                                           size_t *item);

// A clue's type.
logigrid_code logigrid_puzzle_clue_type(const logigrid_puzzle *puzzle,
                                        size_t clue,
                                        logigrid_clue_type *clue_type);

// How many items a clue has.
logigrid_code logigrid_puzzle_clue_item_count(const logigrid_puzzle *puzzle,
                                              size_t clue,
                                              size_t *count);

// One of a clue's items, in the order that its type gives.
logigrid_code logigrid_puzzle_clue_item(const logigrid_puzzle *puzzle,
                                        size_t clue,
                                        size_t index,
                                        size_t *item);

// The category along which a clue compares; `LOGIGRID_NONE` where there is none.
logigrid_code logigrid_puzzle_clue_category(const logigrid_puzzle *puzzle,
                                            size_t clue,
                                            size_t *category);

// A clue's offset, gap or count, as exact decimal text; null where it has none.
logigrid_code logigrid_puzzle_clue_amount(const logigrid_puzzle *puzzle,
                                          size_t clue,
                                          const char **amount);

// Makes a copy with one more clue: a statement, which gets the next free number as its label, or
// a whole clue line such as "9. Amy is April | Amy was born in April."
logigrid_code logigrid_puzzle_with_clue(const logigrid_puzzle *puzzle,
                                        const char *clue,
                                        logigrid_puzzle **copy);

// Makes a copy with these clues deleted, as if their lines had never been written.
logigrid_code logigrid_puzzle_without(const logigrid_puzzle *puzzle,
                                      const size_t *clues,
                                      size_t count,
                                      logigrid_puzzle **copy);

// =================================================================================================
// Building a puzzle by calls.
//
// A draft takes the lines of a puzzle, one call each, and `logigrid_draft_build` checks them by
// the same code as text. A call that fails leaves the lines as they were.
// =================================================================================================

// Makes an empty draft.
logigrid_code logigrid_draft_new(logigrid_draft **draft);

// Makes a draft with all the lines of a puzzle, to add to.
logigrid_code logigrid_puzzle_draft(const logigrid_puzzle *puzzle, logigrid_draft **draft);

// Frees a draft, and its expressions.
void logigrid_draft_free(logigrid_draft *draft);

// Checks the draft and makes its puzzle, or reports every fault. The draft stays as it is.
logigrid_code logigrid_draft_build(const logigrid_draft *draft, logigrid_puzzle **puzzle);

// `title: ...`
logigrid_code logigrid_draft_set_title(logigrid_draft *draft, const char *title);

// `story: ...`
logigrid_code logigrid_draft_add_story(logigrid_draft *draft, const char *paragraph);

// `Name (options): a, b, c`. The items of the first category are the rows. `flags` is 0, or
// options such as `LOGIGRID_SPARE | LOGIGRID_ORDERED`.
logigrid_code logigrid_draft_add_category(logigrid_draft *draft,
                                          const char *name,
                                          const char *const *items,
                                          size_t count,
                                          uint32_t flags);

// `Name (options): of Source`, whose items each stand for a row.
logigrid_code logigrid_draft_add_category_of(logigrid_draft *draft,
                                             const char *name,
                                             const char *source,
                                             uint32_t flags);

// `for Suspects`: only these rows, a list or a list's name, have an item in the category.
logigrid_code logigrid_draft_set_category_rows(logigrid_draft *draft,
                                               const char *category,
                                               const logigrid_expr *rows);

// `March = 3`, with the number as decimal text.
logigrid_code logigrid_draft_set_item_number(logigrid_draft *draft,
                                             const char *category,
                                             const char *item,
                                             const char *number);

// `Monday * 1..3`: how many rows an item has.
logigrid_code logigrid_draft_set_item_rows(logigrid_draft *draft,
                                           const char *category,
                                           const char *item,
                                           size_t min,
                                           size_t max);

// `phrase Category role: text`
logigrid_code logigrid_draft_add_phrase(logigrid_draft *draft,
                                        const char *category,
                                        const char *role,
                                        const char *text);

// `Staff = a, b, c`
logigrid_code logigrid_draft_add_list(logigrid_draft *draft,
                                      const char *name,
                                      const logigrid_expr *const *items,
                                      size_t count);

// `define name(a, b): body | wording`. The body has each parameter as `logigrid_expr_variable`.
// `wording` may be null.
logigrid_code logigrid_draft_add_definition(logigrid_draft *draft,
                                            const char *name,
                                            const char *const *parameters,
                                            size_t count,
                                            const logigrid_expr *body,
                                            const char *wording);

// `7. statement | wording`. `wording` may be null.
logigrid_code logigrid_draft_add_clue(logigrid_draft *draft,
                                      const char *label,
                                      const logigrid_expr *statement,
                                      const char *wording);

// `7? statement | wording`. `wording` may be null.
logigrid_code logigrid_draft_add_doubtful_clue(logigrid_draft *draft,
                                               const char *label,
                                               const logigrid_expr *statement,
                                               const char *wording);

// `Aria says: statement | wording`. `wording` may be null.
logigrid_code logigrid_draft_add_testimony(logigrid_draft *draft,
                                           const logigrid_expr *speaker,
                                           const logigrid_expr *statement,
                                           const char *wording);

// `false clues: 0..3`
logigrid_code logigrid_draft_set_false_clues(logigrid_draft *draft, size_t min, size_t max);

// `truthful: innocent`
logigrid_code logigrid_draft_add_truthful(logigrid_draft *draft, const logigrid_expr *item);

// `lying: knave`
logigrid_code logigrid_draft_add_lying(logigrid_draft *draft, const logigrid_expr *item);

// `ask: question`
logigrid_code logigrid_draft_add_question(logigrid_draft *draft, const logigrid_expr *question);

// `maximize: number`, in place of any earlier objective.
logigrid_code logigrid_draft_maximize(logigrid_draft *draft, const logigrid_expr *number);

// `minimize: number`, in place of any earlier objective.
logigrid_code logigrid_draft_minimize(logigrid_draft *draft, const logigrid_expr *number);

// =================================================================================================
// Terms and statements, for building by calls.
//
// These calls return the expression itself, so that they nest. It belongs to the draft, and may
// be used any number of times. On failure they return null. Any call that is given that null
// fails in turn and keeps the first error, so only the outermost needs a check. Names are checked
// by `logigrid_draft_build`.
// =================================================================================================

// Any term or statement, from its text: "Age(Amy) < Age(Bo)".
const logigrid_expr *logigrid_expr_parse(logigrid_draft *draft, const char *text);

// An item, a list, a category or a clue's label, whichever its place calls for. The name is
// taken as it is, with no quotes.
const logigrid_expr *logigrid_expr_name(logigrid_draft *draft, const char *name);

// `Category[item]`.
const logigrid_expr *logigrid_expr_item(logigrid_draft *draft,
                                        const char *category,
                                        const char *item);

// The number `units` over 10 to the power `scale`: 3 is (3, 0), and 1.25 is (125, 2).
const logigrid_expr *logigrid_expr_number(logigrid_draft *draft, int64_t units, uint8_t scale);

// A quantifier's variable, or a definition's parameter.
const logigrid_expr *logigrid_expr_variable(logigrid_draft *draft, const char *name);

// `(a, b, c)`.
const logigrid_expr *logigrid_expr_list(logigrid_draft *draft,
                                        const logigrid_expr *const *members,
                                        size_t count);

// `name(a, b)`: a category, a definition, or a built-in function such as "gap" or "count".
const logigrid_expr *logigrid_expr_call(logigrid_draft *draft,
                                        const char *name,
                                        const logigrid_expr *const *arguments,
                                        size_t count);

// An operator on its operands, spelled as in the text. "not" and "-" take one. "+", "-", "*",
// "and" and "or" take two or more. These take two: "%", "=", "!=", "<", "<=", ">", ">=", "is",
// "is not", "xor", "iff" and "if"; and, with a list as the second, "is one of", "is none of" and
// "is exactly one of".
const logigrid_expr *logigrid_expr_op(logigrid_draft *draft,
                                      const char *op,
                                      const logigrid_expr *const *operands,
                                      size_t count);

// The same for two operands, in the order of the text.
const logigrid_expr *logigrid_expr_binary(logigrid_draft *draft,
                                          const logigrid_expr *left,
                                          const char *op,
                                          const logigrid_expr *right);

// A clue of a named type, such as "before", "next_to" or "either_or", with its items in the order
// that `logigrid_clue_type` gives. `category`, which must be in the draft already, and
// `amount`, which is decimal text, are null where the type has none.
const logigrid_expr *logigrid_expr_state(logigrid_draft *draft,
                                         const char *clue_type,
                                         const logigrid_expr *const *items,
                                         size_t count,
                                         const char *category,
                                         const char *amount);

// `quantifier(x in range, y: body)`, for "all", "any", "count", "sum", "min" or "max". `ranges`
// has one for each variable: a list, the name of a list, or the name of a category. Where
// `ranges` itself is null, every variable goes over all rows.
const logigrid_expr *logigrid_expr_quantifier(logigrid_draft *draft,
                                              const char *quantifier,
                                              const char *const *variables,
                                              const logigrid_expr *const *ranges,
                                              size_t count,
                                              const logigrid_expr *body);

// Your own rule on the terms in `reads`, to stand as a whole plain clue. It is asked once they
// are settled, or with `early` before that too. "Age(Amy)" reads an item, and "Age(Amy) + 0" its
// number.
const logigrid_expr *logigrid_expr_rule(logigrid_draft *draft,
                                        logigrid_rule_callback callback,
                                        void *data,
                                        const logigrid_expr *const *reads,
                                        size_t count,
                                        bool early);

// Your own number, from the terms in `reads`, to stand as a whole objective.
const logigrid_expr *logigrid_expr_measure(logigrid_draft *draft,
                                           logigrid_objective_callback callback,
                                           void *data,
                                           const logigrid_expr *const *reads,
                                           size_t count,
                                           bool early);

// =================================================================================================
// Options and limits.
//
// Every long call takes options, which may be null for the whole puzzle without limits. One set
// serves any number of calls; each call has the whole of the time and work allowed.
// =================================================================================================

// Makes options with no marks, all clues and no limits.
logigrid_code logigrid_options_new(logigrid_options **options);

// Frees options.
void logigrid_options_free(logigrid_options *options);

// Starts from one more mark: a tick (`together`) or a cross between two items. The indexes are
// checked by the call that uses them.
logigrid_code logigrid_options_add_given(logigrid_options *options,
                                         size_t a,
                                         size_t b,
                                         bool together);

// Keeps only these clues, which may be none. A testimony or doubtful clue that is left out
// still has a truth value that counts, but no longer one tied to its statement.
logigrid_code logigrid_options_set_clues(logigrid_options *options,
                                         const size_t *clues,
                                         size_t count);

// Stops each call after this many seconds, which may be `INFINITY`.
logigrid_code logigrid_options_set_timeout(logigrid_options *options, double seconds);

// Stops each call after this much work, at the same point on every machine. A unit is one small
// operation, such as applying a constraint once.
logigrid_code logigrid_options_set_work(logigrid_options *options, uint64_t units);

// Caps the bytes that counting keeps; 256 MB by default. At the cap it slows and stays right.
logigrid_code logigrid_options_set_memory(logigrid_options *options, size_t bytes);

// Stops each call once this signal is raised.
logigrid_code logigrid_options_set_stop_signal(logigrid_options *options,
                                               const logigrid_stop_signal *signal);

// Makes a signal that is not raised.
logigrid_code logigrid_stop_signal_new(logigrid_stop_signal **signal);

// Frees a signal.
void logigrid_stop_signal_free(logigrid_stop_signal *signal);

// Raises the signal, from any thread or from a signal handler. Calls that use it end soon after.
logigrid_code logigrid_stop_signal_stop(const logigrid_stop_signal *signal);

// Lowers the signal, so that it can be used again.
logigrid_code logigrid_stop_signal_reset(const logigrid_stop_signal *signal);

// Whether the signal is raised.
logigrid_code logigrid_stop_signal_is_stopped(const logigrid_stop_signal *signal, bool *stopped);

// =================================================================================================
// Solving.
// =================================================================================================

// Finds a solution, and goes on to a second or to the proof that there is none. A limit is no
// error here: the status is then `LOGIGRID_STATUS_UNKNOWN`.
logigrid_code logigrid_puzzle_solve(const logigrid_puzzle *puzzle,
                                    const logigrid_options *options,
                                    logigrid_outcome **outcome);

// Solves `count` puzzles on this many threads, the caller's among them; 0 is one for each core.
// `outcomes` has room for `count`, and gets them in the puzzles' order. Of the options, only the
// limits count: the time is for the whole batch, and the work for each puzzle.
logigrid_code logigrid_solve_all(const logigrid_puzzle *const *puzzles,
                                 size_t count,
                                 const logigrid_options *options,
                                 size_t threads,
                                 logigrid_outcome **outcomes);

// Frees an outcome.
void logigrid_outcome_free(logigrid_outcome *outcome);

// Whether there is no solution, one or several.
logigrid_code logigrid_outcome_status(const logigrid_outcome *outcome, logigrid_status *status);

// The first solution found; null where none was.
logigrid_code logigrid_outcome_solution(const logigrid_outcome *outcome,
                                        const logigrid_solution **solution);

// A second solution; null unless there are several.
logigrid_code logigrid_outcome_other(const logigrid_outcome *outcome,
                                     const logigrid_solution **other);

// The limit that ended the search, if one did.
logigrid_code logigrid_outcome_stopped(const logigrid_outcome *outcome,
                                       logigrid_stop_reason *reason);

// Starts a search for all solutions. The time allowed counts from now, and the work is for each
// pull.
logigrid_code logigrid_puzzle_solutions(const logigrid_puzzle *puzzle,
                                        const logigrid_options *options,
                                        logigrid_solutions **solutions);

// Pulls the next solution; null once there are no more. After `LOGIGRID_ERROR_STOPPED`, another
// pull goes on from where the search stopped, if the limits let it.
logigrid_code logigrid_solutions_next(logigrid_solutions *solutions, logigrid_solution **solution);

// Frees a search, finished or not.
void logigrid_solutions_free(logigrid_solutions *solutions);

// =================================================================================================
// Reading a solution.
// =================================================================================================

// Frees a solution.
void logigrid_solution_free(logigrid_solution *solution);

// Makes a copy, which can outlive the handle that the solution came from.
logigrid_code logigrid_solution_copy(const logigrid_solution *solution, logigrid_solution **copy);

// The puzzle that it solves.
logigrid_code logigrid_solution_puzzle(const logigrid_solution *solution,
                                       const logigrid_puzzle **puzzle);

// How many items a row has in a category: 1, unless the category's options allow more or fewer.
logigrid_code logigrid_solution_item_count(const logigrid_solution *solution,
                                           size_t row,
                                           size_t category,
                                           size_t *count);

// An item that a row has in a category. `index` is 0 unless the row has several. Where the row
// has none, index 0 gives `LOGIGRID_NONE`.
logigrid_code logigrid_solution_item(const logigrid_solution *solution,
                                     size_t row,
                                     size_t category,
                                     size_t index,
                                     size_t *item);

// The name of that item; null for none.
logigrid_code logigrid_solution_item_name(const logigrid_solution *solution,
                                          size_t row,
                                          size_t category,
                                          size_t index,
                                          const char **name);

// Whether some row has both items. Since row `r` is item `r`, this also asks what a row has.
logigrid_code logigrid_solution_together(const logigrid_solution *solution,
                                         size_t a,
                                         size_t b,
                                         bool *together);

// How many of the testimonies and doubtful clues are false.
logigrid_code logigrid_solution_false_clue_count(const logigrid_solution *solution, size_t *count);

// One of the false clues, in their order.
logigrid_code logigrid_solution_false_clue(const logigrid_solution *solution,
                                           size_t index,
                                           size_t *clue);

// =================================================================================================
// Marking someone's answer.
//
// A cell is one row in one category other than the first. Any solution counts as solving the
// puzzle; where there are several, cells are marked against the one nearest the answer.
// =================================================================================================

// Makes an answer with every cell blank.
logigrid_code logigrid_answer_new(logigrid_answer **made);

// Frees an answer.
void logigrid_answer_free(logigrid_answer *answer);

// Fills in one cell with the items that the row has there, which may be none. A cell that is
// filled twice in different ways is wrong.
logigrid_code logigrid_answer_add_cell(logigrid_answer *answer,
                                       size_t row,
                                       size_t category,
                                       const size_t *items,
                                       size_t count);

// Marks an answer.
logigrid_code logigrid_puzzle_score(const logigrid_puzzle *puzzle,
                                    const logigrid_answer *answer,
                                    const logigrid_options *options,
                                    logigrid_score **score);

// Frees a score.
void logigrid_score_free(logigrid_score *score);

// Whether the answer is whole, and is a solution.
logigrid_code logigrid_score_solved(const logigrid_score *score, bool *solved);

// How many cells are right, wrong and blank.
logigrid_code logigrid_score_cells(const logigrid_score *score,
                                   size_t *right,
                                   size_t *wrong,
                                   size_t *blank);

// How many clues the filled cells break, whatever the blank ones hold.
logigrid_code logigrid_score_broken_count(const logigrid_score *score, size_t *count);

// One of those clues.
logigrid_code logigrid_score_broken(const logigrid_score *score, size_t index, size_t *clue);

// =================================================================================================
// Evaluating a grid that is filled in by hand, with no search.
// =================================================================================================

// Makes a filling with nothing marked but what the categories state.
logigrid_code logigrid_filling_new(const logigrid_puzzle *puzzle, logigrid_filling **filling);

// Makes a filling with all the ticks, crosses and truth values of a solution.
logigrid_code logigrid_filling_from_solution(const logigrid_solution *solution,
                                             logigrid_filling **filling);

// Frees a filling.
void logigrid_filling_free(logigrid_filling *filling);

// Ticks, crosses or clears the cell of a row and an item. `mark` is a `logigrid_truth`.
logigrid_code logigrid_filling_set(logigrid_filling *filling,
                                   size_t row,
                                   size_t item,
                                   uint32_t mark);

// Sets or clears the truth value of a testimony or doubtful clue. `truth` is a `logigrid_truth`.
logigrid_code logigrid_filling_set_truth(logigrid_filling *filling, size_t clue, uint32_t truth);

// Crosses every cell that is still open, so that the ticks made so far are all there are.
logigrid_code logigrid_filling_cross_the_rest(logigrid_filling *filling);

// Reads every clue on the filling.
logigrid_code logigrid_filling_evaluate(const logigrid_filling *filling,
                                        const logigrid_options *options,
                                        logigrid_evaluation **evaluation);

// Frees an evaluation.
void logigrid_evaluation_free(logigrid_evaluation *evaluation);

// Whether the filling is a solution.
logigrid_code logigrid_evaluation_is_solution(const logigrid_evaluation *evaluation,
                                              logigrid_truth *truth);

// Whether the categories' bounds, `truthful`, `lying` and `false clues` are met.
logigrid_code logigrid_evaluation_fits(const logigrid_evaluation *evaluation,
                                       logigrid_truth *truth);

// How many clues are broken, and how many are neither met nor broken yet; and how many of the
// options' marks are broken.
logigrid_code logigrid_evaluation_counts(const logigrid_evaluation *evaluation,
                                         size_t *broken,
                                         size_t *open,
                                         size_t *broken_marks);

// One of the broken clues.
logigrid_code logigrid_evaluation_broken(const logigrid_evaluation *evaluation,
                                         size_t index,
                                         size_t *clue);

// One of the open clues.
logigrid_code logigrid_evaluation_open(const logigrid_evaluation *evaluation,
                                       size_t index,
                                       size_t *clue);

// One of the broken marks.
logigrid_code logigrid_evaluation_broken_mark(const logigrid_evaluation *evaluation,
                                              size_t index,
                                              size_t *a,
                                              size_t *b,
                                              bool *together);

// =================================================================================================
// The best solution.
// =================================================================================================

// Finds the best solution by the puzzle's objective. A limit is no error here: it gives the best
// so far and a bound. `improved` may be null, and runs on the calling thread.
logigrid_code logigrid_puzzle_optimize(const logigrid_puzzle *puzzle,
                                       const logigrid_options *options,
                                       logigrid_improved_callback improved,
                                       void *data,
                                       logigrid_optimum **optimum);

// Frees an optimum.
void logigrid_optimum_free(logigrid_optimum *optimum);

// The objective's value in the solution, as exact decimal text; null where none was found.
logigrid_code logigrid_optimum_value(const logigrid_optimum *optimum, const char **value);

// The best solution found; null where none was.
logigrid_code logigrid_optimum_solution(const logigrid_optimum *optimum,
                                        const logigrid_solution **solution);

// Whether nothing is better; with no solution, whether there is none at all.
logigrid_code logigrid_optimum_proved(const logigrid_optimum *optimum, bool *proved);

// A value that no solution beats, as exact decimal text; null where none is known.
logigrid_code logigrid_optimum_bound(const logigrid_optimum *optimum, const char **bound);

// The limit that ended the search before the proof, if one did.
logigrid_code logigrid_optimum_stopped(const logigrid_optimum *optimum,
                                       logigrid_stop_reason *reason);

// =================================================================================================
// Your own rules and objectives.
//
// A callback gets one value for each term that it declared, in their order. It must be pure: the
// same values always get the same answer. It runs on whichever thread is working on the puzzle,
// so perhaps on several at once, and its `data` must last as long as anything made from the
// draft. It returns 0, or any other value to end the call with `LOGIGRID_ERROR_CALLBACK`. It
// must not throw or `longjmp`.
// =================================================================================================

// How many values there are.
logigrid_code logigrid_values_count(const logigrid_values *values, size_t *count);

// The sort of one value.
logigrid_code logigrid_values_kind(const logigrid_values *values,
                                   size_t index,
                                   logigrid_value_kind *kind);

// A value that is the truth of a statement.
logigrid_code logigrid_values_truth(const logigrid_values *values, size_t index, bool *truth);

// A value that is a number: `units` over 10 to the power `scale`, which is 0 for a whole one.
logigrid_code logigrid_values_number(const logigrid_values *values,
                                     size_t index,
                                     int64_t *units,
                                     uint8_t *scale);

// A value that is an item, by name.
logigrid_code logigrid_values_item(const logigrid_values *values, size_t index, const char **name);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* LOGIGRID_H */
