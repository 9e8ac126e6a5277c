/* Type names that any script's comments may use. The API's own types, such as Game and Contest,
 * are in api-types.d.ts, which the lint script generates from openapi.json. */

type About = GetReplies["/"];
type Block = Section["blocks"][0];
type Career = GetReplies["/standings/player"];
type Frame = LinePositions[0];
type Identity = GetReplies["/contests/{id}/me"];
type MoveReview = GameReview["moves"][0];
type Pairing = ContestGame;
type Replay = GetReplies["/games/{id}/positions"];
type Section = GetReplies["/rulebook"]["sections"][0];
type Tally = Career["opponents"][0];

interface Window {
  earlyRequest?: { url: string; response: Promise<Response>; controller: AbortController };
}

type Action = import("./common/button-row.js").Action;
type Child = import("./common/dom.js").Child;
type Client = import("./common/api.js").Client;
type Column = import("./common/dom.js").Column;
type ContestModel = import("./contest/contest-model.js").ContestModel;
type Coords = import("./board/geometry.js").Coords;
type Dashboard = import("./dashboard/dashboard-view.js").Dashboard;
type Geometry = import("./board/geometry.js").Geometry;
type Marks = import("./board/paint-marks.js").Marks;
type Policy = import("./common/retry.js").Policy;
type Problem = import("./common/problem.js").Problem;
type Question = import("./common/confirm-dialog.js").Question;
type Status = import("./play/status.js").Status;
type Table = import("./play/table-model.js").Table;
