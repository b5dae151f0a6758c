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
