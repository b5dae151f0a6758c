// @ts-check
// Save a figure as a file that stands by itself: light, on white, and needing no stylesheet.
"use strict";

(() => {
  const words = JSON.parse(document.querySelector("main")?.dataset.words ?? "");
  const [MARGIN, PIXELS] = [8, 2400];

  /** @param {SVGSVGElement} drawing */
  function standalone(drawing) {
    const copy = /** @type {SVGSVGElement} */ (drawing.cloneNode(true));
    const probe = document.body.appendChild(
      Object.assign(document.createElement("i"), { className: "in-light" }),
    );
    const light = getComputedStyle(probe);
    /** @param {string} name */
    const value = (name) =>
      name === "--bb-sans" ? "Arial, Helvetica, sans-serif" : light.getPropertyValue(name).trim();

    // In this browser's font, a label may reach beyond the drawing's frame.
    const frame = drawing.getBoundingClientRect();
    const scale = drawing.viewBox.baseVal.width / frame.width;
    const boxes = [
      frame,
      ...[...drawing.querySelectorAll("text")].map((text) => text.getBoundingClientRect()),
    ].filter((box) => box.width);
    /** @param {"left" | "right" | "top" | "bottom"} side */
    const edges = (side) =>
      boxes.map(
        (box) =>
          (box[side] - (side === "left" || side === "right" ? frame.left : frame.top)) * scale,
      );
    const [x, y] = [Math.min(...edges("left")), Math.min(...edges("top"))].map(
      (edge) => Math.floor(edge) - MARGIN,
    );
    const width = Math.ceil(Math.max(...edges("right"))) + MARGIN - x;
    const height = Math.ceil(Math.max(...edges("bottom"))) + MARGIN - y;

    /** @param {Element} element @param {Record<string, string | number>} attributes */
    function dress(element, attributes) {
      for (const [name, text] of Object.entries(attributes)) element.setAttribute(name, `${text}`);
      return element;
    }
    const paper = document.createElementNS(copy.namespaceURI, "rect");
    copy.prepend(dress(paper, { x, y, width, height, fill: value("--bb-paper") }));
    copy.removeAttribute("class");
    dress(copy, { viewBox: `${x} ${y} ${width} ${height}`, width: 2 * width, height: 2 * height });
    dress(copy, { fill: value("--bb-ink"), "stroke-linejoin": "round" });
    for (const each of copy.querySelectorAll("[style]")) {
      dress(each, {
        style:
          each.getAttribute("style")?.replace(/var\((--[\w-]+)\)/g, (_, name) => value(name)) ?? "",
      });
    }
    // Slide programs read only SVG 1.1's links.
    for (const each of copy.querySelectorAll("[href]")) {
      each.setAttributeNS(
        "http://www.w3.org/1999/xlink",
        "xlink:href",
        each.getAttribute("href") ?? "",
      );
      each.removeAttributeNS(null, "href");
    }
    probe.remove();
    return `data:image/svg+xml;charset=utf-8,${encodeURIComponent(new XMLSerializer().serializeToString(copy))}`;
  }

  /** @param {string} src */
  async function rasterised(src) {
    const image = Object.assign(new Image(), { src });
    await image.decode();
    const size = { width: PIXELS, height: Math.round((PIXELS * image.height) / image.width) };
    const canvas = Object.assign(document.createElement("canvas"), size);
    canvas.getContext("2d")?.drawImage(image, 0, 0, size.width, size.height);
    return canvas.toDataURL();
  }

  /** @param {string} href @param {string} download */
  const linkTo = (href, download) => Object.assign(document.createElement("a"), { href, download });

  for (const picture of document.querySelectorAll("svg.exhibit, figure img")) {
    const figure = picture.closest("figure");
    const number = figure?.querySelector(".caption-number")?.textContent?.trim() ?? "";
    const name = [figure?.id || "figure", document.documentElement.lang].join("-");
    const row = Object.assign(document.createElement("div"), { className: "saving" });
    row.append(words.save_figure);
    if (picture instanceof HTMLImageElement) {
      const format = new URL(picture.src).pathname.split(".").at(-1) ?? "";
      row.append(
        Object.assign(linkTo(picture.src, `${name}.${format}`), {
          textContent: format.toUpperCase(),
        }),
      );
    } else {
      for (const format of ["PNG", "SVG"]) {
        const button = Object.assign(document.createElement("button"), {
          type: "button",
          textContent: format,
        });
        button.setAttribute("aria-label", `${words.save_figure} ${format} ${number}`.trim());
        button.addEventListener("click", async () => {
          const svg = standalone(/** @type {SVGSVGElement} */ (picture));
          linkTo(
            format === "SVG" ? svg : await rasterised(svg),
            `${name}.${format.toLowerCase()}`,
          ).click();
        });
        row.append(button);
      }
    }
    const caption = figure?.querySelector("figcaption");
    if (caption) caption.append(row);
    else (figure ?? picture).after(row);
  }
})();
