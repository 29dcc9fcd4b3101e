/** @import { Game, View } from "./view-types.js" */

/**
 * The shapes of what the server sends, besides those in `view-types.js`.
 *
 * @typedef {Game["options"][string]} Value An option's value.
 *
 * @typedef {object} Presentation What the server adds to a game's description.
 * @property {number} ratio A piece's height over its width.
 * @property {[string, string][]} house_rules The titles and values of the options that are not at their
 *   defaults.
 * @property {string} [bots_note] Says how the bots play, in a game that has no weights for them.
 *
 * @typedef {Game & Presentation} About What stays the same through a match.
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
 * @property {{name: string, bot: string | null, person: boolean, joining: string | null}[]} players Those of
 *   this deal. A person's seat has a bot while that plays for them. `joining` names a person who takes the
 *   seat from the next deal.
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
 * @property {Record<string, string>} labels The choices in words.
 * @property {Record<string, string>} meanings
 * @property {string} grade
 * @property {Value[]} [given] Only in an option for users' own readings: the values that are not their own.
 * @property {NumberList | NumberTable | PieceList | PlayList} [list] Only in a list or a table.
 *
 * @typedef {{kind: "numbers", labels: string[], low: number, high: number}} NumberList
 * @typedef {{kind: "table", keys: [string, string][], pairs: boolean, low: number, high: number}} NumberTable
 * @typedef {{art: string, ratio: number, pieces: {code: string, name: string, copies: number}[]}} Pack
 * @typedef {Pack & {kind: "pieces"}} PieceList
 * @typedef {Pack & {kind: "plays", size: number, most: number}} PlayList
 * @typedef {{game: string, options: Record<string, Value>, notes: Record<string, string>}} HouseRules
 *
 * @typedef {object} Entry A game on the front page.
 * @property {About} about
 * @property {string} family
 * @property {string} advice
 * @property {number} difficulty
 * @property {{level: string, title: string, basis: string} | null} evidence How well it is attested.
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
