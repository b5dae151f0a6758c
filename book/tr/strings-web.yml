web:
  skip: Metne geç
  contents: İçindekiler
  on_this_page: Bu sayfada
  nearby_pages: Önceki ve sonraki sayfa
  previous: Önceki
  next: Sonraki
  language: Dil
  dark_mode: Koyu tema
  edit: Bu sayfayı düzenle
  section_link: Bu bölümün bağlantısı
  show_code: Kodu göster
  hide_code: Kodu gizle
  checked_number: Kodla doğrulandı
  downloads:
    title: İndir
    pdf: Kitap, iki düzey birlikte (PDF)
    pdf_elementary: Temel düzey (PDF)
    pdf_advanced: İleri düzey (PDF)
    worksheets: Çalışma kâğıtları (PDF)
    zip: Çevrim dışı okumak için site (zip)
    notebook: Bu sayfanın Jupyter defteri
  search:
    title: Ara
    prompt: Kitapta ara
    found: '{count} sonuç bulundu'
    nothing: Sonuç bulunamadı. Daha kısa bir sözcük deneyin.
    needs_script: Arama için JavaScript gerekir.
  numbers:
    written: Metinde
    expression: İfade
    value: Değer
