import { useMedia } from './hooks.js';
import { columnName, layOut, lookOf } from './layout.js';
import { html, useMemo, useState } from './preact.js';
import { longValue, shortValue, sideName, toneOf } from './words.js';

/** @import {MoveValue, Side, View} from './types.js' */
/** @import {Panel} from './layout.js' */
/** @typedef {ReturnType<typeof layOut>} Layout */

/** The two sides differ in shape or in lightness, and never in hue alone. @param {{side: Side, look: string}} props */
export function Stone({ side, look }) {
  if (look === 'squares') {
    return side === 'x'
      ? html`<path class="mark x" d="M-.25-.25L.25.25M.25-.25L-.25.25" />`
      : html`<circle class="mark o" r=".28" />`;
  }
  return html`<circle class=${`stone ${side}`} r=${look === 'go' ? 0.46 : 0.41} />${look === 'falling' && html`<circle class="ridge" r=${side === 'x' ? 0.27 : 0.13} />`}`;
}

/** @param {{panel: Panel, look: string, playable: boolean, title: string}} props */
function Surface({ panel: { x, y, width, height }, look, playable, title }) {
  const inset = look === 'go' ? 0.5 : 0;
  /** @param {number} count */
  const offsets = (count) =>
    Array.from({ length: look === 'go' ? count : count - 1 }, (_, line) => line + (look === 'go' ? 0.5 : 1));
  const grid = [
    ...offsets(width).map((at) => `M${x + at} ${y + inset}v${height - 2 * inset}`),
    ...offsets(height).map((at) => `M${x + inset} ${y + at}h${width - 2 * inset}`),
  ];
  return html`<rect class=${`panel ${playable ? 'playable' : ''}`} x=${x - 0.06} y=${y - 0.06} width=${width + 0.12} height=${height + 0.12} rx=".14" />
    ${look !== 'falling' && html`<path class="grid" d=${grid.join('')} />`}
    ${title && html`<text class="coordinate" dy=".35em" x=${x + width / 2} y=${y - 0.32}>${title}</text>`}`;
}

/** @param {{view: View, layout: Layout}} props */
function Coordinates({ view, layout: { spots, width, height } }) {
  const [columns, rows] = view.shape;
  const bottom = Math.max(...spots.map((spot) => spot.y));
  const size = Math.min(0.4, 0.06 + 0.022 * Math.max(height, 0.75 * width));
  return html`<g font-size=${size}>
    ${spots.filter((spot) => spot.y === bottom).map((spot) => html`<text class="coordinate" dy=".35em" x=${spot.x} y=${bottom + 0.88}>${columnName(spot.column)}</text>`)}
    ${spots.map((spot, index) => spot.x === spots[0].x && html`<text class="coordinate" dy=".35em" x=${spot.x - 0.9} y=${spot.y}>${(Math.floor(index / columns) % rows) + 1}</text>`)}
  </g>`;
}

/** @param {{view: View, layout: Layout}} props */
function Victories({ view, layout: { spots, panels } }) {
  const places = view.boards.length
    ? panels.map((panel) => ({ name: panel.name, x: panel.x + panel.width / 2, y: panel.y + panel.height / 2 }))
    : spots;
  /** @param {string[]} line */
  const points = (line) =>
    line
      .map((name) => places.find((place) => place.name === name))
      .map((place) => `${place?.x},${place?.y}`)
      .join(' ');
  return html`${panels.map(
    (panel, index) =>
      view.wonBoards[panel.name] &&
      html`<g class="won" transform=${`translate(${places[index].x} ${places[index].y}) scale(${1.25 * Math.min(panel.width, panel.height)})`}>
        <${Stone} side=${view.wonBoards[panel.name]} look="squares" /></g>`,
  )}
    ${view.winningLines.map((line) => html`<polyline class="winning" points=${points(line)} />`)}
    ${places.filter((place) => view.winningLines.flat().includes(place.name)).map((place) => html`<circle class="winning" cx=${place.x} cy=${place.y} r=".44" />`)}`;
}

/** @param {{value: MoveValue, best: boolean, leading: boolean}} props */
function Hint({ value, best, leading }) {
  return html`<g class=${`hint ${toneOf(value)} ${best ? 'best' : ''} ${leading ? 'leading' : ''}`}>
    ${(value.basis === 'proven' || best || leading) && html`<rect x="-.37" y="-.2" width=".74" height=".4" rx=${value.basis === 'proven' ? 0.07 : 0.2} />`}
    <text dy=".35em">${shortValue(value)}</text></g>`;
}

