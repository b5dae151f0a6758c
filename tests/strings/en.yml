book:
  title: The Bend
  subtitle: Activation functions in neural networks
  language_name: English
  credit: "AI models wrote this book: the text, the exercises and the code. The code checks its numbers; no teacher has reviewed its prose."
levels:
  elementary: Elementary
  advanced: Advanced
  empty: There is nothing more here at this level.
labels:
  chapter: Chapter
  section: Section
  figure: Fig.
  table: Table
  exercise: Exercise
  solution: Solution
untranslated:
  notice: This page has not been translated yet. You can read it in another language.
  equation: the equation in “{title}”
  exhibit: the figure or table in “{title}”
citations:
  and: and
  and_others: et al.
  thesis: Thesis
  diploma_thesis: Diploma thesis
  edition: Edition
web:
  skip: Skip to the text
  contents: Contents
  on_this_page: On this page
  nearby_pages: Previous and next page
  previous: Previous
  next: Next
  language: Language
  dark_mode: Dark mode
  edit: Edit this page
  section_link: Link to this section
  show_code: Show the code
  hide_code: Hide the code
  level: Level
  close: Close
  announcement: Announcement
  repository: The book’s source
  report: Report a mistake
  missing:
    title: There is no such page
    advice: The address may be mistyped, or the page may have moved. Try a search.
  scripted:
    checked: Checked against the code
    this_run: This is the result of one run. Another seed would give another value.
    keys: ← and → lead to the other numbers.
    enter: Enter leads to the links.
    glossary: Open the glossary
    bibliography: Open the bibliography
    save_figure: 'Save:'
    present:
      title: Present
      previous: Previous
      next: Next
      full_screen: Full screen
      close: Back to the page
      qr: QR code for the class
      scan: Scan the code to open this on your own device.
      local: This copy of the book is on this computer alone, so other devices cannot open the address.
      back: Close
      no_network: This could not be loaded. Check your connection and try again.
  device:
    title: On this device
    needs_script: This page needs JavaScript.
    keep_heading: Read with no network
    keep_about: Keep this edition in your browser, with its search and its labs. It then opens at the same address with no network, and updates itself when there is one. PDF files and notebooks are separate downloads.
    size: "{size}\u00a0MB"
    with_python: With Python, to run the code ({size} more)
    keep: Keep on this device ({size})
    keep_python: Add Python, to run the code ({size})
    keeping: Downloading. Leave this page open until it is done.
    updating: Updating your copy…
    kept: "Done. This is now on your device:"
    up_to_date: "Your copy is up to date. It holds:"
    held_back: "The site no longer has this edition, so your copy stays as it is. It holds:"
    remove: Remove
    removed: Removed. Your answers and code are still here.
    unfinished: An unfinished download
    interrupted: "The download stopped. Check your connection and try again: it will go on from where it was."
    changed: The site changed during the download. Try again in a few minutes.
    no_room: There is not enough room on this device. Free some, or leave Python out.
    no_network: The site cannot be reached, so nothing can be added or updated now.
    not_offered: The book can be kept only from its published site.
    unable: This browser cannot keep the book here. That needs a secure address, and a window that is not private. You can download the site as a zip instead.
    is_file: You opened the book from a file, so it needs no network already.
    missing: What you asked for is not kept on this device, and the site cannot be reached.
    in_this_edition: Read that page in English
    retry: Try again
    install: Install the book
    install_about: "To give the book an icon of its own, choose “Install” or “Add to Home Screen” in your browser’s menu. On an iPhone or iPad the installed book starts empty: keep it and load your work from inside it."
    work_heading: Your work
    work_about: "Your answers and code are in this browser alone, and a browser may clear them: Safari can do so after a week without a visit. Save them to a file, to keep them safe or to take them to another device. Loading a file deletes nothing."
    work_count: "Sheets, cells and labs with your work here: {count}."
    no_work: You have no work in this browser yet.
    save: Save to a file
    load: Load a file
    saved: Look for {name} among your downloads.
    loaded: "Sheets, cells and labs loaded: {count}."
    differing: "In {count} of them, you had something different here. Both are kept: the other is listed there among the earlier attempts or versions."
    wrong_file: "{name} is not a file of work saved from this page, or it is damaged. Nothing was changed."
    newer_file: "{name} comes from a newer version of the book. Load it on the book’s website, with a network. Nothing was changed."
    not_stored: "This browser did not store all of {name}: its storage is full or switched off. Keep the file."
  downloads:
    title: Download
    keep: Keep on this device
    work: Save or load your work
    pdf: The book, both levels (PDF)
    pdf_elementary: Elementary level (PDF)
    pdf_advanced: Advanced level (PDF)
    worksheets: Worksheets (PDF)
    exercises: Exercises, by chapter and level (PDF)
    zip: The site, to read offline (zip)
    notebook: This page as a Jupyter notebook
    colab: Open Colab, to upload that notebook
    figures: All figures, for slides (zip)
  search:
    title: Search
    prompt: Search the book
    found: 'Passages found: {count}'
    nothing: Nothing was found. Try a shorter word.
    corrected: "“{typed}” is not in the book, so these are the results for “{word}”."
    left_out: "“{typed}” is not in the book, and was left out."
    needs_script: Search needs JavaScript.
    more: Show more
    solution: Solution
    ignored: >-
      a about an and are be between can difference do does explain for how i in is it mean means of
      on or should the to use we what when where which who why with work works you
  numbers:
    written: In the text
    expression: Expression
    value: Value
    legend: Tinted numbers are checked against the code. Select one to see how.
    pages: Pages with checked numbers
    back: Back to the list of pages
