import { ask } from './api.js';
import { inputOf, JobState, onSubmit, Switch } from './controls.js';
import { GamePicker } from './games.js';
import { useJob } from './hooks.js';
import { html, useRef, useState } from './preact.js';
import { number } from './words.js';

/** @import {OpenBoard} from './types.js' */
/** @typedef {{variable: string, value: string | null, chosen: boolean, cut: boolean, then: Reason[]}} Reason */
/** @typedef {{game: string, formula: string, moves: string, count: boolean}} Question */
/**
 * @typedef {{game: string, formula: string, holds: boolean | null, witness?: Record<string, string | null>, counterexample?: Record<string, string | null>,
 *   reached?: string[], strategy?: Reason[], count?: number | null, positions?: number | null, complete: boolean}} Answer
 */

const WINS_IN_THREE = 'CrossesToMove(P) ∧ ∃M1 ∀M2 ∃M3 CrossesWins(ResultingPosition(P, M1, M2, M3))';

/** The lesson's statements about tic-tac-toe. @type {[string, string, string?, boolean?][]} */
const EXAMPLES = [
  ['X has a winning move', 'CrossesToMove(P) ∧ ∃M CrossesWins(ResultingPosition(P, M))', '.xo/xxo/o..'],
  ['O has a winning move', 'NoughtsToMove(P) ∧ ∃M NoughtsWins(ResultingPosition(P, M))', '.xo/xxo/o..'],
  ["X's move never wins for O", '∀P ∀M (CrossesToMove(P) ∧ NoughtsWins(ResultingPosition(P, M)) → NoughtsWins(P))'],
  ['X wins within three', WINS_IN_THREE, 'b2 b1 a1 c3'],
  ['How often is that so?', WINS_IN_THREE, '', true],
  [
    'X can force a win',
    '∃M1 ∀M2 ∃M3 ∀M4 ∃M5 ∀M6 ∃M7 ∀M8 ∃M9\nCrossesWins(ResultingPosition(P0, M1, M2, M3, M4, M5, M6, M7, M8, M9))',
  ],
  ['Every full board is a draw', '∀P (Ply(P) = 9 → Draw(P))'],
];

/** @param {(typeof EXAMPLES)[0]} example @returns {Question} */
const questionOf = ([, formula, moves = '', count = false]) => ({ game: 'tictactoe', formula, moves, count });

/** @param {string | null} value */
const valueText = (value) => (value === null ? 'no move' : value || 'the start');

/** A branch is drawn only once it is opened, as a strategy may have thousands. @param {{reason: Reason, open: boolean}} props @returns {unknown} */
function Branch({ reason, open }) {
  const [shown, setShown] = useState(open);
  const parts = [reason];
  while (parts[parts.length - 1].then.length === 1 && parts[parts.length - 1].then[0].chosen)
    parts.push(parts[parts.length - 1].then[0]);
  const text = parts
    .map((part, index) => `${part.chosen ? (index ? 'then ' : '') : 'if '}${part.variable} = ${valueText(part.value)}`)
    .join(' ');
  const { then, cut } = parts[parts.length - 1];
  if (!then.length) return html`<div class="leaf">${text}${cut && ' …'}</div>`;
  return html`<details open=${shown} ontoggle=${(/** @type {Event} */ event) => setShown(/** @type {HTMLDetailsElement} */ (event.currentTarget).open)}>
    <summary>${text}</summary>${shown && then.map((next) => html`<${Branch} reason=${next} open=${false} />`)}</details>`;
}

/** @param {{answer: Answer, openBoard: OpenBoard}} props */
function Outcome({ answer, openBoard }) {
  const chosen = Object.entries(answer.witness ?? answer.counterexample ?? {});
  const counted =
    typeof answer.count === 'number' &&
    `It holds in ${number(answer.count)} of the ${number(answer.positions ?? 0)} reachable positions.`;
  const verdict = !answer.complete
    ? 'Unknown: the time or the memory ran out.'
    : counted || (answer.holds ? 'True.' : 'False.');
  return html`<div class="card stack answer">
    <p class="faint">Read as <span class="formula">${answer.formula}</span></p>
    <p role="status" class="verdict">${verdict}</p>
    ${
      chosen.length > 0 &&
      html`<div class="row wrap"><p class="grow">${answer.witness ? 'Witness' : 'Counterexample'}: <code>${chosen.map(([name, value]) => `${name} = ${valueText(value)}`).join(', ')}</code></p>
      <button type="button" onClick=${() => openBoard({ game: answer.game, moves: answer.reached?.join(' ') })}>Open on the board</button></div>`
    }
    ${answer.strategy && html`<div class="strategy"><h3>The strategy</h3>${answer.strategy.map((reason) => html`<${Branch} reason=${reason} open=${answer.strategy?.length === 1} />`)}</div>`}
  </div>`;
}

