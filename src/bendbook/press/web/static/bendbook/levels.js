// One level holds for the whole site. A link can name it, or point into it.
(() => {
  const KEY = "bendbook-level";
  const LEVELS = ["elementary", "advanced"];
  const inputs = [...document.querySelectorAll(".levels > input")];
  const levelOf = (input) => input.nextElementSibling.dataset.syncId;
  const article = document.querySelector("article");
  let current;

  // Storage may be switched off; the address then carries the level alone.
  function stored() {
    try {
      return localStorage.getItem(KEY);
    } catch {
      return null;
    }
  }

  function choose(level) {
    if (!LEVELS.includes(level)) return;
    current = level;
    for (const input of inputs) input.checked = levelOf(input) === level;
    try {
      localStorage.setItem(KEY, level);
    } catch {}
  }

  function writeAddress(keepAnchor) {
    const url = new URL(location.href);
    url.searchParams.set("level", current);
    if (!keepAnchor) url.hash = "";
    history.replaceState(history.state, "", url);
  }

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
    if (levelAround(element) && levelAround(element) !== current) {
      choose(levelAround(element));
      writeAddress(true);
    }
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
      keepingInPlace(input.nextElementSibling, () => choose(levelOf(input)));
      writeAddress(!levelAround(target()));
    });
  }

  // From file://, some browsers give each page its own storage, so links carry the level too.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href]");
    if (!link || !current || !/\.html$/.test(link.pathname) || link.host !== location.host) return;
    const samePage = link.pathname === location.pathname;
    if (samePage && link.hash === location.hash) reveal();
    if (samePage || !(link.hreflang || location.protocol === "file:")) return;
    const url = new URL(link.href);
    if (link.hreflang || !url.searchParams.has("level")) url.searchParams.set("level", current);
    link.href = url;
  });

  choose(stored());
  choose(new URLSearchParams(location.search).get("level"));
  const isReturning = performance.getEntriesByType("navigation")[0]?.type !== "navigate";
  if (!isReturning || levelAround(target())) reveal();
  addEventListener("hashchange", reveal);
  addEventListener("pageshow", (event) => choose(event.persisted ? stored() : current));
})();
