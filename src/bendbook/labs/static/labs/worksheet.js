// @ts-check
// A worksheet of the text: the table above the lab is the one to fill in.
"use strict";

labs.define("worksheet", (lab) => {
  const isAbove = (/** @type {Element} */ table) =>
    !table.closest(".lab") &&
    lab.bench.compareDocumentPosition(table) & Node.DOCUMENT_POSITION_PRECEDING;
  const [table] = [...document.querySelectorAll("table")].filter(isAbove).slice(-1);
  const work = reader.work(lab.key, { size: lab.data.cells, name: `${lab.key}.answers` });
  const wiring = () => lab.data.network;
  return labs.sheet(lab, table, wiring, () => work);
});
