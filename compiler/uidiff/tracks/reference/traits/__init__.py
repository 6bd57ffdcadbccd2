"""What can be seen of a page, measured in one way on references and on answers."""
