import { useEffect, useRef, useState } from './preact.js';

/**
 * One piece of work at a time. Starting another, or leaving the page, aborts the last.
 * @template T
 */
export function useJob() {
  const [state, setState] = useState(/** @type {{busy: boolean, result?: T, error?: string}} */ ({ busy: false }));
  const running = useRef(new AbortController());
  useEffect(() => () => running.current.abort(), []);
  return {
    ...state,
    /** @param {(signal: AbortSignal, show: (soFar: T) => void) => Promise<T | undefined>} work */
    start(work) {
      running.current.abort();
      running.current = new AbortController();
      const { signal } = running.current;
      /** @param {Partial<typeof state>} change */
      const update = (change) => signal.aborted || setState((old) => ({ ...old, ...change }));
      setState({ busy: true });
      work(signal, (result) => update({ result })).then(
        (result) => update(result === undefined ? { busy: false } : { busy: false, result }),
        (error) => update({ busy: false, error: error.message }),
      );
    },
    stop() {
      running.current.abort();
      setState((old) => ({ ...old, busy: false }));
    },
    clear() {
      running.current.abort();
      setState({ busy: false });
    },
  };
}

/** A switch that the browser remembers. @param {string} name @param {boolean} usually @returns {[boolean, (on: boolean) => void]} */
export function usePreference(name, usually) {
  const [on, setOn] = useState(() => (localStorage.getItem(name) ?? String(usually)) === 'true');
  return [
    on,
    (now) => {
      localStorage.setItem(name, String(now));
      setOn(now);
    },
  ];
}

/** @param {string} query */
export function useMedia(query) {
  const [matches, setMatches] = useState(matchMedia(query).matches);
  useEffect(() => {
    const media = matchMedia(query);
    media.onchange = () => setMatches(media.matches);
    return () => {
      media.onchange = null;
    };
  }, [query]);
  return matches;
}

/** Listens on the whole window. @template {keyof WindowEventMap} K @param {K} type @param {boolean} active @param {(event: WindowEventMap[K]) => void} listener */
export function useWindowEvent(type, active, listener) {
  const latest = useRef(listener);
  latest.current = listener;
  useEffect(() => {
    /** @param {WindowEventMap[K]} event */
    const pass = (event) => active && latest.current(event);
    window.addEventListener(type, pass);
    return () => window.removeEventListener(type, pass);
  }, [type, active]);
}

/**
 * Takes what is dropped anywhere on the page.
 * @param {boolean} active @param {(file: File) => void} onFile @param {(text: string) => void} [onText]
 */
export function useDrop(active, onFile, onText) {
  useWindowEvent('dragover', active, (event) => event.preventDefault());
  useWindowEvent('drop', active, (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) {
      event.preventDefault();
      onFile(file);
    } else if (onText && !(event.target instanceof HTMLTextAreaElement)) {
      event.preventDefault();
      onText(event.dataTransfer?.getData('text') ?? '');
    }
  });
}
