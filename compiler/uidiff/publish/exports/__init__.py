"""A build in the forms that other tools read. A track says what its items hold; nothing here knows a track."""
