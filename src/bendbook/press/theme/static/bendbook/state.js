// @ts-check
// The one model of state. What is on screen is in the address; what the reader chose or typed is
// in the browser's storage. It runs before the first paint. docs/site.md describes both.
"use strict";

// biome-ignore lint/correctness/noUnusedVariables: the other scripts use it.
var reader = (() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const root = document.documentElement;
  const site = new URL("../../../", script.src);
  const isFile = location.protocol === "file:";

  /** Storage that is switched off or full still remembers until the page is left.
   * @param {() => Storage} open */
  function shelf(open) {
    /** @type {Map<string, string>} */
    const unsaved = new Map();
    /** @template T @param {(storage: Storage) => T} use */
    function attempt(use) {
      try {
        return use(open());
      } catch {
        return undefined;
      }
    }
    return {
      keys: () => attempt(Object.keys) ?? [],
      /** @param {string} key */
      get: (key) => unsaved.get(key) ?? attempt((storage) => storage.getItem(key)) ?? null,
      /** @param {string} key @param {string} text */
      set(key, text) {
        unsaved.set(key, text);
        attempt((storage) => {
          storage.setItem(key, text);
          unsaved.delete(key);
        });
      },
      /** @param {string} key */
      isSaved: (key) => !unsaved.has(key),
    };
  }
  const kept = shelf(() => localStorage);
  const thisTab = shelf(() => sessionStorage);

  /** @param {() => void} listener Runs when another tab, or a later page, may have stored something. */
  function onStored(listener) {
    addEventListener("storage", listener);
    addEventListener("pageshow", (event) => event.persisted && listener());
  }

  const address = (() => {
    // Safari refuses more than 100 changes in 30 seconds, so a long drag is written at intervals.
    const [BURST, INTERVAL] = [30, 500];
    /** @type {Map<string, string | null>} */
    const unwritten = new Map();
    /** @type {(() => void)[]} */
    const listeners = [];
    let [busyUntil, timer] = [0, 0];

    function url() {
      const result = new URL(location.href);
      for (const [name, text] of unwritten) {
        if (text === null) result.searchParams.delete(name);
        else result.searchParams.set(name, text);
      }
      return result;
    }

    function forget() {
      unwritten.clear();
      clearTimeout(timer);
      timer = 0;
    }

    function flush() {
      const next = url();
      forget();
      if (next.href === location.href) return;
      busyUntil = Math.max(busyUntil, performance.now()) + INTERVAL;
      history.replaceState(history.state, "", next);
    }

    addEventListener("popstate", () => {
      forget();
      for (const listener of listeners) listener();
    });
    for (const leaving of ["click", "beforeunload", "blur"])
      addEventListener(leaving, flush, leaving === "click");

    return {
      url,
      flush,
      /** @param {string} name */
      get: (name) => url().searchParams.get(name),
      /** @param {Record<string, string | null>} changes `null` removes a name. */
      set(changes) {
        for (const [name, text] of Object.entries(changes)) unwritten.set(name, text);
        const wait = busyUntil - performance.now() - BURST * INTERVAL;
        if (wait <= 0) flush();
        else timer ||= setTimeout(flush, wait);
      },
      /** Change the anchor, without scrolling. @param {string} anchor */
      point(anchor) {
        flush();
        history.replaceState(history.state, "", link(anchor));
      },
      /** @param {() => void} listener Runs when Back, Forward or a link within the page moves the address. */
      watch: (listener) => void listeners.push(listener),
    };
  })();

  const level = (() => {
    const KEY = "bendbook-level";
    const NAMES = ["elementary", "advanced"];
    /** @type {((name: string) => void)[]} */
    const listeners = [];
    /** @param {(string | null | undefined)[]} names */
    const firstOf = (...names) => names.find((name) => NAMES.includes(name ?? "")) ?? NAMES[0];
    let [shown, carried] = ["", ""];

    /** @param {string} name @param {string} onward The level that links to other pages carry. */
    function show(name, onward) {
      [shown, carried] = [name, onward];
      root.dataset.level = name;
      history.replaceState({ carried, choice: thisTab.get(KEY) }, "");
      address.set({ level: name });
      for (const listener of listeners) listener(name);
    }

    // Back must not undo a choice that was made since this entry of the history was on screen.
    function follow() {
      const [entry, choice] = [history.state, thisTab.get(KEY)];
      const newer = entry && entry.choice !== choice ? choice?.split(" ")[0] : null;
      const name = firstOf(newer, address.get("level"), kept.get(KEY));
      show(name, firstOf(newer, entry?.carried, name === shown ? carried : name));
    }
    if ("levels" in script.dataset) {
      follow();
      address.watch(follow);
      addEventListener("pageshow", (event) => event.persisted && follow());
    }

    return {
      get: () => shown,
      carried: () => carried,
      /** The reader's own choice, which later visits start from. @param {string} name */
      choose(name) {
        kept.set(KEY, name);
        thisTab.set(KEY, `${name} ${Date.now()}`);
        show(name, name);
      },
      /** For this page alone, because a link points into that level. @param {string} name */
      visit: (name) => show(name, carried),
      /** @param {(name: string) => void} listener Runs now, and after every change. */
      watch(listener) {
        listeners.push(listener);
        listener(shown);
      },
    };
  })();

  const theme = (() => {
    const KEY = "bendbook-theme";
    const system = matchMedia("(prefers-color-scheme: dark)");
    /** @type {((name: string) => void)[]} */
    const listeners = [];
    function follow() {
      const name = kept.get(KEY) ?? (system.matches ? "dark" : "light");
      root.dataset.theme = name;
      for (const listener of listeners) listener(name);
    }
    follow();
    onStored(follow);
    system.addEventListener("change", follow);
    return {
      get: () => root.dataset.theme ?? "",
      /** @param {string} name */
      choose(name) {
        kept.set(KEY, name);
        follow();
      },
      /** @param {(name: string) => void} listener Runs now, and after every change. */
      watch(listener) {
        listeners.push(listener);
        listener(this.get());
      },
    };
  })();

  /** @typedef {{texts: string[], isTyped: boolean, isFromLink: boolean, earlier: string[][]}} Saved */
  /** @type {Work[]} */
  const works = [];

  /** Texts that the reader types. Every edition and tab shares them, and none is written over. */
  class Work {
    static #VERSIONS = 30;
    #key;
    #size;
    #name;
    #storageKey;
    /** @type {(() => void)[]} */
    #listeners = [];

    /** @param {string} key @param {number} size @param {string} name Its name in an address. */
    constructor(key, size, name) {
      this.#key = key;
      this.#size = size;
      this.#name = name;
      this.#storageKey = `bendbook-work:${isFile ? "" : site.pathname}:${key}`;
      this.#takeHarmlessOffer();
      onStored(() => this.#tell());
      address.watch(() => {
        this.#takeHarmlessOffer();
        this.#tell();
      });
    }

    get texts() {
      return this.#read().texts;
    }

    /** The texts in the address, when taking them would replace some of the reader's own. */
    get offer() {
      const text = address.get(this.#name);
      const texts = this.#size === 1 ? [text ?? ""] : text?.split("_");
      return text !== null && texts?.length === this.#size ? texts : null;
    }

    /** Whether the texts came from a link, and have not been touched since. */
    get isFromLink() {
      return this.#read().isFromLink;
    }

    get canUndo() {
      return this.#read().earlier.length > 0;
    }

    /** False when the browser refuses to store them. */
    get isSaved() {
      return kept.isSaved(this.#storageKey);
    }

    /** @param {number} index @param {string} text */
    type(index, text) {
      const saved = this.#read();
      if (saved.texts[index] === text) return;
      saved.texts[index] = text;
      this.#write({ ...saved, isTyped: true, isFromLink: false });
    }

    clear() {
      this.#replace(this.#fitted([]), false);
    }

    /** Bring back what was last replaced. What was typed since then can be brought back in turn. */
    undo() {
      const saved = this.#read();
      const [texts, ...earlier] = saved.earlier;
      if (texts)
        this.#write({
          texts,
          isTyped: true,
          isFromLink: false,
          earlier: [...earlier, ...own(saved)],
        });
    }

    acceptOffer() {
      const texts = this.offer;
      address.set({ [this.#name]: null });
      if (texts) this.#replace(texts, true);
    }

    declineOffer() {
      address.set({ [this.#name]: null });
      this.#tell();
    }

    /** The names and values with which an address offers these texts to someone else. */
    get shared() {
      return this.texts.some(Boolean) ? { [this.#name]: this.texts.join("_") } : {};
    }

    /** @param {() => void} listener Runs after every change, here or in another tab. */
    watch(listener) {
      this.#listeners.push(listener);
    }

    #takeHarmlessOffer() {
      const [offer, texts] = [this.offer, this.texts];
      if (!offer) return;
      if (offer.every((text, index) => !text || text === texts[index])) this.declineOffer();
      else if (!texts.some(Boolean)) this.acceptOffer();
    }

    /** @param {string[]} texts @param {boolean} isFromLink */
    #replace(texts, isFromLink) {
      const saved = this.#read();
      const earlier = [...own(saved), ...saved.earlier].slice(0, Work.#VERSIONS);
      this.#write({ texts, isTyped: false, isFromLink, earlier });
    }

    /** Always from storage, so that this tab never writes back what another has changed.
     * @returns {Saved} */
    #read() {
      try {
        const saved = JSON.parse(kept.get(this.#storageKey) ?? "");
        return {
          ...saved,
          texts: this.#fitted(saved.texts),
          earlier: saved.earlier.map(this.#fitted, this),
        };
      } catch {
        const [texts = [], ...earlier] = this.#savedByEachEdition();
        return { texts: this.#fitted(texts), isTyped: true, isFromLink: false, earlier };
      }
    }

    /** Format 1 kept a sheet under the path of each edition's page. This page's comes first. */
    #savedByEachEdition() {
      const here = `bendbook:${location.pathname}:${this.#key}`;
      const isOurs = (/** @type {string} */ key) =>
        key.startsWith(`bendbook:${site.pathname}`) && key.endsWith(`:${this.#key}`);
      const texts = [here, ...kept.keys().filter(isOurs).sort()].map((key) => kept.get(key) ?? "");
      return [...new Set(texts)]
        .map((text) => this.#fitted(text.split("_")))
        .filter((each) => each.some(Boolean));
    }

    /** @param {string[]} texts */
    #fitted(texts) {
      return Array.from({ length: this.#size }, (_, index) => texts[index] ?? "");
    }

    /** @param {Saved} saved */
    #write(saved) {
      kept.set(this.#storageKey, JSON.stringify(saved));
      this.#tell();
    }

    #tell() {
      for (const listener of this.#listeners) listener();
    }
  }

  /** The texts, as a version worth keeping, if the reader typed any. @param {Saved} saved */
  const own = ({ texts, isTyped }) => (isTyped && texts.some(Boolean) ? [texts] : []);

  /** @param {string} key Unique in the book, and the same in every edition.
   * @param {{size?: number, name?: string}} options */
  function work(key, { size = 1, name = key } = {}) {
    works.push(new Work(key, size, name));
    return works[works.length - 1];
  }

  /** This screen's address, for sharing. @param {string} anchor @param {Record<string, string>} more */
  function link(anchor, more = {}) {
    const url = address.url();
    for (const [name, text] of Object.entries(more)) url.searchParams.set(name, text);
    url.hash = anchor;
    return url.href;
  }

  /** What another edition of this page cannot read from storage: from file://, each page may have its own. */
  const unshared = () =>
    Object.assign(
      {},
      ...works.filter((each) => isFile || !each.isSaved).map((each) => each.shared),
    );

  root.classList.add("js");
  return { site, page: script.dataset.page ?? "", address, level, theme, work, link, unshared };
})();
