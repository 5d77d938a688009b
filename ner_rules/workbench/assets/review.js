// The review page. Users' text only ever enters it as text nodes.
// A decision changes how its row looks, and never where a row is. Only what the server has confirmed shows as decided.
const DECIDED = Symbol("the tab of past decisions");
const keyOf = (entry) => JSON.stringify([entry.phrase, entry.label]);
const enqueue = inOrder();

let labels = [], ranked = [], tab = null, isRanking = false;
let version = 0, decisions = new Map(); // the server's state
let current = null; // the key of the selected row
const rows = new Map(); // by key, each shown entry and its element, in the order of the list
const sending = new Map(); // by key, the number of decisions on their way
const unsaved = new Set(); // the keys whose last decision failed
const undoable = []; // the entries decided on this page, each with its decision before

const verdictOf = (key) => decisions.get(key)?.accepted ?? null;

function example({ example, phrase }) {
  const at = example.indexOf(phrase);
  if (at < 0) return [example];
  return [example.slice(0, at), element("span", { className: "predicted" }, phrase), example.slice(at + phrase.length)];
}

function addRow(entry) {
  const key = keyOf(entry);
  const button = (name, accepted) => element("button", { className: name.toLowerCase(), onclick: () => decide(entry, accepted) }, name);
  const about = tab === DECIDED ? entry.label : [entry.score?.toFixed(2), entry.frequency && `×${entry.frequency}`, entry.evidence].filter(Boolean).join(" · ");
  const item = element(
    "li", { onclick: () => select(key) },
    element(
      "div", {},
      element("p", {}, element("strong", {}, entry.phrase), " ", element("span", { className: "hint" }, about)),
      element("p", {}, ...example(entry)),
    ),
    element("div", { className: "choices" }, element("span", { className: "status" }), button("Accept", true), button("Reject", false), button("Clear", null)),
  );
  rows.set(key, { entry, item });
  $("#entries").append(item);
}

function statusOf(key) {
  if (sending.get(key)) return "saving…";
  if (unsaved.has(key)) return "not saved";
  if (!decisions.has(key)) return "";
  return verdictOf(key) ? "accepted" : "rejected";
}

// Show the state in the rows that are there, without moving any.
function paint() {
  for (const [key, { item }] of rows) {
    const status = statusOf(key);
    item.ariaCurrent = String(key === current);
    if (item.dataset.status !== status) item.dataset.status = item.querySelector(".status").textContent = status;
    item.querySelector(".accept").ariaPressed = String(verdictOf(key) === true);
    item.querySelector(".reject").ariaPressed = String(verdictOf(key) === false);
    item.querySelector(".clear").disabled = !decisions.has(key);
  }
  $("#empty").textContent = tab === DECIDED ? "Nothing has been decided yet." : "Nothing is left to review under this label.";
  $("#empty").hidden = rows.size > 0 || tab === null;
  $("#undo").disabled = !undoable.length;
  $("#rank").disabled = $("#entries").inert = isRanking;
  $("#entries").ariaBusy = String(isRanking);
}

// List the entries of a label, or the past decisions with the latest first.
function showTab(name) {
  tab = name;
  const button = (other) => element("button", { role: "tab", ariaSelected: String(other === tab), onclick: () => showTab(other) }, other === DECIDED ? "Decided" : other);
  $("nav").replaceChildren(...[...labels, DECIDED].map(button));
  rows.clear();
  $("#entries").replaceChildren();
  const entries = tab === DECIDED ? [...decisions.values()].reverse() : ranked.filter((entry) => entry.label === tab);
  entries.forEach(addRow);
  const keys = [...rows.keys()];
  $("main").scrollTop = 0;
  goTo(keys.find((key) => !statusOf(key)) ?? keys[0]);
}

function select(key) {
  current = key;
  paint();
}

function goTo(key) {
  select(key);
  rows.get(key)?.item.scrollIntoView({ block: "nearest" });
}

function move(by) {
  const keys = [...rows.keys()];
  goTo(keys[keys.indexOf(current) + by] ?? current);
}

function update(state) {
  if (state.version <= version) return;
  version = state.version;
  const before = decisions;
  decisions = new Map(state.decisions.map((decision) => [keyOf(decision), decision]));
  for (const key of unsaved) if (before.get(key)?.accepted !== decisions.get(key)?.accepted) unsaved.delete(key);
  const accepted = state.decisions.filter((decision) => decision.accepted).length;
  $("#file").textContent = state.file;
  $("#accepted").textContent = accepted;
  $("#rejected").textContent = decisions.size - accepted;
  notice("#error", state.error);
  if (tab === DECIDED) state.decisions.filter((decision) => !rows.has(keyOf(decision))).forEach(addRow);
  paint();
}

// Nothing can be decided until the new list is there, or a key would decide an entry that the reader has not seen.
async function rank() {
  if (isRanking) return;
  isRanking = true;
  paint();
  try {
    const answer = await enqueue(() => ask("entries", {}, { channel: "entries" }));
    labels = answer.labels;
    ranked = answer.entries;
    update(answer.state);
    showTab(labels.includes(tab) ? tab : (labels[0] ?? DECIDED));
  } catch (error) {
    report(error, "#error");
  }
  isRanking = false;
  paint();
}

// Send a decision, and return whether it was saved.
async function save(entry, accepted) {
  const key = keyOf(entry);
  try {
    update(await ask("decide", { phrase: entry.phrase, label: entry.label, accepted }));
    unsaved.delete(key);
    return true;
  } catch (error) {
    unsaved.add(key);
    report(error, "#error");
    return false;
  }
}

function decide(entry, accepted) {
  const key = keyOf(entry);
  sending.set(key, (sending.get(key) ?? 0) + 1);
  paint();
  enqueue(async () => {
    const before = verdictOf(key);
    const isSaved = await save(entry, accepted);
    if (isSaved && before !== accepted) undoable.push({ entry, before });
    sending.set(key, sending.get(key) - 1);
    paint();
  });
}

function decideCurrent(accepted) {
  if (!rows.has(current)) return;
  decide(rows.get(current).entry, accepted);
  move(1);
}

// Take back the last decision made on this page, and go to its entry.
function undo() {
  enqueue(async () => {
    if (!undoable.length) return;
    const { entry, before } = undoable.at(-1), key = keyOf(entry);
    if (await save(entry, before)) undoable.pop();
    if (!rows.has(key)) {
      if (!decisions.has(key) && !ranked.some((other) => keyOf(other) === key)) ranked.unshift(entry);
      showTab(ranked.some((other) => keyOf(other) === key) ? entry.label : DECIDED);
    }
    goTo(key);
  });
}

const MOVES = { j: 1, k: -1, ArrowDown: 1, ArrowUp: -1 };
const KEYS = {
  a: () => decideCurrent(true),
  r: () => decideCurrent(false),
  c: () => decideCurrent(null),
  u: undo,
  n: rank,
  d: () => showTab(DECIDED),
};

document.onkeydown = (event) => {
  if (isRanking || event.ctrlKey || event.metaKey || event.altKey) return;
  const label = labels[event.key - 1];
  if (event.key in MOVES) move(MOVES[event.key]);
  else if (event.repeat) return; // a key that is held down decides once
  else if (event.key in KEYS) KEYS[event.key]();
  else if (label) showTab(label);
  else return;
  event.preventDefault();
};
$("#undo").onclick = (event) => {
  if (event.detail < 2) undo(); // a double-click undoes once
};
$("#rank").onclick = rank;
follow(update).catch((error) => report(error, "#error"));
rank();
