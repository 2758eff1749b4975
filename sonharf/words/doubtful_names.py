"""Turkish given names that are better known as words or surnames. The list is model-labelled.

Names are ranked by how often they occur in text, which overrates these as names.
"""

_NAMES = """
adalet aslan ayda aydın aziz bayram cennet cuma çelik çınar çiçek demir derin devrim doğa doğan
doğuş döndü duran dündar edip erdoğan eylem fidan gazi gönül güler günay güneş güngör güven hakkı
hale hanım hayat hayati hediye ışık ışın inan inanç islam kader kartal kasım kaya kiraz kurtuluş
kuzey latif mutlu nadir nisan onat ömür öner özay özdemir özden özer özgün övgü papatya pembe peri
petek pırıl polat rahim rahmi rüya rüzgar sabit saniye savaş sefer su sultan şahin şeref tan tayyip
tekin temel toprak turan umur uzay ünal vefa vesile vural yeter yıldırım yıldız yılmaz yüksel
"""

DOUBTFUL_NAMES = frozenset(_NAMES.split())
