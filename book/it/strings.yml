book:
  title: La piega
  subtitle: Le funzioni di attivazione nelle reti neurali
  language_name: Italiano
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
citations:
  and: e
  and_others: et al.
  thesis: Tesi
  diploma_thesis: Tesi di laurea
