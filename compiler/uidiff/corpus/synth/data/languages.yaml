# Each language's share of the default corpus.
en: 0.60
zh: 0.06
ja: 0.05
ko: 0.04
es: 0.06
de: 0.05
fr: 0.05
ru: 0.045
ar: 0.045
