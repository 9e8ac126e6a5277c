/* The API's replies, as openapi.json describes them. Only the type checker reads this file. */

/** @typedef {"white" | "black"} Side */
/** @typedef {string[]} Route A capture's points, both ends included */
/** @typedef {{size: number, steps: "any" | "forward", count_after: number}} Rules */
/** @typedef {{name: string, kind: "person" | "computer" | "remote"}} Player */
/** @typedef {{winner: Side | null, reason: string}} Result */

/**
 * @typedef {object} Game
 * @property {string} id
 * @property {number} rev
 * @property {"waiting" | "playing" | "over"} status
 * @property {Rules} rules
 * @property {Record<Side, Player | null>} players
 * @property {string} position
 * @property {Side} turn
 * @property {number} ply
 * @property {string[]} moves
 * @property {string[]} legal
 * @property {Record<string, Route>} routes
 * @property {Route | null} last_route
 * @property {Record<Side, number>} pieces
 * @property {Side | null} count_offer
 * @property {Result | null} result
 * @property {number} started
 * @property {number | null} ended
 * @property {boolean} abortable
 * @property {boolean} paused
 * @property {string | null} unrated_reason
 * @property {string | null} contest
 * @property {Side | null} rematch_offer
 * @property {string | null} rematch
 * @property {Side | null} clock_running
 * @property {{left_ms: number, reason: "abandoned" | "no-show" | "aborted"} | null} deadline
 * @property {{white_ms: number, black_ms: number, increment_ms: number} | null} clock
 */

/**
 * @typedef {object} ProblemBody
 * @property {string} [message]
 * @property {string} [detail]
 * @property {string} [code]
 * @property {Game} [game]
 * @property {string} [blocker]
 * @property {Route} [route]
 */

/** @typedef {{position: string, move: string | null, route: Route | null}} Frame */
/** @typedef {{game: Game, side: Side, token: string} & OtherSeat} Seat */
/** @typedef {{invite?: string, opponent_token?: string}} OtherSeat */
/** @typedef {{url: string, access: string, may_play: boolean, watch_key: string | null}} About */

/** @typedef {{name: string, games: number, wins: number, draws: number, losses: number}} Tally */
/** @typedef {{rating: number, rating_deviation: number}} Rating */
/** @typedef {Tally & Rating & {piece_difference: number}} Standing */
/** @typedef {Rating & {games: number}} RatingPoint */
/** @typedef {{player: Standing, ratings: RatingPoint[], opponents: Tally[]}} Career */
/** @typedef {{size: string, steps: string}} Filter An empty string lets every game through */

/**
 * @typedef {object} Diagram
 * @property {string} position
 * @property {string | null} move
 * @property {string | null} refusal
 * @property {Route | null} route
 * @property {string | null} blocker
 * @property {string | null} piece
 * @property {string[]} targets
 * @property {string} description
 */

/** @typedef {{kind: string, text: string, diagram?: Diagram}} Block */
/** @typedef {{id: string, title: string, blocks: Block[]}} Section */

/** @typedef {"good" | "inaccuracy" | "mistake" | "blunder"} Grade */

/**
 * @typedef {object} Explanation
 * @property {string} kind
 * @property {string} title
 * @property {string} text
 * @property {string} [advice]
 * @property {Frame[]} positions
 * @property {{plies: number, points: string[], routes: {move: string, points: Route}[]}} sketch
 */

/**
 * @typedef {object} MoveReview
 * @property {Side} side
 * @property {Grade} grade
 * @property {string} best
 * @property {number} chance
 * @property {number} best_chance
 * @property {Explanation | null} reason
 */

/**
 * @typedef {object} GameReview A game's review
 * @property {MoveReview[]} moves
 * @property {string} story
 * @property {Side} subject
 * @property {number} first_chance
 * @property {Record<Side, number[]>} key_moments
 * @property {Record<Side, number>} accuracy
 * @property {Record<Side, Explanation & {index: number} | null>} best_move
 */

/**
 * @typedef {object} ContestSummary
 * @property {string} id
 * @property {string} name
 * @property {"open" | "playing" | "over"} status
 * @property {boolean} stopped
 * @property {boolean} stopping
 * @property {boolean} paused
 * @property {boolean} mid_round
 * @property {number | null} called_off
 * @property {"round-robin" | "swiss"} format
 * @property {number | null} round
 * @property {number | null} rounds
 * @property {number} games_per_pair
 * @property {Rules} rules
 * @property {{initial_ms: number, increment_ms: number}} clock
 * @property {number} start_within_ms
 * @property {number} entrants
 * @property {number} max_entrants
 * @property {{finished: number, playing: number, remaining: number}} progress
 * @property {string[]} winners
 */

/**
 * @typedef {"pending" | "played" | "won-unplayed" | "lost-unplayed" | "bye" | "void" | "late" |
 *   "absent" | "withdrawn" | "called-off"} Outcome
 */

/**
 * @typedef {object} Placing
 * @property {number} rank
 * @property {string} name
 * @property {number | null} level
 * @property {number} points
 * @property {number} wins
 * @property {number} draws
 * @property {number} losses
 * @property {number} remaining
 * @property {number | null} head_to_head
 * @property {number | null} buchholz
 * @property {number} sonneborn_berger
 * @property {number} piece_difference
 * @property {"playing" | "waiting" | "away" | "absent" | "withdrawn"} state
 * @property {boolean} connected
 * @property {string | null} game
 * @property {Outcome[] | null} outcomes
 * @property {number | null} wait_left_ms
 */

/**
 * @typedef {object} Pairing
 * @property {string} id
 * @property {number} round
 * @property {string} white
 * @property {string} black
 * @property {Result | null} result
 * @property {Side | "draw" | "void" | "replay" | null} ruling
 * @property {string | null} note
 * @property {Record<Side, number> | null} points
 * @property {Record<Side, number> | null} pieces
 * @property {Result} [played]
 * @property {"pending" | "played" | "missed"} [replay]
 * @property {string} [replay_of]
 * @property {boolean} [cancelled]
 */

/** @typedef {ContestSummary & {table: Placing[], games: Pairing[]}} Contest */

/**
 * @typedef {object} Identity
 * @property {"spectator" | "entry" | "entrant" | "organiser"} role
 * @property {string | null} name
 * @property {string | null} entry_token
 * @property {string | null} entry_link
 * @property {boolean} may_recover
 */

/**
 * @typedef {object} Remark
 * @property {number} ply
 * @property {Side} side
 * @property {"comment" | "refused" | "reason"} kind
 * @property {string} text
 * @property {string} [message] Why a move was refused
 */

/**
 * @typedef {object} Replay
 * @property {Frame[]} positions
 * @property {{spent_ms: number | null, left_ms: number | null}[]} times
 * @property {{initial_ms: number} | null} time_control
 * @property {Remark[]} remarks
 */
