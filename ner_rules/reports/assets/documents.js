// Documents with their gold and predicted spans marked. Users' text only ever enters the page as text nodes.
"use strict";

const CLASSES = ["correct", "wrong label", "wrong boundary", "both wrong", "missed", "spurious"];
const SIGNS = ["✓", "≠", "↔", "≠↔", "−", "+"];
const PAGE = 300; // marks drawn at a time
const CONTEXT = 140; // characters kept on each side of a mark

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Offsets count code points, and JavaScript's strings count UTF-16 units.
function slicer(entry) {
  entry.points ??= /[\ud800-\udfff]/.test(entry.text) ? Array.from(entry.text) : entry.text;
  const points = entry.points;
  return (start, end) => (Array.isArray(points) ? points.slice(start, end).join("") : points.slice(start, end));
}

function extent([, gold, predicted]) {
  const one = gold ?? predicted, other = predicted ?? gold;
  return [Math.min(one[0], other[0]), Math.max(one[1], other[1])];
}

class DocumentBrowser {
  // `onPick(entry, mark)`, if given, makes each mark's chip a button, picked by a click or by the focus.
  constructor(root, onPick) {
    this.onPick = onPick;
    this.label = element("select", { name: "label" });
    this.kind = element("select", { name: "class" });
    this.query = element("input", { name: "text", type: "search", size: 14 });
    this.count = element("output");
    this.list = element("div");
    this.more = element("button", { onclick: () => this.drawMore() }, "Show more");
    const field = (name, control) => element("label", {}, `${name} `, control);
    const filters = [field("Label", this.label), field("Class", this.kind), field("Text", this.query), this.count];
    this.key = element("p", { className: "key" }, element("span", { className: "gold" }, "Gold is underlined"), " and ");
    this.key.append(element("span", { className: "predicted" }, "predictions are shaded"), ".");
    root.replaceChildren(element("div", { className: "filters", oninput: () => this.filter() }, ...filters));
    root.append(this.key, this.list, this.more);
  }

  // The filters keep their choices when new results come. Without gold, marks have no classes.
  show(entries, onGold = true) {
    this.entries = entries;
    this.onGold = onGold;
    this.key.hidden = this.kind.parentNode.hidden = !onGold;
    const labels = new Set(), counts = CLASSES.map(() => 0);
    for (const entry of entries) {
      for (const [kind, gold, predicted] of entry.marks) {
        counts[kind] += 1;
        if (gold) labels.add(gold[2]);
        if (predicted) labels.add(predicted[2]);
      }
    }
    const offer = (select, options) => {
      const chosen = select.value;
      select.replaceChildren(...options.map(([value, name]) => element("option", { value }, name)));
      select.selectedIndex = Math.max(0, options.findIndex(([value]) => value === chosen));
    };
    offer(this.label, [["", "all"], ...[...labels].sort().map((label) => [label, label])]);
    const kinds = CLASSES.map((name, kind) => [name, `${SIGNS[kind]} ${name} (${counts[kind].toLocaleString("en")})`]);
    offer(this.kind, [["", "all"], ["mistakes", "all mistakes"], ...kinds]);
    this.filter();
  }

  filter() {
    const label = this.label.value, kind = this.kind.value, query = this.query.value.trim().toLowerCase();
    const fits = (entry, mark) =>
      (!label || mark[1]?.[2] === label || mark[2]?.[2] === label) &&
      (!kind || CLASSES[mark[0]] === kind || (kind === "mistakes" && mark[0] > 0)) &&
      (!query || slicer(entry)(...extent(mark)).toLowerCase().includes(query));
    const kept = this.entries.map((entry) => [entry, entry.marks.filter((mark) => fits(entry, mark))]);
    this.waiting = kept.filter(([, marks]) => marks.length).reverse();
    const total = this.waiting.reduce((sum, [, marks]) => sum + marks.length, 0);
    const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
    this.count.value = `${counted(total, "mark")} in ${counted(this.waiting.length, "document")}`;
    this.list.replaceChildren();
    this.drawMore();
  }

  drawMore() {
    for (let room = PAGE; room > 0 && this.waiting.length; ) {
      const [entry, marks] = this.waiting.pop();
      if (marks.length > PAGE) this.waiting.push([entry, marks.slice(PAGE)]);
      this.list.append(this.article(entry, marks.slice(0, PAGE)));
      room -= marks.length;
    }
    this.more.hidden = !this.waiting.length;
  }

  article(entry, marks) {
    const slice = slicer(entry), size = entry.points.length;
    const events = new Map([[0, { gold: 0, predicted: 0, chips: [] }]]);
    const at = (offset) => events.get(offset) ?? events.set(offset, { gold: 0, predicted: 0, chips: [] }).get(offset);
    for (const mark of marks) {
      for (const [side, span] of [["gold", mark[1]], ["predicted", mark[2]]]) {
        if (span) { at(span[0])[side] += 1; at(span[1])[side] -= 1; }
      }
      at(extent(mark)[1]).chips.push(this.chip(entry, mark));
    }
    const edges = [...events.keys()].sort((one, other) => one - other);
    const body = element("p", { dir: "auto" });
    // Each piece knows its offset, so that a selection can be traced back. Blank lines are shown as one break.
    const shown = (text) => text.replace(/\s*\n\s*/g, (gap) => " ".repeat(gap.length - 1) + "\n");
    const piece = (start, end, className = "") => element("span", { className, start }, shown(slice(start, end)));
    let gold = 0, predicted = 0;
    edges.forEach((start, index) => {
      const event = events.get(start), end = edges[index + 1] ?? size;
      gold += event.gold;
      predicted += event.predicted;
      body.append(...event.chips);
      if (gold || predicted || end - start <= 2 * CONTEXT) {
        body.append(piece(start, end, [gold && "gold", predicted && "predicted"].filter(Boolean).join(" ")));
      } else {
        const head = start ? slice(start, start + CONTEXT).replace(/\s\S*$/, "") : "";
        const tail = end < size ? slice(end - CONTEXT, end).replace(/^\S*\s/, "") : "";
        body.append(piece(start, start + [...head].length), element("span", { className: "elided" }, " […] "));
        body.append(piece(end - [...tail].length, end));
      }
    });
    return element("article", { entry }, element("h3", {}, entry.name), body);
  }

  chip(entry, mark) {
    const [kind, gold, predicted] = mark;
    const labels = [...new Set([gold?.[2], predicted?.[2]].filter(Boolean))].join(" → ");
    const title = (this.onGold ? CLASSES[kind] : "found") + (predicted?.[3] ? `, by ${predicted[3]}` : "");
    const text = this.onGold ? `${SIGNS[kind]} ${kind ? `${CLASSES[kind]} ` : ""}${labels}` : labels;
    const chip = element(this.onPick ? "button" : "span", { className: `chip class-${kind}`, title }, text);
    if (this.onPick) chip.onclick = chip.onfocus = () => this.onPick(entry, mark);
    return chip;
  }
}
