// @ts-check
// The level's tabs and the bar's menu of levels. Changing the level keeps the reader's line.
"use strict";

(() => {
  const article = /** @type {HTMLElement} */ (document.querySelector("article"));
  const tabs = /** @type {HTMLInputElement[]} */ ([
    ...document.querySelectorAll(".levels > input"),
  ]);
  const buttons = /** @type {HTMLButtonElement[]} */ ([
    ...document.querySelectorAll(".level-menu button"),
  ]);
  /** @param {Element} tab */
  const levelOf = (tab) => tab.nextElementSibling?.getAttribute("data-sync-id") ?? "";

  /** The text above changes height; near either end of the page, scrolling is not enough.
   * @param {string} level @param {Element} fixed What must stay where it is on the screen. */
  function choose(level, fixed) {
    const before = fixed.getBoundingClientRect().top;
    const drift = () => fixed.getBoundingClientRect().top - before;
    article.style.padding = "";
    reader.level.choose(level);
    place.forgetHidden();
    scrollBy(0, drift());
    const rest = drift();
    if (Math.abs(rest) < 1) return;
    article.style[rest > 0 ? "paddingBottom" : "paddingTop"] = `${Math.abs(rest)}px`;
    scrollBy(0, drift());
  }

  /** The first block on screen. From inside a level, the other is read from its beginning. */
  function firstBlock() {
    const blocks = [...article.querySelectorAll("section > :not(section)")].filter(place.isShown);
    const block = blocks.find((each) => place.below(each) + each.clientHeight > 0) ?? article;
    if (block.matches(":has(.levels), .levels") && place.below(block) < 0) block.scrollIntoView();
    return block;
  }

  for (const tab of tabs) {
    tab.addEventListener("change", () => choose(levelOf(tab), tab.nextElementSibling ?? tab));
  }
  for (const button of buttons) {
    button.addEventListener("click", () => {
      choose(button.value, button.value === reader.level.get() ? article : firstBlock());
      const menu = /** @type {HTMLDetailsElement} */ (button.closest("details"));
      menu.open = false;
      menu.querySelector("summary")?.focus({ preventScroll: true });
    });
  }
  function show() {
    const level = reader.level.get();
    if (!level) return;
    for (const tab of tabs) tab.checked = levelOf(tab) === level;
    for (const button of buttons) button.setAttribute("aria-pressed", `${button.value === level}`);
  }
  reader.level.watch(show);
  // After Back, the browser would tick the tab that was ticked when the page was left.
  for (const tab of tabs) tab.autocomplete = "off";
  addEventListener("pageshow", show);
})();
