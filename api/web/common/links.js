/* Builds and parses the pages' URLs. Credentials go in the fragment, which browsers never send. */

/** A contest's page shows the projector view if its fragment ends with this. */
export const PROJECTOR = ",projector";

/** Identifies this build of the pages. */
export const BUILD = document.documentElement.dataset.build ?? "";

/** @param {string} name A built file, such as "icon.svg" or "play.js" */
export function assetLink(name) {
  return `/assets/${BUILD}/${name}`;
}

const PRIVATE_HOSTS = [
  /^(10|172\.(1[6-9]|2\d|3[01])|192\.168|169\.254)(\.\d+)+$/,
  /^100\.(6[4-9]|[7-9]\d|1[01]\d|12[0-7])(\.\d+)+$/,
  /^\[f([cd][\da-f]|e[89ab])[\da-f]:/,
  /^[^.:]+$|\.(local|lan|internal|home\.arpa)$/,
];

/** @param {string} text Percent-encoded, unless a person typed it */
function decode(text) {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** @param {string[]} credentials */
function fragment(credentials) {
  const text = credentials.map(encodeURIComponent).join(",");
  return text && `#${text}`;
}

/**
 * @param {string} id
 * @param {string[]} credentials A key, a seat's token, or both seats' tokens
 */
export function boardLink(id, ...credentials) {
  return `/play/${id}${location.search}${fragment(credentials)}`;
}

/** @param {string} key */
export function homeLink(key) {
  return `/${location.search}${fragment([key])}`;
}

/**
 * @param {string} id
 * @param {string} token If it is empty, the page uses the token saved in this browser
 */
export function contestLink(id, token) {
  return `/contest/${id}${location.search}${fragment([token])}`;
}

/**
 * @param {string} id
 * @param {string} token
 */
export function projectorLink(id, token) {
  return `${contestLink(id, "")}#${encodeURIComponent(token)}${PROJECTOR}`;
}

/**
 * Tells by its host where a link can be opened.
 * @param {string} link
 */
export function reachOf(link) {
  const { hostname: host } = new URL(link);
  if (/^((.+\.)?localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/.test(host)) return "computer";
  return PRIVATE_HOSTS.some((pattern) => pattern.test(host)) ? "network" : "anywhere";
}

export function credentialsInLink() {
  return location.hash.slice(1).split(",").filter((part) => part).map(decode);
}

export function keyInLink() {
  return decode(location.hash.slice(1));
}
