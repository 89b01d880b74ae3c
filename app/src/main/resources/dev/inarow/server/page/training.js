import { listen } from './api.js';
import { Curve } from './charts.js';
import { JobState, Select, Switch } from './controls.js';
import { GamePicker, TITLES } from './games.js';
import { useJob } from './hooks.js';
import { html, useState } from './preact.js';
import { LEARNED } from './use-game.js';
import { percent } from './words.js';

/** @import {CurvePoint, OpenBoard} from './types.js' */
/** @typedef {{game: string, curve: (CurvePoint & {coverage: number | null})[], model?: string}} Run */

const ALGORITHMS = {
  q: 'Q-learning',
  sarsa: 'SARSA',
  td: 'TD(λ)',
  mc: 'Monte Carlo',
  policy: 'Policy gradient',
  ntuple: 'N-tuple network',
  zero: 'AlphaZero-style',
};
const TIMES = { 2: '2 seconds', 10: '10 seconds', 30: '30 seconds', 60: '1 minute' };
const SIMULATIONS = 400;

/** @param {{openBoard: OpenBoard}} props */
export function TrainingTab({ openBoard }) {
  const [plan, setPlan] = useState({ game: 'connect4', algo: 'ntuple', time: '10' });
  const [searches, setSearches] = useState(false);
  /** @type {ReturnType<typeof useJob<Run>>} */
  const job = useJob();
  const run = job.result;

  function train() {
    job.start(async (signal, show) => {
      /** @type {Run} */
      let soFar = { game: plan.game, curve: [] };
      await listen('train', { ...plan, memory: '128m', seed: Math.floor(Math.random() * 1e9) }, signal, (object) => {
        soFar = object.model ? { ...soFar, model: object.model } : { ...soFar, curve: [...soFar.curve, object] };
        show(soFar);
      });
      return soFar;
    });
  }

  /** @param {'x' | 'o'} side */
  const playAs = (side) =>
    run &&
    openBoard({
      game: run.game,
      seats: {
        x: 'human',
        o: 'human',
        [side === 'x' ? 'o' : 'x']: `${LEARNED}${run.model},${searches ? SIMULATIONS : 0}`,
      },
    });

  /** @param {'mistakeRate' | 'scoreAgainstRandom'} measure */
  const pointsOf = (measure) =>
    (run?.curve ?? []).filter((point) => point[measure] !== null).map((point) => [point.games, point[measure]]);
  const coverage = run?.curve.at(-1)?.coverage ?? 1;

  return html`<div class="lab">
    <h2>Watch it learn</h2>
    <p class="lead">It starts from nothing and plays only itself. The solver grades it as it goes, but never teaches it. The grades are estimates.</p>
    <div class="card row wrap">
      <${GamePicker} game=${plan.game} onPick=${(/** @type {string} */ game) => setPlan({ ...plan, game })} />
      <${Select} label="Algorithm" name="algo" value=${plan.algo} options=${ALGORITHMS} onPick=${(/** @type {string} */ algo) => setPlan({ ...plan, algo })} />
      <${Select} label="For" name="time" value=${plan.time} options=${TIMES} onPick=${(/** @type {string} */ time) => setPlan({ ...plan, time })} />
      <button type="button" class="primary" onClick=${job.busy ? job.stop : train}>${job.busy ? 'Stop' : 'Train'}</button>
    </div>
    <${JobState} job=${job} waiting="Learning" />
    <div class="pair"><${Curve} title="Mistakes" points=${pointsOf('mistakeRate')} /><${Curve} title="Score against random moves" points=${pointsOf('scoreAgainstRandom')} /></div>
    ${coverage < 1 && html`<p class="notice">Its table is full, and holds ${percent(coverage)} of the positions that it meets. A game this large needs the n-tuple network.</p>`}
    ${
      run?.model &&
      html`<div class="card row wrap"><p class="grow" role="status"><b>It has learned ${TITLES[run.game] ?? run.game}.</b> Can you beat it?</p>
      <${Switch} label="Let it look ahead" on=${searches} onSwitch=${setSearches} />
      <button type="button" class="primary" onClick=${() => playAs('x')}>Play as X</button><button type="button" onClick=${() => playAs('o')}>Play as O</button></div>`
    }
  </div>`;
}
