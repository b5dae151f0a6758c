notebooks:
  introduction: >-
    Questo notebook è una pagina del libro. Esegui le celle dall’alto in basso. I numeri nel testo
    sono quelli del libro e non cambiano se modifichi il codice.
  install: "Prima installa il pacchetto del libro, da un terminale:"
  install_from_folder: "Prima installa il pacchetto del libro, da un terminale aperto nella cartella dei sorgenti:"
  hold: Ogni figura e ogni tabella compare accanto alla sua didascalia.
  works: Opere citate
