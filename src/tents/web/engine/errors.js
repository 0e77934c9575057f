/** A question that got no answer. The message is a sentence for the player. */
export class EngineError extends Error {
  name = "EngineError";
}
