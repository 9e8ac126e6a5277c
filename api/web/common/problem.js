/* The error that a failed request throws. */
import { translate } from "./language.js";

/** An error reply from the API, or a failure to reach it. Its message is for the user. */
export class Problem extends Error {
  /**
   * @param {number} status 0 when the API did not respond
   * @param {Partial<ProblemBody>} body
   */
  constructor(status, body = {}) {
    const isVague = body.message === translate("The server did not understand the request.");
    super((isVague ? body.detail : body.message) ?? translate("The server cannot be reached."));
    this.status = status;
    this.body = body;
    this.retryAfterMs = 0;
  }

  /** Whether the token or key is missing or wrong. */
  get isAboutCredential() {
    return this.status === 401 || this.body.code === "wrong-credential";
  }

  /** Whether a token that used to work has lost its game or contest. */
  get isGone() {
    return this.isAboutCredential || this.status === 404;
  }

  get isPastLimit() {
    return this.status === 429;
  }

  /** Whether the same request may succeed later. */
  get isTemporary() {
    return this.status === 0 || this.status === 408 || this.isPastLimit || this.status >= 500;
  }
}

/**
 * Rethrows any other kind of error, since that is a bug in the page.
 * @param {unknown} error
 */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}

/** @returns {never} */
export function unreachable() {
  throw new Problem(0);
}
