import { Board, Stone } from './board.js';
import { JobState, Select, Switch } from './controls.js';
import { ExportDialog, ImportDialog, openingOf } from './exchange.js';
import { textOf } from './files.js';
import { GamePicker } from './games.js';
import { useDrop, usePreference, useWindowEvent } from './hooks.js';
import { lookOf } from './layout.js';
import { MoveList } from './move-list.js';
import { html, useEffect, useState } from './preact.js';
import { LEARNED, useGame } from './use-game.js';
import { ValueChart } from './value-chart.js';
import { longValue, number, sideName, standing, toneOf } from './words.js';

/** @import {Step} from './tree.js' */
/** @import {Analysis, Opening, Side, View} from './types.js' */

const LEVELS = Array.from({ length: 9 }, (_, index) => [`engine,level=${index + 1}`, `Engine, level ${index + 1}`]);
const PLAYERS = {
  human: 'A person',
  ...Object.fromEntries(LEVELS),
  engine: 'Engine, full strength',
  perfect: 'Perfect play',
  mcts: 'Monte Carlo',
  random: 'Random moves',
};
const BEST_MOVES_LISTED = 4;

/** @type {[string, string, string, (step: Step) => Step | null][]} */
const MOTIONS = [
  ['Home', 'To the start', 'M4 3v10M13 3L6 8l7 5z', (step) => step.path()[0]],
  ['ArrowLeft', 'Back', 'M11 3L4 8l7 5z', (step) => step.parent],
  ['ArrowRight', 'Forward', 'M5 3l7 5l-7 5z', (step) => step.children[0]],
  ['End', 'To the end', 'M12 3v10M3 3l7 5l-7 5z', (step) => step.end()],
];

/** @param {Event} event */
const isTyping = (event) =>
  event.target instanceof Element &&
  event.target.closest('input:not([type=checkbox]), textarea, select, dialog') !== null;

/** @param {{view: View, thinking: boolean}} props */
function Standing({ view, thinking }) {
  const side = view.toMove ?? (view.status === 'x' || view.status === 'o' ? view.status : null);
  const last = view.moves.length ? `${sideName(view.movers[view.moves.length - 1])} played ${view.moves.at(-1)}. ` : '';
  return html`<div class="standing" role="status">
    ${side && html`<svg class=${`token ${lookOf(view)}`} viewBox="-.5 -.5 1 1" aria-hidden="true"><${Stone} side=${side} look=${lookOf(view)} /></svg>`}
    <span class="silent">${last}</span><strong>${standing(view)}</strong>
    ${thinking && html`<span class="waiting">thinking</span>`}
    ${view.dead && html`<p class="notice">This game is dead: nobody can win it any more.</p>`}
  </div>`;
}

/** @param {{view: View, analysis: {busy: boolean, result?: Analysis, error?: string}, onPlay: (move: string) => void}} props */
function BestMoves({ view, analysis, onPlay }) {
  const best = analysis.result?.evaluations.slice(0, BEST_MOVES_LISTED) ?? [];
  return html`<div class="best-moves">
    <p class="faint">Best moves for ${sideName(view.toMove ?? 'x')}
      <span class=${analysis.busy ? 'waiting' : ''}>${analysis.result?.nodes ? `${number(analysis.result.nodes)} positions` : analysis.busy && 'searching'}</span></p>
    ${best.map(
      (value) => html`<button type="button" onClick=${() => onPlay(value.move)}>
      <b>${value.move}</b><span class=${`badge ${toneOf(value)}`}>${longValue(value)}</span><small>${value.basis}</small></button>`,
    )}
    ${analysis.error && html`<p role="alert" class="error">${analysis.error}</p>`}
  </div>`;
}

/** @param {{step: Step}} props */
function Remark({ step }) {
  const { verdict } = step;
  const reviewed =
    step.end().ply > 0 &&
    step
      .end()
      .path()
      .every((each) => each.verdict || !each.parent);
  if (verdict?.better) {
    return html`<p class="notice">${verdict.move} ${verdict.proven ? 'threw the result away' : 'looks like a mistake'}: from ${longValue(verdict.before)} to ${longValue(verdict.after)}. Better was ${verdict.better}.</p>`;
  }
  const count = step
    .end()
    .path()
    .filter((each) => each.verdict?.better).length;
  return (
    reviewed &&
    html`<p class="faint">${count ? `${count} ${count > 1 ? 'mistakes are' : 'mistake is'} marked ◆. Go there to see what was better.` : 'The review found no mistake.'}</p>`
  );
}