pdf:
  contents: Contents
  one_level: "{level} level"
  in_other_level: "{level} level only"
  in_the_book: in the book
  page: p. {page}
  above: above
  below: below
  guess: Cover the rest of the page, and write your guess here.
  question: question on p. {page}
  solutions: Solutions
  worksheets: Worksheets
  answer_key: Answer key
  name: Name
  date: Date
  working: Working and notes
  exercises: Exercises
  both_levels: Both levels
  method: How to fill in a sheet
  version: "Version {version}. Copies with the same version have the same text."
  numbers_skip: >-
    This volume holds one of the book’s two levels. Its figures, tables, equations and exercises
    keep the numbers that they have in the whole book, so some numbers are skipped.
  site: "The book on the web:"
  lab_address: "The lab is at"
  qr_code: The same address as a QR code
  index: Index
  index_key: A number in bold is the page that explains the term.
  see: see
  alphabet: A/a B/b C/c D/d E/e F/f G/g H/h I/i J/j K/k L/l M/m N/n O/o P/p Q/q R/r S/s T/t U/u V/v W/w X/x Y/y Z/z
notebooks:
  introduction: >-
    This notebook is a page of the book. Run its cells from top to bottom. The numbers in the text
    are the book’s own, and will not follow your changes to the code.
  bundle: All notebooks, with their code (zip)
  fetches: Its first cell downloads the book’s code, unless that is here already.
  needs_bundle: It imports the book’s code, which comes with the site’s download “{bundle}”. Open it from the folder that you unpack.
  install: "On your own computer you need:"
  colab: "To install nothing, upload this file to Colab:"
  hold: Each figure and table appears beside its caption.
  works: Works cited
code:
  try_it: Try it
  hint: Hint
  verdicts:
    passed: ✓ Right on all {count} inputs.
    wrong: "✗ {call}\ngives {got}\nbut should give {wanted}"
    overflows: "✗ {call}\ngives the right result, but {operation} overflows on the way."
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
    size: The first edit or run downloads Python, about {megabytes} MB.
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
    no_input: "`input()` does not work in the page. Write the value in the code instead, as in `x = 2.5`."
    sign: "Python does not know the sign {sign}. Type {plain} in its place."
    int32: "In the page, NumPy’s integers have 32 bits: past 2,147,483,647 they wrap round, with no warning. For larger ones, write `dtype=np.int64`."
    no_warnings: "In the page, NumPy does not warn of an overflow or a division by zero. On a computer, an `inf` or a `nan` often comes with a warning."
    not_drawn: "Points left out of the plot: {count}. It cannot show `inf` or `nan`, nor zero or less on a logarithmic axis."
    names: "In the book’s code:"
    only_numpy: "Here you have NumPy and the standard library. To draw: `from bendbook.practice import plot`"
    from_link: This code came from a link, and is not the book’s. Read it before you run it.
    not_saved: This browser does not save your edits. Copy them before you leave.
    plot: "Plot: {description}"
    viewing: This code is in the link that you opened, and is not the book’s. Read it before you run it. To edit it, make it yours; your own code is kept.
    adopt: Make it mine
    close_view: Back to my code
    earlier: Earlier versions
