book:
  title: Bükülme
  subtitle: Yapay sinir ağlarında aktivasyon fonksiyonları
  language_name: Türkçe
  credit: "Bu kitabın metnini, alıştırmalarını ve kodunu yapay zekâ modelleri yazdı. Sayıları kod denetler; metni hiçbir öğretmen gözden geçirmedi."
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
  equation: “{title}” sayfasındaki denklem
  exhibit: “{title}” sayfasındaki şekil ya da tablo
citations:
  and: ve
  and_others: vd.
  thesis: Tez
  diploma_thesis: Diploma tezi
  edition: Baskı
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
  level: Düzey
  close: Kapat
  announcement: Duyuru
  repository: Kitabın kaynak dosyaları
  report: Hata bildir
  missing:
    title: Böyle bir sayfa yok
    advice: Adres yanlış yazılmış ya da sayfa taşınmış olabilir. Aramayı deneyin.
  scripted:
    checked: Kodla doğrulandı
    this_run: Bu, tek bir denemenin sonucudur. Başka bir tohum başka bir değer verir.
    keys: ← ve → öteki sayılara götürür.
    enter: Enter tuşu bağlantılara götürür.
    glossary: Sözlüğü aç
    bibliography: Kaynakçayı aç
    save_figure: 'Kaydet:'
    present:
      title: Yansıt
      previous: Önceki
      next: Sonraki
      full_screen: Tam ekran
      close: Sayfaya dön
      qr: Sınıf için karekod
      scan: Bunu kendi cihazınızda açmak için karekodu okutun.
      local: Kitabın bu kopyası yalnızca bu bilgisayarda; bu yüzden başka cihazlar adresi açamaz.
      back: Kapat
      no_network: Yüklenemedi. Bağlantınızı denetleyip yeniden deneyin.
  device:
    title: Bu cihazda
    needs_script: Bu sayfa için JavaScript gerekir.
    keep_heading: Çevrim dışı okuma
    keep_about: Kitabın Türkçesini, araması ve laboratuvarlarıyla birlikte tarayıcınızda saklayın. Bağlantı yokken de aynı adreste açılır, bağlantı varken kendini günceller. PDF dosyaları ve defterler ayrıca indirilir.
    size: "{size}\u00a0MB"
    with_python: Kod çalıştırmak için Python ile birlikte ({size} daha)
    keep: Bu cihazda sakla ({size})
    keep_python: Kod çalıştırmak için Python ekle ({size})
    keeping: İndiriliyor. Bitene kadar bu sayfayı açık tutun.
    updating: Kopyanız güncelleniyor…
    kept: "Bitti. Artık cihazınızda şunlar var:"
    up_to_date: "Kopyanız güncel. İçindekiler:"
    held_back: "Kitabın bu dildeki sürümü artık sitede yok; kopyanız olduğu gibi kalıyor. İçindekiler:"
    remove: Kaldır
    removed: Kaldırıldı. Cevaplarınız ve kodunuz yerinde duruyor.
    unfinished: Yarım kalmış bir indirme
    interrupted: İndirme kesildi. Bağlantınızı kontrol edip yeniden deneyin; kaldığı yerden sürer.
    changed: İndirme sırasında site değişti. Birkaç dakika sonra yeniden deneyin.
    no_room: Bu cihazda yeterli yer yok. Biraz yer açın ya da Python olmadan saklayın.
    no_network: Siteye ulaşılamıyor; şu anda ekleme ya da güncelleme yapılamaz.
    not_offered: Kitap yalnızca yayımlanmış sitesinden saklanabilir.
    unable: Bu tarayıcı kitabı burada saklayamıyor. Bunun için güvenli bir adres ve gizli olmayan bir pencere gerekir. Bunun yerine siteyi zip olarak indirebilirsiniz.
    is_file: Kitabı bir dosyadan açtınız; zaten bağlantı gerekmiyor.
    missing: İstediğiniz içerik bu cihazda saklı değil ve siteye ulaşılamıyor.
    in_this_edition: O sayfayı Türkçe oku
    retry: Yeniden dene
    install: Kitabı uygulama olarak kur
    install_about: "Kitabın kendi simgesi olsun isterseniz tarayıcının menüsünden “Yükle” ya da “Ana Ekrana Ekle” seçeneğini seçin. iPhone ve iPad cihazlarında kurulan kitap boş başlar: saklama ve çalışma yükleme işini onun içinden yapın."
    work_heading: Çalışmalarınız
    work_about: "Cevaplarınız ve kodunuz yalnızca bu tarayıcıda durur ve tarayıcı bunları silebilir: Safari, siteye bir hafta girilmezse bunu yapabilir. Korumak ya da başka bir cihaza taşımak için bir dosyaya kaydedin. Dosya yüklemek hiçbir şeyi silmez."
    work_count: "Üzerinde çalıştığınız kâğıt, hücre ve laboratuvar sayısı: {count}."
    no_work: Bu tarayıcıda henüz bir çalışmanız yok.
    save: Dosyaya kaydet
    load: Dosya yükle
    saved: İndirilen dosyalarınız arasında {name} dosyasına bakın.
    loaded: "Yüklenen kâğıt, hücre ve laboratuvar sayısı: {count}."
    differing: "Bunların {count} tanesinde burada farklı bir çalışmanız vardı. İkisi de saklandı: ötekini aynı yerde, önceki denemeler ya da sürümler arasında bulabilirsiniz."
    wrong_file: "{name} bu sayfadan kaydedilmiş bir çalışma dosyası değil ya da bozulmuş. Hiçbir şey değişmedi."
    newer_file: "{name} kitabın daha yeni bir sürümünden geliyor. Bağlantı varken kitabın sitesinde yükleyin. Hiçbir şey değişmedi."
    not_stored: "Bu tarayıcı {name} dosyasının tamamını saklayamadı: depolama alanı dolu ya da kapalı. Dosyayı silmeyin."
  downloads:
    title: İndir
    keep: Bu cihazda sakla
    work: Çalışmalarınızı kaydedin ya da yükleyin
    pdf: Kitap, iki düzey birlikte (PDF)
    pdf_elementary: Temel düzey (PDF)
    pdf_advanced: İleri düzey (PDF)
    worksheets: Çalışma kâğıtları (PDF)
    exercises: Bölüme ve düzeye göre alıştırmalar (PDF)
    zip: Çevrim dışı okumak için site (zip)
    notebook: Bu sayfanın Jupyter defteri
    colab: Bu defteri yüklemek için Colab’ı aç
    figures: Sunumlar için bütün şekiller (zip)
  search:
    title: Ara
    prompt: Kitapta ara
    found: '{count} sonuç bulundu'
    nothing: Sonuç bulunamadı. Daha kısa bir sözcük deneyin.
    corrected: "Kitapta “{typed}” geçmiyor; “{word}” için sonuçlar gösteriliyor."
    left_out: "Kitapta “{typed}” geçmiyor; arama onsuz yapıldı."
    needs_script: Arama için JavaScript gerekir.
    more: Daha çok göster
    solution: Çözüm
    ignored: >-
      arasındaki bir bu çalışır da de demek fark farkı hangi için ile işe kim mı mi mu mü nasıl ne
      neden nedir nerede niçin ve veya yarar
  numbers:
    written: Metinde
    expression: İfade
    value: Değer
    legend: Renkli zemindeki sayılar kodla doğrulanır. Nasıl olduğunu görmek için birini seçin.
    pages: Doğrulanan sayıların bulunduğu sayfalar
    back: Sayfa listesine dön
