// Search the passages of searchIndex, whatever the case, the accents or the word's ending.
(() => {
  const WORD = /[\p{L}\p{M}\p{N}]+/gu;
  const MOST_HITS = 40;
  const input = document.querySelector(".search input");
  const count = document.getElementById("search-count");
  const list = document.getElementById("search-hits");

  const fold = (word) => word.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replaceAll("ı", "i");
  const wordsOf = (text) => (text.match(WORD) ?? []).map(fold);

  // What a word's last letter can become: funzione and funzioni, ağırlık and ağırlığı.
  const ENDINGS = { a: /^e/, e: /^i/, i: /^[aeo]/, o: /^i/, k: /^g/, p: /^b/, t: /^d/, s: /^$/ };

  function likeness(word, term) {
    if (word === term) return 1;
    if (word.startsWith(term)) return term.length > 2 ? 0.8 : 0;
    const stem = term.slice(0, -1);
    const isInflected = word.startsWith(stem) && ENDINGS[term.at(-1)]?.test(word.slice(stem.length));
    return stem.length > 2 && isInflected ? 0.5 : 0;
  }
  const best = (words, term) => words.reduce((top, word) => Math.max(top, likeness(word, term)), 0);
  const total = (words, term) => words.reduce((sum, word) => sum + likeness(word, term), 0);

  const pages = searchIndex.map((page) => ({
    ...page,
    // A function's page is named after it, whatever the edition calls it.
    titleWords: wordsOf(`${page.title} ${page.url.split("/").at(-1).replace(".html", "")}`),
    passages: page.passages.map((passage) => ({
      ...passage,
      headingWords: wordsOf(passage.heading),
      words: wordsOf(passage.text),
    })),
  }));

  // How much a page dwells on a term: its mentions, against the page that has most.
  function shares(term) {
    const mentions = pages.map((page) =>
      page.passages.reduce((sum, each) => sum + (each.minor ? 0 : total(each.words, term)), 0),
    );
    const most = Math.max(...mentions, 1);
    return mentions.map((each) => each / most);
  }

  function score(page, passage, terms, dwelling) {
    let sum = 0;
    for (const [index, term] of terms.entries()) {
      const title = best(page.titleWords, term) / page.titleWords.length ** 0.25 || 0;
      const heading = best(passage.headingWords, term);
      const text = total(passage.words, term);
      if (!title && !heading && !text) return 0;
      sum += title * (passage.anchor ? 6 : 16) + heading * (passage.minor ? 3 : 8);
      sum += Math.log1p(text) + 4 * dwelling[index];
    }
    const isPhrase = terms.length > 1 && passage.words.join(" ").includes(terms.join(" "));
    return sum + (isPhrase ? 4 : 0);
  }

  function find(terms) {
    const dwelling = terms.map(shares);
    const hits = pages.flatMap((page, index) =>
      page.passages.map((passage) => ({
        page,
        passage,
        score: score(page, passage, terms, dwelling.map((each) => each[index])),
      })),
    );
    return hits.filter((hit) => hit.score > 0).sort((a, b) => b.score - a.score);
  }

  function element(tag, ...children) {
    const node = document.createElement(tag);
    node.append(...children);
    return node;
  }

  function render({ page, passage }, terms) {
    const { text, level, anchor, heading } = passage;
    const matches = [...text.matchAll(WORD)].filter((m) => terms.some((t) => likeness(fold(m[0]), t)));
    const start = matches[0]?.index > 60 ? text.lastIndexOf(" ", matches[0].index - 50) + 1 : 0;
    const space = text.indexOf(" ", start + 180);
    const end = space < 0 ? text.length : space;
    const quote = element("p", start ? "… " : "");
    let position = start;
    for (const match of matches.filter((each) => each.index < end)) {
      quote.append(text.slice(position, match.index), element("mark", match[0]));
      position = match.index + match[0].length;
    }
    quote.append(text.slice(position, end), end < text.length ? " …" : "");

    const place = [page.title, heading].filter(Boolean).join(" › ");
    const link = element("a", level ? `${place} (${list.dataset[level]})` : place);
    link.href = `${page.url}${level ? `?level=${level}` : ""}${anchor ? `#${anchor}` : ""}`;
    return element("li", link, quote);
  }

  function search() {
    const terms = wordsOf(input.value);
    const hits = terms.length ? find(terms) : [];
    const news = hits.length ? count.dataset.found.replace("{count}", hits.length) : count.dataset.nothing;
    count.textContent = terms.length ? news : "";
    list.replaceChildren(...hits.slice(0, MOST_HITS).map((hit) => render(hit, terms)));
  }

  input.addEventListener("input", () => {
    const url = new URL(location.href);
    url.searchParams.set("q", input.value);
    history.replaceState(null, "", url);
    search();
  });
  input.form.addEventListener("submit", (event) => event.preventDefault());
  input.value = new URLSearchParams(location.search).get("q") ?? "";
  search();
})();
