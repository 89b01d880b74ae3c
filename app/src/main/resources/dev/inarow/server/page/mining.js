import { ask, askForFile } from './api.js';
import { Bars } from './charts.js';
import { inputOf, JobState, Select } from './controls.js';
import { base64Of, save } from './files.js';
import { useDrop, useJob } from './hooks.js';
import { html, useState } from './preact.js';
import { number, percent } from './words.js';

/**
 * @typedef {{rows: number, classes: Record<string, number>, accuracy: number | null, accuracyInterval: number[] | null,
 *   trainAccuracy: number | null, baseline: number | null,
 *   confusion: Record<string, Record<string, number>>, gain: Record<string, number>, warnings: string[],
 *   rules?: {if: string[], then: string, rows: number, wrong: number}[]}} Findings
 */
/** @typedef {{name: string, file: Blob}} Table */

const LEARNERS = {
  tree: 'Decision tree (C4.5)',
  cart: 'Binary tree (CART)',
  forest: 'Random forest',
  esx: 'Resemblance (ESX)',
};
const MAX_BYTES = 750_000;
const ROWS_SHOWN = 10;

/** @type {[string, Record<string, unknown>][]} */
const SAMPLES = [
  ['Final boards of tic-tac-toe', { game: 'tictactoe', final: true, label: 'xwins' }],
  ['Values in tic-tac-toe', { game: 'tictactoe', distinct: true }],
  ['Values in Connect Four after 6 moves', { game: 'connect4', ply: 6, distinct: true, sample: 690 }],
];

/** @param {{confusion: Findings['confusion']}} props */
function Confusion({ confusion }) {
  const classes = Object.keys(confusion);
  /** @param {string} actual @param {string} guess */
  const share = (actual, guess) =>
    confusion[actual][guess] /
    Math.max(
      1,
      Object.values(confusion[actual]).reduce((a, b) => a + b),
    );
  return html`<table class="confusion"><caption>What it took each class for</caption>
    <thead><tr><td class="faint">is ↓ taken for →</td>${classes.map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
    <tbody>${classes.map(
      (actual) => html`<tr><th scope="row">${actual}</th>
      ${classes.map((guess) => html`<td style=${{ '--share': percent(0.5 * share(actual, guess)) }}>${number(confusion[actual][guess])}</td>`)}</tr>`,
    )}</tbody></table>`;
}

/** @param {{findings: Findings}} props */
function Results({ findings }) {
  const { accuracy, accuracyInterval, trainAccuracy, baseline } = findings;
  const warnings = findings.warnings.map((warning) => html`<p class="notice">${warning}</p>`);
  // Mining ran out of time before any test, which a warning says.
  if (accuracy === null || accuracyInterval === null || trainAccuracy === null || baseline === null) return warnings;
  const [low, high] = accuracyInterval;
  const figures = [
    [`~${percent(accuracy, 1)}`, `right on unseen rows (${percent(low, 1)} to ${percent(high, 1)})`],
    [percent(trainAccuracy, 1), `on the ${number(findings.rows)} rows that it learned`],
    [percent(baseline, 1), 'by always guessing the commonest'],
  ];
  const rules = findings.rules?.toSorted((a, b) => b.rows - a.rows).slice(0, ROWS_SHOWN);
  const gains = Object.entries(findings.gain)
    .toSorted((a, b) => b[1] - a[1])
    .slice(0, ROWS_SHOWN);
  return html`${warnings}
    <dl class="card figures" role="status">${figures.map(([figure, name]) => html`<div><dt>${name}</dt><dd>${figure}</dd></div>`)}</dl>
    <div class="pair">
      <div class="card stack scroll">
        <${Bars} caption="Classes" heading=${['Class', 'Rows']} rows=${Object.entries(findings.classes).map(([name, rows]) => [name, rows, number(rows)])} />
        <${Confusion} confusion=${findings.confusion} />
      </div>
      <div class="card"><${Bars} caption="The columns that tell most" heading=${['Column', 'Bits']} rows=${gains.map(([name, bits]) => [name, bits, bits.toFixed(3)])} /></div>
    </div>
    ${
      rules &&
      html`<div class="card scroll"><table class="rules"><caption>The rules that cover most, of ${number(findings.rules?.length ?? 0)}</caption>
      <thead><tr>${['If', 'Then', 'Rows', 'Wrong'].map((name) => html`<th scope="col">${name}</th>`)}</tr></thead>
      <tbody>${rules.map((rule) => html`<tr><td>${rule.if.join(' and ') || 'always'}</td><td>${rule.then}</td><td>${number(Math.round(rule.rows))}</td><td>${number(Math.round(rule.wrong))}</td></tr>`)}</tbody></table></div>`
    }`;
}

/** @param {{active: boolean}} props */
export function MiningTab({ active }) {
  const [learner, setLearner] = useState('tree');
  const [table, setTable] = useState(/** @type {Table | null} */ (null));
  /** @type {ReturnType<typeof useJob<Findings>>} */
  const job = useJob();

  /** @param {(signal: AbortSignal) => Promise<Table>} source @param {string} by */
  function mine(source, by) {
    job.start(async (signal) => {
      const next = await source(signal);
      if (next.file.size > MAX_BYTES)
        throw new Error(`${next.name} is larger than the 750 kB that the page can send. Use inarow mine for it.`);
      setTable(next);
      return ask('mine', { table: await base64Of(next.file), base64: true, learner: by }, signal);
    });
  }

  /** @param {File | undefined} file */
  const mineFile = (file) => file && mine(async () => ({ name: file.name, file }), learner);
  useDrop(active, mineFile);

  /** @param {string} next */
  function changeLearner(next) {
    setLearner(next);
    if (table) mine(async () => table, next);
  }

  return html`<div class="lab">
    <h2>Find the rules in a table</h2>
    <p class="lead">A learner tries to tell the last column from the others, and is tested on rows that it has not seen.</p>
    <div class="pair">
      <label class="card drop"><b>Drop a table here, or choose one</b><span class="faint">CSV, TSV, ARFF or Excel</span>
        <input type="file" onChange=${(/** @type {Event} */ event) => mineFile(inputOf(event).files?.[0])} /></label>
      <div class="card stack"><b>Or generate one</b><div class="row wrap chips">
        ${SAMPLES.map(([name, fields]) => html`<button type="button" onClick=${() => mine(async (signal) => ({ name, file: await askForFile('dataset', { ...fields, time: 30 }, signal) }), learner)}>${name}</button>`)}
      </div></div>
    </div>
    <div class="row wrap">
      <h3 class="grow">${table?.name ?? 'No table yet'}</h3>
      ${table && !(table.file instanceof File) && html`<button type="button" onClick=${() => save(table.file, 'positions.csv')}>Save the table</button>`}
      <${Select} label="Learner" name="learner" value=${learner} options=${LEARNERS} onPick=${changeLearner} />
    </div>
    <${JobState} job=${job} waiting="Mining" />
    ${job.result && html`<${Results} findings=${job.result} />`}
  </div>`;
}
