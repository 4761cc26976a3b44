"""Text for the tests that compare two ways to the same output."""

TEXT = """\
Slon i zaba pija wode. Napewno pszyjechaliśmy z moja siostra do Krakowa, bo morze padać.
Wczoraj wieczorem poszłem do sklepu po chleb, masło i cztery butelki wody mineralnej. Sprzedawczyni
powiedziała, że dostawa bedzie dopiero jutro rano, wiec wruciłem do domu z pustymi rękami i ugoto-
wałem zupę z tego, co zostało w lodówce. To jest na prawdę dobre!

czesc, jutro ide z
moja corka do lekarza, a potem jade do warszawy; zadzwon o 17:30 albo napisz na jan@example.com
"Aptkea" przy ul. Długiej 5 jest czynna 24/7 (the best in town), a ZUS-owi nic do tego. UWAGA: KSIAZKA!
Biało-czerwna flaga, z\u0307o\u0301łw i Grzegorz Brzęczyszczykiewicz: żadko, bżuch, niewiem, <b>ktury</b>.
"""
