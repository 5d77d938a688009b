// The workbench page. The only HTML that it takes in is the server's, in which users' text is escaped.
const panels = [...document.querySelectorAll("[role=tabpanel]")];
const browser = new DocumentBrowser($("#documents .content"), (entry, [, gold, predicted]) => {
  const [start, end, label] = gold ?? predicted;
  select(entry, start, end, label);
});
let state = { version: 0 }, shown = $("#documents"), selected = null, isEditing = false;

function figure(name) {
  const isCount = name === "matches", value = state.figures.current[name];
  const written = (number) => (isCount ? number.toLocaleString("en") : number.toFixed(3));
  const change = (since, words) => {
    const difference = value - state.figures[since][name];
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
  $("#options").textContent = state.options;
  $("#figures").replaceChildren(...(state.onGold ? ["F1", "precision", "recall", "relaxed F1"] : ["matches"]).map(figure));
  $("#labels").replaceChildren(...state.labels.map((value) => element("option", { value })));
  $("#label").value ||= state.labels[0] ?? "";
  Object.assign($("#undo"), { disabled: !state.undo, textContent: state.undo ? `Undo: ${state.undo}` : "Undo" });
  notice("#error", state.error && `${state.error}\nThe results below are the last good ones.`);
  notice("#warnings", state.warnings.join("\n"));
  if (isMended || $("#message").className !== "refused") notice("#message", "");
  for (const panel of panels) panel.tab.hidden = !state.onGold && "needsGold" in panel.dataset;
  show(shown.tab.hidden ? $("#documents") : shown);
  explain();
}

function show(panel) {
  shown = panel;
  for (const other of panels) {
    other.hidden = other !== panel;
    other.tab.setAttribute("aria-selected", other === panel);
  }
  load(panel);
}

// One request a view at a time: when it returns, the view asks again if anything has changed.
async function load(panel) {
  const request = { since: $("#since").value, pattern: $("#pattern").value.trim() };
  const wanted = [state.version, { changes: request.since, search: request.pattern }[panel.id]].join();
  if (panel.ariaBusy === "true" || panel.loaded === wanted) return;
  const content = panel.querySelector(".content");
  panel.ariaBusy = "true";
  try {
    const answer = panel.id === "search" && !request.pattern ? { html: "" } : await ask(panel.id, request);
    if (answer.documents) keepingPlace(() => browser.show(answer.documents, state.onGold));
    else content.innerHTML = answer.html;
    if (answer.suggestions) keepingPlace(() => offer(answer));
  } catch (error) {
    if (panel.id === "documents") notice("#message", error.message, "refused");
    else content.replaceChildren(element("pre", {}, error.message));
  }
  panel.loaded = wanted;
  panel.ariaBusy = "false";
  if (panel === shown) load(panel);
}

const stops = () => [...shown.querySelectorAll(".chip, li button")];

function keepingPlace(redraw) {
  const top = $("main").scrollTop, place = stops().indexOf(document.activeElement);
  redraw();
  $("main").scrollTop = top;
  stops()[place]?.focus({ preventScroll: true });
}

function offer({ suggestions, method, version }) {
  const row = (one, index) => element(
    "li", { className: one.memorises ? "memorises" : "" },
    element("strong", {}, `+${(one.held_out_gain ?? one.gain).toFixed(4)}`),
    element("div", {}, element("p", {}, one.title), element("p", { className: "hint" }, `${one.support}; ${one.directions} `, element("code", {}, one.line))),
    element("button", { onclick: () => edit("accept", { index, version }) }, "Accept"),
  );
  $("#suggestions ol").replaceChildren(...suggestions.map(row));
  $("#suggestions > p").textContent = method;
}

async function edit(action, request = {}) {
  if (isEditing) return;
  isEditing = true;
  const undone = state.undo;
  try {
    const news = await ask(action, request);
    update(news);
    const isIdle = JSON.stringify(news.figures.current) === JSON.stringify(news.figures.previous);
    notice("#message", action === "undo" ? `Undone: ${undone}` : `Done: ${news.undo}${isIdle ? "; no figure has moved" : ""}`);
  } catch (error) {
    if (error.offer) askToCreate(error.message, () => edit(action, { ...request, create: true }));
    else notice("#message", error.message, "refused");
  }
  isEditing = false;
}

function askToCreate(question, agreed) {
  const dialog = Object.assign($("dialog"), { returnValue: "", onclose: () => dialog.returnValue === "create" && agreed() });
  $("dialog p").textContent = question;
  dialog.showModal();
}

function select(entry, start, end, label) {
  selected = { text: entry.text, span: [start, end], label: label ?? null };
  $("#phrase").value = slicer(entry)(start, end).replace(/\s+/g, " ");
  if (label) $("#label").value = label;
  explain();
}

async function explain() {
  const asked = selected;
  if (!asked) return;
  try {
    const { html } = await ask("explain", asked);
    if (asked === selected) $("#explanation").innerHTML = html;
  } catch (error) {
    $("#explanation").textContent = error.message;
  }
}

// A selection's offsets come from the pieces of text that it touches; the tags between them have none.
function takeSelection() {
  const selection = getSelection();
  if (selection.isCollapsed || !$("main").contains(selection.anchorNode)) return;
  const range = selection.getRangeAt(0), article = range.startContainer.parentElement.closest("article");
  const pieces = [...(article?.querySelectorAll("p > span:not(.elided)") ?? [])].filter((piece) => range.intersectsNode(piece));
  if (!pieces.length) {
    $("#phrase").value = selection.toString().trim();
    return;
  }
  const offset = (piece, node, within, otherwise) =>
    piece.start + [...piece.textContent.slice(0, node === piece.firstChild ? within : otherwise)].length;
  const start = offset(pieces[0], range.startContainer, range.startOffset, 0);
  const end = offset(pieces.at(-1), range.endContainer, range.endOffset, Infinity);
  const text = slicer(article.entry)(start, end);
  if (text.trim()) select(article.entry, start + text.length - text.trimStart().length, end - text.length + text.trimEnd().length);
}

function step(by) {
  const all = stops(), place = all.indexOf(document.activeElement);
  all[place < 0 ? 0 : place + by]?.focus();
}

const KEYS = {
  j: () => step(1),
  k: () => step(-1),
  a: () => $("#add").click(),
  b: () => $("#block").click(),
  u: () => $("#undo").click(),
  "/": () => { show($("#search")); $("#pattern").focus(); },
};

document.onkeydown = (event) => {
  if (event.key === "Escape") document.activeElement.blur();
  if (event.target.matches("input, select") || $("dialog").open || event.ctrlKey || event.metaKey || event.altKey) return;
  const tab = panels.filter((panel) => !panel.tab.hidden)[event.key - 1]?.tab;
  const action = tab ? () => tab.click() : KEYS[event.key];
  if (action) event.preventDefault();
  action?.();
};

for (const panel of panels) {
  panel.tab = element("button", { role: "tab", onclick: () => show(panel) }, panel.ariaLabel);
  $("nav").append(panel.tab);
}
for (const action of ["add", "block"]) {
  $(`#${action}`).onclick = () => edit(action, { text: $("#phrase").value, label: $("#label").value, version: state.version });
}
$("#undo").onclick = () => edit("undo");
$("#since").onchange = $("#pattern").oninput = () => load(shown);
$("main").onmouseup = $("main").onkeyup = takeSelection;

// The server holds each request until it has something new.
(async () => {
  try {
    for (;;) update(await ask("state", { version: state.version }));
  } catch {
    notice("#error", "The workbench has stopped. Start it again, and open the URL that it prints.");
  }
})();
