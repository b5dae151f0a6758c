// Turn the empty cells of the table above into inputs, and mark each one.
"use strict";

labs.define("worksheet", (lab) => {
  const { element, fill, parse } = labs;
  const { data, words } = lab;
  const MARKS = { right: "✓", wrong: "✗", unreadable: "?" };
  const blank = data.answers.map(() => "");

  const isAbove = (node) => lab.bench.compareDocumentPosition(node) & Node.DOCUMENT_POSITION_PRECEDING;
  const sheet = [...document.querySelectorAll("table:not(.lab-table)")].filter(isAbove).at(-1);
  const cells = [...sheet.querySelectorAll("tbody td")].filter((cell) => !cell.textContent.trim());
  sheet.classList.add("lab-sheet");

  // The browser remembers the answers for a visit without them in the address, where it may.
  const memory = `bendbook:${location.pathname}:${lab.key}`;
  function withStorage(use) {
    try {
      return use(localStorage);
    } catch {
      return null;
    }
  }
  lab.declare({ answers: { start: blank, isText: true } });
  const kept = withStorage((storage) => storage.getItem(memory))?.split("_");
  if (lab.state.answers === blank && kept?.length === blank.length) lab.state.answers = kept;
  // Working on someone else's link must not replace the reader's own answers.
  const isBorrowed = kept?.some(Boolean) && String(kept) !== String(lab.state.answers);
  lab.watch(({ answers }) => {
    if (!isBorrowed) withStorage((storage) => storage.setItem(memory, answers.join("_")));
  });

  let typing = null;
  function verdictOf(index) {
    const text = lab.state.answers[index].trim();
    if (!text || index === typing) return "";
    if (Number.isNaN(parse(text))) return "unreadable";
    return Math.abs(parse(text) - data.answers[index]) <= data.tolerances[index] ? "right" : "wrong";
  }
  function mark() {
    typing = null;
    lab.draw();
  }

  cells.forEach((cell, index) => {
    const column = sheet.tHead.rows[0].cells[cell.cellIndex].textContent.trim();
    const name = fill(words.cell, { row: cell.parentElement.sectionRowIndex + 1, column });
    const input = element("input", {
      type: "text",
      autocomplete: "off",
      maxlength: 10,
      oninput: () => {
        typing = index;
        lab.setItem("answers", index, input.value.replaceAll("_", ""));
      },
      onblur: mark,
      onkeydown: (event) => event.key === "Enter" && mark(),
    });
    const sign = element("span", { "aria-hidden": "true" });
    cell.replaceChildren(element("span", { class: "lab-cell" }, input, sign));
    lab.watch(({ answers }) => {
      const verdict = verdictOf(index);
      if (input.value !== answers[index]) input.value = answers[index];
      input.setAttribute("aria-label", verdict ? `${name}: ${words[verdict]}` : name);
      input.setAttribute("aria-invalid", Boolean(verdict) && verdict !== "right");
      sign.textContent = MARKS[verdict] ?? "";
      sign.className = verdict === "right" ? "lab-right" : "lab-wrong";
    });
  });

  lab.watch(() => {
    if (typing !== null) return;
    const verdicts = cells.map((_, index) => verdictOf(index)).filter(Boolean);
    const right = verdicts.filter((verdict) => verdict === "right").length;
    const isMet = right === cells.length;
    const sentence = isMet ? words.solved : verdicts.length ? words.progress : words.start;
    lab.say(sentence, { right, wrong: verdicts.length - right, total: cells.length }, isMet);
  });
  return [];
});
