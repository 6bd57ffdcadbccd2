"""MT-Web2Code, micro: turns of small defects to mend."""
