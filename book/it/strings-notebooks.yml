notebooks:
  introduction: >-
    Questo notebook è una pagina del libro. Esegui le celle dall’alto in basso. I numeri nel testo
    sono quelli del libro e non cambiano se modifichi il codice.
  bundle: Tutti i notebook, con il loro codice (zip)
  fetches: La prima cella scarica il codice del libro, se non è già presente.
  needs_bundle: Importa il codice del libro, che trovi sul sito alla voce «{bundle}». Aprilo dalla cartella estratta.
  install: "Sul tuo computer servono:"
  hold: Ogni figura e ogni tabella compare accanto alla sua didascalia.
  works: Opere citate
code:
  try_it: Prova tu
  hint: Suggerimento
  verdicts:
    passed: ✓ Giusto in tutti e {count} i casi.
    wrong: "✗ {call}\ndà {got}\nma dovrebbe dare {wanted}"
    overflows: "✗ {call}\ndà il risultato giusto, ma strada facendo np.exp({power}) va in overflow."
    raises: "✗ {call}\nsi ferma con {error}"
    missing: ✗ Non c’è una funzione di nome {name}. Lascia quel nome.
  its_cell: La cella
  its_code: Codice
  source:
    title: Il codice del libro
    introduction: Ogni numero e ogni figura del libro nascono da questo codice. Richiede soltanto NumPy, e puoi importarlo in ogni cella che esegui. Un nome sottolineato porta alla sua definizione. Nomi e commenti sono in inglese.
  copying:
    copy: Copia
    copied: Copiato.
    not_copied: Il browser non ha permesso la copia.
  running:
    run: Esegui
    check: Verifica
    stop: Ferma
    edit: Modifica
    reset: Ripristina
    undo: Recupera il mio codice
    share: Copia il link
    retry: Riprova
    editor: Codice Python
    keys: Maiusc+Invio esegue. Tab aumenta il rientro; Esc e poi Tab passa oltre.
    indent: Aumenta il rientro
    unindent: Riduci il rientro
    size: La prima esecuzione scarica Python, circa {megabytes} MB.
    offline: "Per eseguire questo codice apri il sito del libro: il browser non avvia Python per una pagina aperta da un file."
    loading: Python si sta caricando…
    running: In esecuzione…
    done: Fatto.
    silent: Fatto, senza nulla da mostrare.
    stopped: Fermato.
    crashed: Python si è fermato, forse per mancanza di memoria. Il tuo codice è intatto e puoi eseguirlo di nuovo.
    unreachable: Non è stato possibile caricare Python. Controlla la connessione.
    absent: Questa copia del libro non contiene Python. Puoi scaricarlo da un altro sito, {host}, che vedrà il tuo indirizzo IP.
    use_cdn: Scarica da lì
    cut: "Il risultato è troppo lungo: il resto non è mostrato."
    line: "Riga {line}:"
    above: L’errore è in una cella precedente, che serve a questa. Correggila o ripristinala.
    only_numpy: "Qui hai NumPy e la libreria standard. Per disegnare: `from bendbook.practice import plot`"
    from_link: Questo codice viene da un link e non è quello del libro. Leggilo prima di eseguirlo.
    offer: Il link che hai aperto contiene un codice diverso dal tuo.
    take: Mostra quello del link
    keep: Tieni il mio
    not_saved: Questo browser non salva le tue modifiche. Copiale prima di uscire.
    plot: "Grafico: {description}"
