/** @import {Side, Verdict} from './types.js' */

/** A position among a game's variations. Its first child is the main line. */
export class Step {
  /** @type {Step[]} */
  children = [];

  /** What it is worth to X, from 0 to 1. @type {{score: number, proven: boolean} | null} */
  worth = null;

  /** What a review said of the move that led here. @type {Verdict | null} */
  verdict = null;

  /** @param {Step | null} parent @param {string} move @param {Side} mover */
  constructor(parent = null, move = '', mover = 'x') {
    this.parent = parent;
    this.move = move;
    this.mover = mover;
    /** @type {number} */
    this.ply = parent ? parent.ply + 1 : 0;
  }

  /** Returns the step after this move, a new one if need be. @param {string} move @param {Side} mover @returns {Step} */
  after(move, mover) {
    const child = this.children.find((step) => step.move === move) ?? new Step(this, move, mover);
    if (!this.children.includes(child)) this.children.push(child);
    return child;
  }

  /** Lists the steps from the start to this one. @returns {Step[]} */
  path() {
    const steps = [];
    for (let step = /** @type {Step | null} */ (this); step; step = step.parent) steps.push(step);
    return steps.reverse();
  }

  moves() {
    return this.path()
      .slice(1)
      .map((step) => step.move);
  }

  /** Follows the main line to its end. @returns {Step} */
  end() {
    let step = /** @type {Step} */ (this);
    while (step.children.length) step = step.children[0];
    return step;
  }

  /** Returns the next or the previous alternative to this move. @param {number} offset @returns {Step} */
  sibling(offset) {
    const steps = this.parent?.children ?? [this];
    return steps[(steps.indexOf(this) + offset + steps.length) % steps.length];
  }

  /** An estimate never replaces a proof. @param {number | null} score @param {Side} side @param {boolean} proven */
  appraise(score, side, proven) {
    if (score !== null && (proven || !this.worth?.proven))
      this.worth = { score: side === 'x' ? score : 1 - score, proven };
  }
}
