/**
 * What went wrong: a file could not be fetched or is no effect (`load`), an effect has no such parameter, trigger or
 * emitter (`name`), an object was freed (`freed`), another argument is bad (`argument`), or the engine failed (`internal`).
 */
export type ErrorCode = "load" | "name" | "freed" | "argument" | "internal";

/** The error that this package throws. */
export class FxError extends Error {
  override readonly name = "FxError";
  /** What kind of thing went wrong. */
  readonly code: ErrorCode;

  constructor(code: ErrorCode, message: string, options?: { cause?: unknown }) {
    super(message, options);
    this.code = code;
  }
}
