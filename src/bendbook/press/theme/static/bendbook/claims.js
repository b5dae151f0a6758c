// Pointing at a checked number, or tapping it, shows its expression and full value.
(() => {
  const note = document.getElementById("claim-note");
  let explained = null;

  function hide() {
    explained?.classList.remove("explained");
    explained = null;
    note.replaceChildren();
  }

  function line(tag, text) {
    return Object.assign(document.createElement(tag), { textContent: text });
  }

  function explain(number) {
    hide();
    explained = number;
    number.classList.add("explained");
    const claims = JSON.parse(number.dataset.claims);
    note.append(
      line("b", `✓ ${note.dataset.title}`),
      ...claims.map(([expression, value]) => line("code", `${expression} = ${value}`)),
    );
    const { left, bottom } = number.getBoundingClientRect();
    const room = document.documentElement.clientWidth - note.offsetWidth - 8;
    note.style.left = `${scrollX + Math.max(8, Math.min(left, room))}px`;
    note.style.top = `${scrollY + bottom}px`;
  }

  function follow(event) {
    if (note.contains(event.target)) return;
    const number = event.target.closest?.("[data-claims]");
    if (!number) hide();
    else if (number !== explained) explain(number);
  }

  document.addEventListener("pointerover", (event) => event.pointerType === "mouse" && follow(event));
  document.addEventListener("pointerup", follow);
  document.addEventListener("keydown", (event) => event.key === "Escape" && hide());
  addEventListener("resize", hide);
})();
