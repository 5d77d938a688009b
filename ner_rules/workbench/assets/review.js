// The review page. Users' text only ever enters it as text nodes.
let labels = [], entries = [], label = null, current = null;
let saving = Promise.resolve(), isRanking = false, changes = 0;
const decided = [];

const same = (one, other) => one?.phrase === other?.phrase && one?.label === other?.label;
const visible = () => entries.filter((entry) => entry.label === label);
const fail = (error) => notice("#error", error instanceof TypeError ? "The workbench has stopped; the last decision was not saved." : error.message);

function example({ example, phrase }) {
  const at = example.indexOf(phrase);
  if (at < 0) return [example];
  return [example.slice(0, at), element("span", { className: "predicted" }, phrase), example.slice(at + phrase.length)];
}

function row(entry) {
  const button = (name, accepted) => element("button", { className: name.toLowerCase(), onclick: () => decide(entry, accepted) }, name);
  return element(
    "li", { ariaCurrent: String(entry === current) },
    element("span", { className: "hint" }, entry.score.toFixed(2)),
    element(
      "div", {},
      element("p", {}, element("strong", {}, entry.phrase), element("span", { className: "hint" }, ` ×${entry.frequency} · ${entry.evidence}`)),
      element("p", {}, ...example(entry)),
    ),
    element("span", {}, button("Accept", true), " ", button("Reject", false)),
  );
}

function draw() {
  const own = visible();
  current = own.find((entry) => same(entry, current)) ?? own[0];
  const tab = (name) => element("button", { role: "tab", ariaSelected: String(name === label), onclick: () => choose(name) }, name);
  $("nav").replaceChildren(...labels.map(tab));
  $("#entries").replaceChildren(...own.map(row));
  $("#empty").hidden = own.length > 0;
  $("#undo").disabled = !decided.length;
  $("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

function choose(name) {
  label = name ?? label;
  draw();
}

// One ranking at a time, and one that a decision has overtaken is thrown away.
async function rank() {
  if (isRanking) return;
  isRanking = true;
  try {
    let answer, asked;
    do {
      asked = changes;
      await saving;
      answer = await ask("entries");
    } while (asked !== changes);
    // The entry in hand stays in its place, or the next key would decide one that the reader has not seen.
    const place = visible().indexOf(current), others = answer.entries.filter((entry) => !same(entry, current));
    others.splice(Math.max(0, others.findIndex((entry) => entry.label === label)) + place, 0, ...(current ? [current] : []));
    [labels, entries, label] = [answer.labels, current ? others : answer.entries, label ?? answer.labels[0]];
    for (const name of ["file", "accepted", "rejected"]) $(`#${name}`).textContent = answer[name];
    draw();
  } catch (error) {
    fail(error);
  }
  isRanking = false;
}

// A decision that could not be saved is taken back.
function save(entry, accepted) {
  const restore = (error) => {
    if (accepted !== null && decided.includes(entry)) entries.unshift(...decided.splice(decided.indexOf(entry), 1));
    fail(error);
    draw();
  };
  changes += 1;
  saving = saving.then(() => ask("decide", { phrase: entry.phrase, label: entry.label, accepted })).then(() => notice("#error", ""), restore);
  draw();
  rank();
}

function decide(entry, accepted) {
  if (!entry) return;
  const own = visible(), place = own.indexOf(entry);
  if (entry === current) current = own[place + 1] ?? own[place - 1];
  entries = entries.filter((other) => other !== entry);
  decided.push(entry);
  save(entry, accepted);
}

function undo() {
  if (!decided.length) return;
  current = decided.pop();
  label = current.label;
  entries.unshift(current);
  save(current, null);
}

function move(by) {
  current = visible()[visible().indexOf(current) + by] ?? current;
  draw();
}

const KEYS = {
  a: () => decide(current, true),
  r: () => decide(current, false),
  j: () => move(1),
  k: () => move(-1),
  ArrowDown: () => move(1),
  ArrowUp: () => move(-1),
  u: undo,
};

document.onkeydown = (event) => {
  const action = KEYS[event.key] ?? (labels[event.key - 1] && (() => choose(labels[event.key - 1])));
  if (!action || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  action();
};
$("#undo").onclick = undo;
rank();
