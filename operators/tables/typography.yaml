# Tailwind 3's scales, by the ending of the class name. A test holds every table in this folder to real Tailwind.
tables:
  font_weight:
    {thin: 100, extralight: 200, light: 300, normal: 400, medium: 500, semibold: 600, bold: 700, extrabold: 800, black: 900}
  font_size:
    xs: 0.75rem
    sm: 0.875rem
    base: 1rem
    lg: 1.125rem
    xl: 1.25rem
    2xl: 1.5rem
    3xl: 1.875rem
    4xl: 2.25rem
    5xl: 3rem
    6xl: 3.75rem
    7xl: 4.5rem
    8xl: 6rem
    9xl: 8rem
