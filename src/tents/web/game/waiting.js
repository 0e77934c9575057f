// Asks the engine while the player waits: visibly, one question at a time, and never for good.

import { ask, EngineError } from "../engine/engine.js";
import { set, warn } from "./state.js";
import { state, update } from "./store.js";

/** @import {Wait} from "./state.js" */

let asking = new AbortController();

/**
 * @param {Wait["kind"]} kind
 * @param {string} doing what to show meanwhile
 * @param {(ask: (question: string, request: object) => Promise<any>) => Promise<any>} questions
 * @returns {Promise<any>} the answer, or null if it failed, was cancelled or was overtaken
 */
export async function waitFor(kind, doing, questions) {
  asking.abort();
  asking = new AbortController();
  const { signal } = asking;
  const wait = { kind, doing, since: performance.now() };
  update(set({ wait, note: null }));
  try {
    const answer = await questions((question, request) => ask(question, request, { signal }));
    return state.wait === wait ? answer : null;
  } catch (error) {
    if (signal.aborted) return null;
    if (!(error instanceof EngineError)) throw error;
    if (state.wait === wait) update(warn(error.message));
    return null;
  } finally {
    if (state.wait === wait) update(set({ wait: null }));
  }
}

export function cancelWait() {
  asking.abort();
  update(set({ wait: null }));
}
