"use strict";

// The page and its links work without this script. It adds the evidence panel, the keys and the
// choice of shading. It never parses text as HTML.

/** Returns the spans of a sentence: in a table, one for each cell. */
function getParts(sentence) {
  const spans = [...(sentence.closest("tr")?.querySelectorAll(".s, .continuation") ?? [sentence])];
  const begin = spans.indexOf(sentence);
  const end = spans.findIndex((span, i) => i > begin && span.matches(".s"));
  return spans.slice(begin, end < 0 ? undefined : end);
}

/** Returns the sentence that contains `element`, if there is one. */
function findSentence(element) {
  const span = element.closest(".s, .continuation") ?? element.closest("td, th")?.querySelector("span");
  return span?.matches(".continuation")
    ? [...span.closest("tr").querySelectorAll(".s")].find((each) => getParts(each).includes(span))
    : span;
}

/** Underlines the text of `root` from offset `begin` to the exclusive offset `end`. */
function underlineRange(root, begin, end) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  let offset = 0;
  for (const node of nodes) {
    const range = new Range();
    range.setStart(node, Math.min(node.length, Math.max(0, begin - offset)));
    range.setEnd(node, Math.min(node.length, Math.max(0, end - offset)));
    offset += node.length;
    if (!range.collapsed) range.surroundContents(document.createElement("u"));
  }
}

/** The scores of a task's sentences, by column. */
class ScoreColumns {
  #sortedColumns = [];

  constructor(sentences) {
    this.rows = sentences.map((sentence) => sentence.dataset.scores?.split(",") ?? []);
  }

  getSortedValues(column) {
    this.#sortedColumns[column] ??= Float64Array.from(this.rows.map((row) => row[column]).filter(Boolean)).sort();
    return this.#sortedColumns[column];
  }

  /** Returns, for each sentence, the fraction of the others with a lower value; NaN if it has none. */
  computePercentiles(column) {
    const values = this.getSortedValues(column);
    const lowerCounts = new Map();
    values.forEach((value, i) => lowerCounts.has(value) || lowerCounts.set(value, i));
    return this.rows.map((row) => lowerCounts.get(parseFloat(row[column])) / Math.max(1, values.length - 1));
  }
}

/** Fills the panel with the evidence for one sentence. */
function renderEvidence(panel, sentence, values, columns) {
  const notes = panel.querySelector("template").content.children;
  const ownNotes = sentence.dataset.notes.split(" ").filter(Boolean).map((index) => notes[index]);
  for (const section of panel.querySelectorAll("[data-section]")) {
    const items = ownNotes.filter((note) => note.className === section.dataset.section);
    section.hidden = items.length === 0;
    section.querySelector("dl").replaceChildren(...items.map((note) => note.cloneNode(true)));
  }

  const quote = panel.querySelector("blockquote");
  quote.lang = sentence.closest("[lang]").lang;
  quote.classList.toggle("preformatted", sentence.closest("pre") !== null);
  quote.replaceChildren(...getParts(sentence).flatMap((part, i) =>
    [i > 0 ? " | " : "", ...(part.querySelector("mark") ?? part).cloneNode(true).childNodes]));
  panel.querySelector(".window").hidden = !sentence.dataset.window;
  if (sentence.dataset.window) underlineRange(quote, ...sentence.dataset.window.split(",").map(Number));

  panel.querySelector(".scores").hidden = values.length === 0;
  for (const row of panel.querySelectorAll("[data-column]")) {
    const value = values[row.dataset.column];
    row.hidden = !value;
    row.querySelector(".value").textContent = value;
    if (value && row.matches(".score")) {
      const sorted = columns.getSortedValues(row.dataset.column);
      row.querySelector("meter").value = (value - sorted[0]) / (sorted.at(-1) - sorted[0]) || 0;
    }
  }
}

function setUpShading(task, sentences, columns) {
  const select = task.querySelector("select");
  if (!select) return;
  const defaultShades = sentences.map((sentence) => sentence.dataset.shade);
  const thresholds = task.dataset.shadeThresholds.split(",").map(Number);
  for (const score of task.querySelectorAll(".score")) {
    const label = score.querySelector("b").textContent;
    if (label !== select.options[0].text) select.add(new Option(label, score.dataset.column));
  }
  select.addEventListener("change", () => {
    const shades = select.value === ""
      ? defaultShades
      : columns.computePercentiles(select.value).map((percentile) =>
          thresholds.filter((threshold) => percentile >= threshold).length);
    sentences.forEach((sentence, i) => getParts(sentence).forEach((part) => (part.dataset.shade = shades[i])));
  });
}

