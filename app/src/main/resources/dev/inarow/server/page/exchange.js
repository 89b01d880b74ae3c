import { ask, askForFile } from './api.js';
import { Dialog, inputOf, JobState, onSubmit } from './controls.js';
import { pictureOf, save, textOf } from './files.js';
import { useJob } from './hooks.js';
import { html } from './preact.js';

/** @import {Opening, View} from './types.js' */

/** Takes a record, a link to this page, or moves or a board of the game in hand. @param {string} text @param {string} game @returns {Opening} */
export function openingOf(text, game) {
  if (/\(\s*;|piskvor|<game[\s>]|^\D.*\s+\D.*\s+\d+,\d+,\d+\s/i.test(text)) return { game, record: text };
  const link = new URLSearchParams(/\?(game=[^#\s]*)/.exec(text)?.[1]);
  return { game: link.get('game') ?? game, moves: link.has('game') ? (link.get('moves') ?? '') : text.trim() };
}

/** @param {{view: View, onView: (view: View) => void, onClose: () => void}} props */
export function ImportDialog({ view, onView, onClose }) {
  const job = useJob();
  /** @param {Promise<string> | string} text */
  const load = (text) =>
    job.start(async (signal) => onView(await ask('board', openingOf(await text, view.spec), signal)));
  return html`<${Dialog} title="Import" onClose=${onClose}>
    <form class="stack" onSubmit=${onSubmit((fields) => load(fields.text))}>
      <label class="field"><span>Moves, a board, a link, or an SGF or .psq record</span>
        <textarea name="text" rows="5" required spellcheck=${false} placeholder=${'h8 i9 h9\n4453\n.xo/xxo/o..'}></textarea></label>
      <label class="field"><span>Or a file</span>
        <input type="file" onChange=${(/** @type {Event} */ event) => load(textOf(inputOf(event).files?.[0] ?? new Blob()))} /></label>
      <p class="faint">You can also paste or drop these straight onto the board.</p>
      <${JobState} job=${job} />
      <button class="primary">Open</button>
    </form><//>`;
}

/** @param {{view: View, wholeLine: string[], onClose: () => void}} props */
export function ExportDialog({ view, wholeLine, onClose }) {
  const job = useJob();
  const game = view.spec;
  /** @type {[string, string, (signal: AbortSignal) => Promise<Blob>][]} */
  const kinds = [
    ['The game as SGF', 'game.sgf', (signal) => askForFile('record', { game, moves: wholeLine }, signal)],
    [
      'The game as .psq',
      'game.psq',
      (signal) => askForFile('record', { game, moves: wholeLine, format: 'psq' }, signal),
    ],
    [
      'A picture of the board',
      'board.png',
      () => pictureOf(/** @type {SVGSVGElement} */ (document.querySelector('svg.board'))),
    ],
    [
      "A proof of this position's value",
      'game.proof',
      (signal) => askForFile('proof', { game, moves: view.moves, time: 30, memory: '128m' }, signal),
    ],
  ];
  return html`<${Dialog} title="Export" onClose=${onClose}><div class="stack">
    <label class="field"><span>A link to this position</span><input readonly value=${location.href} onFocus=${(/** @type {Event} */ event) => inputOf(event).select()} /></label>
    ${kinds.map(([label, name, make]) => html`<button type="button" disabled=${job.busy} onClick=${() => job.start(async (signal) => save(await make(signal), name))}>${label}</button>`)}
    <p class="faint">Check a proof with <code>inarow verify game.proof</code>.</p>
    <${JobState} job=${job} waiting="Working. A proof can take up to 30 seconds." />
  </div><//>`;
}