pdf:
  contents: İçindekiler
  one_level: "{level} düzey"
  in_other_level: yalnızca {level} düzeyde
  in_the_book: kitapta
  page: s. {page}
  above: üstte
  below: altta
  guess: Sayfanın geri kalanını kapatın ve tahmininizi buraya yazın.
  question: "Soru: s. {page}"
  solutions: Çözümler
  worksheets: Çalışma kâğıtları
  answer_key: Cevap anahtarı
  name: Ad soyad
  date: Tarih
  working: İşlemler ve notlar
  exercises: Alıştırmalar
  both_levels: Her iki düzey
  method: Çalışma kâğıdı nasıl doldurulur?
  version: "Sürüm {version}. Sürümü aynı olan kopyaların metni de aynıdır."
  numbers_skip: >-
    Bu cilt, kitabın iki düzeyinden birini içerir. Şekiller, tablolar, denklemler ve alıştırmalar
    kitabın bütünündeki numaralarını korur; bu yüzden bazı numaralar atlanmıştır.
  site: "Kitabın sitesi:"
  lab_address: "Laboratuvarın adresi:"
  qr_code: Aynı adresin QR kodu
  index: Dizin
  index_key: Koyu yazılan sayı, terimin açıklandığı sayfadır.
  see: bkz.
  alphabet: A/a B/b C/c Ç/ç D/d E/e F/f G/g Ğ/ğ H/h I/ı İ/i J/j K/k L/l M/m N/n O/o Ö/ö P/p Q/q R/r S/s Ş/ş T/t U/u Ü/ü V/v W/w X/x Y/y Z/z
