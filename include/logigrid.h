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

// In how many of the solutions a statement holds.
typedef enum {
  // In all: it follows from the clues and marks.
  LOGIGRID_FREQUENCY_ALWAYS,
  // In none.
  LOGIGRID_FREQUENCY_NEVER,
  // In some, and not in others.
  LOGIGRID_FREQUENCY_SOMETIMES,
} logigrid_frequency;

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
  // Any number of items. Only the answer to `which(…)` is of this sort.
  LOGIGRID_VALUE_ITEMS = 5,
} logigrid_value_kind;

// The kinds of fact. Later releases may add more.
typedef enum {
  // A tick or a cross between two items.
  LOGIGRID_FACT_MARK = 0,
  // A variable has a value, or does not.
  LOGIGRID_FACT_VALUE = 1,
  // A testimony or a doubtful clue is true, or false.
  LOGIGRID_FACT_TRUTH = 2,
  // The number of right marks among its members lies within bounds.
  LOGIGRID_FACT_COUNT = 3,
  // Its two members stand or fall together, or exactly one is right.
  LOGIGRID_FACT_TIE = 4,
} logigrid_kind_of_fact;

// What a cell shows.
typedef enum {
  // Nothing.
  LOGIGRID_CELL_BLANK = 0,
  // A cross.
  LOGIGRID_CELL_CROSS = 1,
  // A tick.
  LOGIGRID_CELL_TICK = 2,
} logigrid_cell;

// The checker's verdict.
typedef enum {
  // The certificate does not prove its claim of this puzzle.
  LOGIGRID_REJECTED = 0,
  // The claim is true of this puzzle.
  LOGIGRID_CHECKED = 1,
  // The claim is true if the obligations are.
  LOGIGRID_CHECKED_WITH_OBLIGATIONS = 2,
} logigrid_verdict;

// Someone's answer, whole or partial. A cell that is not given is blank.
typedef struct logigrid_answer logigrid_answer;

// The answer found in a reply.
typedef struct logigrid_answer_reading logigrid_answer_reading;

// A file of fingerprints. Any number of handles and processes may share the file.
typedef struct logigrid_archive logigrid_archive;

// How a batch ended.
typedef struct logigrid_batch_report logigrid_batch_report;

// Puzzles on their way to paper.
typedef struct logigrid_book logigrid_book;

// A claim with its proof. It is worth nothing until it has been checked against a puzzle.
typedef struct logigrid_certificate logigrid_certificate;

// The lines of a chart.
typedef struct logigrid_chart logigrid_chart;

// What the checker makes of a certificate.
typedef struct logigrid_check logigrid_check;

// The parts of some clues, and what some marks make of them.
typedef struct logigrid_clue_parts logigrid_clue_parts;

// A formula in conjunctive normal form whose models are a puzzle's solutions.
typedef struct logigrid_cnf logigrid_cnf;

// A count for each clue in force, in listed order.
typedef struct logigrid_counts logigrid_counts;

// What is wrong with a puzzle, and what to change.
typedef struct logigrid_diagnosis logigrid_diagnosis;

// A grid of numbers to be cut into dominoes, each unordered pair once. Threads can share it.
typedef struct logigrid_dominosa logigrid_dominosa;

// What solving a Dominosa found.
typedef struct logigrid_dominosa_outcome logigrid_dominosa_outcome;

// The lines of a puzzle that is being built.
typedef struct logigrid_draft logigrid_draft;

// What the plain evaluator makes of a filling.
typedef struct logigrid_evaluation logigrid_evaluation;

// Items, and options that each cover some.
typedef struct logigrid_exact_cover logigrid_exact_cover;

// How a person would solve a puzzle.
typedef struct logigrid_explanation logigrid_explanation;

// A term or a statement.
typedef struct logigrid_expr logigrid_expr;

// Something that is known of every solution, or supposed.
typedef struct logigrid_fact logigrid_fact;

// A grid filled in whole or in part: a tick, a cross or nothing for each row and item, and
// perhaps a truth value for each testimony and doubtful clue.
typedef struct logigrid_filling logigrid_filling;

// A player's marks on a puzzle or a model. The names that it gives last as long as it does.
typedef struct logigrid_game logigrid_game;

// How hard a puzzle is.
typedef struct logigrid_grade logigrid_grade;

// Why a hint or the assistance made a mark. The texts that it gives last as long as it does.
typedef struct logigrid_grounds logigrid_grounds;

// Indexes of clues, of items or of entries of the log.
typedef struct logigrid_index_list logigrid_index_list;

// How a reply fares.
typedef struct logigrid_judgement logigrid_judgement;

// A language with its messages. It never changes.
typedef struct logigrid_language logigrid_language;

// A board of square cells: where variables lie on it, and what else is printed there.
typedef struct logigrid_layout logigrid_layout;

// Ticks and crosses.
typedef struct logigrid_mark_list logigrid_mark_list;

// The techniques that a solver may use.
typedef struct logigrid_method logigrid_method;

// Variables and rules, checked and immutable. Threads can share it.
typedef struct logigrid_model logigrid_model;

// The variables and rules of a model that is being built.
typedef struct logigrid_model_draft logigrid_model_draft;

// For each value of each variable, the share of the solutions that have it.
typedef struct logigrid_model_odds logigrid_model_odds;

// The best solution of a model that was found.
typedef struct logigrid_model_optimum logigrid_model_optimum;

// What solving a model found.
typedef struct logigrid_model_outcome logigrid_model_outcome;

// A value for each variable of a model.
typedef struct logigrid_model_solution logigrid_model_solution;

// A search that gives one solution of a model at a time.
typedef struct logigrid_model_solutions logigrid_model_solutions;

// For every two items, the share of the solutions in which some row has both.
typedef struct logigrid_odds logigrid_odds;

// The best solution found. Solutions in which the objective has no value do not compete.
typedef struct logigrid_optimum logigrid_optimum;

// What a call starts from, and how long it may take.
typedef struct logigrid_options logigrid_options;

// What solving found.
typedef struct logigrid_outcome logigrid_outcome;

// A puzzle as it is printed.
typedef struct logigrid_printed_puzzle logigrid_printed_puzzle;

// What proofreading found, for each clue that has a wording.
typedef struct logigrid_proofreading logigrid_proofreading;

// A checked puzzle. It never changes.
typedef struct logigrid_puzzle logigrid_puzzle;

// How to read. Wherever one is taken, null gives the defaults.
typedef struct logigrid_read_options logigrid_read_options;

// A puzzle that was read, and how each of its clues was taken.
typedef struct logigrid_reading logigrid_reading;

// The steps that settle a question. Where the answer is one mark, they lead to that mark.
// Otherwise they suppose that the answer is different, as one more clue, and end in a
// contradiction.
typedef struct logigrid_reasoning logigrid_reasoning;

// A generated puzzle with its solution, its grade, how it was made and how it was checked.
typedef struct logigrid_record logigrid_record;

// The records of a file.
typedef struct logigrid_record_list logigrid_record_list;

// The replies to a puzzle's `ask:` lines, in order.
typedef struct logigrid_replies logigrid_replies;

// All that a question can come to. It is settled if it has just one value.
typedef struct logigrid_reply logigrid_reply;

// A series of puzzles. Threads can share it while none changes it.
typedef struct logigrid_request logigrid_request;

// What to hold a puzzle against, beyond having one solution.
typedef struct logigrid_review logigrid_review;

// An endless run of independent, uniform solutions, which share one count.
typedef struct logigrid_samples logigrid_samples;

// How an answer fares.
typedef struct logigrid_score logigrid_score;

// Words in pieces. The texts that it gives last as long as it does.
typedef struct logigrid_sentence logigrid_sentence;

// So many of so many solutions.
typedef struct logigrid_share logigrid_share;

// A full set of ticks, with the truth of each clue that may be false.
typedef struct logigrid_solution logigrid_solution;

// A search that gives one solution at a time.
typedef struct logigrid_solutions logigrid_solutions;

// One deduction.
typedef struct logigrid_step logigrid_step;

// Steps in order.
typedef struct logigrid_step_list logigrid_step_list;

// The steps of a full log, each made when it is asked for.
typedef struct logigrid_steps logigrid_steps;

// A flag that ends calls from another thread.
typedef struct logigrid_stop_signal logigrid_stop_signal;

// Clues that could be added.
typedef struct logigrid_suggestions logigrid_suggestions;

// Titles, stories, categories and phrases for generated puzzles. It never changes.
typedef struct logigrid_theme logigrid_theme;

// A solution of a Dominosa.
typedef struct logigrid_tiling logigrid_tiling;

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

// Hears of a solution that beats the last, with its value as decimal text. Both last until it
// returns. It returns 0, or any other value to end the call with `LOGIGRID_ERROR_CALLBACK`.
typedef int (*logigrid_model_improved_callback)(void *data,
                                                const char *value,
                                                const logigrid_model_solution *solution);

// Hears of each index in order: how many records there are now, and the record if it is accepted
// or else null. The record lasts until it returns. It returns 0, or any other value to end the
// call with `LOGIGRID_ERROR_CALLBACK`.
typedef int (*logigrid_batch_callback)(void *data, size_t done, const logigrid_record *record);

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// =================================================================================================
// Marking a language model's reply.
// =================================================================================================

// The printed puzzle, with an instruction on the form of the answer. The caller frees it.
logigrid_code logigrid_puzzle_to_prompt(const logigrid_puzzle *puzzle, char **text);

// Marks a reply: on the puzzle's questions if it has any, and else on its grid. Of the options,
// only the limits count.
logigrid_code logigrid_puzzle_judge(const logigrid_puzzle *puzzle,
                                    const char *reply,
                                    const logigrid_options *options,
                                    logigrid_judgement **judgement);

// Frees a judgement.
void logigrid_judgement_free(logigrid_judgement *judgement);

// Whether the reply holds an answer at all: right, wrong or hedged.
logigrid_code logigrid_judgement_readable(const logigrid_judgement *judgement, bool *readable);

// Whether it answers every question rightly or, where there are none, gives a solution.
logigrid_code logigrid_judgement_right(const logigrid_judgement *judgement, bool *right);

// The share of the questions, or of the cells, that it has right, from 0 to 1.
logigrid_code logigrid_judgement_credit(const logigrid_judgement *judgement, double *credit);

// How many statements of its reasoning could be read.
logigrid_code logigrid_judgement_claim_count(const logigrid_judgement *judgement, size_t *count);

// One of them: its sentence, and its statement in `.lg`. It follows from the clues if its
// frequency is `LOGIGRID_FREQUENCY_ALWAYS`.
logigrid_code logigrid_judgement_claim(const logigrid_judgement *judgement,
                                       size_t index,
                                       const char **text,
                                       const char **statement,
                                       logigrid_frequency *frequency);

// The bytes of the reply where its sentence starts and ends, and whether that is in the thinking.
logigrid_code logigrid_judgement_claim_place(const logigrid_judgement *judgement,
                                             size_t index,
                                             size_t *start,
                                             size_t *end,
                                             bool *thinking);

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

// `written in ...`
logigrid_code logigrid_draft_set_language(logigrid_draft *draft, const logigrid_language *language);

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

// A question from its text: an `ask` line with any supposition, wording and choices.
logigrid_code logigrid_draft_add_question_text(logigrid_draft *draft, const char *text);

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

// Starts calls on a model from one more mark. The indexes are checked by the call that uses them.
logigrid_code logigrid_options_add_given_value(logigrid_options *options,
                                               size_t variable,
                                               size_t value,
                                               bool holds);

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
// Reading the answer in someone's reply.
// =================================================================================================

// Reads the grid that a reply stands by at its end: in JSON, a table or sentences.
logigrid_code logigrid_puzzle_read_answer(const logigrid_puzzle *puzzle,
                                          const char *reply,
                                          logigrid_answer_reading **made);

// The same, under the timeout and the stop signal of `options`, which may be null.
logigrid_code logigrid_puzzle_read_answer_within(const logigrid_puzzle *puzzle,
                                                 const char *reply,
                                                 const logigrid_options *options,
                                                 logigrid_answer_reading **made);

// Frees the reading of an answer.
void logigrid_answer_reading_free(logigrid_answer_reading *reading);

// "json", "table" or "sentences"; null if the reply is unreadable, which is not the same as wrong.
logigrid_code logigrid_answer_reading_form(const logigrid_answer_reading *reading,
                                           const char **form);

// The answer, lent, for `logigrid_puzzle_score`. Hedged and unknown cells are blank.
logigrid_code logigrid_answer_reading_answer(const logigrid_answer_reading *reading,
                                             const logigrid_answer **found);

// How many things were mended, hedged or unknown.
logigrid_code logigrid_answer_reading_note_count(const logigrid_answer_reading *reading,
                                                 size_t *count);

// One of them. Its kind is "mended", "hedged" or "unknown".
logigrid_code logigrid_answer_reading_note(const logigrid_answer_reading *reading,
                                           size_t index,
                                           const char **kind,
                                           const char **text);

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

// How many members a value has that is any number of items.
logigrid_code logigrid_values_member_count(const logigrid_values *values,
                                           size_t index,
                                           size_t *count);

// One of them, by name.
logigrid_code logigrid_values_member(const logigrid_values *values,
                                     size_t index,
                                     size_t member,
                                     const char **name);

// =================================================================================================
// Counting, odds, samples and questions.
//
// A count can be of any size, so it crosses as decimal text. A limit gives
// `LOGIGRID_ERROR_STOPPED`, never a part of a count. Calls that need a solution refuse a puzzle
// without one, with the fault kind `no_solution`.
// =================================================================================================

