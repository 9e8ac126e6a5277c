/* Keeps the dashboard up to date with an event stream, or by polling while other pages use up the
 * connection quota. */
import { EventStream } from "../common/event-stream.js";
import { asProblem } from "../common/problem.js";
import { sleep } from "../common/sleep.js";

const PAUSE_MS = 2000;

/**
 * @param {Client} client
 * @param {import("./live-games.js").LiveGames} live
 * @param {() => void} refreshResults Called when a game may have ended
 * @param {(problem: Problem) => void} onRefusal
 */
export async function follow(client, live, refreshResults, onRefusal) {
  /** @param {Game[]} games */
  function reset(games) {
    live.reset(games);
    refreshResults();
  }

  const stream = new EventStream(client, "/events", {
    onGame(game) {
      live.receive(game);
      if (game.status === "over") refreshResults();
    },
    onOpen: () => reset([]),
    onRefusal,
  });

  for (stream.setLive(true); !stream.isRefused; await sleep(PAUSE_MS)) {
    if (stream.isActive || document.hidden) continue;
    try {
      // In this order, a game that starts between the two requests is not missed.
      const waiting = await client.listGames({ status: "waiting" });
      const playing = await client.listGames({ status: "playing" });
      if (!stream.isActive) reset([...waiting.games, ...playing.games]);
    } catch (error) {
      stream.refuse(asProblem(error));
    }
  }
}
