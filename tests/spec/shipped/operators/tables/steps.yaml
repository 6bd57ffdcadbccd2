tables:
  weight: {light: 300, normal: 400, medium: 500, bold: 700, black: 900}
  gap: {0: 0px, 0.5: 0.125rem, 1: 4px, 2: 0.5rem}
  palette: {red-100: "#fee", red-300: "#faa", red-500: "#e44", red-700: "#b11", blue-100: "#def", blue-300: "#9cf"}
  line: {solid: solid, dashed: dashed}
