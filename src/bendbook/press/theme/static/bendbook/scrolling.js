// @ts-check
// What is wider than the page scrolls by itself, shows that it does, and takes the keyboard's focus.
"use strict";

(() => {
  const article = /** @type {HTMLElement} */ (document.querySelector("article"));
  const BOXES = ".formula, .scrolls, pre, .cell_output, .too-wide";

  /** @param {Element} box */
  const fade = (box) =>
    box.classList.toggle("more-after", box.scrollWidth - box.clientWidth - box.scrollLeft > 2);

  function measure() {
    // All is read before anything is written, so that the page is laid out once.
    const formulas = [...article.querySelectorAll("span.math:not(td *, th *)")].map((span) => {
      const range = new Range();
      range.selectNodeContents(span);
      const room = span.closest("p, li, dd, dt, caption, summary")?.clientWidth ?? Infinity;
      return { span, isWide: range.getBoundingClientRect().width > room + 1 };
    });
    for (const { span, isWide } of formulas) span.classList.toggle("too-wide", isWide);
    const boxes = [...article.querySelectorAll(BOXES)];
    const wide = new Set(boxes.filter((box) => box.scrollWidth > box.clientWidth + 1));
    for (const box of boxes) {
      if (wide.has(box)) box.setAttribute("tabindex", "0");
      else box.removeAttribute("tabindex");
      if (wide.has(box) || box.classList.contains("more-after")) fade(box);
    }
  }

  // The article's height changes with the width, the text's size, the level and every fold.
  let frame = 0;
  new ResizeObserver(() => {
    cancelAnimationFrame(frame);
    frame = requestAnimationFrame(measure);
  }).observe(article);
  document.fonts.addEventListener("loadingdone", measure);
  article.addEventListener(
    "scroll",
    ({ target }) => target instanceof Element && target.matches(BOXES) && fade(target),
    true,
  );
  measure();
})();
