"""What a task asks of each reference, and the words in which it asks."""
