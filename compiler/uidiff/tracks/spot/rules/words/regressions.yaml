# English for what may happen to a whole element, in the form of en.yaml.
degree present -1: >-
  no longer (appear|exists|exist|rendered|renders|visible|show|included|in the (list|row|menu|page))( at all|), (not|isn't|aren't) (there|present|rendered) any( |)more,
  (has|have) gone missing, (is|are) (now |completely |entirely |also )gone, (has|have) been (dropped|taken (out|away)), (gone|became|become|turned) invisible, disappearance, vanishes
degree copies 1: >-
  duplicat(ed|ion), cloned, (appear(s|ing|)|listed|occurs|shows up) (twice|two times|a second time), (second|extra|additional|another|identical) (copy|instance), two (copies|instances)
degree order 1: >-
  (swap(ped|s|)|switch(ed|es|)|trad(ed|es|e)|exchang(ed|es|e)|chang(ed|es)|interchanged) (their |)(places|positions|spots|sides|order), re( |)order(ed|ing), transposed, interchanged, out of order,
  (reverse|reversed|opposite|different|wrong|swapped) order, (the |)other way (round|around)
degree broken 1: >-
  (fail(ed|s|ing|)|unable) to (load|render|display), (no longer|not|(does|did|is|has)n't) (load(s|ed|ing|)), broken (image|img|picture|photo|file)( icon| placeholder| symbol| glyph|), alt text
degree disabled 1: disabled, deactivated, (un|non |not )clickable, inactive
degree disabled -1: re( |)enabled
state checked 1: ticked
state checked -1: unchecked, unticked
degree cut -1: cropped, chopped( off|), sliced( off|)
degree overlap 1: overlaps, collid(es|e|ing), (runs|running|run|crashes|bleeds) into
degree covered 1: (hidden|tucked|buried|slipped|slid) (behind|under|underneath|beneath), obscured, occluded, (partly|partially|mostly) (hidden|covered), covered (up |)by
topic border: focus (ring|outline|indicator|halo|border)
style typeface serif: times new roman, times (like|style), serifs, serifed
style typeface monospace: courier( new|), typewriter, fixed width
topic typeface: (fallback|default|system) (font|typeface), times new roman, times (like|style), serifs, serifed, courier( new|), typewriter, fixed width