// The exact number of solutions, as decimal text for the caller to free.
logigrid_code logigrid_puzzle_count(const logigrid_puzzle *puzzle,
                                    const logigrid_options *options,
                                    char **count);

// The number of ways to fill just these categories that some solution has, as decimal text for
// the caller to free.
logigrid_code logigrid_puzzle_count_on(const logigrid_puzzle *puzzle,
                                       const size_t *categories,
                                       size_t category_count,
                                       const logigrid_options *options,
                                       char **count);

// Whether there are at least `count` solutions, given as decimal text. It stops when it knows.
logigrid_code logigrid_puzzle_has_at_least(const logigrid_puzzle *puzzle,
                                           const char *count,
                                           const logigrid_options *options,
                                           bool *has);

// Whether `logigrid_puzzle_count_on` would give at least `count`. It stops when it knows.
logigrid_code logigrid_puzzle_has_at_least_on(const logigrid_puzzle *puzzle,
                                              const char *count,
                                              const size_t *categories,
                                              size_t category_count,
                                              const logigrid_options *options,
                                              bool *has);

// For each clue in force, the number of solutions when it alone is left out.
logigrid_code logigrid_puzzle_counts_without(const logigrid_puzzle *puzzle,
                                             const logigrid_options *options,
                                             logigrid_counts **counts);

// For each clue in force, the number of solutions under it and those before it.
logigrid_code logigrid_puzzle_counts_in_order(const logigrid_puzzle *puzzle,
                                              const logigrid_options *options,
                                              logigrid_counts **counts);

// Frees a list of counts.
void logigrid_counts_free(logigrid_counts *counts);

// How many clues the list has a count for.
logigrid_code logigrid_counts_entry_count(const logigrid_counts *counts, size_t *count);

// One clue, and its count as decimal text.
logigrid_code logigrid_counts_entry(const logigrid_counts *counts,
                                    size_t index,
                                    size_t *clue,
                                    const char **count);

// =================================================================================================
// Odds and samples.
// =================================================================================================

// The odds of every two items, for the price of a few counts.
logigrid_code logigrid_puzzle_odds(const logigrid_puzzle *puzzle,
                                   const logigrid_options *options,
                                   logigrid_odds **odds);

// Frees a table of odds.
void logigrid_odds_free(logigrid_odds *odds);

// The share of the solutions in which some row has both items, for the caller to free.
logigrid_code logigrid_odds_together(const logigrid_odds *odds,
                                     size_t a,
                                     size_t b,
                                     logigrid_share **share);

// The share of the solutions in which a statement, given as text, is true.
logigrid_code logigrid_puzzle_odds_of(const logigrid_puzzle *puzzle,
                                      const char *statement,
                                      const logigrid_options *options,
                                      logigrid_share **share);

// Frees a share.
void logigrid_share_free(logigrid_share *share);

// The solutions in which the thing holds, as decimal text.
logigrid_code logigrid_share_favourable(const logigrid_share *share, const char **count);

// All the solutions, as decimal text.
logigrid_code logigrid_share_total(const logigrid_share *share, const char **count);

// The share in lowest terms, such as `2/5`.
logigrid_code logigrid_share_text(const logigrid_share *share, const char **text);

// The share from 0 to 1, rounded.
logigrid_code logigrid_share_to_double(const logigrid_share *share, double *value);

// One solution, each as likely as any other, for the caller to free. It is the first of
// `logigrid_puzzle_samples` with the same seed.
logigrid_code logigrid_puzzle_sample(const logigrid_puzzle *puzzle,
                                     uint64_t seed,
                                     const char *seed_text,
                                     const logigrid_options *options,
                                     logigrid_solution **solution);

// Counts once, and then draws solutions from a seed: `seed_text`, or `seed` where that is null.
// The time limit counts from this call, through all the draws.
logigrid_code logigrid_puzzle_samples(const logigrid_puzzle *puzzle,
                                      uint64_t seed,
                                      const char *seed_text,
                                      const logigrid_options *options,
                                      logigrid_samples **samples);

// Draws the next solution, for the caller to free.
logigrid_code logigrid_samples_next(logigrid_samples *samples, logigrid_solution **solution);

// Frees a run of samples.
void logigrid_samples_free(logigrid_samples *samples);

// =================================================================================================
// Questions: what a statement, an item term or a number can come to.
// =================================================================================================

// Whether a statement, given as text, holds always, never or sometimes. Clues and marks that
// contradict each other are refused with the fault kind `no_solution`.
logigrid_code logigrid_puzzle_ask(const logigrid_puzzle *puzzle,
                                  const char *statement,
                                  const logigrid_options *options,
                                  logigrid_frequency *frequency);

// The values that an expression, or an `ask` line with its choices, can have, each with a witness.
logigrid_code logigrid_puzzle_answer(const logigrid_puzzle *puzzle,
                                     const char *question,
                                     const logigrid_options *options,
                                     logigrid_reply **reply);

// Frees a reply from `logigrid_puzzle_answer`.
void logigrid_reply_free(logigrid_reply *reply);

// The question, as text.
logigrid_code logigrid_reply_question(const logigrid_reply *reply, const char **text);

// The author's own words for the question, or null.
logigrid_code logigrid_reply_wording(const logigrid_reply *reply, const char **text);

// "settled", "open", "no_choice_right", "several_right", or "impossible" where no solution has
// what the question supposes.
logigrid_code logigrid_reply_standing(const logigrid_reply *reply, const char **standing);

// The answer in words, or why there is none.
logigrid_code logigrid_reply_text(const logigrid_reply *reply, const char **text);

// Its values, which last as long as the reply: true before false, items in listed order, numbers
// rising, and "no value" last. The right choices are items, by their labels. `which(…)` lists at
// most 64 sets.
logigrid_code logigrid_reply_values(const logigrid_reply *reply, const logigrid_values **values);

// Whether there are more values than those listed.
logigrid_code logigrid_reply_has_more(const logigrid_reply *reply, bool *has_more);

// A solution in which the question has the value with this index.
logigrid_code logigrid_reply_witness(const logigrid_reply *reply,
                                     size_t index,
                                     const logigrid_solution **solution);

// Answers the puzzle's `ask:` lines.
logigrid_code logigrid_puzzle_answers(const logigrid_puzzle *puzzle,
                                      const logigrid_options *options,
                                      logigrid_replies **replies);

// Frees the replies.
void logigrid_replies_free(logigrid_replies *replies);

// How many replies there are.
logigrid_code logigrid_replies_reply_count(const logigrid_replies *replies, size_t *count);

// One of them.
logigrid_code logigrid_replies_reply(const logigrid_replies *replies,
                                     size_t index,
                                     const logigrid_reply **reply);

// =================================================================================================
// Why a question has the answer that it has.
// =================================================================================================

// Explains the answer that all solutions give. A question that is not settled is refused with the
// fault kind `ambiguous`. `method` may be null.
logigrid_code logigrid_puzzle_explain_answer(const logigrid_puzzle *puzzle,
                                             const char *question,
                                             const logigrid_options *options,
                                             const logigrid_method *method,
                                             logigrid_reasoning **reasoning);

// Frees a reasoning.
void logigrid_reasoning_free(logigrid_reasoning *reasoning);

// The answer, as a list of one value.
logigrid_code logigrid_reasoning_value(const logigrid_reasoning *reasoning,
                                       const logigrid_values **value);

// The steps. There are none if the answer is among the given marks.
logigrid_code logigrid_reasoning_steps(const logigrid_reasoning *reasoning,
                                       const logigrid_step_list **steps);

// The steps as numbered lines of English; for choices, why each is right or wrong.
logigrid_code logigrid_reasoning_text(const logigrid_reasoning *reasoning, const char **text);

// The puzzle that the steps speak of, which the caller frees: the one asked, with the supposition
// as its last clue if there is one.
logigrid_code logigrid_reasoning_puzzle(const logigrid_reasoning *reasoning,
                                        logigrid_puzzle **puzzle);

// The clue that is the supposition, or `LOGIGRID_NONE`.
logigrid_code logigrid_reasoning_supposition(const logigrid_reasoning *reasoning, size_t *clue);

// =================================================================================================
// Lists of indexes, as diagnoses and games give them. One from a game does not follow later moves.
// =================================================================================================

// How many indexes it has.
logigrid_code logigrid_index_list_count(const logigrid_index_list *list, size_t *count);

// One of them.
logigrid_code logigrid_index_list_at(const logigrid_index_list *list, size_t index, size_t *value);

// Frees a list of indexes.
void logigrid_index_list_free(logigrid_index_list *list);

// =================================================================================================
// Diagnosis: what is wrong with a puzzle, and what to change.
//
// A diagnosis lends lists of clues, of marks and of suggestions, which last as long as it does.
// A list that does not apply to its status is empty.
// =================================================================================================

// Makes a review that asks for nothing more.
logigrid_code logigrid_review_new(logigrid_review **review);

// Frees a review.
void logigrid_review_free(logigrid_review *review);

// Sets the answer that the author means, whole or partial. It is copied.
logigrid_code logigrid_review_set_intended(logigrid_review *review,
                                           const logigrid_answer *intended);

// Sets the level of solver that should be able to finish the puzzle, such as "easy".
logigrid_code logigrid_review_set_level(logigrid_review *review, const char *level);

// Sets the most repairs to list; 100 by default.
logigrid_code logigrid_review_set_max_repairs(logigrid_review *review, size_t count);

// Diagnoses a puzzle. `review` may be null.
logigrid_code logigrid_puzzle_diagnose(const logigrid_puzzle *puzzle,
                                       const logigrid_options *options,
                                       const logigrid_review *review,
                                       logigrid_diagnosis **diagnosis);

// Frees a diagnosis.
void logigrid_diagnosis_free(logigrid_diagnosis *diagnosis);

// The whole diagnosis, as a report in English.
logigrid_code logigrid_diagnosis_text(const logigrid_diagnosis *diagnosis, const char **text);

// How many solutions there are. It is never unknown.
logigrid_code logigrid_diagnosis_status(const logigrid_diagnosis *diagnosis,
                                        logigrid_status *status);

// A solution, the one intended if the clues allow it; null where there is none.
logigrid_code logigrid_diagnosis_solution(const logigrid_diagnosis *diagnosis,
                                          const logigrid_solution **solution);

// Another solution; null unless there are several.
logigrid_code logigrid_diagnosis_other(const logigrid_diagnosis *diagnosis,
                                       const logigrid_solution **solution);

// No solution: clues that conflict, and do not without any one of them.
logigrid_code logigrid_diagnosis_conflict(const logigrid_diagnosis *diagnosis,
                                          const logigrid_index_list **clues);

// Several solutions: every tick and cross that they all share.
logigrid_code logigrid_diagnosis_settled(const logigrid_diagnosis *diagnosis,
                                         const logigrid_mark_list **marks);

// Several solutions: the marks against the rows that are right in the solution and wrong in the
// other.
logigrid_code logigrid_diagnosis_differences(const logigrid_diagnosis *diagnosis,
                                             const logigrid_mark_list **marks);

// Several solutions: clues that together make the solution the only one.
logigrid_code logigrid_diagnosis_suggestions(const logigrid_diagnosis *diagnosis,
                                             const logigrid_suggestions **suggestions);

// One solution: the clues that are each not needed. They may not all be left out together.
logigrid_code logigrid_diagnosis_redundant(const logigrid_diagnosis *diagnosis,
                                           const logigrid_index_list **clues);

// One solution: clues that suffice, and do not without any one of them.
logigrid_code logigrid_diagnosis_sufficient(const logigrid_diagnosis *diagnosis,
                                            const logigrid_index_list **clues);

// The clues that the intended answer breaks.
logigrid_code logigrid_diagnosis_broken(const logigrid_diagnosis *diagnosis,
                                        const logigrid_index_list **clues);

// No solution: the steps from the conflict's clues to a contradiction, for the caller to free.
// Only the limits of `options` apply. `method` may be null.
logigrid_code logigrid_diagnosis_explain_conflict(const logigrid_diagnosis *diagnosis,
                                                  const logigrid_options *options,
                                                  const logigrid_method *method,
                                                  logigrid_explanation **explanation);

// No solution: how many smallest sets of clues are listed whose removal leaves one.
logigrid_code logigrid_diagnosis_repair_count(const logigrid_diagnosis *diagnosis, size_t *count);

// One of those sets, a solution of the other clues, and whether it is their only one.
logigrid_code logigrid_diagnosis_repair(const logigrid_diagnosis *diagnosis,
                                        size_t index,
                                        const logigrid_index_list **clues,
                                        const logigrid_solution **solution,
                                        bool *unique);

// Whether there are further repairs than those listed.
logigrid_code logigrid_diagnosis_more_repairs(const logigrid_diagnosis *diagnosis, bool *more);

// Whether some solution agrees with the intended answer; false if none was given.
logigrid_code logigrid_diagnosis_allows_intended(const logigrid_diagnosis *diagnosis, bool *allows);

// The marks that a solver of the review's level has made when it sticks, and clues that would get
// it going again. Both are null if it does not stick.
logigrid_code logigrid_diagnosis_sticking(const logigrid_diagnosis *diagnosis,
                                          const logigrid_mark_list **marks,
                                          const logigrid_suggestions **suggestions);

