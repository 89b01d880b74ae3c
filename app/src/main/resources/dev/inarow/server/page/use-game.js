import { ask, listen } from './api.js';
import { useJob } from './hooks.js';
import { useEffect, useState } from './preact.js';
import { Step } from './tree.js';
import { scoreOf } from './words.js';

/** @import {Analysis, Opening, Side, Verdict, View} from './types.js' */

/** A seat that starts with this holds a model from the training tab. */
export const LEARNED = 'learned:';

const PAUSE_BEFORE_A_REPLY = 350;

/** @param {string} seat @param {Record<string, unknown>} position @param {AbortSignal} signal */
function askForMove(seat, position, signal) {
  const seed = Math.floor(Math.random() * 1e9);
  if (!seat.startsWith(LEARNED)) return ask('move', { ...position, agent: seat, seed }, signal);
  const [model, sims] = seat.slice(LEARNED.length).split(',');
  return ask('learned', { ...position, model, sims, seed }, signal);
}

/**
 * The game on the board: its variations, who plays, and the searches that follow the position shown.
 * @param {Opening} opening @param {boolean} active @param {boolean} hints
 */
export function useGame(opening, active, hints) {
  // A step and its view change together, so that nothing is drawn or played from a view of another position.
  const [shown, setShown] = useState(/** @type {{step: Step, view: View} | null} */ (null));
  const [wanted, setWanted] = useState(/** @type {Step | null} */ (null));
  const [seats, setSeats] = useState(/** @type {Record<Side, string>} */ ({ x: 'human', o: 'human' }));
  // The step that a move has just led to, as against one that is only being looked at.
  const [live, setLive] = useState(/** @type {Step | null} */ (null));
  const loading = useJob();
  const thinking = useJob();
  const review = useJob();
  /** @type {ReturnType<typeof useJob<Analysis & {step: Step}>>} */
  const analysis = useJob();
  const settled = wanted === shown?.step && !loading.busy;

  /** @param {Step} step @param {View} view */
  function show(step, view) {
    if (view.status !== 'pending') step.appraise({ x: 1, o: 0, draw: 0.5 }[view.status], 'x', true);
    setWanted(step);
    setShown({ step, view });
  }

  /** @param {View} view */
  function adopt(view) {
    review.clear();
    show(
      view.moves.reduce((step, move, ply) => step.after(move, view.movers[ply]), new Step()),
      view,
    );
  }

  /** @param {Opening} next */
  function open({ seats: nextSeats, ...position }) {
    thinking.clear();
    loading.start(async (signal) => {
      const view = await ask('board', position, signal).catch(async (error) => {
        // A bad link should still leave a board to play on.
        if (!shown && !signal.aborted)
          adopt(await ask('board', { game: position.game }).catch(() => ask('board', { game: 'connect4' })));
        throw error;
      });
      if (nextSeats) setSeats(nextSeats);
      adopt(view);
    });
  }

  /** @param {Step | null | undefined} step @param {boolean} [played] */
  function go(step, played) {
    if (!step || !shown) return;
    thinking.clear();
    setWanted(step);
    setLive(played ? step : null);
    loading.start(async (signal) => {
      const view = await ask('board', { game: shown.view.spec, moves: step.moves() }, signal).catch((error) => {
        if (!signal.aborted) setWanted(shown.step);
        throw error;
      });
      show(step, view);
    });
  }

  /** @param {string} move */
  function play(move) {
    if (shown?.view.toMove && settled) go(shown.step.after(move, shown.view.toMove), true);
  }

  /** Goes back to where a person was last to move. */
  function takeBack() {
    const own = wanted?.path().findLast((step) => step.parent && seats[step.mover] === 'human');
    go((own ?? wanted)?.parent);
  }

  function startReview() {
    if (!shown) return;
    const steps = shown.step.end().path();
    const position = {
      game: shown.view.spec,
      moves: shown.step.end().moves(),
      time: Math.min(30, 4 + steps.length / 2),
    };
    review.start(async (signal, done) => {
      await listen('review', position, signal, (/** @type {{moves: Verdict[]}} */ answer) => {
        for (const verdict of answer.moves) {
          steps[verdict.ply].verdict = verdict;
          steps[verdict.ply - 1].appraise(scoreOf(verdict.before), verdict.side, verdict.before.basis === 'proven');
          steps[verdict.ply].appraise(scoreOf(verdict.after), verdict.side, verdict.after.basis === 'proven');
        }
        done(answer);
      });
    });
  }

  useEffect(() => open(opening), [opening]);

  // An agent moves only in reply or at the end of a line, so that one can look back over a game in peace.
  const goesOn = shown && (shown.step === live || !shown.step.children.length);
  const seat = !settled ? 'nobody' : shown?.view.toMove && goesOn ? seats[shown.view.toMove] : 'human';

  useEffect(() => {
    if (!shown || !active || seat === 'human' || seat === 'nobody') return;
    thinking.start(async (signal) => {
      const pause = new Promise((resolve) => setTimeout(resolve, PAUSE_BEFORE_A_REPLY));
      const [choice] = await Promise.all([
        askForMove(seat, { game: shown.view.spec, moves: shown.view.moves }, signal),
        pause,
      ]);
      if (!choice.move) throw new Error('This player found no move that it could prove in its time. Choose another.');
      shown.step.appraise(scoreOf(choice), shown.view.toMove ?? 'x', choice.basis === 'proven');
      if (!signal.aborted) play(choice.move);
    });
    return thinking.stop;
  }, [shown, active, seat]);

  useEffect(() => {
    const side = shown?.view.toMove;
    if (!side || !active || !hints || seat !== 'human') return;
    analysis.start(async (signal, update) => {
      await listen('analysis', { game: shown.view.spec, moves: shown.view.moves, time: 20 }, signal, (values) => {
        shown.step.appraise(scoreOf(values), side, values.basis === 'proven');
        update({ ...values, step: shown.step });
      });
      return undefined;
    });
    return analysis.clear;
  }, [shown, active, hints, seat]);

  useEffect(() => {
    if (!shown || !active) return;
    const { game, moves } = shown.view;
    history.replaceState(
      null,
      '',
      `?game=${game.replace('=', '%3D')}${moves.length ? `&moves=${moves}` : ''}${location.hash}`,
    );
  }, [shown, active]);

  return {
    shown,
    wanted,
    seats,
    setSeats,
    seat,
    loading,
    thinking,
    analysis: analysis.result?.step === shown?.step ? analysis : { ...analysis, result: undefined },
    review,
    open,
    adopt,
    go,
    play,
    takeBack,
    startReview,
  };
}
