notebooks:
  introduction: >-
    This notebook is a page of the book. Run its cells from top to bottom. The numbers in the text
    are the book’s own, and will not follow your changes to the code.
  install: "First install the book’s package, in a terminal:"
  install_from_folder: "First install the book’s package, in a terminal opened in its source folder:"
  hold: Each figure and table appears beside its caption.
  works: Works cited
code:
  try_it: Try it
  hint: Hint
  plot: "Plot: {description}"
  verdicts:
    passed: ✓ Right on all {count} inputs.
    wrong: "✗ {call}\ngives {got}\nbut should give {wanted}"
    overflows: "✗ {call}\ngives the right result, but np.exp({power}) overflows on the way."
    raises: "✗ {call}\nstops with {error}"
    missing: ✗ There is no function called {name}. Keep that name.
