notebooks:
  introduction: >-
    Questo notebook è una pagina del libro. Esegui le celle dall’alto in basso. I numeri nel testo
    sono quelli del libro e non cambiano se modifichi il codice.
  install: "Prima installa il pacchetto del libro, da un terminale:"
  install_from_folder: "Prima installa il pacchetto del libro, da un terminale aperto nella cartella dei sorgenti:"
  hold: Ogni figura e ogni tabella compare accanto alla sua didascalia.
  works: Opere citate
code:
  try_it: Prova tu
  hint: Suggerimento
  plot: "Grafico: {description}"
  verdicts:
    passed: ✓ Giusto in tutti e {count} i casi.
    wrong: "✗ {call}\ndà {got}\nma dovrebbe dare {wanted}"
    overflows: "✗ {call}\ndà il risultato giusto, ma strada facendo np.exp({power}) va in overflow."
    raises: "✗ {call}\nsi ferma con {error}"
    missing: ✗ Non c’è una funzione di nome {name}. Lascia quel nome.