// =================================================================================================
// The lists that a diagnosis lends.
// =================================================================================================

// How many marks there are.
logigrid_code logigrid_mark_list_count(const logigrid_mark_list *list, size_t *count);

// One of the marks: its two items, and whether it is a tick.
logigrid_code logigrid_mark_list_at(const logigrid_mark_list *list,
                                    size_t index,
                                    size_t *a,
                                    size_t *b,
                                    bool *together);

// How many suggestions there are.
logigrid_code logigrid_suggestions_count(const logigrid_suggestions *list, size_t *count);

// One of the suggestions, as a statement in the puzzle language and in English.
logigrid_code logigrid_suggestions_at(const logigrid_suggestions *list,
                                      size_t index,
                                      const char **text,
                                      const char **english);

// =================================================================================================
// Explanations and hints.
//
// An explanation is a list of steps, each with the clues and facts that it uses and the facts
// that it makes. What is handed out as `const` belongs to the handle that it came from, and lasts
// as long as that does. The facts of a model are values, for `logigrid_fact_value`.
// =================================================================================================

// Solves a puzzle as a person would, always by the easiest technique that makes progress.
logigrid_code logigrid_puzzle_explain(const logigrid_puzzle *puzzle,
                                      const logigrid_options *options,
                                      const logigrid_method *method,
                                      logigrid_explanation **explanation);

// The same for a model.
logigrid_code logigrid_model_explain(const logigrid_model *model,
                                     const logigrid_options *options,
                                     const logigrid_method *method,
                                     logigrid_explanation **explanation);

// The next step from the marks given in the options, for the caller to free; null if nothing more
// follows. It fails with a fault of the kind "wrong_marks" if no solution agrees with them, or
// "no_solution" if there is none even without them.
logigrid_code logigrid_puzzle_hint(const logigrid_puzzle *puzzle,
                                   const logigrid_options *options,
                                   const logigrid_method *method,
                                   logigrid_step **step);

// The same for a model.
logigrid_code logigrid_model_hint(const logigrid_model *model,
                                  const logigrid_options *options,
                                  const logigrid_method *method,
                                  logigrid_step **step);

// Frees an explanation.
void logigrid_explanation_free(logigrid_explanation *explanation);

// The full log: every mark in order, with its reason.
logigrid_code logigrid_explanation_steps(const logigrid_explanation *explanation,
                                         const logigrid_step_list **steps);

// The steps that a reader is told. Each rests on plain clues and on what earlier ones said.
logigrid_code logigrid_explanation_walkthrough(const logigrid_explanation *explanation,
                                               const logigrid_step_list **steps);

// The walk-through in English, with its conclusion.
logigrid_code logigrid_explanation_text(const logigrid_explanation *explanation, const char **text);

// The same in pieces, for the caller to free.
logigrid_code logigrid_explanation_sentence(const logigrid_explanation *explanation,
                                            logigrid_sentence **sentence);

// Its last words, for the caller to free: the answer, what stays open, or the clues that conflict.
logigrid_code logigrid_explanation_conclusion(const logigrid_explanation *explanation,
                                              logigrid_sentence **sentence);

// How hard it was.
logigrid_code logigrid_explanation_grade(const logigrid_explanation *explanation,
                                         const logigrid_grade **grade);

// "solved", "open" (several solutions remain), "contradiction", or "stuck" (more follows, but
// not by the techniques allowed).
logigrid_code logigrid_explanation_ending(const logigrid_explanation *explanation,
                                          const char **ending);

// How many facts it started from.
logigrid_code logigrid_explanation_given_count(const logigrid_explanation *explanation,
                                               size_t *count);

// One of them.
logigrid_code logigrid_explanation_given(const logigrid_explanation *explanation,
                                         size_t index,
                                         const logigrid_fact **fact);

// How many ticks against the rows, values or truths are neither made nor ruled out.
logigrid_code logigrid_explanation_open_count(const logigrid_explanation *explanation,
                                              size_t *count);

// One of them.
logigrid_code logigrid_explanation_open(const logigrid_explanation *explanation,
                                        size_t index,
                                        const logigrid_fact **fact);

// How many clues lie behind the contradiction; 0 if there is none.
logigrid_code logigrid_explanation_conflict_count(const logigrid_explanation *explanation,
                                                  size_t *count);

// One of them.
logigrid_code logigrid_explanation_conflict(const logigrid_explanation *explanation,
                                            size_t index,
                                            size_t *clue);

// Only the steps behind the tick or cross between two items, for the caller to free. There are
// none if it was given or is not made. In a model, `a` and `b` are a variable and a value's index.
logigrid_code logigrid_explanation_why(const logigrid_explanation *explanation,
                                       size_t a,
                                       size_t b,
                                       logigrid_step_list **steps);

// The same, under the limits of the options.
logigrid_code logigrid_explanation_why_within(const logigrid_explanation *explanation,
                                              size_t a,
                                              size_t b,
                                              const logigrid_options *options,
                                              logigrid_step_list **steps);

// Starts on the steps of the full log. None is made until it is asked for.
logigrid_code logigrid_puzzle_steps(const logigrid_puzzle *puzzle,
                                    const logigrid_options *options,
                                    const logigrid_method *method,
                                    logigrid_steps **steps);

// The same for a model.
logigrid_code logigrid_model_steps(const logigrid_model *model,
                                   const logigrid_options *options,
                                   const logigrid_method *method,
                                   logigrid_steps **steps);

// Frees them. The steps that were pulled stay valid.
void logigrid_steps_free(logigrid_steps *steps);

// Makes the next step, for the caller to free; null when none is left. Only the limits of the
// options count. After a stop it can be asked again.
logigrid_code logigrid_steps_next(logigrid_steps *steps,
                                  const logigrid_options *options,
                                  logigrid_step **step);

// How they ended, as for an explanation; null while steps are left.
logigrid_code logigrid_steps_ending(const logigrid_steps *steps, const char **ending);

// =================================================================================================
// Facts: what steps use and conclude.
//
// Ask for a fact's kind first. A function for one kind fails on any other.
// =================================================================================================

// Its kind.
logigrid_code logigrid_fact_kind(const logigrid_fact *fact, logigrid_kind_of_fact *kind);

// A mark's two items, and whether it is a tick.
logigrid_code logigrid_fact_mark(const logigrid_fact *fact, size_t *a, size_t *b, bool *together);

// A value's variable, its index among that variable's values, and whether the variable has it.
logigrid_code logigrid_fact_value(const logigrid_fact *fact,
                                  size_t *variable,
                                  size_t *value,
                                  bool *holds);

// A truth's clue, and whether that is true.
logigrid_code logigrid_fact_truth(const logigrid_fact *fact, size_t *clue, bool *holds);

// The least and the most that a count can be.
logigrid_code logigrid_fact_bounds(const logigrid_fact *fact, size_t *min, size_t *max);

// Whether a tie's members stand or fall together.
logigrid_code logigrid_fact_alike(const logigrid_fact *fact, bool *alike);

// How many marks a count or a tie is about; 0 for any other fact.
logigrid_code logigrid_fact_member_count(const logigrid_fact *fact, size_t *count);

// One of them.
logigrid_code logigrid_fact_member(const logigrid_fact *fact,
                                   size_t index,
                                   size_t *a,
                                   size_t *b,
                                   bool *together);

// What it says, for the caller to free.
logigrid_code logigrid_fact_sentence(const logigrid_fact *fact, logigrid_sentence **sentence);

// A fact of a grid puzzle as `.lg` text, to ask about or to add as a clue. The caller frees it.
logigrid_code logigrid_fact_statement(const logigrid_fact *fact, char **text);

// =================================================================================================
// Grades, for any kind of puzzle.
// =================================================================================================

// The grade of `logigrid_puzzle_explain`, with less work, for the caller to free.
logigrid_code logigrid_puzzle_grade(const logigrid_puzzle *puzzle,
                                    const logigrid_options *options,
                                    const logigrid_method *method,
                                    logigrid_grade **grade);

// The same for a model.
logigrid_code logigrid_model_grade(const logigrid_model *model,
                                   const logigrid_options *options,
                                   const logigrid_method *method,
                                   logigrid_grade **grade);

// Frees a grade that a call gave, as opposed to one that an explanation shows.
void logigrid_grade_free(logigrid_grade *grade);

// The level of the hardest technique that was needed.
logigrid_code logigrid_grade_level(const logigrid_grade *grade, const char **level);

// How many steps of the full log use this technique.
logigrid_code logigrid_grade_technique_count(const logigrid_grade *grade,
                                             const char *technique,
                                             size_t *count);

// How many suppositions there are, nested ones included.
logigrid_code logigrid_grade_suppositions(const logigrid_grade *grade, size_t *count);

// How deep the suppositions nest: 0 if there are none.
logigrid_code logigrid_grade_depth(const logigrid_grade *grade, size_t *depth);

// The effort of all steps. It ranks puzzles within a level.
logigrid_code logigrid_grade_score(const logigrid_grade *grade, uint64_t *score);

// =================================================================================================
// Methods, for any kind of puzzle.
//
// A level is "easy", "medium", "hard", "expert" or "extreme". A technique goes by its name too, as
// in "cross_out". A null method has every technique.
// =================================================================================================

// Makes a method with every technique.
logigrid_code logigrid_method_new(logigrid_method **method);

// Frees a method.
void logigrid_method_free(logigrid_method *method);

// Turns off every technique above this level.
logigrid_code logigrid_method_up_to(logigrid_method *method, const char *level);

// Turns one technique on or off.
logigrid_code logigrid_method_set_technique(logigrid_method *method,
                                            const char *technique,
                                            bool on);

// Turns every technique off, so that a few can be turned on.
logigrid_code logigrid_method_clear_techniques(logigrid_method *method);

// Makes and cites only marks on this board: "pairs" for every two categories, which is the
// default, or "rows" for each against the rows.
logigrid_code logigrid_method_set_board(logigrid_method *method, const char *board);

// Tells walk-throughs and hints in this style: "full", which is the default, or "brief".
logigrid_code logigrid_method_set_style(logigrid_method *method, const char *style);

// =================================================================================================
// The separate facts that clues hold. `logigrid_sentence_of_part` puts one into words.
// =================================================================================================

// The parts of each clue that the options keep, judged by their marks and by no solution.
logigrid_code logigrid_puzzle_clue_parts(const logigrid_puzzle *puzzle,
                                         const logigrid_options *options,
                                         logigrid_clue_parts **parts);

// Frees them.
void logigrid_clue_parts_free(logigrid_clue_parts *parts);

// How many there are.
logigrid_code logigrid_clue_parts_count(const logigrid_clue_parts *parts, size_t *count);

// One of them: its clue, its place in the clue, and whether the marks make it true or false.
logigrid_code logigrid_clue_parts_at(const logigrid_clue_parts *parts,
                                     size_t index,
                                     size_t *clue,
                                     size_t *part,
                                     bool *used_up,
                                     bool *broken);

// =================================================================================================
// Steps.
//
// A step's conclusions follow from just its clues and premises, with the shape of the categories
// and the `truthful`, `lying` and `false clues` lines.
// =================================================================================================

// How many steps a list has.
logigrid_code logigrid_step_list_count(const logigrid_step_list *list, size_t *count);

// One of them.
logigrid_code logigrid_step_list_at(const logigrid_step_list *list,
                                    size_t index,
                                    const logigrid_step **step);

// The steps as numbered lines, with substeps indented, for the caller to free.
logigrid_code logigrid_step_list_sentence(const logigrid_step_list *list,
                                          logigrid_sentence **sentence);

// Frees a list that is the caller's own.
void logigrid_step_list_free(logigrid_step_list *list);

// Frees a step that is the caller's own.
void logigrid_step_free(logigrid_step *step);

// The name of its technique, such as "cross_out".
logigrid_code logigrid_step_technique(const logigrid_step *step, const char **technique);

// The level of its technique.
logigrid_code logigrid_step_level(const logigrid_step *step, const char **level);

// Its sentence, without the detail of its substeps.
logigrid_code logigrid_step_text(const logigrid_step *step, const char **text);

// The same in pieces, for the caller to free.
logigrid_code logigrid_step_sentence(const logigrid_step *step, logigrid_sentence **sentence);

// Words that lead to it, for the caller to free. The strength "look" says where to look, "clue"
// which clue and technique to use, and "step" tells all.
logigrid_code logigrid_step_hint(const logigrid_step *step,
                                 const char *strength,
                                 logigrid_sentence **sentence);

// Whether it is a cross-out or a transposition that needs no clue.
logigrid_code logigrid_step_is_routine(const logigrid_step *step, bool *routine);

// How many clues it uses.
logigrid_code logigrid_step_clue_count(const logigrid_step *step, size_t *count);

// One of them.
logigrid_code logigrid_step_clue(const logigrid_step *step, size_t index, size_t *clue);

// How many parts of those it uses. A clue with no part here is used whole.
logigrid_code logigrid_step_part_count(const logigrid_step *step, size_t *count);

// One of them: its clue, and its place in the clue.
logigrid_code logigrid_step_part(const logigrid_step *step,
                                 size_t index,
                                 size_t *clue,
                                 size_t *part);

// How many earlier facts it uses.
logigrid_code logigrid_step_premise_count(const logigrid_step *step, size_t *count);

// One of them.
logigrid_code logigrid_step_premise(const logigrid_step *step,
                                    size_t index,
                                    const logigrid_fact **fact);

