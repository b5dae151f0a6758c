book:
  title: The Bend
  subtitle: Activation functions in neural networks
  language_name: English
levels:
  elementary: Elementary
  advanced: Advanced
  empty: There is nothing more here at this level.
labels:
  chapter: Chapter
  section: Section
  figure: Fig.
  table: Table
  exercise: Exercise
  solution: Solution
untranslated:
  notice: This page has not been translated yet. You can read it in another language.
citations:
  and: and
  and_others: et al.
  thesis: Thesis
  diploma_thesis: Diploma thesis