/** On a large board, so many moves stand out from the rest. */
const LEADING_MOVES = 6;

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {{view: View, values: MoveValue[], threats: boolean, canPlay: boolean, onPlay: (move: string) => void}} props */
export function Board({ view, values, threats, canPlay, onPlay }) {
  const narrow = useMedia('(max-width: 640px)');
  const layout = useMemo(() => layOut(view, narrow), [view.spec, narrow]);
  const [focused, setFocused] = useState('');
  const look = lookOf(view);
  const stones = new Map(view.moves.map((move, ply) => [move, view.movers[ply]]));
  const valueAt = new Map(values.map((value) => [value.move, value]));
  const legal = new Set(view.legal);
  const rows = [
    ...Map.groupBy(
      layout.spots.toSorted((a, b) => a.y - b.y || a.x - b.x),
      (spot) => spot.y,
    ).values(),
  ];
  const entry = view.cells.includes(focused)
    ? focused
    : rows[rows.length >> 1][rows[rows.length >> 1].length >> 1].name;

  /** Under gravity any cell of a column will do. @param {Layout['spots'][0]} spot */
  const moveAt = (spot) =>
    look === 'falling'
      ? layout.spots.find((other) => other.column === spot.column && legal.has(other.name))?.name
      : legal.has(spot.name) && spot.name;

  /** @param {Layout['spots'][0]} spot */
  function choose(spot) {
    const move = canPlay && moveAt(spot);
    if (move) onPlay(move);
  }

  /** @param {KeyboardEvent} event @param {number} row @param {number} column */
  function onKey(event, row, column) {
    const [across, down] = ARROWS[event.key] ?? [0, 0];
    if (!across && !down && event.key !== 'Enter' && event.key !== ' ') return;
    event.preventDefault();
    event.stopPropagation();
    if (!across && !down) choose(rows[row][column]);
    const next = rows[row + down]?.[column + across];
    /** @type {SVGElement | null} */ (document.querySelector(`[data-cell="${next?.name}"]`))?.focus();
  }

  /** @param {Layout['spots'][0]} spot @param {number} row @param {number} column */
  function cell(spot, row, column) {
    const [stone, value, last] = [stones.get(spot.name), valueAt.get(spot.name), spot.name === view.moves.at(-1)];
    const threatening = /** @type {Side[]} */ (['x', 'o']).filter(
      (side) => threats && view.threats[side].includes(spot.name),
    );
    const words = [
      spot.name,
      stone ? sideName(stone) : legal.has(spot.name) ? 'playable' : 'empty',
      last && 'last move',
      value && `${longValue(value)}, ${value.basis ?? 'searching'}`,
      ...threatening.map((side) => `${view.spec.includes('misere') ? 'loses for' : 'threat of'} ${sideName(side)}`),
    ];
    const label = words.filter(Boolean).join(', ');
    return html`<g key=${spot.name} role="gridcell" data-cell=${spot.name} aria-label=${label} transform=${`translate(${spot.x} ${spot.y})`}
        class=${`cell ${canPlay && moveAt(spot) ? 'open' : ''}`} tabindex=${spot.name === entry ? 0 : -1}
        onClick=${() => choose(spot)} onMouseDown=${(/** @type {Event} */ event) => event.preventDefault()}
        onFocus=${() => setFocused(spot.name)} onKeyDown=${(/** @type {KeyboardEvent} */ event) => onKey(event, row, column)}>
      <title>${label}</title>
      <rect class="area" x="-.48" y="-.48" width=".96" height=".96" rx=".1" />
      ${look === 'falling' && html`<circle class="hole" r=".41" />`}
      ${
        stone &&
        html`<g class=${last ? 'last' : ''} style=${{ '--fall': `${0.75 - spot.y}px` }}><${Stone} side=${stone} look=${look} />
        ${last && html`<circle class=${`latest ${stone}`} r=${{ go: 0.13, falling: 0.44, squares: 0.44 }[look]} />`}</g>`
      }
      ${threatening.map((side) => html`<path class=${`threat ${side}`} d=${side === 'x' ? 'M-.46-.46h.3l-.3.3z' : 'M.46-.46h-.3l.3.3z'} />`)}
      ${value?.basis && html`<${Hint} value=${value} leading=${look === 'go' && values.indexOf(value) < LEADING_MOVES} best=${value.basis === 'proven' ? shortValue(value) === shortValue(values[0]) : value === values[0]} />`}
    </g>`;
  }

  /** @param {Panel} panel */
  const isPlayable = (panel) =>
    view.boards.length > 0 &&
    layout.spots.some(
      (spot) =>
        legal.has(spot.name) &&
        Math.abs(spot.x - panel.x - panel.width / 2) < panel.width / 2 &&
        Math.abs(spot.y - panel.y - panel.height / 2) < panel.height / 2,
    );

  return html`<svg class=${`board ${look}`} viewBox=${`0 0 ${layout.width} ${layout.height}`} style=${{ '--columns': layout.width, '--rows': layout.height }}
      role="grid" aria-label="The board. Arrow keys move over it, and Enter plays.">
    <g aria-hidden="true" font-size=".3">
      ${layout.panels.map((panel) => html`<${Surface} panel=${panel} look=${look} playable=${isPlayable(panel)} title=${view.shape.length > 2 ? `layer ${panel.name}` : ''} />`)}
      <${Coordinates} view=${view} layout=${layout} />
    </g>
    ${rows.map((spots, row) => html`<g role="row">${spots.map((spot, column) => cell(spot, row, column))}</g>`)}
    <g aria-hidden="true" class="overlay"><${Victories} view=${view} layout=${layout} /></g>
  </svg>`;
}
