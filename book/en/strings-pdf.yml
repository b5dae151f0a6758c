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
