// Which lessons are done. Ids that this release does not know are kept.

import { read, write } from "../keep/storage.js";

const STORED_AS = "lessons";

/** @returns {string[]} */
export const lessonsDone = () => read(STORED_AS, ({ done }) => Array.isArray(done))?.done ?? [];

/** @param {string} id */
export function markDone(id) {
  const done = lessonsDone();
  if (!done.includes(id)) write(STORED_AS, { done: [...done, id] });
}
