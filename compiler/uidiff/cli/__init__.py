"""The command line: parses, calls the API and prints."""
