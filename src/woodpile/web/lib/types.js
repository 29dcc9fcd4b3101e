/**
 * The shapes of what the server sends. `table/picture.py` and `server/messages.py` make them.
 *
 * @typedef {boolean | number | string} Value
 * @typedef {{code: string | null, down: boolean}} PlacedPiece A piece in a place; `code` is null if unseen.
 * @typedef {{label: string, pieces: string[]}} Group
 *
 * @typedef {object} About What stays the same through a match.
 * @property {string} name
 * @property {string} title
 * @property {string} native
 * @property {number} seats
 * @property {Record<string, Value>} options
 * @property {string} art
 * @property {number} ratio A piece's height over its width.
 * @property {boolean} clockwise
 * @property {boolean} recalls
 * @property {string} chart_note
 * @property {number} widest_hand
 * @property {[string, string][]} house_rules The titles and values of the options that are not at their
 *   defaults.
 * @property {Record<string, {name: string, native: string, copies: number}>} pieces
 * @property {{name: string, ranks: string[][]}[]} suits
 * @property {{rule: string, members: Group[]}[]} combinations
 *
 * @typedef {object} Zone
 * @property {"hand" | "trick" | "row" | "pile" | "dice" | "badge"} kind
 * @property {string} name
 * @property {number | null} seat
 * @property {string} label
 * @property {string} hint
 * @property {boolean} lit
 * @property {number} depth
 * @property {PlacedPiece[]} pieces
 *
 * @typedef {object} DealEvent One event of a deal.
 * @property {string} kind
 * @property {number | null} seat
 * @property {string} text
 * @property {string} label
 * @property {PlacedPiece[]} pieces
 * @property {string[]} from
 * @property {string} to
 * @property {boolean} oldest Whether the oldest pieces are taken, whatever they are.
 *
 * @typedef {{move: string, verb: string, suffix: string, pieces: string[], label: string}} Legal
 * @typedef {{verb: string, label: string, hint: string, count: number, suffix: string, move: string}} Offer
 * @typedef {number | "pot"} Party
 * @typedef {{without: string | null, pieces: {code: string, unseen: number}[]}} Outs
 * @typedef {{payer: Party, payee: Party, debtor: Party, amount: number, steps: {value: number,
 *   text: string}[]}} Payment
 * @typedef {{seat: number | null, text: string, showdown: Group[], hands_label: string, hands: string[][],
 *   next_dealer: number | null}} Result
 *
 * @typedef {object} View A deal as one seat sees it.
 * @property {number | null} seat
 * @property {number} dealer
 * @property {number | null} turn
 * @property {Zone[]} zones
 * @property {string[]} history
 * @property {number} event_count
 * @property {DealEvent[]} events The latest ones.
 * @property {string} prompt
 * @property {Legal[]} legal
 * @property {Offer[]} offers
 * @property {string[]} lifted
 * @property {Group[]} groups The seat's hand, arranged.
 * @property {Record<string, string>} marks
 * @property {Outs[]} outs
 * @property {Group[]} notes
 * @property {Record<string, number>} seen
 * @property {{seat: number, won: boolean, pieces: PlacedPiece[]}[]} recall
 * @property {number[]} chips
 * @property {Payment[]} payments
 * @property {Result | null} result
 *
 * @typedef {object} Table
 * @property {"table"} type
 * @property {number} version
 * @property {{name: string, bot: string | null}[]} players
 * @property {number} number
 * @property {number} length
 * @property {number[]} earlier
 * @property {number[]} totals
 * @property {boolean} over
 * @property {boolean} can_undo
 * @property {number | null} [you] The seat to call "You", where that is not the view's.
 * @property {View} view
 *
 * @typedef {"bots" | "friends" | "challenge"} Kind
 * @typedef {{about: About, bot: string, kind: Kind, hints: boolean, challenge: string | null,
 *   names: string[], place: number | null, finished: number}} TableInfo
 *
 * @typedef {object} Attendance What a live table says besides its deal.
 * @property {{name: string, bot: string | null, person: boolean}[]} players A person's seat has a bot while
 *   that plays for them.
 * @property {number | null} place The seat that is this browser's, now or from the next deal.
 * @property {number | null} host
 * @property {number[]} away
 * @property {boolean} hints Whether the table allows them.
 * @property {{seat: number, awaited: number[]} | null} undo One that is asked for.
 * @property {string | null} rematch The table at which the same people play again.
 * @property {string} [ack] The id of the request that this answers.
 *
 * @typedef {Omit<Table, "players"> & Attendance} Live
 * @typedef {Omit<Live, "type" | "view" | "can_undo"> & {type: "waiting"}} Waiting A table whose match has not
 *   started.
 * @typedef {{type: "refused", text: string, ack?: string} | {type: "checked", version: number, move: string,
 *   text: string}} Answer
 * @typedef {Live | Waiting | Answer | {type: "presence", away: number[]}} Message
 * @typedef {{type: string, version: number, id?: string, move?: string, name?: string, seat?: number}}
 *   Request
 * @typedef {{link: string, qr: string[], local: boolean}} Invitation
 *
 * @typedef {object} Option
 * @property {string} name
 * @property {string} title
 * @property {string} text
 * @property {Value} default
 * @property {Value[]} values All the choices, or else the ends of the range.
 * @property {boolean} choices
 * @property {Record<string, string>} meanings
 * @property {string} grade
 *
 * @typedef {object} Entry A game on the front page.
 * @property {About} about
 * @property {string} family
 * @property {string} advice
 * @property {number} difficulty
 * @property {number[]} players
 * @property {string} country
 * @property {string} summary
 * @property {string[]} showcase
 * @property {number} match_length
 * @property {Option[]} options
 * @property {{name: string, title: string, text: string, options: Record<string, Value>}[]} presets
 *
 * @typedef {{games: Entry[], bots: {name: string, title: string, text: string}[], default_bot: string,
 *   longest_match: number, longest_challenge: number}} Lobby
 * @typedef {{game: string, options?: Record<string, Value>, bot?: string, deals?: number, kind?: Kind,
 *   name?: string, hints?: boolean}} MatchRequest
 */

export {};
