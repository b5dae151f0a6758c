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
