# Of the pages' other languages, only the ways to say that nothing changed, and the words that show that an answer
# says more than that. An answer which describes a change in one of them is unreadable.
same foreign: >-
  aucun(e|) (différence|changement|modification)(s|), pas de (différence|changement|modification)(s|), identique(s|), rien n'a changé, inchangé(e|)(s|), les mêmes,
  (no hay|sin|no veo|no se observan|no se aprecian|no encuentro|no encontré|no existen|no se detectan|no se encontraron|no se detectaron|no he encontrado) (diferencia|cambio)(s|),
  ningun(a|) diferencia, ningún cambio, idéntic(a|o)(s|), iguales, nada (ha cambiado|cambió), no ha cambiado nada,
  kein(e|en|) (sichtbaren |erkennbaren |visuellen |sichtbarer |erkennbarer |)(unterschied|unterschiede|änderung|änderungen|veränderung|veränderungen), identisch, unverändert, gleich, nichts (hat sich |)(geändert|verändert),
  (нет|без|не вижу|никаких) (видимых |заметных |никаких |)(различий|отличий|изменений|разницы), (различий|отличий|изменений|разницы) (между (изображениями|скриншотами|ними) |)(нет|не обнаружено|не найдено|не выявлено|не видно),
  идентичн(ы|ые|о), одинаков(ы|ые|о), ничего не изменилось, совпадают,
  (違い|変更|変化|差異|相違|変更点|相違点|差分|差)(は|が|も|)(特に|)(ありません|ない|なし|無し|見られません|見つかりません|見当たりません|確認できません), 同じ, 同一, 変わっていません,
  (차이|차이점|변화|변경|변경 사항|변경사항|다른 점|달라진 점|변경된 부분)(가|이|는|은|도|) (전혀 |)(없습니다|없음|없다|없어요|보이지 않습니다|발견되지 않았습니다), (차이|차이점)(를|을) (찾을 수 없습니다|찾지 못했습니다|발견하지 못했습니다),
  동일(합니다|함|하다|해요|하며|한|하게|해), 같습니다, 똑같습니다,
  (ولا|لا) (يوجد|توجد|أرى) (أي |)(فرق|فروق|فروقات|اختلاف|اختلافات|تغيير|تغييرات), لا (فرق|تغيير|اختلاف|اختلافات), متطابق(تان|ان|ة|تين|ين|), لم يتغير (أي |)شيء, (بدون|دون) تغيير
more_to_say: >-
  sauf, mais, le reste, autre(s|), à part, hormis, excepté, ne sont pas, presque, excepto, salvo, pero, el resto, lo demás, otr(a|o)(s|), no son, casi,
  außer, aber, ansonsten, sonst, andere(n|), weitere(n|), übrige(n|), bis auf, nicht (identisch|gleich), fast identisch,
  кроме, но, остальн(ое|ые|ом), других, почти, не (идентичны|одинаковы|одинаковые|совпадают), 以外, 他(は|の|に), ほか, ですが, ますが, ではありません,
  나머지, 그 외, 외에(는|), 제외하고(는|), 하지만, 않습니다, باستثناء, لكن, ولكن, إلا, عدا, باقي, أخرى, غير, ليستا
