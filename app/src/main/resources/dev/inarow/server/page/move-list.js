import { html, useEffect, useRef } from './preact.js';
import { sideName } from './words.js';

/** @import {Step} from './tree.js' */

/** @param {Step} step */
export const markOf = (step) => (step.verdict?.better ? (step.verdict.proven ? '??' : '?') : '');

/** The main line, with each variation set in after the move that it replaces. @param {{current: Step, onGo: (step: Step) => void}} props */
export function MoveList({ current, onGo }) {
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  useEffect(() => {
    const chosen = /** @type {HTMLElement | null | undefined} */ (list.current?.querySelector('[aria-current]'));
    list.current?.scrollTo({ top: (chosen?.offsetTop ?? 0) - list.current.clientHeight / 2 });
  }, [current]);

  /** @param {Step} step */
  const button = (
    step,
  ) => html`<button type="button" class=${`move ${step.mover} ${markOf(step) && 'mistake'}`} aria-current=${step === current ? 'step' : undefined}
      tabindex=${step === current ? 0 : -1} aria-label=${`Move ${step.ply}, ${sideName(step.mover)} ${step.move}${markOf(step) && ', a mistake'}`} onClick=${() => onGo(step)}>
    <small>${step.ply}</small>${step.move}${markOf(step)}</button>`;

  /** @param {Step} first @param {boolean} isVariation @returns {unknown[]} */
  function line(first, isVariation) {
    const parts = [];
    for (let step = first; step; step = step.children[0]) {
      parts.push(button(step));
      const others = isVariation && step === first ? [] : (step.parent?.children.slice(1) ?? []);
      parts.push(others.map((other) => html`<div class="variation">${line(other, true)}</div>`));
    }
    return parts;
  }

  const [first] = current.path()[0].children;
  return html`<div class="moves" ref=${list} role="group" aria-label="Moves">
    ${first ? line(first, false) : html`<p class="faint">No moves yet. Click or tap the board to play.</p>`}</div>`;
}
