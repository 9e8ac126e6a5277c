/* The page /contest/{id}. The token in its link decides who the reader is. */
import { Client } from "../common/api.js";
import { translate } from "../common/language.js";
import { PROJECTOR, contestLink, keyInLink, projectorLink } from "../common/links.js";
import { tabMemory } from "../common/memory.js";
import * as page from "../common/page.js";
import { keepToken, passesFor, usePass } from "../common/passes.js";
import { asProblem } from "../common/problem.js";
import { Feed } from "./feed.js";
import { Projector } from "./projector.js";
import { ContestView } from "./view.js";

const id = location.pathname.split("/")[2];
const path = `/contests/${id}`;

/**
 * Finds the first of these fragments that opens the contest.
 * @param {string[]} fragments
 * @returns {Promise<{client: Client, visitor: Visitor, isProjector: boolean}>}
 */
async function identify([fragment, ...others]) {
  const isProjector = fragment.endsWith(PROJECTOR);
  const token = isProjector ? fragment.slice(0, -PROJECTOR.length) : fragment;
  // A tab that came from the dashboard may have the access key.
  const key = !isProjector && token === tabMemory.get("watch-key") && tabMemory.get("key");
  const client = new Client(key || token);
  try {
    return { client, visitor: await client.read(`${path}/me`), isProjector };
  } catch (error) {
    if (others.length === 0) throw error;
    return identify(others);
  }
}

/** @param {import("../common/problem.js").Problem} problem */
function showRefusal({ isAboutCredential, message }) {
  page.showNotice(translate("This Contest Cannot Be Opened"), isAboutCredential
    ? translate("The link is incomplete or withdrawn, or a new one has taken its place. Ask the organiser.")
    : message);
}

async function open() {
  const given = keyInLink();
  const { client, visitor, isProjector } =
    await identify(given ? [given] : [...passesFor(id), tabMemory.get("watch-key") ?? ""]);
  const { role } = visitor;
  const isKey = client.credential === tabMemory.get("key");
  const watchToken =
    visitor.entry_token ?? (isKey ? tabMemory.get("watch-key") ?? "" : client.credential);

  // An address is easily seen or passed on, so it keeps no token that acts for somebody.
  if (isProjector) {
    usePass(id, watchToken + PROJECTOR);
    history.replaceState(null, "", projectorLink(id, watchToken));
  } else if (role === "organiser" || role === "entrant") {
    const isKept = usePass(id, client.credential) && keepToken(id, role, client.credential);
    if (isKept) history.replaceState(null, "", contestLink(id, ""));
  } else {
    usePass(id, watchToken);
  }

  const feed = new Feed(isProjector ? new Client(watchToken) : client, await client.read(path));
  const view = isProjector
    ? new Projector(feed, visitor)
    : new ContestView(feed, visitor, watchToken);
  document.title = `${feed.contest.name} · Surakarta`;
  feed.follow(() => view.render(), showRefusal, view.boards);
}

page.start(() => open().catch((error) => showRefusal(asProblem(error))));