// How many facts it makes. There are none if its clues and premises contradict each other.
logigrid_code logigrid_step_conclusion_count(const logigrid_step *step, size_t *count);

// One of them.
logigrid_code logigrid_step_conclusion(const logigrid_step *step,
                                       size_t index,
                                       const logigrid_fact **fact);

// What its substeps start from, if it refutes a supposition or is one of several cases; else null.
logigrid_code logigrid_step_supposed(const logigrid_step *step, const logigrid_fact **fact);

// In a contradiction, the fact that the argument leads to and that a premise denies; or null.
logigrid_code logigrid_step_clash(const logigrid_step *step, const logigrid_fact **fact);

// The steps inside a supposition, or inside a hint that needs several.
logigrid_code logigrid_step_substeps(const logigrid_step *step, const logigrid_step_list **steps);

// In a walk-through, how many earlier steps it leans on.
logigrid_code logigrid_step_use_count(const logigrid_step *step, size_t *count);

// The printed number of one of them, from 1.
logigrid_code logigrid_step_use(const logigrid_step *step, size_t index, size_t *number);

// In a walk-through, the inferences that it tells, in order, and the readings of plain clues
// that they cite; empty if there is just one.
logigrid_code logigrid_step_folded(const logigrid_step *step, const logigrid_step_list **steps);

// =================================================================================================
// Puzzles and clues in plain English.
//
// A sentence has its whole text, and the same text in pieces, so that an app can draw an icon
// for an item or a link for a clue.
// =================================================================================================

// Writes the whole puzzle in English, with every convention that its solution needs.
logigrid_code logigrid_puzzle_to_english(const logigrid_puzzle *puzzle, char **text);

// The same text, in pieces.
logigrid_code logigrid_sentence_of_puzzle(const logigrid_puzzle *puzzle,
                                          logigrid_sentence **sentence);

// What a clue's statement says, whatever wording its author gave the clue.
logigrid_code logigrid_sentence_of_clue(const logigrid_puzzle *puzzle,
                                        size_t clue,
                                        logigrid_sentence **sentence);

// One of the separate facts that a clue holds, counted from 0.
logigrid_code logigrid_sentence_of_part(const logigrid_puzzle *puzzle,
                                        size_t clue,
                                        size_t index,
                                        logigrid_sentence **sentence);

// The row that an item names, as a sentence would call it: "the tea drinker".
logigrid_code logigrid_sentence_of_item(const logigrid_puzzle *puzzle,
                                        size_t item,
                                        logigrid_sentence **sentence);

// What a tick (`together`) or a cross between two items says.
logigrid_code logigrid_sentence_of_mark(const logigrid_puzzle *puzzle,
                                        size_t a,
                                        size_t b,
                                        bool together,
                                        logigrid_sentence **sentence);

// A statement, an item term or a number, given as `.lg` text.
logigrid_code logigrid_sentence_of_expr(const logigrid_puzzle *puzzle,
                                        const char *expr,
                                        logigrid_sentence **sentence);

// The question that asks for it.
logigrid_code logigrid_sentence_of_question(const logigrid_puzzle *puzzle,
                                            const char *expr,
                                            logigrid_sentence **sentence);

// Frees a sentence.
void logigrid_sentence_free(logigrid_sentence *sentence);

// Its whole text.
logigrid_code logigrid_sentence_text(const logigrid_sentence *sentence, const char **text);

// How many pieces it has.
logigrid_code logigrid_sentence_piece_count(const logigrid_sentence *sentence, size_t *count);

// One piece: its text, and the item or the clue that it mentions. Each of those is
// `LOGIGRID_NONE` where it mentions none, so both are for plain text.
logigrid_code logigrid_sentence_piece(const logigrid_sentence *sentence,
                                      size_t index,
                                      const char **text,
                                      size_t *item,
                                      size_t *clue);

// How many `phrase` lines the puzzle has.
logigrid_code logigrid_puzzle_phrase_count(const logigrid_puzzle *puzzle, size_t *count);

// One of them. The texts last as long as the puzzle.
logigrid_code logigrid_puzzle_phrase(const logigrid_puzzle *puzzle,
                                     size_t index,
                                     size_t *category,
                                     const char **role,
                                     const char **text);

// =================================================================================================
// Languages.
//
// A puzzle is worded in the language that it is written in. `logigrid_puzzle_in_language` gives
// it another, for its printed form, hints, walk-throughs and games alike.
// =================================================================================================

// The language of this code: "en", "de" or "es".
logigrid_code logigrid_language_new(const char *code, logigrid_language **language);

// Reads a language from the text of its file.
logigrid_code logigrid_language_parse(const char *text, logigrid_language **language);

// Reads a language from its file.
logigrid_code logigrid_language_load(const char *path, logigrid_language **language);

// Frees a language.
void logigrid_language_free(logigrid_language *language);

// Its code, such as "de".
logigrid_code logigrid_language_code(const logigrid_language *language, const char **code);

// The code of the language that a puzzle is worded in.
logigrid_code logigrid_puzzle_language(const logigrid_puzzle *puzzle, const char **code);

// The same puzzle, worded in this language. Its names, title and story stay as they are.
logigrid_code logigrid_puzzle_in_language(const logigrid_puzzle *puzzle,
                                          const logigrid_language *language,
                                          logigrid_puzzle **worded);

// Writes the whole puzzle as it is printed, in its own language.
logigrid_code logigrid_puzzle_to_prose(const logigrid_puzzle *puzzle, char **text);

// =================================================================================================
// The printed puzzle in its parts, for an app that lays out its own page.
//
// The parts are "title", "story", "figure", "categories", "rules", "clues" and "questions". Each is
// a list of entries, which may be empty. A figure is the text that stands for a picture.
// =================================================================================================

// The parts of the text that `logigrid_puzzle_to_prose` writes, for the caller to free.
logigrid_code logigrid_puzzle_printed(const logigrid_puzzle *puzzle,
                                      logigrid_printed_puzzle **printed);

// The parts of a model as it is printed, for the caller to free.
logigrid_code logigrid_model_printed(const logigrid_model *model,
                                     logigrid_printed_puzzle **printed);

// Writes a whole model as it is printed, for the caller to free.
logigrid_code logigrid_model_to_prose(const logigrid_model *model, char **text);

// Frees a printed puzzle.
void logigrid_printed_puzzle_free(logigrid_printed_puzzle *printed);

// How many entries a part has.
logigrid_code logigrid_printed_puzzle_entry_count(const logigrid_printed_puzzle *printed,
                                                  const char *part,
                                                  size_t *count);

// One of them, for the caller to free.
logigrid_code logigrid_printed_puzzle_entry(const logigrid_printed_puzzle *printed,
                                            const char *part,
                                            size_t index,
                                            logigrid_sentence **sentence);

// One entry of "clues", taken apart: its label, which is null for testimony; what it says; and
// its plain meaning, which is null unless its wording leaves a doubt. Free both sentences.
logigrid_code logigrid_printed_puzzle_clue(const logigrid_printed_puzzle *printed,
                                           size_t index,
                                           const char **label,
                                           logigrid_sentence **text,
                                           logigrid_sentence **gloss);

// =================================================================================================
// Games: a player's marks with their history, for the author of a puzzle app.
//
// A call that fails changes nothing. A move that would change nothing succeeds, and is not
// recorded. Nothing is compared with the solution until a check or a hint is asked for.
//
// A cell is given by `a` and `b`: two items of a grid, or in a model a variable and the index of a
// value. A flag has one cell, which is listed under the value 1. The calls that speak of categories
// refuse a game on a model, with the fault kind `unsupported`.
// =================================================================================================

// Starts a game without assistance, on the board "pairs" (every two categories) or "rows" (each
// against the rows). The marks given in the options are locked, and their limits bound each call.
logigrid_code logigrid_game_new(const logigrid_puzzle *puzzle,
                                const char *board,
                                const logigrid_options *options,
                                logigrid_game **game);

// The same on a model, which has a cell for each value of each variable.
logigrid_code logigrid_model_game(const logigrid_model *model,
                                  const logigrid_options *options,
                                  logigrid_game **game);

// Resumes a saved game, with its history. The limits of the options bound this call as a whole,
// and each later one.
logigrid_code logigrid_game_from_json(const char *json,
                                      const logigrid_options *options,
                                      logigrid_game **game);

// Writes versioned JSON, with the puzzle and every move, for the caller to free. A puzzle that
// holds a callback is refused.
logigrid_code logigrid_game_to_json(const logigrid_game *game, char **json);

// Frees a game.
void logigrid_game_free(logigrid_game *game);

// The puzzle of a game on a grid, for the caller to free.
logigrid_code logigrid_game_puzzle(const logigrid_game *game, logigrid_puzzle **puzzle);

// The model of a game on one, for the caller to free.
logigrid_code logigrid_game_model(const logigrid_game *game, logigrid_model **model);

// The name of its board.
logigrid_code logigrid_game_board(const logigrid_game *game, const char **board);

// Bounds each later call by the limits of the options; null lifts them.
logigrid_code logigrid_game_set_limits(logigrid_game *game, const logigrid_options *options);

// How much is marked for the player.
logigrid_code logigrid_game_assistance(const logigrid_game *game, const char **assistance);

// Changes that, for the marks made so far too. Each of these includes those before it: "none",
// "cross_outs", "transpositions", "routine" (all that needs no clue), "easy", "medium", "hard"
// (the clues, up to that level) and "all".
logigrid_code logigrid_game_set_assistance(logigrid_game *game, const char *assistance);

// The app's own text, which is saved with the game and never read. The caller frees it.
logigrid_code logigrid_game_data(const logigrid_game *game, char **data);

// Replaces it.
logigrid_code logigrid_game_set_data(logigrid_game *game, const char *data);

// Makes a tick (`together`) or a cross in a cell. It overrules an automatic mark.
logigrid_code logigrid_game_set(logigrid_game *game, size_t a, size_t b, bool together);

// Deletes a mark, however early, and with it the automatic marks that have no other cause.
logigrid_code logigrid_game_clear(logigrid_game *game, size_t a, size_t b);

// Goes from blank to cross to tick and back, and gives what the cell then shows.
logigrid_code logigrid_game_cycle(logigrid_game *game, size_t a, size_t b, logigrid_cell *cell);

// Makes a mark that opens a supposition. Suppositions may nest.
logigrid_code logigrid_game_suppose(logigrid_game *game, size_t a, size_t b, bool together);

// Takes back the latest open supposition and all that followed it.
logigrid_code logigrid_game_take_back(logigrid_game *game);

// Closes the latest open supposition, and keeps its marks.
logigrid_code logigrid_game_accept(logigrid_game *game);

// How many suppositions are open.
logigrid_code logigrid_game_depth(const logigrid_game *game, size_t *depth);

// Makes the marks of a hint, as one move. The step of another puzzle is refused.
logigrid_code logigrid_game_apply(logigrid_game *game, const logigrid_step *hint);

// Strikes a clue out, or restores it. This is the player's note, and hints ignore it.
logigrid_code logigrid_game_strike(logigrid_game *game, size_t clue, bool struck);

// Pencils a tick (`together`) or a cross into a cell: a note that is never checked, and from
// which nothing follows.
logigrid_code logigrid_game_pencil(logigrid_game *game, size_t a, size_t b, bool together);

// Rubs out a cell's pencil mark.
logigrid_code logigrid_game_erase(logigrid_game *game, size_t a, size_t b);

// Takes away all but the locked marks, with the suppositions, pencil marks and strikes. It is a
// move, so it can be undone, and the count of hints stays.
logigrid_code logigrid_game_restart(logigrid_game *game);

// Takes back the last move, if there is one.
logigrid_code logigrid_game_undo(logigrid_game *game);

// Makes again the move that was last undone, if there is one.
logigrid_code logigrid_game_redo(logigrid_game *game);

// Whether there is a move to undo.
logigrid_code logigrid_game_can_undo(const logigrid_game *game, bool *can);

// Whether there is a move to redo.
logigrid_code logigrid_game_can_redo(const logigrid_game *game, bool *can);

// =================================================================================================
// Checking a game's marks, and hints.
// =================================================================================================

// The first stage of a check: how many marks are wrong, and not which.
logigrid_code logigrid_game_check(const logigrid_game *game, size_t *wrong);

// The second stage: the entries of the log whose marks are wrong, earliest first. Automatic
// marks are never among them.
logigrid_code logigrid_game_mistakes(const logigrid_game *game, logigrid_index_list **entries);

// Whether the grid is full and no mark is wrong.
logigrid_code logigrid_game_is_solved(const logigrid_game *game, bool *solved);

// The clues that the marks already break, found without any solution.
logigrid_code logigrid_game_broken_clues(const logigrid_game *game, logigrid_index_list **clues);

// The separate facts of each clue and whether they are used up, for the caller to free.
logigrid_code logigrid_game_clue_parts(const logigrid_game *game, logigrid_clue_parts **parts);

// The next step from the marks on the board, for the caller to free; null if nothing more
// follows. It fails with a fault of the kind "wrong_marks" if a mark is wrong.
logigrid_code logigrid_game_hint(logigrid_game *game, logigrid_step **step);

// Marks one cell as the solution has it, and gives whether that is a tick. It counts as a hint.
// It fails with a fault of the kind "ambiguous" if solutions differ there.
logigrid_code logigrid_game_reveal(logigrid_game *game, size_t a, size_t b, bool *together);

// How many different hints were given and cells revealed. Undo and restart do not lower it.
logigrid_code logigrid_game_hints(const logigrid_game *game, uint64_t *count);

