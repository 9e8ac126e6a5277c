/* Sends requests to the API. A credential goes only in the Authorization header, never in a URL, so
 * that it cannot end up in a log. */
import constants from "./constants.js";
import { element } from "./dom.js";
import { language } from "./language.js";
import { BUILD } from "./links.js";
import { unreachable } from "./problem.js";
import { RetryingRequest, parseJson } from "./retry.js";

/** @type {Policy} The user is waiting, and can try again */
const ACTION = { once: true, giveUpMs: 10000, failsAtLimit: true };

/**
 * @param {string} path
 * @param {Record<string, string | number>} fields Empty ones are left out
 */
export function withQuery(path, fields) {
  const given = Object.entries(fields).filter(([, value]) => value !== "");
  const pairs = given.map(([name, value]) => `${name}=${encodeURIComponent(value)}`);
  return `${path}?${pairs.join("&")}`;
}

/**
 * @param {Blob} content
 * @param {string} name
 */
export function saveFile(content, name) {
  const address = URL.createObjectURL(content);
  element("a", { href: address, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}

/** A request that includes a token made here is safe to repeat. */
export function newToken() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

export class Client {
  /** @param {string} credential A seat token, a key, or empty */
  constructor(credential) {
    this.credential = credential;
  }

  headers() {
    const headers = new Headers({ "Accept-Language": language, "Surakarta-Build": BUILD });
    const bearer = this.credential.replace(/[^!-~]/g, "");
    if (bearer) headers.set("Authorization", `Bearer ${bearer}`);
    return headers;
  }

  /**
   * @template Reply
   * @param {string} path
   * @param {RequestInit} init
   * @param {(body: Blob | null) => Reply | Promise<Reply>} parse
   * @param {Policy} [policy]
   */
  request(path, init, parse, policy) {
    const options = { headers: this.headers(), ...init };
    return new RetryingRequest(`/api/v1${path}`, options, parse, policy).run();
  }

  /**
   * @param {string} path
   * @param {Policy} [policy]
   */
  read(path, policy) {
    return this.request(path, {}, parseJson, policy);
  }

  /** @param {string} path */
  readFile(path) {
    return this.request(path, {}, (body) => (body?.size ? body : unreachable()));
  }

  /**
   * Sends the request only once, unless the policy says that it is safe to repeat.
   * @param {string} path
   * @param {object} body
   * @param {Policy} [policy]
   */
  post(path, body, policy) {
    return this.request(path, { method: "POST", body: JSON.stringify(body) }, parseJson,
      { ...ACTION, ...policy });
  }

  /** @param {string} path */
  delete(path) {
    return this.request(path, { method: "DELETE" }, () => null, ACTION);
  }

  /**
   * Lists games, following the cursor through as many pages as it takes.
   * @param {Record<string, string>} query
   */
  async listGames(query, max = Infinity) {
    /** @type {Game[]} */
    const games = [];
    let cursor = "";
    do {
      const limit = Math.min(max - games.length, constants.max_page);
      const page = await this.read(withQuery("/games", { ...query, limit, cursor }));
      games.push(...page.games);
      cursor = page.next;
    } while (cursor && games.length < max);
    return { games, hasMore: !!cursor };
  }

  /** @param {string} id */
  async downloadRecord(id) {
    saveFile(await this.readFile(`/games/${id}/record`), `${id}.surakarta`);
  }
}
