import { html, useEffect, useRef } from './preact.js';

/** @param {Event} event */
export const inputOf = (event) => /** @type {HTMLInputElement} */ (event.currentTarget);

/** Makes a form's handler, which gets its fields by name. @param {(fields: Record<string, string>) => void} action */
export const onSubmit = (action) => (/** @type {Event} */ event) => {
  event.preventDefault();
  const fields = new FormData(/** @type {HTMLFormElement} */ (event.currentTarget));
  action(/** @type {Record<string, string>} */ (Object.fromEntries(fields)));
};

/** @param {{label: string, name?: string, value: string, options: Record<string, string>, onPick: (value: string) => void}} props */
export function Select({ label, name, value, options, onPick }) {
  return html`<label class="field"><span>${label}</span>
    <select name=${name} value=${value} onChange=${(/** @type {Event} */ event) => onPick(inputOf(event).value)}>
      ${Object.entries(options).map(([key, text]) => html`<option key=${key} value=${key}>${text}</option>`)}
    </select></label>`;
}

/** @param {{label: string, name?: string, on: boolean, onSwitch: (on: boolean) => void}} props */
export function Switch({ label, name, on, onSwitch }) {
  return html`<label class="switch">
    <input type="checkbox" name=${name} checked=${on} onChange=${(/** @type {Event} */ event) => onSwitch(inputOf(event).checked)} />${label}</label>`;
}

/** Says that work goes on, or why it failed. @param {{job: {busy: boolean, result?: unknown, error?: string}, waiting?: string}} props */
export function JobState({ job, waiting }) {
  return html`<div class="job">
    <p role="status" class=${job.busy && waiting ? 'waiting' : 'silent'}>${job.busy ? waiting : job.result ? 'Done.' : ''}</p>
    ${job.error && html`<p role="alert" class="error">${job.error}</p>`}
  </div>`;
}

/** @param {{title: string, onClose: () => void, children?: unknown}} props */
export function Dialog({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  useEffect(() => {
    const opener = /** @type {HTMLElement | null} */ (document.activeElement);
    dialog.current?.showModal();
    return () => opener?.focus();
  }, []);
  return html`<dialog ref=${dialog} aria-label=${title} onclose=${onClose}>
    <h2>${title}</h2>${children}
    <button type="button" class="close" aria-label="Close" onClick=${onClose}>×</button>
  </dialog>`;
}