// =================================================================================================
// What a game shows: its cells, its log, its chart and its progress.
// =================================================================================================

// What a cell shows.
logigrid_code logigrid_game_cell(const logigrid_game *game,
                                 size_t a,
                                 size_t b,
                                 logigrid_cell *cell);

// Writes the cells of two categories, a line for each item of the first. `count` is the room in
// `cells`, and must be the product of the two numbers of items.
logigrid_code logigrid_game_grid(const logigrid_game *game,
                                 size_t down,
                                 size_t across,
                                 logigrid_cell *cells,
                                 size_t count);

// How many marks are on the board. The log has an entry for each.
logigrid_code logigrid_game_entry_count(const logigrid_game *game, size_t *count);

// One entry: its mark; its author, which is "locked", "player", "supposition", "hint",
// "revealed" or "automatic"; and how many suppositions it is made under. Entries are in order,
// each automatic one after the marks that it rests on.
logigrid_code logigrid_game_entry(const logigrid_game *game,
                                  size_t index,
                                  size_t *a,
                                  size_t *b,
                                  bool *together,
                                  const char **author,
                                  size_t *depth);

// Why an entry was made, for the caller to free; null for a mark that a person made.
logigrid_code logigrid_game_grounds(const logigrid_game *game,
                                    size_t index,
                                    logigrid_grounds **grounds);

// The name of the technique.
logigrid_code logigrid_grounds_technique(const logigrid_grounds *grounds, const char **technique);

// The argument in words.
logigrid_code logigrid_grounds_text(const logigrid_grounds *grounds, const char **text);

// The clues that it used.
logigrid_code logigrid_grounds_clues(const logigrid_grounds *grounds, logigrid_index_list **clues);

// How many marks it used.
logigrid_code logigrid_grounds_premise_count(const logigrid_grounds *grounds, size_t *count);

// One of them: its cell, and whether it is a tick.
logigrid_code logigrid_grounds_premise(const logigrid_grounds *grounds,
                                       size_t index,
                                       size_t *a,
                                       size_t *b,
                                       bool *together);

// Frees them.
void logigrid_grounds_free(logigrid_grounds *grounds);

// How many cells have a pencil mark.
logigrid_code logigrid_game_pencil_mark_count(const logigrid_game *game, size_t *count);

// One of them: its cell, and whether it is a tick.
logigrid_code logigrid_game_pencil_mark(const logigrid_game *game,
                                        size_t index,
                                        size_t *a,
                                        size_t *b,
                                        bool *together);

// The clues that are struck out.
logigrid_code logigrid_game_struck(const logigrid_game *game, logigrid_index_list **clues);

// The rows known so far, for the caller to free: a line for each item of the category `by`.
logigrid_code logigrid_game_chart(const logigrid_game *game, size_t by, logigrid_chart **chart);

// One line, from 0: its leading item, then the items that are known to go with that.
logigrid_code logigrid_chart_line(const logigrid_chart *chart,
                                  size_t index,
                                  logigrid_index_list **items);

// Frees a chart.
void logigrid_chart_free(logigrid_chart *chart);

// How many cells of the board have a tick, a cross and neither.
logigrid_code logigrid_game_cell_counts(const logigrid_game *game,
                                        size_t *ticks,
                                        size_t *crosses,
                                        size_t *blanks);

// The places in the answer, one for each row in each other category or for each variable, and
// how many are filled in.
logigrid_code logigrid_game_progress(const logigrid_game *game, size_t *answers, size_t *answered);

// Whether all of those are filled in, rightly or not.
logigrid_code logigrid_game_is_full(const logigrid_game *game, bool *full);

// =================================================================================================
// Certificates.
//
// A certificate is a claim about a puzzle with a proof that a small separate checker replays. It
// speaks of choices, numbered from 1, each with a name of one to three parts: a row, category and
// item, or a clue's label, or a variable and a value. DIMACS variables are numbered the same way.
// =================================================================================================

// Proves a claim: "solution", "unique", "none", "all", "forced" or "best". A null `claim` takes
// the strongest that is true. `question` is for "forced", where null is the first `ask:` line.
// `at_most` is for "all", where 0 is 100. A claim that is not true is `LOGIGRID_ERROR_INVALID`.
logigrid_code logigrid_puzzle_certify(const logigrid_puzzle *puzzle,
                                      const char *claim,
                                      const char *question,
                                      size_t at_most,
                                      const logigrid_options *options,
                                      logigrid_certificate **certificate);

// Certifies that this is a solution.
logigrid_code logigrid_puzzle_certify_solution(const logigrid_puzzle *puzzle,
                                               const logigrid_solution *solution,
                                               const logigrid_options *options,
                                               logigrid_certificate **certificate);

// Replays a certificate against the puzzle, under the marks and clues that it was made with.
// A wrong certificate is no error: read the check's verdict.
logigrid_code logigrid_puzzle_check(const logigrid_puzzle *puzzle,
                                    const logigrid_certificate *certificate,
                                    const logigrid_options *options,
                                    logigrid_check **check);

// Finds up to `at_most` solutions by a second search, which shares nothing with the engine. With
// fewer, there are no more. `solutions` has room for `at_most`; free each of the `count` found.
logigrid_code logigrid_puzzle_solve_independently(const logigrid_puzzle *puzzle,
                                                  size_t at_most,
                                                  const logigrid_options *options,
                                                  logigrid_solution **solutions,
                                                  size_t *count);

// The puzzle as clauses for a SAT solver. Questions and the objective are no part of it.
logigrid_code logigrid_puzzle_to_dimacs(const logigrid_puzzle *puzzle,
                                        const logigrid_options *options,
                                        logigrid_cnf **cnf);

// Frees a certificate.
void logigrid_certificate_free(logigrid_certificate *certificate);

// Reads a certificate from its JSON.
logigrid_code logigrid_certificate_from_json(const char *json, logigrid_certificate **certificate);

// Its versioned JSON. Free it with `logigrid_string_free`.
logigrid_code logigrid_certificate_to_json(const logigrid_certificate *certificate, char **json);

// What it claims: "solution", "unique", "none", "all", "forced" or "best".
logigrid_code logigrid_certificate_claim(const logigrid_certificate *certificate,
                                         const char **claim);

// The question of a forced answer, as `.lg` text; otherwise null.
logigrid_code logigrid_certificate_question(const logigrid_certificate *certificate,
                                            const char **question);

// The best value or the forced answer: exact decimal text, "true", "false" or an item's name.
// It is null for other claims, and for a forced term that has no value.
logigrid_code logigrid_certificate_value(const logigrid_certificate *certificate,
                                         const char **value);

// How many steps its proof has.
logigrid_code logigrid_certificate_step_count(const logigrid_certificate *certificate,
                                              size_t *count);

// How many solutions it lists.
logigrid_code logigrid_certificate_solution_count(const logigrid_certificate *certificate,
                                                  size_t *count);

// How many choices are true in a listed solution.
logigrid_code logigrid_certificate_tick_count(const logigrid_certificate *certificate,
                                              size_t solution,
                                              size_t *count);

// One of the choices that are true in a listed solution.
logigrid_code logigrid_certificate_tick(const logigrid_certificate *certificate,
                                        size_t solution,
                                        size_t index,
                                        size_t *choice);

// One part, from 0, of a choice's name; null past the last.
logigrid_code logigrid_certificate_choice(const logigrid_certificate *certificate,
                                          size_t choice,
                                          size_t part,
                                          const char **name);

// Frees a check.
void logigrid_check_free(logigrid_check *check);

// The verdict.
logigrid_code logigrid_check_verdict(const logigrid_check *check, logigrid_verdict *verdict);

// Why it was rejected, with the failing step; null if it was not.
logigrid_code logigrid_check_reason(const logigrid_check *check, const char **reason);

// The stable name of the way in which it is wrong, such as "does_not_follow"; null if it is not.
logigrid_code logigrid_check_flaw(const logigrid_check *check, const char **flaw);

// The failing step, from 0; `LOGIGRID_NONE` if the fault lies in none.
logigrid_code logigrid_check_step(const logigrid_check *check, size_t *step);

// How many things were taken on trust.
logigrid_code logigrid_check_obligation_count(const logigrid_check *check, size_t *count);

// One of them: "callback: …" or "symmetry: …".
logigrid_code logigrid_check_obligation(const logigrid_check *check,
                                        size_t index,
                                        const char **obligation);

// Frees a formula.
void logigrid_cnf_free(logigrid_cnf *cnf);

// Its DIMACS text, with the map of its variables in comments. Free it with `logigrid_string_free`.
logigrid_code logigrid_cnf_to_text(const logigrid_cnf *cnf, char **text);

// How many of its variables, from 1, are the puzzle's choices. They settle all the others.
logigrid_code logigrid_cnf_choice_count(const logigrid_cnf *cnf, size_t *count);

// One part, from 0, of a choice's name; null past the last.
logigrid_code logigrid_cnf_choice(const logigrid_cnf *cnf,
                                  size_t choice,
                                  size_t part,
                                  const char **name);

// =================================================================================================
// Building a model.
//
// A call fails at once if an index is out of range. `logigrid_model_draft_build` lists every other
// fault. An array is read only to one past its cap, which is enough for the draft to refuse it.
// =================================================================================================

// Makes a draft with no variables and no rules.
logigrid_code logigrid_model_draft_new(logigrid_model_draft **draft);

// Frees a draft.
void logigrid_model_draft_free(logigrid_model_draft *draft);

// Declares a variable that is true or false.
logigrid_code logigrid_model_draft_add_flag(logigrid_model_draft *draft,
                                            const char *name,
                                            size_t *variable);

// Declares a variable over the whole numbers from `low` to `high`.
logigrid_code logigrid_model_draft_add_range(logigrid_model_draft *draft,
                                             const char *name,
                                             int64_t low,
                                             int64_t high,
                                             size_t *variable);

// Declares a variable over these numbers, each as exact decimal text.
logigrid_code logigrid_model_draft_add_numbers(logigrid_model_draft *draft,
                                               const char *name,
                                               const char *const *numbers,
                                               size_t count,
                                               size_t *variable);

// Declares a variable over these names.
logigrid_code logigrid_model_draft_add_names(logigrid_model_draft *draft,
                                             const char *name,
                                             const char *const *names,
                                             size_t count,
                                             size_t *variable);

// Exactly one of these marks holds. Null `values` means that the variables are flags, and true.
// Null `holds` means that each variable has its value.
logigrid_code logigrid_model_draft_exactly_one(logigrid_model_draft *draft,
                                               const char *label,
                                               const size_t *variables,
                                               const size_t *values,
                                               const bool *holds,
                                               size_t count);

// At most one of these marks holds. They are given as for `logigrid_model_draft_exactly_one`.
logigrid_code logigrid_model_draft_at_most_one(logigrid_model_draft *draft,
                                               const char *label,
                                               const size_t *variables,
                                               const size_t *values,
                                               const bool *holds,
                                               size_t count);

// No two of these variables have the same value.
logigrid_code logigrid_model_draft_all_different(logigrid_model_draft *draft,
                                                 const char *label,
                                                 const size_t *variables,
                                                 size_t count);

// The variables have the values of one of the rows, which stand end to end, `count` to a row.
logigrid_code logigrid_model_draft_table(logigrid_model_draft *draft,
                                         const char *label,
                                         const size_t *variables,
                                         size_t count,
                                         const size_t *rows,
                                         size_t row_count);

// A sum is "=", "!=", "<", "<=", ">" or ">=" the total. Each term is its weight times 1 if the
// variable has the value; or, where `values` is null or the value is `LOGIGRID_NONE`, times the
// variable's own number. The total and the weights are exact decimal text; null `weights` are 1.
logigrid_code logigrid_model_draft_sum(logigrid_model_draft *draft,
                                       const char *label,
                                       const size_t *variables,
                                       const size_t *values,
                                       const char *const *weights,
                                       size_t count,
                                       const char *comparator,
                                       const char *total);

// A rule of your own, which gets the values of these variables. With `early`, it is also asked
// while some are open.
logigrid_code logigrid_model_draft_callback(logigrid_model_draft *draft,
                                            const char *label,
                                            const size_t *variables,
                                            size_t count,
                                            logigrid_rule_callback rule,
                                            void *data,
                                            bool early);

// Declares that swapping some values in all of these variables changes nothing. They are numbered
// as in the first variable. Of each class, only the solution that first uses them in their listed
// order is kept.
logigrid_code logigrid_model_draft_interchangeable(logigrid_model_draft *draft,
                                                   const char *label,
                                                   const size_t *variables,
                                                   size_t count,
                                                   const size_t *values,
                                                   size_t value_count);

// Declares that these variables are a permutation, in which value `k` stands for the variable at
// place `k`, and that only the lengths of its cycles matter. One of each cycle type is kept.
logigrid_code logigrid_model_draft_cycle_types(logigrid_model_draft *draft,
                                               const char *label,
                                               const size_t *variables,
                                               size_t count);

// Seeks the most, or the least, of a sum whose terms are as for `logigrid_model_draft_sum`.
logigrid_code logigrid_model_draft_sum_objective(logigrid_model_draft *draft,
                                                 bool maximize,
                                                 const size_t *variables,
                                                 const size_t *values,
                                                 const char *const *weights,
                                                 size_t count);