notebooks:
  introduction: >-
    Bu defter kitabın bir sayfasıdır. Hücreleri yukarıdan aşağıya çalıştırın. Metindeki sayılar
    kitaptaki sayılardır; kodu değiştirdiğinizde değişmezler.
  bundle: Bütün defterler, kodlarıyla birlikte (zip)
  fetches: İlk hücre, kitabın kodu burada yoksa onu indirir.
  needs_bundle: Defter kitabın kodunu kullanır; kod, sitedeki “{bundle}” arşivindedir. Defteri, arşivden çıkan klasörde açın.
  install: "Kendi bilgisayarınızda gerekenler:"
  colab: "Hiçbir şey kurmak istemiyorsanız bu dosyayı Colab’a yükleyin:"
  hold: Her şekil ve tablo kendi açıklamasının yanında görünür.
  works: Kaynaklar
code:
  try_it: Siz deneyin
  hint: İpucu
  verdicts:
    passed: ✓ {count} girdinin hepsinde doğru.
    wrong: "✗ {call}\nverdiği sonuç: {got}\nvermesi gereken: {wanted}"
    overflows: "✗ {call}\ndoğru sonucu veriyor, ama hesap sırasında {operation} taşıyor."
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
    size: "İlk düzenlemede ya da çalıştırmada Python indirilir: yaklaşık {megabytes} MB."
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
    no_input: "Sayfada `input()` çalışmaz. Değeri doğrudan koda yazın, örneğin `x = 2.5`."
    sign: "Python {sign} işaretini tanımaz. Yerine {plain} yazın."
    int32: "Sayfada NumPy tam sayıları 32 bittir: 2.147.483.647 aşılınca uyarı vermeden taşar. Daha büyük sayılar için `dtype=np.int64` yazın."
    no_warnings: "Sayfada NumPy, taşma ya da sıfıra bölme için uyarı vermez. Bilgisayarda `inf` ya da `nan` çoğu zaman bir uyarıyla birlikte gelir."
    not_drawn: "Grafikte gösterilmeyen nokta sayısı: {count}. `inf` ve `nan` çizilemez; logaritmik eksende sıfır ve negatif değerler de çizilemez."
    names: "Kitabın kodunda:"
    only_numpy: "Burada NumPy ve standart kütüphane var. Çizmek için: `from bendbook.practice import plot`"
    from_link: Bu kod bir bağlantıdan geldi, kitabın kodu değil. Çalıştırmadan önce okuyun.
    not_saved: Bu tarayıcı değişikliklerinizi saklamıyor. Çıkmadan önce kopyalayın.
    plot: "Grafik: {description}"
    viewing: Bu kod, açtığınız bağlantıdan geliyor; kitabın kodu değil. Çalıştırmadan önce okuyun. Düzenlemek için kendinize kopyalayın; sizin kodunuz kaybolmaz.
    adopt: Kendime kopyala
    close_view: Kendi koduma dön
    earlier: Önceki sürümler
