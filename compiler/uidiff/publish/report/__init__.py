"""Reports: tables as LaTeX and CSV, plots as files, and one page that holds them all."""
