import { AtlasTab } from './atlas.js';
import { BoardTab } from './board-tab.js';
import { useWindowEvent } from './hooks.js';
import { LogicTab } from './logic.js';
import { MiningTab } from './mining.js';
import { OddsTab } from './odds.js';
import { html, render, useEffect, useState } from './preact.js';
import { TrainingTab } from './training.js';

/** @import {Opening} from './types.js' */

const TABS = {
  board: { title: 'Board', Tab: BoardTab },
  atlas: { title: 'Atlas', Tab: AtlasTab },
  logic: { title: 'Logic', Tab: LogicTab },
  odds: { title: 'Odds', Tab: OddsTab },
  mining: { title: 'Mining', Tab: MiningTab },
  training: { title: 'Training', Tab: TrainingTab },
};

const tabInUrl = () => (Object.hasOwn(TABS, location.hash.slice(1)) ? location.hash.slice(1) : 'board');

/** A link is to a position, which no engine should move on from. A first visit gets an opponent. @returns {Opening} */
function openingInUrl() {
  const query = new URLSearchParams(location.search);
  const seats = { x: 'human', o: query.has('game') ? 'human' : 'engine,level=4' };
  return { game: query.get('game') ?? 'connect4', moves: query.get('moves') ?? '', seats };
}

function App() {
  const [tab, setTab] = useState(tabInUrl);
  const [visited, setVisited] = useState([tab]);
  const [opening, setOpening] = useState(openingInUrl);
  useWindowEvent('hashchange', true, () => setTab(tabInUrl()));
  useEffect(() => setVisited((tabs) => [...new Set([...tabs, tab])]), [tab]);
  /** @param {Opening} next */
  const openBoard = (next) => {
    setOpening({ seats: { x: 'human', o: 'human' }, ...next });
    location.hash = 'board';
  };
  const tabs = Object.entries(TABS);
  // A tab that has been seen stays in the page, so that its work is still there on coming back.
  return html`<header>
      <h1><img src="icon.svg" alt="" />inarow</h1>
      <nav aria-label="Sections">
        ${tabs.map(([name, { title }]) => html`<a href=${`#${name}`} aria-current=${name === tab ? 'page' : undefined}>${title}</a>`)}
      </nav>
    </header>
    <main>
      ${tabs
        .filter(([name]) => name === tab || visited.includes(name))
        .map(
          ([
            name,
            { title, Tab },
          ]) => html`<section key=${name} data-tab=${name} aria-label=${title} hidden=${name !== tab}>
          <${Tab} active=${name === tab} opening=${opening} openBoard=${openBoard} /></section>`,
        )}
    </main>`;
}

render(html`<${App} />`, /** @type {HTMLElement} */ (document.getElementById('app')));
