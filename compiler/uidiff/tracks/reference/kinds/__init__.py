"""The kinds of small working page. Each is a file of data, with a few lines of script."""
