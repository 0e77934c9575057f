// Questions carried to `tents play` over HTTP.

import { EngineError } from "./errors.js";

const UNREACHABLE = "The game's server cannot be reached. Check that it is running, and try again.";

/** @returns {import("./engine.js").Transport} */
export function serverTransport() {
  return { ask, ready: () => true, onReady: (callback) => queueMicrotask(callback) };
}

/** @type {import("./engine.js").Transport["ask"]} */
async function ask(question, request, signal) {
  let response;
  let answer;
  try {
    response = await fetch(`api/${question}`, {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(request),
      signal: signal ?? null,
    });
    answer = await response.json();
  } catch {
    signal?.throwIfAborted();
    throw new EngineError(response ? failed(response) : UNREACHABLE);
  }
  if (!response.ok) throw new EngineError(answer.error ?? failed(response));
  return answer;
}

/**
 * For a response that names no cause, such as a proxy's.
 * @param {Response} response
 */
function failed({ status }) {
  return `The game's server gave no answer (status ${status}). Try again in a moment.`;
}