/** @param {{active: boolean, opening: Opening}} props */
export function BoardTab({ active, opening }) {
  const [hints, setHints] = usePreference('hints', true);
  const [threats, setThreats] = usePreference('threats', true);
  const [dialog, setDialog] = useState('');
  const game = useGame(opening, active, hints);
  const { shown, wanted, seats } = game;
  const people = { x: 'human', o: 'human' };

  /** @param {string} text */
  const load = (text) => shown && text.trim() && game.open({ ...openingOf(text, shown.view.spec), seats: people });
  useDrop(active, async (file) => load(await textOf(file)), load);
  useWindowEvent('paste', active, (event) => isTyping(event) || load(event.clipboardData?.getData('text') ?? ''));
  useWindowEvent('keydown', active, (event) => {
    if (!wanted || isTyping(event) || event.altKey || event.ctrlKey || event.metaKey) return;
    const sideways = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const step = sideways ? wanted.sibling(sideways) : MOTIONS.find(([key]) => key === event.key)?.[3](wanted);
    if (step && step !== wanted) {
      event.preventDefault();
      game.go(step);
    }
  });
  useEffect(() => {
    if (shown && !shown.view.toMove && !shown.step.verdict) game.startReview();
  }, [shown]);

  if (!shown || !wanted) return html`<${JobState} job=${game.loading} waiting="Setting up the board" />`;
  const { view, step } = shown;

  /** A model knows only the game that it learned. @param {string} name */
  const changeGame = (name) =>
    game.open({
      game: name,
      seats: { x: seats.x.startsWith(LEARNED) ? 'human' : seats.x, o: seats.o.startsWith(LEARNED) ? 'human' : seats.o },
    });

  /** @param {Side} side */
  const seat = (
    side,
  ) => html`<${Select} label=${`${sideName(side)}${side === 'x' ? ', who starts' : ''}`} name=${side} value=${seats[side]}
    options=${seats[side] in PLAYERS ? PLAYERS : { ...PLAYERS, [seats[side]]: 'Your model' }} onPick=${(/** @type {string} */ player) => game.setSeats({ ...seats, [side]: player })} />`;

  /** @param {View} imported */
  function adopt(imported) {
    setDialog('');
    game.setSeats(people);
    game.adopt(imported);
  }

  return html`<div class="table">
    <div class="stage">
      <${Standing} view=${view} thinking=${game.thinking.busy} />
      <${JobState} job=${{ busy: false, error: game.loading.error ?? game.thinking.error }} />
      <${Board} view=${view} values=${(hints && game.analysis.result?.evaluations) || []} threats=${threats} canPlay=${game.seat === 'human'} onPlay=${game.play} />
      ${hints && html`<p class="legend"><span><span class="badge proven good">W7</span> proven: wins within 7 moves. D draws, L loses</span><span><span class="badge estimated good">62%</span> an estimate of the score</span></p>`}
    </div>
    <aside>
      <div class="card stack">
        <div class="row"><${GamePicker} game=${view.game} onPick=${changeGame} />
          <button type="button" class="primary" onClick=${() => game.open({ game: view.game })}>New game</button></div>
        <div class="row halves">${seat('x')}${seat('o')}</div>
      </div>
      <div class="card stack">
        <div class="row"><${Switch} label="Hints" name="hints" on=${hints} onSwitch=${setHints} /><${Switch} label="Threats" name="threats" on=${threats} onSwitch=${setThreats} /></div>
        ${hints && view.toMove && html`<${BestMoves} view=${view} analysis=${game.analysis} onPlay=${game.play} />`}
      </div>
      <div class="card stack record">
        <${MoveList} current=${step} onGo=${game.go} />
        <div class="row motions">
          ${MOTIONS.map(
            ([
              key,
              label,
              icon,
              target,
            ]) => html`<button type="button" aria-label=${label} title=${label} aria-keyshortcuts=${key}
            aria-disabled=${String((target(wanted) ?? wanted) === wanted)} onClick=${() => game.go(target(wanted))}><svg viewBox="0 0 16 16" aria-hidden="true"><path d=${icon} /></svg></button>`,
          )}
          <button type="button" aria-disabled=${String(!wanted.parent)} onClick=${game.takeBack}>Take back</button>
        </div>
        <${ValueChart} current=${step} onGo=${game.go} />
        <${Remark} step=${step}  />
        <${JobState} job=${game.review} waiting="Reviewing the game" />
        <div class="row motions">
          <button type="button" disabled=${!step.end().parent} onClick=${game.startReview}>Review</button>
          <button type="button" onClick=${() => setDialog('import')}>Import</button>
          <button type="button" onClick=${() => setDialog('export')}>Export</button>
        </div>
      </div>
    </aside>
    ${dialog === 'import' && html`<${ImportDialog} view=${view} onView=${adopt} onClose=${() => setDialog('')} />`}
    ${dialog === 'export' && html`<${ExportDialog} view=${view} wholeLine=${step.end().moves()} onClose=${() => setDialog('')} />`}
  </div>`;
}
