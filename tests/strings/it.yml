book:
  title: La piega
  subtitle: Le funzioni di attivazione nelle reti neurali
  language_name: Italiano
  credit: "Questo libro è stato scritto da modelli di intelligenza artificiale: testo, esercizi e codice. Il codice ne verifica i numeri; nessun insegnante ne ha rivisto la prosa."
levels:
  elementary: Elementare
  advanced: Superiore
  empty: Qui non c’è altro a questo livello.
labels:
  chapter: Capitolo
  section: Sezione
  figure: Fig.
  table: Tabella
  exercise: Esercizio
  solution: Soluzione
untranslated:
  notice: Questa pagina non è ancora stata tradotta. Puoi leggerla in un’altra lingua.
  equation: l’equazione in «{title}»
  exhibit: la figura o tabella in «{title}»
citations:
  and: e
  and_others: et al.
  thesis: Tesi
  diploma_thesis: Tesi di laurea
  edition: Edizione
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
  level: Livello
  close: Chiudi
  announcement: Avviso
  repository: I sorgenti del libro
  report: Segnala un errore
  missing:
    title: Questa pagina non esiste
    advice: Forse l’indirizzo è sbagliato, o la pagina è stata spostata. Prova a cercarla.
  scripted:
    checked: Verificato con il codice
    this_run: È il risultato di una sola prova. Con un altro seme il valore cambierebbe.
    keys: ← e → portano agli altri numeri.
    enter: Invio porta ai collegamenti.
    glossary: Apri il glossario
    bibliography: Apri la bibliografia
    save_figure: 'Salva:'
    present:
      title: Proietta
      previous: Precedente
      next: Successivo
      full_screen: Schermo intero
      close: Torna alla pagina
      qr: Codice QR per la classe
      scan: Inquadra il codice per aprire questa vista sul tuo dispositivo.
      local: Questa copia del libro è solo su questo computer, quindi gli altri dispositivi non possono aprire l’indirizzo.
      back: Chiudi
      no_network: Caricamento non riuscito. Controlla la connessione e riprova.
  device:
    title: Su questo dispositivo
    needs_script: Questa pagina richiede JavaScript.
    keep_heading: Leggere senza rete
    keep_about: Tieni questa edizione nel browser, con la ricerca e i laboratori. Si aprirà allo stesso indirizzo anche senza rete, e quando la rete c’è si aggiornerà da sola. I PDF e i notebook si scaricano a parte.
    size: "{size}\u00a0MB"
    with_python: Con Python, per eseguire il codice (altri {size})
    keep: Tieni su questo dispositivo ({size})
    keep_python: Aggiungi Python, per eseguire il codice ({size})
    keeping: Scaricamento in corso. Lascia aperta questa pagina fino alla fine.
    updating: La tua copia si sta aggiornando…
    kept: "Fatto. Ora sul dispositivo hai:"
    up_to_date: "La tua copia è aggiornata. Contiene:"
    held_back: "Il sito non ha più questa edizione, quindi la tua copia resta com’è. Contiene:"
    remove: Rimuovi
    removed: Rimosso. Le tue risposte e il tuo codice restano qui.
    unfinished: Uno scaricamento incompleto
    interrupted: "Lo scaricamento si è interrotto. Controlla la connessione e riprova: riprenderà da dove era arrivato."
    changed: Il sito è cambiato durante lo scaricamento. Riprova tra qualche minuto.
    no_room: Sul dispositivo non c’è abbastanza spazio. Liberane un po’, o fai a meno di Python.
    no_network: "Il sito non è raggiungibile: per ora non si può aggiungere né aggiornare nulla."
    not_offered: Il libro si può tenere sul dispositivo solo dal sito pubblicato.
    unable: "Qui il browser non può tenere il libro: servono un indirizzo sicuro e una finestra non privata. In alternativa puoi scaricare il sito come zip."
    is_file: Hai aperto il libro da un file, quindi funziona già senza rete.
    missing: Quello che cerchi non è su questo dispositivo, e il sito non è raggiungibile.
    in_this_edition: Leggi quella pagina in italiano
    retry: Riprova
    install: Installa il libro
    install_about: "Per dare al libro una sua icona, scegli «Installa» o «Aggiungi alla schermata Home» dal menu del browser. Su iPhone e iPad il libro installato parte vuoto: aprilo, e da lì scarica la copia e carica il tuo lavoro."
    work_heading: Il tuo lavoro
    work_about: "Le tue risposte e il tuo codice sono solo in questo browser, che potrebbe cancellarli: Safari può farlo dopo una settimana senza visite. Salvali in un file, per tenerli al sicuro o portarli su un altro dispositivo. Caricare un file non cancella nulla."
    work_count: "Schede, celle e laboratori con il tuo lavoro: {count}."
    no_work: In questo browser non c’è ancora nessun tuo lavoro.
    save: Salva in un file
    load: Carica un file
    saved: Trovi {name} tra i file scaricati.
    loaded: "Schede, celle e laboratori caricati: {count}."
    differing: "Casi in cui qui avevi qualcosa di diverso: {count}. Restano entrambe le versioni: trovi l’altra sul posto, tra i tentativi o le versioni precedenti."
    wrong_file: "{name} non è un file di lavoro salvato da questa pagina, oppure è danneggiato. Non è cambiato nulla."
    newer_file: "{name} viene da una versione più recente del libro. Caricalo sul sito del libro, con la rete. Non è cambiato nulla."
    not_stored: "Il browser non ha memorizzato tutto il contenuto di {name}: la sua memoria è piena o disattivata. Conserva il file."
  downloads:
    title: Scarica
    keep: Tieni su questo dispositivo
    work: Salva o carica il tuo lavoro
    pdf: Il libro, entrambi i livelli (PDF)
    pdf_elementary: Livello elementare (PDF)
    pdf_advanced: Livello superiore (PDF)
    worksheets: Schede di lavoro (PDF)
    exercises: Esercizi, per capitolo e livello (PDF)
    zip: Il sito, da leggere senza rete (zip)
    notebook: Questa pagina come notebook Jupyter
    colab: Apri Colab, per caricarvi quel notebook
    figures: Tutte le figure, per le diapositive (zip)
  search:
    title: Cerca
    prompt: Cerca nel libro
    found: 'Passi trovati: {count}'
    nothing: Nessun risultato. Prova con una parola più corta.
    corrected: "Nel libro non c’è «{typed}»: ecco i risultati per «{word}»."
    left_out: "Nel libro non c’è «{typed}»: la ricerca ne fa a meno."
    needs_script: La ricerca ha bisogno di JavaScript.
    more: Mostra altri risultati
    solution: Soluzione
    ignored: >-
      a al alla che chi come con cosa da dal dalla dei del della delle di differenza dove e
      è fra funziona gli i il in la le lo nel nella o per perché qual quale quali quando serve
      servono si significa sono su tra un una uno usa
  numbers:
    written: Nel testo
    expression: Espressione
    value: Valore
    legend: I numeri evidenziati sono verificati con il codice. Selezionane uno per vedere come.
    pages: Pagine con numeri verificati
    back: Torna all’elenco delle pagine
