/* The page /contest/{id}. The token in its link decides the user's role. */
import { Client } from "../common/api.js";
import { saveToken, savedFragments, setTabFragment } from "../common/contest-tokens.js";
import { translate } from "../common/language.js";
import { PROJECTOR, contestLink, keyInLink, projectorLink } from "../common/links.js";
import * as page from "../common/page.js";
import { asProblem } from "../common/problem.js";
import { tabStore } from "../common/storage.js";
import { ContestModel } from "./contest-model.js";
import { ContestView } from "./contest-view.js";
import { Projector } from "./projector.js";

const id = location.pathname.split("/")[2];
const path = `/contests/${id}`;

/**
 * Finds the first of these fragments that opens the contest.
 * @param {string[]} fragments
 * @returns {Promise<{client: Client, identity: Identity, isProjector: boolean}>}
 */
async function identify([fragment, ...others]) {
  const isProjector = fragment.endsWith(PROJECTOR);
  const token = isProjector ? fragment.slice(0, -PROJECTOR.length) : fragment;
  // A tab that came from the dashboard may have the access key.
  const key = !isProjector && token === tabStore.get("watch-key") && tabStore.get("key");
  const client = new Client(key || token);
  try {
    return { client, identity: await client.read(`${path}/me`), isProjector };
  } catch (error) {
    if (others.length === 0) throw error;
    return identify(others);
  }
}

/** @param {Problem} problem */
function showRefusal({ isAboutCredential, message }) {
  page.showDeadEnd(translate("This Contest Cannot Be Opened"), isAboutCredential
    ? translate("The host has deleted it, or the link is incomplete, withdrawn or replaced by a new one.")
    : message);
}

async function open() {
  const given = keyInLink();
  const { client, identity, isProjector } =
    await identify(given ? [given] : [...savedFragments(id), tabStore.get("watch-key") ?? ""]);
  const { role } = identity;
  const isKey = client.credential === tabStore.get("key");
  const watchToken =
    identity.entry_token ?? (isKey ? tabStore.get("watch-key") ?? "" : client.credential);

  // An address is easily seen or shared, so a token that can act is removed from it.
  if (isProjector) {
    setTabFragment(id, watchToken + PROJECTOR);
    history.replaceState(null, "", projectorLink(id, watchToken));
  } else if (role === "organiser" || role === "entrant") {
    const isSaved = setTabFragment(id, client.credential) && saveToken(id, role, client.credential);
    if (isSaved) history.replaceState(null, "", contestLink(id, ""));
  } else {
    setTabFragment(id, watchToken);
  }

  const contest = await client.read(path);
  const model = new ContestModel(isProjector ? new Client(watchToken) : client, contest);
  const view = isProjector
    ? new Projector(model, identity)
    : new ContestView(model, identity, watchToken);
  document.title = `${contest.name} · Surakarta`;
  model.follow(() => view.render(), showRefusal, view.boards);
}

page.start(() => open().catch((error) => showRefusal(asProblem(error))));
