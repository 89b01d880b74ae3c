import { ask } from './api.js';
import { Bars } from './charts.js';
import { JobState } from './controls.js';
import { GamePicker } from './games.js';
import { useJob } from './hooks.js';
import { html, useEffect, useState } from './preact.js';
import { number, percent } from './words.js';

/** @typedef {{model: string, x: number | null, o: number | null, draw: number | null, exact: boolean, samples?: number, reason?: string}} Model */
/** @typedef {{positions: number, distinct: number | null, games: Record<string, string>, wholeGame: boolean, byPly: {ply: number, positions: number}[]}} Census */

/** @type {Record<string, [string, string]>} */
const MEANINGS = {
  final: ['Final boards', 'each finished position counts once'],
  games: ['Games', 'each way to play the game counts once'],
  random: ['Random play', 'both sides pick any legal move'],
  perfect: ['Perfect play', 'neither side ever errs'],
};

/** @type {['x' | 'draw' | 'o', string][]} */
const RESULTS = [
  ['x', 'X wins'],
  ['draw', 'drawn'],
  ['o', 'O wins'],
];

/** @param {{model: Model}} props */
function Shares({ model }) {
  const [title, meaning] = MEANINGS[model.model] ?? [model.model, ''];
  const basis = model.exact ? 'exact' : model.samples ? `estimated from ${number(model.samples)}` : 'unknown';
  return html`<div class="shares">
    <p><span><b>${title}</b> <span class="faint">${meaning}</span></span><span class=${`badge even ${model.exact ? 'proven' : 'estimated'}`}>${basis}</span></p>
    ${
      model.x === null
        ? html`<p class="faint">Not found here: ${model.reason}.</p>`
        : html`<div class="split" aria-hidden="true">${RESULTS.map(([result]) => html`<div class=${result} style=${{ width: percent(model[result] ?? 0, 2) }}></div>`)}</div>
        <p>${RESULTS.map(([result, words]) => html`<span><i class=${`dot ${result}`}></i>${words} ${model.exact ? '' : '~'}${percent(model[result] ?? 0, 1)}</span>`)}</p>`
    }
  </div>`;
}

/** @param {{census: Census}} props */
function Counts({ census }) {
  const games = Object.values(census.games).reduce((sum, count) => sum + BigInt(count), 0n);
  const figures = [
    [number(census.positions), 'positions'],
    [census.distinct === null ? '?' : number(census.distinct), 'up to symmetry'],
    [number(games), 'finished games'],
  ];
  return html`<dl class="figures">${figures.map(([figure, name]) => html`<div><dt>${name}</dt><dd>${figure}</dd></div>`)}</dl>
    ${!census.wholeGame && html`<p class="notice">These are exact up to move ${census.byPly.length - 1}. <code>inarow census</code> can go further.</p>`}
    <${Bars} caption="Positions after each move" heading=${['Move', 'Positions']} logarithmic=${!census.wholeGame}
      rows=${census.byPly.map(({ ply, positions }) => [String(ply), positions, number(positions)])} />`;
}

export function OddsTab() {
  const [game, setGame] = useState('tictactoe');
  /** @type {ReturnType<typeof useJob<Model[]>>} */
  const odds = useJob();
  /** @type {ReturnType<typeof useJob<Census>>} */
  const census = useJob();
  useEffect(() => {
    // The server cannot be told to drop these, so a game that is only passed on the way to another is not asked for.
    const pause = new Promise((resolve) => setTimeout(resolve, 400));
    odds.start((signal) => pause.then(() => ask('odds', { game, samples: 50_000, time: 10, memory: '128m' }, signal)));
    census.start((signal) => pause.then(() => ask('census', { game, time: 4, memory: '256m' }, signal)));
  }, [game]);
  return html`<div class="lab">
    <h2>How likely is X to win?</h2>
    <p class="lead">That depends on what "likely" means. Here are four meanings, and the counts behind them.</p>
    <div class="row picker"><${GamePicker} game=${game} onPick=${setGame} /></div>
    <div class="pair">
      <div class="card stack"><h3>Odds</h3><${JobState} job=${odds} waiting="Counting and sampling" />${odds.result?.map((model) => html`<${Shares} model=${model} />`)}</div>
      <div class="card stack"><h3>Census</h3><${JobState} job=${census} waiting="Counting positions" />${census.result && html`<${Counts} census=${census.result} />`}</div>
    </div>
  </div>`;
}
