// The workbench's views, and its edits to the pack. The only HTML that it takes in is the server's, in which users' text
// is escaped.
const panels = [...document.querySelectorAll("[role=tabpanel]")];
const browser = new DocumentBrowser($("#documents .content"), pick);
const edits = inOrder();
let state = { version: 0 }, shown = null;
// What is selected in Documents. It is known by its place and its text, so it stays when new results come.
//   text, span, label: what is explained. hit: the predicted text, if that is not the span's. place: for j and k.
let selected = null;
let suggestion = { title: null, index: -1 }; // the one that had the focus last

function figure(name) {
  const isCount = name === "matches", value = state.figures.current[name];
  const written = (number) => (isCount ? number.toLocaleString("en") : number.toFixed(3));
  const change = (since, words) => {
    const difference = value - (state.figures[since][name] ?? value);
    const className = isCount || !difference ? "" : difference > 0 ? "up" : "down";
    return element("small", { className }, `${difference < 0 ? "−" : "+"}${written(Math.abs(difference))} ${words}`);
  };
  const details = element("dd", {}, element("span", {}, written(value)), change("previous", "last save"), change("start", "in all"));
  return element("div", {}, element("dt", {}, name), details);
}

function update(news) {
  if (news.version <= state.version) return;
  const isMended = state.error && !news.error;
  state = news;
  $("#name").textContent = state.name.split(", ").map((path) => path.split(/[\\/]/).pop() || path).join(", ");
  $("#options").textContent = state.command;
  const names = state.onGold ? ["F1", "held-out F1", "precision", "recall", "relaxed F1"] : ["matches"];
  $("#figures").replaceChildren(...names.filter((name) => name in state.figures.current).map(figure));
  $("#labels").replaceChildren(...state.labels.map((value) => element("option", { value })));
  $("#label").value ||= state.labels[0] ?? "";
  Object.assign($("#undo"), { disabled: !state.undo, textContent: state.undo ? `Undo: ${state.undo}` : "Undo" });
  notice("#error", state.error && `${state.error}\nThe results below are the last good ones.`);
  notice("#warnings", state.warnings.join("\n"));
  if (isMended) notice("#message", "");
  for (const panel of panels) panel.tab.hidden = !state.onGold && "needsGold" in panel.dataset;
  $("#annotate").tab.hidden = !state.onGold && !state.hasSample;
  show(shown && !shown.tab.hidden ? shown : $(state.hasSample ? "#annotate" : "#documents"));
  explain();
}

// Each view keeps its own scroll position.
function show(panel) {
  if (panel !== shown) {
    if (shown) shown.top = $("main").scrollTop;
    shown = panel;
    for (const other of panels) {
      other.hidden = other !== panel;
      other.tab.setAttribute("aria-selected", other === panel);
    }
    document.body.dataset.view = panel.id;
    $("#guide").hidden = panel.id !== "annotate";
    $("#selection").hidden = panel.id === "annotate";
    $("main").scrollTop = panel.top ?? 0;
  }
  if (panel.id === "annotate") annotating.refresh();
  else load(panel);
}

async function load(panel) {
  const request = { since: $("#since").value, pattern: $("#pattern").value.trim() };
  const wanted = [state.version, { changes: request.since, search: request.pattern }[panel.id]].join();
  if (panel.wanted === wanted) return;
  panel.wanted = wanted;
  panel.ariaBusy = "true";
  const content = panel.querySelector(".content");
  try {
    const answer = await ask(panel.id, request, { channel: panel.id });
    if (answer.documents) browser.show(answer.documents, state.onGold);
    else content.innerHTML = answer.html;
    if (answer.suggestions) offer(answer);
  } catch (error) {
    if (error instanceof Unanswered) return;
    if (panel.id === "documents") report(error);
    else content.replaceChildren(element("pre", {}, error.message));
  }
  panel.ariaBusy = "false";
}

// A suggestion keeps the focus only if it is still offered, so that a second Enter accepts nothing unread.
function offer({ suggestions, method }) {
  const hadFocus = $("#suggestions ol").contains(document.activeElement);
  const row = ({ title, line, ...about }, index) => element(
    "li", { className: about.memorises ? "memorises" : "" },
    element("strong", {}, `+${(about.held_out_gain ?? about.gain).toFixed(4)}`),
    element("div", {}, element("p", {}, title), element("p", { className: "hint" }, `${about.support}; ${about.directions} `, element("code", {}, line))),
    element("button", { title, onclick: () => edit("accept", { title, line }), onfocus: () => { suggestion = { title, index }; } }, "Accept"),
  );
  $("#suggestions ol").replaceChildren(...suggestions.map(row));
  $("#suggestions > p").textContent = method;
  if (hadFocus) suggestionButtons().find((button) => button.title === suggestion.title)?.focus({ preventScroll: true });
}

const suggestionButtons = () => [...document.querySelectorAll("#suggestions li button")];

function edit(action, request = {}) {
  edits(async () => {
    const undone = state.undo, news = await ask(action, { ...request, version: state.version });
    update(news);
    const isIdle = JSON.stringify(news.figures.current) === JSON.stringify(news.figures.previous);
    notice("#message", action === "undo" ? `Undone: ${undone}` : `Done: ${news.undo}${isIdle ? "; no figure has moved" : ""}`);
  }).catch((error) => (error.offer ? askToCreate(error.message, () => edit(action, { ...request, create: true })) : report(error)));
}

function askToCreate(question, agreed) {
  const dialog = Object.assign($("dialog"), { returnValue: "", onclose: () => dialog.returnValue === "create" && agreed() });
  $("dialog p").textContent = question;
  if (!dialog.open) dialog.showModal();
}

