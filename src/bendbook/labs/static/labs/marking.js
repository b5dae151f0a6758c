// @ts-check
// Mark one row of a worksheet, and say which step went wrong in each cell that is not right.
"use strict";

labs.marking = (() => {
  const { number, parse, round } = labs;
  const [FINAL, ANSWER] = [4, 5];
  /** For each column, the columns that it is worked out from. */
  const SOURCES = [[], [], [0], [1], [2, 3], [FINAL]];
  const NOISE = 1e-9;

  /** A number of up to three decimals must be exact; a longer one, right to three.
   * @param {number} written @param {number} value */
  const agrees = (written, value) =>
    Math.abs(written - value) < (Math.abs(round(value, 3) - value) < NOISE ? NOISE : 0.0005);

  /** The weights and bias behind a column of sums, and the two numbers that they take.
   * @param {Wiring} wiring @param {number[]} inputs @param {number[]} row @param {number} column */
  function termsOf({ weights }, inputs, row, column) {
    const [w1, w2, bias] = weights.slice(column === FINAL ? 6 : 3 * column);
    const [x1, x2] = column === FINAL ? row.slice(2) : inputs;
    return [x1, w1, x2, w2, bias];
  }

  /** A cell, from the cells before it in `row`. @type {(...of: Parameters<typeof termsOf>) => number} */
  function step(wiring, inputs, row, column) {
    if (column === ANSWER) return row[FINAL] > NOISE ? 1 : 0;
    if (column === 2 || column === 3) {
      return labs.maths.activations()[wiring.activation].value(row[column - 2]);
    }
    const [x1, w1, x2, w2, bias] = termsOf(wiring, inputs, row, column);
    return x1 * w1 + x2 * w2 + bias;
  }

  /** @param {Wiring} wiring @param {number[]} inputs */
  function solve(wiring, inputs) {
    /** @type {number[]} */
    const row = [];
    for (const column of SOURCES.keys()) row.push(step(wiring, inputs, row, column));
    return row;
  }

  /** What a wrong number says about how it was reached.
   * @param {Wiring} wiring @param {number[]} inputs @param {number[]} solved
   * @param {number} column @param {number} written @returns {Mark["hint"]} */
  function diagnose(wiring, inputs, solved, column, written) {
    const value = number(solved[SOURCES[column].at(-1) ?? 0]);
    if (column === ANSWER) return { key: "hint_answer", value };
    const isRounded = wiring.activation === "tanh" && column > 1;
    if (isRounded && Math.abs(written - solved[column]) < 0.006) return { key: "hint_decimals" };
    if (column === 2 || column === 3) {
      const isTan = isRounded && agrees(written, Math.tan(solved[column - 2]));
      return { key: isTan ? "hint_tan" : `hint_${wiring.activation}`, value };
    }
    const terms = termsOf(wiring, inputs, solved, column);
    const [x1, w1, x2, w2, bias] = terms.map((x) => (x < 0 ? `(${number(x)})` : number(x)));
    const working = `${x1}\u00a0×\u00a0${w1} + ${x2}\u00a0×\u00a0${w2} + ${bias}`;
    const isNear = (/** @type {number} */ slip) => Math.abs(written - slip) < 0.002;
    if (isNear(solved[column] - terms[4])) return { key: "hint_bias", working };
    if (column !== FINAL) return { key: "hint_sum", working };
    const unbent = step(wiring, inputs, [0, 0, ...solved], FINAL);
    return { key: isNear(unbent) ? "hint_unbent" : "hint_final", working };
  }

  /** @param {Wiring} wiring @param {number[]} inputs @param {string[]} texts */
  function mark(wiring, inputs, texts) {
    const solved = solve(wiring, inputs);
    const written = texts.map(parse);
    const own = written.map((value, column) => (Number.isNaN(value) ? solved[column] : value));
    /** @type {Mark[]} */
    const marks = [];
    /** @param {number} column @returns {Mark} */
    function markOf(column) {
      if (!texts[column].trim()) return { verdict: "" };
      const value = written[column];
      if (Number.isNaN(value)) return { verdict: "unreadable", hint: { key: "hint_number" } };
      if (agrees(value, solved[column])) return { verdict: "right" };
      const source = SOURCES[column].find((earlier) => marks[earlier].verdict === "wrong");
      if (!agrees(value, step(wiring, inputs, own, column))) {
        return { verdict: "wrong", hint: diagnose(wiring, inputs, solved, column, value) };
      }
      // Sound working, from cells that are either rightly rounded or wrong.
      if (source === undefined) return { verdict: "right" };
      return { verdict: "wrong", hint: { key: "hint_carried", source } };
    }
    for (const column of SOURCES.keys()) marks.push(markOf(column));
    return marks;
  }

  return { solve, mark };
})();
