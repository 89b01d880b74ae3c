/**
 * The API's objects, as far as the page reads them.
 *
 * @typedef {'x' | 'o'} Side
 * @typedef {'win' | 'draw' | 'loss' | 'unknown'} Value
 * @typedef {{basis: 'proven' | 'estimated' | null, value: Value, estimate: number | null, pliesAtMost?: number | null}} Outlook
 * @typedef {Outlook & {move: string}} MoveValue
 * @typedef {Outlook & {evaluations: MoveValue[], nodes: number, complete: boolean}} Analysis
 * @typedef {{ply: number, side: Side, move: string, better: string | null, proven: boolean, before: Outlook, after: Outlook}} Verdict
 * @typedef {{spec: string, value: Value, winner: string | null, basis: string, why: string}} AtlasEntry
 * @typedef {{games: number, mistakeRate: number | null, scoreAgainstRandom: number | null}} CurvePoint
 *
 * @typedef {object} View
 * @property {string} game its name, or else its spec
 * @property {string} spec
 * @property {number[]} shape
 * @property {string[]} cells
 * @property {string[]} boards
 * @property {string[]} moves
 * @property {Side[]} movers
 * @property {Side | 'draw' | 'pending'} status
 * @property {Side | null} toMove
 * @property {string[]} legal
 * @property {string[][]} winningLines
 * @property {boolean} dead
 * @property {Record<string, Side>} wonBoards
 * @property {Record<Side, string[]>} threats
 *
 * What the board is asked to show.
 * @typedef {{game: string, moves?: string, record?: string, seats?: Record<Side, string>}} Opening
 * @typedef {(opening: Opening) => void} OpenBoard
 */
export {};
