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
    weights: "I nove pesi, da −{most} a {most}"
    neuron: Neurone
    first: primo ingresso
    second: secondo ingresso
    bias: bias
    output: uscita
    table: Tabella di verità
    sum: somma
    answer: risposta
    right: giusta
    wrong: sbagliata
    regions: Gli ingressi. Nella parte colorata la rete risponde 1.
    hidden: Lo stesso quadrato, come lo vede il neurone di uscita.
    progress: "Obiettivo: lo XOR su tutte e quattro le righe. Righe giuste finora: {count}."
    solved: Tutte e quattro le righe sono giuste. Questa rete calcola lo XOR.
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
    stuck: "Errore {error}: sei contro il muro. Nessuna somma di quadrati lo supera."
    below: "Errore {error}: hai superato il muro. Unità usate: {count}. Prossimo obiettivo: battere la spezzata, {goal}."
    beaten: "Errore {error}: meglio della spezzata. Unità usate: {count}."
  softmax:
    title: Dai punteggi alle quote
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
    progress: "Quota di «{name}»: {share}. Obiettivo: superare il {target} senza cambiarne il punteggio."
    solved: "Quota di «{name}»: {share}, con lo stesso punteggio. Obiettivo raggiunto."
  worksheet:
    title: Compila la scheda qui
    cell: "Riga {row}, {column}"
    right: giusto
    wrong: sbagliato
    unreadable: non è un numero
    start: "Caselle da riempire nella tabella qui sopra: {total}. Ognuna viene corretta quando la lasci."
    progress: "Giuste: {right} su {total}. Da rivedere: {wrong}."
    solved: Tutte le caselle sono giuste.
