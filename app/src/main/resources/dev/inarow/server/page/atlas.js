import { ask } from './api.js';
import { JobState } from './controls.js';
import { useJob } from './hooks.js';
import { html, useEffect, useState } from './preact.js';

/** @import {AtlasEntry, OpenBoard} from './types.js' */
/** @typedef {{title: string, columns: number[], rows: number[], specs: (string | null)[][]}} Grid */

/** @type {Record<string, [string, string]>} */
const RESULTS = { x: ['X', 'a win for X'], o: ['O', 'a win for O'], draw: ['=', 'a draw'], open: ['?', 'open'] };

/** @type {Record<string, string>} */
const BASES = {
  proved: 'Proved here, and checked. To see it done:',
  derived: 'Derived from a proof.',
  cited: 'Cited, and not checked here.',
  open: '',
};

/** @param {AtlasEntry} entry */
const resultOf = (entry) => entry.winner ?? 'open';

/** @param {{openBoard: OpenBoard}} props */
export function AtlasTab({ openBoard }) {
  /** @type {ReturnType<typeof useJob<{entries: AtlasEntry[], grids: Grid[]}>>} */
  const job = useJob();
  const [chosen, setChosen] = useState('mnk:7,6,4,gravity');
  useEffect(() => job.start((signal) => ask('atlas', null, signal)), []);
  if (!job.result) return html`<${JobState} job=${job} waiting="Opening the atlas" />`;
  const { grids } = job.result;
  const entries = new Map(job.result.entries.map((entry) => [entry.spec, entry]));
  const charted = new Set(grids.flatMap((grid) => grid.specs.flat()));
  const detail = entries.get(chosen) ?? job.result.entries[0];

  /** @param {string | null} spec @param {string} [label] */
  function tile(spec, label = '') {
    const entry = spec && entries.get(spec);
    return (
      entry &&
      html`<button type="button" class=${`tile ${resultOf(entry)} ${entry.basis}`} data-spec=${spec} aria-pressed=${String(spec === chosen)}
      aria-label=${`${spec}: ${RESULTS[resultOf(entry)][1]}, ${entry.basis}`} title=${spec} onClick=${() => setChosen(entry.spec)}>${label}${RESULTS[resultOf(entry)][0]}</button>`
    );
  }

  return html`<div class="lab">
    <h2>Who wins with perfect play?</h2>
    <p class="lead">Each square is a game. Choose one to see why its value is believed.</p>
    <p class="legend">
      ${Object.entries(RESULTS).map(([result, [sign, words]]) => html`<span><span class=${`tile ${result} ${result === 'open' ? 'open' : 'proved'}`}>${sign}</span> ${words}</span>`)}
      <span><span class="tile x derived">X</span> derived from a proof</span><span><span class="tile x cited">X</span> cited</span>
    </p>
    <div class="atlas">
      <div class="grids">
        ${grids.map(
          (grid) => html`<div class="card scroll"><table class="tiles"><caption>${grid.title}</caption>
          <thead><tr><td></td>${grid.columns.map((column) => html`<th scope="col">${column}</th>`)}</tr></thead>
          <tbody>${grid.rows.map((row, index) => html`<tr><th scope="row">${row}</th>${grid.specs[index].map((spec) => html`<td>${tile(spec)}</td>`)}</tr>`)}</tbody>
        </table></div>`,
        )}
        <div class="card"><h3>Other games</h3><div class="row wrap others">${[...entries.keys()].filter((spec) => !charted.has(spec)).map((spec) => tile(spec, `${spec}\u2002`))}</div></div>
      </div>
      <div class="card stack detail" role="status">
        <h3><code>${detail.spec}</code> is ${RESULTS[resultOf(detail)][1]}</h3>
        <p>${BASES[detail.basis]} ${detail.basis === 'proved' ? html`<code class="block">${detail.why}</code>` : detail.why}</p>
        <button type="button" class="primary" onClick=${() => openBoard({ game: detail.spec })}>Open on the board</button>
      </div>
    </div>
  </div>`;
}
