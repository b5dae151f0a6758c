labs:
  title: Laboratuvar
  fallback: "Sitede burada etkileşimli bir laboratuvar var: “{title}”. Onun yerine bakınız: {figure}."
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
  xor:
    title: XOR tezgâhı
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
    weights: "Dokuz ağırlık (−{most} ile {most} arasında)"
    neuron: Nöron
    first: birinci girdi
    second: ikinci girdi
    bias: sapma
    output: çıktı
    table: Doğruluk tablosu
    sum: toplam
    answer: cevap
    right: doğru
    wrong: yanlış
    regions: Girdiler. Ağ, boyalı bölgede 1 cevabını verir.
    hidden: Aynı kare, çıktı nöronunun gözünden.
    progress: "Hedef: dört satırda da XOR. Şimdilik doğru satır sayısı: {count}."
    solved: Dört satır da doğru. Bu ağ XOR’u hesaplıyor.
  saturation:
    title: Mesajdan geriye ne kalır
    x: Nokta
    layers: Katman sayısı
    curve: Noktayı eğri boyunca sürükleyin. Düz çizgi, oradaki eğimi gösterir.
    bars: Her katmandan sonra mesaj. Dolu çubuk, mesajın tamamıdır.
    value: Çıktı
    slope: Eğim
    left: Kalan mesaj
    fading: "Mesaj sönüyor; kalan pay: {left}. Hedef: mesajı eksiksiz ulaştırmak."
    lost: "Geriye hiçbir şey kalmadı: burada eğim sıfır sayılır. Hedef: mesajı eksiksiz ulaştırmak."
    growing: "Mesaj {left} katına çıkıyor. Hedef: mesajı değişmeden ulaştırmak."
    whole: Mesaj eksiksiz ulaşıyor.
  wall:
    title: Duvar
    curve: Küp (kesikli) ve birimlerinizin en uygun yüksekliğe yerleştirilmiş toplamı.
    pad: Bir birimi yana sürüklerseniz bükümü kayar, yukarı ya da aşağı sürüklerseniz gücü değişir.
    unit: Birim
    bend: Büküm
    strength: Güç
    add: Birim ekle
    remove: Bu birimi çıkar
    fit: En iyi güçleri bul
    error: Hatanız
    wall: Duvar
    above: "Hata: {error}. Hedef: duvarın ({wall}) altına inmek."
    stuck: "Hata: {error}. Duvara dayandınız; karelerin hiçbir toplamı onu aşamaz."
    below: "Hata: {error}. Duvarı aştınız. Birim sayısı: {count}. Yeni hedef: kırık çizgiyi ({goal}) geçmek."
    beaten: "Hata: {error}. Kırık çizgiyi de geçtiniz. Birim sayısı: {count}."
  softmax:
    title: Puanlardan paylara
    base: Taban
    natural: e tabanını kullan
    raise: Her puanı 1 artır
    lower: Her puanı 1 azalt
    steps: Her puanı tabana üs yapın, sonuçları toplayın, sonra her birini toplama bölün.
    name: Sınıf
    score: Puan
    power: Kuvvet
    share: Pay
    total: Toplam
    progress: "“{name}” için pay: {share}. Hedef: puanını değiştirmeden {target} sınırını aşmak."
    solved: "“{name}” için pay: {share}. Puanı değişmedi; hedefe ulaştınız."
  worksheet:
    title: Kâğıdı burada doldurun
    cell: "{row}. satır, {column}"
    right: doğru
    wrong: yanlış
    unreadable: sayı değil
    start: "Yukarıdaki tabloda doldurulacak {total} hücre var. Her hücre, siz ondan çıkınca denetlenir."
    progress: "Doğru: {right}/{total}. Yeniden bakılacak: {wrong}."
    solved: Bütün hücreler doğru.
