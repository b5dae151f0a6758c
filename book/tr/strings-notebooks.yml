notebooks:
  introduction: >-
    Bu defter kitabın bir sayfasıdır. Hücreleri yukarıdan aşağıya çalıştırın. Metindeki sayılar
    kitaptaki sayılardır; kodu değiştirdiğinizde değişmezler.
  install: "Önce bir terminalde kitabın paketini kurun:"
  install_from_folder: "Önce, kaynak kodun klasöründe açtığınız bir terminalde kitabın paketini kurun:"
  hold: Her şekil ve tablo kendi açıklamasının yanında görünür.
  works: Kaynaklar
code:
  try_it: Siz deneyin
  hint: İpucu
  plot: "Grafik: {description}"
  verdicts:
    passed: ✓ {count} girdinin hepsinde doğru.
    wrong: "✗ {call}\nverdiği sonuç: {got}\nvermesi gereken: {wanted}"
    overflows: "✗ {call}\ndoğru sonucu veriyor, ama hesap sırasında np.exp({power}) taşıyor."
    raises: "✗ {call}\nşu hatayla duruyor: {error}"
    missing: ✗ {name} adında bir fonksiyon yok. Bu adı değiştirmeyin.
