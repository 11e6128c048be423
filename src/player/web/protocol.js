// What the player and its host say to each other. `protocol.rs` and `scene.rs` are the other side.

/** @typedef {number} Mark Twice the number of a cell, plus one for a tick. */
/** @typedef {[row: number, column: number]} Point */

/**
 * The cells are numbered in reading order. A tier meets the categories from 1 to `across`.
 * @typedef {object} Staircase
 * @property {"staircase"} kind
 * @property {{name: string, items: string[]}[]} categories
 * @property {{down: number, across: number}[]} tiers
 */

/**
 * @typedef {object} Square
 * @property {Point} at
 * @property {string} name
 * @property {string} [text]
 * @property {string} [total] That of the cage which starts here.
 * @property {boolean} [block]
 * @property {number} [cell] That of its flag or its first value. The other values follow.
 * @property {string[]} [values]
 */

/** @typedef {{ends: [Point, Point], name: string, cell: number}} Span */

/**
 * @typedef {object} Layout
 * @property {"layout"} kind
 * @property {Point} size
 * @property {Square[]} squares
 * @property {Span[]} edges Each from one corner to another.
 * @property {Span[]} tiles Each from its first square to its last.
 * @property {{thin: string, bold: string, dashed: string}} lines SVG paths, in squares.
 * @property {number[][]} scopes For each rule, a cell of each variable that it reads.
 * @property {string | null} [symbol] What a ticked square shows, in the place of shade.
 * @property {boolean} [numbered]
 */

/**
 * @typedef {object} Clue
 * @property {number} id
 * @property {string} text
 * @property {string | null} [label]
 * @property {string | null} [gloss]
 * @property {boolean} [authored] Whether its author wrote it, perhaps from right to left.
 * @property {boolean} [piece] Whether it is a piece to be laid.
 */

/** @typedef {{heading: string, lines: string[]}} Notes */
/** @typedef {Record<string, string>} Words */

/**
 * All that stays the same during a game.
 * @typedef {object} Scene
 * @property {string | null} key What progress is stored under.
 * @property {string} language
 * @property {Words} words
 * @property {string | null} title
 * @property {string[]} story
 * @property {string | null} figure What stands for the board in a walk-through that has none.
 * @property {Notes[]} notes
 * @property {Clue[]} clues
 * @property {Notes} questions
 * @property {Staircase | Layout} board
 */

/**
 * @typedef {{action: "mark", clear: number[], set: Mark[]}
 *   | {action: "suppose", mark: Mark}
 *   | {action: "strike", clue: number, struck: boolean}
 *   | {action: "take_back" | "accept" | "restart"}} Move
 */

/** @typedef {{assistance: string, moves: Move[], undone: Move[]}} Progress */

/**
 * @typedef {Move
 *   | {action: "view" | "undo" | "redo" | "check" | "hint"}
 *   | {action: "assist", assistance: string}
 *   | {action: "resume" | "follow", progress: unknown}} Request
 */

/**
 * The answer to one request.
 * @typedef {object} Remark
 * @property {"right" | "solved" | "not_best" | "wrong_count" | "wrong_shown" | "mistaken"
 *   | "nudge" | "step" | "nothing" | "unsolvable" | "stopped" | "refused" | null} news
 * @property {string} text That of a hint.
 * @property {number} count How many marks are wrong.
 * @property {number[]} clues
 * @property {Mark[]} used
 * @property {Mark[]} made
 * @property {Mark[]} wrong
 */

/**
 * The game as it stands.
 * @typedef {object} Standing
 * @property {Mark[]} marks
 * @property {Mark[]} locked
 * @property {Mark[]} automatic
 * @property {Mark[]} supposed
 * @property {number[]} struck
 * @property {number} depth How many suppositions are open.
 * @property {boolean} undo
 * @property {boolean} redo
 * @property {string[]} assistances Those that the host offers.
 * @property {Progress} progress
 */

/** @typedef {Standing & Remark} View */

/**
 * @typedef {object} Host
 * @property {Scene} scene
 * @property {(request: Request) => View | Promise<View>} send It answers in the order asked.
 * @property {boolean} [remember] False keeps progress out of the browser's storage.
 */

export {};
