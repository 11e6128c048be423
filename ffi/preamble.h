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
