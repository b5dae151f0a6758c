// @ts-check
// The level's tabs, and links: they carry the level, and open whatever hides their target.
(() => {
  const inputs = [...document.querySelectorAll(".levels > input")];
  const levelOf = (input) => input.nextElementSibling.dataset.syncId;
  const article = document.querySelector("article");

  function target() {
    try {
      return document.getElementById(decodeURIComponent(location.hash.slice(1)));
    } catch {
      return null;
    }
  }

  function levelAround(element) {
    return element?.closest(".levels > .sd-tab-content")?.previousElementSibling.dataset.syncId;
  }

  function reveal() {
    const element = target();
    if (!element) return;
    for (let fold = element; (fold = fold.parentElement?.closest("details")); ) fold.open = true;
    if (levelAround(element)) reader.level.visit(levelAround(element));
    element.scrollIntoView();
  }

  // The text above the tab changes height; near either end of the page, scrolling is not enough.
  function keepingInPlace(element, change) {
    const before = element.getBoundingClientRect().top;
    const drift = () => element.getBoundingClientRect().top - before;
    article.style.padding = "";
    change();
    scrollBy(0, drift());
    const rest = drift();
    if (Math.abs(rest) < 1) return;
    article.style[rest > 0 ? "paddingBottom" : "paddingTop"] = `${Math.abs(rest)}px`;
    scrollBy(0, drift());
  }

  for (const input of inputs) {
    input.addEventListener("change", () => {
      keepingInPlace(input.nextElementSibling, () => reader.level.choose(levelOf(input)));
      if (levelAround(target())) history.replaceState(history.state, "", reader.link(""));
    });
  }

  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || !/\.html$/.test(link.pathname) || link.host !== location.host) return;
    const samePage = link.pathname === location.pathname;
    if (samePage && link.hash === location.hash) reveal();
    if (samePage) return;
    const url = new URL(link.href);
    if (link.hreflang) url.search = new URL(reader.link("", reader.unshared())).search;
    else if (!url.searchParams.has("level")) url.searchParams.set("level", reader.level.carried());
    link.href = url;
  });

  reader.level.watch((level) => {
    for (const input of inputs) input.checked = levelOf(input) === level;
  });
  const isReturning = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  if (!isReturning || levelAround(target())) reveal();
  addEventListener("hashchange", reveal);
})();