// Seeks the most, or the least, of a function of these variables' values.
logigrid_code logigrid_model_draft_callback_objective(logigrid_model_draft *draft,
                                                      bool maximize,
                                                      const size_t *variables,
                                                      size_t count,
                                                      logigrid_objective_callback objective,
                                                      void *data,
                                                      bool early);

// Checks the draft and makes its model. The draft can go on.
logigrid_code logigrid_model_draft_build(const logigrid_model_draft *draft, logigrid_model **model);

// =================================================================================================
// Loops, pieces and runs; conditions; and a model's own words.
//
// Marks are given as for `logigrid_model_draft_exactly_one`. A rule goes by its index, from 0.
// =================================================================================================

// The edges whose marks hold form one closed loop. `ends` has the names of two nodes for each
// mark in turn.
logigrid_code logigrid_model_draft_one_loop(logigrid_model_draft *draft,
                                            const char *label,
                                            const size_t *variables,
                                            const size_t *values,
                                            const bool *holds,
                                            size_t count,
                                            const char *const *ends);

// The marks that hold, if any do, form one piece. `pairs` has two places in the list of marks for
// each pair of neighbours.
logigrid_code logigrid_model_draft_connected(logigrid_model_draft *draft,
                                             const char *label,
                                             const size_t *variables,
                                             const size_t *values,
                                             const bool *holds,
                                             size_t count,
                                             const size_t *pairs,
                                             size_t pair_count);

// Along these marks, those that hold form runs of just these lengths, in this order.
logigrid_code logigrid_model_draft_runs(logigrid_model_draft *draft,
                                        const char *label,
                                        const size_t *variables,
                                        const size_t *values,
                                        const bool *holds,
                                        size_t count,
                                        const size_t *lengths,
                                        size_t length_count);

// Makes a rule hold only if a mark does.
logigrid_code logigrid_model_draft_only_if(logigrid_model_draft *draft,
                                           size_t clue,
                                           size_t variable,
                                           size_t value,
                                           bool holds);

// Gives a rule the sentence that sheets print for it, and that steps open with.
logigrid_code logigrid_model_draft_word_rule(logigrid_model_draft *draft,
                                             size_t clue,
                                             const char *wording);

// Gives a variable the name that sentences call it by.
logigrid_code logigrid_model_draft_word_variable(logigrid_model_draft *draft,
                                                 size_t variable,
                                                 const char *prose);

// Gives each value of a variable the word that follows "is" or "are" in a sentence.
logigrid_code logigrid_model_draft_word_values(logigrid_model_draft *draft,
                                               size_t variable,
                                               const char *const *words,
                                               size_t count);

// =================================================================================================
// Where a model's variables lie, and its picture.
//
// Cells go by row and column, from 0. The corner (0, 0) is at the top left of the cell (0, 0).
// `logigrid_model_draft_build` lists what is wrong with a layout.
// =================================================================================================

// Makes an empty layout. Each text may be null. A sheet prints `instructions` in the place of the
// rules. A cell whose flag is true shows `symbol`, or else is shaded.
logigrid_code logigrid_layout_new(const char *title,
                                  const char *instructions,
                                  const char *symbol,
                                  logigrid_layout **layout);

// Frees a layout.
void logigrid_layout_free(logigrid_layout *layout);

// Puts a variable in a cell.
logigrid_code logigrid_layout_add_cell(logigrid_layout *layout,
                                       size_t variable,
                                       size_t row,
                                       size_t column);

// Lets a flag draw a line between two corners.
logigrid_code logigrid_layout_add_edge(logigrid_layout *layout,
                                       size_t variable,
                                       size_t row,
                                       size_t column,
                                       size_t to_row,
                                       size_t to_column);

// Outlines `count` cells, each a row and then a column, in bold.
logigrid_code logigrid_layout_add_region(logigrid_layout *layout,
                                         const size_t *places,
                                         size_t count);

// Outlines such cells with dashes, and writes a small text in the first.
logigrid_code logigrid_layout_add_cage(logigrid_layout *layout,
                                       const size_t *places,
                                       size_t count,
                                       const char *text);

// Blocks out a cell.
logigrid_code logigrid_layout_add_block(logigrid_layout *layout, size_t row, size_t column);

// Prints a text, such as a clue, in a cell.
logigrid_code logigrid_layout_add_text(logigrid_layout *layout,
                                       size_t row,
                                       size_t column,
                                       const char *text);

// Gives a draft a copy of a layout of the variables declared so far.
logigrid_code logigrid_model_draft_layout(logigrid_model_draft *draft,
                                          const logigrid_layout *layout);

// The picture of a model that has one, as `svg` or `text`: empty, or with a solution of its own
// if that is not null.
logigrid_code logigrid_model_draw(const logigrid_model *model,
                                  const logigrid_model_solution *solution,
                                  const char *format,
                                  char **picture);

// =================================================================================================
// Reading a model and its solutions.
// =================================================================================================

// Reads a model from JSON.
logigrid_code logigrid_model_from_json(const char *json, logigrid_model **model);

// Writes a model as JSON. A model that holds a callback is refused.
logigrid_code logigrid_model_to_json(const logigrid_model *model, char **json);

// Frees a model.
void logigrid_model_free(logigrid_model *model);

// How many variables it has.
logigrid_code logigrid_model_variable_count(const logigrid_model *model, size_t *count);

// A variable's name.
logigrid_code logigrid_model_variable_name(const logigrid_model *model,
                                           size_t variable,
                                           const char **name);

// The variable with this name.
logigrid_code logigrid_model_find_variable(const logigrid_model *model,
                                           const char *name,
                                           size_t *variable);

// How many values a variable has.
logigrid_code logigrid_model_value_count(const logigrid_model *model,
                                         size_t variable,
                                         size_t *count);

// One of a variable's values as text: a name, an exact decimal, "false" or "true".
logigrid_code logigrid_model_value_text(const logigrid_model *model,
                                        size_t variable,
                                        size_t value,
                                        const char **text);

// How many rules it has.
logigrid_code logigrid_model_clue_count(const logigrid_model *model, size_t *count);

// A rule's label.
logigrid_code logigrid_model_clue_label(const logigrid_model *model,
                                        size_t clue,
                                        const char **label);

// The rule with this label.
logigrid_code logigrid_model_find_clue(const logigrid_model *model,
                                       const char *label,
                                       size_t *clue);

// Frees a solution that a call gave, as opposed to one that a result shows.
void logigrid_model_solution_free(logigrid_model_solution *solution);

// Which of its values a variable has. For a flag, 1 is true.
logigrid_code logigrid_model_solution_value(const logigrid_model_solution *solution,
                                            size_t variable,
                                            size_t *value);

// The values themselves, one for each variable. They last as long as the solution.
logigrid_code logigrid_model_solution_values(const logigrid_model_solution *solution,
                                             const logigrid_values **values);

// =================================================================================================
// Solving a model, and its best solution. The calls work as those on a puzzle do.
// =================================================================================================

// Finds a solution, and goes on to a second or to the proof that there is none.
logigrid_code logigrid_model_solve(const logigrid_model *model,
                                   const logigrid_options *options,
                                   logigrid_model_outcome **outcome);

// Frees an outcome.
void logigrid_model_outcome_free(logigrid_model_outcome *outcome);

// Whether there is no solution, one or several.
logigrid_code logigrid_model_outcome_status(const logigrid_model_outcome *outcome,
                                            logigrid_status *status);

// The first solution found; null where none was.
logigrid_code logigrid_model_outcome_solution(const logigrid_model_outcome *outcome,
                                              const logigrid_model_solution **solution);

// A second solution; null unless there are several.
logigrid_code logigrid_model_outcome_other(const logigrid_model_outcome *outcome,
                                           const logigrid_model_solution **other);

// The limit that ended the search, if one did.
logigrid_code logigrid_model_outcome_stopped(const logigrid_model_outcome *outcome,
                                             logigrid_stop_reason *reason);

// Starts a search for all solutions. The limits apply to each pull on its own.
logigrid_code logigrid_model_enumerate(const logigrid_model *model,
                                       const logigrid_options *options,
                                       logigrid_model_solutions **solutions);

// Pulls the next solution; null once there are no more. After `LOGIGRID_ERROR_STOPPED`, another
// pull goes on from where the search stopped.
logigrid_code logigrid_model_solutions_next(logigrid_model_solutions *solutions,
                                            logigrid_model_solution **solution);

// Frees a search, finished or not.
void logigrid_model_solutions_free(logigrid_model_solutions *solutions);

// Finds the best solution by the objective. A limit gives the best so far and a bound.
// `improved` may be null.
logigrid_code logigrid_model_optimize(const logigrid_model *model,
                                      const logigrid_options *options,
                                      logigrid_model_improved_callback improved,
                                      void *data,
                                      logigrid_model_optimum **optimum);

// Frees an optimum.
void logigrid_model_optimum_free(logigrid_model_optimum *optimum);

// The objective's value in the solution, as exact decimal text; null where none was found.
logigrid_code logigrid_model_optimum_value(const logigrid_model_optimum *optimum,
                                           const char **value);

// The best solution found; null where none was.
logigrid_code logigrid_model_optimum_solution(const logigrid_model_optimum *optimum,
                                              const logigrid_model_solution **solution);

// Whether nothing is better; with no solution, whether there is none at all.
logigrid_code logigrid_model_optimum_proved(const logigrid_model_optimum *optimum, bool *proved);

// A value that no solution beats, as exact decimal text; null where none is known.
logigrid_code logigrid_model_optimum_bound(const logigrid_model_optimum *optimum,
                                           const char **bound);

// The limit that ended the search before the proof, if one did.
logigrid_code logigrid_model_optimum_stopped(const logigrid_model_optimum *optimum,
                                             logigrid_stop_reason *reason);

// =================================================================================================
// Counts, odds and samples of a model. Counts are decimal text, since they can be of any size.
// =================================================================================================

// The exact number of solutions. Free it with `logigrid_string_free`.
logigrid_code logigrid_model_count(const logigrid_model *model,
                                   const logigrid_options *options,
                                   char **count);

// One solution, each as likely as any other. The same seed gives the same one everywhere.
// `seed_text`, unless it is null, is the seed in place of `seed`.
logigrid_code logigrid_model_sample(const logigrid_model *model,
                                    uint64_t seed,
                                    const char *seed_text,
                                    const logigrid_options *options,
                                    logigrid_model_solution **solution);

// The odds of every value, from one count. It fails if there is no solution.
logigrid_code logigrid_model_find_odds(const logigrid_model *model,
                                       const logigrid_options *options,
                                       logigrid_model_odds **odds);

// Frees odds.
void logigrid_model_odds_free(logigrid_model_odds *odds);

// The number of solutions.
logigrid_code logigrid_model_odds_total(const logigrid_model_odds *odds, const char **total);

// The number of solutions in which a variable has a value, and their share from 0 to 1, rounded.
logigrid_code logigrid_model_odds_of(const logigrid_model_odds *odds,
                                     size_t variable,
                                     size_t value,
                                     const char **favourable,
                                     double *share);

// =================================================================================================
// Certificates for a model. They are read, saved and judged as those of a puzzle are.
// =================================================================================================

// Proves a claim, as `logigrid_puzzle_certify` does. `question` is a variable's name.
logigrid_code logigrid_model_certify(const logigrid_model *model,
                                     const char *claim,
                                     const char *question,
                                     size_t at_most,
                                     const logigrid_options *options,
                                     logigrid_certificate **certificate);

// Certifies that this is a solution.
logigrid_code logigrid_model_certify_solution(const logigrid_model *model,
                                              const logigrid_model_solution *solution,
                                              const logigrid_options *options,
                                              logigrid_certificate **certificate);

// Replays a certificate, under the marks and rules that it was made with.
logigrid_code logigrid_model_check(const logigrid_model *model,
                                   const logigrid_certificate *certificate,
                                   const logigrid_options *options,
                                   logigrid_check **check);

// Finds up to `at_most` solutions by the second search. `solutions` has room for that many, and
// gets `count`, each to be freed. With fewer than `at_most`, there are no more.
logigrid_code logigrid_model_solve_independently(const logigrid_model *model,
                                                 size_t at_most,
                                                 const logigrid_options *options,
                                                 logigrid_model_solution **solutions,
                                                 size_t *count);

// The rules as clauses for a SAT solver. A callback or a symmetry must be left out.
logigrid_code logigrid_model_to_dimacs(const logigrid_model *model,
                                       const logigrid_options *options,
                                       logigrid_cnf **cnf);

// =================================================================================================
// Diagnosing a model, and making a puzzle of it. The caller frees each text, list and grade.
// =================================================================================================

// Says what is wrong with a model, in English and as lists. With no solution: rules that
// `conflict`, and the `culprits` without each of which there is one. With several: the variables
// in which two have `differences`. With one: the rules that are each `redundant`.
logigrid_code logigrid_model_diagnose(const logigrid_model *model,
                                      const logigrid_options *options,
                                      logigrid_status *status,
                                      char **report,
                                      logigrid_index_list **conflict,
                                      logigrid_index_list **culprits,
                                      logigrid_index_list **differences,
                                      logigrid_index_list **redundant);

// Picks, of some candidate rules and of `count` candidate marks that a variable has a value, a set
// that leaves one solution at this level; null is any. It gives all the rules to keep, and the
// places of the marks to give. The seed is as for `logigrid_model_sample`.
logigrid_code logigrid_model_select(const logigrid_model *model,
                                    const size_t *clues,
                                    size_t clue_count,
                                    const size_t *variables,
                                    const size_t *values,
                                    size_t count,
                                    const char *level,
                                    uint64_t seed,
                                    const char *seed_text,
                                    const logigrid_options *options,
                                    logigrid_index_list **kept,
                                    logigrid_index_list **given,
                                    logigrid_grade **grade);

