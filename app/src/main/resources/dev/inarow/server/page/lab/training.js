import { ask, askForFile, listen, randomSeed } from '../api.js';
import { html, useEffect, useState } from '../preact.js';
import { Curve } from '../ui/charts.js';
import { JobState, Select } from '../ui/controls.js';
import { GamePicker } from '../ui/games.js';
import { useJob } from '../ui/hooks.js';
import { counted, percent } from '../words.js';
import { ModelList } from './model-list.js';
import { keepModel, ownModels } from './models.js';

/** @import {Job} from '../job.js' */
/** @import {CurvePoint, OpenBoard} from '../types.js' */
/** @import {Model} from './models.js' */
/** @typedef {{name: string, curve: CurvePoint[]}} Run */

/** @type {Record<string, string>} */
const ALGORITHMS = {
  q: 'Q-learning',
  sarsa: 'SARSA',
  td: 'TD(λ)',
  mc: 'Monte Carlo',
  policy: 'Policy gradient',
  ntuple: 'N-tuple network',
  zero: 'AlphaZero-style',
  'zero-neural': 'AlphaZero-style, neural network',
};
const TIMES = { 2: '2 seconds', 10: '10 seconds', 30: '30 seconds', 60: '1 minute' };

/** Says what was measured, and no more. @param {CurvePoint} point */
function sentenceOn({ games, scoreAgainstRandom: score, mistakeRate, positions }) {
  const grades = [
    score !== null && `scores about ${percent(score)} against random moves, where chance scores 50%`,
    mistakeRate !== null && `errs in ${percent(mistakeRate, 1)} of ${counted(positions, 'sampled position')}`,
  ].filter(Boolean);
  return `After ${counted(games, 'game')} ${grades.length ? `it ${grades.join(', and ')}` : 'there was no time to grade it'}.`;
}

/** @param {{openBoard: OpenBoard}} props */
export function TrainingTab({ openBoard }) {
  const [plan, setPlan] = useState({ game: 'connect4', algo: 'ntuple', time: '10' });
  const [models, setModels] = useState(/** @type {Model[]} */ ([]));
  const [areStored, setStored] = useState(true);
  /** @type {Job<Run>} */
  const job = useJob();
  const curve = job.result?.curve ?? [];
  useEffect(() => void ownModels().then(setModels), []);

  /** @param {Model} model */
  async function keep(model) {
    setStored(await keepModel(model));
    setModels(await ownModels());
  }

  const train = () =>
    job.start(async (signal, show) => {
      /** @type {Run} */
      const run = { name: `${randomSeed()}-${randomSeed()}`, curve: [] };
      let model = '';
      await listen('train', { ...plan, run: run.name, memory: '64m', seed: randomSeed() }, signal, (object) => {
        if (object.model) model = object.model;
        else run.curve.push(object);
        show(run);
      });
      const file = await askForFile('download', { model }, signal);
      const measured = sentenceOn(run.curve[run.curve.length - 1]);
      await keep({ model, game: plan.game, title: ALGORITHMS[plan.algo], measured, time: Date.now(), file });
      return run;
    });

  /** A run that has begun is asked to end, so that it leaves its model. Before that there is nothing to keep. */
  const stop = () => (job.result ? ask('stop', { run: job.result.name }).catch(job.stop) : job.stop());

  /** @param {'mistakeRate' | 'scoreAgainstRandom'} measure */
  const pointsOf = (measure) =>
    curve.filter((point) => point[measure] !== null).map((point) => [point.games, point[measure]]);
  const coverage = curve.at(-1)?.coverage ?? 1;

  return html`<div class="lab">
    <h2>Watch it learn</h2>
    <p class="lead">It starts from nothing and plays only itself. The solver grades it as it goes, but never teaches it. The grades are estimates.</p>
    <div class="card row wrap">
      <${GamePicker} game=${plan.game} onPick=${(/** @type {string} */ game) => setPlan({ ...plan, game })} />
      <${Select} label="Algorithm" name="algo" value=${plan.algo} options=${ALGORITHMS} onPick=${(/** @type {string} */ algo) => setPlan({ ...plan, algo })} />
      <${Select} label="For" name="time" value=${plan.time} options=${TIMES} onPick=${(/** @type {string} */ time) => setPlan({ ...plan, time })} />
      <button type="button" class="primary" onClick=${job.busy ? stop : train}>${job.busy ? 'Stop' : 'Train'}</button>
    </div>
    <${JobState} job=${job} waiting="Learning. Stop keeps what it has learned so far." />
    <div class="pair"><${Curve} title="Mistakes" points=${pointsOf('mistakeRate')} /><${Curve} title="Score against random moves" points=${pointsOf('scoreAgainstRandom')} /></div>
    ${coverage < 1 && html`<p class="notice">Its table is full, and holds ${percent(coverage)} of the positions that it meets. A game this large needs the n-tuple network.</p>`}
    ${!areStored && html`<p class="notice">This browser will not store the model. Download it to keep it.</p>`}
    <${ModelList} models=${models} keep=${keep} openBoard=${openBoard} />
  </div>`;
}