/** @param {{openBoard: OpenBoard}} props */
export function LogicTab({ openBoard }) {
  const [question, setQuestion] = useState(questionOf(EXAMPLES[0]));
  const editor = useRef(/** @type {HTMLTextAreaElement | null} */ (null));
  /** @type {ReturnType<typeof useJob<Answer>>} */
  const job = useJob();

  /** Selects the letter that an error points at. @param {Error} error @returns {never} */
  function pointAt(error) {
    const [, line, column] = /line (\d+), column (\d+)/.exec(error.message) ?? [];
    if (line && editor.current) {
      const at = editor.current.value
        .split('\n', Number(line) - 1)
        .reduce((sum, text) => sum + text.length + 1, Number(column) - 1);
      editor.current.focus();
      editor.current.setSelectionRange(at, at + 1);
    }
    throw error;
  }

  /** @param {Question} asked */
  function answer(asked) {
    setQuestion(asked);
    job.start(async (signal) => ({
      ...(await ask('ask', { ...asked, time: 20, memory: '256m' }, signal).catch(pointAt)),
      game: asked.game,
    }));
  }

  /** @param {string} symbol */
  function insert(symbol) {
    editor.current?.setRangeText(symbol, editor.current.selectionStart, editor.current.selectionEnd, 'end');
    editor.current?.focus();
    setQuestion({ ...question, formula: editor.current?.value ?? '' });
  }

  /** @param {'formula' | 'moves'} field */
  const edit = (field) => (/** @type {Event} */ event) => setQuestion({ ...question, [field]: inputOf(event).value });

  return html`<div class="lab narrow">
    <h2>Ask in the language of logic</h2>
    <p class="lead">P is a position and M a move. Write symbols, words such as <code>exists</code> and <code>and</code>, or LaTeX.</p>
    <div class="row wrap chips" role="group" aria-label="Examples">${EXAMPLES.map((example) => html`<button type="button" onClick=${() => answer(questionOf(example))}>${example[0]}</button>`)}</div>
    <div class="card stack">
      <div class="row wrap"><${GamePicker} game=${question.game} onPick=${(/** @type {string} */ game) => setQuestion({ ...question, game, moves: '' })} />
        <label class="field grow"><span>P, as moves or a board</span><input name="moves" placeholder="the start" spellcheck=${false} value=${question.moves} onInput=${edit('moves')} /></label></div>
      <form class="stack" onSubmit=${onSubmit(() => answer(question))}>
        <label class="field"><span>Statement</span>
          <textarea ref=${editor} name="formula" rows="3" spellcheck=${false} aria-invalid=${String(Boolean(job.error))} value=${question.formula} onInput=${edit('formula')}></textarea></label>
        <${JobState} job=${job} waiting="Working it out" />
        <div class="row wrap">
          <div class="row grow symbols">${[...'∃∀¬∧∨→↔'].map((symbol) => html`<button type="button" onClick=${() => insert(symbol)}>${symbol}</button>`)}</div>
          <${Switch} label="Count where it holds" on=${question.count} onSwitch=${(/** @type {boolean} */ count) => setQuestion({ ...question, count })} />
          <button class="primary">Ask</button>
        </div>
      </form>
      <details><summary>The vocabulary</summary><p class="formula">CrossesWins(P), NoughtsWins(P), Draw(P), Over(P), Dead(P), CrossesToMove(P), NoughtsToMove(P), Legal(P, M),
        CrossesCanForceWin(P), NoughtsCanForceWin(P), ResultingPosition(P, M1, M2), Content(P, b2) = X, Ply(P) = 4. P0 is the start.</p></details>
    </div>
    ${job.result && html`<${Outcome} answer=${job.result} openBoard=${openBoard} />`}
  </div>`;
}