/** Makes a task interactive, and returns its key handler. */
function setUpTask(task) {
  const sentences = [...task.querySelectorAll(".s")];
  if (sentences.length === 0) return () => {};
  const columns = new ScoreColumns(sentences);
  const panel = task.querySelector(".inspector");
  const evidence = panel.querySelector(".evidence");
  const summaryLink = task.querySelector(".summary-link");
  let selectedIndex = 0;

  function selectSentence(index) {
    sentences[selectedIndex].tabIndex = -1;
    getParts(sentences[selectedIndex]).forEach((part) => part.removeAttribute("aria-current"));
    selectedIndex = Math.max(0, Math.min(sentences.length - 1, index));
    const sentence = sentences[selectedIndex];
    sentence.tabIndex = 0;
    getParts(sentence).forEach((part) => part.setAttribute("aria-current", "true"));
    const choice = sentence.dataset.rank ? ` · choice\u00a0${sentence.dataset.rank}` : "";
    panel.querySelector(".status").textContent = `Sentence ${selectedIndex + 1} of ${sentences.length}${choice}`;
    renderEvidence(panel, sentence, columns.rows[selectedIndex], columns);
  }

  function openSentence(index) {
    selectSentence(index);
    panel.classList.add("open");
    evidence.scrollTop = 0;
    return sentences[selectedIndex];
  }

  function revealSentence(index) {
    const sentence = openSentence(index);
    sentence.scrollIntoView({ block: "nearest", inline: "nearest" });
    return sentence;
  }

  function closePanel() {
    panel.classList.remove("open");
    sentences[selectedIndex].focus();
  }

  /** Follows a link to `fragment`, to which the browser itself scrolls and moves the focus. */
  function followFragment(fragment) {
    const index = sentences.findIndex((sentence) => sentence.id && `#${sentence.id}` === fragment);
    if (index < 0) {
      panel.classList.remove("open");
    } else {
      openSentence(index);
      summaryLink.setAttribute("href", fragment.replace("-", "-citation-"));
    }
  }

  task.addEventListener("click", ({ target }) => {
    const link = target.closest("a[href^='#']");
    const sentence = findSentence(target);
    if (link) followFragment(link.hash);
    else if (sentence) revealSentence(sentences.indexOf(sentence)).focus({ preventScroll: true });
    else if (target.dataset.step) revealSentence(selectedIndex + Number(target.dataset.step));
    else if (target.matches(".dismiss")) closePanel();
  });
  addEventListener("hashchange", () => followFragment(location.hash));

  const indexLink = task.previousElementSibling?.querySelector(".index-link a");
  if (indexLink) summaryLink.before(indexLink.cloneNode(true));
  setUpShading(task, sentences, columns);
  selectSentence(sentences.findIndex((sentence) => sentence.dataset.rank === "1"));
  panel.hidden = false;
  followFragment(location.hash);

  return (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step) {
      revealSentence(selectedIndex + step).focus({ preventScroll: true });
    } else if (event.key === "Enter" && event.target.matches(".s")) {
      revealSentence(selectedIndex);
      evidence.focus({ preventScroll: true });
    } else if (event.key === "Escape") {
      closePanel();
    } else if (event.key.toLowerCase() === "s") {
      summaryLink.click();
    } else {
      return;
    }
    event.preventDefault();
  };
}

document.documentElement.classList.add("interactive");
// The index is written last, since only then are all tasks known.
document.querySelectorAll(".index").forEach((index) => index.parentNode.prepend(index));

const tasks = [...document.querySelectorAll(".task")];
const keyHandlers = new Map(tasks.map((task) => [task, setUpTask(task)]));
document.addEventListener("keydown", (event) => {
  const hasModifier = event.altKey || event.ctrlKey || event.metaKey || (event.shiftKey && event.key !== "S");
  if (hasModifier || event.target.matches("select")) return;
  const task = event.target.closest(".task") ?? tasks.find((each) => {
    const { top, bottom } = each.getBoundingClientRect();
    return top < innerHeight / 2 && bottom > 0;
  });
  keyHandlers.get(task)?.(event);
});
