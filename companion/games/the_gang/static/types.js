// The shapes that the showdown's scripts share.

/** @typedef {string[][]} Row places, each a list of cards */
/** @typedef {{row: string, at: number, depth: number}} Spot one card of a row's place */
/** @typedef {"J" | "Q"} Court */
/** @typedef {"pocket" | "open" | "gap"} Kind */
/** @typedef {Record<Kind, Row>} Piece one seat's cards in a photo, or some of them */
/** @typedef {{id: string, x: number, y: number, sure: boolean, letter: string}} Seen */
/** @typedef {{cards: Seen[], board: Row, seats: Piece[]}} Reading as web/photo.py gives it */
/** @typedef {Record<string, unknown>} Effects */

/**
 * @typedef {object} Table what the page tells the sheet
 * @property {{pocket: number, board: number, open: number, gap: number}} variant
 * @property {{name: string, tools: string[], announced?: string}[]} players
 * @property {number[]} waiting the seats that have not shown, in chip order
 * @property {string[]} known the cards that were shown
 * @property {number | null} [photographer]
 * @property {boolean} [anonymous] its hands have no owners
 * @property {boolean} [jack]
 * @property {boolean} [stacks]
 * @property {boolean} [guessDue] a scan has still to be guessed
 * @property {Record<string, string>} [titles] of rows, in place of the usual ones
 * @property {Court | null} [v]
 * @property {{rows: Record<string, Row>, effects: Record<string, Effects>} | null} [undone]
 */

/**
 * @typedef {object} Question whose cards the last photo showed
 * @property {"ring" | "one" | "each"} kind one answer seats all round the table, or one hand, or each has its own
 * @property {Piece[]} pending the cards that have no owner yet, and so are in no row
 * @property {string[]} starred the cards that it asks about
 * @property {Kind[]} kinds of the rows that its answer moves
 * @property {number[]} seats who can be named
 * @property {string[]} taken the rows that this photo has filled
 * @property {number} hands how many the photo showed
 */

/**
 * @typedef {object} Entered
 * @property {Table} table
 * @property {Record<string, Row>} rows
 * @property {Record<string, Effects>} effects by seat
 * @property {string[]} unsure
 * @property {number} [muscle] its holder's seat, or -1
 * @property {Question | null} [question]
 * @property {Court} [v]
 * @property {string[]} vs the cards that were read from a V
 * @property {boolean} [isBack] its cards are from before an Undo
 * @property {Record<string, string>} restored each row as Undo last brought it back
 */

/** @typedef {Omit<import("./draft.js").Draft, keyof Entered> & Entered} Draft */

export {};
