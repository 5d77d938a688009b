// The Annotate view. Every step is sent to the server in turn, and the view shows only what the server has saved.
const annotating = (() => {
  const queue = inOrder();
  const history = []; // what each step replaced, for undo
  let view = { labels: [], passage: null };
  let cursor = null; // the selected [start, end] in code points; it may be a span, a hint or plain text

  const same = (first, second) => first[0] === second[0] && first[1] === second[1];
  const overlap = (first, second) => first[0] < second[1] && second[0] < first[1];
  const selectedSpan = () => cursor && view.passage.spans.find((span) => same(span, cursor));
  const selectedHint = () => cursor && view.passage.hints.find((hint) => same(hint, cursor));
  const textOf = ([start, end]) => slicer(view.passage)(start, end).replace(/\s+/g, " ");

  async function request(name, asked) {
    const answer = await ask(name, asked);
    if (answer.passage?.key !== view.passage?.key) {
      cursor = null;
      if (!$("#annotate").hidden) $("main").scrollTop = 0;
    }
    view = { ...answer, labels: [...new Set([...view.labels, ...answer.labels])] }; // a label keeps its key
    draw();
  }

  async function save(spans, isFinished = view.passage.isFinished, throughout = null) {
    const { key, spans: before, isFinished: wasFinished } = view.passage;
    const rule = throughout && { text: throughout.text, label: ownValue(view.throughout, throughout.text), isNew: false };
    await send(key, spans, isFinished, throughout);
    history.push({ key, spans: before, isFinished: wasFinished, throughout: rule, after: view.passage });
  }

  async function send(key, spans, isFinished, throughout, saw = view.passage) {
    try {
      await request("save", { key, spans, isFinished, throughout, saw: { spans: saw.spans, isFinished: saw.isFinished } });
    } catch (error) {
      if (!(error instanceof Unanswered)) await request("passage", { key });
      throw error;
    }
  }

  const ownValue = (mapping, key) => (Object.hasOwn(mapping, key) ? mapping[key] : null);

  // A new span takes the place of those that it overlaps, but not of those that were nested with the one it replaces.
  function withSpan(span, replaced = null) {
    const stays = (other) => other !== replaced && !same(other, span) && (!overlap(other, span) || (replaced && overlap(other, replaced)));
    return [...view.passage.spans.filter(stays), span];
  }

  function needsSelection() {
    if (!cursor) throw new Error("Select some text first: with the mouse, or with j and the arrow keys.");
  }

  async function label(name) {
    needsSelection();
    await save(withSpan([...cursor, name], selectedSpan()));
  }

  async function remove() {
    needsSelection();
    if (!selectedSpan()) throw new Error("No span is selected.");
    await save(view.passage.spans.filter((span) => span !== selectedSpan()));
  }

  async function confirmHint() {
    const name = selectedHint()?.[2] || (view.labels.length === 1 && view.labels[0]);
    if (!name) throw new Error("Choose its label, by its number.");
    await label(name);
  }

  async function throughout() {
    needsSelection();
    const text = textOf(cursor), name = selectedSpan()?.[2] ?? "";
    await save(view.passage.spans, view.passage.isFinished, { text, label: name, isNew: true });
    const where = view.output ? "here and in the passages still to come; those that you have worked on are as you left them" : "in this document";
    notice("#message", `“${text}” is ${name || "untagged"} ${where}.`);
  }

  async function finish() {
    await save(view.passage.spans, true);
    if (view.passage.next) await request("passage", { key: view.passage.next });
    else notice("#message", "Every passage is finished. Press v to tune the pack, or run again with a larger --sample.");
  }

  async function undo() {
    const step = history.at(-1);
    if (!step) throw new Error("There is nothing to undo here; p goes back to an earlier passage.");
    history.pop();
    await send(step.key, step.spans, step.isFinished, step.throughout, step.after);
  }

  async function go(key, otherwise) {
    if (!key || key === view.passage.key) throw new Error(otherwise);
    await request("passage", { key });
  }

  function stepToMark(by) {
    const marks = [...view.passage.spans, ...view.passage.hints].sort((first, second) => first[0] - second[0] || first[1] - second[1]);
    const order = (mark) => (cursor ? mark[0] - cursor[0] || mark[1] - cursor[1] : by);
    const mark = by > 0 ? marks.find((other) => order(other) > 0) : marks.findLast((other) => order(other) < 0);
    if (mark) cursor = mark.slice(0, 2);
  }

  function stepToToken(by) {
    const { tokens } = view.passage;
    const after = (token) => !cursor || token[0] >= cursor[1], before = (token) => !cursor || token[1] <= cursor[0];
    cursor = (by > 0 ? tokens.find(after) : tokens.findLast(before)) ?? cursor;
  }

  // Move the start (side 0) or the end (side 1) of the selection by a token. A selected span moves with it.
  async function moveEdge(side, by) {
    needsSelection();
    const edges = view.passage.tokens.map((token) => token[side]), span = selectedSpan();
    const moved = cursor.with(side, by > 0 ? edges.find((edge) => edge > cursor[side]) : edges.findLast((edge) => edge < cursor[side]));
    if (!(moved[0] < moved[1])) return;
    if (span) await save(withSpan([...moved, span[2]], span));
    cursor = moved;
  }

  // Text that is selected over one span moves that span's boundaries. With only one label, other text gets it at once.
  async function selectText(extent) {
    const touched = view.passage.spans.filter((span) => overlap(span, extent));
    cursor = extent;
    const name = touched.length === 1 ? touched[0][2] : view.labels.length === 1 && view.labels[0];
    if (name && !selectedSpan()) await label(name);
  }

  const STEPS = {
    Enter: finish,
    j: () => stepToMark(1),
    k: () => stepToMark(-1),
    ArrowRight: () => stepToToken(1),
    ArrowLeft: () => stepToToken(-1),
    "Shift+ArrowRight": () => moveEdge(1, 1),
    "Shift+ArrowLeft": () => moveEdge(1, -1),
    "[": () => moveEdge(0, -1),
    "]": () => moveEdge(0, 1),
    c: confirmHint,
    x: remove,
    Delete: remove,
    Backspace: remove,
    t: throughout,
    u: undo,
    s: () => go(view.passage.next, "No other passage is unfinished."),
    n: () => go(view.passage.following, "There is no other passage."),
    p: () => go(view.passage.previous, "This is the first passage."),
    i: () => request("pick"),
    Escape: () => { cursor = null; },
  };

  // Keys can be typed faster than they are saved, so each step waits its turn and then acts on the view as it stands.
  function perform(step) {
    return queue(async () => {
      if (!view.passage) return;
      notice("#message", "");
      await step();
      draw();
      $("#passage .selected")?.scrollIntoView({ block: "nearest" });
    }).catch(report);
  }

  function onKey(event) {
    const name = (event.shiftKey && event.key.startsWith("Arrow") ? "Shift+" : "") + event.key;
    if (name === "l") $("#new-label").focus();
    else if (/^[1-9]$/.test(name)) perform(() => view.labels[name - 1] && label(view.labels[name - 1]));
    else if (name === "Enter" && event.target.matches("button:focus-visible")) return;
    else if (!Object.hasOwn(STEPS, name)) return;
    else if (!(event.repeat && name === "Enter")) perform(STEPS[name]); // a held key would finish passages unread
    event.preventDefault();
  }

  const styleOf = (name) => `--label: ${labelColour(Math.max(0, view.labels.indexOf(name)))}`;

  function draw() {
    const { passage, labels, output } = view;
    for (const part of document.querySelectorAll("[data-needs-sample]")) part.hidden = !output;
    const count = (number) => number.toLocaleString("en");
    $("#progress").textContent = output
      ? `${count(view.finished)} of ${count(view.total)} passages finished, and saved in ${output}`
      : "Each correction is saved in the gold's own file at once.";
    const button = (name, index) => element(
      "button", { style: styleOf(name), onclick: () => perform(() => label(name)) },
      ...(index < 9 ? [element("kbd", {}, index + 1), " "] : []), name,
    );
    $("#palette span").replaceChildren(...labels.map(button));
    $("#blind").checked = view.isBlind;
    if (output) drawEstimates();
    if (!passage) return;
    const status = [passage.isPicked && "picked, so not in the estimate", output && passage.isFinished && "finished"];
    $("#passage-name").textContent = [`${count(passage.number)}. ${passage.name}`, ...status.filter(Boolean)].join(" · ");
    $("#finish").replaceChildren(passage.isFinished ? "Next " : "All right: finish ", element("kbd", {}, "Enter"));
    $("#passage").replaceChildren(...pieces(passage));
  }

  // The text, cut wherever a span, a hint or the selection starts or ends. Each piece knows its offset.
  function pieces(passage) {
    const slice = slicer(passage), size = passage.points.length;
    const marks = [...passage.spans, ...passage.hints, ...(cursor ? [cursor] : [])];
    const edges = [...new Set([0, size, ...marks.flatMap((mark) => mark.slice(0, 2))])].sort((first, second) => first - second);
    return edges.slice(1).flatMap((end, index) => {
      const extent = [edges[index], end], covers = (mark) => overlap(mark, extent);
      const span = passage.spans.findLast(covers), hint = passage.hints.find(covers);
      const classes = [span && "span", hint && "likely", cursor && covers(cursor) && "selected"];
      const piece = element("span", { start: extent[0], style: span ? styleOf(span[2]) : "", className: classes.filter(Boolean).join(" ") }, slice(...extent));
      if (span ?? hint) Object.assign(piece, { mark: span ?? hint, title: hint?.[3] ?? "" });
      const tag = (mark, className, text) => element("small", { className, mark, title: mark[3] ?? "" }, text);
      return [
        piece,
        ...passage.spans.filter((other) => other[1] === end).map((other) => tag(other, "tag", other[2])),
        ...(hint?.[1] === end ? [tag(hint, "tag hinted", `${hint[2]}?`)] : []),
      ];
    });
  }

  function drawEstimates() {
    const percent = (share) => Math.round(100 * share);
    const cell = (figure) => figure
      ? element("td", {}, `${percent(figure.value)}%`, element("small", {}, `${percent(figure.low)}–${percent(figure.high)}`))
      : element("td", {}, "–");
    const row = ({ name, passages, precision, recall }) => element(
      "tr", {}, element("th", { className: "text" }, name, element("small", {}, `${passages} passages`)), cell(precision), cell(recall),
    );
    const head = element("tr", {}, ...["", "precision", "recall"].map((name) => element("th", {}, name)));
    const advice = view.wanted
      ? `About ${view.wanted.toLocaleString("en")} more passages would bring the first row's 95% intervals within 5 points each way.`
      : "That is enough: the first row's 95% intervals are within 5 points each way.";
    const isHeldOutShown = view.estimates.some(({ name }) => name === "held out");
    const caution = ` Tuning on this gold flatters them, but not the held-out row${isHeldOutShown ? "" : `, which needs ${3 * view.fewest} passages`}.`;
    $("#estimates").replaceChildren(...(view.estimates.length
      ? [element("table", {}, element("thead", {}, head), element("tbody", {}, ...view.estimates.map(row))), element("p", { className: "hint" }, advice + caution)]
      : [element("p", { className: "hint" }, `Precision and recall appear after ${view.fewest} finished passages.`)]));
  }

  // A drag selects whole tokens. On a span, a double click or a slip of the hand is only a click.
  $("#annotate").onmouseup = ({ target, detail }) => {
    const { passage } = view, extent = selectedExtent($("#passage"));
    const tokens = extent ? passage.tokens.filter((token) => overlap(token, extent)) : [];
    const isDrag = detail < 2 && tokens.some(([start, end]) => extent[0] <= start && end <= extent[1]);
    const isClick = target.mark && !isDrag;
    if (!isClick && !tokens.length) return;
    perform(() => {
      getSelection().removeAllRanges();
      if (view.passage.key !== passage.key) throw new Error("That was selected in the passage before, so nothing was done.");
      if (isClick) cursor = target.mark.slice(0, 2);
      else return selectText([tokens[0][0], tokens.at(-1)[1]]);
    });
  };
  for (const button of document.querySelectorAll("#steps button")) button.onclick = () => perform(STEPS[button.dataset.key]);
  $("#blind").onchange = ({ target }) => {
    const isBlind = target.checked;
    target.blur();
    perform(() => request("blind", { isBlind, key: view.passage.key }));
  };
  $("#new-label").onkeydown = (event) => {
    const name = event.target.value.trim();
    if (event.key !== "Enter" || !name || event.isComposing) return;
    event.target.value = "";
    event.target.blur();
    perform(() => label(view.labels.find((known) => known.toLowerCase() === name.toLowerCase()) ?? name));
  };

  return {
    onKey,
    refresh: () => queue(() => request("passage", { key: view.passage?.key }).catch((error) => {
      if (error instanceof Unanswered || !view.passage) throw error;
      return request("passage");
    })).catch(report),
    // Open a document by its place among those of the Documents view, with some of it selected.
    open: (index, text, extent) => queue(async () => {
      await request("passage", { index, text });
      cursor = extent;
      draw();
      $("#passage .selected")?.scrollIntoView({ block: "center" });
    }).catch(report),
  };
})();
