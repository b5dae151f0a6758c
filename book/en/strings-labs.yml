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
    weights: "The nine weights, from −{most} to {most}"
    neuron: Neuron
    first: first input
    second: second input
    bias: bias
    output: output
    table: Truth table
    sum: sum
    answer: answer
    right: right
    wrong: wrong
    regions: The inputs. The network answers 1 in the shaded part.
    hidden: The same square, as the output neuron sees it.
    progress: "Target: XOR on all four rows. Rows right so far: {count}."
    solved: All four rows are right. This network computes XOR.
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
    stuck: "Error {error}: you are at the wall. No sum of squares gets past it."
    below: "Error {error}: you are through the wall. Units used: {count}. Next target: beat the broken line, {goal}."
    beaten: "Error {error}: better than the broken line. Units used: {count}."
  softmax:
    title: From scores to shares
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
    progress: "“{name}” has {share}. Target: more than {target}, without changing its score."
    solved: "“{name}” has {share}, and its score has not changed: target met."
  worksheet:
    title: Fill it in here
    cell: "Row {row}, {column}"
    right: right
    wrong: wrong
    unreadable: not a number
    start: "Cells to fill in the table above: {total}. Each is marked when you leave it."
    progress: "Right: {right} of {total}. To look at again: {wrong}."
    solved: Every cell is right.