pdf:
  contents: Indice
  one_level: "Livello: {level}"
  in_other_level: solo al livello {level}
  in_the_book: nel libro
  page: p. {page}
  above: sopra
  below: sotto
  guess: Copri il resto della pagina e scrivi qui la tua previsione.
  question: domanda a p. {page}
  solutions: Soluzioni
  worksheets: Schede di lavoro
  answer_key: Soluzioni delle schede
  name: Nome
  date: Data
  working: Conti e osservazioni
  exercises: Esercizi
  both_levels: Per entrambi i livelli
  method: Come si compila una scheda
  version: "Versione {version}. Le copie con la stessa versione hanno lo stesso testo."
  numbers_skip: >-
    Questo volume contiene uno dei due livelli del libro. Figure, tabelle, equazioni ed esercizi
    conservano i numeri che hanno nel libro completo, perciò alcuni numeri mancano.
  site: "Il libro in rete:"
  lab_address: "Il laboratorio è all’indirizzo"
  qr_code: Lo stesso indirizzo come codice QR
  index: Indice analitico
  index_key: Il numero in grassetto indica la pagina che spiega il termine.
  see: vedi
  alphabet: A/a B/b C/c D/d E/e F/f G/g H/h I/i J/j K/k L/l M/m N/n O/o P/p Q/q R/r S/s T/t U/u V/v W/w X/x Y/y Z/z