const onOneLine = (entry, [start, end]) => slicer(entry)(start, end).replace(/\s+/g, " ");

// Of a mark, the gold's text is what can be added, and the prediction's is what can be blocked.
function pick(entry, mark) {
  const [, gold, predicted] = mark, [start, end, label] = gold ?? predicted;
  select(entry, [start, end], label, predicted && onOneLine(entry, predicted), extent(mark));
  browser.select(chips().find((chip) => chip.mark === mark)?.dataset.key);
}

function select(entry, span, label = null, hit = null, place = span) {
  selected = { text: entry.text, span, label, hit, place: [entry.index, ...place] };
  $("#phrase").value = onOneLine(entry, span);
  if (label) $("#label").value = label;
  showSelection();
}

function showSelection() {
  $("#block").textContent = selected?.hit && selected.hit !== $("#phrase").value ? `Block “${selected.hit}”` : "Block";
  $("#correct").hidden = !state.onGold || !selected?.span;
  explain();
}

async function explain() {
  if (!selected?.text.trim()) return;
  const panel = $("#explanation"), { text, span, label } = selected;
  panel.ariaBusy = "true";
  try {
    panel.innerHTML = (await ask("explain", { text, span, label }, { channel: "explain" })).html;
  } catch (error) {
    if (error instanceof Unanswered) return;
    panel.textContent = error.message;
  }
  panel.ariaBusy = "false";
}

function takeSelection() {
  const selection = getSelection();
  if (selection.isCollapsed || shown.id === "annotate" || !$("main").contains(selection.anchorNode)) return;
  const article = selection.getRangeAt(0).startContainer.parentElement.closest("article"), span = selectedExtent(article);
  if (!span) return takeTyped(selection.toString().trim());
  const text = slicer(article.entry)(...span);
  if (!text.trim()) return;
  browser.select(null);
  select(article.entry, [span[0] + text.length - text.trimStart().length, span[1] - text.length + text.trimEnd().length]);
}

function takeTyped(text) {
  $("#phrase").value = text;
  selected = { text, span: null, label: null, place: selected?.place };
  showSelection();
}

const chips = () => [...document.querySelectorAll("#documents button.chip")];

// Go to the next or previous mark from the place of the selection, which need not be a mark any longer.
function stepToMark(by) {
  const order = (chip) => {
    if (!selected?.place) return 1;
    return [chip.entry.index, ...extent(chip.mark)].map((number, at) => number - selected.place[at]).find(Boolean) ?? 0;
  };
  const sorted = () => chips().map((chip) => [chip, order(chip)]);
  const nearest = () => (by > 0 ? sorted().find(([, place]) => place > 0) : sorted().findLast(([, place]) => place < 0))?.[0];
  while (by > 0 && !nearest() && !browser.more.hidden) browser.more.click();
  const chip = nearest();
  chip?.focus();
  chip?.click();
}

function stepToSuggestion(by) {
  const buttons = suggestionButtons(), index = buttons.findIndex((button) => button.title === suggestion.title);
  // One that is gone has left its place to the next.
  const wanted = index < 0 ? Math.min(Math.max(0, suggestion.index + Math.min(by, 0)), buttons.length - 1) : index + by;
  buttons[wanted]?.focus();
}

const step = (by) => ({ documents: stepToMark, suggestions: stepToSuggestion })[shown.id]?.(by);

const KEYS = {
  j: () => step(1),
  k: () => step(-1),
  a: () => $("#add").click(),
  b: () => $("#block").click(),
  g: () => $("#correct").hidden || $("#correct").click(),
  u: () => $("#undo").click(),
  e: () => $("#explanation").focus(),
  "/": () => { show($("#search")); $("#pattern").focus(); },
};

document.onkeydown = (event) => {
  if (!shown || $("dialog").open || event.ctrlKey || event.metaKey || event.altKey) return;
  const isTyping = event.target.matches("input, select");
  if (event.key === "Escape") document.activeElement.blur();
  if (isTyping) return;
  const isAnnotating = shown.id === "annotate";
  if (isAnnotating && event.key !== "v") return annotating.onKey(event);
  const tab = panels.find((panel) => panel.dataset.key === (isAnnotating ? "2" : event.key) && !panel.tab.hidden)?.tab;
  const action = tab ? () => tab.click() : Object.hasOwn(KEYS, event.key) && KEYS[event.key];
  if (!action) return;
  event.preventDefault();
  action();
};

for (const panel of panels) {
  panel.tab = element("button", { role: "tab", hidden: true, title: `Key: ${panel.dataset.key}`, onclick: () => show(panel) }, panel.ariaLabel);
  panel.hidden = true;
  $("nav").append(panel.tab);
}
$("#add").onclick = () => edit("add", { text: $("#phrase").value, label: $("#label").value });
$("#block").onclick = () => edit("block", { text: selected?.hit ?? $("#phrase").value });
$("#correct").onclick = () => {
  show($("#annotate"));
  annotating.open(selected.place[0], selected.text, selected.span);
};
$("#undo").onclick = () => edit("undo");
$("#phrase").oninput = ({ target }) => takeTyped(target.value);
$("#since").onchange = $("#pattern").oninput = () => load(shown);
$("main").onmouseup = takeSelection;
$("main").onkeyup = (event) => event.shiftKey && takeSelection();
// A button that was clicked gives up the focus, so that Enter does not press it again.
for (const part of ["#annotate", "nav"]) $(part).addEventListener("click", (event) => event.detail && event.target.closest("button")?.blur());

follow(update);
