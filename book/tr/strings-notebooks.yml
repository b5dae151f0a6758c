notebooks:
  introduction: >-
    Bu defter kitabın bir sayfasıdır. Hücreleri yukarıdan aşağıya çalıştırın. Metindeki sayılar
    kitaptaki sayılardır; kodu değiştirdiğinizde değişmezler.
  bundle: Bütün defterler, kodlarıyla birlikte (zip)
  fetches: İlk hücre, kitabın kodu burada yoksa onu indirir.
  needs_bundle: Defter kitabın kodunu kullanır; kod, sitedeki “{bundle}” arşivindedir. Defteri, arşivden çıkan klasörde açın.
  install: "Kendi bilgisayarınızda gerekenler:"
  hold: Her şekil ve tablo kendi açıklamasının yanında görünür.
  works: Kaynaklar
code:
  try_it: Siz deneyin
  hint: İpucu
  verdicts:
    passed: ✓ {count} girdinin hepsinde doğru.
    wrong: "✗ {call}\nverdiği sonuç: {got}\nvermesi gereken: {wanted}"
    overflows: "✗ {call}\ndoğru sonucu veriyor, ama hesap sırasında np.exp({power}) taşıyor."
    raises: "✗ {call}\nşu hatayla duruyor: {error}"
    missing: ✗ {name} adında bir fonksiyon yok. Bu adı değiştirmeyin.
  its_cell: Hücre
  its_code: Kod
  source:
    title: Kitabın kodu
    introduction: Kitaptaki her sayı ve şekil bu koddan çıkar. Kod yalnızca NumPy gerektirir; çalıştırdığınız her hücrede onu içe aktarabilirsiniz. Altı çizili bir ad sizi tanımına götürür. Adlar ve açıklamalar İngilizcedir.
  copying:
    copy: Kopyala
    copied: Kopyalandı.
    not_copied: Tarayıcı kopyalamaya izin vermedi.
  running:
    run: Çalıştır
    check: Kontrol et
    stop: Durdur
    edit: Düzenle
    reset: Sıfırla
    undo: Kodumu geri getir
    share: Bağlantıyı kopyala
    retry: Yeniden dene
    editor: Python kodu
    keys: Shift+Enter çalıştırır. Tab girinti ekler; çıkmak için önce Esc, sonra Tab.
    indent: Girintiyi artır
    unindent: Girintiyi azalt
    size: "İlk çalıştırmada Python indirilir: yaklaşık {megabytes} MB."
    offline: Bu kodu çalıştırmak için kitabın sitesini açın. Tarayıcı, dosyadan açılan bir sayfa için Python başlatmaz.
    loading: Python yükleniyor…
    running: Çalışıyor…
    done: Bitti.
    silent: Bitti; gösterilecek çıktı yok.
    stopped: Durduruldu.
    crashed: Python durdu; bellek yetmemiş olabilir. Kodunuz yerinde, yeniden çalıştırabilirsiniz.
    unreachable: Python yüklenemedi. Bağlantınızı kontrol edin.
    absent: Kitabın bu kopyasında Python yok. Başka bir siteden ({host}) indirilebilir; o site IP adresinizi görür.
    use_cdn: Oradan indir
    cut: Çıktı çok uzun; gerisi gösterilmiyor.
    line: "Satır {line}:"
    above: Hata, bu hücrenin kullandığı yukarıdaki bir hücrede. O hücreyi düzeltin ya da sıfırlayın.
    only_numpy: "Burada NumPy ve standart kütüphane var. Çizmek için: `from bendbook.practice import plot`"
    from_link: Bu kod bir bağlantıdan geldi, kitabın kodu değil. Çalıştırmadan önce okuyun.
    offer: Açtığınız bağlantıda sizinkinden farklı bir kod var.
    take: Bağlantıdakini göster
    keep: Benimki kalsın
    not_saved: Bu tarayıcı değişikliklerinizi saklamıyor. Çıkmadan önce kopyalayın.
    plot: "Grafik: {description}"