notebooks:
  introduction: >-
    Questo notebook è una pagina del libro. Esegui le celle dall’alto in basso. I numeri nel testo
    sono quelli del libro e non cambiano se modifichi il codice.
  bundle: Tutti i notebook, con il loro codice (zip)
  fetches: La prima cella scarica il codice del libro, se non è già presente.
  needs_bundle: Importa il codice del libro, che trovi sul sito alla voce «{bundle}». Aprilo dalla cartella estratta.
  install: "Sul tuo computer servono:"
  colab: "Se non vuoi installare nulla, carica questo file in Colab:"
  hold: Ogni figura e ogni tabella compare accanto alla sua didascalia.
  works: Opere citate
code:
  try_it: Prova tu
  hint: Suggerimento
  verdicts:
    passed: ✓ Giusto in tutti e {count} i casi.
    wrong: "✗ {call}\ndà {got}\nma dovrebbe dare {wanted}"
    overflows: "✗ {call}\ndà il risultato giusto, ma strada facendo {operation} va in overflow."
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
    size: La prima modifica o esecuzione scarica Python, circa {megabytes} MB.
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
    no_input: "Nella pagina `input()` non funziona. Scrivi il valore nel codice, per esempio `x = 2.5`."
    sign: "Python non conosce il segno {sign}. Scrivi {plain} al suo posto."
    int32: "Nella pagina gli interi di NumPy hanno 32 bit: oltre 2.147.483.647 vanno in overflow senza alcun avviso. Per numeri più grandi scrivi `dtype=np.int64`."
    no_warnings: "Nella pagina NumPy non segnala gli overflow né le divisioni per zero. Su un computer, un `inf` o un `nan` è spesso accompagnato da un avviso."
    not_drawn: "Punti esclusi dal grafico: {count}. Non si possono disegnare `inf` e `nan`, né valori nulli o negativi su un asse logaritmico."
    names: "Nel codice del libro:"
    only_numpy: "Qui hai NumPy e la libreria standard. Per disegnare: `from bendbook.practice import plot`"
    from_link: Questo codice viene da un link e non è quello del libro. Leggilo prima di eseguirlo.
    not_saved: Questo browser non salva le tue modifiche. Copiale prima di uscire.
    plot: "Grafico: {description}"
    viewing: "Questo codice è nel link che hai aperto e non è quello del libro. Leggilo prima di eseguirlo. Per modificarlo, fanne una copia: il tuo codice non va perso."
    adopt: Fanne una copia mia
    close_view: Torna al mio codice
    earlier: Versioni precedenti