labs:
  title: Laboratuvar
  fallback: "Kitabın sitesinde bu noktada “{title}” laboratuvarı var. Bkz. {figure}."
  shared:
    reset: Baştan başla
    activation: Aktivasyon
    identity: aktivasyon yok
    step: basamak
    square: kare
    sigmoid: lojistik
    tanh: tanh
    relu: ReLU
    leaky_relu: Leaky ReLU
    elu: ELU
    gelu: GELU
    silu: SiLU
    softplus: softplus
    selu: SELU
    mish: Mish
    hard_swish: hard swish
    squared_relu: ReLU’nun karesi
    copy: Bağlantıyı kopyala
    copied: Bağlantı kopyalandı.
    keypad: Sayı tuşları
    erase: Sil
    next: Sonraki
    neuron: Nöron
    first: birinci girdi
    second: ikinci girdi
    bias: sapma
    output: çıkış
    settings: Ayarlar
  opening:
    straight: Bükülme olmadan
    bent: Bükülmeyle
    straight_alt: Noktalardan oluşan iki sarmal kol; düz bir sınır onları ayıramıyor.
    bent_alt: Aynı iki kol ve aralarından dolanmayı öğrenen bir sınır.
    caption: Aynı ağ, daireleri üçgenlerden ayırmayı öğreniyor. Tek fark bükülme.
    accuracy: "{share} doğru"
    play: Başlat
    pause: Duraklat
    again: Yeniden
  neuron:
    title: Bir nöronu sürükleyin
    plot: Kaydırmak için çizgiyi, döndürmek için mavi topuzu sürükleyin. Nöron, boyalı bölgede 1 cevabını verir. Her köşe istenen cevabı gösterir; yanlış kaldığı sürece halka içindedir.
    target: Hedef
    rule_and: ikisi de basılı (VE)
    rule_second: yalnızca ikincisi basılı
    rule_xor: yalnızca biri basılı (YA DA)
    w1: birinci ağırlık
    w2: ikinci ağırlık
    table: Doğruluk tablosu
    sum: toplam
    answer: cevap
    wanted: istenen
    progress: "Hedef: {rule}. Şimdilik doğru satır sayısı: {count}."
    solved: Dört satır da doğru. Başka bir hedef seçin.
  xor:
    title: YA DA tezgâhı
    preset: Ağ
    own: Sizin ağınız
    presets:
      chain: Doruk’un zinciri
      uncut: İki nöron, kesmesiz
      cut: Elçin’in ağı, kesmeli
      textbook: Ders kitabı ağı, ReLU
      textbook_uncut: Ders kitabı ağı, aktivasyonsuz
      relu: Elçin’in ağı, ReLU
      tanh: Elçin’in ağı, tanh
    weights: "Altı ağırlık, üç sapma (−{most} ile {most} arasında)"
    table: Doğruluk tablosu
    sum: toplam
    answer: cevap
    right: doğru
    wrong: yanlış
    regions: Girdiler. Ağ, boyalı bölgede 1 cevabını verir.
    hidden: Aynı kare, çıkış nöronunun gözünden.
    progress: "Hedef: dört satırda da YA DA. Şimdilik doğru satır sayısı: {count}."
    solved: Dört satır da doğru. Bu ağ YA DA tablosunu hesaplıyor.
    other: Başka bir ağ
  saturation:
    title: Mesajdan geriye ne kalır?
    x: Nokta
    layers: Katman sayısı
    curve: Noktayı eğri boyunca sürükleyin. Düz çizgi, oradaki eğimi gösterir.
    bars: Her katmandan sonra mesaj. Dolu çubuk, mesajın tamamıdır.
    value: Çıktı
    slope: Eğim
    left: Mesajdan kalan
    fading: "Mesaj sönüyor; kalanı: {left}. Hedef: mesajı eksiksiz ulaştırmak."
    lost: "Geriye hiçbir şey kalmadı: burada eğim sıfır sayılır. Hedef: mesajı eksiksiz ulaştırmak."
    growing: "Mesaj {left} katına çıkıyor. Hedef: mesajı değişmeden ulaştırmak."
    whole: Mesaj eksiksiz ulaşıyor.
    steeper: "Burada eğim {slope}. Hedef: eğimi 1’i aşabilen bir eğrinin en dik noktasını bulmak."
    steepest: "En dik nokta burası: eğim {slope}, mesaj da büyüyor."
  wall:
    title: Duvar
    curve: Küp (kesikli) ve birimlerinizin en uygun yüksekliğe yerleştirilmiş toplamı.
    pad: Bir birimi yana sürüklerseniz kırılma noktası kayar, yukarı ya da aşağı sürüklerseniz ağırlığı değişir.
    unit: Birim
    bend: Kırılma noktası
    strength: Ağırlık
    add: Birim ekle
    remove: Bu birimi çıkar
    fit: En iyi ağırlıkları bul
    error: Hatanız
    wall: Duvar
    above: "Hata: {error}. Hedef: duvarın ({wall}) altına inmek."
    stuck: "Hata: {error}. Duvara dayandınız; karelerin hiçbir toplamı onu aşamaz. Duvar, eğrinin tamamında {wall}; laboratuvarın ölçüm yaptığı {points} noktada ise {floor}."
    below: "Hata: {error}. Duvarı aştınız. Birim sayısı: {count}. Yeni hedef: kırık çizgiyi ({goal}) geçmek."
    beaten: "Hata: {error}. Kırık çizgiyi de geçtiniz. Birim sayısı: {count}."
  softmax:
    title: Puanlardan paylara
    example: Puanlar
    base: Taban
    natural: e tabanını kullan
    raise: Her puanı 1 artır
    lower: Her puanı 1 azalt
    steps: Her puan için tabanın o kuvvetini alın, sonuçları toplayın, sonra her birini toplama bölün.
    name: Sınıf
    score: Puan
    power: Kuvvet
    share: Pay
    total: Toplam
    progress: "“{name}” için pay: {share}. Hedef: kendi sürgüsünü oynatmadan {target} sınırını aşmak."
    helped: "“{name}” için pay: {share}; ama kendi puanını artırdınız. Puanı yeniden {score} yapın ve başka bir yol arayın."
    solved: "“{name}” için pay: {share}. Kendi sürgüsünden yardım almadan hedefe ulaştınız."
  worksheet:
    title: Kâğıdı burada doldurun
    cell: "{row}. satır, {column}"
    right: doğru
    wrong: yanlış
    unreadable: sayı değil
    start: "Yukarıdaki tabloda doldurulacak {total} hücre var. Başka hücreye geçtiğinizde yazdığınız denetlenir."
    progress: "Doğru: {right}/{total}. Yeniden bakılacak: {wrong}."
    solved: Bütün hücreler doğru.
    undo: Geri al
    not_saved: Bu tarayıcı cevaplarınızı kaydetmiyor. Saklamak için bağlantıyı kopyalayın.
    hint_number: "Bir sayı yazın. Örnek: −0,5."
    hint_sum: "1. adım, toplamlar: {working} işlemini yapın."
    hint_bias: "Sapma eksik: {working} işlemini yapın."
    hint_identity: "2. adım, çıktılar: aktivasyon yok; toplamı ({value}) olduğu gibi yazın."
    hint_relu: "2. adım, çıktılar: toplam {value}. ReLU negatif toplamı sıfırlar, ötekilere dokunmaz."
    hint_step: "2. adım, çıktılar: toplam {value}. Basamak fonksiyonu sıfırın üstünde 1, öteki durumlarda 0 verir."
    hint_tanh: "2. adım, çıktılar: toplamın ({value}) tanh değerini tablodan ya da hesap makinesiyle bulun."
    hint_tan: "2. adım, çıktılar: tan tuşunu kullanmışsınız. Gereken tuş tanh."
    hint_decimals: Çok yaklaştınız. Virgülden sonra üç basamak yazın ve sonuncusunu nasıl yuvarladığınıza bakın.
    hint_final: "3. adım, son toplam: {working} işlemini yapın."
    hint_unbent: "3. adım, son toplam: toplamları değil, çıktıları kullanın. İşlem: {working}."
    hint_answer: "4. adım, cevap: son toplam {value}. Yalnızca sıfırdan büyük bir toplam 1 verir."
    hint_carried: İşlem doğru, ama yanlış bir sayıdan yola çıkıyor. Önce “{source}” hücresini düzeltin.
    viewing: Bu cevaplar, açtığınız bağlantıdan geliyor. Değiştirmek için kendinize kopyalayın; sizinkiler kaybolmaz.
    adopt: Kendime kopyala
    close_view: Kendi cevaplarıma dön
    from_link: Bu cevaplar bir bağlantıdan geldi.
    earlier: Önceki denemeler
  practice:
    title: Alıştırma kâğıtları
    sheet: Kâğıt
    fresh: Yeni ağırlıklar
    weights: Ağın ağırlıkları ve sapmaları
    hidden1: 1. ara nöron
    hidden2: 2. ara nöron
    rule: "Aktivasyon: {name}. Son toplam sıfırdan büyükse cevap 1, değilse 0 olur."
    grid: Her satırı soldan sağa doldurun; virgülden sonra en çok üç basamak yazın.
    solution: Çözümü göster
    key: Kâğıdın çözümü
    keep_sign: Toplam negatifse aynı tanh değerini eksi işaretiyle yazın.
  training:
    title: Ağın nasıl öğrendiğini izleyin
    lesson: Ders
    lesson_bend: Bükülme olmadan
    lesson_vanishing: Kaybolan gradyan
    lesson_dead: Ölü nöronlar
    lesson_start: Başlangıç ağırlıkları
    lesson_own: Sizin ayarlarınız
    lesson_rescue: Derin lojistik ağı kurtarmak
    ask_bend: "Tahmin edin: A ağında aktivasyon yok. Ne kadar eğitilirse eğitilsin, çizdiği sınır neye benzeyecek?"
    ask_vanishing: "Tahmin edin: iki ağın ilk katmanındaki gradyanları karşılaştırın. Hangisi öğrenecek?"
    ask_dead: "Tahmin edin: adımlar ikisi için de fazla uzun. Hangi ağın nöronları hayatta kalacak?"
    ask_start: "Tahmin edin: A ağının ağırlıkları, B ağındakilerin onda biriyle başlıyor. Yalnızca biraz daha yavaş mı öğrenecek?"
    ask_own: Her seferinde tek bir ayarı değiştirin ve başlatmadan önce ne olacağını tahmin edin.
    ask_rescue: "Tahmin edin: iki ağ da lojistik nöronlardan oluşuyor, ama B ağında sinyal her katmanın çevresinden dolaşabiliyor. Bu yeter mi? Sonra öteki çareleri A ağında deneyin."
    network: "{side} ağı"
    set_data: Veri
    data_xor: YA DA
    data_rings: halkalar
    data_spiral: sarmal
    set_sides: Ağ sayısı
    sides_one: bir
    sides_two: iki (yarış)
    reseed: Başka tohum
    set_activation: Aktivasyon
    set_leak: Sızıntı
    set_layers: Ara katman sayısı
    set_width: Katmandaki nöron sayısı
    set_start: Başlangıç ağırlıkları
    glorot: Glorot
    he: He
    set_scale: Ağırlık ölçeği
    set_optimiser: Eğitim yöntemi
    sgd: SGD
    adam: Adam
    set_rate: Öğrenme oranı
    with_identity: aktivasyonsuz
    with_leak: "sızıntı\u00a0{value}"
    with_layers: "{value}\u00a0katman"
    with_width: "{value}\u00a0nöron"
    with_scale: "ağırlıklar\u00a0{value}"
    with_rate: "oran\u00a0{value}"
    with_none: yalın ağ
    play: Başlat
    pause: Duraklat
    step_on: Bir tur
    rewind: Başa sar
    epoch: "Tur: {epoch}"
    set_speed: Hız
    set_remedy: Çare
    speed_slow: yavaş
    speed_normal: normal
    speed_fast: hızlı
    regions: İki sınıfın noktaları ve ağın aralarına çizdiği sınır.
    accuracy: "{share} doğru"
    broken: Iraksadı
    losses: Turlar boyunca kayıp. ▲ ve ▼, ölçeğin dışında kalan kaybı gösterir.
    guess: yazı tura
    layer: Katman
    last: çıkış
    gradient: Gradyan
    outputs: Çıktılar
    dead: Nöronlar (× ölü)
    saturated: Nöronlar (○ doymuş)
    span: çıktılar {low} ile {high} arasında
    key: >-
      Ağ, bir turda her noktayı bir kez görür. Gradyan çubuğu logaritmik ölçeklidir; histogram, katmanın
      bütün noktalardaki çıktılarını sayar. Her küçük kare, bir nöronun düzlem üzerindeki çıktısıdır. Ölü
      nöron hiçbir noktada gradyan geçirmez; doymuş nöron ise noktaların çoğunda yatay kuyruktadır.
    ready: Tahmininizi yapın, sonra Başlat düğmesine basın.
    running: Eğitim sürüyor…
    score: "{side} ağının doğruluğu: {share}."
    diverged: "{side} ağı {epoch}. turda ıraksadı: sayıları taştı. Daha düşük bir öğrenme oranı ya da daha küçük ilk ağırlıklar deneyin."
    note_straight: Bükülme olmayınca sınır düz kalır.
    note_dead: "Ölü nöronların oranı: {share}."
    note_saturated: "Doymuş nöronların oranı: {share}."
    note_faint: İlk katmanındaki gradyan yalnızca {size}.
    note_grown: "Kaybı büyüdü: başta {first}, şimdi {loss}."
    note_fallen: "Kaybı düştü ama hâlâ çok büyük: başta {first}, şimdi {loss}."
    note_small: "Başlangıç ağırlıkları çok küçük: ilk katmandaki gradyan başta {size} idi; olağan ölçekte {full} olurdu."
    note_dead_layer: "{layer}. katmandaki bütün nöronlar ölü."
    note_saturated_layer: "{layer}. katmandaki bütün nöronlar doymuş."
    note_unbiased: Yığın normalleştirmesi, sapmaların etkisini siler. Onlar olmayınca S biçimli bir aktivasyon, karşılıklı noktaları karşıt sınıflara koyma eğilimindedir. ReLU’yu deneyin.
    remedy_none: hiçbiri
    remedy_layer_norm: katman normalleştirmesi
    remedy_batch_norm: yığın normalleştirmesi
    remedy_residual: artık bağlantılar
