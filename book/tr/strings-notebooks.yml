notebooks:
  introduction: >-
    Bu defter kitabın bir sayfasıdır. Hücreleri yukarıdan aşağıya çalıştırın. Metindeki sayılar
    kitaptaki sayılardır; kodu değiştirdiğinizde değişmezler.
  install: "Önce bir terminalde kitabın paketini kurun:"
  install_from_folder: "Önce, kaynak kodun klasöründe açtığınız bir terminalde kitabın paketini kurun:"
  hold: Her şekil ve tablo kendi açıklamasının yanında görünür.
  works: Kaynaklar
