book:
  title: Büküm
  subtitle: Yapay sinir ağlarında aktivasyon fonksiyonları
  language_name: Türkçe
levels:
  elementary: Temel
  advanced: İleri
  empty: Burada bu düzey için ek bir açıklama yok.
labels:
  chapter: Bölüm
  section: Bölüm
  figure: Şekil
  table: Tablo
  exercise: Alıştırma
  solution: Çözüm
untranslated:
  notice: Bu sayfa henüz çevrilmedi. Başka bir dilde okuyabilirsiniz.
citations:
  and: ve
  and_others: vd.
  thesis: Tez
  diploma_thesis: Diploma tezi
