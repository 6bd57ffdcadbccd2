"""MT-Web2Code, macro: turns that each put back a removed region."""
