// Every lesson, in the order in which they are taught.

import { EXPERT } from "./chapters/expert.js";
import { HALL_SETS } from "./chapters/hall-sets.js";
import { TRICKY } from "./chapters/tricky.js";
import { TUTORIAL } from "./chapters/tutorial.js";

/**
 * @typedef {object} Lesson
 * @property {string} id progress is stored by it, so it never changes
 * @property {string} [technique] the one that it teaches, where that is not its id
 * @property {string} title
 * @property {string} idea the technique, on any board
 * @property {string} task where to look on this one
 * @property {string} why the argument, once the move is made or shown
 * @property {string} diagram see diagram.js
 */

/** @typedef {{title: string, about: string, lessons: Lesson[]}} Chapter */

export const CHAPTERS = [TUTORIAL, TRICKY, EXPERT, HALL_SETS];
export const LESSONS = CHAPTERS.flatMap((chapter) => chapter.lessons);
