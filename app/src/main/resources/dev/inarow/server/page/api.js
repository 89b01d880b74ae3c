/** @typedef {Record<string, unknown>} Fields */

/**
 * Tries again a few times while the server is busy. Throws its own sentence if it refuses.
 * @param {string} route @param {Fields | null} fields @param {AbortSignal} [signal] @returns {Promise<Response>}
 */
async function send(route, fields, signal, triesLeft = 10) {
  const post = { method: 'POST', headers: { 'Content-Type': 'application/json' }, body: JSON.stringify(fields) };
  const response = await fetch(`api/v1/${route}`, { ...(fields ? post : {}), signal }).catch((error) => {
    throw signal?.aborted ? error : new Error('The server does not answer. Is inarow serve still running?');
  });
  if (response.status === 429 && triesLeft > 0) {
    await new Promise((resolve) => setTimeout(resolve, 1000));
    return send(route, fields, signal, triesLeft - 1);
  }
  if (!response.ok) {
    const refusal = await response.json().catch(() => ({}));
    throw new Error(refusal.error ?? `The server answered with status ${response.status}.`);
  }
  return response;
}

/** @param {string} route @param {Fields | null} fields @param {AbortSignal} [signal] @returns {Promise<any>} */
export async function ask(route, fields, signal) {
  return (await send(route, fields, signal)).json();
}

/** @param {string} route @param {Fields} fields @param {AbortSignal} [signal] */
export async function askForFile(route, fields, signal) {
  return (await send(route, fields, signal)).blob();
}

/**
 * Passes on each object of a stream as it comes. Aborting stops the server's search too.
 * @param {string} route @param {Fields} fields @param {AbortSignal} signal @param {(object: any) => void} onObject
 */
export async function listen(route, fields, signal, onObject) {
  const reader = (await send(route, fields, signal)).body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (let part = await reader?.read(); part && !part.done; part = await reader?.read()) {
    const lines = (rest + part.value).split('\n');
    rest = lines.pop() ?? '';
    for (const object of lines.filter(Boolean).map((line) => JSON.parse(line))) {
      if (object.error) throw new Error(object.error);
      onObject(object);
    }
  }
}
