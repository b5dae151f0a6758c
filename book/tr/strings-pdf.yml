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
