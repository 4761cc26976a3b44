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

# Right text, for the tests that spoil it.
PROSE = """\
Wczoraj wieczorem poszłam z moją siostrą do sklepu po świeży chleb, masło i wodę mineralną. Sprzedawczyni powiedziała,
że dostawa będzie dopiero jutro rano, więc wróciłyśmy do domu z pustą torbą. Mam nadzieję, że następnym razem się uda.
Nasza szkoła stoi nad rzeką, która co roku zalewa całą łąkę. Uczniowie piszą tam pracę o przyrodzie i często robią
zdjęcia ptaków. Proszę przesłać podpisaną umowę pocztą albo zostawić ją w sekretariacie przed końcem miesiąca.
Program sprawdza każdą linię pliku i zapisuje wynik w osobnej tabeli. Jeżeli wystąpi błąd, użytkownik otrzyma krótką
wiadomość z opisem przyczyny. Dziękuję za szybką odpowiedź i życzę miłego dnia całej rodzinie.
"""
