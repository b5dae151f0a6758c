// The bar's menus and dark mode, and keyboard access to whatever scrolls sideways.
(() => {
  const menus = [...document.querySelectorAll("details.menu")];
  document.addEventListener("click", (event) => {
    for (const menu of menus) if (!menu.contains(event.target)) menu.open = false;
  });
  document.addEventListener("keydown", (event) => {
    const open = menus.find((menu) => menu.open);
    if (event.key !== "Escape" || !open) return;
    open.open = false;
    open.firstElementChild.focus();
  });
  document.querySelector("#contents a.current")?.setAttribute("aria-current", "page");

  const toggle = document.getElementById("dark-mode");
  toggle.addEventListener("click", () => reader.theme.choose(reader.theme.get() === "dark" ? "light" : "dark"));
  reader.theme.watch((theme) => toggle.setAttribute("aria-pressed", theme === "dark"));

  const overflow = new ResizeObserver((entries) => {
    for (const { target } of entries) {
      const box = target.closest(".formula, .pst-scrollable-table-container, pre");
      if (box.scrollWidth > box.clientWidth + 1) box.tabIndex = 0;
      else box.removeAttribute("tabindex");
    }
  });
  const wide = ".formula, .formula > math, .pst-scrollable-table-container, pre";
  for (const element of document.querySelectorAll(wide)) overflow.observe(element);
})();
