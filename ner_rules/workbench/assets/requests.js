// How every page of the workbench talks to its server: stale requests are cancelled, slow ones show a sign, and a
// server that has gone or been restarted gets a plain message.
const TOKEN = new URLSearchParams(location.search).get("token");
const BUSY_AFTER = 200; // milliseconds
const $ = (selector) => document.querySelector(selector);

const busySign = element("p", { id: "busy", role: "status", hidden: true }, "Working…");
const connectionNotice = element("p", { id: "connection", role: "alert", hidden: true });
document.body.prepend(connectionNotice, busySign);

// Thrown when a request has no answer to use: a newer one replaced it, or the connection is lost. Either way there is
// nothing more to tell the user.
class Unanswered extends Error {}
addEventListener("unhandledrejection", (event) => event.reason instanceof Unanswered && event.preventDefault());

const latest = new Map(); // by channel, the controller of the request under way
let slowRequests = 0;

// Send a request, and return its answer. A refusal is thrown as an Error that has the answer's fields.
//   channel: a newer request on the same channel cancels this one.
//   isBackground: it shows no sign while it waits.
async function ask(name, request = {}, { channel, isBackground } = {}) {
  const controller = new AbortController();
  latest.get(channel)?.abort();
  if (channel) latest.set(channel, controller);
  let isSlow = false;
  const timer = isBackground || setTimeout(() => { isSlow = true; countSlow(1); }, BUSY_AFTER);
  let response, answer;
  try {
    const message = { method: "POST", headers: { "X-Token": TOKEN }, body: JSON.stringify(request), signal: controller.signal };
    response = await fetch(`/api/${name}`, message);
    answer = await response.text();
  } catch {
    if (!controller.signal.aborted) lose("The workbench has stopped.");
    throw new Unanswered();
  } finally {
    clearTimeout(timer);
    if (isSlow) countSlow(-1);
  }
  if (controller.signal.aborted) throw new Unanswered();
  if (response.status === 403) {
    lose("The workbench has been restarted, and this page belongs to the run before.");
    throw new Unanswered();
  }
  if (!response.headers.get("Content-Type")?.includes("json")) throw new Error("The workbench failed; its terminal says why.");
  connectionNotice.hidden = true;
  answer = JSON.parse(answer);
  if (!response.ok) throw Object.assign(new Error(answer.error), answer);
  return answer;
}

function countSlow(by) {
  slowRequests += by;
  busySign.hidden = !slowRequests;
}

function lose(cause) {
  connectionNotice.textContent = `${cause} What you did before is saved, but nothing more will be. Run the same command, and open the URL that it prints.`;
  connectionNotice.hidden = false;
}

// Call `update` with each new state of the server, which holds the request "state" until its version has changed.
async function follow(update) {
  for (let version = 0; ; ) {
    try {
      const state = await ask("state", { version }, { isBackground: version > 0 });
      version = state.version;
      update(state);
    } catch (error) {
      if (!(error instanceof Unanswered)) throw error;
      await new Promise((resume) => setTimeout(resume, 1000));
    }
  }
}

// Return a function that runs its tasks one after another, so that edits reach the server in the order they were made.
function inOrder() {
  let last = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => {});
    return result;
  };
}

function notice(selector, text, className = "") {
  Object.assign($(selector), { textContent: text, hidden: !text, className });
}

// Show an error in a notice, unless there is nothing to tell.
function report(error, selector = "#message") {
  if (!(error instanceof Unanswered)) notice(selector, error.message, "refused");
}