// =================================================================================================
// Exact cover.
//
// An exact cover becomes a model with a flag for each option and a rule for each item.
// =================================================================================================

// Makes an exact cover with no items and no options.
logigrid_code logigrid_exact_cover_new(logigrid_exact_cover **cover);

// Frees an exact cover.
void logigrid_exact_cover_free(logigrid_exact_cover *cover);

// Adds an item that is covered exactly once, or at most once if it is optional.
logigrid_code logigrid_exact_cover_add_item(logigrid_exact_cover *cover,
                                            const char *name,
                                            bool optional);

// Adds an option that covers the items with these names. `flag` is its variable in the model.
logigrid_code logigrid_exact_cover_add_option(logigrid_exact_cover *cover,
                                              const char *name,
                                              const char *const *items,
                                              size_t count,
                                              size_t *flag);

// Makes the model's draft, to be built as it is or with further rules.
logigrid_code logigrid_exact_cover_draft(const logigrid_exact_cover *cover,
                                         logigrid_model_draft **draft);

// =================================================================================================
// Dominosa.
//
// Its model has a flag for each placement of a domino. A tile is four numbers: the row and column
// of its upper or left cell, then those of the other, all from 0.
// =================================================================================================

// Makes a Dominosa from its numbers, row by row. `dominoes` holds two numbers for each domino,
// or is null for the full set. If the grid cannot hold the set, the error says why.
logigrid_code logigrid_dominosa_new(const uint32_t *numbers,
                                    size_t height,
                                    size_t width,
                                    const uint32_t *dominoes,
                                    size_t domino_count,
                                    logigrid_dominosa **dominosa);

// The same, from text. A row ends at a line end or a `/`, and spaces, commas, semicolons, tabs or
// nothing stand between its numbers.
logigrid_code logigrid_dominosa_parse(const char *text,
                                      const uint32_t *dominoes,
                                      size_t domino_count,
                                      logigrid_dominosa **dominosa);

// Frees a Dominosa.
void logigrid_dominosa_free(logigrid_dominosa *dominosa);

// The number of rows.
logigrid_code logigrid_dominosa_height(const logigrid_dominosa *dominosa, size_t *height);

// The number of columns.
logigrid_code logigrid_dominosa_width(const logigrid_dominosa *dominosa, size_t *width);

// The number in one cell.
logigrid_code logigrid_dominosa_number(const logigrid_dominosa *dominosa,
                                       size_t row,
                                       size_t column,
                                       uint32_t *number);

// Writes the grid as text that `logigrid_dominosa_parse` reads.
logigrid_code logigrid_dominosa_to_text(const logigrid_dominosa *dominosa, char **text);

// How many pairs of neighbouring cells show a domino of the set.
logigrid_code logigrid_dominosa_placement_count(const logigrid_dominosa *dominosa, size_t *count);

// One placement, in reading order. `tile` has room for four.
logigrid_code logigrid_dominosa_placement(const logigrid_dominosa *dominosa,
                                          size_t placement,
                                          size_t *tile);

// The placement on a tile, whose cells may come in either order. To start a call from it, pass it
// to `logigrid_options_add_given_value`, with the value 1 and whether a domino lies there.
logigrid_code logigrid_dominosa_find_placement(const logigrid_dominosa *dominosa,
                                               const size_t *tile,
                                               size_t *placement);

// Makes its model, for counts, odds, all tilings, certificates, steps and games. The flags are
// the placements, and the steps use the ladder and the words of Dominosa.
logigrid_code logigrid_dominosa_model(const logigrid_dominosa *dominosa, logigrid_model **model);

// The Dominosa that a model is of, such as that of a resumed game, for the caller to free; null
// for any other model.
logigrid_code logigrid_model_dominosa(const logigrid_model *model, logigrid_dominosa **dominosa);

// Finds a tiling, and goes on to a second or to the proof that there is none.
logigrid_code logigrid_dominosa_solve(const logigrid_dominosa *dominosa,
                                      const logigrid_options *options,
                                      logigrid_dominosa_outcome **outcome);

// Frees an outcome.
void logigrid_dominosa_outcome_free(logigrid_dominosa_outcome *outcome);

// Whether there is no tiling, one or several.
logigrid_code logigrid_dominosa_outcome_status(const logigrid_dominosa_outcome *outcome,
                                               logigrid_status *status);

// The first tiling found; null where none was.
logigrid_code logigrid_dominosa_outcome_solution(const logigrid_dominosa_outcome *outcome,
                                                 const logigrid_tiling **solution);

// A second tiling; null unless there are several.
logigrid_code logigrid_dominosa_outcome_other(const logigrid_dominosa_outcome *outcome,
                                              const logigrid_tiling **other);

// The limit that ended the search, if one did.
logigrid_code logigrid_dominosa_outcome_stopped(const logigrid_dominosa_outcome *outcome,
                                                logigrid_stop_reason *reason);

// How many dominoes it has.
logigrid_code logigrid_tiling_tile_count(const logigrid_tiling *tiling, size_t *count);

// Where one domino lies, in reading order. `tile` has room for four.
logigrid_code logigrid_tiling_tile(const logigrid_tiling *tiling, size_t index, size_t *tile);

// Writes the grid, with a link between the halves of each domino.
logigrid_code logigrid_tiling_to_text(const logigrid_tiling *tiling, char **text);

// The fingerprint of any Dominosa. Free it with `logigrid_string_free`.
logigrid_code logigrid_dominosa_fingerprint(const logigrid_dominosa *dominosa, char **fingerprint);

// The Dominosa; null for any other kind.
logigrid_code logigrid_record_dominosa(const logigrid_record *record,
                                       const logigrid_dominosa **dominosa);

// The solution of a Dominosa; null for any other kind.
logigrid_code logigrid_record_tiling(const logigrid_record *record, const logigrid_tiling **tiling);

// The numbers of a Dominosa.
logigrid_code logigrid_dominosa_draw(const logigrid_dominosa *dominosa,
                                     const char *format,
                                     char **picture);

// A Dominosa with its dominoes.
logigrid_code logigrid_tiling_draw(const logigrid_tiling *tiling,
                                   const char *format,
                                   char **picture);

// Adds its sheet to a book, as `logigrid_book_add_puzzle` does.
logigrid_code logigrid_book_add_dominosa(logigrid_book *book,
                                         const logigrid_dominosa *dominosa,
                                         const logigrid_options *options);

// =================================================================================================
// Generating puzzles.
//
// A request and an index give one record, the same on every machine. A request that cannot be met
// is `LOGIGRID_ERROR_INVALID`, with a fault of the kind "impossible". Of the options, these calls
// use only the limits.
// =================================================================================================

// The version of the generator. Under one version, a request and an index give one puzzle.
uint32_t logigrid_generator_version(void);

// The names of a kind's themes, each on a line. Free it with `logigrid_string_free`.
logigrid_code logigrid_themes(const char *kind, char **names);

// A request for "grid", "houses", "knights", "whodunit" or "dominosa", of its usual size.
logigrid_code logigrid_request_new(const char *kind, logigrid_request **request);

// Frees a request.
void logigrid_request_free(logigrid_request *request);

// Reads a request from JSON.
logigrid_code logigrid_request_from_json(const char *json, logigrid_request **request);

// The request as JSON. Free it with `logigrid_string_free`.
logigrid_code logigrid_request_to_json(const logigrid_request *request, char **json);

// Sets "seed", "level", "board", "theme", "language" or "technique". Null restores the default.
logigrid_code logigrid_request_set_text(logigrid_request *request,
                                        const char *option,
                                        const char *value);

// Sets "categories", "items", "max_clues", "spare_clues", "irrelevant_clues", "best_of" or
// "version"; or, with 0 or 1, "question" or "certificate".
logigrid_code logigrid_request_set_number(logigrid_request *request,
                                          const char *option,
                                          size_t value);

// Sets the least and the most that the grade's score may be.
logigrid_code logigrid_request_set_score(logigrid_request *request, uint64_t low, uint64_t high);

// Sets how many suspects of a whodunit are guilty, and so may lie.
logigrid_code logigrid_request_set_liars(logigrid_request *request, size_t least, size_t most);

// Builds on a copy of your own puzzle, in place of a theme. Its categories, phrases and clues are
// kept, and each of its definitions that has a wording is a clue type. Null takes it away.
logigrid_code logigrid_request_set_base(logigrid_request *request, const logigrid_puzzle *base);

// Aims at a solution in which these items of the base share a row.
logigrid_code logigrid_request_add_solution_row(logigrid_request *request,
                                                const char *const *items,
                                                size_t count);

// Allows a clue type, or a definition of the base, with this weight. Once one is added, only
// those that are added are used.
logigrid_code logigrid_request_add_clue_type(logigrid_request *request,
                                             const char *name,
                                             uint32_t weight);

// =================================================================================================
// Batches of distinct puzzles, and archives of their fingerprints.
// =================================================================================================

// Makes the first `count` distinct puzzles of the request's series, on `threads` threads, or with
// 0 on all cores. Each is added to the JSON Lines file `output` as it is accepted; those already
// there are kept, and count. Puzzles in the file `archive` are skipped, and new ones are added to
// it. `output`, `archive` and `progress` may be null; `progress` runs on the calling thread.
logigrid_code logigrid_generate_batch(const logigrid_request *request,
                                      size_t count,
                                      const char *output,
                                      const char *archive,
                                      size_t threads,
                                      const logigrid_options *options,
                                      logigrid_batch_callback progress,
                                      void *data,
                                      logigrid_batch_report **report);

// The same, with the puzzles shared out evenly among several requests, such as of different levels
// and sizes. The report's indexes go round them: with two, index 5 is index 2 of the second.
logigrid_code logigrid_generate_mixed_batch(const logigrid_request *const *requests,
                                            size_t request_count,
                                            size_t count,
                                            const char *output,
                                            const char *archive,
                                            size_t threads,
                                            const logigrid_options *options,
                                            logigrid_batch_callback progress,
                                            void *data,
                                            logigrid_batch_report **report);

// Frees a report.
void logigrid_batch_report_free(logigrid_batch_report *report);

// How many records the output already held.
logigrid_code logigrid_batch_report_kept(const logigrid_batch_report *report, size_t *count);

// How many records this run has added.
logigrid_code logigrid_batch_report_written(const logigrid_batch_report *report, size_t *count);

// Whether it stopped short, because no new puzzle was to be had.
logigrid_code logigrid_batch_report_exhausted(const logigrid_batch_report *report, bool *exhausted);

// How many indexes were skipped, since the batch or the archive already had their puzzle.
logigrid_code logigrid_batch_report_duplicate_count(const logigrid_batch_report *report,
                                                    size_t *count);

// One of those indexes.
logigrid_code logigrid_batch_report_duplicate(const logigrid_batch_report *report,
                                              size_t place,
                                              uint64_t *index);

// For how many indexes no puzzle was found.
logigrid_code logigrid_batch_report_failure_count(const logigrid_batch_report *report,
                                                  size_t *count);

// One of those indexes.
logigrid_code logigrid_batch_report_failure(const logigrid_batch_report *report,
                                            size_t place,
                                            uint64_t *index);

// Opens an archive, and makes it if there is none.
logigrid_code logigrid_archive_open(const char *path, logigrid_archive **archive);

// The same, where the limits of the options end a wait for another process that has it locked.
logigrid_code logigrid_archive_open_within(const char *path,
                                           const logigrid_options *options,
                                           logigrid_archive **archive);

// Closes an archive.
void logigrid_archive_free(logigrid_archive *archive);

// Whether it held the fingerprint when it was last opened or added to.
logigrid_code logigrid_archive_contains(const logigrid_archive *archive,
                                        const char *fingerprint,
                                        bool *found);

// Adds a fingerprint, and says whether it is new.
logigrid_code logigrid_archive_add(logigrid_archive *archive,
                                   const char *fingerprint,
                                   bool *is_new);

// The same, where the limits of the options end a wait for another process that has it locked.
logigrid_code logigrid_archive_add_within(logigrid_archive *archive,
                                          const char *fingerprint,
                                          const logigrid_options *options,
                                          bool *is_new);

// =================================================================================================
// A generated puzzle. What a record lends lasts until it is freed.
// =================================================================================================

// Makes puzzle number `index` of the request's series.
logigrid_code logigrid_generate(const logigrid_request *request,
                                uint64_t index,
                                const logigrid_options *options,
                                logigrid_record **record);

// Frees a record.
void logigrid_record_free(logigrid_record *record);

// Reads a record from JSON, such as a line of a batch's output.
logigrid_code logigrid_record_from_json(const char *json, logigrid_record **record);

// The record as JSON. Free it with `logigrid_string_free`.
logigrid_code logigrid_record_to_json(const logigrid_record *record, char **json);

// The puzzle as it would be printed, in its own language. Free it with `logigrid_string_free`.
logigrid_code logigrid_record_to_prose(const logigrid_record *record, char **text);

// The same in English.
logigrid_code logigrid_record_to_english(const logigrid_record *record, char **text);

// Writes records as JSON Lines, in place of the file and in one step. It refuses an archive, a
// batch that is running, and one with a record that would be lost. `options` may be null.
logigrid_code logigrid_save_records(const char *path,
                                    const logigrid_record *const *records,
                                    size_t count,
                                    const logigrid_options *options);

