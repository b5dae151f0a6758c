pdf:
  contents: Indice
  one_level: "Livello: {level}"
  in_other_level: solo al livello {level}
  in_the_book: nel libro
  page: p. {page}
  question: domanda a p. {page}
  solutions: Soluzioni
  worksheets: Schede di lavoro
  answer_key: Soluzioni delle schede
  name: Nome
  date: Data
  working: Conti e osservazioni
  cell_picture: Immagine prodotta dal codice della pagina
