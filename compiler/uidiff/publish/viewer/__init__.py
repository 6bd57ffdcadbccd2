"""A build as a web page, served on loopback or written as static files. Each track supplies its item view."""
