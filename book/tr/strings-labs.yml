labs:
  title: Laboratuvar
  fallback: "Kitabın sitesinde bu noktada “{title}” laboratuvarı var. Bkz. {figure}."
  shared:
    reset: Baştan başla
    activation: Aktivasyon
    identity: yok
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
  saturation:
    title: Mesajdan geriye ne kalır?
    x: Nokta
    layers: Katman sayısı
    curve: Noktayı eğri boyunca sürükleyin. Düz çizgi, oradaki eğimi gösterir.
    bars: Her katmandan sonra mesaj. Dolu çubuk, mesajın tamamıdır.
    value: Çıktı
    slope: Eğim
    left: Mesajdan kalan pay
    fading: "Mesaj sönüyor; kalan pay: {left}. Hedef: mesajı eksiksiz ulaştırmak."
    lost: "Geriye hiçbir şey kalmadı: burada eğim sıfır sayılır. Hedef: mesajı eksiksiz ulaştırmak."
    growing: "Mesaj {left} katına çıkıyor. Hedef: mesajı değişmeden ulaştırmak."
    whole: Mesaj eksiksiz ulaşıyor.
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
    offered: Bu bağlantıda başka cevaplar var. Tabloda sizinkiler duruyor.
    decline: Benimkiler kalsın
    accept: Bağlantıdakileri kullan
    borrowed: Bu cevaplar, açtığınız bağlantıyla geldi.
    unsaved: Bu tarayıcı cevaplarınızı kaydetmiyor. Saklamak için bağlantıyı kopyalayın.
    hint_number: "Bir sayı yazın. Örnek: −0,5."
    hint_sum: "1. adım, toplamlar: {working} işlemini yapın."
    hint_bias: "Sapma eksik: {working} işlemini yapın."
    hint_identity: "2. adım, çıktılar: aktivasyon yok; toplamı ({value}) olduğu gibi yazın."
    hint_relu: "2. adım, çıktılar: toplam {value}. ReLU negatif toplamı sıfırlar, ötekilere dokunmaz."
    hint_step: "2. adım, çıktılar: toplam {value}. Basamak fonksiyonu sıfırın üstünde 1, öteki durumlarda 0 verir."
    hint_tanh: "2. adım, çıktılar: toplamı ({value}) hesap makinesinin tanh tuşundan geçirin."
    hint_tan: "2. adım, çıktılar: tan tuşunu kullanmışsınız. Gereken tuş tanh."
    hint_decimals: Çok yaklaştınız. Virgülden sonra üç basamak yazın ve sonuncusunu nasıl yuvarladığınıza bakın.
    hint_final: "3. adım, son toplam: {working} işlemini yapın."
    hint_unbent: "3. adım, son toplam: toplamları değil, çıktıları kullanın. İşlem: {working}."
    hint_answer: "4. adım, cevap: son toplam {value}. Yalnızca sıfırdan büyük bir toplam 1 verir."
    hint_carried: İşlem doğru, ama yanlış bir sayıdan yola çıkıyor. Önce “{source}” hücresini düzeltin.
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
  training:
    title: Ağı öğrenirken izleyin
    lesson: Ders
    lesson_bend: Bükülme olmadan
    lesson_vanishing: Kaybolan gradyan
    lesson_dead: Ölü nöronlar
    lesson_start: Başlangıç ağırlıkları
    lesson_own: Sizin ayarlarınız
    ask_bend: "Tahmin edin: A ağında aktivasyon yok. Ne kadar eğitilirse eğitilsin, çizdiği sınır neye benzeyecek?"
    ask_vanishing: "Tahmin edin: iki ağın ilk katmanındaki gradyanları karşılaştırın. Hangisi öğrenecek?"
    ask_dead: "Tahmin edin: adımlar ikisi için de fazla uzun. Hangi ağın nöronları hayatta kalacak?"
    ask_start: "Tahmin edin: A ağının ağırlıkları, B ağındakilerin onda biriyle başlıyor. Yalnızca biraz daha yavaş mı öğrenecek?"
    ask_own: Her seferinde tek bir ayarı değiştirin ve başlatmadan önce ne olacağını tahmin edin.
    settings: Ayarlar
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
    set_width: Katmandaki nöron
    set_start: İlk ağırlıklar
    glorot: Glorot
    he: He
    set_scale: Ağırlık ölçeği
    set_optimiser: Eğitim yöntemi
    sgd: SGD
    adam: Adam
    set_rate: Öğrenme oranı
    sigmoid: sigmoid
    with_identity: aktivasyonsuz
    with_leak: "sızıntı\u00a0{value}"
    with_layers: "{value}\u00a0katman"
    with_width: "{value}\u00a0nöron"
    with_scale: "ağırlıklar\u00a0{value}"
    with_rate: "oran\u00a0{value}"
    play: Başlat
    pause: Duraklat
    step_on: Bir tur
    rewind: Başa sar
    epoch: "Tur: {epoch}"
    set_speed: Hız
    speed_slow: yavaş
    speed_normal: normal
    speed_fast: hızlı
    regions: İki sınıfın noktaları ve ağın aralarına çizdiği sınır.
    accuracy: "{share} doğru"
    broken: Iraksadı
    losses: Turlar boyunca kayıp.
    guess: yazı tura
    layer: Katman
    last: çıkış
    gradient: Gradyan
    outputs: Çıktılar
    dead: Nöronlar (× ölü)
    saturated: Nöronlar (○ doymuş)
    span: çıktılar {low} ile {high} arasında
    key: >-
      Ağ, bir turda her noktayı bir kez görür. Gradyan çubuğu logaritmik ölçeklidir; histogram, katmanın
      bütün noktalardaki çıktılarını sayar. Her küçük kare, bir nöronun düzlem üzerindeki çıktısıdır. Ölü
      nöron hiçbir noktada gradyan geçirmez; doymuş nöron ise noktaların çoğunda düz kuyruktadır.
    ready: Tahmininizi yapın, sonra Başlat düğmesine basın.
    running: Eğitim sürüyor…
    score: "{side} ağının doğruluğu: {share}."
    diverged: "{side} ağı {epoch}. turda ıraksadı: sayıları taştı. Daha düşük bir öğrenme oranı ya da daha küçük ilk ağırlıklar deneyin."
    note_huge: "Iraksıyor; kayıp: {loss}."
    note_straight: Bükülme olmayınca sınır düz kalır.
    note_dead: "Ölü nöronların payı: {share}."
    note_saturated: "Doymuş nöronların payı: {share}."
    note_faint: İlk katmanındaki gradyan yalnızca {size}.