labs:
  title: Lab
  fallback: "The website has an interactive lab here, “{title}”. In its place, see {figure}."
  shared:
    reset: Start again
    activation: Activation
    identity: none
    step: step
    square: square
    sigmoid: sigmoid
    tanh: tanh
    relu: ReLU
    leaky_relu: Leaky ReLU
    elu: ELU
    gelu: GELU
    silu: SiLU
    softplus: softplus
    selu: SELU
    mish: Mish
    hard_swish: hard swish
    squared_relu: squared ReLU
    copy: Copy link
    copied: Link copied.
    keypad: Number keys
    erase: Delete
    next: Next
    neuron: Neuron
    first: first input
    second: second input
    bias: bias
    output: output
    settings: Settings
  opening:
    straight: Without a bend
    bent: With a bend
    straight_alt: Two spiral arms of points, which a straight boundary fails to part.
    bent_alt: The same two arms, with a boundary that learns to wind between them.
    caption: The same network learns to tell discs from triangles. Only the bend differs.
    accuracy: "{share} right"
    play: Play
    pause: Pause
    again: Replay
  neuron:
    title: Drag a neuron
    plot: Drag the line to slide it, and the blue knob to turn it. The neuron answers 1 in the shaded part. Each corner shows the answer wanted, and has a ring while it is wrong.
    target: Target
    rule_and: both down (AND)
    rule_second: only the second down
    rule_xor: just one down (XOR)
    w1: first weight
    w2: second weight
    table: Truth table
    sum: sum
    answer: answer
    wanted: wanted
    progress: "Target: {rule}. Rows right so far: {count}."
    solved: All four rows are right. Choose another target.
  xor:
    title: The XOR bench
    preset: Network
    own: Your own
    presets:
      chain: Doruk’s chain
      uncut: Two neurons, uncut
      cut: Elçin’s, with the cuts
      textbook: Textbook, ReLU
      textbook_uncut: Textbook, no activation
      relu: Elçin’s, ReLU
      tanh: Elçin’s, tanh
    weights: "Six weights and three biases, from −{most} to {most}"
    table: Truth table
    sum: sum
    answer: answer
    right: right
    wrong: wrong
    regions: The inputs. The network answers 1 in the shaded part.
    hidden: The same square, as the output neuron sees it.
    progress: "Target: XOR on all four rows. Rows right so far: {count}."
    solved: All four rows are right. This network computes XOR.
    other: Another network
  saturation:
    title: What is left of the message
    x: Point
    layers: Layers
    curve: Drag the point along the curve. The straight line shows its slope.
    bars: The message after each layer. A full bar is the whole message.
    value: Output
    slope: Slope
    left: Message left
    fading: "The message fades: {left} of it is left. Target: make it arrive whole."
    lost: "Nothing is left: the slope counts as zero here. Target: make the message arrive whole."
    growing: "The message grows to {left} times its size. Target: make it arrive unchanged."
    whole: The message arrives whole.
    steeper: "The slope here is {slope}. Target: find the steepest point of a curve whose slope can pass 1."
    steepest: "This is the steepest point: the slope is {slope}, and the message grows."
  wall:
    title: The wall
    curve: The cube (dashed) and the sum of your units, set at its best height.
    pad: Drag a unit sideways to move its bend, and up or down to change its strength.
    unit: Unit
    bend: Bend
    strength: Strength
    add: Add a unit
    remove: Remove this unit
    fit: Find the best strengths
    error: Your error
    wall: The wall
    above: "Error {error}. Target: get below the wall, {wall}."
    stuck: "Error {error}: you are at the wall. No sum of squares gets past it. The wall is {wall} on the whole curve, and {floor} on the {points} points where the lab measures."
    below: "Error {error}: you are through the wall. Units used: {count}. Next target: beat the broken line, {goal}."
    beaten: "Error {error}: better than the broken line. Units used: {count}."
  softmax:
    title: From scores to shares
    example: Scores
    base: Base
    natural: Use base e
    raise: Raise every score by 1
    lower: Lower every score by 1
    steps: Raise the base to each score, add up, then divide by the total.
    name: Class
    score: Score
    power: Power
    share: Share
    total: Total
    progress: "“{name}” has {share}. Target: more than {target}, without moving its own slider."
    helped: "“{name}” has {share}, but you raised its own score. Put it back to {score}, and find another way."
    solved: "“{name}” has {share}, with no help from its own slider: target met."
  worksheet:
    title: Fill it in here
    cell: "Row {row}, {column}"
    right: right
    wrong: wrong
    unreadable: not a number
    start: "Cells to fill in the table above: {total}. Each is marked when you leave it."
    progress: "Right: {right} of {total}. To look at again: {wrong}."
    solved: Every cell is right.
    undo: Undo
    not_saved: This browser is not saving your answers. To keep them, copy the link.
    hint_number: Write a number, such as −0.5.
    hint_sum: "Step 1, the sums: work out {working}."
    hint_bias: "The bias is missing: work out {working}."
    hint_identity: "Step 2, the outputs: there is no activation, so copy the sum, {value}."
    hint_relu: "Step 2, the outputs: the sum is {value}. ReLU turns a negative sum into 0 and leaves the others as they are."
    hint_step: "Step 2, the outputs: the sum is {value}. The step gives 1 above zero, and 0 otherwise."
    hint_tanh: "Step 2, the outputs: find the tanh of the sum, {value}, in the table or on a calculator."
    hint_tan: "Step 2, the outputs: that is the tan key. You need tanh."
    hint_decimals: Very close. Write three decimal places, and check how you rounded the last.
    hint_final: "Step 3, the final sum: work out {working}."
    hint_unbent: "Step 3, the final sum: it takes the outputs, not the sums. Work out {working}."
    hint_answer: "Step 4, the answer: the final sum is {value}. Only a sum above zero gives 1."
    hint_carried: This step is sound, but it starts from a wrong number. Mend “{source}” first.
    viewing: These answers are in the link that you opened. To change them, make them yours; your own are kept.
    adopt: Make them mine
    close_view: Back to my answers
    from_link: These answers came from a link.
    earlier: Earlier attempts
  practice:
    title: Practice sheets
    sheet: Sheet
    fresh: New weights
    weights: The network’s weights and biases
    hidden1: hidden 1
    hidden2: hidden 2
    rule: "Activation: {name}. The answer is 1 if the final sum is above zero, and 0 otherwise."
    grid: Fill in each row from left to right, to three decimal places at most.
    solution: Show the solution
    key: The sheet, solved
    keep_sign: For a negative sum, use the same value of tanh with a minus sign.
  training:
    title: Watch it learn
    lesson: Lesson
    lesson_bend: No bend
    lesson_vanishing: The vanishing gradient
    lesson_dead: Dead units
    lesson_start: The starting weights
    lesson_own: Your own settings
    lesson_rescue: Rescuing deep sigmoids
    ask_bend: "Predict: A has no activation. What shape will its boundary have, however long it trains?"
    ask_vanishing: "Predict: compare the gradient in each network’s first layer. Which of the two will learn?"
    ask_dead: "Predict: the steps are far too long for both. Which network will still have living units?"
    ask_start: "Predict: A’s weights start ten times smaller than B’s. Will it only be a little slower?"
    ask_own: Change one setting at a time, and predict what it will do before you press Play.
    ask_rescue: "Predict: both networks are made of sigmoids, but in B the signal can go round each layer. Is that enough? Then try the other remedies on A."
    network: Network {side}
    set_data: Data
    data_xor: XOR
    data_rings: rings
    data_spiral: spiral
    set_sides: Networks
    sides_one: one
    sides_two: two, in a race
    reseed: Another seed
    set_activation: Activation
    set_leak: Leak
    set_layers: Hidden layers
    set_width: Units in each
    set_start: Starting weights
    glorot: Glorot
    he: He
    set_scale: Their scale
    set_optimiser: Optimiser
    sgd: SGD
    adam: Adam
    set_rate: Learning rate
    with_identity: no activation
    with_leak: "leak\u00a0{value}"
    with_layers: "layers:\u00a0{value}"
    with_width: "units:\u00a0{value}"
    with_scale: "weights\u00a0{value}"
    with_rate: "rate\u00a0{value}"
    with_none: no remedy
    play: Play
    pause: Pause
    step_on: One epoch
    rewind: Rewind
    epoch: Epoch {epoch}
    set_speed: Speed
    set_remedy: Remedy
    speed_slow: slow
    speed_normal: normal
    speed_fast: fast
    regions: The points of the two classes, and the boundary that the network draws between them.
    accuracy: "{share} right"
    broken: Diverged
    losses: The loss, epoch by epoch. ▲ and ▼ mark a loss that is off the scale.
    guess: guessing
    layer: Layer
    last: output
    gradient: Gradient
    outputs: Outputs
    dead: Units (× dead)
    saturated: Units (○ saturated)
    span: outputs from {low} to {high}
    key: >-
      In an epoch the network sees every point once. The gradient’s bar is on a logarithmic scale, and
      the histogram counts a layer’s outputs over all the points. Each small square is one unit’s output
      across the plane. A dead unit lets no gradient through at any point; a saturated one is on a flat
      tail at most of them.
    ready: Make your prediction, then press Play.
    running: Training…
    score: "{side} gets {share} of the points right."
    diverged: "{side} diverged in epoch {epoch}: its numbers overflowed. Try a lower rate or smaller starting weights."
    note_straight: Without a bend, its boundary stays straight.
    note_dead: "{share} of its units are dead."
    note_saturated: "{share} of its units are saturated."
    note_faint: The gradient in its first layer is only {size}.
    note_grown: "Its loss has grown from {first} to {loss}."
    note_fallen: "Its loss has fallen from {first}, but is still {loss}."
    note_small: "Its starting weights are too small: the gradient in its first layer began at {size}, against {full} at the usual scale."
    note_dead_layer: "Every unit in layer {layer} is dead."
    note_saturated_layer: "Every unit in layer {layer} is saturated."
    note_unbiased: Batch normalisation cancels the biases. Without them, an S-shaped activation tends to put opposite points in opposite classes. Try ReLU.
    remedy_none: none
    remedy_layer_norm: layer normalisation
    remedy_batch_norm: batch normalisation
    remedy_residual: residual connections
