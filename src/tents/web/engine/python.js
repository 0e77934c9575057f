// Questions carried to Python in a web worker, one at a time and in order.

import { EngineError } from "./errors.js";

const CANNOT_LOAD = "The puzzle engine could not be loaded. Check your connection, and try again.";
const CRASHED = "The puzzle engine failed on that. Try again, or try a smaller board.";

// Only ending the worker stops Python, and a new one takes seconds to load. So cancelled work
// first gets this long to finish by itself.
const GRACE_MS = 1500;

/**
 * @typedef {object} Job
 * @property {{question: string, body: string}} message
 * @property {(answer: any) => void} resolve
 * @property {(error: unknown) => void} reject
 */

export class Python {
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Job[]} */
  #waiting = [];
  /** @type {Job | undefined} */
  #running;
  /** @type {(() => void)[]} */
  #onReady = [];
  #pyodideFolder;
  #ready = false;

  /** @param {URL} pyodideFolder */
  constructor(pyodideFolder) {
    this.#pyodideFolder = pyodideFolder;
  }

  get ready() {
    return this.#ready;
  }

  get idle() {
    return this.#ready && !this.#running;
  }

  /** @param {() => void} callback */
  onReady(callback) {
    if (this.#ready) queueMicrotask(callback);
    else this.#onReady.push(callback);
  }

  /** Begin loading, unless that has been done. */
  start() {
    if (this.#worker) return;
    this.#worker = new Worker(new URL("workers/python.js", import.meta.url), {
      type: "module",
      name: this.#pyodideFolder.href,
    });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = () => this.#fail();
  }

  /** @type {import("./engine.js").Transport["ask"]} */
  ask(question, request, signal) {
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      const job = { message: { question, body: JSON.stringify(request) }, resolve, reject };
      signal?.addEventListener("abort", () => this.#cancel(job, signal.reason));
      this.#waiting.push(job);
      this.start();
      this.#runNext();
    });
  }

  #runNext() {
    if (!this.idle) return;
    this.#running = this.#waiting.shift();
    if (this.#running) this.#worker?.postMessage(this.#running.message);
  }

  /** @param {{loaded: true} | {failure: string} | {status: number, text: string}} message */
  #receive(message) {
    if ("failure" in message) {
      console.warn(message.failure);
      this.#fail();
    } else if ("loaded" in message) {
      this.#ready = true;
      for (const callback of this.#onReady.splice(0)) queueMicrotask(callback);
    } else {
      const answer = JSON.parse(message.text);
      if (message.status === 200) this.#running?.resolve(answer);
      else this.#running?.reject(new EngineError(answer.error));
      this.#running = undefined;
    }
    this.#runNext();
  }

  /**
   * @param {Job} job
   * @param {unknown} reason
   */
  #cancel(job, reason) {
    job.reject(reason);
    this.#waiting = this.#waiting.filter((other) => other !== job);
    setTimeout(() => this.#running === job && this.#restart(), GRACE_MS);
  }

  /** A crash costs the running question. A failure to load costs all, and the next one retries. */
  #fail() {
    if (this.#running) {
      this.#running.reject(new EngineError(CRASHED));
      this.#restart();
    } else {
      this.#stop();
      for (const job of this.#waiting.splice(0)) job.reject(new EngineError(CANNOT_LOAD));
    }
  }

  #restart() {
    this.#stop();
    this.start();
  }

  #stop() {
    this.#worker?.terminate();
    this.#worker = this.#running = undefined;
    this.#ready = false;
  }
}