// Reads such a file, or a batch's output, for the caller to free. `options` may be null.
logigrid_code logigrid_load_records(const char *path,
                                    const logigrid_options *options,
                                    logigrid_record_list **records);

// How many records the list has.
logigrid_code logigrid_record_list_count(const logigrid_record_list *records, size_t *count);

// One of them, which is lent.
logigrid_code logigrid_record_list_at(const logigrid_record_list *records,
                                      size_t index,
                                      const logigrid_record **record);

// Frees a list of records.
void logigrid_record_list_free(logigrid_record_list *records);

// Checks the record again, trusting nothing in it. Each thing that is not so is a fault of
// `LOGIGRID_ERROR_INVALID`.
logigrid_code logigrid_record_verify(const logigrid_record *record,
                                     const logigrid_options *options);

// Whether two records are equal, but for how long their checks took.
logigrid_code logigrid_record_equals(const logigrid_record *record,
                                     const logigrid_record *other,
                                     bool *equal);

// The puzzle; null unless it is a grid.
logigrid_code logigrid_record_puzzle(const logigrid_record *record, const logigrid_puzzle **puzzle);

// The solution; null unless it is a grid.
logigrid_code logigrid_record_solution(const logigrid_record *record,
                                       const logigrid_solution **solution);

// How hard it is.
logigrid_code logigrid_record_grade(const logigrid_record *record, const logigrid_grade **grade);

// Its fingerprint, as 32 hexadecimal digits.
logigrid_code logigrid_record_fingerprint(const logigrid_record *record, const char **fingerprint);

// The request that gave it.
logigrid_code logigrid_record_request(const logigrid_record *record,
                                      const logigrid_request **request);

// Its place in the request's series.
logigrid_code logigrid_record_index(const logigrid_record *record, uint64_t *index);

// The version of the generator that made it.
logigrid_code logigrid_record_version(const logigrid_record *record, uint32_t *version);

// Whether the clue with this label was added as a spare one, and whether as an irrelevant one.
logigrid_code logigrid_record_clue_is_extra(const logigrid_record *record,
                                            const char *label,
                                            bool *spare,
                                            bool *irrelevant);

// What the two checks found when it was made, and how long they took.
logigrid_code logigrid_record_verified(const logigrid_record *record,
                                       bool *unique,
                                       bool *solved_without_guessing,
                                       double *seconds);

// The proof that the solution is unique; null unless the request asked for one.
logigrid_code logigrid_record_certificate(const logigrid_record *record,
                                          const logigrid_certificate **certificate);

// The fingerprint of any puzzle: equal for those that differ only in names, wording and order.
// Free it with `logigrid_string_free`.
logigrid_code logigrid_puzzle_fingerprint(const logigrid_puzzle *puzzle,
                                          const logigrid_options *options,
                                          char **fingerprint);

// =================================================================================================
// Themes of the caller's own.
// =================================================================================================

// Reads a theme from its text, and reports every fault in it.
logigrid_code logigrid_theme_parse(const char *text, logigrid_theme **theme);

// Reads a theme from a file.
logigrid_code logigrid_theme_load(const char *path, logigrid_theme **theme);

// Frees a theme.
void logigrid_theme_free(logigrid_theme *theme);

// The kind of puzzle that a theme has words for. Free it with `logigrid_string_free`.
logigrid_code logigrid_theme_kind(const logigrid_theme *theme, char **kind);

// The codes of a theme's languages, each on a line. Free it with `logigrid_string_free`.
logigrid_code logigrid_theme_languages(const logigrid_theme *theme, char **codes);

// Generates in a language, which may have been loaded from a file.
logigrid_code logigrid_request_set_language(logigrid_request *request,
                                            const logigrid_language *language);

// Draws the words from a copy of your own theme, and takes its kind. Null takes it away.
logigrid_code logigrid_request_set_theme(logigrid_request *request, const logigrid_theme *theme);

// =================================================================================================
// Reading English.
//
// A clue that is not understood whole, or has two readings, is a fault of the call, with the words
// at fault. Texts that a reading lends last as long as it does.
// =================================================================================================

// Makes the default options for reading.
logigrid_code logigrid_read_options_new(logigrid_read_options **made);

// Frees options for reading.
void logigrid_read_options_free(logigrid_read_options *how);

// Leaves out the clues that are not understood; `logigrid_reading_unread` lists them.
logigrid_code logigrid_read_options_set_partial(logigrid_read_options *how, bool partial);

// Of several readings, takes the one that gives a unique solution, with a note of kind "chosen".
logigrid_code logigrid_read_options_set_guess(logigrid_read_options *how, bool guess);

// Sets a convention: "either_or" ("exclusive", "inclusive"), "side_by_side" ("different", "free"),
// "left_of" ("directly", "somewhere") or "highest" ("first", "last").
logigrid_code logigrid_read_options_set_convention(logigrid_read_options *how,
                                                   const char *name,
                                                   const char *value);

// Whether a text is for `logigrid_read` rather than `logigrid_puzzle_parse`. Text in `.lg` with a
// slip in it is not.
logigrid_code logigrid_is_english(const char *text, bool *is_english);

// Reads a whole puzzle. If `categories` is not null, its categories replace any in the text.
logigrid_code logigrid_read(const char *text,
                            const logigrid_draft *categories,
                            const logigrid_read_options *how,
                            const logigrid_options *options,
                            logigrid_reading **reading);

// Reads clues, one to a string, for the categories of a draft.
logigrid_code logigrid_read_parts(const char *const *clues,
                                  size_t count,
                                  const logigrid_draft *categories,
                                  const logigrid_read_options *how,
                                  const logigrid_options *options,
                                  logigrid_reading **reading);

// Frees a reading.
void logigrid_reading_free(logigrid_reading *reading);

// The puzzle, which the caller frees.
logigrid_code logigrid_reading_puzzle(const logigrid_reading *reading, logigrid_puzzle **puzzle);

// The read-back, ready to print.
logigrid_code logigrid_reading_text(const logigrid_reading *reading, const char **text);

// One clue of the puzzle: its text as printed, its statement in `.lg`, and its plain meaning.
logigrid_code logigrid_reading_clue(const logigrid_reading *reading,
                                    size_t clue,
                                    const char **text,
                                    const char **statement,
                                    const char **meaning);

// How many notes a clue has.
logigrid_code logigrid_reading_clue_note_count(const logigrid_reading *reading,
                                               size_t clue,
                                               size_t *count);

// One of them. Its kind is "mended", "assumed" or "chosen".
logigrid_code logigrid_reading_clue_note(const logigrid_reading *reading,
                                         size_t clue,
                                         size_t index,
                                         const char **kind,
                                         const char **text);

// How many notes there are on the puzzle as a whole.
logigrid_code logigrid_reading_note_count(const logigrid_reading *reading, size_t *count);

// One of them.
logigrid_code logigrid_reading_note(const logigrid_reading *reading,
                                    size_t index,
                                    const char **kind,
                                    const char **text);

// How many faults were passed over to give a partial puzzle.
logigrid_code logigrid_reading_unread_count(const logigrid_reading *reading, size_t *count);

// The message of one of them, which names the clue and the words.
logigrid_code logigrid_reading_unread(const logigrid_reading *reading,
                                      size_t index,
                                      const char **message);

// =================================================================================================
// Proofreading the wordings of a puzzle's clues.
// =================================================================================================

// Compares each clue that has a wording with its statement, over all fillings of the grid.
logigrid_code logigrid_puzzle_proofread(const logigrid_puzzle *puzzle,
                                        const logigrid_read_options *how,
                                        const logigrid_options *options,
                                        logigrid_proofreading **made);

// Frees what proofreading found.
void logigrid_proofreading_free(logigrid_proofreading *found);

// How many wordings were read.
logigrid_code logigrid_proofreading_count(const logigrid_proofreading *found, size_t *count);

// One of them: its clue's label, the verdict ("same", "differs" or "not understood") and why.
logigrid_code logigrid_proofreading_verdict(const logigrid_proofreading *found,
                                            size_t index,
                                            const char **label,
                                            const char **verdict,
                                            const char **reason);

// What the wording was read as, in `.lg`; null if it was not understood.
logigrid_code logigrid_proofreading_read_as(const logigrid_proofreading *found,
                                            size_t index,
                                            const char **statement);

// A filling that tells the wording from the statement, lent; null unless they differ.
logigrid_code logigrid_proofreading_filling(const logigrid_proofreading *found,
                                            size_t index,
                                            const logigrid_solution **filling);

// How many things were mended or assumed in a wording.
logigrid_code logigrid_proofreading_note_count(const logigrid_proofreading *found,
                                               size_t index,
                                               size_t *count);

// One of them.
logigrid_code logigrid_proofreading_note(const logigrid_proofreading *found,
                                         size_t index,
                                         size_t note,
                                         const char **kind,
                                         const char **text);

// =================================================================================================
// Pictures and pages.
//
// Each call gives UTF-8 text for the caller to free with `logigrid_string_free`. A `format` is `svg`,
// or `text` for a terminal. Names and wordings stay text in every picture and page. A picture of
// more than 100,000 cells is refused, with the fault kind `too_large`.
// =================================================================================================

// The staircase grid, with the marks that the options give. If `step` is not null, the marks that
// it uses and makes are picked out.
logigrid_code logigrid_puzzle_draw_grid(const logigrid_puzzle *puzzle,
                                        const logigrid_options *options,
                                        const logigrid_step *step,
                                        const char *format,
                                        char **picture);

// The chart of rows, with the ticks against the rows that the options give.
logigrid_code logigrid_puzzle_draw_chart(const logigrid_puzzle *puzzle,
                                         const logigrid_options *options,
                                         const char *format,
                                         char **picture);

// The staircase grid, with every tick and cross of a solution.
logigrid_code logigrid_solution_draw_grid(const logigrid_solution *solution,
                                          const char *format,
                                          char **picture);

// The chart of a solution's rows, with its false clues.
logigrid_code logigrid_solution_draw_chart(const logigrid_solution *solution,
                                           const char *format,
                                           char **picture);

// The odds as a heat map on the staircase grid.
logigrid_code logigrid_odds_draw_grid(const logigrid_odds *odds,
                                      const char *format,
                                      char **picture);

// A game's board as it stands. That of a model which has a picture is drawn only as `svg`.
logigrid_code logigrid_game_draw_grid(const logigrid_game *game,
                                      const char *format,
                                      char **picture);

// The walk-through of a puzzle that has a picture, as one HTML file to step through.
logigrid_code logigrid_explanation_to_html(const logigrid_explanation *explanation, char **html);

// One HTML file that plays the puzzle, with checks and hints, and needs no server. `board` is
// "pairs" or "rows". Hints argue by techniques up to `level`, or by all if it is null. Only the
// limits of the options apply. A puzzle with no solution, or with more than 1,000, is refused.
logigrid_code logigrid_puzzle_playable_page(const logigrid_puzzle *puzzle,
                                            const char *board,
                                            const char *level,
                                            const logigrid_options *options,
                                            char **html);

// The same for a model that has a picture.
logigrid_code logigrid_model_playable_page(const logigrid_model *model,
                                           const char *level,
                                           const logigrid_options *options,
                                           char **html);

// A book with no puzzles yet, for the caller to free.
logigrid_code logigrid_book_new(logigrid_book **book);

// Frees a book.
void logigrid_book_free(logigrid_book *book);

// Sets the size of its pages: "A4", "A5", "Letter", or a width and a height such as "6x9in" or
// "170x240mm". Without one, they fit both A4 and Letter.
logigrid_code logigrid_book_set_page(logigrid_book *book, const char *size);

// Turns a part on or off: "hints", "walkthroughs", "front_matter" (a title page, contents and how
// to solve) or "chapters" (by level). The last two are on in a book that has a title, or a page
// size and several puzzles. Set the first two before adding puzzles, for their limits to apply.
logigrid_code logigrid_book_set_part(logigrid_book *book, const char *part, bool wanted);

// Adds a sheet: it solves, grades and proofreads the puzzle, and checks a certificate of its one
// solution. A level or a certificate that would take many seconds is left out. Only the limits of
// the options apply. After an error the book is as it was.
logigrid_code logigrid_book_add_puzzle(logigrid_book *book,
                                       const logigrid_puzzle *puzzle,
                                       const logigrid_options *options);

// The same for a model.
logigrid_code logigrid_book_add_model(logigrid_book *book,
                                      const logigrid_model *model,
                                      const logigrid_options *options);

// How many things should be mended before the book is printed: each wording that differs from its
// statement, and each puzzle that has no solution or several.
logigrid_code logigrid_book_warning_count(const logigrid_book *book, size_t *count);

// One of them: the index of its sheet, and its text, which is lent.
logigrid_code logigrid_book_warning(const logigrid_book *book,
                                    size_t index,
                                    size_t *sheet,
                                    const char **text);

// The book as HTML for paper. `title` may be null; the solutions, if wanted, stand at the back.
logigrid_code logigrid_book_to_html(const logigrid_book *book,
                                    const char *title,
                                    bool solutions,
                                    char **html);

// The same, under the timeout and the stop signal of `options`, which may be null.
logigrid_code logigrid_book_to_html_within(const logigrid_book *book,
                                           const char *title,
                                           bool solutions,
                                           const logigrid_options *options,
                                           char **html);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* LOGIGRID_H */
