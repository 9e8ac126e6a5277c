/* Draws a player's rating after each game, in the band of its 95% range. */
import { shape } from "../common/dom.js";
import { translate } from "../common/language.js";

const [WIDTH, HEIGHT] = [440, 170];
const PLOT = { left: 42, right: WIDTH - 14, top: 10, bottom: HEIGHT - 22 };
const MAX_DOTS = 40;
const MAX_PADDING = 100; // A wider band is cut off, or it would flatten the line

/**
 * Returns round whole numbers that enclose the range in about four steps.
 * @param {number} low
 * @param {number} high
 */
function ticks(low, high) {
  const rough = Math.max((high - low) / 4, 1);
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = power * ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10);
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, n) => (first + n) * step);
}

/**
 * Returns a rating and its margin as text. The computer's is exact, and a provisional one's
 * margin may be wider than the scale, so neither shows one.
 * @param {Standing | Career["ratings"][number]} point
 */
export function ratingWords({ rating, rating_margin: margin, provisional }) {
  return provisional ? [`${rating}?`, ""] : [`${rating}`, margin > 0 ? ` ±${margin}` : ""];
}

/** @param {Career["ratings"]} points At least one */
export function ratingChart(points) {
  const [first, last] = [points[0], points[points.length - 1]];
  const ratings = points.map(({ rating }) => rating);
  const padding = Math.min(last.rating_margin, MAX_PADDING);
  const levels = ticks(Math.min(...ratings) - padding, Math.max(...ratings) + padding);
  const [low, high] = [levels[0], levels[levels.length - 1]];

  const x = (/** @type {number} */ games) => PLOT.left +
    (PLOT.right - PLOT.left) * (first === last ? 0.5 : (games - 1) / (last.games - 1));
  const y = (/** @type {number} */ rating) => PLOT.bottom -
    (PLOT.bottom - PLOT.top) * Math.max(0, Math.min(1, (rating - low) / (high - low)));
  const line = (/** @type {number} */ side) => points.map((point) =>
    `${x(point.games)},${y(point.rating + side * point.rating_margin)}`);

  const label = translate("Rating by game, from %d to %d", first.rating, last.rating);
  return shape("svg",
    { class: "chart", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
    ...levels.flatMap((level) => [
      shape("line", { x1: PLOT.left, x2: PLOT.right, y1: y(level), y2: y(level) }),
      shape("text", { x: PLOT.left - 6, y: y(level) + 4, "text-anchor": "end" }, String(level)),
    ]),
    ...ticks(1, last.games).filter((games) => games >= 1 && games <= last.games).map((games) =>
      shape("text", { x: x(games), y: HEIGHT - 4, "text-anchor": "middle" }, String(games))),
    shape("polygon", { points: [...line(1), ...line(-1).reverse()].join(" ") }),
    shape("polyline", { points: line(0).join(" ") }),
    ...(points.length > MAX_DOTS ? [last] : points).map((point) =>
      shape("circle", { cx: x(point.games), cy: y(point.rating), r: 3 },
        shape("title", {}, ratingWords(point).join("")))));
}
