"""Vision2Web: a page, a front end or a full-stack site, from prototypes and a brief."""
