notebooks:
  introduction: >-
    This notebook is a page of the book. Run its cells from top to bottom. The numbers in the text
    are the book’s own, and will not follow your changes to the code.
  install: "First install the book’s package, in a terminal:"
  install_from_folder: "First install the book’s package, in a terminal opened in its source folder:"
  hold: Each figure and table appears beside its caption.
  works: Works cited
