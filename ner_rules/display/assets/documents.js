// Documents with their gold and predicted spans marked. Users' text only ever enters the page as text nodes.
"use strict";

const CLASSES = ["correct", "wrong label", "wrong boundary", "both wrong", "missed", "spurious"];
const SIGNS = ["✓", "≠", "↔", "≠↔", "−", "+"];
const PAGE_MARKS = 300, PAGE_CHARACTERS = 20000; // a page ends with the document that passes either
const CONTEXT = 140; // characters kept on each side of a mark
const LEAST_ELIDED = 80; // characters; fewer are not worth a click
const SHORT_DOCUMENT = 20000; // characters up to which a lone document is shown whole
const LABEL_COLOURS = ["#3d9be0", "#f08c00", "#00a878", "#d965b0", "#e6d200", "#8563f0", "#e8402a", "#18d0d8", "#8a8f98", "#86d11f"];

function element(tag, properties = {}, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

// Offsets count code points, and JavaScript's strings count UTF-16 units.
function codePoints(entry) {
  return (entry.points ??= /[\ud800-\udfff]/.test(entry.text) ? Array.from(entry.text) : entry.text);
}

function slicer(entry) {
  const points = codePoints(entry);
  return (start, end) => (Array.isArray(points) ? points.slice(start, end).join("") : points.slice(start, end));
}

function extent([, gold, predicted]) {
  const first = gold ?? predicted, second = predicted ?? gold;
  return [Math.min(first[0], second[0]), Math.max(first[1], second[1])];
}

function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

// Returns the names, with a counter after each that repeats an earlier name.
function uniqueKeys(names) {
  const counts = new Map();
  return names.map((name) => {
    let key = name;
    while (counts.has(key)) {
      counts.set(name, counts.get(name) + 1);
      key = `${name}#${counts.get(name)}`;
    }
    counts.set(key, 1);
    return key;
  });
}

// Returns the colour of the nth label. Past the list, steps of the golden angle keep the hues apart.
function labelColour(number) {
  return LABEL_COLOURS[number] ?? `hsl(${(number * 137.5) % 360} 60% ${number % 2 ? 40 : 65}%)`;
}

function scrollerOf(node) {
  for (let parent = node.parentElement; parent && parent !== document.body; parent = parent.parentElement) {
    const scrolls = ["auto", "scroll"].includes(getComputedStyle(parent).overflowY);
    if (scrolls && parent.scrollHeight > parent.clientHeight) return parent;
  }
  return document.scrollingElement;
}

function piecesOf(article) {
  return [...article.lastChild.children].filter((child) => child.start !== undefined);
}

// Returns how far down the window the character at an offset is, or undefined if it is not drawn.
function topOfCharacter(article, offset) {
  const piece = piecesOf(article).find(({ start, end }) => start <= offset && offset < end);
  if (!piece) return undefined;
  const range = new Range(), units = slicer(article.entry)(piece.start, offset).length;
  range.setStart(piece.firstChild, units);
  range.setEnd(piece.firstChild, units + 1);
  return range.getClientRects()[0]?.top;
}

class DocumentBrowser {
  // `onPick(entry, mark)`, if given, makes each mark's chip a button, and is called when that is clicked.
  constructor(root, onPick) {
    this.onPick = onPick;
    this.entries = [];
    this.selected = null; // the key of a chip
    this.colours = new Map(); // by label; a label keeps its colour when others come and go
    this.expanded = new Map(); // by an entry's key, the start and end of each stretch that was expanded
    this.pages = 0;
    const oninput = () => this.filter();
    this.label = element("select", { name: "label", oninput });
    this.kind = element("select", { name: "class", oninput });
    this.query = element("input", { name: "text", type: "search", size: 14, oninput });
    this.count = element("output");
    this.list = element("div");
    this.more = element("button", { hidden: true, onclick: () => this.drawPage() }, "Show more");
    const field = (name, control) => element("label", {}, `${name} `, control);
    const fields = [field("Label", this.label), field("Class", this.kind), field("Text", this.query)];
    this.filters = element("div", { className: "filters" }, ...fields, this.count);
    this.key = element("p", { className: "key" }, element("span", { className: "gold" }, "Gold is underlined"), " and ");
    this.key.append(element("span", { className: "predicted" }, "predictions are shaded"), ".");
    this.legend = element("ul", { className: "legend", ariaLabel: "Labels" });
    root.replaceChildren(this.filters, this.key, this.legend, this.list, this.more);
  }

  // Shows new results in the user's place: the filters, the open pages and stretches, the scrolling and the focus stay.
  // Each entry is given a `key` and an `index`. Without gold, marks have no classes, and are coloured by label.
  show(entries, onGold = true) {
    const place = this.place();
    const keys = uniqueKeys(entries.map((entry) => entry.name));
    entries.forEach((entry, index) => {
      Object.assign(entry, { key: keys[index], index });
      entry.marks.sort((first, second) => extent(first)[0] - extent(second)[0]);
    });
    this.entries = entries;
    this.onGold = onGold;
    this.offerFilters();
    this.filter();
    this.returnTo(place);
  }

  // Marks the chip with this key as the current chip, now and whenever it is drawn. Null marks none.
  select(key) {
    this.selected = key;
    for (const chip of this.chips()) this.showIfSelected(chip);
  }

  showIfSelected(chip) {
    chip.ariaCurrent = chip.dataset.key === this.selected ? "true" : null;
  }

  chips() {
    return [...this.list.querySelectorAll(".chip")];
  }

  offerFilters() {
    const byLabel = new Map(), byClass = CLASSES.map(() => 0);
    for (const entry of this.entries) {
      for (const [kind, gold, predicted] of entry.marks) {
        byClass[kind] += 1;
        for (const span of [gold, predicted].filter(Boolean)) byLabel.set(span[2], (byLabel.get(span[2]) ?? 0) + 1);
      }
    }
    const labels = [...byLabel.keys()].sort();
    for (const label of labels) {
      if (!this.colours.has(label)) this.colours.set(label, labelColour(this.colours.size));
    }
    const offer = (select, options) => {
      const chosen = select.value;
      select.replaceChildren(...options.map(([value, name]) => element("option", { value }, name)));
      select.value = chosen;
    };
    // The chosen label stays on offer when its last mark is gone.
    const offered = [...new Set([...labels, this.label.value])].filter(Boolean).sort();
    offer(this.label, [["", "all"], ...offered.map((label) => [label, label])]);
    const kinds = CLASSES.map((name, kind) => [name, `${SIGNS[kind]} ${name} (${byClass[kind].toLocaleString("en")})`]);
    offer(this.kind, [["", "all"], ["mistakes", "all mistakes"], ...kinds]);
    const item = (label) => {
      const swatch = this.coloured(element("span", { className: "predicted" }, label), label);
      return element("li", {}, swatch, ` ${byLabel.get(label).toLocaleString("en")}`);
    };
    this.legend.replaceChildren(...(this.onGold ? [] : labels.map(item)));
    this.key.hidden = this.kind.parentNode.hidden = !this.onGold;
    this.legend.hidden = this.onGold;
  }

  coloured(node, label) {
    if (!this.onGold) node.style.setProperty("--label", this.colours.get(label));
    return node;
  }

  // Draws the first page of the marks that pass the filters. With no filter, documents without marks are shown too.
  filter() {
    const label = this.label.value, kind = this.onGold ? this.kind.value : "", query = this.query.value.trim().toLowerCase();
    const fits = (entry, mark) =>
      (!label || mark[1]?.[2] === label || mark[2]?.[2] === label) &&
      (!kind || CLASSES[mark[0]] === kind || (kind === "mistakes" && mark[0] > 0)) &&
      (!query || slicer(entry)(...extent(mark)).toLowerCase().includes(query));
    const rows = this.entries.map((entry) => ({ entry, marks: entry.marks.filter((mark) => fits(entry, mark)), drawn: 0 }));
    this.rows = label || kind || query ? rows.filter((row) => row.marks.length) : rows;
    const total = this.rows.reduce((sum, row) => sum + row.marks.length, 0);
    this.count.value = `${counted(total, "mark")} in ${counted(this.rows.length, "document")}`;
    this.list.replaceChildren();
    this.pages = this.finished = 0;
    this.drawPage();
  }

  isShownWhole(entry) {
    return this.entries.length === 1 && codePoints(entry).length <= SHORT_DOCUMENT;
  }

  // Draws the next page. A document with more marks than a page holds grows by a page at a time.
  drawPage() {
    let marks = 0, characters = 0;
    while (marks < PAGE_MARKS && characters < PAGE_CHARACTERS && this.finished < this.rows.length) {
      const row = this.rows[this.finished], left = row.marks.length - row.drawn;
      const added = this.isShownWhole(row.entry) ? left : Math.min(left, PAGE_MARKS);
      if (row.drawn) this.list.lastChild.remove();
      row.drawn += added;
      this.list.append(this.article(row));
      marks += Math.max(added, 1);
      characters += Math.min(row.entry.text.length, 2 * CONTEXT * Math.max(added, 1));
      if (added === left) this.finished += 1;
    }
    this.pages += 1;
    this.more.hidden = this.finished === this.rows.length;
  }

  // Returns what `returnTo` needs: how far the list is drawn, which documents are in view and where, and the focus.
  place() {
    const scroller = scrollerOf(this.list), articles = [...this.list.children];
    const frame = scroller === document.scrollingElement ? 0 : scroller.getBoundingClientRect().top;
    const edge = Math.max(frame, this.filters.getBoundingClientRect().bottom);
    const isInView = (node) => {
      const { top, bottom } = node.getBoundingClientRect();
      return bottom > edge && top < innerHeight;
    };
    const anchor = (article) => {
      const piece = piecesOf(article).find(isInView), top = article.getBoundingClientRect().top;
      // Where a document starts above the view, its marks up there may change its height, so the text is the anchor.
      const offset = top < edge ? piece?.start : undefined;
      return { entry: article.entry, top, offset, textTop: topOfCharacter(article, offset) };
    };
    const last = articles.at(-1);
    return {
      scroller,
      pages: this.pages,
      last: last && { key: last.entry.key, end: last.drawnTo },
      anchors: scroller.scrollTop ? articles.filter(isInView).map(anchor) : [],
      scrollTop: scroller.scrollTop,
      focused: this.list.contains(document.activeElement) ? document.activeElement.dataset.key : undefined,
    };
  }

  returnTo({ scroller, pages, last, anchors, scrollTop, focused }) {
    const articleOf = (key) => this.list.children[this.rows.findIndex((row) => row.entry.key === key)];
    // New marks can push what was drawn onto a later page.
    const isWanted = last && (pages > 1 || anchors.length > 0) && this.rows.some((row) => row.entry.key === last.key);
    const fallsShort = () => {
      const article = articleOf(last.key);
      return !article || article.drawnTo < Math.min(last.end, codePoints(article.entry).length);
    };
    while (!this.more.hidden && (this.pages < pages || (isWanted && fallsShort()))) this.drawPage();
    const anchor = anchors.find(({ entry }) => articleOf(entry.key));
    if (anchor) {
      const article = articleOf(anchor.entry.key);
      const textTop = article.entry.text === anchor.entry.text ? topOfCharacter(article, anchor.offset) : undefined;
      const hasText = textTop !== undefined && anchor.textTop !== undefined;
      const moved = hasText ? textTop - anchor.textTop : article.getBoundingClientRect().top - anchor.top;
      scroller.scrollTop += moved;
    } else {
      scroller.scrollTop = scrollTop;
    }
    if (focused) this.chips().find((chip) => chip.dataset.key === focused)?.focus({ preventScroll: true });
  }

  // Returns a document with the first `drawn` of its marks. Its text stops where the next mark would start.
  article({ entry, marks, drawn }) {
    const names = uniqueKeys(entry.marks.map((mark) => `${entry.key}:${extent(mark).join("-")}`));
    const keys = new Map(entry.marks.map((mark, index) => [mark, names[index]]));
    const events = new Map();
    const at = (offset) => events.get(offset) ?? events.set(offset, { opened: [], chips: [] }).get(offset);
    at(0);
    at(drawn < marks.length ? extent(marks[drawn])[0] : codePoints(entry).length);
    for (const mark of marks.slice(0, drawn)) {
      for (const [side, span] of [["gold", mark[1]], ["predicted", mark[2]]]) {
        if (!span) continue;
        at(span[0]).opened.push({ side, end: span[1], label: span[2] });
        at(span[1]);
      }
      at(extent(mark)[1]).chips.push(this.chip(entry, mark, keys.get(mark)));
    }
    const edges = [...events.keys()].sort((first, second) => first - second);
    const body = element("p", { dir: "auto" });
    let open = [];
    edges.forEach((start, index) => {
      const { opened, chips } = events.get(start), end = edges[index + 1];
      body.append(...chips);
      if (end === undefined) return;
      // The span that opened last, or the shortest of those, gives its colour.
      open = [...open, ...opened.sort((first, second) => second.end - first.end)].filter((span) => span.end > start);
      if (open.length) {
        const sides = ["gold", "predicted"].filter((side) => open.some((span) => span.side === side));
        body.append(this.coloured(this.piece(entry, start, end, sides.join(" ")), open.at(-1).label));
      } else {
        body.append(...this.unmarked(entry, start, end));
      }
    });
    const heading = element("h3", {}, entry.name);
    if (!entry.marks.length) heading.append(element("em", {}, this.onGold ? " no gold and no predictions" : " no entities"));
    return element("article", { entry, drawnTo: edges.at(-1) }, heading, body);
  }

  // Each piece knows its offsets, so that a selection can be traced back. Blank lines are shown as one break.
  piece(entry, start, end, className = "") {
    const text = slicer(entry)(start, end).replace(/\s+/g, (gap) => (gap.includes("\n") ? "\n".padStart(gap.length) : gap));
    return element("span", { className, start, end }, text);
  }

  // Returns the nodes for the text between two marks. The middle of a long stretch is a button that expands it.
  unmarked(entry, start, end) {
    const slice = slicer(entry), isLast = end === codePoints(entry).length;
    if (end - start < 2 * CONTEXT + LEAST_ELIDED || this.isShownWhole(entry)) return [this.piece(entry, start, end)];
    const head = start || isLast ? slice(start, start + CONTEXT).replace(/\s\S{0,30}$/, "") : "";
    const tail = isLast ? "" : slice(end - CONTEXT, end).replace(/^\S{0,30}\s/, "");
    const from = start + [...head].length, to = end - [...tail].length;
    if (this.expanded.get(entry.key)?.some((stretch) => stretch[0] < to && from < stretch[1])) return [this.piece(entry, start, end)];
    const name = `Show ${counted(to - from, "more character")}`;
    const button = element("button", { className: "elided", title: name, ariaLabel: name }, "[…]");
    button.onclick = () => {
      this.expanded.set(entry.key, [...(this.expanded.get(entry.key) ?? []), [from, to]]);
      const piece = Object.assign(this.piece(entry, from, to), { tabIndex: -1 });
      button.replaceWith(piece);
      piece.focus({ preventScroll: true });
    };
    return [this.piece(entry, start, from), button, this.piece(entry, to, end)];
  }

  chip(entry, mark, key) {
    const [kind, gold, predicted] = mark;
    const labels = [...new Set([gold?.[2], predicted?.[2]].filter(Boolean))].join(" → ");
    const title = (this.onGold ? CLASSES[kind] : "found") + (predicted?.[3] ? `, by ${predicted[3]}` : "");
    const text = this.onGold ? `${SIGNS[kind]} ${kind ? `${CLASSES[kind]} ` : ""}${labels}` : labels;
    const className = this.onGold ? `chip class-${kind}` : "chip found";
    const chip = element(this.onPick ? "button" : "span", { className, title, entry, mark }, text);
    chip.dataset.key = key;
    if (this.onPick) chip.onclick = () => this.onPick(entry, mark);
    this.showIfSelected(chip);
    return this.coloured(chip, (predicted ?? gold)[2]);
  }
}
