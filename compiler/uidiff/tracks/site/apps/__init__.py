"""Applications: how a spec describes one, the workflows that test it, and the server that implements it."""
