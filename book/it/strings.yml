book:
  title: La piega
  subtitle: Le funzioni di attivazione nelle reti neurali
  language_name: Italiano
levels:
  elementary: Elementare
  advanced: Superiore
  empty: Qui non c’è altro a questo livello.
labels:
  figure: Fig.
  table: Tabella
  exercise: Esercizio
  solution: Soluzione
untranslated:
  notice: Questa pagina non è ancora stata tradotta. Puoi leggerla in un’altra lingua.
web:
  skip: Vai al testo
  contents: Indice
  on_this_page: In questa pagina
  nearby_pages: Pagina precedente e successiva
  previous: Precedente
  next: Successiva
  language: Lingua
  dark_mode: Tema scuro
  edit: Modifica questa pagina
  section_link: Collegamento a questa sezione
  show_code: Mostra il codice
  hide_code: Nascondi il codice
  checked_number: Verificato con il codice
  downloads:
    title: Scarica
    pdf: Il libro, entrambi i livelli (PDF)
    pdf_elementary: Livello elementare (PDF)
    pdf_advanced: Livello superiore (PDF)
    worksheets: Schede di lavoro (PDF)
    zip: Il sito, da leggere senza rete (zip)
    notebook: Questa pagina come notebook Jupyter
  search:
    title: Cerca
    prompt: Cerca nel libro
    found: 'Passi trovati: {count}'
    nothing: Nessun risultato. Prova con una parola più corta.
    needs_script: La ricerca ha bisogno di JavaScript.
  numbers:
    written: Nel testo
    expression: Espressione
    value: Valore
citations:
  and: e
  and_others: et al.
  thesis: Tesi
  diploma_thesis: Tesi di laurea
notebooks:
  introduction: >-
    Questo notebook è una pagina del libro. Esegui le celle dall’alto in basso. I numeri nel testo
    sono quelli del libro e non cambiano se modifichi il codice.
  install: "Prima installa il pacchetto del libro, da un terminale:"
  install_from_folder: "Prima installa il pacchetto del libro, da un terminale aperto nella cartella dei sorgenti:"
  hold: Ogni figura e ogni tabella compare accanto alla sua didascalia.
  works: Opere citate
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