labs:
  title: Laboratorio
  fallback: "Sul sito qui c’è un laboratorio interattivo, «{title}». Al suo posto, guarda la {figure}."
  shared:
    reset: Ricomincia
    activation: Attivazione
    identity: nessuna
    step: gradino
    square: quadrato
    sigmoid: sigmoide
    tanh: tanh
    relu: ReLU
    leaky_relu: Leaky ReLU
    elu: ELU
    gelu: GELU
    silu: SiLU
    softplus: softplus
    selu: SELU
    mish: Mish
    hard_swish: hard swish
    squared_relu: ReLU al quadrato
    copy: Copia il link
    copied: Link copiato.
    keypad: Tastierino numerico
    erase: Cancella
    next: Avanti
    neuron: Neurone
    first: primo ingresso
    second: secondo ingresso
    bias: bias
    output: uscita
    settings: Impostazioni
  opening:
    straight: Senza piega
    bent: Con la piega
    straight_alt: Due bracci di spirale fatti di punti, che un confine dritto non riesce a separare.
    bent_alt: Gli stessi due bracci, con un confine che impara a passare fra l’uno e l’altro.
    caption: La stessa rete impara a distinguere i cerchi dai triangoli. Cambia solo la piega.
    accuracy: "Giusti: {share}"
    play: Avvia
    pause: Pausa
    again: Ripeti
  neuron:
    title: Un neurone da trascinare
    plot: Trascina la retta per farla scorrere, il pomello blu per ruotarla. Nella parte colorata il neurone risponde 1. Ogni vertice mostra la risposta voluta, ed è cerchiato finché è sbagliato.
    target: Obiettivo
    rule_and: entrambi premuti (AND)
    rule_second: premuto solo il secondo
    rule_xor: uno solo premuto (XOR)
    w1: primo peso
    w2: secondo peso
    table: Tabella di verità
    sum: somma
    answer: risposta
    wanted: voluta
    progress: "Obiettivo: {rule}. Righe giuste finora: {count}."
    solved: Tutte e quattro le righe sono giuste. Scegli un altro obiettivo.
  xor:
    title: Il banco dello XOR
    preset: Rete
    own: La tua
    presets:
      chain: La catena di Doruk
      uncut: Due neuroni, senza taglio
      cut: Di Elçin, con i tagli
      textbook: Del manuale, ReLU
      textbook_uncut: Del manuale, senza attivazione
      relu: Di Elçin, ReLU
      tanh: Di Elçin, tanh
    weights: "Sei pesi e tre bias, da −{most} a {most}"
    table: Tabella di verità
    sum: somma
    answer: risposta
    right: giusta
    wrong: sbagliata
    regions: Gli ingressi. Nella parte colorata la rete risponde 1.
    hidden: Lo stesso quadrato, come lo vede il neurone di uscita.
    progress: "Obiettivo: lo XOR su tutte e quattro le righe. Righe giuste finora: {count}."
    solved: Tutte e quattro le righe sono giuste. Questa rete calcola lo XOR.
    other: Un’altra rete
  saturation:
    title: Che cosa resta del messaggio
    x: Punto
    layers: Strati
    curve: Trascina il punto lungo la curva. La retta ne mostra la pendenza.
    bars: Il messaggio dopo ogni strato. Una barra piena è il messaggio intero.
    value: Uscita
    slope: Pendenza
    left: Messaggio rimasto
    fading: "Il messaggio si affievolisce: ne resta {left}. Obiettivo: farlo arrivare intero."
    lost: "Non resta nulla: qui la pendenza vale zero. Obiettivo: far arrivare intero il messaggio."
    growing: "Il messaggio cresce di {left} volte. Obiettivo: farlo arrivare invariato."
    whole: Il messaggio arriva intero.
    steeper: "Qui la pendenza è {slope}. Obiettivo: trovare il punto più ripido di una curva la cui pendenza può superare 1."
    steepest: "È il punto più ripido: la pendenza è {slope}, e il messaggio cresce."
  wall:
    title: Il muro
    curve: Il cubo (tratteggiato) e la somma delle tue unità, posta all’altezza migliore.
    pad: Trascina un’unità di lato per spostarne la piega, in su o in giù per cambiarne la forza.
    unit: Unità
    bend: Piega
    strength: Forza
    add: Aggiungi un’unità
    remove: Togli questa unità
    fit: Trova le forze migliori
    error: Il tuo errore
    wall: Il muro
    above: "Errore {error}. Obiettivo: scendere sotto il muro, {wall}."
    stuck: "Errore {error}: sei contro il muro. Nessuna somma di quadrati scende più in basso. Il muro vale {wall} sull’intera curva e {floor} sui {points} punti in cui il laboratorio misura."
    below: "Errore {error}: sei sotto il muro. Unità usate: {count}. Prossimo obiettivo: battere la spezzata, {goal}."
    beaten: "Errore {error}: meglio della spezzata. Unità usate: {count}."
  softmax:
    title: Dai punteggi alle quote
    example: Punteggi
    base: Base
    natural: Usa la base e
    raise: Alza di 1 ogni punteggio
    lower: Abbassa di 1 ogni punteggio
    steps: Eleva la base a ogni punteggio, somma, poi dividi per il totale.
    name: Classe
    score: Punteggio
    power: Potenza
    share: Quota
    total: Totale
    progress: "Quota di «{name}»: {share}. Obiettivo: superare il {target} senza muoverne il cursore."
    helped: "Quota di «{name}»: {share}, ma ne hai alzato il punteggio. Riportalo a {score} e cerca un’altra strada."
    solved: "Quota di «{name}»: {share}, senza l’aiuto del suo cursore. Obiettivo raggiunto."
  worksheet:
    title: Compila la scheda qui
    cell: "Riga {row}, {column}"
    right: giusto
    wrong: sbagliato
    unreadable: non è un numero
    start: "Caselle da riempire nella tabella qui sopra: {total}. Ognuna viene corretta quando la lasci."
    progress: "Giuste: {right} su {total}. Da rivedere: {wrong}."
    solved: Tutte le caselle sono giuste.
    undo: Annulla
    not_saved: Questo browser non salva le tue risposte. Per conservarle, copia il link.
    hint_number: Scrivi un numero, per esempio −0,5.
    hint_sum: "Passo 1, le somme: calcola {working}."
    hint_bias: "Manca il bias: calcola {working}."
    hint_identity: "Passo 2, le uscite: non c’è attivazione, quindi ricopia la somma, {value}."
    hint_relu: "Passo 2, le uscite: la somma è {value}. La ReLU azzera le somme negative e lascia le altre come sono."
    hint_step: "Passo 2, le uscite: la somma è {value}. Il gradino dà 1 sopra lo zero, altrimenti 0."
    hint_tanh: "Passo 2, le uscite: cerca la tanh della somma, {value}, nella tabella o con la calcolatrice."
    hint_tan: "Passo 2, le uscite: hai usato il tasto tan. Serve tanh."
    hint_decimals: Ci sei quasi. Scrivi tre decimali e controlla come hai arrotondato l’ultimo.
    hint_final: "Passo 3, la somma finale: calcola {working}."
    hint_unbent: "Passo 3, la somma finale: si parte dalle uscite, non dalle somme. Calcola {working}."
    hint_answer: "Passo 4, la risposta: la somma finale è {value}. Dà 1 solo una somma maggiore di zero."
    hint_carried: Il passaggio è corretto, ma parte da un numero sbagliato. Correggi prima «{source}».
    viewing: "Queste risposte sono nel link che hai aperto. Per cambiarle, fanne una copia: le tue non vanno perse."
    adopt: Fanne una copia mia
    close_view: Torna alle mie risposte
    from_link: Queste risposte vengono da un link.
    earlier: Tentativi precedenti
  practice:
    title: Schede per esercitarsi
    sheet: Scheda
    fresh: Nuovi pesi
    weights: Pesi e bias della rete
    hidden1: nascosto 1
    hidden2: nascosto 2
    rule: "Attivazione: {name}. La risposta è 1 se la somma finale è maggiore di zero, altrimenti 0."
    grid: Compila ogni riga da sinistra a destra, con tre decimali al massimo.
    solution: Mostra la soluzione
    key: La scheda risolta
    keep_sign: Per una somma negativa, usa lo stesso valore della tanh con il segno meno.
  training:
    title: Guardala imparare
    lesson: Lezione
    lesson_bend: Senza piega
    lesson_vanishing: Il gradiente che svanisce
    lesson_dead: Neuroni morti
    lesson_start: I pesi iniziali
    lesson_own: Le tue impostazioni
    lesson_rescue: Salvare le sigmoidi profonde
    ask_bend: "Prevedi: A non ha attivazione. Che forma avrà il suo confine, per quanto a lungo si addestri?"
    ask_vanishing: "Prevedi: confronta il gradiente nel primo strato delle due reti. Quale imparerà?"
    ask_dead: "Prevedi: i passi sono troppo lunghi per entrambe. In quale rete resteranno vivi i neuroni?"
    ask_start: "Prevedi: i pesi di A partono dieci volte più piccoli di quelli di B. Sarà solo un po’ più lenta?"
    ask_own: Cambia un’impostazione alla volta e, prima di premere Avvia, prevedi che cosa succederà.
    ask_rescue: "Prevedi: le due reti sono fatte di sigmoidi, ma in B il segnale può aggirare ogni strato. Basterà? Poi prova su A gli altri rimedi."
    network: Rete {side}
    set_data: Dati
    data_xor: XOR
    data_rings: anelli
    data_spiral: spirale
    set_sides: Reti
    sides_one: una
    sides_two: due, in gara
    reseed: Un altro seme
    set_activation: Attivazione
    set_leak: Pendenza a sinistra
    set_layers: Strati nascosti
    set_width: Neuroni per strato
    set_start: Pesi iniziali
    glorot: Glorot
    he: He
    set_scale: Scala dei pesi
    set_optimiser: Ottimizzatore
    sgd: SGD
    adam: Adam
    set_rate: Tasso di apprendimento
    with_identity: senza attivazione
    with_leak: "pendenza\u00a0{value}"
    with_layers: "strati:\u00a0{value}"
    with_width: "neuroni:\u00a0{value}"
    with_scale: "pesi\u00a0{value}"
    with_rate: "tasso\u00a0{value}"
    with_none: senza rimedi
    play: Avvia
    pause: Pausa
    step_on: Un’epoca
    rewind: Da capo
    epoch: Epoca {epoch}
    set_speed: Velocità
    set_remedy: Rimedio
    speed_slow: lenta
    speed_normal: normale
    speed_fast: veloce
    regions: I punti delle due classi e il confine che la rete traccia fra loro.
    accuracy: "Giusti: {share}"
    broken: Diverge
    losses: La perdita, epoca per epoca. ▲ e ▼ indicano una perdita fuori scala.
    guess: a caso
    layer: Strato
    last: uscita
    gradient: Gradiente
    outputs: Uscite
    dead: Neuroni (× morti)
    saturated: Neuroni (○ saturi)
    span: uscite da {low} a {high}
    key: >-
      In un’epoca la rete vede ogni punto una volta. La barra del gradiente è in scala logaritmica, e
      l’istogramma conta le uscite dello strato su tutti i punti. Ogni quadratino è l’uscita di un neurone
      sul piano. Un neurone morto non lascia passare il gradiente in nessun punto; uno saturo sta su una
      coda piatta nella maggior parte dei punti.
    ready: Fai la tua previsione, poi premi Avvia.
    running: Addestramento in corso…
    score: "Rete {side}, punti giusti: {share}."
    diverged: "La rete {side} diverge all’epoca {epoch}: i suoi numeri vanno in overflow. Prova un tasso più basso o pesi iniziali più piccoli."
    note_straight: Senza una piega, il confine resta una retta.
    note_dead: "Neuroni morti: {share}."
    note_saturated: "Neuroni saturi: {share}."
    note_faint: Nel primo strato il gradiente vale appena {size}.
    note_grown: "La perdita è salita da {first} a {loss}."
    note_fallen: "La perdita è scesa da {first}, ma vale ancora {loss}."
    note_small: "I pesi iniziali sono troppo piccoli: nel primo strato il gradiente partiva da {size}, contro {full} con la scala consueta."
    note_dead_layer: "Nello strato {layer} tutti i neuroni sono morti."
    note_saturated_layer: "Nello strato {layer} tutti i neuroni sono saturi."
    note_unbiased: La normalizzazione per batch annulla i bias. Senza di essi, un’attivazione a forma di S tende a mettere punti opposti in classi opposte. Prova la ReLU.
    remedy_none: nessuno
    remedy_layer_norm: normalizzazione per strato
    remedy_batch_norm: normalizzazione per batch
    remedy_residual: connessioni residue
