name: Erratum · Errore nel libro · Kitapta hata
description: Report a mistake in the book, in English, Italian or Turkish.
title: "Erratum: "
body:
  - type: dropdown
    id: edition
    attributes:
      label: Edition · Edizione · Baskı
      multiple: true
      options: [Italiano, Türkçe, English]
    validations:
      required: true
  - type: input
    id: page
    attributes:
      label: Where · Dove · Nerede
      description: >-
        The page's address, or the PDF's name and page ·
        L’indirizzo della pagina, o il nome del PDF e la pagina ·
        Sayfanın adresi ya da PDF’nin adı ve sayfa numarası
    validations:
      required: true
  - type: dropdown
    id: level
    attributes:
      label: Level · Livello · Düzey
      options:
        - Elementary · Elementare · Temel
        - Advanced · Superiore · İleri
        - Both · Entrambi · İkisi de
  - type: textarea
    id: says
    attributes:
      label: What the book says · Che cosa dice il libro · Kitapta ne yazıyor
    validations:
      required: true
  - type: textarea
    id: should-say
    attributes:
      label: What it should say, and why · Che cosa dovrebbe dire, e perché · Ne yazmalı, neden
