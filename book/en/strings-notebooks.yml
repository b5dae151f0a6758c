notebooks:
  introduction: >-
    This notebook is a page of the book. Run its cells from top to bottom. The numbers in the text
    are the book’s own, and will not follow your changes to the code.
  bundle: All notebooks, with their code (zip)
  fetches: Its first cell downloads the book’s code, unless that is here already.
  needs_bundle: It imports the book’s code, which comes with the site’s download “{bundle}”. Open it from the folder that you unpack.
  install: "On your own computer you need:"
  hold: Each figure and table appears beside its caption.
  works: Works cited
code:
  try_it: Try it
  hint: Hint
  verdicts:
    passed: ✓ Right on all {count} inputs.
    wrong: "✗ {call}\ngives {got}\nbut should give {wanted}"
    overflows: "✗ {call}\ngives the right result, but np.exp({power}) overflows on the way."
    raises: "✗ {call}\nstops with {error}"
    missing: ✗ There is no function called {name}. Keep that name.
  its_cell: The cell
  its_code: Code
  source:
    title: The book’s code
    introduction: Every number and figure in the book comes from this code. It needs only NumPy, and any cell that you run can import it. An underlined name leads to its definition.
  copying:
    copy: Copy
    copied: Copied.
    not_copied: The browser did not allow copying.
  running:
    run: Run
    check: Check
    stop: Stop
    edit: Edit
    reset: Reset
    undo: Bring back my code
    share: Copy link
    retry: Try again
    editor: Python code
    keys: Shift+Enter runs. Tab indents; Esc and then Tab moves on.
    indent: Indent
    unindent: Indent less
    size: The first run downloads Python, about {megabytes} MB.
    offline: To run this code, open the book’s website. A browser does not start Python for a page opened from a file.
    loading: Loading Python…
    running: Running…
    done: Done.
    silent: Done, with nothing to show.
    stopped: Stopped.
    crashed: Python stopped, perhaps for lack of memory. Your code is safe, and you can run it again.
    unreachable: Python could not be loaded. Check your connection.
    absent: This copy of the book does not include Python. It can be downloaded from another site, {host}, which will see your IP address.
    use_cdn: Download from there
    cut: "The output is too long: the rest is left out."
    line: "Line {line}:"
    above: The error is in a cell above, which this one uses. Mend that cell, or reset it.
    only_numpy: "Here you have NumPy and the standard library. To draw: `from bendbook.practice import plot`"
    from_link: This code came from a link, and is not the book’s. Read it before you run it.
    offer: The link that you opened holds other code than yours.
    take: Show the link’s code
    keep: Keep mine
    not_saved: This browser does not save your edits. Copy them before you leave.
    plot: "Plot: {description}"
