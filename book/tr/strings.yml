book:
  title: Büküm
  subtitle: Yapay sinir ağlarında aktivasyon fonksiyonları
  language_name: Türkçe
levels:
  elementary: Temel
  advanced: İleri
  empty: Burada bu düzey için ek bir açıklama yok.
labels:
  figure: Şekil
  table: Tablo
  exercise: Alıştırma
  solution: Çözüm
untranslated:
  notice: Bu sayfa henüz çevrilmedi. Başka bir dilde okuyabilirsiniz.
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
citations:
  and: ve
  and_others: vd.
  thesis: Tez
  diploma_thesis: Diploma tezi
notebooks:
  introduction: >-
    Bu defter kitabın bir sayfasıdır. Hücreleri yukarıdan aşağıya çalıştırın. Metindeki sayılar
    kitaptaki sayılardır; kodu değiştirdiğinizde değişmezler.
  install: "Önce bir terminalde kitabın paketini kurun:"
  install_from_folder: "Önce, kaynak kodun klasöründe açtığınız bir terminalde kitabın paketini kurun:"
  hold: Her şekil ve tablo kendi açıklamasının yanında görünür.
  works: Kaynaklar
pdf:
  contents: İçindekiler
  one_level: "{level} düzey"
  in_other_level: yalnızca {level} düzeyde
  in_the_book: kitapta
  page: s. {page}
  question: soru s. {page}
  solutions: Çözümler
  worksheets: Çalışma kâğıtları
  answer_key: Cevap anahtarı
  name: Ad soyad
  date: Tarih
  working: İşlemler ve notlar
  cell_picture: Sayfadaki kodun çizdiği görsel
