book:
  title: The Bend
  subtitle: Activation functions in neural networks
  language_name: English
levels:
  elementary: Elementary
  advanced: Advanced
  empty: There is nothing more here at this level.
labels:
  figure: Fig.
  table: Table
  exercise: Exercise
  solution: Solution
untranslated:
  notice: This page has not been translated yet. You can read it in another language.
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
  checked_number: Checked against the code
  downloads:
    title: Download
    pdf: The book, both levels (PDF)
    pdf_elementary: Elementary level (PDF)
    pdf_advanced: Advanced level (PDF)
    worksheets: Worksheets (PDF)
    zip: The site, to read offline (zip)
    notebook: This page as a Jupyter notebook
  search:
    title: Search
    prompt: Search the book
    found: 'Passages found: {count}'
    nothing: Nothing was found. Try a shorter word.
    needs_script: Search needs JavaScript.
  numbers:
    written: In the text
    expression: Expression
    value: Value
citations:
  and: and
  and_others: et al.
  thesis: Thesis
  diploma_thesis: Diploma thesis
notebooks:
  introduction: >-
    This notebook is a page of the book. Run its cells from top to bottom. The numbers in the text
    are the book’s own, and will not follow your changes to the code.
  install: "First install the book’s package, in a terminal:"
  install_from_folder: "First install the book’s package, in a terminal opened in its source folder:"
  hold: Each figure and table appears beside its caption.
  works: Works cited
pdf:
  contents: Contents
  one_level: "{level} level"
  in_other_level: "{level} level only"
  in_the_book: in the book
  page: p. {page}
  question: question on p. {page}
  solutions: Solutions
  worksheets: Worksheets
  answer_key: Answer key
  name: Name
  date: Date
  working: Working and notes
  cell_picture: A picture drawn by the code of this page
